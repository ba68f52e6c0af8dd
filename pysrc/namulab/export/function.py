"""A tree as the source of a Python function. Users' text enters it only through `repr`."""

import math
from collections.abc import Iterator

from namulab.base.progress import counting
from namulab.export.cell_readers import readers, reading
from namulab.model.model import Model
from namulab.nodes.splits import SHARED
from namulab.tree import POLICIES, TIE, Question

# Past these, nested ifs are no longer read by anyone, and at 100 levels Python refuses them.
_DEEPEST_NESTING = 20
_MOST_NESTED_LEAVES = 500

_LOOP = """\
    node = 0
    while (taken := branch(x, node)) is not None:
        node = NODES[node][1][taken]
    return NODES[node][0]
"""

_SHARING_LOOP = """\
    totals, waiting = [0.0] * len(NODES[0][0][1]), [(0, 1.0)]
    while waiting:
        node, share = waiting.pop()
        (weight, answers), children = NODES[node][:2]
        if (taken := branch(x, node)) is None:
            totals = [total + share * answer for total, answer in zip(totals, answers)]
        elif taken == "all":
            waiting += [(child, share * NODES[child][0][0] / weight) for child in children]
        else:
            waiting.append((children[taken], share))
"""

_TABLE = '''
def branch(x, node):
    """The branch that the row takes; None where it stops."""
    _, _, questions, gap_branch, new_branch = NODES[node]
    for name, test, flipped in questions:
        if (taken := ask(x[name], test)) is not None:
            return 1 - taken if flipped else taken
    return new_branch if questions and is_present(x[questions[0][0]]) else gap_branch


def is_present(value):
    return value is not None and value == value


def ask(value, test):
    """The value's branch; None if it cannot say."""
    if not is_present(value):
        return None
    return test.get(value) if isinstance(test, dict) else sum(value > cut for cut in test)


# A node is ({answer}, children, questions, a gap's branch, a new category's branch).
# Questions after the first are surrogates. A question is (column, test, flipped), and a test is
# rising thresholds or {{category: branch}}.
NODES = ['''


def python_function(model: Model) -> str:
    """A module whose `predict(row)` answers as `model` does, with nothing installed."""
    tree, features, writer = model.tree, model.schema.features, _Writer(model)
    used = model.asked_features
    imports, helpers = readers([features[at] for at in used], model.schema.levels_by_column)
    is_log = model.schema.target.transform == "log"
    has_dates = any(features[at].kind == "date" for at in used)
    is_small = tree.max_depth <= _DEEPEST_NESTING and tree.n_leaves <= _MOST_NESTED_LEAVES
    lines = [
        f'"""A decision tree from Namu Lab. Leaves: {tree.n_leaves}. Gaps: {tree.policy}."""',
        f"\n{imports}\n",
        "def predict(row):",
        '    """The answer for a dict from column name to value, in which None is a gap."""',
        *["    # Thresholds on dates are days since 1970-01-01."] * has_dates,
        *["    # The answer is the natural logarithm of the target."] * is_log,
        "    x = {",
        *(f"        {writer.keys[at]}: {reading(features[at])}," for at in used),
        "    }",
        *(writer.refusal() if writer.policy.refuses else ()),
        *(writer.nested_ifs() if is_small and not writer.shares else writer.table_and_loop()),
    ]
    return "\n".join(lines) + "\n" + (helpers and f"\n\n{helpers}")


