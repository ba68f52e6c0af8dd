"""From rows and settings to a model."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self, cast, overload

import numpy as np
from numpy.typing import ArrayLike

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import ColumnError, InputError
from namulab.data import Prepared
from namulab.data.schema import Schema
from namulab.ensemble import Ensemble, EnsembleSettings, ForestGrower, ForestSettings
from namulab.model.answers import ensemble_answers
from namulab.model.methods import METHODS, method_of
from namulab.model.model import EnsembleModel, Model, Predictor, refuse_named_gaps
from namulab.study import metrics
from namulab.study.tuning import AlphaChoice, choose_alpha
from namulab.tree import POLICIES, Dataset, Settings, Tree
from namulab.workflow.settings import read_settings


@dataclass(frozen=True, eq=False)
class Training:
    """The rows that a model may see. Sealed test rows are not among them.

    `groups` and `times` are by row of `train`, and steer the folds. `row_numbers` is what
    messages call each row of `train` and then of `validation`; by default they count from 1.
    """

    schema: Schema
    train: Dataset
    validation: Dataset | None = None
    groups: ArrayLike | None = None
    times: ArrayLike | None = None
    row_numbers: Ints | None = None

    @classmethod
    def of(cls, prepared: Prepared) -> Self:
        data, train, validation = prepared.data, prepared.train, prepared.validation
        return cls(
            prepared.schema,
            data.take(train),
            data.take(validation) if len(validation) else None,
            prepared.training_groups,
            prepared.training_times,
            prepared.table_rows[np.concatenate([train, validation])] + 1,
        )

    def settings(self, written: Mapping[str, Any]) -> Settings:
        """`read_settings` for this target."""
        return read_settings(written, self.schema.target.classes)

    @overload
    def fit(self, settings: EnsembleSettings) -> EnsembleModel: ...  # type: ignore[overload-overlap]
    @overload
    def fit(self, settings: Settings) -> Model: ...
    def fit(self, settings: Settings) -> Predictor:
        self.check_gaps(settings)
        with self.naming_columns():
            learned = METHODS[method_of(settings)].fit(self.train, settings)
        if isinstance(learned, Tree):
            return self.model(learned, settings)
        return self.ensemble_model(learned, settings)

    def fit_cv(self, settings: Settings, **folding: Any) -> tuple[Model, AlphaChoice]:
        """Prune at the α that cross-validation chooses. `folding` is as for `choose_alpha`."""
        self.check_gaps(settings)
        folding |= {"groups": self.groups, "times": self.times, "schema": self.schema}
        with self.naming_columns():
            choice = choose_alpha(self.train, settings, **folding)
        return self.model(choice.tree, replace(settings, ccp_alpha=choice.alpha)), choice

    def model(self, tree: Tree, settings: Settings) -> Model:
        """A tree that `settings` grew on these rows, with the names behind its numbers."""
        return Model(tree, self.schema, settings, self._gaps)

    def ensemble_model(self, ensemble: Ensemble, settings: Settings) -> EnsembleModel:
        return EnsembleModel(ensemble, self.schema, settings, self._gaps)

    def out_of_bag(self, forest: EnsembleModel) -> tuple[Floats, float]:
        """Each training row's answer by the trees that did not draw it, and their accuracy or R².

        A row that every tree drew has NaN, and is not scored.
        """
        settings = cast(ForestSettings, forest.settings)
        if not settings.bootstrap:
            raise InputError("out_of_bag_needs_bootstrap")
        grower = ForestGrower(self.train, settings)
        grower.ensemble = forest.ensemble
        answers = grower.out_of_bag()
        rows = ~np.isnan(answers[:, 0])
        found, data = ensemble_answers(forest.ensemble, answers[rows]), self.train.take(rows)
        metric = "accuracy" if data.n_classes else "r2"
        return answers, metrics.score(metric, found, found.place, data)

    def check_gaps(self, settings: Settings) -> None:
        """Under the "error" policy, raise at the table's first gap, in a held-out row too."""
        if POLICIES[settings.missing].refuses:
            X = np.concatenate([part.X for part in (self.train, self.validation) if part])
            numbers = np.arange(1, len(X) + 1) if self.row_numbers is None else self.row_numbers
            order = np.argsort(numbers)
            refuse_named_gaps(X[order], self.schema, numbers[order])

    @contextmanager
    def naming_columns(self) -> Iterator[None]:
        """Where the engine refuses a column by its number, give its name."""
        try:
            yield
        except ColumnError as error:
            name = self.schema.features[error.values["column"] - 1].name
            raise InputError(error.code, **error.values | {"column": name}) from None

    @cached_property
    def _gaps(self) -> tuple[int, ...]:
        """Each column's gaps among the rows that growth uses, which are those with weight."""
        X, weights = self.train.X, self.train.weights
        if not np.isnan(X.min(initial=0)):  # Several times quicker than counting by column.
            return (0,) * len(self.schema.features)
        gaps = np.isnan(X if weights is None else X[weights > 0])
        return tuple(map(int, np.count_nonzero(gaps, axis=0)))
