"""The arithmetic of one node and of one cut, step by step, as a student would write it out.

Each criterion writes its own lines. This module weighs the children, and subtracts.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from namulab.base.arrays import Floats, Ints, Mask
from namulab.base.quantity import Quantity, as_weight, quantity
from namulab.base.ties import without_noise
from namulab.base.working import (
    CountedNode,
    Line,
    ListedNode,
    as_typed,
    number,
    over,
    series,
    typed,
)
from namulab.explain.worked_text import Formulas
from namulab.nodes.criteria import CLASS_CRITERIA, NUMBER_CRITERIA
from namulab.nodes.samples import Samples
from namulab.tree import Dataset, node_impurity


@dataclass(frozen=True, repr=False)
class WorkedNode(Formulas):
    """The last of the `lines` gives the impurity, whose `definition` is in TeX.

    With classes there are `counts` (weights) and `shares` by class, and each share as a division
    in plain text. With numbers there is the leaf's `answer`.
    """

    criterion: str
    nats: bool
    definition: str
    weight: Quantity
    impurity: Quantity
    lines: list[Line]
    counts: tuple[Quantity, ...] = ()
    shares: tuple[Quantity, ...] = ()
    divisions: tuple[str, ...] = ()
    answer: Line | None = None

    def without_rows(self) -> "WorkedNode":
        """For a file that must not hold any row's value."""
        lines = [line._replace(tex=line.in_general or line.tex) for line in self.lines]
        return replace(self, lines=lines, answer=self.answer and lines[0])

    def _named_lines(self) -> list[Line]:
        return [*self.lines[:-1], self.lines[-1]._replace(name=self.criterion.replace("_", " "))]


@dataclass(frozen=True, repr=False)
class WorkedCut(Formulas):
    """A parent and its children, left to right; `shares` is each child's part of the weight.

    `weighting` and `subtraction` are the sums, in TeX, that give the two results.
    """

    parent: WorkedNode
    children: tuple[WorkedNode, ...]
    shares: tuple[Quantity, ...]
    child_impurity: Quantity
    gain: Quantity
    weighting: str
    subtraction: str

    def _named_lines(self) -> list[Line]:
        count = len(self.children)
        names = ["left", "right"] if count == 2 else [f"child {at + 1}" for at in range(count)]
        nodes = zip(["parent", *names], [self.parent, *self.children], strict=True)
        return [
            *(
                line._replace(name=f"{line.name}({name})")
                for name, node in nodes
                for line in node._named_lines()
            ),
            Line("children", self.weighting, self.child_impurity),
            Line("gain", self.subtraction, self.gain),
        ]


class WorkedRatio(NamedTuple):
    """`sizes` is the split information worked out: the entropy of the children's weights."""

    division: str
    sizes: WorkedNode
    ratio: float


def unit_of(criterion: str, nats: bool) -> float:
    """What turns the engine's value of a criterion into the unit asked for."""
    return math.log(2) if nats and criterion == "entropy" else 1.0


def work_node(counts: ArrayLike, criterion: str = "gini", nats: bool = False) -> WorkedNode:
    """A node given as the weight in each class, of which some must be positive."""
    weights: list[float] = np.asarray(counts, np.float64).tolist()
    impurity = float(node_impurity(weights, criterion)) * unit_of(criterion, nats)
    node, total, measure = CountedNode(weights, impurity), sum(weights), CLASS_CRITERIA[criterion]
    line, log = measure.work(node), r"\ln" if nats else r"\log_2"
    return WorkedNode(
        criterion,
        nats,
        measure.definition.replace(r"\log_2", log),
        quantity(total, as_weight(total)),
        line.result,
        [line._replace(tex=line.tex.replace(r"\log_2", log))],
        counts=tuple(quantity(count, as_weight(count)) for count in weights),
        shares=tuple(map(quantity, (count / total for count in weights), node.shares)),
        divisions=tuple(f"{_factor(count)} / {_factor(total)}" for count in weights),
    )


def _factor(amount: float) -> str:
    return f"({text})" if "/" in (text := as_typed(amount)) else text


