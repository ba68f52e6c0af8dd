"""A node's whole rule: its question, and what becomes of a row that cannot answer it."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, placed
from namulab.nodes.questions import Question, Questions

SHARED = -1
"""The branch of a row that goes down every branch, in the shares of the children's weights."""


class GapReason(IntEnum):
    """Why a node sends a gap where it does."""

    LARGER_CHILD = 0  # Training gave no sign, so it joins the child with the most rows.
    LEARNED = 1  # That branch scored best with the training rows' gaps in it.
    FILLED = 2  # The column's fill value goes there.
    OWN_VALUE = 3  # It counts as a number above all others, or as one more level.
    HEAVIER_SIDE = 4  # Surrogates are asked first, and this is the last resort.
    OWN_BRANCH = 5  # Gaps have a child to themselves.
    SHARED = 6


class Surrogate(NamedTuple):
    """A stand-in question. If `flipped`, the rows that it sends left go right, and vice versa."""

    question: Question
    flipped: bool
    agreement: float
    adjusted: float


class Surrogates(NamedTuple):
    """The surrogates of many nodes, in order of `node` and best first."""

    node: Ints
    questions: Questions
    flipped: Mask
    agreement: Floats
    adjusted: Floats

    def at(self, index: int) -> Surrogate:
        scores = float(self.agreement[index]), float(self.adjusted[index])
        return Surrogate(self.questions.at(index), bool(self.flipped[index]), *scores)

    def moved(self, places: Ints) -> "Surrogates":
        """These surrogates once node i has moved to `places[i]`, or has gone if that is −1."""
        if not len(self.node):
            return self
        node = places[self.node]
        order = np.argsort(node, kind="stable")[np.count_nonzero(node < 0) :]
        moves = placed(np.arange(len(order)), order, len(node), -1)
        scores = self.flipped[order], self.agreement[order], self.adjusted[order]
        return Surrogates(node[order], self.questions.moved(moves, len(order)), *scores)


NO_SURROGATES = Surrogates(
    np.zeros(0, np.intp), Questions.of([]), np.zeros(0, bool), np.zeros(0), np.zeros(0)
)


class Splits(NamedTuple):
    """The rules of S nodes. Arrays are (S,).

    A gap takes `gap_branch`, for the `GapReason` in `gap_reason`, and a level that is new to the
    node takes `unseen_branch`, unless a surrogate can answer. Either may be `SHARED`.
    """

    questions: Questions
    gap_branch: Ints
    gap_reason: Ints
    unseen_branch: Ints
    surrogates: Surrogates = NO_SURROGATES

    @staticmethod
    def joined(parts: Sequence["Splits"]) -> "Splits":
        """The rules of all the parts, one part after another."""
        questions, *by_node, stand_ins = zip(*parts, strict=True)
        gap_branch, gap_reason, unseen_branch = map(np.concatenate, by_node)
        surrogates = NO_SURROGATES
        if any(len(part.node) for part in stand_ins):
            nodes, asked, *scores = zip(*stand_ins, strict=True)
            firsts = np.cumsum([0, *map(len, questions[:-1])]).repeat([*map(len, nodes)])
            surrogates = Surrogates(
                np.concatenate(nodes) + firsts,
                Questions.joined(asked),
                *map(np.concatenate, scores),
            )
        return Splits(
            Questions.joined(questions), gap_branch, gap_reason, unseen_branch, surrogates
        )

    def moved(self, places: Ints, count: int) -> "Splits":
        """As `Questions.moved`."""
        return Splits(
            self.questions.moved(places, count),
            placed(self.gap_branch, places, count),
            placed(self.gap_reason, places, count),
            placed(self.unseen_branch, places, count),
            self.surrogates.moved(places),
        )

    def parted(self, spans: list[slice]) -> list["Splits"]:
        """The rules of each span of nodes."""
        if len(spans) == 1:
            return [self]
        surrogates = [NO_SURROGATES] * len(spans)
        if len(self.surrogates.node):
            node, questions, flipped, agreement, adjusted = self.surrogates
            own = [slice(*node.searchsorted([span.start, span.stop])) for span in spans]
            surrogates = [
                Surrogates(node[at] - span.start, asked, flipped[at], agreement[at], adjusted[at])
                for span, at, asked in zip(spans, own, questions.parted(own), strict=True)
            ]
        return [
            Splits(
                asked,
                self.gap_branch[span],
                self.gap_reason[span],
                self.unseen_branch[span],
                stand_ins,
            )
            for span, asked, stand_ins in zip(
                spans, self.questions.parted(spans), surrogates, strict=True
            )
        ]

    def send_unanswered(
        self, X: Floats, rows: Ints, nodes: Ints, is_gap: Mask
    ) -> tuple[Ints, Ints]:
        """Row `rows[i]` cannot answer at `nodes[i]`: its branch, and by which surrogate (or −1)."""
        branch = np.where(is_gap, self.gap_branch[nodes], self.unseen_branch[nodes])
        used = np.full(len(rows), -1)
        surrogates = self.surrogates
        if not len(surrogates.node):
            return branch, used
        next_up = np.searchsorted(surrogates.node, nodes)
        end = np.searchsorted(surrogates.node, nodes, side="right")
        waiting = np.flatnonzero(next_up < end)
        while len(waiting):
            values = surrogates.questions.values_in(X, rows[waiting], next_up[waiting])
            answers, silent = surrogates.questions.answer(values, next_up[waiting])
            settled = np.delete(waiting, silent)
            used[settled] = next_up[settled]
            branch[settled] = np.delete(answers, silent) ^ surrogates.flipped[used[settled]]
            next_up += 1
            waiting = waiting[silent][next_up[waiting[silent]] < end[waiting[silent]]]
        return branch, used
