"""What trimming must leave in the site's Python."""

import traceback

import numpy as np
import pytest

from namulab.data.read.options import ENCODINGS

pytestmark = pytest.mark.pyodide


def test_linear_algebra_loads_when_it_is_used():
    assert np.linalg.solve([[2, 0], [1, 1]], [4, 5]).tolist() == [2, 3]


def test_a_traceback_can_be_written():
    assert traceback.format_exception(ValueError("why")) == ["ValueError: why\n"]


def test_numpy_functions_that_import_more_on_first_use_work():
    assert np.unique([3.0, 1.0, 3.0]).tolist() == [1, 3]
    assert np.median([1, 2, 6]) == 2
    assert np.loadtxt(["1,2"], delimiter=",").tolist() == [1, 2]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_encodings_of_saved_tables_are_there(encoding):
    assert "°C".encode(encoding).decode(encoding) == "°C"
