"""The arithmetic of a single node, for checking an exercise."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.display import Tabular
from namulab.base.notices import InputError
from namulab.data.schema import Label
from namulab.data.spelling import spell_number
from namulab.estimators.cells import as_array
from namulab.estimators.inputs import learn_matrix
from namulab.estimators.targets import as_classes, as_numbers, as_weights
from namulab.explain.candidate_table import candidate_table
from namulab.nodes.samples import Samples
from namulab.tree import CRITERIA, Dataset, Settings
from namulab.tree.training import training_rows
from namulab.workflow import read_settings


class Candidate(NamedTuple):
    """One way to cut a column: `x ≤ threshold` goes left.

    For text the threshold is NaN and `left_levels` go left. An infinite threshold parts the gaps
    from all other rows. `is_best` marks every cut that ties for the greatest gain.
    """

    threshold: float
    child_impurity: float
    gain: float
    left_rows: int
    left_impurity: float
    right_rows: int
    right_impurity: float
    is_best: bool
    gaps_left: bool
    left_levels: tuple[Label, ...]

    def __repr__(self) -> str:
        cut = (
            f"left_levels={self.left_levels}" if self.left_levels else f"threshold={self.threshold}"
        )
        flags = "".join(
            f", {flag}=True" for flag in ("gaps_left", "is_best") if getattr(self, flag)
        )
        scores = f"child_impurity={self.child_impurity:.5g}, gain={self.gain:.5g}"
        return f"Candidate({cut}, {scores}{flags})"


class Candidates(Tabular, list[Candidate]):
    """A list that shows itself as a table."""

    def _table(self) -> tuple[str, dict[str, Sequence[object]], Sequence[int]]:
        def cut(each: Candidate) -> str:
            if each.threshold == np.inf:
                return "not missing"
            levels = ", ".join(map(str, each.left_levels))
            return (
                levels or f"≤ {spell_number(each.threshold, 10)}"
            ) + " or missing" * each.gaps_left

        columns: dict[str, Sequence[object]] = {"left": list(map(cut, self))}
        for name in (
            "left_rows",
            "left_impurity",
            "right_rows",
            "right_impurity",
            "child_impurity",
            "gain",
        ):
            columns[name] = [getattr(each, name) for each in self]
        columns[""] = ["best" * each.is_best for each in self]
        return "Candidate cuts", columns, [at for at, each in enumerate(self) if each.is_best]


def impurity(y: Any, criterion: str = "gini", sample_weight: Any = None) -> float:
    """The impurity of labels or numbers, by any criterion. Entropy is in bits.

    >>> impurity(["a", "a", "a", "b"])
    0.375
    """
    settings = read_settings({"criterion": criterion})
    rows = training_rows(_dataset(None, 0, y, settings, sample_weight), settings)
    root = CRITERIA[settings.criterion_for(rows.n_classes)].roots(
        Samples.of_one_node(rows.y, rows.weights), rows.n_classes
    )
    return float(root.impurity[0])


def candidates(x: Any, y: Any, criterion: str = "gini", sample_weight: Any = None) -> Candidates:
    """Every cut of the column `x`, by ascending threshold. With gaps, each is tried both ways.

    >>> candidates([1, 2, 3], [0, 0, 1])[1]
    Candidate(threshold=2.5, child_impurity=0, gain=0.44444, is_best=True)
    """
    settings, cells = read_settings({"criterion": criterion}), as_array(x)
    if cells.ndim != 1 and cells.shape[1:] != (1,):
        raise InputError("one_column_needed", shape=str(cells.shape))
    (feature,), X = learn_matrix(cells.reshape(len(cells), 1), None)
    table = candidate_table(
        _dataset(X, len(feature.levels), y, settings, sample_weight), 0, settings
    )
    sides = table.left.rows, table.left.impurity, table.right.rows, table.right.impurity
    arrays = (
        table.threshold,
        table.child_impurity,
        table.gain,
        *sides,
        table.is_best,
        table.gaps_left,
    )
    columns = [array.tolist() for array in arrays]
    columns.append(
        [tuple(feature.levels[code] for code in table.left_levels(at)) for at in range(len(table))]
        if feature.levels
        else [()] * len(table)
    )
    found = list(map(Candidate._make, zip(*columns, strict=True)))
    return Candidates(found[at] for at in np.argsort(table.threshold, kind="stable"))


def _dataset(X: Floats | None, n_levels: int, y: Any, settings: Settings, weights: Any) -> Dataset:
    y = list(y) if isinstance(y, str) else y
    is_regression = not CRITERIA[settings.criterion or "gini"].has_classes
    classes, targets = ((), as_numbers(y)) if is_regression else as_classes(y)
    X = np.zeros((len(targets), 1)) if X is None else X
    return Dataset(X, targets, len(classes), (n_levels,), as_weights(weights, len(X)))
