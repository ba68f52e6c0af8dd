"""Grow once, answer many: a depth, a leaf budget and an α are views of one grown tree."""

from dataclasses import replace
from typing import NamedTuple

from namulab.base.notices import InputError
from namulab.bridge.cache import Cache
from namulab.model.methods import METHODS, method_of
from namulab.study.gaps import grown_as
from namulab.tree import (
    Dataset,
    Pick,
    PruningPath,
    Settings,
    Tree,
    fit_tree,
    limit_depth,
    limit_leaves,
    pruning_path,
    subtree_at,
)

# A small table is grown deeper than was asked, so that the depth slider needs no new fit.
_SMALL_TABLE_CELLS = 10_000
_DEPTH_AHEAD = 12
_NODES_KEPT = 1_000_000


class _Grown(NamedTuple):
    tree: Tree
    depth_limit: int | None

    def reaches(self, depth: int | None) -> bool:
        """Whether the tree holds every node down to `depth` (None: all of them)."""
        if self.depth_limit is None or self.tree.max_depth < self.depth_limit:
            return True
        return depth is not None and depth <= self.depth_limit


class TreeCache:
    """The trees of one set of training rows."""

    def __init__(self, data: Dataset) -> None:
        self._data = data
        self._grown: Cache[_Grown] = Cache(12, _NODES_KEPT, lambda grown: grown.tree.node_count)
        self._views: Cache[Tree] = Cache(24, _NODES_KEPT, lambda tree: tree.node_count)
        self._paths: Cache[PruningPath] = Cache(2)

    def tree(self, settings: Settings, picks: tuple[Pick, ...] = ()) -> Tree:
        """What `fit_tree` would give."""
        if METHODS[method := method_of(settings)].many:
            raise InputError("method_has_many_trees", method=method)
        return self._views.get_or_make((settings, picks), lambda: self._view(settings, picks))

    def _view(self, settings: Settings, picks: tuple[Pick, ...]) -> Tree:
        if settings.ccp_alpha:
            unpruned = replace(settings, ccp_alpha=0.0)
            whole = self.tree(unpruned, picks)
            path = self._paths.get_or_make((unpruned, picks), lambda: pruning_path(whole))
            return subtree_at(whole, path, path.step_at(settings.ccp_alpha))
        if (policy := grown_as(settings.missing)) != settings.missing:
            alike = self.tree(replace(settings, missing=policy), picks)
            return replace(alike, policy=settings.missing)
        if picks:
            # A pick overrides the limits, so cutting a larger tree back would not give this one.
            return fit_tree(self._data, settings, picks)
        depth, leaves = settings.max_depth, settings.max_leaf_nodes
        tree = self._grown_to(_depth_needed(depth, leaves), settings)
        if depth is not None:
            tree = limit_depth(tree, depth)
        return tree if leaves is None else limit_leaves(tree, leaves)

    def _grown_to(self, depth: int | None, settings: Settings) -> Tree:
        unlimited = replace(settings, max_depth=None, max_leaf_nodes=None)
        grown = self._grown.get(unlimited)
        if grown is None or not grown.reaches(depth):
            if depth is not None and self._data.X.size <= _SMALL_TABLE_CELLS:
                depth = max(depth, _DEPTH_AHEAD)
            tree = fit_tree(self._data, replace(unlimited, max_depth=depth))
            grown = self._grown.put(unlimited, _Grown(tree, depth))
        return grown.tree


def _depth_needed(depth: int | None, leaves: int | None) -> int | None:
    """A tree of n leaves is under n deep, so growing to n shows why each of its leaves stopped."""
    return min((limit for limit in (depth, leaves) if limit is not None), default=None)
