"""A tree as the source of a Python function. Users' text enters it only through `repr`."""

import math
from collections.abc import Iterator

import numpy as np

from namulab.base.progress import counting
from namulab.export.cell_readers import preamble, reading
from namulab.model.model import Model
from namulab.tree import POLICIES, Question

# Past these, nested ifs are no longer read by anyone, and at 100 levels Python refuses them.
_DEEPEST_NESTING = 20
_MOST_NESTED_LEAVES = 500

_LOOP = '''\
    node = 0
    while True:
        answer, right_child, questions, gap_left, new_left = NODES[node]
        if not questions:
            return answer
        left = new_left if is_present(x[questions[0][0]]) else gap_left
        for name, test, flipped in questions:
            if (reply := ask(x[name], test)) is not None:
                left = reply != flipped
                break
        if left is None:
            return answer
        node = node + 1 if left else right_child


def is_present(value):
    return value is not None and value == value


def ask(value, test):
    """Whether the value goes left; None if it cannot say."""
    if not is_present(value):
        return None
    if isinstance(test, dict):
        return test.get(value)
    return test is None or value <= test


# A node is (answer, right child, questions, gaps go left, new categories go left); its left child
# is the next node, and None for a side means "stop here". Questions after the first are surrogates.
# A question is (column, test, flipped). A test is a threshold, {category: goes left}, or None for
# "is not missing".
NODES = ['''


def python_function(model: Model) -> str:
    """A module whose `predict(row)` answers as `model` does, with nothing installed."""
    tree, features, writer = model.tree, model.schema.features, _Writer(model)
    used = model.asked_features()
    head, helpers = preamble([features[at] for at in used], model.schema.levels_by_column)
    is_log = model.schema.target.transform == "log"
    has_dates = any(features[at].kind == "date" for at in used)
    is_nested = tree.max_depth <= _DEEPEST_NESTING and tree.n_leaves <= _MOST_NESTED_LEAVES
    lines = [
        f'"""A decision tree from Namu Lab. Leaves: {tree.n_leaves}. Gaps: {tree.policy}."""',
        f"\n{head}\n\n",
        "def predict(row):",
        '    """The answer for a dict from column name to value, in which None is a gap."""',
        *["    # A date is a datetime, a date, or text such as 2024-03-15."] * has_dates,
        *["    # The answer is the natural logarithm of the target."] * is_log,
        "    x = {",
        *(f"        {writer.keys[at]}: {reading(features[at])}," for at in used),
        "    }",
        *(writer.refusal() if writer.policy.refuses else ()),
        *(writer.nested_ifs() if is_nested else writer.table_and_loop()),
    ]
    return "\n".join(lines) + "\n\n" + helpers


class _Writer:
    def __init__(self, model: Model) -> None:
        self.tree, self.features = model.tree, model.schema.features
        self.policy = POLICIES[self.tree.policy]
        self.has_surrogates = len(self.tree.splits.surrogates.node) > 0
        self.answers = model.answers(np.arange(self.tree.node_count)).tolist()
        names = [feature.name for feature in self.features]
        # A one-hot feature "a=b" can share its name with a column.
        is_clear = len(set(names)) == len(names)
        self.keys = [repr(name if is_clear else f"{at} {name}") for at, name in enumerate(names)]

    def refusal(self) -> Iterator[str]:
        yield "    for name, value in x.items():"
        yield "        if value is None or value != value:"
        yield '            raise ValueError(f"{name} is missing")'
        if any(feature.levels for feature in self.features):
            yield "    for name, known in LEVELS.items():"
            yield "        if level(row[name], known) not in known:"
            yield '            raise ValueError(f"{name} has a new category: {row[name]}")'

    def nested_ifs(self) -> Iterator[str]:
        tree = self.tree
        for node, depth in enumerate(tree.depth.tolist()):
            indent = "    " * (depth + 1)
            if node and node != tree.parent[node] + 1:
                yield f"{indent[4:]}else:"
            if tree.is_leaf[node]:
                yield f"{indent}return {self.answers[node]!r}"
                continue
            question = tree.question(node)
            if self._abstains(question):
                yield f"{indent}if {self._can_answer(question, negated=True)}:"
                yield f"{indent}    return {self.answers[node]!r}  # abstains"
            yield f"{indent}if {self._condition(node, question, indent)}:"

    def table_and_loop(self) -> Iterator[str]:
        tree = self.tree
        yield _LOOP
        rights = counting("export", tree.children_right.tolist(), tree.node_count)
        for node, right in enumerate(rights):
            if right < 0:
                yield f"    ({self.answers[node]!r}, None, [], None, None),"
                continue
            chain = self._chain(node, tree.question(node))
            asked = ", ".join(
                f"({self.keys[question.feature]}, {self._test(question)!r}, {flipped})"
                for question, flipped in chain
            )
            gap, new = (None, None) if self._abstains(chain[0][0]) else self._defaults(node)
            yield f"    ({self.answers[node]!r}, {right}, [{asked}], {gap}, {new}),"
        yield "]"

    def _abstains(self, question: Question) -> bool:
        return self.policy.abstains and question.threshold != math.inf

    def _defaults(self, node: int) -> tuple[bool, bool]:
        return bool(self.tree.missing_go_to_left[node]), bool(
            self.tree.splits.unseen_branch[node] == 0
        )

    def _chain(self, node: int, question: Question) -> list[tuple[Question, bool]]:
        """The node's question, then its surrogates, each with whether it is flipped."""
        stand_ins = self.tree.surrogates_of(node) if self.has_surrogates else []
        return [(question, False), *((each.question, each.flipped) for each in stand_ins)]

    def _test(self, question: Question) -> float | dict[str, bool] | None:
        levels = self.features[question.feature].levels
        sides = ((question.left_levels, True), (question.right_levels, False))
        by_level = {str(levels[code]): left for codes, left in sides for code in codes}
        return by_level or (None if question.threshold == math.inf else question.threshold)

    def _condition(self, node: int, question: Question, indent: str) -> str:
        gap_left, new_left = self._defaults(node)
        chain = self._chain(node, question)
        if len(chain) == 1:
            is_settled = self.policy.refuses or self._abstains(question)
            return self._goes_left(question, gap_left and not is_settled, new_left)
        options = [
            f"{self._goes_left(each, flipped=flipped)} if {self._can_answer(each)}"
            for each, flipped in chain
        ]
        # Under this policy gaps and new categories share the last resort: the heavier side.
        inside = f"\n{indent}    else ".join([*options, str(gap_left)])
        return f"(\n{indent}    {inside}\n{indent})"

    def _goes_left(
        self, question: Question, gaps: bool = False, new: bool = False, flipped: bool = False
    ) -> str:
        x, test = f"x[{self.keys[question.feature]}]", self._test(question)
        if test is None:
            return self._can_answer(question, negated=flipped)
        if not isinstance(test, dict):
            return f"{x} {'>' if flipped else '<='} {test!r}" + f" or isnan({x})" * gaps
        # Listing the side that new categories avoid leaves "everything else" for them.
        listed = [name for name, left in test.items() if (left != flipped) != new]
        return f"{x} {'not in' if new else 'in'} {(*listed, *[None] * (gaps != new))!r}"

    def _can_answer(self, question: Question, negated: bool = False) -> str:
        x, test = f"x[{self.keys[question.feature]}]", self._test(question)
        if isinstance(test, dict):
            return f"{x} {'not in' if negated else 'in'} {tuple(test)!r}"
        if self.features[question.feature].kind == "category":
            return f"{x} {'is' if negated else 'is not'} None"
        return f"isnan({x})" if negated else f"not isnan({x})"
