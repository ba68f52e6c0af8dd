"""What ID3, C4.5 and CHAID share: each scores every column of a node, and asks the best one."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from numbers import Real
from typing import Any, ClassVar, NamedTuple, Protocol

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, ranges
from namulab.base.notices import ColumnError, InputError
from namulab.base.ties import TIE
from namulab.nodes.criteria import CRITERIA
from namulab.nodes.dataset import Dataset
from namulab.nodes.policies import Gaps
from namulab.nodes.questions import Questions
from namulab.nodes.samples import Layer, Samples
from namulab.nodes.tree import LeafReason, Tree
from namulab.tree.growth import Growth
from namulab.tree.picks import Pick, PickedPaths
from namulab.tree.settings import Settings

# Of one layer. Two columns of many levels multiply the branches, and gaps go down them all.
_MOST_BRANCHES = 2_000_000
_MOST_SHARED_SAMPLES = 1_000_000


class AskedColumns(NamedTuple):
    """Questions, with each one's branches and the one that a gap takes if the policy lets it."""

    questions: Questions
    gap_branch: Ints
    n_branches: Ints


class ColumnScores(Protocol):
    @property
    def can_ask(self) -> Mask:
        """(S, d) whether the column has a question that parts the node's rows."""

    @property
    def best(self) -> Ints:
        """(S,) the column to ask, or −1."""

    @property
    def reason(self) -> Ints:
        """(S,) the `LeafReason` where there is none."""


class ManyWayMethod(Protocol):
    """Made from all the training rows. `search` readies some of them for `score`."""

    @property
    def is_cut(self) -> Mask:
        """(d,) whether the column is asked by one threshold."""

    def search(self, data: Dataset) -> Any: ...
    def score(self, search: Any, layer: Layer) -> ColumnScores: ...
    def ask(self, scores: Any, nodes: Ints, features: Ints) -> AskedColumns: ...


@dataclass(frozen=True)
class ManyWaySettings(Settings):
    """Only the `parameters` may differ from their defaults."""

    title: ClassVar[str]
    parameters: ClassVar[tuple[str, ...]] = (
        "max_depth",
        "min_samples_split",
        "min_samples_leaf",
        "max_leaf_nodes",
        "class_weight",
        "ccp_alpha",
    )

    def __post_init__(self) -> None:
        for field in fields(self):
            if field.name not in self.parameters and getattr(self, field.name) != field.default:
                raise InputError("setting_unknown", name=field.name, method=self.title)
        super().__post_init__()

    def require_probability(self, name: str, most: float = 1) -> None:
        value = getattr(self, name)
        if isinstance(value, bool) or not (isinstance(value, Real) and 0 < float(value) <= most):
            raise InputError("setting_probability", name=name, most=most, value=repr(value))
        object.__setattr__(self, name, float(value))

    def criterion_for(self, n_classes: int) -> str:
        """What measures the nodes. A gain ratio starts from entropy."""
        names = [self.criterion] if self.criterion else self.criteria
        for name in ("entropy" if name == "gain_ratio" else name for name in names):
            if CRITERIA[name].has_classes == bool(n_classes):
                return name
        raise InputError("method_needs_classes", method=self.title)

    @property
    def growing_depth(self) -> int | None:
        return self.max_depth

    def method(self, data: Dataset) -> ManyWayMethod:
        raise NotImplementedError

    def finished(self, grown: Tree, data: Dataset) -> Tree:
        """The method's own last steps."""
        return grown


