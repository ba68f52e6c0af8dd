"""Growing only the branches that a larger leaf size changes gives the trees of a full fit."""

import numpy as np
import pytest

from namulab.study.curves import tried_on
from namulab.study.leaf_sizes import grown_by_leaf_size
from namulab.tree import POLICIES, C45Settings, Settings, fit_tree, route
from tests.support.study import messy_table

SIZES = [1, 2, 3, 5, 10, 20, 50]
OTHERS = [
    {"criterion": "entropy", "random_state": 3},
    {"criterion": "misclassification"},
    {"class_weight": "balanced"},
    {"min_impurity_decrease": 0.002},
    {"max_features": 1},
]


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize(
    ("n_classes", "kind", "options"),
    [
        *((n, Settings, {"missing": policy}) for policy in POLICIES for n in (0, 3)),
        *((2, Settings, options) for options in OTHERS),
        (0, Settings, {"criterion": "absolute_error"}),
        (2, C45Settings, {}),
    ],
    ids=str,
)
def test_each_size_has_the_tree_of_a_full_fit(n_classes, kind, options, weighted):
    data = messy_table(1, n_classes, 200, gaps=options.get("missing") != "error", weighted=weighted)
    new = messy_table(2, n_classes, gaps=options.get("missing") != "error").X
    first = tried_on(fit_tree(data, kind(**options, min_samples_leaf=1)), data)
    for size, trials in zip(SIZES, grown_by_leaf_size(first, kind(**options), SIZES), strict=True):
        found, expected = (
            trials.each[0].tree,
            fit_tree(data, kind(**options, min_samples_leaf=size)),
        )
        for name in ("subtree_end", "feature", "threshold", "n_node_samples"):
            np.testing.assert_array_equal(getattr(found, name), getattr(expected, name))
        np.testing.assert_allclose(found.outcome, expected.outcome)
        np.testing.assert_array_equal(route(found, new).node, route(expected, new).node)
