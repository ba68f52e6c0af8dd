"""How much a tree changes when its rows are drawn again, and what averaging such trees gains."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.ensemble.forest import bootstrap, draw_of, grown
from namulab.nodes.routing import Routes
from namulab.study import metrics
from namulab.tree import Dataset, Fitter, Settings, Tree, first_greatest, route


class Averaging(NamedTuple):
    each: Floats  # (trees,) the score of each tree alone
    typical: float  # their mean
    lowest: float
    highest: float
    together: float  # the score of their averaged answers


def resample(data: Dataset, seed: int, turn: int, groups: Ints | None = None) -> Ints:
    """The rows of a bootstrap sample, each as often as it was drawn."""
    return np.arange(len(data.y)).repeat(bootstrap(data, seed, turn, groups))


def resampled_trees(
    data: Dataset, settings: Settings, count: int, *, groups: Ints | None = None, seed: int = 0
) -> list[Tree]:
    """The trees of a forest that tries every column, grown by any method."""
    draws = (draw_of(bootstrap(data, seed, turn, groups)) for turn in range(count))
    return list(grown(Fitter(data).fit(settings, draws), 0, count, "resample"))


def by_root(trees: Sequence[Tree]) -> dict[int | None, list[Tree]]:
    """The trees by the column of their first question (None if they ask none), commonest first."""
    roots: dict[int | None, list[Tree]] = defaultdict(list)
    for tree in trees:
        roots[None if tree.is_leaf[0] else int(tree.feature[0])].append(tree)
    return dict(sorted(roots.items(), key=lambda root: -len(root[1])))


def mean_answers(trees: Sequence[Tree], routes: Sequence[Routes]) -> Floats:
    """(n, K) class shares or (n, 1) means, averaged over the trees."""
    answers = (ends.mean(tree.answers) for tree, ends in zip(trees, routes, strict=True))
    total: Floats = reduce(np.add, answers)
    return total / len(trees)


def averaging(trees: Sequence[Tree], held_out: Dataset, metric: str) -> Averaging:
    """Score the trees one by one, then their mean prediction or mean class shares (bagging)."""
    routes = [route(tree, held_out.X) for tree in trees]
    alone = map(metrics.answered, trees, routes)
    each = np.array([metrics.score(metric, *given, held_out) for given in alone])
    mean = mean_answers(trees, routes)
    by_row = metrics.AnswerTable(first_greatest(mean) if held_out.n_classes else mean[:, 0], mean)
    together = metrics.score(metric, by_row, np.arange(len(mean)), held_out)
    return Averaging(each, float(each.mean()), float(each.min()), float(each.max()), together)
