"""A tree as plain JSON data: one list for each column of the node table, so nothing nests."""

import math
from itertools import chain, compress
from typing import Any

import numpy as np

from namulab.base.arrays import Numbers
from namulab.nodes.criteria import CRITERIA
from namulab.nodes.policies import POLICIES
from namulab.nodes.questions import UNASKED, Questions
from namulab.nodes.splits import SHARED, GapReason, Splits, Surrogates
from namulab.nodes.tree import LeafReason, Tree, subtree_ends

_NODE_COLUMNS: dict[str, type] = {
    "n_node_samples": np.intp,
    "weighted_n_node_samples": np.float64,
    "impurity": np.float64,
    "n_missing": np.intp,
    "picked": bool,
}
_SURROGATE_COLUMNS: dict[str, type] = {
    "node": np.intp,
    "flipped": bool,
    "agreement": np.float64,
    "adjusted": np.float64,
}
_IS_MISSING = "missing"
_LEAF_REASONS = {reason.name.lower(): reason.value for reason in LeafReason}
_GAP_REASONS = {reason.name.lower(): reason.value for reason in GapReason}


def tree_to_dict(tree: Tree, with_outcome: bool = True) -> dict[str, Any]:
    splits, surrogates = tree.splits, tree.splits.surrogates
    return {
        "criterion": tree.criterion,
        "policy": tree.policy,
        "n_classes": int(tree.n_classes),
        "n_levels": [int(count) for count in tree.n_levels],
        "fill_values": None if tree.fill_values is None else tree.fill_values.tolist(),
        "nodes": {
            "n_children": tree.n_children.tolist(),
            **_write_questions(splits.questions),
            "gap_branch": splits.gap_branch.tolist(),
            "gap_reason": _named(splits.gap_reason, _GAP_REASONS),
            "unseen_branch": splits.unseen_branch.tolist(),
            **{name: getattr(tree, name).tolist() for name in _NODE_COLUMNS},
            **({"outcome": tree.outcome.tolist()} if with_outcome else {}),
            "leaf_reason": _named(tree.leaf_reason, _LEAF_REASONS),
        },
        "surrogates": _write_questions(surrogates.questions)
        | {name: getattr(surrogates, name).tolist() for name in _SURROGATE_COLUMNS},
    }


def tree_from_dict(stored: Any) -> Tree:
    """The tree again. Raises ValueError unless `stored` is one whole, consistent tree."""
    try:
        tree = _read_tree(stored)
        _check(tree)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise ValueError(f"malformed tree: {error!r}") from error
    return tree


def tree_from_version_1(stored: Any) -> dict[str, Any]:
    """Version 1 knew a left and a right child only, and did not say why a gap takes its side."""
    nodes, fills = stored["nodes"], stored["fill_values"]
    n_children = [0 if right == -1 else 2 for right in nodes["children_right"]]
    ends = subtree_ends(n_children).tolist()
    children = [(node + 1, ends[node + 1]) if n else (-1, -1) for node, n in enumerate(n_children)]
    written = zip(nodes["children_left"], nodes["children_right"], strict=True)
    _require(children == list(written), "shape")

    def reason(feature: int, levels: list[list[int]] | None, n_missing: int) -> str:
        if stored["policy"] == "surrogate":
            return "heavier_side"
        if fills is not None:
            return "filled" if not levels or fills[feature] in chain(*levels) else "larger_child"
        if stored["policy"] == "category" and (n_missing or not levels):
            return "own_value"
        return "learned" if n_missing else "larger_child"

    def branches(go_left: list[bool]) -> list[int]:
        return [1 - left if count else 0 for left, count in zip(go_left, n_children, strict=True)]

    added = {
        "n_children": n_children,
        "gap_branch": branches(nodes["missing_go_to_left"]),
        "gap_reason": [*map(reason, nodes["feature"], nodes["levels"], nodes["n_missing"])],
        "unseen_branch": branches(nodes["unseen_go_to_left"]),
    }
    return {**stored, "nodes": nodes | added}


def _named(codes: Numbers, names: dict[str, int]) -> list[str]:
    by_code = dict(zip(names.values(), names, strict=True))
    return [by_code[code] for code in codes.tolist()]


def _write_questions(questions: Questions) -> dict[str, list[Any]]:
    """A threshold is a number, a list of them, "missing" or null; levels are by branch, or null."""
    levels: list[Any] = [None] * len(questions)
    for index in np.flatnonzero(questions.lists_levels).tolist():
        levels[index] = list(map(list, questions.at(index).levels))
    spelled = np.where(questions.feature == UNASKED, np.nan, questions.threshold).tolist()
    thresholds = [_IS_MISSING if t == math.inf else None if math.isnan(t) else t for t in spelled]
    for index in np.flatnonzero(np.isfinite(questions.thresholds[:, 1:]).any(axis=1)).tolist():
        thresholds[index] = [thresholds[index], *questions.at(index).later_thresholds]
    return {"feature": questions.feature.tolist(), "threshold": thresholds, "levels": levels}


