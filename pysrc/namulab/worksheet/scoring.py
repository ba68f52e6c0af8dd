"""Each column's question in one node, and its score by the worksheet's method."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Ints
from namulab.explain.chaid_working import TestedColumn
from namulab.explain.column import ColumnCuts
from namulab.explain.worked import WorkedCut, WorkedNode, work_branches, work_rows
from namulab.explain.working import GainColumn, work_nodes
from namulab.nodes.questions import Questions
from namulab.rules import Condition
from namulab.tree import Dataset, Question, is_tied
from namulab.tree.many_way import ManyWaySettings
from namulab.worksheet.exercise import WorksheetExercise


class ScoredColumn(NamedTuple):
    """`branches` are the conditions of the children that have rows, as in `cut`.

    `working` is the method's own, with what only that method works out. Where the column has
    gaps, `known` is the split of the other rows alone, if it parts them. C4.5 scores that split,
    so there it is `cut` too, and `share` is its part of the node's weight.
    """

    feature: int
    branches: list[str]
    cut: WorkedCut
    working: ColumnCuts | GainColumn | TestedColumn
    known: WorkedCut | None
    share: float

    @property
    def gain(self) -> float:
        return self.share * self.cut.gain.value


class ScoredNode(NamedTuple):
    """`best` is what the method asks, and `tied` the others that do as well."""

    node: int
    rows: Ints
    impurity: WorkedNode
    columns: list[ScoredColumn]
    best: ScoredColumn | None
    tied: list[ScoredColumn]
    average_gain: float | None = None


def score_node(exercise: WorksheetExercise, node: int) -> ScoredNode:
    (rows, data), columns = exercise.rows_in(node), []
    asked, average = int(exercise.tree.feature[node]), None
    if isinstance(exercise.settings, ManyWaySettings):
        (working,) = work_nodes(exercise.data, exercise.settings, exercise.tree, [node])
        asked = -1 if working.best is None else working.best
        average = working.average_gain if working.form == "gain" else None
        for column in working.columns:
            if column.question:
                branch, conditions = _branches(exercise, data, column, column.question)
                columns.append(_scored(exercise, data, column, branch, conditions))
    else:
        for feature in range(data.X.shape[1]):
            cuts = ColumnCuts(data, exercise.schema, feature)
            if len(cuts.values) > 1:
                best = cuts.tables[exercise.criterion].best or 0
                branch = 1 - cuts.goes_left(best)
                columns.append(_scored(exercise, data, cuts, branch, cuts.conditions(best)))
    winner = next((each for each in columns if each.feature == asked), None)
    by_ratio = exercise.assignment.method == "c45"
    tied = [
        each for each in columns if winner and each is not winner and _ties(each, winner, by_ratio)
    ]
    impurity = work_rows(data, exercise.criterion)
    return ScoredNode(node, rows, impurity, columns, winner, tied, average)


def _branches(
    exercise: WorksheetExercise,
    data: Dataset,
    column: GainColumn | TestedColumn,
    question: Question,
) -> tuple[Ints, Sequence[Condition]]:
    """Each row's branch, and each branch's condition. Gaps come last, unless CHAID merged them."""
    values, writer = data.X[:, column.feature], exercise.writer
    branch = Questions.of([question]).answer(values, np.zeros(len(values), np.intp))[0]
    gap_branch = column.gap_branch if isinstance(column, TestedColumn) else None
    conditions = writer.answers(question, gap_branch)
    if question.threshold != math.inf:
        only_gaps = writer.answers(Question(column.feature, math.inf))[1]
        conditions = (*conditions, only_gaps)
    branch[np.isnan(values)] = len(conditions) - 1 if gap_branch is None else gap_branch
    return branch, conditions


def _scored(
    exercise: WorksheetExercise,
    data: Dataset,
    working: ColumnCuts | GainColumn | TestedColumn,
    branch: Ints,
    conditions: Sequence[Condition],
) -> ScoredColumn:
    cut, known, share = work_branches(data, branch, exercise.criterion), None, 1.0
    has_value = ~np.isnan(data.X[:, working.feature])
    if not has_value.all() and len(np.unique(branch[has_value])) > 1:
        known = work_branches(data.take(has_value), branch[has_value], exercise.criterion)
        if exercise.shares_gaps:
            share = known.parent.weight.value / cut.parent.weight.value
            cut, branch = known, branch[has_value]
    texts = [conditions[at].text(exercise.assignment.language) for at in np.unique(branch)]
    return ScoredColumn(working.feature, texts, cut, working, known, share)


def _ties(one: ScoredColumn, winner: ScoredColumn, by_ratio: bool) -> bool:
    own, other = one.working, winner.working
    if isinstance(own, TestedColumn) and isinstance(other, TestedColumn):
        return bool(is_tied(own.adjusted_p, other.adjusted_p))
    if by_ratio and isinstance(own, GainColumn) and isinstance(other, GainColumn):
        return own.standing == "beaten" and bool(is_tied(own.gain_ratio, other.gain_ratio))
    return bool(is_tied(one.gain, winner.gain))
