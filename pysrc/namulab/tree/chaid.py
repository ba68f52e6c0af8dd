"""CHAID: chi-squared automatic interaction detection (Kass, 1980).

    put each numeric column in at most ten ordered levels
    grow(rows):
        1. in each column, merge the two groups of levels that are most alike, until all differ
        2. test the groups against the target, and multiply p by the ways to make such groups
        3. if no column's adjusted p is at most `alpha_split`: return a leaf
        4. return a question with a branch for each group of the best, and grow(rows of each)

The test is χ², or F for a numeric target. Gaps are one more level, which may join any group.
"""

import math
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.base.thresholds import midpoints
from namulab.nodes.criteria import CRITERIA
from namulab.nodes.dataset import Dataset
from namulab.nodes.questions import Question, Questions
from namulab.nodes.samples import Layer
from namulab.nodes.significance import bonferroni, chi_square_test, f_test
from namulab.nodes.splits import GapReason
from namulab.nodes.tree import LeafReason, Tree
from namulab.search.contingency import GAP, Tables, contingency_tables
from namulab.search.merging import Groupings, Pairs, first_greatest_log
from namulab.tree.many_way import AskedColumns, ManyWaySettings

MOST_BINS = 10

SPSS_LIMITS = {"max_depth": 3, "min_samples_split": 100, "min_samples_leaf": 50}
"""Where SPSS stops by default."""


@dataclass(frozen=True)
class CHAIDSettings(ManyWaySettings):
    """`criterion` only measures the nodes, for importances and for `ccp_alpha`."""

    alpha_merge: float = 0.05
    alpha_split: float = 0.05

    title: ClassVar = "CHAID"
    criteria: ClassVar = ("gini", "squared_error")
    policies: ClassVar = ("learned",)
    parameters: ClassVar = ("alpha_merge", "alpha_split", *ManyWaySettings.parameters)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_probability("alpha_merge")
        self.require_probability("alpha_split")

    def method(self, data: Dataset) -> "CHAID":
        return CHAID(data, self)

    def finished(self, grown: Tree, data: Dataset) -> Tree:
        """Note where the gaps joined no group, and so have a child to themselves."""
        splits = grown.splits
        for node in np.flatnonzero(grown.n_missing).tolist():
            question = grown.question(node)
            if splits.gap_branch[node] == (
                len(question.levels) or 2 + len(question.later_thresholds)
            ):
                splits.gap_reason[node] = GapReason.OWN_BRANCH
        return grown


class Merged(NamedTuple):
    """T `tables` after merging: each slot's `group`, each group's `sums`, and their test.

    The steps are kept too: the merges of groups that were `alike`, the closest pair that then
    stayed `apart`, and the merges of groups that were too `small`.
    """

    tables: Tables
    group: Ints
    sums: Floats
    n_groups: Ints
    log_p: Floats
    ways: list[int]
    alike: list[Pairs]
    apart: Pairs
    small: list[Pairs]

    def groups(self, table: int) -> list[list[int]]:
        """The slots of each group. Gaps that have joined no group come last."""
        groups: dict[int, list[int]] = {}
        for slot in self.tables.rows[table].nonzero()[0].tolist():
            groups.setdefault(self.group[table, slot], []).append(slot)
        return list(groups.values())

    def levels(self, table: int) -> list[list[int]]:
        return [self.tables.level[table, slots].tolist() for slots in self.groups(table)]


class Significance(NamedTuple):
    """Of d columns in S nodes. `best` and `reason` are (S,), and the other arrays (S, d).

    `log_p` is adjusted. A column's table is `merged[batch]`, at `place`.
    """

    merged: list[Merged]
    batch: Ints
    place: Ints
    log_p: Floats
    can_ask: Mask
    best: Ints
    reason: Ints


def bin_edges(column: Floats, weights: Floats | None) -> Floats:
    """The cuts that come nearest to each tenth of the weight, or all of them if they are few."""
    is_known = ~np.isnan(column)
    values, value_of = np.unique(column[is_known], return_inverse=True)
    cuts: Ints = np.arange(max(len(values) - 1, 0))
    if len(values) > MOST_BINS:
        below = np.bincount(value_of, None if weights is None else weights[is_known]).cumsum()
        shares = below[:-1] / below[-1]
        nearest = [np.abs(shares - k / MOST_BINS).round(9).argmin() for k in range(1, MOST_BINS)]
        cuts = np.unique(nearest)
    return midpoints(values[cuts], values[cuts + 1])


