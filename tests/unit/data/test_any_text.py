"""Whatever the text, the reader gives a table or a worded error."""

import random

import numpy as np

from namulab.base.notices import InputError
from namulab.data import Plan, encode, prepare
from tests.support.tables import read

PIECES = [*',,,;\t|"\n\n\n\r 0123.-aé?%', "NA", "2024-01-02", "Total", "0001-01-01 00:00+09:00"]
OPTIONS = [{}, {"header": False}, {"first_line": 2}, {"decimal": ","}, {"kinds": {"V1": "date"}}]


def test_a_table_read_again_to_predict_gives_the_rows_that_were_learned_from():
    draw = random.Random(0)
    tables = 0
    for _ in range(2000):
        text = "".join(draw.choices(PIECES, k=draw.randint(1, 40)))
        plan = Plan(categories=draw.choice(["sets", "codes", "one_hot"]))
        try:
            table = read(text, encoding="utf_8", **draw.choice(OPTIONS))
            wording = [*map(str, table.notices)]
            prepared = prepare(table, plan)
        except InputError as error:
            wording = [str(error)]
        else:
            tables += 1
            X = encode(table, prepared.schema).X[prepared.table_rows]
            assert np.array_equal(X, prepared.data.X, equal_nan=True), text
            assert all(len(column.texts()) == table.n_rows for column in table.columns)
        assert all(wording)
    assert tables > 50
