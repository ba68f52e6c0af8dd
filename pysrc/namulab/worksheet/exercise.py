"""What a teacher asks for, and the rows and the tree that one student then gets."""

import math
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import InputError, Notice
from namulab.data import Plan
from namulab.data.schema import Schema
from namulab.data.spelling import spell_cell, spell_number
from namulab.data.typed.rows import TypedNode, read_pasted_table, read_table_node
from namulab.explain.drawing import draw_tree
from namulab.nodes.policies import Gaps
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Cell, DrawnTree, Grid
from namulab.quiz.words import label
from namulab.rules import RuleWriter
from namulab.rules.text import rule_text
from namulab.tree import (
    POLICIES,
    C45Settings,
    CHAIDSettings,
    Dataset,
    ID3Settings,
    Settings,
    Tree,
    fit_tree,
    route,
)

Task = Literal["root", "grow", "prune", "predict"]
Method = Literal["cart", "id3", "c45", "chaid"]

MOST_ROWS = 60
MOST_FEATURES = 6
MOST_LEVELS = 8
_MOST_LEAVES = 16
_SHARE_KEPT = 0.8
_DRAWS = 200


@dataclass(frozen=True)
class Assignment:
    """`table` is CSV; without it, `seed` makes one up. `numbers` gives one student's own rows.

    `criterion` is CART's, for classes. `language` is that of the conditions in the steps.
    """

    task: Task = "root"
    method: Method = "cart"
    criterion: Literal["gini", "entropy"] = "gini"
    depth: int = 2
    table: str = ""
    target: str = ""
    seed: int = 0
    numbers: int | None = None
    language: str = "en"

    def __post_init__(self) -> None:
        allowed: dict[str, tuple[object, ...]] = {
            "task": get_args(Task),
            "method": get_args(Method),
            "criterion": ("gini", "entropy"),
            "depth": (1, 2, 3),
        }
        for name, choices in allowed.items():
            if (value := getattr(self, name)) not in choices:
                raise InputError("setting_choice", name=name, choices=choices, value=repr(value))

    def settings(self, n_classes: int) -> Settings:
        depth = 1 if self.task == "root" else self.depth
        if self.method == "cart":
            return Settings(self.criterion if n_classes else None, max_depth=depth)
        if not n_classes:
            raise InputError("worksheet_needs_classes")
        if self.method == "c45":
            return C45Settings(max_depth=depth, prune=False)
        return (ID3Settings if self.method == "id3" else CHAIDSettings)(max_depth=depth)


def say(key: str, /, **values: Any) -> Notice:
    return Notice(f"worksheet.{key}", values)


class WorksheetExercise:
    """Rows are numbered from 1 as the student sees them. Each method treats gaps its usual way."""

    def __init__(self, assignment: Assignment, data: Dataset, schema: Schema) -> None:
        self.assignment, self.data, self.schema = assignment, data, schema
        self.settings = assignment.settings(data.n_classes)
        self.criterion = self.settings.criterion_for(data.n_classes)
        self.tree = fit_tree(data, self.settings)
        self._routes = route(self.tree, data.X, training=True)
        self.writer = RuleWriter(schema, data.X)
        self.names = [feature.name for feature in schema.features]
        self.classes = list(map(str, schema.target.classes))
        self.has_gaps = bool(np.isnan(data.X).any())
        self.shares_gaps = POLICIES[self.settings.missing].gaps is Gaps.SHARED

    def rows_in(self, node: int) -> tuple[Ints, Dataset]:
        """The rows' places and the rows. They have weights if only a part of some is here."""
        rows, shares = self._routes.through(self.tree, node)
        return rows, replace(self.data.take(rows), weights=shares if (shares < 1).any() else None)

    def rule(self, tree: Tree, node: int) -> str:
        """Empty for the root."""
        return rule_text(self.writer.rule(tree, node), self.assignment.language)

    def answer_text(self, prediction: float) -> str:
        return self.classes[int(prediction)] if self.classes else spell_number(prediction, 4)

    def cells(self, row: Floats) -> list[Cell]:
        pairs = zip(self.schema.features, row.tolist(), strict=True)
        return [None if math.isnan(value) else spell_cell(each, value) for each, value in pairs]

    def grid(self, node: int) -> Grid:
        rows, data = self.rows_in(node)
        header: list[Cell] = [label("row"), *self.names, self.schema.target.name]
        lines: list[list[Cell]] = [
            [row + 1, *self.cells(x), self.classes[y] if self.classes else spell_number(y, 15)]
            for row, x, y in zip(rows.tolist(), data.X, data.y, strict=True)
        ]
        if data.weights is not None:
            header.append(say("label.weight"))
            for line, weight in zip(lines, data.weights.tolist(), strict=True):
                line.append(round(weight, 4))
        return Grid(header, lines)

    def node_name(self, tree: Tree, node: int) -> Notice:
        return say("text", text=self.rule(tree, node)) if node else say("label.root")

    def drawn(self, tree: Tree, lit: str | None = None) -> DrawnTree:
        return DrawnTree(draw_tree(tree, self.schema, max_nodes=None, writer=self.writer), lit)


