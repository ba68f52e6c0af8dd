"""How much a tree relies on each column, measured on rows that it has not seen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from namulab.base import progress, seeded
from namulab.base.arrays import Floats, Ints
from namulab.study import metrics
from namulab.study.columns import consulted_columns, on_columns
from namulab.tree import Dataset, Tree, route


class Importance(NamedTuple):
    score: float  # with nothing shuffled
    worsening: Floats  # (blocks,) mean over the shuffles; positive when shuffling hurts
    spread: Floats  # (blocks,) its standard deviation over the shuffles

    @classmethod
    def from_scores(cls, metric: str, intact: float, shuffled: Floats) -> "Importance":
        """`shuffled` is (blocks, repeats): the score with that block in that order."""
        worsening = shuffled - intact if metric in metrics.LOWER_IS_BETTER else intact - shuffled
        return cls(intact, worsening.mean(axis=1), worsening.std(axis=1))


def shuffles(n_rows: int, repeats: int, seed: int = 0) -> list[Ints]:
    """The orders in which a column's values are dealt, alike for a tree and for an ensemble."""
    return [seeded.permutation(n_rows, seed, f"importance {turn}") for turn in range(repeats)]


def permutation_importance(
    tree: Tree,
    held_out: Dataset,
    metric: str,
    blocks: Sequence[Sequence[int]] | None = None,
    *,
    repeats: int = 10,
    seed: int = 0,
    positive: int | None = None,
) -> Importance:
    """How much worse `metric` gets when a column's values are shuffled among the rows.

    The columns of a block (a category's one-hot columns) move together, so rows stay possible.
    """
    if blocks is None:
        blocks = [[column] for column in range(held_out.X.shape[1])]
    intact = metrics.tree_score(metric, tree, held_out, positive)
    consulted = consulted_columns([tree])
    narrow, X = on_columns(tree, consulted), np.asfortranarray(held_out.X[:, consulted])
    orders = shuffles(len(X), repeats, seed)
    scores = np.full((len(blocks), repeats), intact)
    for index, block in enumerate(blocks):
        places = [place for place, column in enumerate(consulted) if column in block]
        values = X[:, places]
        for turn, order in enumerate(orders if places else ()):
            progress.report("importance", (index + turn / repeats) / len(blocks))
            X[:, places] = values[order]
            given = metrics.answered(tree, route(narrow, X))
            scores[index, turn] = metrics.score(metric, *given, held_out, positive)
        X[:, places] = values
    return Importance.from_scores(metric, intact, scores)


def with_noise(data: Dataset, seed: int, purpose: str) -> Dataset:
    """`data` with two more columns that mean nothing: a random number and a coin flip."""
    number = seeded.uniform(len(data.y), seed, f"noise {purpose}")
    coin = seeded.integers(len(data.y), 2, seed, f"coin {purpose}")
    return replace(data, X=np.column_stack([data.X, number, coin]), n_levels=(*data.n_levels, 0, 0))
