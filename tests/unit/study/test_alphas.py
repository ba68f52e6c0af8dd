"""Every α that is printed gives its tree."""

import numpy as np
import pytest

from namulab.bridge.lab import open_lab
from namulab.study.alphas import inner_alpha, rounded_up
from namulab.study.tuning import choose_alpha
from namulab.tree import Dataset, PruningPath, Settings
from tests.support.lab import result


def path_of(alphas):
    nothing = np.zeros(len(alphas))
    return PruningPath(np.array(alphas), nothing, nothing, nothing)


def test_the_shortest_decimal_in_the_middle_half_is_taken():
    path = path_of([0, 0.00899233, 0.0131, 0.0132, 4200])
    # The middle halves: 0.01002 to 0.01207, 0.013125 to 0.013175, 1050 to 3150, 5250 to 7350.
    assert [inner_alpha(path, step) for step in range(5)] == [0, 0.011, 0.01315, 2000, 6000]


@pytest.mark.parametrize("seed", range(5))
def test_ranges_of_any_size_and_width_are_hit(seed):
    rng = np.random.default_rng(seed)
    starts = 10.0 ** rng.integers(-200, 200) * np.cumprod(1 + 10 ** rng.uniform(-9.5, 1, 200))
    path = path_of([0, 5e-324, *starts])
    for step, start in enumerate(path.alphas[:-1].tolist()):
        assert path.step_at(inner_alpha(path, step)) == step
        assert path.step_at(rounded_up(start, path.alphas[step + 1])) == step


def test_the_strength_of_the_weakest_link_as_printed_cuts_it():
    lab = {"source": {"sample": "breast-cancer"}}
    leaves = result("prune.path", lab=lab)["path"]["leaves"]
    for step, left in enumerate(leaves[1:]):
        alpha = result("prune.links", lab=lab, step=step)["links"][0]["alpha_eff"]
        limited = {**lab, "settings": {"ccp_alpha": alpha}}
        assert open_lab(limited).tree.n_leaves == left


@pytest.mark.native
def test_scikit_learn_prunes_to_the_same_trees():
    from sklearn.datasets import load_diabetes
    from sklearn.tree import DecisionTreeRegressor

    X, y = load_diabetes(return_X_y=True)
    choice = choose_alpha(Dataset(X, y), Settings())
    small = np.flatnonzero(choice.path.n_leaves <= 25).tolist()
    assert choice.step in small
    assert choice.alpha == choice.alphas[choice.step]
    for step in small:
        theirs = DecisionTreeRegressor(ccp_alpha=choice.alphas[step], random_state=0).fit(X, y)
        assert theirs.get_n_leaves() == choice.path.n_leaves[step]
