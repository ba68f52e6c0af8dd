"""Draw the cuts: a scatter that the reader splits by hand, and CART's tree of the same size."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.data.schema import Feature, Schema, Target
from namulab.explain.by_hand import Box, Cut, boxes_of, cart_of_size, tree_of
from namulab.explain.drawing import Drawing, draw_tree
from namulab.explain.grid import telling_columns
from namulab.explain.regions import Regions, points, regions
from namulab.rules import RuleWriter
from namulab.study.columns import only_columns
from namulab.study.metrics import score
from namulab.tree import Dataset, Settings, Tree, fit_tree, is_tied, route

_PLACED = Schema((Feature("x"), Feature("y")), Target("", ("A", "B", "C")))
# The square's corners fix the axes, which would otherwise move with each point placed.
_SQUARE = Dataset(np.array([[0.0, 0.0], [10.0, 10.0]]), np.zeros(2, np.intp), 3, (0, 0))

Verdict = Literal["won", "tied", "lost"]


class Shown(NamedTuple):
    regions: Regions
    drawing: Drawing
    training: float
    held_out: float | None


@dataclass(frozen=True)
class Board:
    """`names` are the columns to choose from. `left_out` counts the rows with a gap in these two.

    `verdict` compares the training scores. Before any point is placed there are no `boxes`.
    """

    names: list[str]
    metric: str
    rows: int
    held_out_rows: int
    left_out: int
    boxes: list[Box]
    yours: Shown
    cart: Shown | None
    verdict: Verdict | None


class _Plane(NamedTuple):
    """`frame` holds the rows that set the axes."""

    schema: Schema
    train: Dataset
    held_out: Dataset | None
    frame: Dataset
    left_out: int = 0


@request
def table(lab: LabSpec, features: list[str], cuts: list[Cut], compare: bool = False) -> Board:
    """On two of the lab's columns; by default those that a small tree uses most."""
    opened = open_lab({**lab, "settings": {}, "picks": []})
    if len(opened.names) < 2:
        raise InputError("draw_one_column")
    plane = opened.remember("plane", tuple(features), lambda: _plane(opened, features))
    return _board(plane, opened.names, cuts, compare)


@request
def placed(points: list[tuple[float, float, int]], cuts: list[Cut], compare: bool = False) -> Board:
    """On points given as x and y, from 0 to 10, and one of three classes."""
    if not points:
        blank = _board(_Plane(_PLACED, _SQUARE, None, _SQUARE), [], [], False)
        picture = blank.yours.regions
        none = replace(picture.points, X=np.empty((0, 2)), y=np.empty(0), rows=0)
        yours = blank.yours._replace(regions=replace(picture, fills=[], points=none))
        return replace(blank, rows=0, boxes=[], yours=yours)
    cells = np.array(points, np.float64)
    train = replace(_SQUARE, X=cells[:, :2], y=cells[:, 2].astype(np.intp))
    return _board(_Plane(_PLACED, train, None, _SQUARE), [], cuts, compare)


def _plane(lab: Lab, features: Sequence[str]) -> _Plane:
    columns = list(dict.fromkeys(lab.names.index(name) for name in features if name in lab.names))
    if len(columns) < 2:
        telling = telling_columns([fit_tree(lab.train, Settings(max_depth=3))], lab.train, 2)
        columns = list(dict.fromkeys(columns + telling))
    schema = replace(lab.schema, features=tuple(lab.schema.features[at] for at in columns[:2]))
    parts = [only_columns(part, columns[:2]) for part in (lab.train, lab.validation) if part]
    train, *others = drawn = [_drawable(part) for part in parts]
    if not len(train.y):
        raise InputError("draw_no_rows", columns=[each.name for each in schema.features])
    held_out = others[0] if others and len(others[0].y) else None
    left_out = sum(len(part.y) for part in parts) - sum(len(part.y) for part in drawn)
    return _Plane(schema, train, held_out, train, left_out)


def _drawable(data: Dataset) -> Dataset:
    """The rows that count for something, and have a place on both axes."""
    is_new_level = (data.X < 0) & (np.array(data.n_levels) > 0)
    has_place = np.count_nonzero(np.isnan(data.X) | is_new_level, axis=1) == 0
    return data.take(has_place if data.weights is None else has_place & (data.weights > 0))


def _board(plane: _Plane, names: list[str], cuts: Sequence[Cut], compare: bool) -> Board:
    schema, train, held_out, frame, left_out = plane
    # CART lowers the squared error, so the two trees are compared by RMSE.
    metric = "accuracy" if train.n_classes else "rmse"

    def shown(tree: Tree) -> Shown:
        def scored(rows: Dataset) -> float:
            return score(metric, tree, route(tree, rows.X).node, rows)

        picture = regions([tree], schema, frame, (0, 1), held_out)
        return Shown(
            replace(picture, points=points(train, (0, 1))),
            draw_tree(tree, schema, max_nodes=None, writer=RuleWriter(schema, train.X)),
            scored(train),
            scored(held_out) if held_out else None,
        )

    boxes = boxes_of(train, cuts)
    tree = tree_of(train, boxes)
    yours = shown(tree)
    cart = shown(cart_of_size(train, tree.n_leaves)) if compare else None
    verdict = _verdict(yours.training, cart.training, metric) if cart else None
    counts = len(train.y), len(held_out.y) if held_out else 0, left_out
    return Board(names, metric, *counts, boxes, yours, cart, verdict)


def _verdict(yours: float, cart: float, metric: str) -> Verdict:
    if is_tied(yours, cart):
        return "tied"
    return "won" if (yours > cart) == (metric == "accuracy") else "lost"
