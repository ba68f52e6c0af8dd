"""Pruning a given tree by cost complexity, one weakest link after another."""

import numpy as np

from namulab.quiz.answers import Choice, option
from namulab.quiz.figures import Cell, Figure, Grid, places_of
from namulab.quiz.problem import Step, minus, over, plus
from namulab.quiz.words import label
from namulab.tree import LeafReason, Tree, is_tied, link_strengths
from namulab.worksheet.exercise import WorksheetExercise, say
from namulab.worksheet.steps import WorksheetStep, number


def tree_with_risks(exercise: WorksheetExercise, tree: Tree) -> list[Figure]:
    lines: list[list[Cell]] = [
        [exercise.node_name(tree, node), float(tree.rows_shown[node]), round(risk, 4)]
        for node, risk in enumerate(tree.risk.tolist())
    ]
    return [exercise.drawn(tree), Grid([label("node"), label("rows"), "R(t)"], lines)]


def pruning_steps(exercise: WorksheetExercise) -> list[WorksheetStep]:
    """Every link's α is asked in the first round, and after that only the weakest's."""
    steps, tree = list[WorksheetStep](), exercise.tree
    while tree.n_leaves > 1:
        inner, alphas = np.flatnonzero(~tree.is_leaf).tolist(), link_strengths(tree).alpha_eff
        weakest = [node for node in inner if is_tied(alphas[node], alphas.min())]
        pruned = tree.collapsed(np.isin(np.arange(tree.node_count), weakest), LeafReason.PRUNED)
        asked = [_alpha_step(exercise, tree, node) for node in inner]
        choice = [_weakest_step(exercise, tree, pruned, weakest)] * (len(weakest) < len(inner))
        steps += (
            asked + choice if tree is exercise.tree else [*choice, asked[inner.index(weakest[0])]]
        )
        tree = pruned
    return steps


def _alpha_step(exercise: WorksheetExercise, tree: Tree, node: int) -> WorksheetStep:
    under = np.arange(node, tree.subtree_end[node])
    risks = tree.risk[under[tree.is_leaf[under]]].tolist()
    as_leaf, as_branch, leaves = float(tree.risk[node]), sum(risks), len(risks)
    alpha, saved = float(link_strengths(tree).alpha_eff[node]), as_leaf - as_branch
    mistakes = {"leaves_not_less_one": saved / leaves, "not_per_leaf": saved}
    solution = [
        Step(say("work.leaves", leaves=leaves), plus(*risks), as_branch),
        Step(say("work.alpha"), over(minus(as_leaf, as_branch), minus(leaves, 1)), alpha),
    ]
    prompt = say(
        "ask.alpha" if node else "ask.alpha_of_root",
        rule=exercise.rule(tree, node),
        leaves=tree.n_leaves,
    )
    return WorksheetStep(
        "pruning",
        prompt,
        say("hint.alpha"),
        tree_with_risks(exercise, tree),
        number(alpha, mistakes),
        solution,
    )


def _weakest_step(
    exercise: WorksheetExercise, tree: Tree, pruned: Tree, weakest: list[int]
) -> WorksheetStep:
    inner, alphas = np.flatnonzero(~tree.is_leaf).tolist(), link_strengths(tree).alpha_eff.round(4)
    lines = [(exercise.node_name(tree, node), float(alphas[node])) for node in inner]
    options = [
        option(name, None if node in weakest else say("fault.stronger", alpha=alpha))
        for node, (name, alpha) in zip(inner, lines, strict=True)
    ]
    compared = Grid([label("node"), "α"], lines, places_of(each.right for each in options))
    solution: list[Step | Figure] = [compared, Step(say("work.pruned")), exercise.drawn(pruned)]
    prompt = say("ask.weakest", leaves=tree.n_leaves)
    return WorksheetStep(
        "pruning",
        prompt,
        say("hint.weakest"),
        tree_with_risks(exercise, tree),
        Choice(options),
        solution,
    )
