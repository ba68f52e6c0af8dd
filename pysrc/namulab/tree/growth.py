"""Trees that grow side by side, a whole layer at a time, whatever method chooses their questions.

A method calls `stop` and `split` in turn until no node is left, and then takes the `trees`.
"""

import numpy as np

from namulab.base import progress
from namulab.base.arrays import Floats, Ints, filled
from namulab.nodes.criteria.criterion import Criterion
from namulab.nodes.dataset import Dataset
from namulab.nodes.policies import POLICIES, Gaps
from namulab.nodes.questions import Questions
from namulab.nodes.samples import Layer, Samples, child_names
from namulab.nodes.splits import NO_SURROGATES, SHARED, Splits, Surrogates
from namulab.nodes.tree import Tree
from namulab.tree.children import by_branch, in_two, shared_out
from namulab.tree.grown import Grown


class Growth:
    """`layer` is the nodes that are still open. `policy` names the way to treat gaps."""

    layer: Layer
    ends: Ints | None = None
    """If given an array, the number of the leaf that each sample has reached, by id."""

    def __init__(
        self, data: Dataset, criterion: Criterion, policy: str, fill_values: Floats | None = None
    ) -> None:
        self.data, self.criterion, self._policy = data, criterion, policy
        self.gaps, self.fill_values = POLICIES[policy].gaps, fill_values
        self.grown = Grown()
        self._progress = _Progress()

    def plant(self, roots: Samples, max_depth: int | None = None) -> Layer:
        """Start a tree in each node of `roots`. `max_depth` only helps to report progress."""
        layer = self.criterion.roots(roots, self.data.n_classes)
        layer.number = layer.number + self.grown.count
        self._progress = _Progress(max_depth)
        return self._enter(layer)

    def stop(self, reasons: Ints) -> Layer:
        """Make a leaf of each open node that has a `LeafReason`. Returns the others."""
        if not np.count_nonzero(reasons):
            return self.layer
        self.grown.reasons.append((self.layer.number, reasons))
        if self.ends is not None:
            samples = self.layer.samples
            self.ends[samples.ids] = samples.spread(self.layer.number)
        self.layer = self.layer.only(reasons == 0)
        return self.layer

    def split(
        self,
        questions: Questions,
        gap_branch: Ints,
        n_branches: Ints | None = None,
        surrogates: Surrogates = NO_SURROGATES,
        above: Floats | None = None,
    ) -> Layer:
        """Ask each open node its question, of two branches unless told. Returns the children.

        Gaps take `gap_branch`, unless the policy fills them, shares them or gives them a child.
        In the finished tree, each threshold lies midway to the value `above` it, if that is given.
        """
        layer, X = self.layer, self.data.X
        samples, count = layer.samples, len(layer)
        n_children = filled(count, 2) if n_branches is None else n_branches
        branch, gaps = questions.answer(questions.values_in(X, samples.rows, samples), samples)
        n_missing = np.zeros(count, np.intp)
        splits = Splits(questions, gap_branch, n_missing, gap_branch, surrogates)
        if len(gaps):
            nodes, is_gap = samples.node_of[gaps], np.ones(len(gaps), bool)
            n_missing = np.bincount(nodes, None, count)
            splits = self._with_gap_branches(splits, n_children)
            n_children = np.maximum(n_children, (splits.gap_branch + 1) * (n_missing > 0))
            branch[gaps], _ = splits.send_unanswered(X, samples.rows[gaps], nodes, is_gap)
        above = questions.threshold if above is None else above
        self.grown.asked.append((layer.number, splits, n_missing, above))

        if self.gaps is Gaps.SHARED and len(gaps):
            samples, branch = shared_out(samples, branch, n_children)
        is_binary = n_branches is None and (self.gaps is not Gaps.OWN_BRANCH or not len(gaps))
        children, parents, branches = (
            in_two(samples, branch) if is_binary else by_branch(samples, branch)
        )
        firsts = np.add.accumulate(n_children) - n_children + self.grown.count
        places = (
            firsts[parents] + branches,
            layer.tree[parents],
            branches,
            child_names(layer.name[parents], branches),
        )
        weight = children.node_weights()
        measures = self.criterion.measure(children, weight, self.data.n_classes)
        parent = layer.number.repeat(n_children)
        return self._enter(Layer(children, layer.depth + 1, *places, weight, *measures), parent)

    def _with_gap_branches(self, splits: Splits, n_branches: Ints) -> Splits:
        questions, branch = splits.questions, splits.gap_branch
        if self.fill_values is not None:
            nodes = np.arange(len(questions))
            branch, _ = questions.answer(self.fill_values[questions.feature], nodes)
        elif self.gaps is Gaps.OWN_BRANCH:
            branch = n_branches
        elif self.gaps is Gaps.SHARED:
            branch = np.full(len(questions), SHARED)
        return splits._replace(gap_branch=np.where(questions.threshold == np.inf, 1, branch))

    def _enter(self, layer: Layer, parents: Ints | None = None) -> Layer:
        self.layer = layer
        self.grown.add(layer, parents)
        if progress.is_heard():
            self._progress.report(layer)
        return layer

    def trees(self) -> list[Tree]:
        """Every tree that has been planted, in that order."""
        return self.grown.trees(self.data, self.criterion.name, self._policy, self.fill_values)


class _Progress:
    """A node of n rows has about n·log n work left, and that only falls as it is split."""

    FEWEST_SAMPLES = 5000

    def __init__(self, max_depth: int | None = None) -> None:
        self._max_depth, self._whole, self._done = max_depth or np.inf, 0.0, 0.0

    def report(self, layer: Layer) -> None:
        if layer.depth and not self._whole:
            return
        if len(layer.samples.rows) >= self.FEWEST_SAMPLES or layer.depth:
            sizes = layer.samples.sizes
            left = float(np.log2(sizes + 1.0) @ (sizes * ~layer.is_pure))
            self._whole = self._whole or left + 1
            self._done = max(self._done, 1 - left / self._whole, layer.depth / self._max_depth)
        progress.report("grow", min(self._done, 1))
