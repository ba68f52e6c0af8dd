"""Weka's J48, as the reference for C4.5. Running it needs a JDK and Debian's `weka`."""

import json
import random
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from namulab.tree import Dataset
from tests.support.fixtures import FIXTURES

WEKA = Path("/usr/share/java/weka.jar")
_LINE = re.compile(r"(?:\|   )*(?:x(\d+) (=|<=|>) (\S+?))?(?:: c\d+ \(([\d.]+)(?:/[\d.]+)?\))?")


class J48Tree(NamedTuple):
    """`outline` is in preorder: a question as [column, threshold or None], a leaf as its weight."""

    outline: list
    shares: np.ndarray
    seconds: float


def random_case(seed):
    """A table with gaps and categories whose class follows a noisy rule, then m and CF."""
    draw = random.Random(seed).random

    def pick(*choices):
        return choices[int(draw() * len(choices))]

    n, n_classes = pick(15, 40, 80, 150, 300), pick(2, 2, 3, 5)
    columns, n_levels, score = [], [], np.zeros(n)
    for _ in range(pick(1, 2, 3, 4, 6)):
        levels = pick(0, 0, 0, 2, 3, 5, 14)
        size = levels or pick(2, 6, 30, 1000)
        # Some levels are declared and never used.
        used = size - pick(0, 0, size > 2)
        codes = np.array([int(draw() * used) for _ in range(n)])
        effects = np.array([draw() for _ in range(levels or 4)])
        score += effects[codes * len(effects) // size] * pick(0.3, 1, 2)
        gap_rate = pick(0, 0, 0.1, 0.35)
        is_gap = [draw() < gap_rate for _ in range(n)]
        columns.append(np.where(is_gap, np.nan, codes if levels else codes / 4 - 1))
        n_levels.append(levels)
    noise = pick(0, 0.1, 0.3)
    y = [int(draw() * n_classes) if draw() < noise else int(2 * s) % n_classes for s in score]
    data = Dataset(np.column_stack(columns), np.array(y), n_classes, tuple(n_levels))
    return data, pick(2, 2, 2, 1, 5), pick(0.25, 0.25, 0.1, 0.5)


def arff_of(data):
    def declared(prefix, count):
        return "{" + ",".join(f"{prefix}{code}" for code in range(count)) + "}"

    def cell(value, levels):
        return "?" if value != value else f"v{value:.0f}" if levels else repr(value)

    lines = ["@relation table"]
    for column, levels in enumerate(data.n_levels):
        lines.append(f"@attribute x{column} {declared('v', levels) if levels else 'numeric'}")
    lines += [f"@attribute y {declared('c', data.n_classes)}", "@data"]
    for row, label in zip(data.X.tolist(), data.y.tolist(), strict=True):
        lines.append(",".join([*map(cell, row, data.n_levels), f"c{label}"]))
    return "\n".join(lines) + "\n"


def _outline(text):
    outline = []
    for line in text.split("------------------")[1].split("Number of Leaves")[0].splitlines():
        column, sign, value, weight = _LINE.fullmatch(line).groups()
        if sign == "<=" or value == "v0":
            outline.append([int(column), float(value) if sign == "<=" else None])
        if weight:
            outline.append(float(weight))
    return outline


def run_j48(jobs):
    """J48's tree for each (table, options such as "-U -M 2")."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["java", "-cp", WEKA, FIXTURES / "j48" / "RunJ48.java"]
        for number, (data, options) in enumerate(jobs):
            file = Path(folder, f"{number}.arff")
            file.write_text(arff_of(data), "ascii")
            command += [file, options]
        printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    trees = []
    for part in printed.split("@@ ")[1:]:
        text, rows = part.split("@\n")
        shares = np.array([json.loads(line) for line in rows.splitlines()])
        trees.append(J48Tree(_outline(text), shares, float(text.split()[0])))
    return trees


def fingerprint(shares):
    """One number that changes with any row's class shares."""
    return float(np.sin(np.arange(shares.size)) @ shares.ravel())


def has_outline(tree, outline):
    """J48 prints weights to two places. Its threshold may lie 1e-6 past the midpoint."""
    if tree.node_count != len(outline):
        return False
    for node, theirs in enumerate(outline):
        if tree.is_leaf[node] != (not isinstance(theirs, list)):
            return False
        if tree.is_leaf[node]:
            if abs(tree.weighted_n_node_samples[node] - theirs) > 0.0051:
                return False
        elif tree.feature[node] != theirs[0] or abs(tree.threshold[node] - (theirs[1] or 0)) > 2e-6:
            return False
    return True
