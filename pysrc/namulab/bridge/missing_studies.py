"""The Missing page's experiments: blanked cells, drift, and the model file's round trip."""

from dataclasses import replace
from typing import Literal, NamedTuple, TypedDict

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.bridge.experiment import Experiment, Setup
from namulab.bridge.lab import LabSpec, open_lab
from namulab.bridge.records import Recorded, column_records
from namulab.bridge.round_trip import Check, check_round_trip
from namulab.model import model_file
from namulab.rules import Condition
from namulab.study.drift import Serving, most_shifted, occupancy_shift, serve
from namulab.study.gaps import (
    ANY_ROW,
    Blanking,
    Cause,
    PolicyScores,
    compare_policies,
    typical_cause,
)
from namulab.study.metrics import LOWER_IS_BETTER, plain_metric
from namulab.tree import POLICIES, Question, Tree, limit_depth

_FIRST_RATES = {"random": 0.3, "column": 0.6, "label": 1.0}
_CURVE_RATES = (0.0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5)
_LEAVES_SHOWN = 8

Leak = Literal["flatters", "unused"]


class NamedCause(NamedTuple):
    """The rows that may lose cells: `where` a column's condition holds, or those of a label.

    The label is the class `by`, or else a target `above` a value. `by` may be any of `choices`.
    """

    kind: Literal["random", "column", "label"]
    by: str | None
    choices: list[str]
    where: Condition | None = None
    above: float | None = None


class PolicyRow(NamedTuple):
    """`PolicyScores`, with the tree's first question in place of the tree."""

    policy: str
    before: float | None
    after: float | None
    in_use: float | None
    abstained: int
    root: Condition | None


class Comparison(Setup):
    cause: NamedCause
    metric: str
    rate: float
    missing: float
    policies: list[PolicyRow]
    leak: Leak | None


class Occupancy(NamedTuple):
    """A node at which rows end, and their share at the usual and at the drifted rate."""

    rule: tuple[Condition, ...]
    is_leaf: bool
    prediction: float
    shares: tuple[float, float]


class Drift(Setup):
    policy: str
    policies: list[str]
    metric: str
    usual: Serving
    drifted: Serving
    curve: list[Serving]
    shift: float
    occupied: int
    leaves: list[Occupancy]


class RoundTrip(TypedDict):
    checks: list[Check]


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
) -> Comparison:
    """`cause` is "random", "column" (`by` names a feature) or "label" (`by` names a class)."""
    experiment = Experiment(lab, column)
    train, held_out = experiment.train, experiment.held_out
    exposed, named = _cause(experiment, cause, by)
    rate = _FIRST_RATES[named.kind] if rate is None else _share(rate)
    blanking, metric = Blanking(experiment.columns, rate, exposed, seed), plain_metric(train)
    policies = experiment.opened.settings.policies
    compared = compare_policies(train, held_out, blanking, experiment.grow, metric, policies)
    is_leak = named.kind == "label" and blanking.singles_out(train)
    return {
        **experiment.setup(),
        "cause": named,
        "metric": metric,
        "rate": rate,
        "missing": float(blanking.gaps(blanking.apply(held_out, "held-out")).mean()),
        "policies": [
            PolicyRow(*scores[:-1], _root_question(experiment, scores.tree)) for scores in compared
        ],
        "leak": _leak(compared[0], metric) if is_leak else None,
    }


def _leak(scores: PolicyScores, metric: str) -> Leak:
    """Whether the held-out score is better than the one that the tree would get in real use."""
    lead = (scores.after or 0) - (scores.in_use or 0)
    return "flatters" if (-lead if metric in LOWER_IS_BETTER else lead) > 0 else "unused"


def _root_question(experiment: Experiment, tree: Tree | None) -> Condition | None:
    if tree is None or tree.is_leaf[0]:
        return None
    branches = experiment.opened.writer.branches(tree, 0)
    return next((each for each in branches if each.gaps and each.gaps_seen), branches[0])


def _cause(experiment: Experiment, kind: str, by: str | None) -> tuple[Cause, NamedCause]:
    schema, train = experiment.opened.schema, experiment.train
    if kind == "label":
        labels = list(map(str, schema.target.classes))
        cause = Cause(None, labels.index(by)) if by in labels else typical_cause(train, None)
        by = None if cause.level is None else labels[cause.level]
        return cause, NamedCause("label", by, labels, above=cause.above)
    if kind != "column":
        return ANY_ROW, NamedCause("random", None, [])
    names = experiment.opened.names
    others = [each.name for each in schema.features if each.column != experiment.column] or names
    by = by if by is not None and by in others else others[0]
    feature = names.index(by)
    cause = typical_cause(train, feature)
    if cause.level is None:
        where = experiment.opened.writer.sides(Question(feature, cause.above))[1]
    else:
        where = experiment.opened.writer.sides(Question(feature, np.nan, ((cause.level,), ())))[0]
    return cause, NamedCause("column", by, others, where)


@request
def drift(
    lab: LabSpec,
    trained_at: float = 0.01,
    served_at: float = 0.2,
    column: str | None = None,
    policy: str | None = None,
    seed: int = 0,
) -> Drift:
    """The same held-out rows, served at the training rate of gaps and at a drifted one."""
    experiment = Experiment(lab, column)
    opened = experiment.opened
    policies = [name for name in opened.settings.policies if not POLICIES[name].refuses]
    policy = next(name for name in (policy, opened.settings.missing, *policies) if name in policies)
    blanking = Blanking(experiment.columns, _share(trained_at), seed=seed)
    metric = "error" if experiment.train.n_classes else "mae"
    trained = (policy, experiment.column, blanking.rate, seed)
    tree = opened.remember_for_tree(
        "drift",
        trained,
        lambda: experiment.grow(blanking.apply(experiment.train, "training"), policy),
    )

    def served(rate: float) -> tuple[Serving, Floats]:
        return serve(tree, experiment.held_out, replace(blanking, rate=rate), metric)

    curve = opened.remember_for_tree(
        "drift curve", trained, lambda: [served(rate)[0] for rate in _CURVE_RATES]
    )
    (usual, before), (drifted, after) = served(blanking.rate), served(_share(served_at))
    by_rate = {serving.rate: serving for serving in (*curve, usual, drifted)}
    return {
        **experiment.setup(),
        "policy": policy,
        "policies": policies,
        "metric": metric,
        "usual": usual,
        "drifted": drifted,
        "curve": [by_rate[rate] for rate in sorted(by_rate)],
        "shift": occupancy_shift(before, after),
        "occupied": int(np.count_nonzero(before + after)),
        "leaves": [
            Occupancy(
                opened.writer.rule(tree, node),
                tree.is_leaf[node],
                tree.prediction[node],
                (before[node], after[node]),
            )
            for node in most_shifted(before, after, _LEAVES_SHOWN).tolist()
        ],
    }


@request
def record(lab: LabSpec) -> Recorded:
    """What the model file says of gaps, read back from the file's own text."""
    model = open_lab(lab).model
    # The record is the same whatever the nodes, and a large tree is slow to write and read.
    root_alone = replace(model, tree=limit_depth(model.tree, 0))
    return column_records(model_file.from_json(model_file.to_json(root_alone)))


@request
def round_trip(lab: LabSpec) -> RoundTrip:
    """Save, load, and predict the table both ways: as it is, and with cells blanked."""
    opened = open_lab(lab)
    rows = opened.prepared.data.take(opened.unsealed)
    return {"checks": check_round_trip(opened.model, rows, list(opened.columns.values()))}
