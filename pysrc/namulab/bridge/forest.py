"""The Forest page's requests. The lab's settings name the method, and its number of members.

Members are numbered from 0, and rows as the table numbers them.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Matrix
from namulab.bridge import request
from namulab.bridge.ensembles import Growing, canvas, growing, settings_of
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.bridge.predicting import saved_predictor
from namulab.data.schema import Feature, Schema, Target
from namulab.ensemble import (
    AdaBoostGrower,
    Boosting,
    BoostingGrower,
    Ensemble,
    ForestGrower,
    ForestSettings,
)
from namulab.ensemble.members import Stop
from namulab.explain.drawing import Drawing, draw_tree, routed
from namulab.explain.ensembles import members
from namulab.explain.ensembles.pictures import Pictures
from namulab.explain.ensembles.votes import Votes, count_votes
from namulab.explain.given_model import BestQuestion, best_questions
from namulab.explain.grid import telling_columns
from namulab.explain.inspector import Arithmetic, arithmetic_of, rows_in
from namulab.explain.node_chart import spread_sample
from namulab.model.methods import method_of
from namulab.model.model import Model
from namulab.study import ensembles
from namulab.study.importance import Importance
from namulab.study.metrics import tree_score
from namulab.tree import TIE, Dataset, Settings, Tree, fit_tree

_COLUMNS_SHUFFLED, _SHUFFLES = 15, 3
_VALUES_TRIED = 25
# Importance and partial dependence predict many copies of the rows. These limit the copies.
_MOST_CELLS, _MOST_ROWS = 4_000_000, 500


class EnsembleGrowth(NamedTuple):
    grown: int
    stop: Stop | None  # why there will be no more than `grown`
    metric: str
    errors: ensembles.Errors
    columns: int
    columns_tried: int
    training_rows: int
    held_out_rows: int


@request
def grow(lab: LabSpec, slot: int = 0) -> EnsembleGrowth:
    """One more step of growth. The page asks again until it has all the members."""
    opened = open_lab(lab)
    ensemble, count = growing(opened, slot), settings_of(opened).n_estimators
    grown, columns = ensemble.step_towards(count), len(opened.names)
    return EnsembleGrowth(
        grown,
        ensemble.grower.stop if grown == len(ensemble.grower.ensemble.members) else None,
        ensembles.error_metric(opened.train),
        ensemble.curves.up_to(grown),
        columns,
        ensemble.grower.tree_settings.columns_tried(columns) or columns,
        len(opened.train.y),
        len(opened.prepared.validation),
    )


class SingleTree(NamedTuple):
    leaves: int
    held_out: float


@request
def single_tree(lab: LabSpec) -> SingleTree | None:
    """One tree, pruned as cross-validation chooses. None without held-out rows to score it on."""
    opened = open_lab(lab)
    settings, held_out = replace(opened.settings, max_depth=None), opened.validation
    if held_out is None or len(opened.train.y) < 10:
        return None

    def score() -> SingleTree:
        tree = opened.training.fit_cv(settings)[1].tree
        return SingleTree(
            tree.n_leaves, tree_score(ensembles.error_metric(held_out), tree, held_out)
        )

    return opened.remember("single tree", settings, score)


@dataclass(frozen=True)
class Drawn:
    count: int
    number: int
    names: list[str]
    features: list[str]
    pictures: Pictures


@request
def pictures(lab: LabSpec, number: int, count: int, features: list[str] | None = None) -> Drawn:
    """The first `count` members, and member `number`. Boosted numbers go along one column."""
    opened = open_lab(lab)
    train, names = opened.train, opened.names
    is_plane = train.n_classes or isinstance(settings_of(opened), ForestSettings)
    shown = min(2 if is_plane else 1, len(names))

    def telling() -> list[int]:
        """Numbers first, since a border has no room to move between a category's levels."""
        order = telling_columns([fit_tree(train, Settings(max_depth=4))], train, len(names))
        return sorted(sorted(order, key=lambda column: train.n_levels[column] > 0)[:shown])

    wanted = [names.index(name) for name in features or () if name in names]
    columns = list(dict.fromkeys(wanted + opened.remember("telling", (), telling)))[:shown]
    drawn = canvas(opened, columns).draw(count, number)
    return Drawn(count, number, names, [names[column] for column in columns], drawn)


class DrawnMember(NamedTuple):
    number: int
    tree: int
    trees: int  # in this member: one for each class, or just one
    target: Target
    drawing: Drawing
    rows: Ints  # the table's numbers for the listed training rows
    labels: Floats
    all_rows: int
    working: members.Bag | members.Round | members.Reweighting


