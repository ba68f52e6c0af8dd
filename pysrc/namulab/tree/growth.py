"""Trees that grow side by side, a whole layer at a time, whatever method chooses their questions.

A method calls `stop` and `split` in turn until no node is left, and then takes the `trees`.
"""

from typing import NamedTuple

import numpy as np

from namulab.base import progress
from namulab.base.arrays import Floats, Ints, filled, gather, placed, ranges
from namulab.nodes.criteria.criterion import Criterion
from namulab.nodes.dataset import Dataset
from namulab.nodes.policies import POLICIES, Gaps
from namulab.nodes.questions import Questions
from namulab.nodes.samples import Layer, Samples, child_names
from namulab.nodes.splits import NO_SURROGATES, SHARED, Splits, Surrogates
from namulab.nodes.tree import LeafReason, Tree
from namulab.tree.gap_rules import gap_rules

_TWO_BRANCHES = np.arange(2)


class _Nodes(NamedTuple):
    """What the trees keep of a layer. It has the numbers from `first` up to the next layer's."""

    number: Ints
    sizes: Ints
    weight: Floats
    outcome: Floats
    impurity: Floats
    first: int
    parent: Ints | None  # Of every number, empty children too. Roots have none.


class _Asked(NamedTuple):
    """What the trees keep of a layer's questions."""

    number: Ints
    splits: Splits
    n_missing: Ints


class Growth:
    """`layer` is the nodes that are still open. `policy` names the way to treat gaps."""

    layer: Layer
    ends: Ints | None = None
    """If given an array, the number of the last node that each sample has reached, by id."""

    def __init__(
        self, data: Dataset, criterion: Criterion, policy: str, fill_values: Floats | None = None
    ) -> None:
        self.data, self.criterion, self._policy = data, criterion, policy
        self.gaps, self.fill_values = POLICIES[policy].gaps, fill_values
        self.count = 0
        self._nodes: list[_Nodes] = []
        self._asked: list[_Asked] = []
        self._leaves: list[tuple[Ints, Ints]] = []
        self._picked: list[Ints] = []
        self._progress = _Progress()

    def plant(self, roots: Samples, max_depth: int | None = None) -> Layer:
        """Start a tree in each node of `roots`. `max_depth` only helps to report progress."""
        layer = self.criterion.roots(roots, self.data.n_classes)
        layer.number = layer.number + self.count
        self._progress = _Progress(max_depth)
        return self._enter(layer, None, len(layer))

    def stop(self, reasons: Ints) -> Layer:
        """Make a leaf of each open node that has a `LeafReason`. Returns the others."""
        self._leaves.append((self.layer.number, reasons))
        if self.ends is not None:
            samples = self.layer.samples
            self.ends[samples.ids] = samples.spread(self.layer.number)
        self.layer = self.layer.only(reasons == 0)
        return self.layer

    def parents(self, layer: Layer) -> Ints:
        """The number of each node's parent, in the newest layer or a part of it."""
        first, parent = self._nodes[-1][-2:]
        return np.full(len(layer), -1) if parent is None else parent[layer.number - first]

    @property
    def has_picks(self) -> bool:
        return bool(self._picked)

    def mark_picked(self, numbers: Ints) -> None:
        self._picked.append(numbers)

    def split(
        self,
        questions: Questions,
        gap_branch: Ints,
        n_branches: Ints | None = None,
        surrogates: Surrogates = NO_SURROGATES,
    ) -> Layer:
        """Ask each open node its question, of two branches unless told. Returns the children.

        Gaps take `gap_branch`, unless the policy fills them, shares them or gives them a child.
        """
        layer, X = self.layer, self.data.X
        samples, count = layer.samples, len(layer)
        n_children = filled(count, 2) if n_branches is None else n_branches
        values = questions.values_in(X, samples.rows, samples.node_of)
        branch, gaps = questions.answer(values, samples.node_of)
        n_missing = np.bincount(samples.node_of[gaps], None, count)
        splits = Splits(questions, gap_branch, n_missing, gap_branch, surrogates)
        if len(gaps):
            splits = self._with_gap_branches(splits, n_children)
            n_children = np.maximum(n_children, (splits.gap_branch + 1) * (n_missing > 0))
            nodes, is_gap = samples.node_of[gaps], np.ones(len(gaps), bool)
            branch[gaps], _ = splits.send_unanswered(X, samples.rows[gaps], nodes, is_gap)
        self._asked.append(_Asked(layer.number, splits, n_missing))

        if self.gaps is Gaps.SHARED and len(gaps):
            samples, branch = _shared(samples, branch, n_children)
        is_binary = n_branches is None and (self.gaps is not Gaps.OWN_BRANCH or not len(gaps))
        children, parents, branches = (
            _in_two(samples, branch) if is_binary else _by_branch(samples, branch)
        )
        firsts = np.add.accumulate(n_children) - n_children + self.count
        places = (
            firsts[parents] + branches,
            layer.tree[parents],
            branches,
            child_names(layer.name[parents], branches),
        )
        weight = children.node_weights()
        measures = self.criterion.measure(children, weight, self.data.n_classes)
        parent = layer.number.repeat(n_children)
        return self._enter(
            Layer(children, layer.depth + 1, *places, weight, *measures), parent, len(parent)
        )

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

    def _enter(self, layer: Layer, parent: Ints | None, count: int) -> Layer:
        measures = layer.samples.sizes, layer.weight, layer.outcome, layer.impurity
        self._nodes.append(_Nodes(layer.number, *measures, self.count, parent))
        self.count += count
        self.layer = layer
        self._progress.report(layer)
        return layer

    def preorder(self) -> tuple[Ints, Ints, Ints]:
        """By number: each node's place in the trees' preorder, its subtree's size, its parent."""
        layers = [(each.first, each.parent) for each in self._nodes if each.parent is not None]
        sizes, parents = np.ones(self.count, np.intp), np.full(self.count, -1)
        # Upward, count each subtree's nodes. Downward, a child follows its elder siblings'.
        for first, parent in reversed(layers):
            parents[first : first + len(parent)] = parent
            np.add.at(sizes, parent, sizes[first : first + len(parent)].copy())
        before, numbers = sizes.cumsum() - sizes, np.arange(self.count)
        eldest = np.maximum.accumulate(numbers * (np.diff(parents, prepend=-2) != 0))
        places = before - before[eldest] + 1
        is_root = parents < 0
        places[is_root] = sizes[is_root].cumsum() - sizes[is_root]
        for first, parent in layers:
            places[first : first + len(parent)] += gather(places, parent)
        return places, sizes, parents

    def trees(self) -> list[Tree]:
        """Every tree that has been planted, in that order."""
        data, count = self.data, self.count
        places, subtree_sizes, parents = self.preorder()
        number, *columns = map(np.concatenate, list(zip(*self._nodes, strict=True))[:5])
        sizes, weight, outcome, impurity = (placed(each, places[number], count) for each in columns)
        parent = placed(np.where(parents < 0, -1, places[parents]), places, count)
        if not data.n_classes and not sizes.all():
            outcome[sizes == 0] = outcome[parent[sizes == 0]]

        # A node may have passed one test and failed the next. An empty child had no test at all.
        number, reasons = map(np.concatenate, zip(*self._leaves, strict=True))
        leaf_reason = np.where(sizes == 0, LeafReason.NO_CANDIDATE, 0).astype(np.uint8)
        leaf_reason[places[number[reasons != 0]]] = reasons[reasons != 0]
        picked = np.zeros(count, bool)
        for number in self._picked:
            picked[places[number]] = True

        none = np.zeros(0, np.intp)
        asked = self._asked or [_Asked(none, Splits(Questions.of([]), none, none, none), none)]
        numbers, parts, met = zip(*asked, strict=True)
        at, n_missing = places[np.concatenate(numbers)], np.concatenate(met)
        larger = _larger_children(parents, sizes[places])[np.concatenate(numbers)]
        splits = gap_rules(Splits.joined(parts), self.gaps, n_missing, larger, self.fill_values)
        splits, n_missing = splits.moved(at, count), placed(n_missing, at, count)

        ends = np.arange(count) + placed(subtree_sizes, places, count)
        arrays = sizes, weight, outcome, impurity, leaf_reason, picked, n_missing
        about = self.criterion.name, self._policy, data.n_classes, data.n_levels, self.fill_values
        firsts = places[parents < 0].tolist()
        spans = [slice(first, end) for first, end in zip(firsts, [*firsts[1:], count], strict=True)]
        return [
            Tree(ends[span] - span.start, *(each[span] for each in arrays), part, *about)  # type: ignore[call-arg, arg-type]
            for span, part in zip(spans, splits.parted(spans), strict=True)
        ]