def work_numbers(
    y: ArrayLike, weights: ArrayLike | None = None, criterion: str = "squared_error"
) -> WorkedNode:
    """A regression node given as its rows."""
    values, measure = np.asarray(y, np.float64), NUMBER_CRITERIA[criterion]
    by_row = np.ones(len(values)) if weights is None else np.asarray(weights, np.float64)
    root = measure.roots(Samples.of_one_node(values, by_row), 0)
    node = ListedNode(values, by_row, float(root.outcome[0, 0]), float(root.impurity[0]))
    lines, weight = measure.work(node), quantity(node.weight, as_weight(node.weight))
    return WorkedNode(
        criterion, False, measure.definition, weight, lines[-1].result, lines, answer=lines[0]
    )


def work_rows(data: Dataset, criterion: str | None = None, nats: bool = False) -> WorkedNode:
    """The node that holds all of `data`, by default under its task's usual criterion."""
    if not data.n_classes:
        return work_numbers(data.y, data.weights, criterion or "squared_error")
    return work_node(np.bincount(data.y, data.weights, data.n_classes), criterion or "gini", nats)


def work_counts(children: ArrayLike, criterion: str = "gini", nats: bool = False) -> WorkedCut:
    """A split given as (children, K) class weights. No child may be empty."""
    counts = np.asarray(children, np.float64)
    nodes = [work_node(child, criterion, nats) for child in counts]
    return _combined(work_node(counts.sum(axis=0), criterion, nats), nodes)


def work_cut(
    data: Dataset, goes_left: Mask, criterion: str | None = None, nats: bool = False
) -> WorkedCut:
    """The cut that sends the rows `goes_left` (n,) one way and the others the other."""
    return work_branches(data, np.where(goes_left, 0, 1), criterion, nats)


def work_branches(
    data: Dataset, branch: Ints | Floats, criterion: str | None = None, nats: bool = False
) -> WorkedCut:
    """A split with a child for each distinct value of `branch` (n,), rising; NaN comes last."""
    child = np.unique(branch, return_inverse=True)[1]
    nodes = [work_rows(data.take(child == at), criterion, nats) for at in range(child.max() + 1)]
    return _combined(work_rows(data, criterion, nats), nodes)


def work_ratio(cut: WorkedCut) -> WorkedRatio:
    """A split's gain over its split information. It needs two children or more."""
    nats = cut.parent.nats and cut.parent.criterion == "entropy"
    sizes = work_node([child.weight.value for child in cut.children], "entropy", nats)
    division = over(number(cut.gain), number(sizes.impurity))
    return WorkedRatio(division, sizes, cut.gain.value / sizes.impurity.value)


def _combined(parent: WorkedNode, children: Sequence[WorkedNode]) -> WorkedCut:
    whole = as_weight(parent.weight.value)
    shares = [
        quantity(child.weight.value / parent.weight.value, as_weight(child.weight.value) / whole)
        for child in children
    ]
    impurities = [child.impurity for child in children]
    remaining = sum(
        share.value * each.value for share, each in zip(shares, impurities, strict=True)
    )
    gain = float(without_noise(np.array(parent.impurity.value - remaining), parent.impurity.value))

    fractions = [Fraction(*each.fraction) for each in (*shares, *impurities) if each.fraction]
    exact_remaining = exact_gain = None
    if len(fractions) == 2 * len(children):
        pairs = zip(fractions[: len(children)], fractions[len(children) :], strict=True)
        exact_remaining = sum((share * each for share, each in pairs), Fraction())
        if parent.impurity.fraction:
            exact_gain = Fraction(*parent.impurity.fraction) - exact_remaining
    child_impurity = quantity(remaining, exact_remaining)
    parts = [over(typed(each.weight.value), typed(parent.weight.value)) for each in children]
    terms = [rf"{part}\times{number(each)}" for part, each in zip(parts, impurities, strict=True)]
    return WorkedCut(
        parent,
        tuple(children),
        tuple(shares),
        child_impurity,
        quantity(gain, exact_gain),
        series(terms, "+"),
        f"{number(parent.impurity)} - {number(child_impurity)}",
    )
