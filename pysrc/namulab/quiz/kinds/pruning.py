"""Cost, complexity and weakest links, on small regression trees."""

from namulab.quiz.answers import Choice, Number, option
from namulab.quiz.dice import Dice
from namulab.quiz.figures import Cell, Grid, drawn
from namulab.quiz.labs import tree_lab
from namulab.quiz.problem import Problem, Step, minus, over, plus, times
from namulab.quiz.tables import table
from namulab.quiz.words import label, mistake, say
from namulab.study.subtrees import costs, lowest
from namulab.tree import Dataset, Settings, fit_tree, link_strengths, pruning_path


def _staircase(dice: Dice, leaves: int) -> Dataset:
    """Two rows for each x, so that the full tree has `leaves` leaves, none of them pure."""
    means = dice.shuffled([4 * step for step in dice.distinct(leaves, 1, 9)])
    spreads = dice.rolls(leaves, 1, 3)
    y = [mean + side * far for mean, far in zip(means, spreads, strict=True) for side in (-1, 1)]
    return table(y, [row // 2 + 1 for row in range(len(y))])


def link_strength(dice: Dice) -> Problem:
    data = _staircase(dice, dice.roll(3, 4))
    tree = fit_tree(data, Settings())
    links, leaves = link_strengths(tree), tree.n_leaves
    as_leaf, as_branch = round(float(tree.risk[0]), 2), round(float(links.subtree_risk[0]), 2)
    value, saved = float(links.alpha_eff[0]), as_leaf - as_branch
    mistakes = {
        "leaves_not_less_one": saved / leaves,
        "not_per_leaf": saved,
        "nodes_for_leaves": saved / (tree.node_count - 1),
    }
    return Problem(
        {"as_leaf": as_leaf, "as_branch": as_branch},
        [drawn(tree, data)],
        Number(value, mistakes, places=2, slack=2),
        [
            Step(say("step.leaves", leaves=leaves)),
            Step(
                say("link_strength.divide"),
                over(minus(as_leaf, as_branch), minus(leaves, 1)),
                round(saved / (leaves - 1), 5),
            ),
        ],
        tree_lab(data, Settings(), page="prune"),
    )


def subtree_cost(dice: Dice) -> Problem:
    data = _staircase(dice, dice.roll(3, 4))
    tree = fit_tree(data, Settings())
    risk, leaves = round(float(link_strengths(tree).subtree_risk[0]), 2), tree.n_leaves
    alpha = dice.roll(1, 19) / 2
    value = costs([leaves], [risk], alpha)[0]
    mistakes = {
        "questions_for_leaves": value - alpha,
        "nodes_for_leaves": risk + alpha * tree.node_count,
        "alpha_once": risk + alpha,
    }
    return Problem(
        {"risk": risk, "alpha": alpha},
        [drawn(tree, data)],
        Number(value, mistakes, places=2),
        [
            Step(say("step.leaves", leaves=leaves)),
            Step(say("subtree_cost.add"), plus(risk, times(alpha, leaves)), value),
        ],
        tree_lab(data, Settings(), page="prune"),
    )


def choose_subtree(dice: Dice) -> Problem | None:
    data = _staircase(dice, 5)
    path = pruning_path(fit_tree(data, Settings()))
    if len(path.alphas) < 4:
        return None
    leaves: list[int] = path.n_leaves.tolist()
    risks = [round(risk, 2) for risk in path.impurities.tolist()]
    edges = [*path.alphas.tolist(), 2 * path.alphas[-1]]
    step = dice.roll(0, len(leaves) - 1)
    alpha = round((edges[step] + edges[step + 1]) / 2 + 1e-6, 1)
    totals = [round(cost, 2) for cost in costs(leaves, risks, alpha)]
    best = lowest(leaves, totals)

    options, lines = [], []
    for index, (count, risk, total) in enumerate(zip(leaves, risks, totals, strict=True)):
        code = {0: "penalty_ignored", len(leaves) - 1: "risk_ignored"}.get(index, "costlier")
        name = label("leaves", count=count)
        options.append(option(name, None if index in best else mistake(code, cost=total)))
        lines.append((name, risk, f"{alpha:g} × {count}", total))
    header: list[Cell] = [label("subtree"), "R(T)", "α·|T|", label("cost")]
    return Problem(
        {"alpha": alpha},
        [Grid(header[:2], [line[:2] for line in lines])],
        Choice(options),
        [Step(say("choose_subtree.compare")), Grid(header, lines, list(best))],
        tree_lab(data, Settings(ccp_alpha=alpha), page="prune"),
    )
