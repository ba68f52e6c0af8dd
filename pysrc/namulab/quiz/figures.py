"""What a question or its solution shows. `form` tells the page which component draws it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from namulab.base.notices import Notice
from namulab.explain.cuts import StripCuts, lay_out_cuts
from namulab.explain.drawing import Drawing, draw_tree
from namulab.explain.worked import WorkedCut, WorkedNode, work_cut, work_rows
from namulab.quiz.tables import CLASSES, COLUMNS, schema_of
from namulab.quiz.words import label
from namulab.tree import Dataset, Tree

# A string is the same in every language, and None is a gap.
Cell = Notice | str | float | None


class NamedCounts(NamedTuple):
    name: Notice
    counts: Sequence[int]


@dataclass(frozen=True)
class Groups:
    """Sets of rows by their class counts, `per_line` side by side."""

    groups: Sequence[NamedCounts]
    per_line: int = 2
    form: Literal["groups"] = field(default="groups", init=False)


@dataclass(frozen=True)
class Grid:
    """A small table. The first cell of each row names it, and `header` may be empty.

    `marked` are the places of the rows that hold the answer.
    """

    header: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    marked: Sequence[int] = ()
    form: Literal["grid"] = field(default="grid", init=False)


@dataclass(frozen=True)
class DrawnTree:
    drawing: Drawing
    lit: str | None
    form: Literal["tree"] = field(default="tree", init=False)


@dataclass(frozen=True)
class Tiles:
    """With `offers_cuts`, the question's options are these cuts, and can be clicked."""

    cuts: StripCuts
    offers_cuts: bool
    form: Literal["tiles"] = field(default="tiles", init=False)


@dataclass(frozen=True)
class NodeWork:
    node: WorkedNode
    title: Notice | None = None
    form: Literal["node"] = field(default="node", init=False)


@dataclass(frozen=True)
class CutWork:
    cut: WorkedCut
    form: Literal["cut"] = field(default="cut", init=False)


Figure = Groups | Grid | DrawnTree | Tiles | NodeWork | CutWork


def group(name: str, counts: Sequence[int], **values: float) -> NamedCounts:
    return NamedCounts(label(name, **values), counts)


def children(left: Sequence[int], right: Sequence[int]) -> Groups:
    return Groups([group("left", left), group("right", right)])


def categories(levels: Sequence[Sequence[int]]) -> Groups:
    return Groups([group("level", c, number=at + 1) for at, c in enumerate(levels)], per_line=3)


def cells(values: Sequence[float]) -> list[Cell]:
    return [None if math.isnan(value) else value for value in values]


def counts_cell(counts: Iterable[float]) -> str:
    return " : ".join(f"{count:g}" for count in counts)


def places_of(flags: Iterable[bool]) -> list[int]:
    return [place for place, flag in enumerate(flags) if flag]


def rows_grid(data: Dataset, *, with_target: bool = True) -> Grid:
    """The table on its side: a line for each column, under the rows' numbers."""
    columns = zip(COLUMNS, data.X.T.tolist(), strict=False)
    lines: list[list[Cell]] = [[name, *cells(values)] for name, values in columns]
    if with_target:
        y = data.y.tolist()
        lines.append(["y", *([CLASSES[code] for code in y] if data.n_classes else y)])
    return Grid([label("row"), *range(1, len(data.y) + 1)], lines)


def drawn(tree: Tree, data: Dataset, lit: str | None = None) -> DrawnTree:
    return DrawnTree(draw_tree(tree, schema_of(data)), lit)


def tiles(data: Dataset, *, offers_cuts: bool = False) -> Tiles:
    return Tiles(lay_out_cuts(data, schema_of(data)), offers_cuts)


def worked_node(data: Dataset, criterion: str) -> NodeWork:
    return NodeWork(work_rows(data, criterion))


def worked_cut(data: Dataset, criterion: str, threshold: float = 1.5) -> CutWork:
    """By default, the cut between the two groups of `counted` rows."""
    return CutWork(work_cut(data, data.X[:, 0] <= threshold, criterion))
