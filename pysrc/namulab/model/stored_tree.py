"""A tree as plain JSON data: one list for each column of the node table, so nothing nests."""

import math
from itertools import chain, compress
from typing import Any

import numpy as np

from namulab.base.arrays import Ints, Numbers
from namulab.layers.questions import UNASKED, Questions
from namulab.layers.splits import Splits, Surrogates
from namulab.nodes.policies import POLICIES
from namulab.tree.criteria import CRITERIA
from namulab.tree.nodes import Tree
from namulab.tree.stopping import LeafReason

_NODE_COLUMNS: dict[str, type] = {
    "n_node_samples": np.intp,
    "weighted_n_node_samples": np.float64,
    "impurity": np.float64,
    "n_missing": np.intp,
    "picked": bool,
}
_SIDE_COLUMNS = ("missing_go_to_left", "unseen_go_to_left")
_SURROGATE_COLUMNS: dict[str, type] = {
    "node": np.intp,
    "flipped": bool,
    "agreement": np.float64,
    "adjusted": np.float64,
}
_IS_MISSING = "missing"
_REASONS = {reason.name.lower(): reason.value for reason in LeafReason}


def tree_to_dict(tree: Tree) -> dict[str, Any]:
    surrogates, reasons = tree.splits.surrogates, list(_REASONS)
    node_columns = ("children_left", "children_right", *_SIDE_COLUMNS, *_NODE_COLUMNS)
    return {
        "criterion": tree.criterion,
        "policy": tree.policy,
        "n_classes": int(tree.n_classes),
        "n_levels": [int(count) for count in tree.n_levels],
        "fill_values": None if tree.fill_values is None else tree.fill_values.tolist(),
        "nodes": _write_questions(tree.splits.questions)
        | {name: getattr(tree, name).tolist() for name in node_columns}
        # As lists, so many rows would keep the garbage collector busy.
        | {"outcome": list(zip(*tree.outcome.T.tolist(), strict=True))}
        | {"leaf_reason": [reasons[reason] for reason in tree.leaf_reason.tolist()]},
        "surrogates": _write_questions(surrogates.questions)
        | {name: getattr(surrogates, name).tolist() for name in _SURROGATE_COLUMNS},
    }


def tree_from_dict(stored: Any) -> Tree:
    """The tree again. Raises ValueError unless `stored` is one whole, consistent tree."""
    try:
        tree = _read_tree(stored)
        _check(tree, stored["nodes"])
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise ValueError(f"malformed tree: {error!r}") from error
    return tree


def _write_questions(questions: Questions) -> dict[str, list[Any]]:
    """A threshold is a number, "missing", or null; levels are [left, right], or null."""
    levels: list[Any] = [None] * len(questions.feature)
    for index in np.flatnonzero(questions.lists_levels).tolist():
        levels[index] = list(map(list, questions.at(index)[2:]))
    spelled = np.where(questions.feature == UNASKED, np.nan, questions.threshold).tolist()
    thresholds = [_IS_MISSING if t == math.inf else None if math.isnan(t) else t for t in spelled]
    return {"feature": questions.feature.tolist(), "threshold": thresholds, "levels": levels}


def _read_questions(stored: dict[str, Any], n_levels: tuple[int, ...]) -> Questions:
    count = len(stored["levels"])
    feature = _array(stored["feature"], np.intp, count)
    is_asked = feature != UNASKED
    _require((feature[is_asked] >= 0).all(), "feature")
    sizes = np.where(is_asked, np.array(n_levels)[np.where(is_asked, feature, 0)], 0)

    spelled = np.array(stored["threshold"], object)
    is_missing, is_null = spelled == _IS_MISSING, np.equal(spelled, np.array(None))
    numbers = _array(np.where(is_missing | is_null, 0, spelled).tolist(), np.float64, count)
    _require((is_missing | (is_null == (sizes > 0)))[is_asked].all(), "threshold")
    threshold = np.select([~is_asked, is_missing, is_null], [UNASKED, np.inf, np.nan], numbers)

    entries = []
    for index in np.flatnonzero(sizes).tolist():
        left, right = stored["levels"][index] or ((), ())
        _require(len({*left, *right}) == len(left) + len(right), "levels")
        _require(is_missing[index] or bool(left and right), "levels")
        entries += [(index, level, 1) for level in left] + [(index, level, 0) for level in right]
    _require(not any(compress(stored["levels"], (is_asked & (sizes == 0)).tolist())), "levels")
    owner, level, is_left = _array([*chain(*entries)], np.intp, 3 * len(entries)).reshape(-1, 3).T
    _require(((level >= 0) & (level < sizes[owner])).all(), "levels")
    return Questions.listing(feature, threshold, owner, level, is_left == 1)


