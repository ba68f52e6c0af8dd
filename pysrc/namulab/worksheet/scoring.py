"""Each column's question in one node, and its score by the worksheet's method."""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Ints
from namulab.explain.chaid_working import TestedColumn
from namulab.explain.column import ColumnCuts
from namulab.explain.worked import WorkedCut, work_branches
from namulab.explain.working import GainColumn, work_nodes
from namulab.nodes.questions import Questions
from namulab.tree import is_tied
from namulab.tree.many_way import ManyWaySettings
from namulab.worksheet.exercise import WorksheetExercise


class ScoredColumn(NamedTuple):
    """`branches` are the conditions of the children that have rows, as in `cut`.

    `working` is the method's own, with what only that method works out.
    """

    feature: int
    branches: list[str]
    cut: WorkedCut
    working: ColumnCuts | GainColumn | TestedColumn


class ScoredNode(NamedTuple):
    """`best` is what the method asks, and `tied` the others that do as well."""

    node: int
    rows: Ints
    columns: list[ScoredColumn]
    best: ScoredColumn | None
    tied: list[ScoredColumn]
    average_gain: float | None = None


def score_node(exercise: WorksheetExercise, node: int) -> ScoredNode:
    rows, language = exercise.rows_in(node), exercise.assignment.language
    data, columns = exercise.data.take(rows), []
    asked, average = int(exercise.tree.feature[node]), None
    if isinstance(exercise.settings, ManyWaySettings):
        (working,) = work_nodes(exercise.data, exercise.settings, exercise.tree, [node])
        asked = -1 if working.best is None else working.best
        average = working.average_gain if working.form == "gain" else None
        for column in working.columns:
            if column.question:
                values = data.X[:, column.feature]
                branch = Questions.of([column.question]).answer(values, np.zeros_like(rows))[0]
                conditions = exercise.writer.answers(column.question)
                texts = [conditions[at].text(language) for at in np.unique(branch)]
                cut = work_branches(data, branch, exercise.criterion)
                columns.append(ScoredColumn(column.feature, texts, cut, column))
    else:
        for feature in range(data.X.shape[1]):
            cuts = ColumnCuts(data, exercise.schema, feature)
            if len(cuts.values) > 1:
                best = cuts.tables[exercise.criterion].best or 0
                texts = [condition.text(language) for condition in cuts.conditions(best)]
                cut = work_branches(data, 1 - cuts.goes_left(best), exercise.criterion)
                columns.append(ScoredColumn(feature, texts, cut, cuts))
    winner = next((each for each in columns if each.feature == asked), None)
    by_ratio = exercise.assignment.method == "c45"
    tied = [
        each for each in columns if winner and each is not winner and _ties(each, winner, by_ratio)
    ]
    return ScoredNode(node, rows, columns, winner, tied, average)


def _ties(one: ScoredColumn, winner: ScoredColumn, by_ratio: bool) -> bool:
    own, other = one.working, winner.working
    if isinstance(own, TestedColumn) and isinstance(other, TestedColumn):
        return bool(is_tied(own.adjusted_p, other.adjusted_p))
    if by_ratio and isinstance(own, GainColumn) and isinstance(other, GainColumn):
        return own.standing == "beaten" and bool(is_tied(own.gain_ratio, other.gain_ratio))
    return bool(is_tied(one.cut.gain.value, winner.cut.gain.value))
