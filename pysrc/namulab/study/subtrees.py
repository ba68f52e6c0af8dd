"""Compare candidate subtrees given only as numbers, as textbook exercises give them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from namulab.base.notices import InputError
from namulab.tree import is_tied


class EnvelopePiece(NamedTuple):
    """A piece of the envelope: a candidate's place in the input, and the α where it starts."""

    candidate: int
    alpha: float


def lower_envelope(leaves: Sequence[float], risks: Sequence[float]) -> list[EnvelopePiece]:
    """The lowest of the lines R + α·leaves as α rises from 0. The smaller tree wins a tie."""
    first = lowest(leaves, risks)[0]
    smaller = [index for index in range(len(leaves)) if leaves[index] < leaves[first]]
    envelope = [EnvelopePiece(first, 0.0)]
    while smaller:
        cheapest = envelope[-1].candidate
        meetings = [(risks[i] - risks[cheapest]) / (leaves[cheapest] - leaves[i]) for i in smaller]
        place = lowest([leaves[index] for index in smaller], meetings)[0]
        envelope.append(EnvelopePiece(smaller[place], meetings[place]))
        smaller = [index for index in smaller if leaves[index] < leaves[smaller[place]]]
    return envelope


def costs(leaves: Sequence[float], risks: Sequence[float], alpha: float) -> list[float]:
    """R + α·leaves for each candidate."""
    if not 0 <= alpha < math.inf:
        raise InputError("subtrees_bad_alpha")
    return [risk + alpha * count for count, risk in zip(leaves, risks, strict=True)]


def lowest(leaves: Sequence[float], losses: Sequence[float]) -> list[int]:
    """The candidates that tie for the least loss, the one with the fewest leaves first."""
    least = min(losses)
    tied = [index for index, loss in enumerate(losses) if is_tied(loss, least)]
    return sorted(tied, key=lambda index: leaves[index])


def check_candidates(leaves: Sequence[float], losses: Sequence[float]) -> None:
    if not leaves:
        raise InputError("subtrees_none")
    if len(losses) != len(leaves):
        raise InputError("subtrees_lengths", candidates=len(leaves), count=len(losses))
    for row, (count, loss) in enumerate(zip(leaves, losses, strict=True), start=1):
        if not 1 <= count < math.inf or count != int(count):
            raise InputError("subtrees_bad_leaves", row=row)
        if not 0 <= loss < math.inf:
            raise InputError("subtrees_bad_loss", row=row)
