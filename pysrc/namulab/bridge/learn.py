"""What the lessons' figures need beyond the requests of the lab's pages."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from namulab.base import seeded
from namulab.base.arrays import Floats, Numbers
from namulab.bridge import request
from namulab.bridge.lab import LabSpec, open_lab
from namulab.bridge.split_source import SplitSource
from namulab.data import SAMPLES
from namulab.data.schema import Label
from namulab.data.typed.counts import read_counts
from namulab.data.typed.rows import read_lists
from namulab.explain.drawing import Drawing, draw_tree
from namulab.explain.worked import WorkedNode, work_node
from namulab.rules import Condition
from namulab.study import pitfalls
from namulab.study.metrics import tree_score
from namulab.study.stability import resample
from namulab.tree import LeafReason, Settings, fit_tree, is_tied, route

_PAIRS_SHOWN = 12
_CURVE_POINTS = 61
_RESCALINGS: dict[str, Callable[[Floats], Floats]] = {
    "same": np.positive,
    "log": np.log10,
    "square": np.square,
    "round": lambda x: np.round(x, -1),
}


class Walk(NamedTuple):
    path: str
    answers: list[Condition]
    prediction: float


class Draws(NamedTuple):
    """`latest` holds the classes of the last few pairs."""

    pairs: int
    latest: list[list[int]]
    different: int
    share: float | None
    node: WorkedNode


class Measured(NamedTuple):
    counts: Floats
    gini: WorkedNode
    bits: WorkedNode
    nats: WorkedNode


class Rescaled(NamedTuple):
    how: str
    x: Floats
    y: Numbers
    classes: tuple[Label, ...]
    threshold: float | None
    left_rows: int
    gain: float
    neighbour: int


class Guess(NamedTuple):
    """`errors` is the SSE of each of the other `answers`."""

    y: Numbers
    value: float
    sse: float
    answers: Floats
    errors: Floats
    mean: float
    is_least: bool


class Size(NamedTuple):
    value: float | None
    depth: int
    leaves: int
    one_row_leaves: int
    training: float
    held_out: float | None


class Numbered(NamedTuple):
    names: tuple[str, ...]
    rows: list[tuple[str, ...]]
    csv: str


@request
def walk(lab: LabSpec, row: list[float]) -> Walk:
    """Where one row ends, and the answers that take it there."""
    opened = open_lab(lab)
    tree, answers = opened.tree, []
    node = leaf = int(route(tree, np.array([row], np.float64)).node[0])
    while node:
        parent = int(tree.parent[node])
        answers.append(opened.writer.branches(tree, parent)[tree.branch[node]])
        node = parent
    return Walk(tree.path_to(leaf), answers[::-1], float(tree.prediction[leaf]))


@request
def draws(counts: list[int], pairs: int) -> Draws:
    """Draw `pairs` pairs of rows with replacement. More pairs carry on from fewer."""
    rows = np.repeat(np.arange(len(counts)), counts)
    drawn = rows[seeded.integers(2 * pairs, len(rows), 0, f"draws {counts}")].reshape(pairs, 2)
    different = int((drawn[:, 0] != drawn[:, 1]).sum())
    share = different / pairs if pairs else None
    return Draws(pairs, drawn[-_PAIRS_SHOWN:].tolist(), different, share, work_node(counts))


@request
def nodes(counts: list[str]) -> list[Measured]:
    """Each node's class counts, with its Gini and its entropy in both units."""
    totals = (read_counts(text).children.sum(axis=0) for text in counts)
    ways = ("gini", False), ("entropy", False), ("entropy", True)
    return [Measured(node, *(work_node(node, *way) for way in ways)) for node in totals]


@request
def rescale(x: str, labels: str, how: str, row: int) -> Rescaled:
    """The best cut of a rescaled column, and the nearest neighbour of `row`, counted from 0."""
    node = read_lists(labels, x)
    values = _RESCALINGS[how](node.data.X[:, 0])
    stump = fit_tree(replace(node.data, X=values[:, None]), Settings(max_depth=1))
    distances = np.abs(values - values[row])
    distances[row] = np.inf
    return Rescaled(
        how,
        values,
        node.data.y,
        node.schema.target.classes,
        threshold=float(stump.threshold[0]) if stump.n_leaves > 1 else None,
        left_rows=int((values <= stump.threshold[0]).sum()) if stump.n_leaves > 1 else 0,
        gain=float(stump.gain[0]),
        neighbour=int(distances.argmin()),
    )


@request
def guess(y: str, value: float) -> Guess:
    """The squared error of answering `value` for every row, and of every other answer."""
    targets = read_lists(y, regression=True).data.y
    answers = np.append(np.linspace(targets.min(), targets.max(), _CURVE_POINTS), value)
    errors, mean = np.square(answers[:, None] - targets).sum(axis=1), float(targets.mean())
    is_least = bool(is_tied(value, mean))
    return Guess(targets, value, errors[-1], answers[:-1], errors[:-1], mean, is_least)


@request
def sizes(lab: LabSpec, setting: str, values: list[float | None]) -> list[Size]:
    """The classifier's size and accuracy at each value of one setting."""
    opened = open_lab(lab)

    def size(value: float | None) -> Size:
        changed: dict[str, Any] = {setting: value}
        tree = opened.grown(**changed)
        training = tree_score("accuracy", tree, opened.train)
        lone = int((tree.n_node_samples[tree.is_leaf] == 1).sum())
        held_out = tree_score("accuracy", tree, opened.validation) if opened.validation else None
        return Size(value, tree.max_depth, tree.n_leaves, lone, training, held_out)

    return [size(value) for value in values]


@request
def stops(lab: LabSpec) -> dict[str, int]:
    """How many leaves stopped for each reason."""
    tree = open_lab(lab).tree
    reasons = sorted(tree.leaf_reason[tree.is_leaf].tolist())
    return Counter(LeafReason(reason).name.lower() for reason in reasons)


@request
def numbered(source: SplitSource) -> Numbered:
    """A sample of plain cells, after a new column that names each row."""
    table = SAMPLES[source["sample"]].read(names=source.get("names"))
    ids = [f"D{row + 1:02}" for row in range(table.n_rows)]
    names = ("ID", *table.names)
    rows = list(zip(ids, *(column.texts() for column in table.columns), strict=True))
    return Numbered(names, rows, "\n".join(map(",".join, (names, *rows))))


@request
def copies(lab: LabSpec, count: int) -> pitfalls.Leak:
    opened = open_lab(lab)
    return pitfalls.leak_of_copies(opened.train, opened.settings, count)


@request
def lottery(lab: LabSpec, tries: int, seed: int) -> pitfalls.Lottery:
    opened = open_lab(lab)
    return pitfalls.lottery(opened.prepared.data.take(opened.unsealed), tries, seed)


@request
def resampled(lab: LabSpec, turn: int) -> Drawing:
    """The tree of the training rows themselves at turn 0, and of a fresh resample at each other."""
    opened = open_lab(lab)
    rows = opened.train.take(resample(opened.train, 0, turn)) if turn else opened.train
    tree = fit_tree(rows, opened.settings)
    return draw_tree(tree, opened.schema, writer=opened.writer)
