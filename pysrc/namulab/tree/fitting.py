"""From rows and settings to finished trees: one, or many side by side on one sort of the table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers
from namulab.nodes.criteria import CRITERIA
from namulab.nodes.dataset import Dataset
from namulab.nodes.paths import branch_of
from namulab.nodes.policies import POLICIES, Gaps, refuse_gaps
from namulab.nodes.routing import route
from namulab.nodes.samples import Samples, child_names
from namulab.nodes.tree import Tree
from namulab.search import Columns, SortedTable, column_choice, shortcuts_for
from namulab.tree.cart import grow_cart
from namulab.tree.growth import Growth
from namulab.tree.many_way import ManyWaySettings, grow_many_way
from namulab.tree.picks import Pick
from namulab.tree.pruning import prune
from namulab.tree.settings import Settings
from namulab.tree.training import checked_weights, class_weighted, training_rows
from namulab.tree.views import limit_depth, limit_leaves

# Trees are grown together up to about this many samples: enough to hide the cost of a call.
_SAMPLES_AT_ONCE = 150_000
# But each sample has an entry for every column that it is searched in.
_ENTRIES_AT_ONCE = 3_000_000
# A tree this large hides that cost alone, and others would only push its samples out of the cache.
_SAMPLES_ALONE = 30_000


class Draw(NamedTuple):
    """The rows of one tree, each at most once.

    `counts`, if given, multiplies their weights, as for the rows that a bootstrap draws again.
    `seed` stands in for the settings' `random_state`, and `y` for the rows' own targets.
    """

    rows: Ints
    counts: Numbers | None = None
    seed: int | None = None
    y: Numbers | None = None


def fit_tree(
    data: Dataset,
    settings: Settings | None = None,
    picks: Sequence[Pick] = (),
    *,
    max_bins: int | None = None,
) -> Tree:
    """Grow a tree, keep the best `max_leaf_nodes` of it, and prune that by `ccp_alpha`."""
    settings = settings or Settings()
    rows = training_rows(data, settings)
    if isinstance(settings, ManyWaySettings):
        tree = grow_many_way(rows, settings, picks)
        if settings.max_depth is not None:
            tree = limit_depth(tree, settings.max_depth)
        return _cut_back(tree, settings)
    roots = Samples(
        np.arange(len(rows.y)), rows.y, rows.weights, np.array([len(rows.y)]), rows.shares
    )
    columns = columns_of(sorted_table(rows, settings, rows.fill_values, max_bins), rows, settings)
    return _fit(rows, columns, settings, roots, [settings.random_state], picks)[0]


class Fitter:
    """Fits any number of trees to parts of one table, which it sorts once.

    With `max_bins`, numbers are cut only at the edges of that many quantile bins of the table.
    """

    def __init__(self, data: Dataset, max_bins: int | None = None) -> None:
        self.data, self._max_bins = data, max_bins
        self._tables: dict[bool, SortedTable] = {}

    def fit(self, settings: Settings, draws: Iterable[Draw]) -> Iterator[Tree]:
        """For each draw in turn, the tree that `fit_tree` would give on just its rows."""
        data = self.data
        if not self.shares_table(settings):
            for draw in draws:
                own = replace(
                    data.take(draw.rows), y=self._targets(draw), weights=self._weights(draw)
                )
                yield fit_tree(
                    own,
                    replace(settings, random_state=_seed(draw, settings)),
                    max_bins=self._max_bins,
                )
            return
        width = settings.columns_tried(data.X.shape[1]) or data.X.shape[1]
        for batch in _batches(draws, min(_SAMPLES_AT_ONCE, _ENTRIES_AT_ONCE // width)):
            columns = columns_of(self.table(settings), data, settings)
            yield from _fit(
                data, columns, settings, self.roots(batch, settings), seeds_of(batch, settings)
            )

    def shares_table(self, settings: Settings) -> bool:
        """Not if each tree learns fill values, bins or thresholds from its own rows."""
        return POLICIES[settings.missing].gaps is not Gaps.FILLED and not isinstance(
            settings, ManyWaySettings
        )

    def table(self, settings: Settings) -> SortedTable:
        data = self.data
        if POLICIES[settings.missing].refuses:
            refuse_gaps(data.X, data.n_levels)
        keeps_least = CRITERIA[settings.criterion_for(data.n_classes)].needs_spans
        if keeps_least not in self._tables:
            self._tables[keeps_least] = sorted_table(data, settings, None, self._max_bins)
        return self._tables[keeps_least]

    def columns_tried(self, settings: Settings, draw: Draw, tree: Tree, node: int) -> Ints | None:
        """The columns that a node of the draw's `tree` tried, or None if it tried them all."""
        data, rows = self.data, draw.rows
        count = settings.columns_tried(data.X.shape[1])
        if count is None or tree.is_leaf[node]:
            return None
        if self.shares_table(settings):
            table = self.table(settings)
        else:
            data, rows = data.take(rows), np.arange(len(rows))
            table = sorted_table(data, settings, tree.fill_values, self._max_bins)
        rows = rows[route(tree, data.X[rows], training=True).through(tree, node)[0]]
        samples = Samples(rows, data.y[rows], None, np.array([len(rows)]))
        layer = CRITERIA[tree.criterion].roots(samples, data.n_classes)
        layer.name = reduce(child_names, map(branch_of, tree.path_to(node)), layer.name)
        tried = column_choice(table, count, [_seed(draw, settings)]).tried(layer)
        return None if tried is None else np.unique(table.feature[tried])

    def _targets(self, draw: Draw) -> Numbers:
        return self.data.y[draw.rows] if draw.y is None else draw.y

    def _weights(self, draw: Draw) -> Floats | None:
        if self.data.weights is None:
            return None if draw.counts is None else draw.counts.astype(np.float64)
        weights: Floats = self.data.weights[draw.rows]
        return weights if draw.counts is None else weights * draw.counts

    def roots(self, draws: list[Draw], settings: Settings) -> Samples:
        """A node for each draw, without its rows of no weight."""
        data, parts = self.data, []
        for draw in draws:
            rows, y = draw.rows, self._targets(draw)
            weights = class_weighted(y, self._weights(draw), settings, data.n_classes)
            checked_weights(y, weights, settings, data.n_classes)
            weights = np.ones(len(rows)) if weights is None else weights
            kept = slice(None) if np.count_nonzero(weights) == len(rows) else weights > 0
            parts.append((rows[kept], y[kept], weights[kept]))
        rows, y, weights = map(np.concatenate, zip(*parts, strict=True))
        sizes = np.array([len(part[0]) for part in parts])
        return Samples(rows, y, None if (weights == 1).all() else weights, sizes)


