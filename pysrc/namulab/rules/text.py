"""Rules as finished text. A tree may have 100,000 of them, so they are made all at once."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import product, repeat
from string import Formatter
from typing import Any

import numpy as np

from namulab.base.arrays import Floats, Ints, Numbers
from namulab.base.notices import messages, visible
from namulab.base.progress import report
from namulab.data.schema import Schema
from namulab.data.spelling import spell_number
from namulab.rules.conditions import PassingCells, Rule, RuleWriter, cells_at, has_gap_side
from namulab.tree import Tree

_NODES_BETWEEN_REPORTS = 5000


def rule_text(rule: Rule, language: str = "en") -> str:
    return messages(language)["rule_and"].join(each.text(language, len(rule) > 1) for each in rule)


def leaf_rules(tree: Tree, schema: Schema, language: str = "en") -> Iterator[list[str]]:
    """The `rule_text` of each leaf from left to right, in pieces, which most rules share."""
    if tree.n_leaves == 1:
        yield []
        return
    feature = np.append(-1, tree.feature[tree.parent[1:]])
    earlier = _earlier_turns(tree, feature)
    # A column keeps the place in a rule that its first turn gave it.
    is_first = (earlier == 0) & (feature >= 0)
    width, first = tree.count_ancestors(is_first) + is_first, np.arange(len(feature))
    while (later := np.flatnonzero(earlier[first])).size:
        first[later] = earlier[first[later]]
    is_alone = tree.is_leaf & (width == 1)
    joint = np.array(["", messages(language)["rule_and"]], object)[np.minimum(width[first] // 2, 1)]
    texts = _turn_texts(tree, schema, feature, earlier, joint, ~is_alone, language)

    way: list[list[str]] = [[]] * (tree.max_depth + 1)
    places = np.where(is_first, -1, width[first] - 1)
    columns = texts, places, tree.depth, tree.is_leaf
    for start in range(1, tree.node_count, _NODES_BETWEEN_REPORTS):
        batch = (column[start : start + _NODES_BETWEEN_REPORTS].tolist() for column in columns)
        for text, place, depth, is_leaf in zip(*batch, strict=True):
            rule = way[depth] = way[depth - 1].copy()
            if place < 0:
                rule.append(text)
            else:
                rule[place] = text
            if is_leaf:
                yield rule
        report("export", start / tree.node_count)


def worded_all(code: str, language: str, **values: Iterable[str]) -> Iterator[str]:
    """One message many times over. Each of `values` has a text for each, ready to be shown."""
    return filled(messages(language)[code], values)


def filled(template: str, values: Mapping[str, Iterable[str]]) -> Iterator[str]:
    parts: list[Iterable[str]] = [] if template else [repeat("")]
    for literal, name, _, _ in Formatter().parse(template):
        parts += [*[repeat(literal)] * bool(literal), *([values[name]] if name else [])]
    return map("".join, zip(*parts, strict=False))


def spell_numbers(values: Floats) -> list[str]:
    """`spell_number` of each, which for most numbers is Python's own spelling."""
    texts = list(map(repr, values.tolist()))
    for at in np.flatnonzero((values == values.round()) | (np.abs(values) < 1e-3)).tolist():
        texts[at] = spell_number(values[at])
    return texts


def _earlier_turns(tree: Tree, feature: Ints) -> Ints:
    """By node, the nearest node above it that was reached by the same column, or else the root."""
    earlier = np.maximum(tree.parent, 0)
    looking = np.arange(len(earlier))
    while len(looking):
        above = earlier[looking]
        is_other = (feature[above] != feature[looking]) & (above > 0)
        looking = looking[is_other]
        earlier[looking] = tree.parent[above[is_other]]
    return earlier


