"""Typed candidates on the Prune page, which need no table."""

import re
from typing import Any

from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.data import parse_number
from namulab.study import subtrees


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
    leaves: str, losses: str, alpha: float | None = None, alphas: str = ""
) -> dict[str, Any]:
    """By R + α·leaves; or with no `alpha`, by validation error, `alphas` being mere labels."""
    sizes, values, labels = map(_numbers, (leaves, losses, alphas))
    subtrees.check_candidates(sizes, values)
    if labels:
        subtrees.check_candidates(sizes, labels)
    costs = values if alpha is None else subtrees.costs(sizes, values, alpha)
    return {
        "leaves": sizes,
        "losses": values,
        "alphas": labels,
        "alpha": alpha,
        "costs": costs,
        "lowest": subtrees.lowest(sizes, costs),
        "envelope": subtrees.lower_envelope(sizes, values),
    }
