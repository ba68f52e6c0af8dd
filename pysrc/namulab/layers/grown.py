"""What growth leaves behind, layer by layer, and how that lines up as one table of nodes."""

import math
from itertools import pairwise

import numpy as np

from namulab.base.arrays import Ints, Mask, Numbers, placed
from namulab.layers.groups import Groups
from namulab.layers.layer import Layer
from namulab.nodes.questions import Questions
from namulab.nodes.splits import Splits

_NONE = np.zeros(0, np.intp)
_NO_SPLITS = Splits(Questions.of([]), _NONE, _NONE, _NONE)


class GrownLayer:
    """What the tree keeps of a layer. `splits` and `n_missing` cover its splitting nodes."""

    def __init__(self, layer: Layer, picked: Mask) -> None:
        self.sizes = layer.groups.sizes
        self.weight = layer.weight
        self.outcome = layer.outcome
        self.impurity = layer.impurity
        self.picked = picked
        self.reasons = np.zeros(len(layer), np.uint8)
        self.splits = _NO_SPLITS
        self.n_missing: Ints = np.zeros(0, np.intp)

    @property
    def splitting(self) -> Mask:
        """The nodes that have been given no reason to stop."""
        return np.equal(self.reasons, 0)

    def going_on(self, reasons: Ints) -> Mask:
        """Give the still splitting nodes their `reasons`, picks aside. Returns which go on."""
        nodes = self.splitting.nonzero()[0]
        self.reasons[nodes] = reasons = reasons * ~self.picked[nodes]
        return np.equal(reasons, 0)


class Preorder:
    """Each layer lists the left children of the splitting nodes above, then the right ones."""

    def __init__(self, layers: list[GrownLayer]) -> None:
        splitting = [layer.splitting for layer in layers]
        # Upward, count each subtree's nodes; downward, those counts give each node its number.
        sizes = [np.ones(len(mask), np.intp) for mask in splitting]
        for below, above in pairwise(reversed(range(len(layers)))):
            sizes[above][splitting[above]] += sizes[below].reshape(2, -1).sum(axis=0)
        numbers = [np.zeros(1, np.intp)]
        for mask, child_sizes in zip(splitting, sizes[1:], strict=False):
            left = numbers[-1][mask] + 1
            numbers.append(np.concatenate([left, left + child_sizes[: len(left)]]))
        number = np.concatenate(numbers)
        self._layers, self._order = layers, np.argsort(number)

        count, questions = len(number), number[np.concatenate(splitting)]
        self.subtree_end = np.arange(count) + np.concatenate(sizes)[self._order]
        self.splits = Splits.joined([layer.splits for layer in layers]).moved(questions, count)
        n_missing = np.concatenate([layer.n_missing for layer in layers])
        self.n_missing = placed(n_missing, questions, count)

    def column(self, name: str) -> Numbers:
        """One of the layers' arrays, for all the nodes."""
        return np.concatenate([getattr(layer, name) for layer in self._layers])[self._order]


def share_grown(grown: list[GrownLayer], children: Groups, max_depth: int | None) -> float:
    """A guess that never falls: rows settled, or depth reached of the depth expected."""
    n_rows = int(grown[0].sizes[0])
    expected = min(max_depth or math.inf, 1.5 * math.log2(n_rows) + 1)
    return 1 - len(children.rows) / n_rows * max(1 - len(grown) / (expected + 1), 0.05)
