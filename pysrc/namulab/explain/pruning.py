"""A pruning path as a reader follows it: the branches that go, and each link's arithmetic."""

from dataclasses import dataclass

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.data.schema import Schema
from namulab.explain.drawing import Drawing, draw_tree
from namulab.rules import Condition, RuleWriter
from namulab.study.alphas import inner_alpha, rounded_up
from namulab.study.curves import Curve
from namulab.tree import TIE, LeafReason, PruningPath, Tree, is_tied, link_strengths, subtree_at

_MOST_LEAVES_DRAWN = 1200
# Each drawn node carries a count for every class.
_MOST_COUNTS_DRAWN = 12_000
_MOST_LINKS = 100
_MOST_STEPS_UNTHINNED = 2000
_STEPS_SPREAD = 400
_NEIGHBOURS = np.arange(-5, 6)
_UNLIMITED = (LeafReason.NONE, LeafReason.PURE, LeafReason.NO_CANDIDATE)


@dataclass(frozen=True)
class DrawnPath:
    """All that a slider over the steps needs, so that moving it asks for nothing more.

    Arrays are by listed step.
    """

    steps: Ints  # each one's number in the whole path
    whole_from: float  # from this α on, no step is left out
    alphas: list[float]  # where each step's range starts, rounded up to be printed
    reached_at: Floats  # the least `ccp_alpha` that gives each step, ties allowed for
    short_alphas: list[float]  # an α of few digits, well inside each range
    leaves: Ints
    risks: Floats
    is_limited: bool  # whether a setting stopped the growth of the first subtree
    drawing: Drawing  # of the first subtree that is small enough to draw
    gone_at: Ints  # by drawn node, the first listed step that lacks it


@dataclass(frozen=True)
class Link:
    path: str
    branches: tuple[Condition, ...]  # the first few
    rows: float
    risk: float
    subtree_risk: float
    leaves: int
    alpha_eff: float  # rounded up, so that this α does cut a weakest link
    is_weakest: bool


def listed_steps(tree: Tree, path: PruningPath, curve: Curve | None, near: float | None) -> Ints:
    """Every step; or, given an α to stay `near` on a very long path, those that a page can show.

    They are all that change the drawing, an even spread of the others, and those around the
    start, the curve's two choices and `near`.
    """
    count = len(path.alphas)
    if near is None or count <= _MOST_STEPS_UNTHINNED:
        return np.arange(count)
    first = _first_drawn(tree, path)
    listed = np.arange(count) >= first
    sizes = np.geomspace(path.n_leaves[0], path.n_leaves[first], _STEPS_SPREAD).round()
    listed[np.searchsorted(-path.n_leaves, -sizes)] = True
    for step in (0, path.step_at(near), *((curve.best, curve.one_se) if curve else ())):
        listed[np.clip(step + _NEIGHBOURS, 0, count - 1)] = True
    return np.flatnonzero(listed)


def draw_path(
    tree: Tree, path: PruningPath, steps: Ints, schema: Schema, writer: RuleWriter
) -> DrawnPath:
    first, reached_at = _first_drawn(tree, path), path.alphas / (1 + TIE)
    gone_at = np.append(len(path.alphas), path.collapse_step[tree.parent[1:]])
    following = np.append(path.alphas[1:], np.inf)[steps].tolist()
    return DrawnPath(
        steps,
        0.0 if len(steps) == len(path.alphas) else float(reached_at[first]),
        list(map(rounded_up, path.alphas[steps].tolist(), following)),
        reached_at[steps],
        [inner_alpha(path, step) for step in steps.tolist()],
        path.n_leaves[steps],
        path.impurities[steps],
        not np.isin(tree.leaf_reason, _UNLIMITED).all(),
        draw_tree(subtree_at(tree, path, first), schema, max_nodes=None, writer=writer),
        steps.searchsorted(gone_at[gone_at > first]),
    )


def _first_drawn(tree: Tree, path: PruningPath) -> int:
    most = min(_MOST_LEAVES_DRAWN, _MOST_COUNTS_DRAWN // max(tree.n_classes, 1))
    return int(np.argmax(path.n_leaves <= most))


def weakest_links(tree: Tree, path: PruningPath, step: int, writer: RuleWriter) -> list[Link]:
    """The questions of the subtree at `step`, weakest first."""
    following = float(path.alphas[step + 2]) if step + 2 < len(path.alphas) else np.inf
    tree = subtree_at(tree, path, step)
    links, rows = link_strengths(tree), tree.rows_shown
    order = np.argsort(links.alpha_eff, kind="stable")[
        : min(tree.node_count - tree.n_leaves, _MOST_LINKS)
    ]
    is_weakest = is_tied(links.alpha_eff[order], links.alpha_eff[order[:1]])
    return [
        Link(
            tree.path_to(node),
            writer.branches(tree, node)[:3],
            float(rows[node]),
            float(tree.risk[node]),
            float(links.subtree_risk[node]),
            int(links.n_leaves[node]),
            rounded_up(float(links.alpha_eff[node]), following if weakest else np.inf),
            weakest,
        )
        for node, weakest in zip(order.tolist(), is_weakest.tolist(), strict=True)
    ]
