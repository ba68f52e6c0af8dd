"""An ensemble's fit so far, beside one member: regions over two columns, or steps along one."""

from dataclasses import dataclass, replace

import numpy as np

from namulab.base.arrays import Floats
from namulab.data.schema import Schema
from namulab.ensemble import AdaBoostGrower, BoostingGrower, ForestGrower, Grower, Member
from namulab.explain.grid import even_axis
from namulab.explain.regions import Points, Regions, points, shaded_regions
from namulab.explain.steps import Steps
from namulab.study.ensembles import StagedTotals
from namulab.tree import Dataset, first_greatest, route

# Along a line, and along each side of a plane. They do not move as members are added.
_CELLS = {1: 300, 2: 64}


@dataclass(frozen=True)
class Pictures:
    """Regions or steps, in pairs. `member` is None once no more can be grown."""

    fit: Regions | Steps
    member: Regions | Steps | None
    sizes: Floats | None
    """By point of `member`, from 0 to 1: how often it was drawn, its residual or its weight."""


class Canvas:
    """Draws an ensemble that was grown on one column or two."""

    def __init__(self, grower: Grower, schema: Schema) -> None:
        self._grower, self._schema, data = grower, schema, grower.data
        self._columns = range(data.X.shape[1])
        self._axes = [
            even_axis(schema, data, each, _CELLS[len(self._columns)]) for each in self._columns
        ]
        grid = np.meshgrid(*(axis.probes() for axis in self._axes))
        self._shape = grid[0].shape
        self._probes = np.column_stack([each.ravel() for each in grid])
        self._at_probes = StagedTotals(grower.ensemble, self._probes)
        self._at_rows = StagedTotals(grower.ensemble, data.X)

    def draw(self, count: int, number: int) -> Pictures:
        """The first `count` members together, and member `number` with the rows it learns from."""
        grower, ensemble = self._grower, self._grower.ensemble
        grower.grow(max(count, number + 1))
        count = min(count, len(ensemble.members))
        totals = self._at_probes.at(count)
        if isinstance(grower, AdaBoostGrower):  # Its probabilities are too alike to tell apart.
            fit = self._picture(totals / (totals[0].sum() or 1), grower.data)
        else:
            fit = self._picture(ensemble.answers_from(totals), grower.data)
        if number >= len(ensemble.members):
            return Pictures(fit, None, None)
        member, rows = ensemble.members[number], grower.data
        votes = ensemble.votes(member._replace(weight=1.0), self._probes)
        if isinstance(grower, BoostingGrower):
            totals = self._at_rows.at(number)
            if len(self._axes) == 1:
                residuals = grower.task(number, totals, len(member.trees) - 1)
                return Pictures(fit, self._picture(votes, residuals, member), None)
            favoured = first_greatest(ensemble.answers_from(votes))
            answers = np.eye(rows.n_classes)[favoured]
            sizes = np.abs(grower.residuals(totals)).max(axis=1)
        elif isinstance(grower, AdaBoostGrower):
            answers, sizes = votes, grower.row_weights(self._at_rows.at(number))
            sizes = sizes / sizes.max()
        else:
            answers = ensemble.answers_from(votes)
            assert isinstance(grower, ForestGrower)
            sizes = (times := grower.times_drawn(number)) / times.max()
        at_points = self._points(replace(rows, y=sizes, n_classes=0)).y
        return Pictures(fit, self._picture(answers, rows, member), at_points)

    def _points(self, rows: Dataset) -> Points:
        return points(rows, self._columns)

    def _picture(
        self, answers: Floats, rows: Dataset, member: Member | None = None
    ) -> Regions | Steps:
        target = self._schema.target
        if len(self._axes) == 2:
            ends = [
                route(tree, self._probes, training=True)
                for tree in (member.trees if member else ())
            ]
            leaves = [np.bincount(each.row, each.node).reshape(self._shape) for each in ends]
            average = answers.reshape(*self._shape, -1)
            return shaded_regions(self._axes, target, rows, average, leaves, self._points(rows))
        label, heights = rows.n_classes - 1 if rows.n_classes else None, answers[:, -1]
        return Steps(
            self._axes[0], target, label, heights[None], heights, None, self._points(rows), None
        )
