"""Trees with the names behind their numbers: what is saved, exported and asked to predict."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers
from namulab.data.schema import Schema
from namulab.ensemble import Ensemble
from namulab.model.answers import Answers, ensemble_answers, tree_answers
from namulab.tree import NEW_LEVEL, POLICIES, Routes, Settings, Tree, refuse_gaps, route


class ColumnRecord(NamedTuple):
    """What training saw of one column's gaps, and what the model does with them."""

    name: str
    gaps: int
    rate: float
    policy: str
    fill: float | None


class Predictor(ABC):
    """One tree or many. `gaps` holds each column's number of gaps among the training rows."""

    schema: Schema
    settings: Settings
    gaps: tuple[int, ...]

    @property
    @abstractmethod
    def trees(self) -> Sequence[Tree]: ...

    @property
    @abstractmethod
    def feature_importances(self) -> Floats: ...

    @abstractmethod
    def answer(self, X: Floats) -> Answers:
        """For each row of an encoded (n, d) table."""

    def predict(self, X: Floats) -> Numbers:
        answers = self.answer(X)
        return self.as_labels(answers.prediction[answers.place])

    def as_labels(self, predicted: Numbers) -> Numbers:
        """Class codes as the labels that the table had. Numbers stay as they are."""
        labels = self.schema.target.labels
        return label_array(labels)[predicted] if labels else predicted

    def check_gaps(self, X: Floats) -> None:
        if POLICIES[self.settings.missing].refuses:
            refuse_named_gaps(X, self.schema)

    @cached_property
    def asked_features(self) -> list[int]:
        """The features that can change a row's fate: those asked, or all if any gap is refused."""
        is_asked = np.full(len(self.schema.features), POLICIES[self.settings.missing].refuses)
        for tree in self.trees:
            is_asked[tree.feature[~tree.is_leaf]] = True
            is_asked[tree.splits.surrogates.questions.feature] = True
        return np.flatnonzero(is_asked).tolist()

    @cached_property
    def asked_columns(self) -> set[str]:
        return {self.schema.features[at].column for at in self.asked_features}

    @cached_property
    def levels_by_column(self) -> dict[str, list[str]]:
        return self.schema.levels_by_column

    @cached_property
    def takes_numbers(self) -> bool:
        """Whether every column is a plain number, so that a matrix of numbers is X as it is."""
        return all(each.kind == "number" and not each.levels for each in self.schema.features)


@dataclass(frozen=True, eq=False)
class Model(Predictor):
    tree: Tree
    schema: Schema
    settings: Settings
    gaps: tuple[int, ...]

    @property
    def trees(self) -> Sequence[Tree]:
        return [self.tree]

    @property
    def feature_importances(self) -> Floats:
        return self.tree.feature_importances

    def route(self, X: Floats) -> Routes:
        """Where each row of an encoded (n, d) table stops."""
        self.check_gaps(X)
        return route(self.tree, X)

    def answer(self, X: Floats) -> Answers:
        return tree_answers(self.tree, self.route(X))

    def column_records(self) -> list[ColumnRecord]:
        tree, features = self.tree, self.schema.features
        rows = int(tree.n_node_samples[0])
        fills = [None] * len(features) if tree.fill_values is None else tree.fill_values.tolist()
        return [
            ColumnRecord(feature.name, gaps, gaps / rows, tree.policy, fill)
            for feature, gaps, fill in zip(features, self.gaps, fills, strict=True)
        ]


@dataclass(frozen=True, eq=False)
class EnsembleModel(Predictor):
    ensemble: Ensemble
    schema: Schema
    settings: Settings
    gaps: tuple[int, ...]

    @property
    def trees(self) -> Sequence[Tree]:
        return self.ensemble.trees

    @property
    def feature_importances(self) -> Floats:
        return self.ensemble.feature_importances

    def answer(self, X: Floats) -> Answers:
        self.check_gaps(X)
        return ensemble_answers(self.ensemble, self.ensemble.answers(X))


def label_array(labels: Sequence[object]) -> Numbers:
    """The labels in NumPy's own type, unless that would change one, as it does 2**64 − 1."""
    array = np.array(labels)
    return array if array.tolist() == list(labels) else np.array(labels, object)


def refuse_named_gaps(X: Floats, schema: Schema, row_numbers: Ints | None = None) -> None:
    """Refuse what the "error" policy refuses, by the column's name. The engine has only numbers."""
    features = schema.features
    refuse_gaps(X, schema.n_levels, [feature.column for feature in features], row_numbers)
    for name in dict.fromkeys(each.column for each in features if each.encoding == "one_hot"):
        is_known = X[:, [each.column == name for each in features]].any(axis=1, keepdims=True)
        refuse_gaps(np.where(is_known, 0.0, NEW_LEVEL), (1,), [name], row_numbers)
