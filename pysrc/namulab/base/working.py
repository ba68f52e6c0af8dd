"""Arithmetic as a student would write it out, in TeX, which a page only has to typeset.

Decimals come from the engine, and exact fractions stand beside them. A figure that has no short
fraction is written `\\rounded{0.9182958}`, since the reader chooses the decimal places.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.quantity import Quantity, as_weight, as_written, quantity

_MOST_TERMS = 8
_MOST_EXACT_ROWS = 200


class Line(NamedTuple):
    """`name` is the key of its message, and `tex` the sum that gives `result`.

    Where that lists rows, `in_general` is the same sum without them.
    """

    name: str
    tex: str
    result: Quantity
    in_general: str = ""


def number(value: Quantity) -> str:
    """As a fraction where there is one."""
    if value.fraction and value.fraction[1] > 1:
        top, bottom = value.fraction
        return rf"{'-' * (top < 0)}\frac{{{abs(top)}}}{{{bottom}}}"
    is_whole = value.value % 1 == 0 and abs(value.value) < 1e15
    return str(int(value.value)) if is_whole else rf"\rounded{{{value.value!r}}}"


def inline(value: Quantity) -> str:
    """Above or below a bar, a fraction has a slash."""
    return str(Fraction(*value.fraction)) if value.fraction else number(value)


def as_typed(value: float) -> str:
    """A count, a weight or a target, in plain text: 0.5 stays a decimal, and a third is 1/3."""
    if value % 1 == 0 and abs(value) < 1e15:
        return str(int(value))
    text, simple = f"{value:.12g}", as_weight(value)
    is_repeating = float(text) != float(simple) and simple.denominator <= 1000
    if is_repeating:
        return str(simple)
    # Nobody typed so many digits: it was computed, as AdaBoost's weights are.
    is_endless = abs(value) < 1000 and float(text) != float(simple)
    return f"{value:.6g}" if is_endless else text


def typed(value: float) -> str:
    """`as_typed`, in TeX."""
    digits, _, exponent = as_typed(value).partition("e")
    return rf"{digits}\times10^{{{int(exponent)}}}" if exponent else digits


def bracketed(tex: str) -> str:
    """Fit to be squared or multiplied."""
    return tex if tex.replace(".", "").isdigit() else rf"\left({tex}\right)"


def over(top: str, bottom: str) -> str:
    return rf"\frac{{{top}}}{{{bottom}}}"


def series(terms: Sequence[str], sign: str) -> str:
    """A line may break between the terms, but not inside one."""
    shown = terms if len(terms) <= _MOST_TERMS else [*terms[:3], r"\cdots", terms[-1]]
    return f" {sign} ".join(f"{{{term}}}" for term in shown)


@dataclass(frozen=True)
class CountedNode:
    """A node of classes, with the engine's `impurity`."""

    counts: Sequence[float]
    impurity: float

    @cached_property
    def shares(self) -> list[Fraction]:
        exact = [as_weight(count) for count in self.counts]
        total = sum(exact, Fraction())
        return [count / total for count in exact]

    def share(self, count: float) -> str:
        """Unreduced, so that the reader sees where it came from."""
        return over(typed(count), typed(sum(self.counts)))

    def present_shares(self) -> list[str]:
        return [self.share(count) for count in self.counts if count]

    def result(self, tex: str, exact: Fraction | int | None = None) -> Line:
        return Line(
            "impurity", tex, quantity(self.impurity, None if exact is None else Fraction(exact))
        )


@dataclass(frozen=True, eq=False)
class ListedNode:
    """A node of numbers, with the engine's `answer` and `impurity`. Only a few rows are listed."""

    y: Floats = field(repr=False)
    weights: Floats = field(repr=False)
    answer: float
    impurity: float

    @property
    def is_listed(self) -> bool:
        return len(self.y) <= _MOST_TERMS

    @cached_property
    def weight(self) -> float:
        return float(self.weights.sum())

    @cached_property
    def _exact_rows(self) -> list[tuple[Fraction, Fraction]]:
        """Empty for a large node, whose fractions would be unreadable."""
        rows = zip(map(as_written, self.y), map(as_weight, self.weights), strict=True)
        return list(rows) if len(self.y) <= _MOST_EXACT_ROWS else []

    def exact_mean(self, term: Callable[[Fraction], Fraction] = lambda y: y) -> Fraction | None:
        """The weighted mean of term(y)."""
        total = sum((weight * term(y) for y, weight in self._exact_rows), Fraction())
        return total / sum(weight for _, weight in self._exact_rows) if self._exact_rows else None

    def terms(self, term: Callable[[Fraction], str]) -> str:
        """Each listed row's weight times term(y), added up."""
        is_weighted = (self.weights != 1).any()
        factors = [rf"{bracketed(typed(each))}\cdot " * int(is_weighted) for each in self.weights]
        return series(
            [w + term(y) for w, (y, _) in zip(factors, self._exact_rows, strict=True)], "+"
        )

    def mean(self) -> Line:
        result = quantity(self.answer, self.exact_mean())
        in_general = over(typed(float(self.weights @ self.y)), typed(self.weight))
        if not self.is_listed:
            return Line("mean", in_general, result)
        total = self.terms(lambda y: bracketed(typed(float(y))))
        total = f"({total})" if len(self.y) > 1 else total
        return Line("mean", f"{total} / {bracketed(typed(self.weight))}", result, in_general)

    def losses(
        self, name: str, term: Callable[[Fraction], str], in_general: str, exact: Fraction | None
    ) -> list[Line]:
        """The rows' losses added up, and then their mean, which is the `exact` impurity."""
        factor = "w_i" if np.any(self.weights != 1) else ""
        in_general = rf"\textstyle\sum_i {factor}{in_general}"
        tex = self.terms(term) if self.is_listed else in_general
        exact_total = None if exact is None else exact * as_weight(self.weight)
        total = quantity(self.impurity * self.weight, exact_total)
        division = over(inline(total), typed(self.weight))
        return [
            Line(name, tex, total, in_general),
            Line("impurity", division, quantity(self.impurity, exact)),
        ]
