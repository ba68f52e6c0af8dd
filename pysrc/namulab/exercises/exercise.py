"""What an exercise is, and the small tables that it is checked on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple

from namulab.base.seeded import integers

PictureKind = Literal["strip", "tree", "gaps", "ratios", "votes", "faults"]

_SIZES = (1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8, 9, 10, 12, 14, 16)
_VALUES = (1, 2, 3, 5, 8, -1.5, 0, 6.5)


class Case(NamedTuple):
    """A table from which an exercise makes one input. Dropping a row gives a smaller input."""

    X: tuple[tuple[float, ...], ...]
    y: tuple[int, ...]
    n_classes: int
    seed: int

    def column(self, index: int = 0) -> list[float]:
        return [row[index] for row in self.X]

    def counts(
        self, is_counted: Callable[[tuple[float, ...]], bool] = lambda row: True
    ) -> list[int]:
        labels = [label for row, label in zip(self.X, self.y, strict=True) if is_counted(row)]
        return [labels.count(label) for label in range(self.n_classes)]

    def smaller(self) -> Iterator["Case"]:
        for row in range(len(self.y) if len(self.y) > 1 else 0):
            yield self._replace(
                X=self.X[:row] + self.X[row + 1 :], y=self.y[:row] + self.y[row + 1 :]
            )


@cache
def seeded_cases() -> list[Case]:
    """The smallest come first. Columns have few values, so ties and repeats are common."""
    cases = []
    for seed, rows in enumerate(sorted(_SIZES * 2)):
        n_classes, n_values = 2 + seed % 2, 2 + seed * 5 % 7
        cells = integers(2 * rows, n_values, seed, "exercise cells").reshape(rows, 2).tolist()
        labels = integers(rows, n_classes, seed, "exercise labels").tolist()
        X = tuple((_VALUES[first], _VALUES[second]) for first, second in cells)
        cases.append(Case(X, tuple(labels), n_classes, seed))
    return cases


class SplitInput(NamedTuple):
    """What the Split page needs in order to work an input out."""

    counts: list[list[int]] | None = None
    x: list[float] | None = None
    labels: list[int] | None = None
    y: list[float] | None = None
    table: str | None = None
    criterion: str | None = None


@dataclass(frozen=True)
class Exercise:
    """Write the function `name`.

    solution    its code, which may call the functions of earlier exercises
    arguments   makes its input from a case, or None if the case does not suit it
    expected    gives the engine's answer to an input, with any ties as `AnyOf`
    mistakes    each usual mistake, as a piece of the solution and what takes its place
    """

    name: str
    starter: str
    solution: str
    arguments: Callable[[Case], tuple[Any, ...] | None]
    expected: Callable[..., Any]
    mistakes: dict[str, tuple[str, str]]
    picture: PictureKind
    arithmetic: Callable[..., SplitInput | None] = field(default=lambda *arguments: None)

    def with_mistake(self, mistake: str) -> str:
        return self.solution.replace(*self.mistakes[mistake])


@dataclass(frozen=True)
class TestWriting:
    """Write tests that pass the solution of `subject`, and fail each of its mistakes."""

    __test__ = False

    subject: Exercise
    starter: str
    solution: str
    picture: PictureKind = "faults"

    @property
    def name(self) -> str:
        return f"test_{self.subject.name}"
