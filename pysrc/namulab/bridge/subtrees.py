"""Typed candidates on the Prune page, which need no table."""

import math
import re
from typing import TypedDict

from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.data import parse_number
from namulab.study import subtrees
from namulab.study.alphas import rounded_up


class SubtreeComparison(TypedDict):
    leaves: list[float]
    losses: list[float]
    alphas: list[float]
    alpha: float | None
    costs: list[float]
    lowest: list[int]
    envelope: list[subtrees.EnvelopePiece]


def _numbers(text: str) -> list[float]:
    """Spaces or semicolons part the numbers; commas do only where there are neither."""
    words = re.split(r"[,;]?\s[\s,;]*|;", text.strip())
    numbers = []
    for word in filter(None, words if len(words) > 1 else words[0].split(",")):
        number = parse_number(word)
        if number is None:
            raise InputError("subtrees_not_a_number", text=word)
        numbers.append(number)
    return numbers


@request
def compare(
    leaves: str, losses: str, alpha: str | None = None, alphas: str = ""
) -> SubtreeComparison:
    """By R + α·leaves; or with no `alpha`, by validation error, `alphas` being mere labels."""
    sizes, values, labels = map(_numbers, (leaves, losses, alphas))
    subtrees.check_candidates(sizes, values)
    if labels:
        subtrees.check_candidates(sizes, labels)
    price = None if alpha is None else parse_number(alpha)
    if alpha is not None and price is None:
        raise InputError("subtrees_bad_alpha")
    costs = values if price is None else subtrees.costs(sizes, values, price)
    envelope = subtrees.lower_envelope(sizes, values)
    ends = [piece.alpha for piece in envelope[1:]] + [math.inf]
    return {
        "leaves": sizes,
        "losses": values,
        "alphas": labels,
        "alpha": price,
        "costs": costs,
        "lowest": subtrees.lowest(sizes, costs),
        "envelope": [
            piece._replace(alpha=rounded_up(piece.alpha, end))
            for piece, end in zip(envelope, ends, strict=True)
        ],
    }
