"""The columns that trees use, and trees and rows cut down to those.

Routing checks every cell that it is given, so on a wide table this saves most of its cost.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from namulab.nodes.dataset import TrainingRows
from namulab.nodes.questions import Questions
from namulab.tree import Dataset, Tree


def consulted_columns(trees: Sequence[Tree]) -> list[int]:
    """Those that a question or a surrogate asks about, ascending."""
    asked = [tree.feature[~tree.is_leaf] for tree in trees]
    asked += [tree.splits.surrogates.questions.feature for tree in trees]
    columns: list[int] = np.flatnonzero(np.bincount(np.concatenate(asked))).tolist()
    return columns


def only_columns(data: Dataset, columns: list[int]) -> Dataset:
    narrow = replace(data, X=data.X[:, columns], n_levels=tuple(data.n_levels[c] for c in columns))
    if isinstance(narrow, TrainingRows) and narrow.fill_values is not None:
        return replace(narrow, fill_values=narrow.fill_values[columns])
    return narrow


def on_columns(tree: Tree, columns: list[int]) -> Tree:
    """`tree` for rows of only the ascending `columns`, which include all that it consults."""

    def renumbered(questions: Questions) -> Questions:
        old = questions.feature
        return replace(questions, feature=np.where(old < 0, old, np.searchsorted(columns, old)))

    splits, surrogates = tree.splits, tree.splits.surrogates
    return replace(
        tree,
        splits=splits._replace(
            questions=renumbered(splits.questions),
            surrogates=surrogates._replace(questions=renumbered(surrogates.questions)),
        ),
        n_levels=tuple(tree.n_levels[column] for column in columns),
        fill_values=None if tree.fill_values is None else tree.fill_values[columns],
    )
