import math
import random
from fractions import Fraction

import numpy as np
import pytest

from namulab.explain.candidate_table import candidate_table
from namulab.explain.worked import work_branches, work_counts, work_cut, work_node, work_numbers
from namulab.tree import CRITERIA, Dataset, Settings
from tests.support.fixtures import WORKED

pytestmark = pytest.mark.pyodide
CLASS_CRITERIA = ["gini", "entropy"]


@pytest.mark.parametrize("criterion", CLASS_CRITERIA)
@pytest.mark.parametrize("case", WORKED["impurities"], ids=lambda case: str(case["counts"]))
def test_a_node_has_the_worked_impurity(case, criterion):
    assert work_node(case["counts"], criterion).impurity.value == pytest.approx(case[criterion])


@pytest.mark.parametrize("criterion", CLASS_CRITERIA)
@pytest.mark.parametrize("case", WORKED["splits"], ids=lambda case: case["name"])
def test_a_split_has_the_worked_steps(case, criterion):
    cut = work_counts([case["left"], case["right"]], criterion)
    steps = [cut.parent.impurity, *(child.impurity for child in cut.children)]
    steps += [cut.child_impurity, cut.gain]
    assert [step.value for step in steps] == pytest.approx(list(case[criterion].values()))


def test_gini_is_worked_in_exact_fractions():
    cut = work_counts([[1, 1], [4, 1]])
    assert cut.parent.impurity.fraction == (20, 49)
    assert [share.fraction for share in cut.shares] == [(2, 7), (5, 7)]
    assert (cut.child_impurity.fraction, cut.gain.fraction) == ((13, 35), (9, 245))


def test_entropy_has_no_fraction_and_can_be_in_nats():
    assert work_node([5, 5], "entropy", nats=True).impurity == (math.log(2), None)
    assert work_node([5, 5], "gini", nats=True).impurity.value == 0.5


def test_weights_lose_their_rounding():
    node = work_node([0.1 + 0.2, 1 / 3])
    assert [count.fraction for count in node.counts] == [(3, 10), (1, 3)]
    assert node.impurity.fraction == (180, 361)


def test_a_computed_weight_is_cut_short_and_a_typed_one_is_not():
    assert work_node([1 / math.e, 1 - 1 / math.e]).divisions == ("0.367879 / 1", "0.632121 / 1")
    assert work_node([0.12345678, 1]).divisions[0] == "0.12345678 / 1.12345678"


def test_a_fraction_too_long_to_write_is_left_out():
    assert work_node([100_003, 7]).impurity.fraction is None


def written(node):
    return [(line.name, line.tex, line.result.fraction) for line in node.lines]


def test_each_criterion_writes_out_its_own_steps():
    assert written(work_node([3, 0, 1], "misclassification")) == [
        ("impurity", r"1 - \frac{3}{4}", (1, 4))
    ]
    thirds = r"{\left(-\frac{1}{3}\right)^2} + {\left(\frac{1}{3}\right)^2}"
    assert written(work_numbers([1 / 3, 1])) == [
        ("mean", r"({\left(1/3\right)} + {1}) / 2", (2, 3)),
        ("sse", thirds, (2, 9)),
        ("impurity", r"\frac{2/9}{2}", (1, 9)),
    ]
    median, *rest = work_numbers([9, 1, 2], criterion="absolute_error").lines
    assert (median.tex, median.result.value) == (r"\operatorname{med}({1} , {2} , {9})", 2)
    assert [line[:3] for line in rest] == [
        ("distances", "{|9 - 2|} + {|1 - 2|} + {|2 - 2|}", (8, (8, 1))),
        ("impurity", r"\frac{8}{3}", (8 / 3, (8, 3))),
    ]
    _, deviance, impurity = work_numbers([0, 4], criterion="poisson").lines
    assert deviance.tex == r"{0} + {4\ln\frac{4}{2}}"
    assert impurity.result.value == pytest.approx(2 * math.log(2))


@pytest.mark.parametrize("criterion", ["squared_error", "absolute_error", "poisson"])
def test_the_working_can_leave_its_rows_out(criterion):
    node = work_numbers([1234, 2000, 2100], criterion=criterion)
    assert "1234" in repr(node)
    assert "1234" not in repr(node.without_rows())
    assert node.without_rows().impurity == node.impurity


def test_a_large_node_is_worked_without_its_rows():
    node = work_numbers(np.arange(100_000) + 1e9)
    assert node.lines[1].tex == r"\textstyle\sum_i (y_i - \bar y)^2"
    assert node.impurity.value == pytest.approx((100_000**2 - 1) / 12)


def test_a_branch_of_gaps_comes_last():
    data = Dataset(np.zeros((4, 1)), [0, 1, 1, 0], 2)
    cut = work_branches(data, np.array([np.nan, 3, 3, 1]))
    assert [[count.value for count in child.counts] for child in cut.children] == [
        [1, 0],
        [0, 2],
        [1, 0],
    ]


@pytest.mark.parametrize("criterion", CRITERIA)
def test_the_working_agrees_with_the_search_on_random_nodes(criterion):
    rng = random.Random(criterion)
    for _ in range(25):
        n = rng.randint(2, 12)
        x, y = (np.array([rng.randrange(top) for _ in range(n)], float) for top in (6, 3))
        weights = np.array([rng.choice([0.1, 0.5, 1, 3]) for _ in range(n)])
        data = Dataset(x[:, None], y, 3 * CRITERIA[criterion].has_classes, weights=weights)
        if not y.any():
            continue
        table = candidate_table(data, 0, Settings(criterion))
        for threshold, gain in zip(table.threshold, table.gain, strict=True):
            worked = work_cut(data, x <= threshold, criterion).gain
            assert worked.value == pytest.approx(gain, abs=1e-12)
            assert worked.fraction is None or float(Fraction(*worked.fraction)) == worked.value
