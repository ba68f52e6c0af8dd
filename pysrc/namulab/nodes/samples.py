"""The rows of many nodes in one set of arrays, so that one NumPy call serves them all."""

from dataclasses import dataclass

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers, gather
from namulab.base.runs import Runs


class Samples(Runs):
    """m samples in S nodes, node after node. No node is empty.

    A sample is a row and a weight, in a node. One row may be in many nodes: in a bootstrap, in
    folds that grow side by side, or shared among the children of a question that it cannot answer.

    rows, y  (m,) each sample's row of the table, and its target
    weights  (m,) or None if all are 1; held as integers if all are whole, which adds them sooner
    shares   (m,) how much of its row each sample is, or None if all are whole
    ids      (m,) a number that stays with a sample from the root down
    sizes    (S,) the samples in each node
    """

    __slots__ = ("ids", "rows", "shares", "weights", "y")

    def __init__(
        self,
        rows: Ints,
        y: Numbers,
        weights: Numbers | None,
        sizes: Ints,
        shares: Floats | None = None,
        ids: Ints | None = None,
    ) -> None:
        self.rows, self.y, self.weights, self.shares = rows, y, weights, shares
        self.ids = (rows if len(sizes) == 1 else np.arange(len(rows))) if ids is None else ids
        super().__init__(sizes)

    @property
    def node_of(self) -> Ints:
        return self.owner

    @staticmethod
    def of_one_node(y: Numbers, weights: Floats | None) -> "Samples":
        return Samples(np.arange(len(y)), y, weights, np.array([len(y)]))

    def take(self, places: Ints, sizes: Ints) -> "Samples":
        """The samples at `places`, in nodes of these sizes."""
        weights = None if self.weights is None else gather(self.weights, places)
        shares = None if self.shares is None else gather(self.shares, places)
        rows, y = gather(self.rows, places), gather(self.y, places)
        ids = rows if self.ids is self.rows else gather(self.ids, places)
        return Samples(rows, y, weights, sizes, shares, ids)

    def node_weights(self) -> Floats:
        weight = self.sizes if self.weights is None else self.total(self.weights)
        return weight.astype(np.float64, copy=False)

    def mean(self, by_sample: Floats, node_weights: Floats) -> Floats:
        """The weighted mean in each node."""
        if self.weights is None:
            return self.total(by_sample) / node_weights
        if self.weights.dtype.kind == "i":
            return self.total(self.weights * by_sample) / node_weights
        # Any other weights could overflow, unless they are first made shares.
        return self.total(self.weights / self.spread(node_weights) * by_sample)

    def places_of(self, node: int) -> slice:
        return slice(self.starts[node], self.starts[node] + self.sizes[node])


def child_names(names: Ints, branches: Ints | int) -> Ints:
    """A root's name is 0. Long paths wrap round, and it is harmless if two meet."""
    named: Ints = names * 1_000_003 + (branches + 1)
    return named


@dataclass(slots=True)
class Layer:
    """S nodes of one depth, in one tree or in several. Arrays are (S,).

    `outcome` is (S, K) class weights or (S, 1) answers. `number` counts all the nodes that have
    been grown. The nodes stand in order of `branch`: all the first children, then all the second.
    A `name` follows from the path alone, by `child_names`.
    """

    samples: Samples
    depth: int
    number: Ints
    tree: Ints
    branch: Ints
    name: Ints
    weight: Floats
    outcome: Floats
    impurity: Floats
    is_pure: Mask

    def __len__(self) -> int:
        return len(self.weight)

    @property
    def n_rows(self) -> Numbers:
        """The rows in each node, where a shared row counts as its share."""
        samples = self.samples
        return samples.sizes if samples.shares is None else samples.total(samples.shares)

    def only(self, marked: Mask) -> "Layer":
        """Just the marked nodes."""
        nodes = marked.nonzero()[0]
        if len(nodes) == len(marked):
            return self
        samples = self.samples
        samples = samples.take(samples.spread(marked).nonzero()[0], samples.sizes[nodes])
        places = self.number[nodes], self.tree[nodes], self.branch[nodes], self.name[nodes]
        measures = self.weight[nodes], gather(self.outcome, nodes, 0), self.impurity[nodes]
        return Layer(samples, self.depth, *places, *measures, self.is_pure[nodes])
