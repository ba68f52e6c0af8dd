"""C4.5 against a running J48, on Weka's own example tables. Skipped where Weka is not installed."""

from pathlib import Path

import numpy as np
import pytest

from namulab.tree import C45Settings, Dataset, fit_tree, route
from tests.support.j48 import WEKA, has_outline, random_case, run_j48

EXAMPLES = Path("/usr/share/doc/weka/examples")
NAMES = [
    *("breast-cancer", "contact-lenses", "credit-g", "diabetes", "glass", "ionosphere", "iris"),
    *("iris.2D", "labor", "segment-challenge", "segment-test", "soybean", "supermarket"),
    *("unbalanced", "vote", "weather.nominal", "weather.numeric"),
]

pytestmark = [
    pytest.mark.soak,
    pytest.mark.native,
    pytest.mark.skipif(not (WEKA.exists() and EXAMPLES.exists()), reason="needs Weka"),
]


def example(name):
    arff = pytest.importorskip("arff")
    lines = (EXAMPLES / f"{name}.arff").read_text("latin-1").splitlines()
    read = arff.load((" ".join(line.split("%")[0].split()) for line in lines), encode_nominal=True)
    cells = np.array(read["data"], np.float64)
    *n_levels, n_classes = (len(kind) * isinstance(kind, list) for _, kind in read["attributes"])
    return Dataset(cells[:, :-1], cells[:, -1], n_classes, tuple(n_levels))


def differing(tables, least=2):
    jobs = [(name, prune) for name in tables for prune in (False, True)]
    trees = run_j48([(tables[name], f"-M {least}" + " -U" * (not prune)) for name, prune in jobs])
    found = []
    for (name, prune), theirs in zip(jobs, trees, strict=True):
        tree = fit_tree(tables[name], C45Settings(min_samples_leaf=least, prune=prune))
        shares = route(tree, tables[name].X).mean(tree.answers)
        if not (has_outline(tree, theirs.outline) and np.allclose(shares, theirs.shares)):
            found.append((name, prune))
    return found


def test_the_example_tables_give_j48s_trees():
    """J48 takes values within 1e-5 as equal, and glass has some."""
    tables = {name: example(name) for name in NAMES}
    assert differing(tables) == [("glass", False), ("glass", True)]


def test_a_least_weight_above_25_gives_j48s_trees():
    tables = {name: example(name) for name in ("diabetes", "credit-g", "supermarket")}
    assert differing(tables | {seed: random_case(seed)[0] for seed in range(20)}, least=30) == []
