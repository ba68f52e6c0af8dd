"""The Missing page's picture: one row under each policy. Rows are numbered from 1 in the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypedDict

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import InputError, Notice
from namulab.base.progress import part
from namulab.bridge import request
from namulab.bridge.lab import Lab, LabSpec, open_lab
from namulab.data.schema import Target
from namulab.explain.drawing import Drawing, draw_tree
from namulab.explain.journey import Guide, Journey
from namulab.model.methods import method_of
from namulab.study.gaps import most_telling_row
from namulab.study.metrics import plain_metric, tree_score
from namulab.tree import POLICIES

_FIRST_POLICIES = ("learned", "impute", "surrogate")
_ROWS_TRIED = 200
_MOST_LEVELS_SHARED_UNASKED = 30


class Cell(TypedDict):
    name: str
    text: str
    blanked: bool
    asked: bool


class Lane(NamedTuple):
    """One policy's tree with the row's way through it, or why the policy refuses."""

    policy: str
    journey: Journey | None = None
    drawing: Drawing | None = None
    score: float | None = None  # on the held-out rows, as they are
    refusal: Notice | None = None


class Journeys(TypedDict):
    row: int
    previous: int | None
    next: int | None
    next_with_gap: int | None
    held_out: bool
    held_out_rows: int
    metric: str
    target: Target
    actual: float
    cells: list[Cell]
    method: str
    policies: tuple[str, ...]  # all that the method has
    lanes: list[Lane]
    answers: int  # how many different ones the lanes give
    notices: list[Notice]


def root_column(opened: Lab) -> str:
    """The column asked first, where a gap matters most."""
    stump = opened.grown(missing=opened.settings.policies[0], max_depth=1, ccp_alpha=0.0)
    return opened.schema.features[max(int(stump.feature[0]), 0)].column


@request
def journeys(
    lab: LabSpec,
    row: int | None = None,
    blank: Sequence[str] | None = None,
    policies: Sequence[str] | None = None,
) -> Journeys:
    """With no `blank`, a row that has no gap of its own loses the column that the root asks."""
    opened = open_lab(lab)
    offered = opened.settings.policies
    shown = [name for name in offered if name in (policies or ())]
    # Policies that the method lacks were chosen for another.
    if policies is None or (policies and not shown):
        shown = _first_policies(opened)
    # Grown first, so that the small trees that choose a row are only views of these.
    refusals = {}
    for step, policy in enumerate(shown):
        if not POLICIES[policy].refuses:
            with part("grow", step, len(shown)):
                refusals[policy] = opened.remember_for_tree(
                    f"{policy} refusal", (), partial(_refusal, opened, policy)
                )
    data, columns = opened.prepared.data, opened.columns
    usable = opened.unsealed
    numbers = opened.prepared.table_rows[usable] + 1
    is_usable = row is not None and bool((numbers == row).any())
    index = int(usable[numbers == row][0]) if is_usable else _telling_row(opened)
    number = int(opened.prepared.table_rows[index]) + 1
    has_gap = opened.remember("has gap", (), lambda: np.logical_or.reduce(np.isnan(data.X), axis=1))

    blanked = [name for name in blank or () if name in columns]
    # Names that are all unknown were chosen for another table.
    if (blank is None or (blank and not blanked)) and not has_gap[index]:
        blanked = [root_column(opened)]
    cells = _without(data.X[[index]], [at for name in blanked for at in columns[name]])[0]
    lanes = [
        Lane(policy, refusal=refusals[policy])
        if refusals.get(policy)
        else _lane(opened, policy, index, cells)
        for policy in shown
    ]
    answers = {lane.journey.prediction for lane in lanes if lane.journey}
    asked = _asked_columns(opened, lanes)
    gap_numbers = numbers[has_gap[usable]]
    replaced = Notice("row_unusable", {"row": row, "shown": number})
    return {
        "row": number,
        "previous": _first(numbers[numbers < number][::-1]),
        "next": _first(numbers[numbers > number]),
        "next_with_gap": _first(gap_numbers[gap_numbers > number]) or _first(gap_numbers),
        "held_out": index in opened.prepared.validation,
        "held_out_rows": len(opened.prepared.validation),
        "metric": plain_metric(opened.train),
        "target": opened.schema.target,
        "actual": data.y[index],
        "cells": [
            {
                "name": name,
                "text": opened.table.column(name).texts(np.array([number - 1]))[0],
                "blanked": name in blanked,
                "asked": name in asked,
            }
            for name in columns
        ],
        "method": method_of(opened.settings),
        "policies": offered,
        "lanes": lanes,
        "answers": len(answers),
        "notices": [] if is_usable or row is None else [replaced],
    }


def _first_policies(opened: Lab) -> list[str]:
    offered = opened.settings.policies
    if set(_FIRST_POLICIES) <= set(offered):
        own = opened.settings.missing
        if own in _FIRST_POLICIES or POLICIES[own].refuses:
            return list(_FIRST_POLICIES)
        return [own, *_FIRST_POLICIES[:-1]]
    # Sharing rows among very many branches is slow, so that waits until it is asked for.
    is_wide = max(opened.train.n_levels) > _MOST_LEVELS_SHARED_UNASKED
    return [opened.settings.missing] if is_wide else list(offered)


def _refusal(opened: Lab, policy: str) -> Notice | None:
    """Grow the policy's tree. What stops the lab's own tree stops the page, and not just a lane."""
    try:
        opened.grown(missing=policy)
    except InputError as refusal:
        if policy == opened.settings.missing:
            raise
        return refusal.notice
    return None


def _first(numbers: Ints) -> int | None:
    return int(numbers[0]) if len(numbers) else None


def _without(X: Floats, features: Sequence[int]) -> Floats:
    return np.where(np.isin(np.arange(X.shape[1]), features), np.nan, X)


def _telling_row(opened: Lab) -> int:
    """A row to open on: one whose single gap sets small trees at odds, held out if any is."""
    prepared = opened.prepared
    rows = (prepared.validation if len(prepared.validation) else prepared.train)[:_ROWS_TRIED]
    X = prepared.data.X[rows]
    blanked = _without(X, opened.columns[root_column(opened)])
    trees = [opened.grown(missing=policy, max_depth=2) for policy in _first_policies(opened)]
    return int(rows[most_telling_row(trees, X, blanked)])


def _lane(opened: Lab, policy: str, index: int, cells: Floats) -> Lane:
    settings = replace(opened.settings, missing=policy)
    if POLICIES[policy].refuses:
        try:
            opened.refuse_gaps(np.array([index]), cells[None])
            opened.refuse_gaps(opened.unsealed)
        except InputError as refusal:
            return Lane(policy, refusal=refusal.notice)
    tree, writer = opened.grown(missing=policy), opened.writer
    journey = Guide(tree, opened.train, settings, opened.schema, writer).journey(cells)
    outline = draw_tree(tree, opened.schema, reveal=journey.path[:12], writer=writer)
    held_out, metric = opened.validation, plain_metric(opened.train)
    if held_out is None:
        return Lane(policy, journey, outline)
    score = opened.remember_for_tree(
        f"{policy} score", (), lambda: tree_score(metric, tree, held_out)
    )
    return Lane(policy, journey, outline, score)


def _asked_columns(opened: Lab, lanes: list[Lane]) -> set[str]:
    """The columns that the row met, in a question or a surrogate."""
    steps = [step for lane in lanes if lane.journey for step in lane.journey.steps]
    conditions = [step.question for step in steps]
    conditions += [step.stand_in.condition for step in steps if step.stand_in]
    return {opened.schema.features[condition.feature].column for condition in conditions}
