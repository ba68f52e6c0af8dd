"""All about one node of a model: who reaches it, what it asks or why it stops, and the sums."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from namulab.base.ties import is_tied
from namulab.data.spelling import spell_cell
from namulab.explain.drawing import RoutedRows
from namulab.explain.tried_split import TriedSplit, pick_of, try_pick
from namulab.explain.worked import WorkedNode, work_counts, work_node, work_rows
from namulab.model.model import Model
from namulab.nodes.paths import turn_of
from namulab.nodes.splits import SHARED, GapReason
from namulab.rules import Condition, RuleWriter
from namulab.tree import POLICIES, Dataset, LeafReason, Tree
from namulab.tree.many_way import ManyWaySettings

_LIMITS = {
    "pruned": "ccp_alpha",
    "pruned_by_errors": "confidence",
    "not_significant": "alpha_split",
}


class ListedBranch(NamedTuple):
    path: str
    answer: Condition
    rows: float
    prediction: float


class ListedSurrogate(NamedTuple):
    left: Condition
    agreement: float
    adjusted: float


class GapWay(NamedTuple):
    """Where a gap goes, and why. It has no `branch` if it is shared among all."""

    reason: str
    rows: int
    branch: int | None
    fill: str | None
    surrogates: list[ListedSurrogate]


class Split(NamedTuple):
    branches: list[ListedBranch]
    gain: float
    picked: bool
    gaps: GapWay


class Stop(NamedTuple):
    """Why a leaf is one, and whether it has no one heaviest class."""

    reason: str
    limit: float | None
    classes_tie: bool


class About(NamedTuple):
    path: str
    rule: Sequence[Condition]
    split: Split | None = None
    stop: Stop | None = None


def about_node(model: Model, writer: RuleWriter, node: int) -> About:
    tree = model.tree
    path, rule = tree.path_to(node), writer.rule(tree, node)
    if tree.is_leaf[node]:
        return About(path, rule, stop=_stop(model, node))
    rows, children = tree.rows_shown, tree.children(node)
    branches = [
        ListedBranch(path + turn_of(at), answer, rows[children[at]], tree.prediction[children[at]])
        for at, answer in enumerate(writer.branches(tree, node))
    ]
    gaps = _gaps(model, writer, node)
    return About(path, rule, Split(branches, tree.gain[node], tree.picked[node], gaps))


def _stop(model: Model, node: int) -> Stop:
    tree, weights = model.tree, model.tree.outcome[node]
    if not tree.weighted_n_node_samples[node]:
        return Stop("empty", None, False)
    reason = LeafReason(tree.leaf_reason[node]).name.lower()
    settings = model.settings
    if reason == "pruned" and getattr(settings, "prune", False):
        reason = "pruned_either_way" if settings.ccp_alpha else "pruned_by_errors"
    limit = getattr(settings, _LIMITS.get(reason, reason), None)
    return Stop(reason, limit, bool(is_tied(weights, weights.max()).sum() > 1))


def _gaps(model: Model, writer: RuleWriter, node: int) -> GapWay:
    tree, feature = model.tree, int(model.tree.feature[node])
    reason = GapReason(tree.splits.gap_reason[node]).name.lower()
    if tree.threshold[node] == np.inf:
        reason = "asked"
    elif POLICIES[tree.policy].abstains or POLICIES[tree.policy].refuses:
        reason = tree.policy
    branch, fills = int(tree.splits.gap_branch[node]), tree.fill_values
    return GapWay(
        reason,
        tree.n_missing[node],
        None if branch == SHARED else branch,
        None
        if fills is None
        else spell_cell(model.schema.features[feature], float(fills[feature])),
        [
            ListedSurrogate(
                writer.sides(each.question)[each.flipped], each.agreement, each.adjusted
            )
            for each in tree.surrogates_of(node)
        ],
    )


def rows_in(tree: Tree, training: RoutedRows, node: int) -> Dataset:
    """A row that is only partly in the node weighs that much less."""
    if not node:
        return training.data
    rows, shares = training.routes.through(tree, node)
    taken = training.data.take(rows)
    if (shares == 1).all():
        return taken
    return replace(taken, weights=shares if taken.weights is None else shares * taken.weights)


class Arithmetic(NamedTuple):
    """Neither, for an empty leaf, or where numbers are predicted and the rows are not known."""

    split: TriedSplit | None = None
    leaf: WorkedNode | None = None


def arithmetic_of(model: Model, writer: RuleWriter, node: int, rows: Dataset | None) -> Arithmetic:
    """From the node's `rows`; without them, from the class counts that the tree holds."""
    tree = model.tree
    if not tree.weighted_n_node_samples[node] or not (rows or tree.n_classes):
        return Arithmetic()
    if tree.is_leaf[node]:
        if rows:
            return Arithmetic(leaf=work_rows(rows, tree.criterion))
        return Arithmetic(leaf=work_node(tree.outcome[node], tree.criterion))
    if rows and not isinstance(model.settings, ManyWaySettings):
        return Arithmetic(try_pick(rows, pick_of(tree, node), model.settings, writer))
    if not tree.n_classes:
        return Arithmetic()
    counts = tree.outcome[tree.children(node)]
    has_rows = np.flatnonzero(counts.any(axis=1))
    answers = writer.branches(tree, node)
    sides = [answers[branch] for branch in has_rows]
    worked = work_counts(counts[has_rows], tree.criterion)
    return Arithmetic(TriedSplit(sides, worked, 1.0, worked.gain.value))
