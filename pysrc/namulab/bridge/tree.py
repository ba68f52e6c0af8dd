"""The Tree page's pictures: the tree, its growth, its regions, and the greedy tree beside it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from namulab.bridge import request, tree_rows
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.explain.drawing import Drawing, draw_tree
from namulab.explain.grid import telling_columns
from namulab.explain.regions import Regions
from namulab.explain.regions import regions as draw_regions
from namulab.explain.steps import Steps, step_function
from namulab.explain.unfolding import top_for
from namulab.explain.verdict import Verdict, judge_picks
from namulab.nodes.routing import Routes
from namulab.rules import Condition
from namulab.study.columns import only_columns
from namulab.study.metrics import answered, plain_metric, score, tree_score
from namulab.tree import POLICIES, TIE, Tree, expansion_order, fit_tree, route

_MOST_STEPS = 127


@request
def drawing(
    lab: LabSpec,
    folds: dict[str, bool] | None = None,
    reveal: str = "",
    top: str = "",
    max_nodes: int | None = 31,
    max_levels: int | None = None,
    charts: bool = True,
    held_out: bool = False,
) -> Drawing:
    opened = open_lab(lab)
    reveal = tree_rows.nearest_node(opened, reveal)[1]
    return draw_tree(
        opened.tree,
        opened.schema,
        tree_rows.training(opened) if charts else None,
        held_out=tree_rows.held_out(opened) if held_out else None,
        folds=folds,
        reveal=reveal,
        top=top_for(reveal, top, max_levels),
        max_nodes=max_nodes,
        max_levels=max_levels,
        writer=opened.writer,
    )


class Summary(NamedTuple):
    """The page's one result, and what its controls need to know."""

    leaves: int
    depth: int
    metric: str
    training: float
    held_out: float | None
    held_out_rows: int
    is_random_split: bool = False
    columns_asked: int = 0


@request
def summary(lab: LabSpec) -> Summary:
    opened = open_lab(lab)
    tree, metric, checked = opened.tree, plain_metric(opened.train), tree_rows.held_out(opened)
    return Summary(
        tree.n_leaves,
        tree.max_depth,
        metric,
        score(metric, *answered(tree, _training_routes(opened)), opened.train),
        checked and score(metric, *answered(tree, checked.routes), checked.data),
        len(checked.data.y) if checked else 0,
        checked is not None and "holdout" not in opened.prepared.plan.roles.values(),
        len(_asked(tree)),
    )


def _training_routes(lab: Lab) -> Routes:
    """Where prediction sends the training rows: as growth did, unless some are left out or stop."""
    rows, routes = tree_rows.training(lab)
    if len(rows.y) == len(lab.train.y) and not POLICIES[lab.tree.policy].abstains:
        return routes
    return route(lab.tree, lab.train.X)


def _asked(tree: Tree) -> set[int]:
    return set(tree.feature[~tree.is_leaf].tolist())


class GrowthStep(NamedTuple):
    """One split, and the `impurity` that the whole tree is left with."""

    path: str
    branches: Sequence[Condition]
    rows: float
    gain: float
    impurity: float


class GrowthReplay(NamedTuple):
    impurity: float
    steps: list[GrowthStep]
    splits: int


@request
def growth(lab: LabSpec) -> GrowthReplay:
    """The first splits, best first."""
    opened = open_lab(lab)
    tree = opened.tree
    order = expansion_order(tree, _MOST_STEPS)
    remaining = tree.risk[0] - tree.decrease[order].cumsum()
    remaining[remaining < TIE * tree.risk[0]] = 0
    figures = tree.rows_shown[order], tree.gain[order], remaining
    steps = [
        GrowthStep(tree.path_to(node), tree_rows.first_branches(opened, node), rows, gain, impurity)
        for node, rows, gain, impurity in zip(order.tolist(), *figures, strict=True)
    ]
    return GrowthReplay(tree.risk[0], steps, tree.node_count - tree.n_leaves)


class Figures(NamedTuple):
    leaves: int
    impurity: float
    training: float
    held_out: float | None


class MadePick(NamedTuple):
    """It has no `branches` if it is not in use."""

    path: str
    feature: str
    branches: Sequence[Condition]


class PickComparison(NamedTuple):
    metric: str
    picks: list[MadePick]
    yours: Figures
    greedy: Figures
    verdict: Verdict
    limit: str | None
    drawing: Drawing


@request
def comparison(lab: LabSpec) -> PickComparison:
    """The tree with the hand-picked splits against the greedy one, which is drawn."""
    opened = open_lab(lab)
    metric, held_out = plain_metric(opened.train), opened.validation

    def figures(tree: Tree) -> Figures:
        training = tree_score(metric, tree, opened.train)
        unseen = tree_score(metric, tree, held_out) if held_out else None
        return Figures(tree.n_leaves, tree.risk[tree.is_leaf].sum(), training, unseen)

    tree, greedy = opened.tree, opened.greedy
    picks = []
    for pick in opened.picks:
        node = tree.node_at(pick.path)
        branches: Sequence[Condition] = ()
        if node is not None and tree.picked[node]:
            branches = tree_rows.first_branches(opened, node)
        picks.append(MadePick(pick.path, opened.names[pick.feature], branches))
    return PickComparison(
        metric,
        picks,
        figures(tree),
        figures(greedy),
        *judge_picks(tree, greedy, opened.settings),
        draw_tree(greedy, opened.schema, writer=opened.writer),
    )


class Map(NamedTuple):
    """Of the columns `names`, `features` are drawn: two as `regions`, or one as `steps`."""

    names: list[str]
    features: list[str]
    asks_others: bool
    regions: Regions | None = None
    steps: Steps | None = None


@request
def regions(
    lab: LabSpec,
    features: list[str] | None = None,
    count: int | None = None,
    refit: bool = True,
    label: int | None = None,
) -> Map:
    """By default on the columns that the tree uses most.

    If the tree asks about others too, `refit` grows a tree on these alone instead of slicing it.
    """
    opened = open_lab(lab)
    tree, schema, train, checked = opened.tree, opened.schema, opened.train, opened.validation
    names, asked = opened.names, _asked(tree)
    count = count or (2 if train.n_classes or len(asked) > 1 else 1)
    wanted = [names.index(name) for name in features or () if name in names]
    columns = list(dict.fromkeys(wanted + telling_columns([tree], train, count)))[:count]
    reply = Map(names, [names[column] for column in columns], not asked <= set(columns))
    if reply.asks_others and refit:
        train, checked = only_columns(train, columns), checked and only_columns(checked, columns)
        schema = replace(schema, features=tuple(schema.features[column] for column in columns))
        tree, columns = (
            fit_tree(train, replace(opened.settings, max_features=None)),
            list(range(len(columns))),
        )
    if len(columns) == 2:
        return reply._replace(regions=draw_regions([tree], schema, train, columns, checked))
    label = label if label is not None and label < train.n_classes else None
    return reply._replace(steps=step_function([tree], schema, train, columns[0], checked, label))
