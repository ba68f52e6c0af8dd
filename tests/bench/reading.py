"""Reading a CSV, beside pandas, which reads only clean files and checks nothing about them."""

import io

import pandas as pd

from namulab.data import read_table
from tests.bench.timing import best_times, print_table
from tests.support.tables import numbers_csv, workbook


def mixed_csv(rows):
    lines = (
        f'{row},"Name, {row}",2024-{row % 12 + 1:02}-{row % 28 + 1:02},'
        f'"${row * 7 % 5000:,}",{row % 90 or ""},town {row % 9},{row * row % 97 % 2}\n'
        for row in range(rows)
    )
    return ("id,name,day,price,age,town,y\n" + "".join(lines)).encode()


def names_csv(rows):
    lines = (f"Person {row * 7919 % rows:x},{row % 977 / 10},{row % 2}\n" for row in range(rows))
    return ("name,x,y\n" + "".join(lines)).encode()


def cases():
    for rows in (1_000, 10_000, 100_000):
        yield f"{rows:,} × 20, four decimals", numbers_csv(rows, 20), {}
    yield "100,000 × 20, 17 decimals", numbers_csv(100_000, 20, places=17), {}
    yield "100,000 × 20, 20% gaps", numbers_csv(100_000, 20, gaps=0.2), {}
    continental = numbers_csv(100_000, 20).replace(b",", b";").replace(b".", b",")
    yield "100,000 × 20, decimal commas", continental, {"sep": ";", "decimal": ","}
    yield "100,000 × 7, names, dates, prices", mixed_csv(100_000), {}
    yield "1,000 × 1,999", numbers_csv(1_000, 1_999), {}
    yield "1,000,000 × 10", numbers_csv(1_000_000, 10), {}
    yield "1,000,000 × 3, unique names", names_csv(1_000_000), {}


def main() -> None:
    rows = []
    for name, data, options in cases():
        ours, theirs = best_times(
            lambda data=data: read_table(data),
            # By default pandas may miss a number's last digit; ours are exact.
            lambda data=data, options=options: pd.read_csv(
                io.BytesIO(data), float_precision="round_trip", low_memory=False, **options
            ),
            budget=1,
        )
        rows.append([name, f"{ours * 1000:.0f}", f"{theirs * 1000:.0f}", f"{theirs / ours:.2f}×"])
    print_table("Reading a CSV", ["table", "Namu Lab, ms", "pandas, ms", "speed"], rows)

    text = numbers_csv(20_000, 10)
    header, *lines = (line.split(",") for line in text.decode().splitlines())
    book = workbook(Data=[header, *([*map(float, line[:-1]), line[-1]] for line in lines)])
    times = best_times(lambda: read_table(book), lambda: read_table(text), budget=3)
    row = ["20,000 × 10", *(f"{time * 1000:.0f}" for time in times)]
    print_table("Reading a workbook", ["table", ".xlsx, ms", "the same as CSV, ms"], [row])
