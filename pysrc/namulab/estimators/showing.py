"""`show`: an estimator and its rows, as a view for a notebook."""

from typing import Any

from namulab.base.notices import InputError
from namulab.estimators.base import TreeEstimator
from namulab.notebook import TreeView
from namulab.notebook.contents import contents_of

_LANGUAGES = ["en", "ko"]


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
) -> TreeView:
    """Draw a fitted tree. In a notebook the result shows itself; `.save("tree.html")` writes it.

    The training rows X and y add each node's chart and the questions that it could have asked;
    other rows are shown as held out. `row`, a table of one row, has its path lit. `top` is the
    path of the node to start from. No single row is embedded unless `embed_rows` asks for them,
    for a regression tree's scatters and the sums of its small nodes.
    """
    if not isinstance(model, TreeEstimator):
        raise InputError("show_not_a_tree", kind=type(model).__name__)
    if (X is None) != (y is None):
        raise InputError("show_needs_both")
    if language not in _LANGUAGES:
        raise InputError(
            "setting_choice", name="language", choices=_LANGUAGES, value=repr(language)
        )
    if model.tree_.node_at(top) is None:
        raise InputError("show_no_node", path=top)
    data = None if X is None else model._labelled(X, y, sample_weight)
    cells = None if row is None else model._matrix(row)
    if cells is not None and len(cells) != 1:
        raise InputError("show_one_row", count=len(cells))
    return TreeView(model.model_, contents_of(model.model_, data, cells, top, language, embed_rows))
