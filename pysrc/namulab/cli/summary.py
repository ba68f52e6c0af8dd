"""What `namulab fit` prints: the tree's size and rows, its first rules, and its scores."""

from collections.abc import Iterator

from namulab.cli.terminal import counted
from namulab.data import Prepared
from namulab.export.rule_list import first_rules, target_name
from namulab.model.model import Model
from namulab.study.metrics import report
from namulab.study.tuning import AlphaChoice
from namulab.tree import Dataset

_RULES_SHOWN = 16


def rows_used(prepared: Prepared) -> str:
    """A tree that has not seen every row says so wherever it is shown or saved."""
    used, rows = len(prepared.train), len(prepared.data.y)
    if used == rows:
        return f"grown on all {rows} rows"
    hint = "; --train-on-all adds the validation rows" * bool(len(prepared.validation))
    return f"grown on {used} of {rows} rows{hint}"


def tree_lines(
    model: Model, train: Dataset, rows: str, choice: AlphaChoice | None
) -> Iterator[str]:
    tree = model.tree
    leaves = counted(tree.n_leaves, "leaf", "leaves")
    yield f"Tree for {target_name(model.schema.target)}: {leaves}, depth {tree.max_depth}, {rows}"
    if choice:
        curve, step = choice.curve, choice.step
        found = f"{curve.metric} {_figure(curve.score[step])} ± {_figure(curve.error[step])}"
        yield f"Cross-validation ({choice.kind}) chose --ccp-alpha {choice.alpha!r}: {found}"
    yield ""
    yield from first_rules(model, _RULES_SHOWN, train.X).splitlines()
    if tree.n_leaves > _RULES_SHOWN:
        yield f"… and {tree.n_leaves - _RULES_SHOWN} more (--rules FILE.txt saves them all)"
    yield ""


def score_lines(model: Model, train: Dataset, validation: Dataset | None) -> Iterator[str]:
    parts = {"training": train, "validation": validation}
    reports = {name: report(model.tree, data, train) for name, data in parts.items() if data}
    yield " " * 10 + "".join(f"{name:>12}{'baseline':>12}" for name in reports)
    yield (
        f"{'rows':<10}" + "".join(f"{each.rows:>12}{'':>12}" for each in reports.values()).rstrip()
    )
    for scores in zip(*(each.scores for each in reports.values()), strict=True):
        cells = (f"{_figure(each.value):>12}{_figure(each.baseline):>12}" for each in scores)
        yield f"{scores[0].metric:<10}" + "".join(cells)


def _figure(value: float) -> str:
    is_ordinary = value == 0 or 1e-3 <= abs(value) < 1e7
    return f"{value:z.3f}" if is_ordinary else f"{value:.2e}"