class CHAID:
    def __init__(self, data: Dataset, settings: CHAIDSettings) -> None:
        self.settings, self.n_classes = settings, data.n_classes
        self.criterion = CRITERIA[settings.criterion_for(data.n_classes)]
        self.least = settings.least_rows(len(data.y))[1]
        self.test = chi_square_test if data.n_classes else f_test
        self.is_ordered = np.array(data.n_levels) == 0
        self.is_cut = np.zeros_like(self.is_ordered)
        self.n_levels = np.where(self.is_ordered, MOST_BINS, data.n_levels)
        self.edges = {
            feature: bin_edges(data.X[:, feature], data.weights)
            for feature in np.flatnonzero(self.is_ordered).tolist()
        }

    def search(self, data: Dataset) -> Ints:
        """(d, n) each row's level in each column."""
        codes = np.empty(data.X.T.shape, np.int32)
        for feature, column in enumerate(data.X.T):
            levels = self.edges[feature].searchsorted(column) if feature in self.edges else column
            codes[feature] = np.where(np.isnan(column), self.n_levels[feature], levels)
        return codes

    def merge(self, tables: Tables) -> Merged:
        is_ordered = self.is_ordered[tables.column]
        groups = Groupings(tables.sums.copy(), tables.rows.copy(), is_ordered, self.test)
        alike, small = [], []
        merging: Ints = np.arange(len(is_ordered))
        while len(merging := merging[groups.n_groups[merging] > 2]):
            pairs = groups.most_alike(merging)
            alike.append(pairs.where(pairs.log_p > math.log(self.settings.alpha_merge)))
            groups.merge(alike[-1])
            merging = alike[-1].table
        apart = groups.most_alike(np.flatnonzero(groups.n_groups > 2))
        while (is_short := (groups.fewest_rows < self.least) & (groups.n_groups > 1)).any():
            small.append(groups.smallest_with_its_like(np.flatnonzero(is_short)))
            groups.merge(small[-1])

        n_levels, has_gaps = np.count_nonzero(tables.rows, axis=1), tables.rows[:, -1] > 0
        facts = n_levels, groups.n_groups, is_ordered, has_gaps
        ways = list(map(bonferroni, *(each.tolist() for each in facts)))
        result = groups.group, groups.sums, groups.n_groups, self.test(groups.sums).log_p, ways
        return Merged(tables, *result, alike, apart, small)

    def score(self, codes: Ints, layer: Layer) -> Significance:
        shape = len(layer), len(codes)
        batch, place, n_levels, n_groups = np.zeros((4, *shape), np.intp)
        log_p = np.zeros(shape)
        merged = [*map(self.merge, contingency_tables(codes, self.n_levels, layer, self.n_classes))]
        for number, each in enumerate(merged):
            at = each.tables.node, each.tables.column
            log_p[at] = each.log_p + [math.log(ways) for ways in each.ways]
            n_levels[at], n_groups[at] = np.count_nonzero(each.tables.rows, axis=1), each.n_groups
            batch[at], place[at] = number, np.arange(len(each.ways))

        can_ask = n_groups > 1
        best = first_greatest_log(np.where(can_ask, -log_p, -np.inf))
        least = np.minimum(log_p[np.arange(len(layer)), best], 0)  # No p is above 1.
        reason = np.select(
            [
                n_levels.max(axis=1) < 2,
                ~can_ask.any(axis=1),
                least > math.log(self.settings.alpha_split),
            ],
            [LeafReason.NO_CANDIDATE, LeafReason.MIN_SAMPLES_LEAF, LeafReason.NOT_SIGNIFICANT],
        )
        return Significance(
            merged, batch, place, log_p, can_ask, np.where(reason, -1, best), reason
        )

    def ask(self, scores: Significance, nodes: Ints, features: Ints) -> AskedColumns:
        asked = []
        for node, feature in zip(nodes.tolist(), features.tolist(), strict=True):
            merged, table = scores.merged[scores.batch[node, feature]], scores.place[node, feature]
            groups = merged.levels(table)
            gap_branch = next((at for at, levels in enumerate(groups) if GAP in levels), 0)
            asked.append((self.question(feature, groups), len(groups), gap_branch))
        questions, n_branches, gap_branches = zip(*asked, strict=True)
        return AskedColumns(Questions.of(questions), np.array(gap_branches), np.array(n_branches))

    def question(self, feature: int, groups: list[list[int]]) -> Question:
        """If the gaps are one of just two groups, it asks whether the value is missing."""
        levels = tuple(tuple(sorted({*group} - {GAP})) for group in groups if group != [GAP])
        if feature not in self.edges:
            asks_missing = len(levels) == 1
            return Question(
                feature, math.inf if asks_missing else math.nan, levels + ((),) * asks_missing
            )
        first, *later = [float(self.edges[feature][each[-1]]) for each in levels[:-1]] or [math.inf]
        return Question(feature, first, (), tuple(later))
