"""One row's way down a tree, with the numbers behind each turn that a gap forced."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.data.schema import Schema
from namulab.data.spelling import spell_cell
from namulab.explain.candidate_table import CandidateTable, candidate_table, node_data
from namulab.explain.turns import Turn, trace
from namulab.rules import Condition, RuleWriter
from namulab.tree import Dataset, Settings, Tree, route, rows_at

_MOST_STEPS = 50


class Gains(NamedTuple):
    """The question's gain with the training gaps sent each way. None where a limit forbids it."""

    left: float | None
    right: float | None


class Present(NamedTuple):
    """Under "surrogate", the node's rows that have the column: the question is scored on them."""

    rows: int
    weights: tuple[float, float]
    improvement: float


class StandIn(NamedTuple):
    """The surrogate that answered, as the condition that the row met. `rank` counts from 1."""

    condition: Condition
    cell: str
    rank: int
    agreement: float
    adjusted: float


@dataclass(frozen=True)
class Step:
    """A `Turn` with its evidence. `question` is what sends a row left; `cell` is "" for a gap."""

    question: Condition
    cell: str
    left: bool | None
    reason: str
    new_level: bool
    picked: bool
    child_rows: tuple[int, int]
    training_gaps: int
    surrogates: int
    fill: str | None
    gains: Gains | None
    present: Present | None
    stand_in: StandIn | None


@dataclass(frozen=True)
class Journey:
    """`path` leads to the node that answers. A very long way lists only its first steps."""

    steps: list[Step]
    unlisted_steps: int
    path: str
    abstained: bool
    prediction: float
    outcome: Floats
    rows: int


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
        tree, turns = self._tree, trace(self._tree, row)
        end = int(route(tree, row[None]).node[0])
        return Journey(
            steps=[self._step(turn, row) for turn in turns[:_MOST_STEPS]],
            unlisted_steps=max(len(turns) - _MOST_STEPS, 0),
            path=tree.path_to(end),
            abstained=not tree.is_leaf[end],
            prediction=tree.prediction[end].item(),
            outcome=tree.outcome[end],
            rows=int(tree.n_node_samples[end]),
        )

    def _step(self, turn: Turn, row: Floats) -> Step:
        tree, node = self._tree, turn.node
        question = tree.question(node)
        left, right = tree.n_node_samples[[tree.children_left[node], tree.children_right[node]]]
        fills = None if turn.reason == "answered" or turn.new_level else tree.fill_values
        is_set_aside = turn.reason in ("surrogate", "heavier_side")
        return Step(
            question=self._writer.sides(question)[0],
            cell="" if turn.new_level else self._cell(row, question.feature),
            left=turn.left,
            reason=turn.reason,
            new_level=turn.new_level,
            picked=bool(tree.picked[node]),
            child_rows=(int(left), int(right)),
            training_gaps=int(tree.n_missing[node]),
            surrogates=len(tree.surrogates_of(node)),
            fill=None if fills is None else self._cell(fills, question.feature),
            gains=self._gains(node) if turn.reason == "learned" else None,
            present=self._present(node) if is_set_aside else None,
            stand_in=self._stand_in(turn, row),
        )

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

    def _gains(self, node: int) -> Gains:
        table = self._ways_to_ask(node)
        allowed = np.isfinite(table.threshold) & ((table.ruled_out == 0) | self._tree.picked[node])
        by_side = dict(zip(table.gaps_left[allowed], table.gain[allowed].tolist(), strict=True))
        return Gains(by_side.get(True), by_side.get(False))

    def _present(self, node: int) -> Present | None:
        table = self._ways_to_ask(node)
        if not len(table):
            return None
        weights = float(table.left.weight[0]), float(table.right.weight[0])
        rows = int(table.left.rows[0] + table.right.rows[0])
        return Present(
            rows, weights, float(table.gain[0] * self._tree.weighted_n_node_samples[node])
        )

    def _stand_in(self, turn: Turn, row: Floats) -> StandIn | None:
        if turn.surrogate is None:
            return None
        question, flipped, agreement, adjusted = turn.surrogate
        features = [each.question.feature for each in self._tree.surrogates_of(turn.node)]
        met = self._writer.sides(question)[turn.left == flipped]
        rank = features.index(question.feature) + 1
        return StandIn(met, self._cell(row, question.feature), rank, agreement, adjusted)