def _read_questions(stored: dict[str, Any], n_levels: tuple[int, ...]) -> Questions:
    count = len(stored["levels"])
    feature = _array(stored["feature"], np.intp, count)
    is_asked = feature != UNASKED
    _require((feature[is_asked] >= 0).all(), "feature")
    sizes = np.where(is_asked, np.array(n_levels)[np.where(is_asked, feature, 0)], 0)

    several = {index: t for index, t in enumerate(stored["threshold"]) if isinstance(t, list)}
    spelled = np.array([t[0] if isinstance(t, list) else t for t in stored["threshold"]], object)
    is_missing, is_null = spelled == _IS_MISSING, np.equal(spelled, np.array(None))
    numbers = _array(np.where(is_missing | is_null, 0, spelled).tolist(), np.float64, count)
    _require((is_missing | (is_null == (sizes > 0)))[is_asked].all(), "threshold")
    thresholds = np.full((count, max(map(len, several.values()), default=1)), np.inf)
    has_no_number = [~is_asked, is_missing, is_null]
    thresholds[:, 0] = np.select(has_no_number, [UNASKED, np.inf, np.nan], numbers)
    for index, listed in several.items():
        rising = thresholds[index, : len(listed)] = _array(listed, np.float64, len(listed))
        _require((np.diff(rising) > 0).all(), "threshold")

    entries = []
    for index in np.flatnonzero(sizes).tolist():
        by_branch = stored["levels"][index] or ()
        _require(len({*chain(*by_branch)}) == sum(map(len, by_branch)), "levels")
        _require(is_missing[index] or (len(by_branch) > 1 and all(by_branch)), "levels")
        entries += [(index, level, at) for at, levels in enumerate(by_branch) for level in levels]
    _require(not any(compress(stored["levels"], (is_asked & (sizes == 0)).tolist())), "levels")
    owner, level, branch = _array([*chain(*entries)], np.intp, 3 * len(entries)).reshape(-1, 3).T
    _require(((level >= 0) & (level < sizes[owner])).all(), "levels")
    return Questions(feature, thresholds, owner, level, branch)


def _read_tree(stored: dict[str, Any]) -> Tree:
    nodes, stand_ins, n_levels = stored["nodes"], stored["surrogates"], tuple(stored["n_levels"])
    questions = _read_questions(nodes, n_levels)
    count, n_classes = len(questions), stored["n_classes"]
    asked = _read_questions(stand_ins, n_levels)
    surrogates = Surrogates(
        questions=asked,
        **{n: _array(stand_ins[n], kind, len(asked)) for n, kind in _SURROGATE_COLUMNS.items()},
    )
    n_children, gap_branch, unseen_branch = (
        _array(nodes[name], np.intp, count)
        for name in ("n_children", "gap_branch", "unseen_branch")
    )
    gap_reason = _array([_GAP_REASONS[name] for name in nodes["gap_reason"]], np.uint8, count)
    fills = stored["fill_values"]
    return Tree(
        subtree_end=subtree_ends(n_children.tolist()),
        outcome=_array(nodes["outcome"], np.float64, count, max(n_classes, 1)),
        leaf_reason=_array([_LEAF_REASONS[name] for name in nodes["leaf_reason"]], np.uint8, count),
        splits=Splits(questions, gap_branch, gap_reason, unseen_branch, surrogates),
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


def _check(tree: Tree) -> None:
    splits, surrogates, asks = tree.splits, tree.splits.surrogates, ~tree.is_leaf
    _require(tree.criterion in CRITERIA and tree.policy in POLICIES, "criterion or policy")
    _require(CRITERIA[tree.criterion].has_classes == bool(tree.n_classes), "criterion")
    _require(np.array_equal(asks, tree.feature != UNASKED), "feature")
    _require(np.array_equal(asks, tree.leaf_reason == LeafReason.NONE), "leaf_reason")
    _require((_branches_needed(splits.questions) <= tree.n_children)[asks].all(), "n_children")
    for branch in (splits.gap_branch, splits.unseen_branch):
        _require(((branch >= SHARED) & (branch < tree.n_children))[asks].all(), "branch")

    # Only a leaf under a question may be empty.
    weight, is_empty = tree.weighted_n_node_samples, tree.n_node_samples == 0
    _require(min(weight.min(), tree.impurity.min(), tree.n_node_samples.min()) >= 0, "weights")
    _require(np.array_equal(is_empty, weight == 0), "weights")
    _require(not (is_empty[0] or is_empty[asks].any()), "weights")
    if tree.n_classes:
        _require((tree.outcome >= 0).all() and tree.outcome[~is_empty].any(axis=1).all(), "outcome")

    _require((np.diff(surrogates.node, prepend=0) >= 0).all(), "surrogates")
    _require(asks[surrogates.node].all(), "surrogates")
    _require((surrogates.questions.feature >= 0).all(), "surrogates")
    _require((_branches_needed(surrogates.questions) == 2).all(), "surrogates")


def _branches_needed(questions: Questions) -> Numbers:
    needed: Numbers = 2 + np.isfinite(questions.thresholds[:, 1:]).sum(axis=1)
    np.maximum.at(needed, questions.owner, questions.branch + 1)
    return needed


def _require(holds: bool | np.bool_, what: str) -> None:
    if not holds:
        raise ValueError(what)
