"""A first look at a file that the reader has opened."""

from typing import NotRequired, TypedDict

from namulab.base.notices import InputError
from namulab.bridge import request
from namulab.bridge.lab import LabSpec, open_plan, open_table
from namulab.data import Table
from namulab.data.preparation.plan import Task, settle
from namulab.workflow import suggested_plan


class Suggestion(TypedDict):
    target: str
    task: NotRequired[Task]


@request
def suggest(lab: LabSpec, in_hand: LabSpec | None = None) -> Suggestion:
    """What is likeliest to be predicted. A table of new rows for the one `in_hand` is refused."""
    table = open_table(lab)
    if in_hand and (target := _target_lacking(table, in_hand)):
        raise InputError("rows_to_predict", target=target)
    plan = suggested_plan(table)
    target = str(plan.target)
    return {"target": target, "task": plan.task} if plan.task else {"target": target}


def _target_lacking(new: Table, in_hand: LabSpec) -> str | None:
    """The target in hand, if the new table has none of it and is mostly made of its features."""
    try:
        table = open_table(in_hand)
        plan = settle(table, open_plan(in_hand))
    except InputError:
        return None
    answers = new.find(str(plan.target))
    if answers and answers.n_gaps < new.n_rows:
        return None
    shared = sum(role == "feature" and bool(new.find(name)) for name, role in plan.roles.items())
    others = sum(not each.left_out and not table.find(each.name) for each in new.columns)
    return plan.target if shared > 2 * others else None