def _member(opened: Lab, number: int, tree: int) -> tuple[Growing, int, int, Model]:
    """The nearest member and tree that there are."""
    ensemble = growing(opened)
    grown = ensemble.up_to(min(max(number, 0) + 1, settings_of(opened).n_estimators)).members
    number, tree = len(grown) - 1, min(max(tree, 0), len(grown[-1].trees) - 1)
    own = grown[-1].trees[tree]
    model = Model(own, _schema_of(own, opened.schema), ensemble.grower.tree_settings, ())
    return ensemble, number, tree, model


def _schema_of(tree: Tree, schema: Schema) -> Schema:
    """A boosted tree predicts the residual, which has no classes."""
    return schema if tree.n_classes else replace(schema, target=Target(schema.target.name))


@request
def member(
    lab: LabSpec, number: int, tree: int = 0, folds: dict[str, bool] | None = None
) -> DrawnMember:
    opened = open_lab(lab)
    ensemble, number, tree, model = _member(opened, number, tree)
    grower, listed = ensemble.grower, slice(members.MOST_ROWS_LISTED)
    working: members.Bag | members.Round | members.Reweighting
    if isinstance(grower, ForestGrower):
        working = members.work_bag(grower, number)
    elif isinstance(grower, BoostingGrower):
        working = members.work_round(
            grower, number, tree, ensemble.training_totals.at(number), opened.writer
        )
    else:
        assert isinstance(grower, AdaBoostGrower)
        working = members.work_reweighting(grower, number, ensemble.training_totals.at(number))
    return DrawnMember(
        number,
        tree,
        grower.trees_in_a_member,
        opened.schema.target,
        draw_tree(model.tree, model.schema, folds=folds, max_nodes=15, writer=opened.writer),
        opened.table_rows[listed] + 1,
        opened.train.y[listed].astype(np.float64),
        len(opened.train.y),
        working,
    )


class Node(NamedTuple):
    arithmetic: Arithmetic
    tried: list[str] | None  # None at a leaf, and where every column is tried


def _node(
    opened: Lab, number: int, path: str, tree: int
) -> tuple[Model, int, Dataset, Ints | None]:
    """The member's tree, the node at `path`, its rows, and the columns that it could try."""
    ensemble, number, tree, model = _member(opened, number, tree)
    at = model.tree.node_at(path) or 0
    rows = rows_in(model.tree, routed(model.tree, ensemble.task(number, tree), training=True), at)
    grower = ensemble.grower
    tried = grower.columns_tried(number, at) if isinstance(grower, ForestGrower) else None
    return model, at, rows, tried


@request
def node(lab: LabSpec, number: int, path: str, tree: int = 0) -> Node:
    opened = open_lab(lab)
    model, at, rows, tried = _node(opened, number, path, tree)
    names = None if tried is None else [opened.names[column] for column in tried]
    return Node(arithmetic_of(model, opened.writer, at, rows), names)


class MemberRivals(NamedTuple):
    """Each column's best question, on exact values even if the tree grew on bins."""

    tried: list[BestQuestion]  # `is_best` marks the column that the node asks
    not_drawn: list[BestQuestion]  # `is_best` marks any that gains more than all those tried


@request
def rivals(lab: LabSpec, number: int, path: str, tree: int = 0) -> MemberRivals:
    opened = open_lab(lab)
    model, at, rows, columns = _node(opened, number, path, tree)
    found, _ = best_questions(model, opened.writer, rows)
    tried = [each for each in found if columns is None or each.left.feature in columns]
    least = max((each.gain for each in tried), default=0) + TIE * model.tree.impurity[at]
    return MemberRivals(
        [each._replace(is_best=each.left.feature == model.tree.feature[at]) for each in tried],
        [each._replace(is_best=each.gain > least) for each in found if each not in tried],
    )


class SavedMember(NamedTuple):
    method: str
    trees: int
    number: int
    target: str
    drawing: Drawing


@request
def saved(model: str, number: int = 0) -> SavedMember:
    """One tree of a model file. The file is refused here if it is damaged or newer."""
    opened = saved_predictor(model)
    trees, schema = opened.trees, opened.schema
    number = min(max(number, 0), len(trees) - 1)
    drawing = draw_tree(trees[number], _schema_of(trees[number], schema), max_nodes=15)
    return SavedMember(method_of(opened.settings), len(trees), number, schema.target.name, drawing)


def _first(opened: Lab) -> Ensemble:
    return growing(opened).up_to(settings_of(opened).n_estimators)


