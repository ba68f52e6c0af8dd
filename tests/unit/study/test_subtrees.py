import numpy as np
import pytest

from namulab.base.notices import InputError
from namulab.study.subtrees import check_candidates, costs, lower_envelope, lowest
from tests.support.fixtures import WORKED

pytestmark = pytest.mark.pyodide


def test_three_subtrees():
    example = WORKED["three-subtrees"]
    leaves, risks = example["leaves"], example["risk"]
    envelope = lower_envelope(leaves, risks)
    assert [leaves[reign.candidate] for reign in envelope] == [3, 2, 1]
    assert [reign.alpha for reign in envelope] == pytest.approx([0, *example["breakpoints"]])
    for alpha, expected in example["best_leaves_at_alpha"]:
        assert leaves[lowest(leaves, costs(leaves, risks, alpha))[0]] == expected


def test_pick_alpha():
    example = WORKED["pick-alpha"]
    [chosen] = lowest(example["leaves"], example["validation_error"])
    assert example["alpha"][chosen] == example["chosen_alpha"]


def test_at_a_breakpoint_both_trees_tie_and_the_smaller_comes_first():
    assert lowest([3, 2], costs([3, 2], [0.1, 0.3], 0.2)) == [1, 0]


@pytest.mark.parametrize("seed", range(30))
def test_the_envelope_names_the_cheapest_candidate_at_every_alpha(seed):
    rng = np.random.default_rng(seed)
    leaves, risks = rng.integers(1, 7, 6), rng.integers(0, 12, 6)
    envelope = lower_envelope(leaves.tolist(), risks.tolist())
    assert np.all(np.diff([reign.alpha for reign in envelope]) > 0)
    for alpha in np.arange(0, 13, 0.25):
        reigning = [reign.candidate for reign in envelope if reign.alpha <= alpha][-1]
        cheapest = min(zip(risks + alpha * leaves, leaves, strict=True))
        assert (risks[reigning] + alpha * leaves[reigning], leaves[reigning]) == cheapest


@pytest.mark.parametrize(
    ("leaves", "losses", "message"),
    [
        ([], [], "at least one"),
        ([1, 2.5], [1, 1], "Candidate 2: the number of leaves"),
        ([0], [1], "Candidate 1: the number of leaves"),
        ([1, 2], [1], "one number for each candidate"),
        ([1, 2], [1, -1], "Candidate 2: R or the error"),
    ],
)
def test_an_impossible_candidate_is_named(leaves, losses, message):
    with pytest.raises(InputError, match=message):
        check_candidates(leaves, losses)
