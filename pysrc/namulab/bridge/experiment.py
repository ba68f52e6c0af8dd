"""The rows and columns on which the Missing page blanks cells."""

from dataclasses import replace
from typing import TypedDict

from namulab.base.notices import Notice
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.bridge.missing import root_column
from namulab.data.preparation.holdout import divide_rows
from namulab.data.schema import Target
from namulab.tree import Dataset, Tree, fit_tree


class Setup(TypedDict):
    target: Target
    columns: list[str]
    column: str
    held_out_rows: int
    notices: list[Notice]


class Experiment:
    """The lab's rows, with some held out, and the columns to blank.

    `column` None is the root's, and "" is all of them. A name that the table lacks was chosen
    for another table, and counts as None.
    """

    def __init__(self, lab: LabSpec, column: str | None) -> None:
        self.opened = opened = open_lab(lab)
        by_column = opened.columns
        self.column = column if column == "" or column in by_column else root_column(opened)
        self.columns = [by_column[self.column]] if self.column else list(by_column.values())
        self.train, self.held_out = opened.remember("experiment", (), lambda: _divide(opened))

    def grow(self, rows: Dataset, policy: str) -> Tree:
        opened = self.opened
        if rows is opened.train:
            return opened.grown(missing=policy)
        return fit_tree(rows, replace(opened.settings, missing=policy), opened.picks)

    def setup(self) -> Setup:
        borrowed = [Notice("held_out_for_experiment", {"count": len(self.held_out.y)})]
        return {
            "target": self.opened.schema.target,
            "columns": list(self.opened.columns),
            "column": self.column,
            "held_out_rows": len(self.held_out.y),
            "notices": [] if self.opened.validation else borrowed,
        }


def _divide(opened: Lab) -> tuple[Dataset, Dataset]:
    """Where nothing is held out, some training rows are, by the plan's usual rule."""
    if opened.validation:
        return opened.train, opened.validation
    plan = replace(opened.prepared.plan, train_on_all=False, test_share=0.0)
    groups, times = opened.prepared.training_groups, opened.prepared.training_times
    parts = divide_rows(opened.table_rows, plan, None, groups, times)
    return opened.train.take(parts.train), opened.train.take(parts.validation)
