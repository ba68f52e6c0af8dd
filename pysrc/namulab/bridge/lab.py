"""The table, plan, settings and picks that the Tree, Prune and Missing pages share.

Every request carries all of them, so the caches here only save time: a new worker gives the same
answers once it has been sent the file again.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property
from typing import Any, NotRequired, TypedDict, TypeVar, cast

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import InputError, Notice
from namulab.bridge import request
from namulab.bridge.cache import Cache, forget_all, forgettable
from namulab.bridge.files import held_file
from namulab.bridge.picks import read_picks
from namulab.bridge.tree_cache import TreeCache
from namulab.data import SAMPLES, Plan, ReadOptions, Sample, Table, prepare, read_table
from namulab.data.samples.naming import inverse
from namulab.data.schema import Target
from namulab.model.model import Model, refuse_named_gaps
from namulab.rules import RuleWriter
from namulab.tree import POLICIES, Pick, Settings, Tree
from namulab.workflow import Training

Result = TypeVar("Result")

_CELLS_KEPT = 5_000_000
_SMALL_TABLE_CELLS = 20_000


class LabSpec(TypedDict):
    """`source` is {"sample": id} or {"file": the key of a held file}.

    `names` respell a sample's columns and labels, in the rest of the request and in its reply.
    """

    source: dict[str, str]
    names: NotRequired[dict[str, str]]
    reading: NotRequired[dict[str, Any]]
    plan: NotRequired[dict[str, Any]]
    settings: NotRequired[dict[str, Any]]
    picks: NotRequired[list[Any]]


class _Rows:
    """A table under one plan, with all that has been worked out from it."""

    def __init__(self, table: Table, plan: Plan) -> None:
        self.prepared = prepare(table, plan)
        self.training = Training.of(self.prepared)
        self.trees = TreeCache(self.training.train)
        self.writer = RuleWriter(self.prepared.schema, self.training.train.X)
        # A result may be many trees, or as long as the table. A lesson has several small ones.
        most = 4 if self.prepared.data.X.size <= _SMALL_TABLE_CELLS else 1
        self.results: dict[str, Cache[object]] = defaultdict(lambda: Cache(most))


class _Opened:
    """Dropping a table from the cache drops its rows and trees with it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.cells = table.n_rows * len(table.columns)
        self.rows: Cache[_Rows] = Cache(4 if 4 * self.cells <= _CELLS_KEPT else 1)


_tables: Cache[_Opened] = forgettable(Cache(16, _CELLS_KEPT, lambda opened: opened.cells))


class Lab:
    """One request's view of the shared work. No tree grows until it is asked for."""

    def __init__(self, spec: LabSpec) -> None:
        opened, plan = _open(spec), open_plan(spec)
        self._rows = opened.rows.get_or_make(plan, lambda: _Rows(opened.table, plan))
        self.own_spellings = inverse(spec.get("names", {}))
        self.table = opened.table
        self.prepared = self._rows.prepared
        self.schema = self.prepared.schema
        self.training = self._rows.training
        self.train = self.training.train
        self.validation = self.training.validation
        self.writer = self._rows.writer
        self.names = [feature.name for feature in self.schema.features]
        self.settings = self.training.settings(spec.get("settings", {}))
        self.picks, self.notices = read_picks(self.schema, spec.get("picks", []))

    @property
    def table_rows(self) -> Ints:
        """The table's row behind each training row."""
        return self.prepared.table_rows[self.prepared.train]

    @property
    def unsealed(self) -> Ints:
        """The training and validation rows of `prepared.data`, in the table's order."""
        parts = self.prepared.train, self.prepared.validation
        return self.remember("unsealed", (), lambda: np.sort(np.concatenate(parts)))

    @cached_property
    def columns(self) -> dict[str, list[int]]:
        """The features read from each column of the table: several if it is one-hot."""
        columns: dict[str, list[int]] = {}
        for index, feature in enumerate(self.schema.features):
            columns.setdefault(feature.column, []).append(index)
        return columns

    @cached_property
    def tree(self) -> Tree:
        return self.grown()

    @property
    def greedy(self) -> Tree:
        """The tree without the hand-picked splits."""
        return self.grown(picks=())

    @property
    def model(self) -> Model:
        return self.training.model(self.tree, self.settings)

    def grown(self, picks: tuple[Pick, ...] | None = None, **changed_settings: Any) -> Tree:
        settings = replace(self.settings, **changed_settings)
        self.check_policy(settings)
        with self.training.naming_columns():
            return self._rows.trees.tree(settings, self.picks if picks is None else picks)

    def check_policy(self, settings: Settings) -> None:
        """Refuse gaps here, where their rows and columns have names, before the engine does."""
        if POLICIES[settings.missing].refuses:
            self.remember("no gaps", (), lambda: self.training.check_gaps(settings))

    def refuse_gaps(self, rows: Ints, X: Floats | None = None) -> None:
        """Raise at the first gap in `rows`, or in a changed copy X of them, naming its cell."""
        X = self.prepared.data.X[rows] if X is None else X
        refuse_named_gaps(X, self.schema, self.prepared.table_rows[rows] + 1)

    def remember(self, name: str, key: Hashable, make: Callable[[], Result]) -> Result:
        """`make()`, cached for this table and plan. `key` must hold all else that it depends on."""
        return cast(Result, self._rows.results[name].get_or_make(key, make))

    def remember_for_tree(self, name: str, key: Hashable, make: Callable[[], Result]) -> Result:
        """As `remember`, for a result that also depends on the settings and the picks."""
        return self.remember(name, (self.settings, self.picks, key), make)


def open_lab(spec: LabSpec) -> Lab:
    return Lab(spec)


def open_table(spec: LabSpec) -> Table:
    """The table alone, which can be shown even when no tree can be grown from it."""
    return _open(spec).table


def open_plan(spec: LabSpec) -> Plan:
    """The user's choices, laid over a sample's own."""
    choices = spec.get("plan", {})
    if "file" in spec["source"]:
        return Plan.from_dict(choices)
    return _sample(spec).plan_with(choices, spec.get("names"))


def _sample(spec: LabSpec) -> Sample:
    name = spec["source"].get("sample", "")
    if name not in SAMPLES:
        raise InputError("lab_unknown_sample", sample=name)
    return SAMPLES[name]


def _open(spec: LabSpec) -> _Opened:
    options, names = ReadOptions.from_dict(spec.get("reading", {})), spec.get("names", {})

    def read() -> Table:
        if "file" not in spec["source"]:
            return _sample(spec).read(options, names)
        return read_table(held_file(spec["source"]["file"]), options)

    key = (*spec["source"].items(), options, *names.items())
    return _tables.get_or_make(key, lambda: _Opened(read()))


@request
def check(lab: LabSpec, must_grow: bool = False) -> None:
    """Raise if the table cannot be read. A page asks before it lets go of the table in hand."""
    open_table(lab)
    if must_grow:
        open_lab({**lab, "settings": {}, "picks": []})


class Outline(TypedDict):
    target: Target
    notices: tuple[Notice, ...]  # of the picks that are set aside


@request
def outline(lab: LabSpec) -> Outline:
    """What the settings panel needs to know of the table. It holds whatever the settings are."""
    opened = open_lab({**lab, "settings": {}})
    return {"target": opened.schema.target, "notices": tuple(opened.notices)}


@request
def forget() -> None:
    """Drop every table, and all that was worked out from them."""
    forget_all()
