"""The names behind a table's numbers: what a model must know to read new rows and be read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

Label = str | int | float | bool


@dataclass(frozen=True)
class Notation:
    """How the training table wrote a column, so that new rows can be read in the same way.

    `date_order` is None if no cell depended on one. Each of `corrections` is a cell as written
    and what it means, where "" is a gap. With `match_case`, Aa is not the level AA.
    """

    decimal: str = "."
    date_order: str | None = None
    corrections: tuple[tuple[str, str], ...] = ()
    strays_are_gaps: bool = False
    match_case: bool = False

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Self:
        """Raises ValueError or TypeError unless `stored` is such a record as JSON holds it."""
        read = cls(**stored)
        pairs = tuple((written, meant) for written, meant in read.corrections)
        if not (
            read.decimal in (".", ",")
            and read.date_order in (None, "mdy", "dmy", "ymd")
            and all(isinstance(cell, str) for pair in pairs for cell in pair)
            and type(read.strays_are_gaps) is type(read.match_case) is bool
        ):
            raise ValueError("malformed notation")
        return replace(read, corrections=pairs)


@dataclass(frozen=True)
class Feature:
    """One column of X.

    A number is itself, a date is days since 1970-01-01, and a category is its place in `levels`.
    An `encoding` makes a number of the text column `source`: "one_hot" is 1 at its single level
    and 0 at the others, and "codes" is the place in `levels`, taken as a quantity.
    """

    name: str
    kind: Literal["number", "date", "category"] = "number"
    levels: tuple[Label, ...] = ()
    encoding: Literal["none", "one_hot", "codes"] = "none"
    source: str | None = None
    notation: Notation = field(default_factory=Notation)

    @property
    def column(self) -> str:
        """The table column that this feature is read from."""
        return self.source or self.name


@dataclass(frozen=True)
class Target:
    """What is predicted. `classes` is empty for regression.

    If the user has named the classes (0 as "died"), `written` holds the table's own labels.
    """

    name: str
    classes: tuple[Label, ...] = ()
    transform: Literal["none", "log", "above"] = "none"
    threshold: float | None = None
    written: tuple[Label, ...] = ()

    @property
    def labels(self) -> tuple[Label, ...]:
        """The classes as the table wrote them, which is how answers are given."""
        return self.written or self.classes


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