class _Writer:
    def __init__(self, model: Model) -> None:
        self.tree = tree = model.tree
        self.features, self.labels = model.schema.features, model.schema.target.labels
        self.policy = POLICIES[tree.policy]
        self.has_surrogates = len(tree.splits.surrogates.node) > 0
        self.gap_branch = tree.splits.gap_branch.tolist()
        self.new_branch = tree.splits.unseen_branch.tolist()
        self.shares = SHARED in self.gap_branch or SHARED in self.new_branch
        self.answers = model.as_labels(tree.prediction).tolist()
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
            yield "        if level(row, name) not in known:"
            yield '            raise ValueError(f"{name} has a new category: {row[name]}")'

    def nested_ifs(self) -> Iterator[str]:
        tree = self.tree
        for node, depth in enumerate(tree.depth.tolist()):
            indent, parent, branch = "    " * depth, int(tree.parent[node]), int(tree.branch[node])
            if node and branch == tree.n_children[parent] - 1:
                yield f"{indent}else:"
            elif node:
                yield f"{indent}{'elif' if branch else 'if'} {self._takes(parent, branch, indent)}:"
            if tree.is_leaf[node]:
                yield f"{indent}    return {self.answers[node]!r}"
            elif self._abstains(question := tree.question(node)):
                yield f"{indent}    if {self._can_answer(question, negated=True)}:"
                yield f"{indent}        return {self.answers[node]!r}  # abstains"

    def table_and_loop(self) -> Iterator[str]:
        tree, answers = self.tree, self.answers
        yield _SHARING_LOOP + self._shared_answer() if self.shares else _LOOP
        yield _TABLE.format(answer="(weight, shares or mean)" if self.shares else "answer")
        if self.shares:
            weights = tree.weighted_n_node_samples.tolist()
            answers = list(zip(weights, tree.answers.tolist(), strict=True))
        for node, is_leaf in enumerate(counting("export", tree.is_leaf.tolist(), tree.node_count)):
            if is_leaf:
                yield f"    ({answers[node]!r}, [], [], None, None),"
                continue
            chain = self._chain(node)
            asked = ", ".join(
                f"({self.keys[question.feature]}, {self._test(question)!r}, {flipped})"
                for question, flipped in chain
            )
            gap, new = (
                None if self._abstains(chain[0][0]) else '"all"' if each == SHARED else each
                for each in (self.gap_branch[node], self.new_branch[node])
            )
            yield f"    ({answers[node]!r}, {tree.children(node)}, [{asked}], {gap}, {new}),"
        yield "]"

    def _shared_answer(self) -> str:
        if not self.labels:
            return "    return totals[0]\n"
        return (
            f"    least = max(totals) * (1 - {TIE})  # The first class wins a tie.\n"
            f"    return {self.labels!r}[[total >= least for total in totals].index(True)]\n"
        )

    def _abstains(self, question: Question) -> bool:
        return self.policy.abstains and question.threshold != math.inf

    def _chain(self, node: int) -> list[tuple[Question, bool]]:
        """The node's question, then its surrogates, each with whether it is flipped."""
        stand_ins = self.tree.surrogates_of(node) if self.has_surrogates else []
        return [(self.tree.question(node), False), *(each[:2] for each in stand_ins)]

    def _test(self, question: Question) -> list[float] | dict[str, int]:
        """ "Is missing" has no threshold, since every value takes its first branch."""
        names = self.features[question.feature].levels
        by_level = {
            str(names[code]): at for at, codes in enumerate(question.levels) for code in codes
        }
        thresholds = question.threshold, *question.later_thresholds
        return by_level or list(filter(math.isfinite, thresholds))

    def _takes(self, node: int, branch: int, indent: str) -> str:
        """The condition for a branch, given that no earlier branch was taken."""
        chain = self._chain(node)
        question, gaps = chain[0][0], self.gap_branch[node] == branch
        if len(chain) == 1:
            gaps = gaps and not (self.policy.refuses or self._abstains(question))
            return self._answers(question, branch, gaps, self.new_branch[node] == branch)
        options = [
            f"{self._answers(each, int(flipped))} if {self._can_answer(each)}"
            for each, flipped in chain
        ]
        # Under this policy gaps and new categories share the last resort: the heavier side.
        inside = f"\n{indent}    else ".join([*options, str(gaps)])
        return f"(\n{indent}    {inside}\n{indent})"

    def _answers(
        self, question: Question, branch: int, gaps: bool = False, new: bool = False
    ) -> str:
        x, test = f"x[{self.keys[question.feature]}]", self._test(question)
        if isinstance(test, dict):
            # Listing the levels that go elsewhere leaves "everything else" for new categories.
            listed = [name for name, taken in test.items() if (taken == branch) != new]
            return f"{x} {'not in' if new else 'in'} {(*listed, *[None] * (gaps != new))!r}"
        if not test:
            return self._can_answer(question, negated=branch > 0)
        compared = f"{x} <= {test[branch]!r}" if branch < len(test) else f"{x} > {test[-1]!r}"
        return compared + f" or isnan({x})" * gaps

    def _can_answer(self, question: Question, negated: bool = False) -> str:
        x, test = f"x[{self.keys[question.feature]}]", self._test(question)
        if isinstance(test, dict):
            return f"{x} {'not in' if negated else 'in'} {tuple(test)!r}"
        if self.features[question.feature].kind == "category":
            return f"{x} {'is' if negated else 'is not'} None"
        return f"isnan({x})" if negated else f"not isnan({x})"