def _by_branch(samples: Samples, branch: Ints) -> tuple[Samples, Ints, Ints]:
    """The children that have samples, with each one's parent and branch.

    They stand in order of branch, so that sorted columns need only be partitioned.
    """
    count = len(samples.sizes)
    sizes = np.bincount(branch * count + samples.node_of)
    (occupied,) = sizes.nonzero()
    branches, parents = np.divmod(occupied, count)
    order = branch.astype(np.min_scalar_type(branches[-1])).argsort(kind="stable")
    return samples.take(order, sizes[occupied]), parents, branches


def _in_two(samples: Samples, branch: Ints) -> tuple[Samples, Ints, Ints]:
    """`_by_branch`, sooner, where every node has samples for exactly two."""
    nodes, right, n_right = np.arange(len(samples.sizes)), branch != 0, samples.total(branch)
    order = np.concatenate(((~right).nonzero()[0], right.nonzero()[0]))
    children = samples.take(order, np.concatenate((samples.sizes - n_right, n_right)))
    return children, np.concatenate((nodes, nodes)), _TWO_BRANCHES.repeat(len(nodes))


def _larger_children(parents: Ints, sizes: Ints) -> Ints:
    """By number, the branch of each node's child with the most rows: the last on a tie."""
    count = len(parents)
    numbers = np.arange(count)
    most, eldest = np.zeros(count + 1, np.int64), np.full(count + 1, count)
    np.maximum.at(most, parents, sizes.astype(np.int64) * count + numbers)
    np.minimum.at(eldest, parents, numbers)
    larger: Ints = (most % count - eldest)[:-1].astype(np.intp)
    return larger


def _shared(samples: Samples, branch: Ints, n_children: Ints) -> tuple[Samples, Ints]:
    """Put a copy of each `SHARED` sample in every branch, weighed as the other samples went."""
    is_shared, firsts = branch == SHARED, n_children.cumsum() - n_children
    weights = np.ones(len(branch)) if samples.weights is None else samples.weights
    child = samples.spread(firsts) + np.maximum(branch, 0)
    by_child = np.bincount(child, weights * ~is_shared, n_children.sum())
    answered = by_child / np.add.reduceat(by_child, firsts).repeat(n_children)

    copies = np.where(is_shared, samples.spread(n_children), 1)
    places, child = np.arange(len(branch)).repeat(copies), ranges(child, copies)
    parts = np.where(is_shared[places], answered[child], 1)
    kept = weights[places] * parts > 0
    places, parts, node = places[kept], parts[kept], samples.node_of[places[kept]]
    copied = samples.take(places, np.bincount(node))
    copied.weights = weights[places] * parts
    copied.shares = parts if copied.shares is None else copied.shares * parts
    return copied, child[kept] - firsts[node]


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