def sorted_table(
    data: Dataset,
    settings: Settings,
    fill_values: Floats | None = None,
    max_bins: int | None = None,
) -> SortedTable:
    criterion = CRITERIA[settings.criterion_for(data.n_classes)]
    return SortedTable(
        data.X, data.n_levels, fill_values, settings.add_indicator, criterion.needs_spans, max_bins
    )


def columns_of(
    table: SortedTable, data: Dataset, settings: Settings, same_roots: bool = False
) -> Columns:
    criterion, gaps = (
        CRITERIA[settings.criterion_for(data.n_classes)],
        POLICIES[settings.missing].gaps,
    )
    return Columns(table, shortcuts_for(criterion, gaps), same_roots)


def seeds_of(draws: list[Draw], settings: Settings) -> list[int | None]:
    return [_seed(draw, settings) for draw in draws]


def _fit(
    data: Dataset,
    columns: Columns,
    settings: Settings,
    roots: Samples,
    seeds: list[int | None],
    picks: Sequence[Pick] = (),
) -> list[Tree]:
    criterion = CRITERIA[settings.criterion_for(data.n_classes)]
    growth = Growth(data, criterion, settings.missing, columns.table.fill_values)
    growth.plant(roots, settings.max_depth)
    grow_cart(growth, columns, settings, seeds, picks)
    return [_cut_back(tree, settings) for tree in growth.trees()]


def _cut_back(tree: Tree, settings: Settings) -> Tree:
    if settings.max_leaf_nodes is not None:
        tree = limit_leaves(tree, settings.max_leaf_nodes)
    return prune(tree, settings.ccp_alpha)


def _seed(draw: Draw, settings: Settings) -> int | None:
    return settings.random_state if draw.seed is None else draw.seed


def _batches(draws: Iterable[Draw], n_samples: int) -> Iterator[list[Draw]]:
    batch: list[Draw] = []
    size = 0
    for draw in draws:
        batch.append(draw)
        if (size := size + len(draw.rows)) >= n_samples or len(draw.rows) >= _SAMPLES_ALONE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
