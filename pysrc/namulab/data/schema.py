"""The names behind a table's numbers: what a model must know to read new rows and be read."""

from dataclasses import dataclass
from typing import Literal

Label = str | int | float | bool


@dataclass(frozen=True)
class Feature:
    """One column of X.

    A number is itself, a date is days since 1970-01-01, and a category is its place in `levels`.
    An `encoding` makes a number of the text column `source`: "one_hot" is 1 at its single level
    and 0 at the others, and "codes" is the place in `levels`, taken as a quantity.
    `decimal` is the mark that the training table wrote a number with.
    """

    name: str
    kind: Literal["number", "date", "category"] = "number"
    levels: tuple[Label, ...] = ()
    encoding: Literal["none", "one_hot", "codes"] = "none"
    source: str | None = None
    decimal: str = "."

    @property
    def column(self) -> str:
        """The table column that this feature is read from."""
        return self.source or self.name


@dataclass(frozen=True)
class Target:
    """What is predicted. `classes` is sorted, and empty for regression."""

    name: str
    classes: tuple[Label, ...] = ()
    transform: Literal["none", "log", "above"] = "none"
    threshold: float | None = None


@dataclass(frozen=True)
class Schema:
    """The columns of X, in order, and the target."""

    features: tuple[Feature, ...]
    target: Target

    @property
    def levels_by_column(self) -> dict[str, list[str]]:
        """Each column that a row must have, with its categories, however they are encoded."""
        levels: dict[str, list[str]] = {feature.column: [] for feature in self.features}
        for feature in self.features:
            levels[feature.column] += map(str, feature.levels)
        return levels

    @property
    def n_levels(self) -> tuple[int, ...]:
        """By feature, its number of levels; 0 for a number or a date."""
        return tuple(len(each.levels) if each.kind == "category" else 0 for each in self.features)
