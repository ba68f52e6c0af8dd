"""Tables for the reader's tests and benchmark."""

import io
import json

from namulab.base.seeded import uniform
from namulab.data import ReadOptions, read_table
from tests.support.fixtures import FIXTURES

TABLES = FIXTURES / "tables"
EXPECTED_TABLES = json.loads((TABLES / "expected.json").read_bytes())


def read(text, **options):
    return read_table(text.encode() if isinstance(text, str) else text, ReadOptions(**options))


def cells(table):
    return {column.name: column.to_list() for column in table.columns}


def codes(result):
    return [notice.code for notice in result.notices]


def workbook(merged=(), **sheets):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cell_range in merged:
            sheet.merge_cells(cell_range)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def numbers_csv(rows, columns, places=4, gaps=0.0):
    """Uniform numbers, and a last column of two classes that depends on the first two."""
    X = uniform(rows * columns, 0).reshape(rows, columns)
    labels = X[:, 0] + X[:, 1] + 0.3 * uniform(rows, 1) > 1.15
    X[uniform(rows * columns, 2).reshape(X.shape) < gaps] = float("nan")
    row_format = f"%.{places}f," * columns + "%s\n"
    lines = (
        row_format % (*x.tolist(), ("no", "yes")[y])
        for x, y in zip(X, labels.tolist(), strict=True)
    )
    header = "".join(f"x{at}," for at in range(columns)) + "y\n"
    return (header + "".join(lines).replace("nan", "")).encode()
