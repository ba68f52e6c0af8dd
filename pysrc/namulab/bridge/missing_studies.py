"""The Missing page's experiments: punched gaps, drift, and the model file's round trip."""

from dataclasses import replace
from typing import Any

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.bridge.experiment import Experiment
from namulab.bridge.lab import LabSpec, open_lab
from namulab.bridge.records import column_records
from namulab.bridge.round_trip import check_round_trip
from namulab.model import model_file
from namulab.rules import Condition
from namulab.study.drift import Reading, most_shifted, occupancy_shift, serve
from namulab.study.gaps import ANY_ROW, Cause, Punch, compare_policies, typical_cause
from namulab.study.metrics import plain_metric
from namulab.tree import POLICIES, Question, Tree, limit_depth

_FIRST_RATES = {"random": 0.3, "column": 0.6, "label": 1.0}
_CURVE_RATES = (0.0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5)
_LEAVES_SHOWN = 8


def _share(rate: float) -> float:
    if not (isinstance(rate, int | float) and 0 <= rate <= 1):
        raise InputError("gap_rate_unusable")
    return float(rate)


@request
def compare(
    lab: LabSpec,
    cause: str = "random",
    rate: float | None = None,
    column: str | None = None,
    by: str | None = None,
    seed: int = 0,
) -> dict[str, Any]:
    """`cause` is "random", "column" (`by` names a feature) or "label" (`by` names a class)."""
    experiment = Experiment(lab, column)
    exposed, about = _cause(experiment, cause, by)
    rate = _FIRST_RATES[about["cause"]] if rate is None else _share(rate)
    punch = Punch(experiment.columns, rate, exposed, seed)
    metric = plain_metric(experiment.train)
    compared = compare_policies(
        experiment.train, experiment.held_out, punch, experiment.grow, metric
    )
    return {
        **experiment.described(),
        **about,
        "metric": metric,
        "rate": punch.rate,
        "missing": punch.gaps(punch.apply(experiment.held_out, "held-out")).mean(),
        "policies": [
            {**scores._asdict(), "tree": None, "root": _root_question(experiment, scores.tree)}
            for scores in compared
        ],
    }


def _root_question(experiment: Experiment, tree: Tree | None) -> Condition | None:
    if tree is None or tree.is_leaf[0]:
        return None
    left, right = experiment.opened.writer.branches(tree, 0)
    return right if right.gaps and right.gaps_seen else left


def _cause(experiment: Experiment, kind: str, by: str | None) -> tuple[Cause, dict[str, Any]]:
    """The rows that may lose cells, and how to say and change that."""
    schema, train = experiment.opened.schema, experiment.train
    if kind == "label":
        labels = list(map(str, schema.target.classes))
        cause = Cause(None, labels.index(by)) if by in labels else typical_cause(train, None)
        by = None if cause.level is None else labels[cause.level]
        return cause, {"cause": kind, "by": by, "choices": labels, "above": cause.above}
    if kind != "column":
        return ANY_ROW, {"cause": "random", "by": None, "choices": []}
    names = experiment.opened.names
    others = [each.name for each in schema.features if each.column != experiment.column] or names
    by = by if by is not None and by in others else others[0]
    feature = names.index(by)
    cause = typical_cause(train, feature)
    if cause.level is None:
        where = experiment.opened.writer.sides(Question(feature, cause.above))[1]
    else:
        where = experiment.opened.writer.sides(Question(feature, np.nan, ((cause.level,), ())))[0]
    return cause, {"cause": kind, "by": by, "choices": others, "where": where}


@request
def drift(
    lab: LabSpec,
    trained_at: float = 0.01,
    served_at: float = 0.2,
    column: str | None = None,
    policy: str | None = None,
    seed: int = 0,
) -> dict[str, Any]:
    """The same held-out rows, served at the training rate of gaps and at a drifted one."""
    experiment = Experiment(lab, column)
    serving = [name for name, switches in POLICIES.items() if not switches.refuses]
    policy = next(
        name for name in (policy, experiment.opened.settings.missing, *serving) if name in serving
    )
    opened, punch = experiment.opened, Punch(experiment.columns, _share(trained_at), seed=seed)
    metric = "error" if experiment.train.n_classes else "mae"
    trained = (policy, experiment.column, punch.rate, seed)
    tree = opened.remember_for_tree(
        "drift", trained, lambda: experiment.grow(punch.apply(experiment.train, "training"), policy)
    )

    def served(rate: float) -> tuple[Reading, Floats]:
        return serve(tree, experiment.held_out, replace(punch, rate=rate), metric)

    curve = opened.remember_for_tree(
        "drift curve", trained, lambda: [served(rate)[0] for rate in _CURVE_RATES]
    )
    (usual, before), (drifted, after) = served(punch.rate), served(_share(served_at))
    by_rate = {reading.rate: reading for reading in (*curve, usual, drifted)}
    return {
        **experiment.described(),
        "policy": policy,
        "policies": serving,
        "metric": metric,
        "usual": usual,
        "drifted": drifted,
        "curve": [by_rate[rate] for rate in sorted(by_rate)],
        "shift": occupancy_shift(before, after),
        "occupied": np.count_nonzero(before + after),
        "leaves": [
            {
                "rule": experiment.opened.writer.rule(tree, node),
                "is_leaf": tree.is_leaf[node],
                "prediction": tree.prediction[node],
                "shares": [before[node], after[node]],
            }
            for node in most_shifted(before, after, _LEAVES_SHOWN).tolist()
        ],
    }


@request
def record(lab: LabSpec) -> dict[str, Any]:
    """What the model file says of gaps, read back from the file's own text."""
    model = open_lab(lab).model
    # The record is the same whatever the nodes, and a large tree is slow to write and read.
    root_alone = replace(model, tree=limit_depth(model.tree, 0))
    return column_records(model_file.from_json(model_file.to_json(root_alone)))


@request
def round_trip(lab: LabSpec) -> dict[str, Any]:
    """Save, load, and predict the table both ways: as it is, and with gaps punched into it."""
    opened = open_lab(lab)
    rows = opened.prepared.data.take(opened.unsealed)
    return {"checks": check_round_trip(opened.model, rows, list(opened.columns.values()))}
