"""The Tree page's scores."""

from typing import Any, get_args

from namulab.base.notices import InputError
from namulab.base.progress import part
from namulab.bridge import request
from namulab.bridge.lab import LabSpec, open_lab
from namulab.data.preparation.plan import Categories
from namulab.study.metrics import baseline, report


@request
def scores(lab: LabSpec) -> dict[str, Any]:
    opened = open_lab(lab)
    tree, train, validation = opened.tree, opened.train, opened.validation
    return {
        "target": opened.schema.target,
        "baseline": baseline(train).prediction[0],
        "training": report(tree, train, train),
        "validation": validation and report(tree, validation, train),
        "weighted": train.weights is not None,
        "has_categories": any(feature.levels for feature in opened.schema.features),
    }


@request
def encodings(lab: LabSpec) -> list[dict[str, Any]]:
    """The greedy tree of the same rows and settings, under each way of holding categories."""
    ways, compared = get_args(Categories), []
    for index, way in enumerate(ways):
        with part("grow", index, len(ways)):
            try:
                found = _grown_as(way, lab)
            except InputError as error:
                found = {"problem": error.notice}
        compared.append({"categories": way, **found})
    return compared


def _grown_as(way: Categories, lab: LabSpec) -> dict[str, Any]:
    opened = open_lab({**lab, "plan": {**lab.get("plan", {}), "categories": way}, "picks": []})
    tree, train, validation = opened.tree, opened.train, opened.validation
    return {
        "features": len(opened.schema.features),
        "leaves": tree.n_leaves,
        "depth": tree.max_depth,
        "training": report(tree, train, train).scores[0],
        "validation": validation and report(tree, validation, train).scores[0],
    }
