"""`show`: an estimator and its rows, as a view for a notebook."""

from dataclasses import replace
from typing import Any

from namulab.base.notices import LANGUAGES, InputError, worded
from namulab.estimators.ensembles import EnsembleEstimator
from namulab.estimators.loading import as_estimator
from namulab.model.naming import renamed
from namulab.notebook import TreeView
from namulab.notebook.contents import contents_of


def show(
    model: Any,
    X: Any = None,
    y: Any = None,
    sample_weight: Any = None,
    *,
    row: Any = None,
    top: str = "",
    language: str = "en",
    embed_rows: bool = False,
    feature_names: Any = None,
    class_names: Any = None,
    tree: int = 0,
) -> TreeView:
    """Draw a fitted tree. In a notebook the result shows itself; `.save("tree.html")` writes it.

    The training rows X and y add each node's chart and the questions that it could have asked;
    other rows are shown as held out. `row`, a table of one row, has its path lit. `top` is the
    path of the node to start from. No single row is embedded unless `embed_rows` asks for them,
    for a regression tree's scatters and the sums of its small nodes.

    `model` may be scikit-learn's. Of a forest or a boosted model, `tree` is the one to draw.
    """
    if (X is None) != (y is None):
        raise InputError("show_needs_both")
    if language not in LANGUAGES:
        raise InputError("setting_choice", name="language", choices=LANGUAGES, value=repr(language))
    estimator: Any = as_estimator(model)
    whole = estimator.model_
    data = None if X is None else estimator._labelled(X, y, sample_weight, unasked=True)
    schema = renamed(whole.schema, feature_names, class_names)
    if isinstance(estimator, EnsembleEstimator):
        if tree not in range(len(whole.trees)):
            raise InputError("show_no_tree", tree=repr(tree), last=len(whole.trees) - 1)
        estimator = estimator._member(whole.trees[tree])
        target = estimator.model_.schema.target
        if target == whole.schema.target:
            target = schema.target
        else:
            data = None  # A boosted tree learned residuals, not y.
        place = {"name": target.name, "tree": tree + 1, "trees": len(whole.trees)}
        schema = replace(
            schema, target=replace(target, name=worded("show_member", place, language))
        )
    drawn = replace(estimator.model_, schema=schema)
    if drawn.tree.node_at(top) is None:
        raise InputError("show_no_node", path=top)
    cells = None if row is None else estimator._matrix(row)
    if cells is not None and len(cells) != 1:
        raise InputError("show_one_row", count=len(cells))
    return TreeView(drawn, contents_of(drawn, data, cells, top, language, embed_rows))
