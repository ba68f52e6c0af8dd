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
    """`answers` are by branch. CHAID's `levels` are those that it merged into them."""

    name: str
    answers: Sequence[Condition]
    levels: Sequence[Condition] = ()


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
    levels = [writer.condition(column.feature, _cells(level)) for level in column.levels]
    return ColumnWords(schema.features[column.feature].name, answers, levels)


def _cells(level: Level) -> PassingCells:
    if level.is_gap:
        return _GAPS
    if level.code is not None:
        return PassingCells(levels=frozenset([level.code]))
    low, high = level.low, level.high
    return PassingCells(-math.inf if low is None else low, math.inf if high is None else high)
