"""Model files of each version, which every later release must open. Never write them again.

In version 1, those named for a policy were saved by `namulab fit --missing POLICY` from this
table, which for "error" lacked the last row. Under "impute" and "surrogate" the root asks the
colour, else x ≤ 5.

    x       1    2    3    4    6     7     gap
    colour  red  red  red  red  blue  blue  blue
    y       no   no   no   no   yes   yes   yes

Those named for an encoding predict the log of 1 (서울) and 10 (부산) on 2024-01-01, and of 1,000
in both towns on 2024-03-01.

Those of version 2 were saved by `namulab fit` with the method or policy in their name, and
`--n-estimators 3` for an ensemble, from this table written out five times.

    day     02/01/2024  15/01/2024  01/03/2024  20/03/2024  gap         05/04/2024
    colour  red         red         blue        green       red         gap
    y       no          no          yes         maybe       no          yes
"""

import math

import pytest

from namulab import InputError, load
from tests.support.fixtures import FIXTURES

pytestmark = [pytest.mark.pyodide, pytest.mark.filterwarnings("ignore:.*never saw")]

MODELS = FIXTURES / "models" / "version-1"
METHODS_OF_VERSION_2 = ("cart", "id3", "c45", "chaid", "forest", "boosting", "adaboost")
ROWS = [[2, "blue"], [9, "red"], [None, "red"], [9, None], [9, "green"], [5, "red"]]
ANSWERS = {
    "learned": "no yes yes yes yes no",
    "category": "no yes yes yes yes no",
    "abstain": "no yes no yes yes no",
    "impute": "yes no no no no no",
    "surrogate": "yes no no yes yes no",
    "error": "no yes",
}


@pytest.mark.parametrize("policy", ANSWERS)
def test_each_policy_answers_as_it_did(policy):
    model, answers = load(MODELS / f"{policy}.json"), ANSWERS[policy].split()
    assert model.missing == policy
    assert model.predict(ROWS[: len(answers)]).tolist() == answers


def test_gaps_are_still_marked_or_refused():
    assert load(MODELS / "abstain.json").abstained(ROWS).nonzero()[0].tolist() == [2]
    with pytest.raises(InputError, match="Row 3, column x is missing"):
        load(MODELS / "error.json").predict(ROWS)


@pytest.mark.parametrize("encoding", ["one_hot", "codes"])
def test_dates_encodings_and_a_logarithm_answer_as_they_did(encoding):
    rows = [["2024-01-31", "서울"], ["2024-01-31", "부산"], ["2024-02-01", "서울"]]
    predicted = load(MODELS / f"{encoding}.json").predict(rows)
    assert predicted.tolist() == pytest.approx([0, math.log(10), math.log(1000)])


@pytest.mark.parametrize("name", [*METHODS_OF_VERSION_2, "branch", "fractional"])
def test_version_2_tells_the_rows_that_it_learned(name):
    model = load(MODELS.with_name("version-2") / f"{name}.json")
    assert model._method == (name if name in METHODS_OF_VERSION_2 else "cart")
    rows = [["02/01/2024", "red"], ["01/03/2024", "blue"], [None, "red"]]
    assert model.predict(rows).tolist() == ["no", "yes", "no"]
    assert model.model_.schema.features[0].notation.date_order == "dmy"
