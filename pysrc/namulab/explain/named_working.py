"""A node's working in words: each column's name, and the answers that its branches stand for."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from namulab.data.schema import Schema
from namulab.explain.chaid_working import Level, TestedColumn
from namulab.explain.worked import WorkedNode, work_node
from namulab.explain.working import GainColumn, GainWorking, Working
from namulab.rules import Condition, RuleWriter
from namulab.rules.conditions import PassingCells
from namulab.tree import Tree

_GAPS = PassingCells(above=math.inf, gaps=True, gaps_seen=True)


class ColumnWords(NamedTuple):
    """`answers` are by branch. `pairs` are the two groups of each of CHAID's merges."""

    name: str
    answers: Sequence[Condition]
    pairs: Sequence[tuple[Condition, Condition]] = ()


class NamedWorking(NamedTuple):
    """Each column's `words` take the place of its question. `asked` is the tree's own column."""

    working: Working
    words: list[ColumnWords]
    impurity: WorkedNode | None
    asked: int | None


def named_working(working: Working, tree: Tree, schema: Schema, writer: RuleWriter) -> NamedWorking:
    node = tree.node_at(working.path) or 0
    asked = None if tree.is_leaf[node] else int(tree.feature[node])
    if isinstance(working, GainWorking):
        words = [_gain_words(column, schema, writer) for column in working.columns]
        gains = [column._replace(question=None) for column in working.columns]
        impurity = work_node(working.node.counts, working.criterion)
        return NamedWorking(replace(working, columns=gains), words, impurity, asked)
    words = [_test_words(column, schema, writer) for column in working.columns]
    tests = [column._replace(question=None) for column in working.columns]
    return NamedWorking(replace(working, columns=tests), words, None, asked)


def _gain_words(column: GainColumn, schema: Schema, writer: RuleWriter) -> ColumnWords:
    answers = writer.answers(column.question) if column.question else ()
    return ColumnWords(schema.features[column.feature].name, answers[: len(column.branches)])


def _test_words(column: TestedColumn, schema: Schema, writer: RuleWriter) -> ColumnWords:
    answers = [*writer.answers(column.question, column.gap_branch)] if column.question else []
    if answers and len(answers) < len(column.groups):
        answers.append(writer.condition(column.feature, _GAPS))

    def named(group: list[int]) -> Condition:
        return writer.condition(column.feature, _cells([column.levels[at] for at in group]))

    pairs = [(named(pair.first), named(pair.second)) for pair in column.pairs]
    return ColumnWords(schema.features[column.feature].name, answers, pairs)


def _cells(group: list[Level]) -> PassingCells:
    """Only neighbouring ranges merge, so a group of them is one range."""
    present = [level for level in group if not level.is_gap]
    if not present:
        return _GAPS
    has_gaps = len(present) < len(group)
    cells = PassingCells(gaps=has_gaps, gaps_seen=has_gaps)
    if codes := frozenset(level.code for level in present if level.code is not None):
        return cells._replace(levels=codes)
    return cells._replace(
        above=min(-math.inf if level.low is None else level.low for level in present),
        up_to=max(math.inf if level.high is None else level.high for level in present),
    )