def _read_tree(stored: dict[str, Any]) -> Tree:
    nodes, stand_ins, n_levels = stored["nodes"], stored["surrogates"], tuple(stored["n_levels"])
    questions = _read_questions(nodes, n_levels)
    count, n_classes = len(questions.feature), stored["n_classes"]
    asked = _read_questions(stand_ins, n_levels)
    surrogates = Surrogates(
        questions=asked,
        **{
            n: _array(stand_ins[n], kind, len(asked.feature))
            for n, kind in _SURROGATE_COLUMNS.items()
        },
    )
    missing_left, unseen_left = (_array(nodes[name], bool, count) for name in _SIDE_COLUMNS)
    reasons = [_REASONS[name] for name in nodes["leaf_reason"]]
    fills = stored["fill_values"]
    return Tree(
        subtree_end=_subtree_ends(nodes["children_right"]),
        outcome=_array(nodes["outcome"], np.float64, count, max(n_classes, 1)),
        leaf_reason=_array(reasons, np.uint8, count),
        splits=Splits(questions, missing_left, unseen_left, surrogates),
        criterion=stored["criterion"],
        policy=stored["policy"],
        n_classes=n_classes,
        n_levels=n_levels,
        fill_values=None if fills is None else _array(fills, np.float64, len(n_levels)),
        **{name: _array(nodes[name], kind, count) for name, kind in _NODE_COLUMNS.items()},
    )


def _array(values: Any, kind: type, *shape: int) -> Numbers:
    """`values` as an array of this kind and shape, if that changes none of them."""
    given = np.array(values)
    _require(given.shape == shape and given.dtype.kind in "biuf", "column")
    with np.errstate(invalid="ignore"):
        array: Numbers = given.astype(kind)
    _require(np.isfinite(given).all() and (array == given).all(), "column")
    return array


def _subtree_ends(children_right: list[int]) -> Ints:
    """In preorder a subtree ends where its right child's does."""
    ends = list(range(1, len(children_right) + 1))
    for node in reversed(range(len(ends))):
        if (right := children_right[node]) != -1:
            _require(right == ends[node + 1], "children")
            ends[node] = ends[right]
    _require(ends[0] == len(ends), "children")
    return np.array(ends, np.intp)


def _check(tree: Tree, nodes: dict[str, Any]) -> None:
    surrogates = tree.splits.surrogates
    _require(tree.criterion in CRITERIA and tree.policy in POLICIES, "criterion or policy")
    _require((tree.criterion == "squared_error") == (tree.n_classes == 0), "criterion")
    _require(tree.children_left.tolist() == nodes["children_left"], "children")
    _require(np.array_equal(tree.is_leaf, tree.feature == UNASKED), "feature")
    _require(np.array_equal(tree.is_leaf, tree.leaf_reason != LeafReason.NONE), "leaf_reason")
    _require((tree.weighted_n_node_samples > 0).all() and (tree.impurity >= 0).all(), "weights")
    if tree.n_classes:
        _require((tree.outcome >= 0).all() and tree.outcome.any(axis=1).all(), "outcome")
    _require((np.diff(surrogates.node, prepend=0) >= 0).all(), "surrogates")
    _require(not tree.is_leaf[surrogates.node].any(), "surrogates")
    _require((surrogates.questions.feature >= 0).all(), "surrogates")


def _require(holds: bool | np.bool_, what: str) -> None:
    if not holds:
        raise ValueError(what)
