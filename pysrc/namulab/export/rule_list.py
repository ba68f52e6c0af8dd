"""A tree as numbered rules, one for each leaf, then what becomes of rows that cannot answer."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from namulab.base.arrays import Floats, Ints
from namulab.base.notices import messages, visible, worded
from namulab.data.schema import Target
from namulab.data.spelling import spell_number
from namulab.model.model import Model
from namulab.nodes.splits import SHARED
from namulab.rules import RuleWriter
from namulab.rules.text import filled, leaf_rules, rule_text, spell_numbers, worded_all
from namulab.tree import POLICIES

_DIGITS_AT_A_GLANCE = 6


def rules_text(model: Model, language: str = "en") -> str:
    tree, words = model.tree, messages(language)
    rules = leaf_rules(tree, model.schema, language)
    pieces = _leaf_lines(model, np.flatnonzero(tree.is_leaf), rules, language)
    if POLICIES[tree.policy].refuses:
        pieces += words["rules_refuse_gaps"], "\n"
    elif tree.n_leaves > 1:
        pieces.append("\n".join([words["rules_gaps_heading"], *_gap_lines(model, language), ""]))
    return "".join(pieces)


def first_rules(model: Model, count: int, X: Floats | None = None, language: str = "en") -> str:
    """Exact; or, given the training rows X, for a glance, with numbers as short as X allows."""
    tree, writer = model.tree, RuleWriter(model.schema, X)
    leaves = np.flatnonzero(tree.is_leaf)[:count]
    rules = ([rule_text(writer.rule(tree, leaf), language)] for leaf in leaves.tolist())
    digits = None if X is None else _DIGITS_AT_A_GLANCE
    return "".join(_leaf_lines(model, leaves, rules, language, digits))


def _leaf_lines(
    model: Model, leaves: Ints, rules: Iterable[list[str]], language: str, digits: int | None = None
) -> list[str]:
    """The lines in pieces, so that a long text is put together only once."""
    template = messages(language)["rules_leaf" if model.tree.n_leaves > 1 else "rules_always"]
    counts, places = np.unique(model.tree.rows_shown[leaves], return_inverse=True)
    sizes = [int(count) if count.is_integer() else count for count in counts.tolist()]
    rows = [worded("rules_rows", {"count": size}, language) for size in sizes]
    values = {
        "number": list(map(str, range(1, len(leaves) + 1))),
        "answer": _answers(model, leaves, digits),
        "rows": list(map(rows.__getitem__, places.tolist())),
    }
    before, _, after = template.partition("{rule}")
    pieces: list[str] = []
    starts, ends = filled(before, values), filled(f"{after}\n", values)
    for rule, start, end in zip(rules, starts, ends, strict=False):
        pieces.append(start)
        pieces += rule
        pieces.append(end)
    return pieces


def target_name(target: Target) -> str:
    return visible(f"ln({target.name})" if target.transform == "log" else target.name)


def _answers(model: Model, nodes: Ints, digits: int | None = None) -> list[str]:
    """Such as "species = setosa"."""
    target, predicted = model.schema.target, model.tree.prediction[nodes]
    start = target_name(target) + (" " if target.transform == "above" else " = ")
    if target.classes:
        answers = [start + visible(str(label)) for label in target.classes]
        return [answers[code] for code in predicted.tolist()]
    if digits:
        return [start + spell_number(value, digits) for value in predicted.tolist()]
    return list(map(start.__add__, spell_numbers(predicted)))


def _gap_lines(model: Model, language: str) -> list[str]:
    """Each question's lines, as one text.

    The leaves under a node have consecutive numbers, so a range of rules names each branch.
    """
    tree, splits, writer = model.tree, model.tree.splits, RuleWriter(model.schema)
    asking, before = np.flatnonzero(~tree.is_leaf), np.append(0, tree.is_leaf.cumsum())
    under = np.empty(tree.node_count, object)
    under[tree.is_leaf] = np.fromiter(map(str, range(1, tree.n_leaves + 1)), object)
    firsts, lasts = (before[asking] + 1).tolist(), before[tree.subtree_end[asking]].tolist()
    under[asking] = np.fromiter((f"{a}–{b}" for a, b in zip(firsts, lasts, strict=True)), object)
    names = np.array([visible(feature.name) for feature in model.schema.features], object)

    def about(nodes: Ints) -> dict[str, list[str]]:
        return {"among": under[nodes].tolist(), "name": names[tree.feature[nodes]].tolist()}

    def going(code: str, nodes: Ints, branches: Ints) -> list[str]:
        children = tree.breadth_first[tree.first_child_place[nodes] + branches[nodes]]
        lines = list(worded_all(code, language, **about(nodes), to=under[children].tolist()))
        for at in np.flatnonzero(branches[nodes] == SHARED).tolist():
            parts = tree.children(nodes[at])
            to = ", ".join(f"{under[each]} ({tree.share_of_parent[each]:.1%})" for each in parts)
            (lines[at],) = worded_all(f"{code}_shared", language, **about(nodes[[at]]), to=[to])
        return lines

    def by_surrogates(node: int) -> Iterator[str]:
        values = {"among": under[node], "name": names[tree.feature[node]]}
        for stand_in in tree.surrogates_of(node):
            for side, condition in enumerate(writer.sides(stand_in.question)):
                to = under[tree.children(node)[side ^ stand_in.flipped]]
                rule = replace(condition, gaps=False).text(language)
                yield worded("rules_surrogate", {**values, "rule": rule, "to": to}, language)

    texts = np.empty(tree.node_count, object)
    texts[asking] = going("rules_gap", asking, splits.gap_branch)
    by_level = asking[np.array(tree.n_levels)[tree.feature[asking]] > 0]
    # "Is missing" sends every level the same way, unless it lists those that it knows.
    unseen_branch = np.where(splits.questions.lists_levels, splits.unseen_branch, 0)
    texts[by_level] += "\n" + np.array(going("rules_new_level", by_level, unseen_branch), object)
    backed = np.unique(splits.surrogates.node)
    last_resorts = going("rules_last_resort", backed, splits.gap_branch)
    for node, last in zip(backed, last_resorts, strict=True):
        texts[node] = "\n".join([*by_surrogates(node), last])
    if POLICIES[tree.policy].abstains:
        stops = asking[tree.threshold[asking] != math.inf]
        answers = _answers(model, stops)
        texts[stops] = list(worded_all("rules_abstain", language, **about(stops), answer=answers))
    lines: list[str] = texts[asking].tolist()
    return lines
