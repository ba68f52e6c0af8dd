"""One row's way down a tree, with the numbers behind each turn that a gap forced."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.data.schema import Schema
from namulab.data.spelling import spell_cell
from namulab.explain.candidate_table import CandidateTable, candidate_table, node_data
from namulab.explain.turns import Reason, Turn, trace
from namulab.nodes.splits import SHARED
from namulab.rules import Condition, RuleWriter
from namulab.tree import CHAIDSettings, Dataset, Settings, Tree, route, rows_at

_MOST_STEPS = 50
_MOST_PARTS = 6


class GapGains(NamedTuple):
    """The question's gain with the training gaps sent each way. None where a limit forbids it."""

    left: float | None
    right: float | None


class Present(NamedTuple):
    """Under "surrogate", the node's rows that have the column: the question is scored on them."""

    rows: int
    weights: tuple[float, float]
    improvement: float


class UsedSurrogate(NamedTuple):
    """The surrogate that answered, as the condition that the row met. `rank` counts from 1."""

    condition: Condition
    cell: str
    rank: int
    agreement: float
    adjusted: float


class Part(NamedTuple):
    """The share of a row that goes down one branch."""

    answer: Condition
    share: float


@dataclass(frozen=True)
class JourneyStep:
    """A `Turn` with its evidence. `cell` is "" for a gap.

    `question` is what sends a row down the first branch, and `answer` down the one that it took.
    `parts` are the largest, if the row was shared. `child_rows` are given for two children only.
    """

    question: Condition
    is_yes_no: bool
    cell: str
    share: float
    branch: int | None
    answer: Condition | None
    reason: Reason
    new_level: bool
    picked: bool
    child_rows: list[int]
    training_gaps: int
    surrogates: int
    fill: str | None
    gains: GapGains | None
    present: Present | None
    stand_in: UsedSurrogate | None
    parts: list[Part]


class End(NamedTuple):
    """Where a share of the row ends. `answer` is the number, or the winning class's share."""

    path: str
    share: float
    answer: float


@dataclass(frozen=True)
class Journey:
    """`path` and `rows` are of the end with the largest share. Long lists give only their start."""

    steps: list[JourneyStep]
    unlisted_steps: int
    ends: list[End]
    unlisted_ends: int
    path: str
    abstained: bool
    prediction: float
    outcome: Floats  # the classes' shares, or the number
    rows: float