def set_exercise(assignment: Assignment) -> WorksheetExercise:
    dice = Dice(assignment.seed, f"worksheet {assignment.numbers}")
    exercise = (_on_own_table if assignment.table else _made_up)(assignment, dice)
    if assignment.task != "root" and exercise.tree.n_leaves == 1:
        raise InputError("worksheet_no_question")
    if exercise.tree.n_leaves > _MOST_LEAVES:
        raise InputError("worksheet_too_many_leaves", limit=_MOST_LEAVES)
    return exercise


def _read(text: str, target: str = "") -> TypedNode:
    read = read_table_node(read_pasted_table(text), Plan(target or None), count="")
    data = read.data
    if (
        len(data.y) > MOST_ROWS
        or data.X.shape[1] > MOST_FEATURES
        or max(data.n_levels) > MOST_LEVELS
    ):
        limits = {"rows": MOST_ROWS, "columns": MOST_FEATURES, "levels": MOST_LEVELS}
        raise InputError("worksheet_too_large", **limits)
    if not np.ptp(data.y):
        value = read.schema.target.classes[0] if data.n_classes else spell_number(data.y[0])
        raise InputError("target_has_one_value", column=read.schema.target.name, value=value)
    return read


def _on_own_table(assignment: Assignment, dice: Dice) -> WorksheetExercise:
    """A student's own numbers are four in five of the rows, if those still grow a tree."""
    read = _read(assignment.table, assignment.target)
    whole, count = WorksheetExercise(assignment, read.data, read.schema), len(read.data.y)
    for _ in range(0 if assignment.numbers is None else _DRAWS):
        rows = np.array(dice.distinct(round(_SHARE_KEPT * count), 0, count - 1))
        own = WorksheetExercise(assignment, read.data.take(rows), read.schema)
        is_alike = min(whole.tree.n_leaves, 2) <= own.tree.n_leaves <= _MOST_LEAVES
        if np.ptp(own.data.y) and is_alike:
            return own
    return whole


def _made_up(assignment: Assignment, dice: Dice) -> WorksheetExercise:
    """Until the tree is as deep as was asked. A χ² test needs more rows to find anything."""
    count = 48 if assignment.method == "chaid" else 8 + 2 * assignment.depth
    wanted = 1 if assignment.task == "root" else min(assignment.depth, 2)
    while True:
        # The class follows two of the three columns, and one row in eight breaks the rule.
        first, second = dice.shuffled(range(3))[:2]
        lines = ["A,B,x,y"]
        for _ in range(count):
            a, b, x = dice.roll(1, 3), dice.roll(1, 2), dice.roll(1, 9)
            holds = a == 1, b == 1, x < 5
            is_positive = (holds[first] or holds[second]) != (dice.roll(1, 8) == 1)
            lines.append(f"a{a},b{b},{x:g},{'NP'[is_positive]}")
        if len({line[-1] for line in lines[1:]}) == 2:
            read = _read("\n".join(lines))
            exercise = WorksheetExercise(assignment, read.data, read.schema)
            if exercise.tree.max_depth >= wanted and exercise.tree.n_leaves <= _MOST_LEAVES:
                return exercise