class RowVotes(NamedTuple):
    row: int
    last_row: int
    is_held_out: bool
    label: float
    cells: list[tuple[str, str]]
    target: Target
    votes: Votes


@request
def row(lab: LabSpec, row: int = 1) -> RowVotes:
    """The votes on `row`, or on the next row after it that has a target and is not sealed."""
    opened = open_lab(lab)
    prepared, ensemble, grower = opened.prepared, _first(opened), growing(opened).grower
    numbers = prepared.table_rows[opened.unsealed] + 1
    place = min(int(np.searchsorted(numbers, row)), len(numbers) - 1)
    at = opened.unsealed[place]
    X, in_train = prepared.data.X[at : at + 1], np.flatnonzero(prepared.train == at)
    each = np.vstack([ensemble.votes(member, X) for member in ensemble.members])
    left_out = None
    if isinstance(grower, ForestGrower) and len(in_train):
        left_out = np.array([grower.times_drawn(k)[in_train[0]] == 0 for k in range(len(each))])
    columns = [column for column in opened.table.columns if column.name in opened.columns]
    return RowVotes(
        int(numbers[place]),
        int(numbers[-1]),
        not len(in_train),
        float(prepared.data.y[at]),
        [(column.name, column.texts(numbers[place : place + 1] - 1)[0]) for column in columns[:30]],
        opened.schema.target,
        count_votes(ensemble, each, left_out, running=isinstance(ensemble, Boosting)),
    )


def _some(data: Dataset, copies: int) -> Dataset:
    """As many rows as there is room to copy, spread over the table."""
    usable = np.arange(len(data.y)) if data.weights is None else np.flatnonzero(data.weights)
    most = min(_MOST_ROWS, max(20, _MOST_CELLS // (copies * data.X.shape[1])))
    return data.take(usable[spread_sample(len(usable), most)])


class EnsembleImportances(NamedTuple):
    names: list[str]  # the most important columns by impurity, the greatest first
    all_columns: int
    impurity: Floats
    shuffled: Importance
    metric: str
    rows: int
    is_held_out: bool


@request
def importances(lab: LabSpec) -> EnsembleImportances:
    opened = open_lab(lab)
    ensemble, blocks = _first(opened), opened.columns
    by_feature = ensemble.feature_importances
    impurity = {name: float(by_feature[block].sum()) for name, block in blocks.items()}
    names = sorted(blocks, key=lambda name: -impurity[name])[:_COLUMNS_SHUFFLED]
    rows = _some(opened.validation or opened.train, len(names) * _SHUFFLES)
    return EnsembleImportances(
        names,
        len(blocks),
        np.array([impurity[name] for name in names]),
        ensembles.permutation_importance(
            ensemble, rows, [blocks[name] for name in names], _SHUFFLES
        ),
        ensembles.error_metric(rows),
        len(rows.y),
        opened.validation is not None,
    )


class Dependence(NamedTuple):
    names: list[str]
    column: str
    feature: Feature
    levels: list[str]  # empty for a number or a date, which has `values`
    values: Floats
    answers: Matrix  # by level or value, then by class
    target: Target
    rows: int


@request
def dependence(lab: LabSpec, column: str | None = None) -> Dependence:
    """Partial dependence on `column`, by default the most important one."""
    opened = open_lab(lab)
    ensemble, blocks, features = _first(opened), opened.columns, opened.schema.features
    if column not in blocks:
        column = features[int(ensemble.feature_importances.argmax())].column
    assert column is not None
    block, levels = np.array(blocks[column]), opened.schema.levels_by_column[column]
    seen = opened.train.X[:, block]
    seen = seen[~np.isnan(seen).any(axis=1)]
    values, counts = np.unique(seen, axis=0, return_counts=True)
    names = []
    if levels:
        values = values[np.sort(np.argsort(-counts, kind="stable")[:_VALUES_TRIED])]
        if features[block[0]].encoding == "one_hot":
            values = values[values.any(axis=1)][::-1]
            names = [str(levels[code]) for code in values.argmax(axis=1)]
        else:
            names = [str(levels[int(code)]) for code in values[:, 0]]
    elif len(values) > _VALUES_TRIED:
        low, high = np.quantile(seen, [0.05, 0.95])
        values = np.linspace(low, high, _VALUES_TRIED)[:, None]
    rows = _some(opened.train, _VALUES_TRIED)
    answers = ensembles.partial_dependence(ensemble, rows, block, values) if len(values) else values
    target = opened.schema.target
    return Dependence(
        [*blocks], column, features[block[0]], names, values[:, 0], answers, target, len(rows.y)
    )
