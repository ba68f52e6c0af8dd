"""A computed number, with its exact fraction where that is short enough to write by hand."""

import math
from fractions import Fraction
from typing import NamedTuple

_LARGEST_NUMERATOR = 10**7
_LARGEST_DENOMINATOR = 10**5


class Quantity(NamedTuple):
    """`fraction` is (numerator, denominator) in lowest terms."""

    value: float
    fraction: tuple[int, int] | None = None


def quantity(value: float, exact: Fraction | None = None) -> Quantity:
    is_short = (
        exact is not None
        and abs(exact.numerator) <= _LARGEST_NUMERATOR
        and exact.denominator <= _LARGEST_DENOMINATOR
    )
    if exact is None or not is_short:
        return Quantity(float(value))
    return Quantity(float(exact), exact.as_integer_ratio())


def as_written(value: float) -> Fraction:
    """The number that a float was typed as: 0.1 is 1/10, and 0.333… is 1/3."""
    return repeating_fraction(value) or Fraction(repr(float(value)))


def repeating_fraction(value: float) -> Fraction | None:
    """The simple fraction that a float is, if no short decimal is that float."""
    if not abs(value) < 1000 or float(f"{value:.14g}") == value:
        return None
    simple = Fraction(float(value)).limit_denominator(1000)
    return simple if float(simple) == value else None


def as_weight(value: float) -> Fraction:
    """A weight or a sum of weights, without its rounding: 0.1 + 0.2 is 3/10, and 0.333… is 1/3."""
    simple = Fraction(float(value)).limit_denominator(1000)
    return simple if math.isclose(simple, value, rel_tol=1e-14) else Fraction(f"{value:.14g}")
