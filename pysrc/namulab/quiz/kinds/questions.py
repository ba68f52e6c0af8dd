"""Reading a tree's questions and leaves."""

from typing import Any

import numpy as np

from namulab.explain.turns import trace
from namulab.quiz.answers import Number
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Groups, drawn, group, rows_grid
from namulab.quiz.labs import tree_lab
from namulab.quiz.problem import Problem, Step, over
from namulab.quiz.tables import (
    CLASSES,
    COLUMNS,
    counted,
    four_corners,
    past_threshold,
    predict,
    table,
)
from namulab.quiz.words import say
from namulab.tree import Pick, Settings, fit_tree, route


def trace_row(dice: Dice) -> Problem:
    data, settings = four_corners(dice), Settings(max_depth=2)
    tree = fit_tree(data, settings)
    x_offset, z_offset = dice.pick([(0, -1), (0, 0), (0, 2), (-2, 0), (1, 0), (3, 0)])
    x = tree.threshold[0] + x_offset
    child = tree.children(0)[x_offset > 0]
    row = np.array([x, tree.threshold[child] + z_offset])
    leaf = int(route(tree, row[None]).node[0])
    answer = float(tree.prediction[leaf])

    steps = []
    for turn in trace(tree, row):
        column, threshold = tree.feature[turn.node], tree.threshold[turn.node]
        asked: dict[str, Any] = {"column": COLUMNS[column], "value": row[column]}
        steps.append(Step(say(f"step.{'right' if turn.branch else 'left'}", t=threshold, **asked)))
    return Problem(
        {"x": row[0], "z": row[1]},
        [drawn(tree, data)],
        Number(answer, {"equality_right": predict(tree, *map(past_threshold, row))}, places=0),
        [*steps, drawn(tree, data, lit=tree.path_to(leaf))],
        tree_lab(data, settings),
    )


def leaf_probability(dice: Dice) -> Problem:
    counts = dice.rolls(dice.roll(2, 3), 1, 9)
    asked, total = dice.roll(0, len(counts) - 1), sum(counts)
    data, settings = counted(counts), Settings(max_depth=0)
    leaf = fit_tree(data, settings)
    share = float(leaf.answers[0, asked])
    mistakes = {
        "odds": counts[asked] / (total - counts[asked]),
        "all_or_nothing": float(leaf.prediction[0] == asked),
        "other_classes": 1 - share,
    }
    return Problem(
        {"label": CLASSES[asked]},
        [Groups([group("leaf", counts)])],
        Number(share, mistakes),
        [Step(say("leaf_probability.share"), over(counts[asked], total), share)],
        tree_lab(data, Settings()),
    )


def count_rows(dice: Dice) -> Problem | None:
    x, z = dice.rolls(8, 1, 9), dice.rolls(8, 1, 9)
    x_cut, z_cut = dice.pick(x), dice.pick(z)
    past_root = [second for first, second in zip(x, z, strict=True) if first <= x_cut]
    if len(past_root) == len(x) or not min(past_root) <= z_cut < max(past_root):
        return None
    data = table(dice.rolls(8, 0, 1), x, z, n_classes=2)
    settings, picks = Settings(max_depth=1), [Pick("", 0, x_cut), Pick("L", 1, z_cut)]
    tree = fit_tree(data, settings, picks)
    leaf = tree.children(1)[1]
    rows = int(tree.n_node_samples[leaf])
    mistakes: dict[str, float] = {
        "equality_right": int(np.sum(route(tree, data.X + past_threshold(0)).node == leaf)),
        "last_question_only": sum(value > z_cut for value in z),
    }
    return Problem(
        {"x": x_cut, "z": z_cut},
        [rows_grid(data, with_target=False)],
        Number(rows, mistakes, places=0),
        [
            Step(say("count_rows.first", x=x_cut, values=past_root)),
            Step(say("count_rows.second", z=z_cut, rows=rows)),
        ],
        tree_lab(data, settings, picks),
    )
