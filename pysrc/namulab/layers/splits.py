"""A node's whole rule: its question, and what becomes of a row that cannot answer it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask
from namulab.layers.questions import Question, Questions, placed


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

    @staticmethod
    def of(entries: Sequence[tuple[int, Surrogate]]) -> "Surrogates":
        return Surrogates(
            np.array([node for node, _ in entries], np.intp),
            Questions.of([surrogate.question for _, surrogate in entries]),
            np.array([surrogate.flipped for _, surrogate in entries], bool),
            np.array([surrogate.agreement for _, surrogate in entries], np.float64),
            np.array([surrogate.adjusted for _, surrogate in entries], np.float64),
        )

    def at(self, index: int) -> Surrogate:
        scores = float(self.agreement[index]), float(self.adjusted[index])
        return Surrogate(self.questions.at(index), bool(self.flipped[index]), *scores)


NO_SURROGATES = Surrogates.of([])


class Splits(NamedTuple):
    """The rules of S nodes; the two masks are (S,). An "unseen" level is one new to the node."""

    questions: Questions
    missing_go_to_left: Mask
    unseen_go_to_left: Mask
    surrogates: Surrogates

    @staticmethod
    def joined(parts: Sequence["Splits"], places: Ints, count: int) -> "Splits":
        """As `Questions.joined`."""
        questions, missing, unseen, surrogates = zip(*parts, strict=True)
        firsts = np.cumsum([0] + [len(mask) for mask in missing[:-1]])
        owners, stand_ins, *columns = zip(*surrogates, strict=True)
        node = places[np.concatenate(owners) + firsts.repeat([len(part) for part in owners])]
        order = np.argsort(node, kind="stable")[np.count_nonzero(node < 0) :]
        moves = placed(np.arange(len(order)), order, len(node), -1)
        return Splits(
            Questions.joined(questions, places, count),
            placed(np.concatenate(missing), places, count),
            placed(np.concatenate(unseen), places, count),
            Surrogates(
                node[order],
                Questions.joined(stand_ins, moves, len(order)),
                *(np.concatenate(column)[order] for column in columns),
            ),
        )

    def send_unanswered(self, X: Floats, rows: Ints, nodes: Ints) -> tuple[Mask, Ints]:
        """Row `rows[i]` cannot answer at `nodes[i]`: who goes left, by which surrogate (or −1)."""
        is_gap = np.isnan(X[rows, self.questions.feature[nodes]])
        left = np.where(is_gap, self.missing_go_to_left[nodes], self.unseen_go_to_left[nodes])
        used = np.full(len(rows), -1)
        surrogates = self.surrogates
        if not len(surrogates.node):
            return left, used
        next_up = np.searchsorted(surrogates.node, nodes)
        end = np.searchsorted(surrogates.node, nodes, side="right")
        waiting = np.flatnonzero(next_up < end)
        while len(waiting):
            answers, silent = surrogates.questions.answer(X, rows[waiting], next_up[waiting])
            settled = np.delete(waiting, silent)
            used[settled] = next_up[settled]
            left[settled] = np.delete(answers, silent) != surrogates.flipped[used[settled]]
            next_up += 1
            waiting = waiting[silent][next_up[waiting[silent]] < end[waiting[silent]]]
        return left, used
