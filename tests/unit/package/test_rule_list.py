"""A patient reader of the printed rules reaches the tree's own answer."""

import re
from collections import Counter

import numpy as np
import pytest

from namulab.data import encode
from namulab.export import rules_text
from namulab.export.rule_list import first_rules
from namulab.tree import POLICIES
from tests.support.random_models import NAMES, as_table, probing_rows, random_model

pytestmark = pytest.mark.pyodide

NAME = "|".join(map(re.escape, NAMES))
LEAF = re.compile(r"(\d+)\. If (.*), then y = (.*) \([\d.]+ rows?\)")
NO_ANSWER = re.compile(
    rf"Among rules (\S+): if ({NAME}) (is missing|is a category not named there|cannot tell)"
    r"(?: and (.*))?, (?:go to (.*)|stop with y = (.*))"
)


def conditions(rule):
    """Each column's name, with the text of its condition."""
    parts = (
        re.sub(r"^\((.*) or missing\)$|(.*) or missing$", r"\1\2", each)
        for each in rule.split(" and ")
    )
    return [(max(re.findall(NAME, part), key=len), part) for part in parts]


def holds(name, text, value):
    before, _, after = text.partition(name)
    if after.endswith("missing"):
        return after == " is not missing"
    if listed := re.fullmatch(" (?:=|is one of) (.*)", after):
        return value in listed[1].split(", ")
    read = np.datetime64 if name == "day" else float
    is_above = not before or read(value) > read(before.removesuffix(" < "))
    return is_above and (read(value) <= read(after[3:])) == (after[1] == "≤")


def numbers_in(span):
    bounds = list(map(int, span.split("–")))
    return set(range(bounds[0], bounds[-1] + 1))


def follow(text, row):
    """The answers of the rules that the row reaches."""
    unknown = {name for name, value in row.items() if value in (None, "new")}
    leaves = LEAF.findall(text)
    reached = {
        int(number)
        for number, rule, _ in leaves
        if all(name in unknown or holds(name, each, row[name]) for name, each in conditions(rule))
    }
    decided = set()
    for among, name, case, rule, to, answer in NO_ANSWER.findall(text):
        if among in decided or name not in unknown:
            continue
        if case == ("is missing" if row[name] == "new" else "is a category not named there"):
            continue
        if rule and any(n in unknown or not holds(n, each, row[n]) for n, each in conditions(rule)):
            continue
        if answer and reached & numbers_in(among):
            return Counter([answer])
        decided.add(among)
        if to and not to.startswith("all of"):
            reached -= numbers_in(among) - numbers_in(to)
    return Counter(leaves[number - 1][2] for number in reached)


@pytest.mark.parametrize("seed", [1, 2, 4])
@pytest.mark.parametrize("policy", POLICIES)
def test_following_the_rules_leads_to_where_the_row_ends(policy, seed):
    model, _ = random_model(seed, policy, max_depth=4)
    rows = probing_rows(model, seed, unanswerable=policy != "error")
    routes = model.route(encode(as_table(rows), model.schema).X)
    labels = np.array(model.schema.target.classes)[model.tree.prediction[routes.node]]
    text, checked = rules_text(model), 0
    for at, row in enumerate(rows):
        # `follow` cannot tell a level that is new only to one node.
        if not routes.met_new_level[at] or all(row[name] in (None, "new") for name in NAMES[2:4]):
            assert follow(text, row) == Counter(labels[routes.row == at].tolist()), row
            checked += 1
    assert checked > 40


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    ("seed", "categories"), [(0, "sets"), (1, "sets"), (2, "one_hot"), (3, "codes")]
)
@pytest.mark.parametrize("policy", POLICIES)
def test_rules_made_all_at_once_are_those_made_one_by_one(policy, seed, categories, language):
    model, _ = random_model(seed, policy, categories)
    one_by_one = first_rules(model, model.tree.n_leaves, language=language)
    assert rules_text(model, language).startswith(f"{one_by_one}\n")
