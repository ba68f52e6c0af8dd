"""Comparing what a learner's function returns with what it should."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

# Wide enough for any order of adding, and too narrow for a rounded answer.
TOLERANCE = 1e-7


@dataclass(frozen=True)
class AnyOf:
    """Tied answers. The engine's own choice is the first."""

    choices: tuple[Any, ...]


def least(scored: list[tuple[float, Any]]) -> AnyOf:
    """The answers whose scores tie for the least."""
    best = min(score for score, _ in scored)
    return AnyOf(tuple(answer for score, answer in scored if score <= best + TOLERANCE / 100))


def plain(value: Any) -> Any:
    """With Python's own numbers and lists in place of NumPy's."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, list | tuple):
        items = map(plain, value)
        return list(items) if isinstance(value, list) else tuple(items)
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    return value


def matches(got: Any, expected: Any) -> bool:
    """Whether the `plain` value `got` is right. A tuple may be a list, and a dict may hold more."""
    if isinstance(expected, AnyOf):
        return any(matches(got, choice) for choice in expected.choices)
    if isinstance(expected, dict):
        return (
            isinstance(got, dict)
            and all(
                key in got and matches(*_alike(key, got[key], item))
                for key, item in expected.items()
            )
            and ("column" in got) == ("column" in expected)
        )
    if isinstance(expected, list | tuple):
        is_as_long = isinstance(got, list | tuple) and len(got) == len(expected)
        return is_as_long and all(map(matches, got, expected))
    if isinstance(expected, int | float) and isinstance(got, int | float):
        return math.isclose(got, expected, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
    return type(got) is type(expected) and bool(got == expected)


def _alike(key: str, got: Any, expected: Any) -> tuple[Any, Any]:
    """A node's counts may go on with zeros, for classes that it has none of."""
    if key == "counts" and isinstance(got, list | tuple):
        return [*got, *[0] * (len(expected) - len(got))], [
            *expected,
            *[0] * (len(got) - len(expected)),
        ]
    return got, expected


def first(expected: Any) -> Any:
    """One right answer."""
    if isinstance(expected, AnyOf):
        return first(expected.choices[0])
    if isinstance(expected, dict):
        return {key: first(item) for key, item in expected.items()}
    return expected


def has_ties(expected: Any) -> bool:
    if isinstance(expected, AnyOf):
        return len(expected.choices) > 1 or has_ties(expected.choices[0])
    return isinstance(expected, dict) and any(map(has_ties, expected.values()))
