"""The sealed test rows. No other request reads them."""

import hashlib
from dataclasses import replace
from typing import NamedTuple, TypedDict

import numpy as np

from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.bridge.lab import LabSpec, open_lab
from namulab.bridge.validation import page_metrics, positive_class
from namulab.study import curves, metrics
from namulab.tree import POLICIES


class SealedScore(NamedTuple):
    value: float
    error: float
    baseline: float


class Look(TypedDict):
    """What one look at the test showed. `tree` is the tree's `fingerprint`."""

    tree: str
    leaves: int
    alpha: float
    scores: dict[str, SealedScore]


@request
def fingerprint(lab: LabSpec) -> str:
    """A name for the lab's tree and the rows that test it, whichever settings led to them."""
    opened = open_lab(lab)
    tree = opened.tree
    digest = hashlib.blake2b(tree.policy.encode(), digest_size=12)
    # An ignored column renumbers the others, so columns go by their places in the table.
    places = {column.name: place for place, column in enumerate(opened.table.columns)}
    columns = np.array([places[feature.column] for feature in opened.schema.features])
    asks = ~tree.is_leaf
    questions = columns[tree.feature[asks]], np.nan_to_num(tree.threshold[asks])
    rows = opened.prepared.table_rows[opened.prepared.test]
    for numbers in (tree.parent, *questions, tree.outcome, rows):
        digest.update(np.asarray(numbers, np.float64).tobytes())
    return digest.hexdigest()


@request
def unseal(lab: LabSpec, positive: str | None = None) -> Look:
    """The scores of the lab's tree on the test rows."""
    opened = open_lab(lab)
    if not len(opened.prepared.test):
        raise InputError("test_not_sealed")
    tree, of_class = opened.tree, positive_class(opened, positive)
    if POLICIES[tree.policy].refuses:
        opened.refuse_gaps(opened.prepared.test)
    test = opened.prepared.data.take(opened.prepared.test)
    # The tree gives no share to a class that only these rows have, so each of them is a miss.
    unknown = max(int(test.y.max()) + 1 - tree.n_classes, 0) if tree.n_classes else 0
    count = tree.n_classes + unknown
    tree = replace(tree, outcome=np.pad(tree.outcome, ((0, 0), (0, unknown))), n_classes=count)
    test, train = (replace(rows, n_classes=count) for rows in (test, opened.train))
    trials, guess = curves.tried_on(tree, test), metrics.baseline(train)
    root = np.zeros(len(test.y), np.intp)
    return {
        "tree": fingerprint(lab),
        "leaves": tree.n_leaves,
        "alpha": opened.settings.ccp_alpha,
        "scores": {
            metric: SealedScore(
                *curves.score_with_error(metric, trials, of_class),
                metrics.score(metric, guess, root, test, of_class),
            )
            for metric in page_metrics(train)
        },
    }
