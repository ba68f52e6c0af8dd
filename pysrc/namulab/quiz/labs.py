"""Where "open in the lab" leads: the page that shows a problem's own numbers."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from namulab.data import Plan
from namulab.quiz.tables import CLASSES, COLUMNS
from namulab.tree import Dataset, Pick, Settings


class NamedPick(NamedTuple):
    path: str
    feature: str
    threshold: float | None


class LabChoices(NamedTuple):
    """What a lab file holds beside its table."""

    plan: Plan
    settings: Settings
    picks: list[NamedPick]


@dataclass(frozen=True)
class LabLink:
    """A page and its query, or a page and a `table` (CSV) with the `work` done on it."""

    page: str
    query: dict[str, str] = field(default_factory=dict)
    table: str | None = None
    work: LabChoices | None = None


def _spelled(values: Iterable[float]) -> list[str]:
    return ["" if math.isnan(value) else f"{value:g}" for value in values]


def _targets(data: Dataset) -> list[str]:
    return [CLASSES[code] for code in data.y] if data.n_classes else _spelled(data.y)


def sample_lab(page: str, sample: str) -> LabLink:
    return LabLink(page, {"sample": sample})


def method_lab(method: str, sample: str = "play-tennis") -> LabLink:
    return LabLink("tree", {"sample": sample, "method": method})


def ensemble_lab(ensemble: str, sample: str = "breast-cancer") -> LabLink:
    return LabLink("forest", {"sample": sample, "ensemble": ensemble})


def counts_lab(
    groups: Sequence[Sequence[int]], criterion: str, fold: str = "arithmetic"
) -> LabLink:
    """One node, or the two children of a split."""
    counts = "|".join(",".join(_spelled(group)) for group in groups)
    return LabLink("split", {"counts": counts, "criterion": criterion, "open": fold})


def rows_lab(data: Dataset, threshold: float | None = None) -> LabLink:
    """The rows of one node, cut at `threshold` or else where it is best."""
    x, is_category = data.X[:, 0], any(data.n_levels)
    query = {
        "labels" if data.n_classes else "y": ",".join(_targets(data)),
        "x": ",".join([f"c{code + 1:g}" for code in x] if is_category else _spelled(x)),
        "open": "many_way" if is_category else "arithmetic,candidates",
    }
    if is_category:
        query["criterion"] = "entropy"
    if data.weights is not None:
        query["weights"] = ",".join(_spelled(data.weights))
    if threshold is not None:
        query["cut"] = str(len(np.unique(x[x <= threshold])))
    return LabLink("split", query)


def tree_lab(
    data: Dataset, settings: Settings, picks: Sequence[Pick] = (), page: str = "tree"
) -> LabLink:
    names = COLUMNS[: data.X.shape[1]]
    rows = zip(*map(_spelled, data.X.T), _targets(data), strict=True)
    table = "".join(",".join(cells) + "\n" for cells in ((*names, "y"), *rows))
    plan = Plan(
        target="y",
        task="classification" if data.n_classes else "regression",
        roles=dict.fromkeys(names, "feature"),
        train_on_all=True,
    )
    by_name = [NamedPick(pick.path, names[pick.feature], pick.threshold) for pick in picks]
    return LabLink(page, table=table, work=LabChoices(plan, settings, by_name))