class Guide:
    """Explains the journeys through one tree, given the rows and settings that grew it."""

    def __init__(
        self, tree: Tree, train: Dataset, settings: Settings, schema: Schema, writer: RuleWriter
    ) -> None:
        self._tree = tree
        self._train = train
        self._settings = settings
        self._features = schema.features
        self._writer = writer

    def journey(self, row: Floats) -> Journey:
        """`row` is (d,), encoded as the training rows are."""
        tree, turns, routes = self._tree, trace(self._tree, row), route(self._tree, row[None])
        prediction = routes.predictions(tree)[0].item()
        figures = tree.answers[routes.node, prediction if tree.n_classes else 0]
        largest = np.argsort(-routes.share, kind="stable")[:_MOST_PARTS].tolist()
        ends = [End(tree.path_to(routes.node[at]), routes.share[at], figures[at]) for at in largest]
        return Journey(
            steps=[self._step(turn, row) for turn in turns[:_MOST_STEPS]],
            unlisted_steps=max(len(turns) - _MOST_STEPS, 0),
            ends=ends,
            unlisted_ends=len(routes.node) - len(ends),
            path=ends[0].path,
            abstained=bool(routes.abstained[0]),
            prediction=prediction,
            outcome=routes.mean(tree.answers)[0],
            rows=tree.rows_shown[routes.node[largest[0]]],
        )

    def _step(self, turn: Turn, row: Floats) -> JourneyStep:
        tree, node, branch = self._tree, turn.node, turn.branch
        question, children = tree.question(node), tree.children(node)
        answers = self._writer.answers(question)
        fills = None if turn.reason == "answered" or turn.new_level else tree.fill_values
        is_set_aside, is_binary = turn.reason in ("surrogate", "heavier_side"), len(children) == 2
        # CHAID places gaps by merging groups, and compares no gains.
        has_gains = turn.reason == "learned" and not isinstance(self._settings, CHAIDSettings)
        return JourneyStep(
            question=answers[0],
            is_yes_no=len(answers) == 2,
            cell="" if turn.new_level else self._cell(row, question.feature),
            share=turn.share,
            branch=branch,
            answer=answers[branch] if branch is not None and 0 <= branch < len(answers) else None,
            reason=turn.reason,
            new_level=turn.new_level,
            picked=bool(tree.picked[node]),
            child_rows=tree.n_node_samples[children].tolist() if is_binary else [],
            training_gaps=int(tree.n_missing[node]),
            surrogates=len(tree.surrogates_of(node)),
            fill=None if fills is None else self._cell(fills, question.feature),
            gains=self._gains(node) if has_gains else None,
            present=self._present(node) if is_set_aside else None,
            stand_in=self._stand_in(turn, row),
            parts=self._parts(node) if branch == SHARED else [],
        )

    def _parts(self, node: int) -> list[Part]:
        """The largest shares, in the order of their branches."""
        shares = self._tree.share_of_parent[self._tree.children(node)]
        answers = self._writer.branches(self._tree, node)
        largest = np.sort(np.argsort(-shares, kind="stable")[:_MOST_PARTS])
        return [Part(answers[branch], shares[branch]) for branch in largest if shares[branch]]

    def _cell(self, row: Floats, feature: int) -> str:
        return spell_cell(self._features[feature], float(row[feature]))

    @cached_property
    def _root(self) -> Dataset:
        return node_data(self._tree, self._train, self._settings, 0)

    @cached_property
    def _ends(self) -> Ints:
        return route(self._tree, self._root.X, training=True).node

    def _ways_to_ask(self, node: int) -> CandidateTable:
        """The node's own question, scored by the search.

        A column of 0 (left), 1 (right) and gaps has no other threshold, whatever was asked.
        """
        tree, question = self._tree, self._tree.question(node)
        rows = self._root.take(rows_at(tree, self._ends, node)) if node else self._root
        values = rows.X[:, question.feature]
        goes_left = (values <= question.threshold) | np.isin(values, question.left_levels)
        sides = np.where(np.isnan(values), np.nan, ~goes_left)
        return candidate_table(replace(rows, X=sides[:, None], n_levels=()), 0, self._settings)

    def _gains(self, node: int) -> GapGains:
        table = self._ways_to_ask(node)
        allowed = np.isfinite(table.threshold) & ((table.ruled_out == 0) | self._tree.picked[node])
        by_side = dict(zip(table.gaps_left[allowed], table.gain[allowed].tolist(), strict=True))
        return GapGains(by_side.get(True), by_side.get(False))

    def _present(self, node: int) -> Present | None:
        table = self._ways_to_ask(node)
        if not len(table):
            return None
        weights = float(table.left.weight[0]), float(table.right.weight[0])
        rows = int(table.left.rows[0] + table.right.rows[0])
        return Present(
            rows, weights, float(table.gain[0] * self._tree.weighted_n_node_samples[node])
        )

    def _stand_in(self, turn: Turn, row: Floats) -> UsedSurrogate | None:
        if turn.surrogate is None:
            return None
        question, flipped, agreement, adjusted = turn.surrogate
        features = [each.question.feature for each in self._tree.surrogates_of(turn.node)]
        met = self._writer.answers(question)[bool(turn.branch) ^ flipped]
        rank = features.index(question.feature) + 1
        return UsedSurrogate(met, self._cell(row, question.feature), rank, agreement, adjusted)
