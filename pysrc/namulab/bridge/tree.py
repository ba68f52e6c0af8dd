"""The Tree page's pictures: the tree, its growth, its regions, and the greedy tree beside it."""

from dataclasses import replace
from typing import Any

from namulab.base.arrays import Ints
from namulab.bridge import request, tree_rows
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.bridge.picks import pick_json
from namulab.explain.drawing import Drawing, draw_tree
from namulab.explain.grid import telling_columns
from namulab.explain.regions import regions as draw_regions
from namulab.explain.steps import step_function
from namulab.explain.verdict import judge_picks
from namulab.study.columns import only_columns
from namulab.study.metrics import plain_metric, score
from namulab.tree import POLICIES, TIE, Dataset, Tree, expansion_order, fit_tree, route

_MOST_STEPS = 127
# A way down that is longer than this is drawn from partway, so that it stays readable.
_LEVELS_ABOVE = 4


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
    if max_levels and len(reveal) - len(top) > 2 * max_levels:
        top = reveal[:-_LEVELS_ABOVE]
    return draw_tree(
        opened.tree,
        opened.schema,
        tree_rows.training(opened) if charts else None,
        held_out=tree_rows.held_out(opened) if held_out else None,
        folds=folds,
        reveal=reveal,
        top=top if reveal.startswith(top) or not reveal else "",
        max_nodes=max_nodes,
        max_levels=max_levels,
        writer=opened.writer,
    )


@request
def summary(lab: LabSpec) -> dict[str, Any]:
    """The page's one result, and what its controls need to know."""
    opened = open_lab(lab)
    metric = plain_metric(opened.train)
    checked = tree_rows.held_out(opened)
    return {
        "leaves": opened.tree.n_leaves,
        "depth": opened.tree.max_depth,
        "metric": metric,
        "training": score(metric, opened.tree, _training_ends(opened), opened.train),
        "held_out": checked and score(metric, opened.tree, checked.ends, checked.data),
        "is_random_split": checked is not None
        and "holdout" not in dict(opened.prepared.plan.roles).values(),
        "held_out_rows": len(checked.ends) if checked else 0,
        "columns_asked": len(set(opened.tree.feature[~opened.tree.is_leaf].tolist())),
    }


def _training_ends(lab: Lab) -> Ints:
    """Where prediction sends the training rows: as growth did, unless some are left out or stop."""
    rows, ends = tree_rows.training(lab)
    if len(rows.y) == len(lab.train.y) and not POLICIES[lab.tree.policy].abstains:
        return ends
    return route(lab.tree, lab.train.X).node


def _score(tree: Tree, data: Dataset | None) -> float | None:
    return None if data is None else score(plain_metric(data), tree, route(tree, data.X).node, data)


@request
def growth(lab: LabSpec) -> dict[str, Any]:
    """The first splits, best first, each with the impurity that the whole tree is left with."""
    opened = open_lab(lab)
    tree, writer = opened.tree, opened.writer
    order = expansion_order(tree, _MOST_STEPS)
    remaining = tree.risk[0] - tree.decrease[order].cumsum()
    remaining[remaining < TIE * tree.risk[0]] = 0
    steps = [
        {
            "path": tree.path_to(node),
            "left": writer.branches(tree, node)[0],
            "rows": tree.n_node_samples[node],
            "gain": gain,
            "impurity": impurity,
        }
        for node, gain, impurity in zip(order.tolist(), tree.gain[order], remaining, strict=True)
    ]
    return {"impurity": tree.risk[0], "steps": steps, "splits": tree.n_leaves - 1}


@request
def comparison(lab: LabSpec) -> dict[str, Any]:
    """The tree with the hand-picked splits against the one that CART grows alone."""
    opened = open_lab(lab)

    def figures(tree: Tree) -> dict[str, Any]:
        return {
            "leaves": tree.n_leaves,
            "impurity": tree.risk[tree.is_leaf].sum(),
            "training": _score(tree, opened.train),
            "held_out": _score(tree, opened.validation),
        }

    tree, writer = opened.tree, opened.writer
    picks = []
    for pick in opened.picks:
        node = tree.node_at(pick.path)
        left = writer.branches(tree, node)[0] if node is not None and tree.picked[node] else None
        picks.append(pick_json(opened.schema, pick) | {"left": left})
    yours, greedy = figures(tree), figures(opened.greedy)
    verdict, limit = judge_picks(tree, opened.greedy, opened.settings)
    return {
        "metric": plain_metric(opened.train),
        "picks": picks,
        "yours": yours,
        "greedy": greedy,
        "verdict": verdict,
        "limit": limit,
        "drawing": draw_tree(opened.greedy, opened.schema, writer=writer),
    }


@request
def regions(
    lab: LabSpec,
    features: list[str] | None = None,
    count: int | None = None,
    refit: bool = True,
    label: int | None = None,
) -> dict[str, Any]:
    """Regions over two columns, or steps along one; by default the columns that the tree uses most.

    If the tree asks about others too, `refit` grows a tree on these alone instead of slicing it.
    """
    opened = open_lab(lab)
    tree, schema, train, checked = opened.tree, opened.schema, opened.train, opened.validation
    names = opened.names
    asked = set(tree.feature[~tree.is_leaf].tolist())
    count = count or (2 if train.n_classes or len(asked) > 1 else 1)
    wanted = [names.index(name) for name in features or () if name in names]
    columns = list(dict.fromkeys(wanted + telling_columns([tree], train, count)))[:count]
    reply = {
        "names": names,
        "features": [names[column] for column in columns],
        "asks_others": not asked <= set(columns),
    }
    if reply["asks_others"] and refit:
        train, checked = only_columns(train, columns), checked and only_columns(checked, columns)
        schema = replace(schema, features=tuple(schema.features[column] for column in columns))
        tree, columns = fit_tree(train, opened.settings), list(range(len(columns)))
    if len(columns) == 2:
        return reply | {"regions": draw_regions([tree], schema, train, columns, checked)}
    label = label if label is not None and label < train.n_classes else None
    return reply | {"steps": step_function([tree], schema, train, columns[0], checked, label)}
