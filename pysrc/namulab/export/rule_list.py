"""A tree as numbered rules, one for each leaf, then what becomes of rows that cannot answer."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats
from namulab.base.notices import in_english
from namulab.base.progress import report
from namulab.data.spelling import spell_number
from namulab.model.model import Model
from namulab.rules import Rule, RuleWriter
from namulab.tree import POLICIES


class Line(NamedTuple):
    """A message whose `{rule}` is still to be worded, here or on a page in another language."""

    code: str
    values: dict[str, object]
    rule: Rule = ()

    def __str__(self) -> str:
        rule = self.rule
        parts = [each.among_others for each in rule] if len(rule) > 1 else map(str, rule)
        text = in_english(self.code, {**self.values, "rule": " and ".join(parts)})
        # A line break in a name must not pass for the start of another rule.
        return "\\n".join(text.splitlines()) if self.values else text


def rules_text(model: Model) -> str:
    return "".join(f"{line}\n" for line in rule_lines(model))


def rule_lines(model: Model) -> Iterator[Line]:
    for line, done in measured_lines(model):
        report("export", done)
        yield line


def measured_lines(model: Model) -> Iterator[tuple[Line, float]]:
    """Each line, with the share of the tree's nodes that have been written by then."""
    tree, refuses = model.tree, POLICIES[model.tree.policy].refuses
    total = tree.n_leaves if refuses else tree.node_count
    for done, line in enumerate(leaf_lines(model), 1):
        yield line, done / total
    if refuses:
        yield Line("rules_refuse_gaps", {}), 1
    elif tree.n_leaves > 1:
        yield Line("rules_gaps_heading", {}), tree.n_leaves / total
        by_question = groupby(_gap_lines(model), lambda line: line.values["among"])
        for done, (_, lines) in enumerate(by_question, tree.n_leaves + 1):
            yield from ((line, done / total) for line in lines)


def leaf_lines(model: Model, X: Floats | None = None) -> Iterator[Line]:
    """Exact; or, given the training rows X, for a glance, with numbers as short as X allows."""
    tree, digits = model.tree, None if X is None else 6
    for number, (leaf, rule) in enumerate(RuleWriter(model.schema, X).leaf_rules(tree), 1):
        values = {"number": str(number), "answer": _answer(model, leaf, digits)}
        count = int(tree.n_node_samples[leaf])
        yield Line("rules_leaf" if rule else "rules_always", {**values, "count": count}, rule)


def target_name(model: Model) -> str:
    target = model.schema.target
    return f"ln({target.name})" if target.transform == "log" else target.name


def _answer(model: Model, node: int, digits: int | None = None) -> str:
    """Such as "species = setosa"."""
    target, name, predicted = model.schema.target, target_name(model), model.tree.prediction[node]
    if not target.classes:
        return f"{name} = {spell_number(predicted, digits)}"
    label = target.classes[predicted]
    return f"{name} {label}" if target.transform == "above" else f"{name} = {label}"


def _gap_lines(model: Model) -> Iterator[Line]:
    """The leaves under a node have consecutive numbers, so a range of rules names each side."""
    tree, writer = model.tree, RuleWriter(model.schema)
    before = np.concatenate([[0], tree.is_leaf.cumsum()])
    firsts, lasts = (before + 1).tolist(), before[tree.subtree_end].tolist()
    policy = POLICIES[tree.policy]
    has_surrogates = len(tree.splits.surrogates.node) > 0

    def rules_under(node: int) -> str:
        first, last = firsts[node], lasts[node]
        return str(first) if first == last else f"{first}–{last}"

    for node in np.flatnonzero(~tree.is_leaf).tolist():
        question = tree.question(node)
        left, right = rules_under(node + 1), rules_under(int(tree.children_right[node]))
        at = {"among": rules_under(node), "name": model.schema.features[question.feature].name}
        if policy.abstains and question.threshold != math.inf:
            yield Line("rules_abstain", {**at, "answer": _answer(model, node)})
            continue
        stand_ins = tree.surrogates_of(node) if has_surrogates else []
        for stand_in in stand_ins:
            for side, condition in enumerate(writer.sides(stand_in.question)):
                goes = left if side == stand_in.flipped else right
                rule = (replace(condition, gaps=False),)
                yield Line("rules_surrogate", {**at, "to": goes}, rule)
        goes = left if tree.missing_go_to_left[node] else right
        yield Line("rules_last_resort" if stand_ins else "rules_gap", {**at, "to": goes})
        if tree.n_levels[question.feature] and not stand_ins:
            # A question that lists no levels only asks whether the value is missing.
            goes = (
                left if tree.splits.unseen_branch[node] == 0 or not question.left_levels else right
            )
            yield Line("rules_new_level", {**at, "to": goes})
