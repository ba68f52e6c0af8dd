"""What the lessons' figures need beyond the requests of the lab's pages."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from namulab.base import seeded
from namulab.base.arrays import Floats
from namulab.bridge import request, tree_rows
from namulab.bridge.lab import LabSpec, open_lab, open_table
from namulab.data.typed.counts import read_counts
from namulab.data.typed.rows import read_lists
from namulab.explain.drawing import Drawing, draw_tree
from namulab.explain.worked import work_node
from namulab.study import pitfalls
from namulab.study.metrics import score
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


@request
def walk(lab: LabSpec, row: list[float]) -> dict[str, Any]:
    """Where one row ends, and the answers that take it there."""
    opened = open_lab(lab)
    tree, writer = opened.tree, opened.writer
    leaf = int(route(tree, np.array([row], np.float64)).node[0])
    path = tree.path_to(leaf)
    asked = [tree_rows.nearest_node(opened, path[:depth])[0] for depth in range(len(path))]
    return {
        "path": path,
        "answers": [
            writer.branches(tree, node)[turn == "R"] for node, turn in zip(asked, path, strict=True)
        ],
        "prediction": tree.prediction[leaf],
    }


@request
def draws(counts: list[int], pairs: int) -> dict[str, Any]:
    """Draw `pairs` pairs of rows with replacement. More pairs carry on from fewer."""
    rows = np.repeat(np.arange(len(counts)), counts)
    drawn = rows[seeded.integers(2 * pairs, len(rows), 0, f"draws {counts}")].reshape(pairs, 2)
    differ = drawn[:, 0] != drawn[:, 1]
    return {
        "pairs": pairs,
        "latest": drawn[-_PAIRS_SHOWN:],
        "different": differ.sum(),
        "share": differ.mean() if pairs else None,
        "node": work_node(np.array(counts, np.float64), "gini"),
    }


@request
def nodes(counts: list[str]) -> list[dict[str, Any]]:
    """Each node's class counts, with its Gini and its entropy in both units."""
    return [
        {
            "counts": node,
            "gini": work_node(node, "gini"),
            "bits": work_node(node, "entropy"),
            "nats": work_node(node, "entropy", True),
        }
        for node in (read_counts(text).children.sum(axis=0) for text in counts)
    ]


@request
def rescale(x: str, labels: str, how: str, row: int) -> dict[str, Any]:
    """The best cut of a rescaled column, and the nearest neighbour of `row`, counted from 0."""
    node = read_lists(labels, x)
    values = _RESCALINGS[how](node.data.X[:, 0])
    stump = fit_tree(replace(node.data, X=values[:, None]), Settings(max_depth=1))
    distances = np.abs(values - values[row])
    distances[row] = np.inf
    return {
        "how": how,
        "x": values,
        "y": node.data.y,
        "classes": node.schema.target.classes,
        "threshold": stump.threshold[0] if stump.n_leaves > 1 else None,
        "left_rows": (route(stump, values[:, None]).node == 1).sum(),
        "gain": stump.gain[0],
        "neighbour": distances.argmin(),
    }


@request
def guess(y: str, value: float) -> dict[str, Any]:
    """The squared error of answering `value` for every row, and of every other answer."""
    targets = read_lists(y, regression=True).data.y
    answers = np.append(np.linspace(targets.min(), targets.max(), _CURVE_POINTS), value)
    errors = np.square(answers[:, None] - targets).sum(axis=1)
    return {
        "y": targets,
        "value": value,
        "sse": errors[-1],
        "curve": {"x": answers[:-1], "y": errors[:-1]},
        "mean": targets.mean(),
        "is_least": is_tied(value, targets.mean()),
    }


@request
def sizes(lab: LabSpec, setting: str, values: list[float | None]) -> list[dict[str, Any]]:
    """The classifier's size and accuracy at each value of one setting."""
    opened, found = open_lab(lab), []
    parts = {"training": opened.train, "held_out": opened.validation}
    for value in values:
        changed: dict[str, Any] = {setting: value}
        tree = opened.grown(**changed)
        found.append(
            {
                "value": value,
                "depth": tree.max_depth,
                "leaves": tree.n_leaves,
                "one_row_leaves": (tree.n_node_samples[tree.is_leaf] == 1).sum(),
                **{
                    part: rows and score("accuracy", tree, route(tree, rows.X).node, rows)
                    for part, rows in parts.items()
                },
            }
        )
    return found


@request
def stops(lab: LabSpec) -> dict[str, int]:
    """How many leaves stopped for each reason."""
    tree = open_lab(lab).tree
    reasons = sorted(tree.leaf_reason[tree.is_leaf].tolist())
    return Counter(LeafReason(reason).name.lower() for reason in reasons)


@request
def numbered(source: dict[str, Any]) -> dict[str, Any]:
    """A sample of plain cells, after a new column that names each row."""
    table = open_table({"source": {"sample": source["sample"]}, "names": source.get("names", {})})
    ids = [f"D{row + 1:02}" for row in range(table.n_rows)]
    names = ("ID", *table.names)
    rows = list(zip(ids, *(column.texts() for column in table.columns), strict=True))
    return {"names": names, "rows": rows, "csv": "\n".join(map(",".join, (names, *rows)))}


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