def _turn_texts(
    tree: Tree,
    schema: Schema,
    feature: Ints,
    earlier: Ints,
    joint: Numbers,
    among_others: Numbers,
    language: str,
) -> Numbers:
    """By node, all that the way there asks of the column that its parent asks about.

    Each starts with its `joint`: "and", or nothing for a rule's first condition.
    """
    cuts, low, high, levels, gaps, seen = _passing(tree, earlier)
    above, up_to, spelled = cuts[low], cuts[high], np.array(spell_numbers(cuts), object)
    names = np.array([visible(each.name) for each in schema.features], object)
    is_plain = np.array([each.kind == "number" and not each.levels for each in schema.features])
    has_above, has_up_to = above > -math.inf, up_to < math.inf
    is_range = is_plain[feature] & (above < up_to) & (has_above | has_up_to)

    texts, words = np.empty(len(feature), object), messages(language)
    or_missing = words["rule_or_missing"]
    codes = "rule_above", "rule_up_to", "rule_between"
    frames = "{condition}", or_missing, f"({or_missing})"
    form = has_up_to * (1 + has_above) + len(codes) * (gaps & seen) * (1 + among_others)
    for number, (frame, code) in enumerate(product(frames, codes)):
        nodes = np.flatnonzero(is_range & (form == number))
        template = "{joint}" + frame.replace("{condition}", words[code])
        sources = {"joint": (joint, nodes), "name": (names, feature[nodes])}
        sources |= {"above": (spelled, low[nodes]), "up_to": (spelled, high[nodes])}
        values = {k: table[at].tolist() for k, (table, at) in sources.items() if k in template}
        texts[nodes] = np.fromiter(filled(template, values), object, len(nodes))

    writer, others = RuleWriter(schema), np.flatnonzero(~is_range)[1:]
    known: dict[tuple[Any, ...], str] = {}
    columns = feature, among_others, above, up_to, levels, gaps, seen
    keys = zip(*(column[others].tolist() for column in columns), strict=True)
    for node, key in zip(others.tolist(), keys, strict=True):
        if key not in known:
            known[key] = writer.condition(key[0], PassingCells(*key[2:])).text(language, key[1])
        texts[node] = joint[node] + known[key]
    return texts


def _passing(tree: Tree, earlier: Ints) -> tuple[Numbers, ...]:
    """The fields of `PassingCells` by node: those of its own turn, `&` those of the `earlier` ones.

    The sorted thresholds come first, and the two bounds are places among them.
    """
    parent, branch = tree.parent, tree.branch
    thresholds = tree.splits.questions.thresholds
    is_cut = np.isfinite(thresholds) & ~tree.is_leaf[:, None]
    finite, places = np.unique(thresholds[is_cut], return_inverse=True)
    cuts, own = np.concatenate([[-math.inf], finite, [math.inf]]), np.zeros(is_cut.shape, np.intp)
    own[is_cut] = places + 1
    asks_for_gap = tree.threshold == math.inf
    own[asks_for_gap] = len(cuts) - 1
    low, high = np.where(branch, own[parent, 0], 0), np.where(branch, len(cuts) - 1, own[parent, 0])
    gaps = has_gap_side(tree, parent) & (tree.splits.gap_branch[parent] == branch)
    seen, levels = tree.n_missing[parent] > 0, np.empty(len(parent), object)
    gaps, seen = (np.where(asks_for_gap[parent], branch == 1, each) for each in (gaps, seen))
    low[0], high[0], gaps[0], seen[0] = 0, len(cuts) - 1, True, False
    has_levels = np.array(tree.n_levels)[tree.feature.clip(0)] > 0
    for node in np.flatnonzero(has_levels & ~tree.is_leaf | (tree.n_children > 2)).tolist():
        for child, cells in zip(tree.children(node), cells_at(tree, node), strict=True):
            low[child], high[child] = cuts.searchsorted(cells[:2])
            levels[child] = (cells & PassingCells(levels=levels[earlier[child]])).levels
            gaps[child], seen[child] = cells.gaps, cells.gaps_seen
    # Each round doubles how many of its earlier turns are merged into a node's condition.
    while earlier.any():
        low, high = np.maximum(low, low[earlier]), np.minimum(high, high[earlier])
        gaps, seen, earlier = gaps & gaps[earlier], seen | seen[earlier], earlier[earlier]
    return cuts, low, high, levels, gaps, seen