def grow_many_way(data: Dataset, settings: ManyWaySettings, picks: Sequence[Pick] = ()) -> Tree:
    """On a first reading, suppose that nothing is picked by hand."""
    method, min_split = settings.method(data), settings.least_rows(len(data.y))[0]
    criterion = CRITERIA[settings.criterion_for(data.n_classes)]
    growth = Growth(data, criterion, settings.missing)
    layer = growth.plant(Samples.of_one_node(data.y, data.weights), settings.growing_depth)
    search, paths = method.search(data), PickedPaths(picks, growth)

    while True:
        on_sight = _on_sight(layer, settings.growing_depth, min_split)
        picked = paths.picks_in(layer)
        goes_on = (on_sight == LeafReason.NONE) | np.isin(layer.number, [*picked])
        if not (layer := growth.stop(on_sight * ~goes_on)):
            break
        scores = method.score(search, layer)
        features, cuts = scores.best.copy(), np.full(len(layer), np.nan)
        reasons = np.where(on_sight[goes_on], on_sight[goes_on], scores.reason).astype(np.uint8)
        for node in np.flatnonzero(np.isin(layer.number, [*picked])).tolist():
            pick = picked[layer.number[node]]
            cut = pick.threshold if method.is_cut[pick.feature] else None
            values = data.X[layer.samples.rows[layer.samples.places_of(node)], pick.feature]
            if _parts(values, cut) if cut is not None else scores.can_ask[node, pick.feature]:
                features[node], reasons[node] = pick.feature, LeafReason.NONE
                cuts[node] = math.nan if cut is None else cut
                growth.grown.picked.append(layer.number[[node]])
        if not (layer := growth.stop(reasons)):
            break
        nodes = np.flatnonzero(reasons == LeafReason.NONE)
        asked = method.ask(scores, nodes, features[nodes])
        np.copyto(asked.questions.threshold, cuts[nodes], where=~np.isnan(cuts[nodes]))
        if growth.gaps is Gaps.SHARED:
            _refuse_too_many_shares(asked, layer.samples, data.X)
        layer = growth.split(*asked)
    return settings.finished(growth.trees()[0], data)


def _on_sight(layer: Layer, max_depth: int | None, min_split: int) -> Ints:
    reasons = np.zeros(len(layer), np.uint8)
    # Parts of rows count as their shares, or they would be split again without end. By default a
    # heavy row counts as many, as in a table of frequencies.
    size = layer.n_rows if min_split > 2 else np.maximum(layer.n_rows, layer.weight)
    reasons[size < min_split * (1 - TIE)] = LeafReason.MIN_SAMPLES_SPLIT
    if max_depth is not None and layer.depth >= max_depth:
        reasons[:] = LeafReason.MAX_DEPTH
    reasons[layer.is_pure] = LeafReason.PURE
    return reasons


def _parts(values: Floats, threshold: float) -> bool:
    return bool((values <= threshold).any() and (values > threshold).any())


def _refuse_too_many_shares(asked: AskedColumns, samples: Samples, X: Floats) -> None:
    most = max(_MOST_SHARED_SAMPLES, 4 * len(X))
    if samples.sizes @ (asked.n_branches - 2.0) > most:
        values = asked.questions.values_in(X, samples.rows, samples)
        copies = samples.total(np.isnan(values) * 1.0) * (asked.n_branches - 2)
        if copies.sum() > most:
            column = int(asked.questions.feature[copies.argmax()]) + 1
            raise ColumnError("too_many_branches", column=column)


def best_column(merit: Floats, is_allowed: Mask, tolerance: Floats | float) -> Ints:
    """In each node the allowed column of greatest merit: the lowest on a tie, and −1 if none."""
    merit = np.where(is_allowed, merit, -np.inf)
    is_best = merit >= (merit.max(axis=1) - tolerance)[:, None]
    return np.where(is_allowed.any(axis=1), is_best.argmax(axis=1), -1)


def by_level_or_cut(
    n_levels: Sequence[int], features: Ints, cuts: Floats, steps: Mapping[int, Floats]
) -> AskedColumns:
    """A branch for every level of a category, or between a column's `steps`; or else its cut.

    A column of one value can only ask whether it is missing.
    """
    count, listed = len(features), np.array(n_levels)[features]
    if listed.sum(dtype=np.float64) > _MOST_BRANCHES:
        raise ColumnError("too_many_branches", column=int(features[listed.argmax()]) + 1)
    stepped = {f: steps[f] for f in set(features.tolist()) if len(steps.get(f, ()))}
    thresholds = np.full((count, max(map(len, stepped.values()), default=1)), np.inf)
    thresholds[:, 0] = np.select([listed > 1, listed == 1], [np.nan, np.inf], cuts)
    n_branches = np.maximum(listed, 2)
    for feature, own in stepped.items():
        asking = features == feature
        thresholds[asking, : len(own)], n_branches[asking] = own, len(own) + 1
    levels = ranges(np.zeros(count, np.intp), listed)
    questions = Questions(features, thresholds, np.arange(count).repeat(listed), levels, levels)
    return AskedColumns(questions, np.zeros(count, np.intp), n_branches)
