"""The flags of `namulab fit`, and the plan and settings that they stand for."""

import argparse
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args

from namulab.cli.files import add_table, named_twice
from namulab.data import Plan
from namulab.data.preparation.plan import Categories, Task, Transform
from namulab.data.read.options import Kind
from namulab.model.methods import METHODS
from namulab.study.folds import FOLD_KINDS
from namulab.study.metrics import CLASS_METRICS, NUMBER_METRICS
from namulab.study.tuning import RULES
from namulab.tree import CRITERIA, POLICIES

_ROLES = {
    "feature": ("feature", "use a column that starts left out"),
    "ignore": ("ignored", "leave a column out"),
    "weight": ("weight", "how much each row counts"),
    "group": ("group", "rows that must stay on one side, such as one patient's"),
    "time": ("time", "train on earlier rows and validate on later ones"),
    "holdout": ("holdout", "a column of two values that marks the validation rows"),
}
_PLAN_DEFAULTS = Plan()


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--target", metavar="COLUMN", help="what to predict (default: the last column)")
    add("--task", choices=get_args(Task), help="default: classes for text, or only two values")
    add("--method", choices=METHODS, default="cart", help="how to learn (default: cart)")
    add("--out", type=Path, metavar="MODEL.json", help="save the model (see --train-on-all)")
    add("--rules", type=Path, metavar="FILE.txt", help="save the rules")
    add("--python", type=Path, metavar="FILE.py", help="save the tree as a Python function")
    add("--sklearn", type=Path, metavar="FILE.py", help="save a scikit-learn script or .ipynb")
    _add_growth(parser)
    _add_methods(parser)
    _add_pruning(parser)
    _add_plan(parser)
    add_table(parser)


def misuse(args: argparse.Namespace) -> str | None:
    """A flag that would have no effect is more likely a slip than a wish."""
    weights = args.class_weight or []
    if "balanced" in weights and len(weights) > 1:
        return "--class-weight balanced cannot be mixed with other weights"
    if METHODS[args.method].many and (args.cv is not None or args.rules or args.python):
        return f"--cv, --rules and --python need a single tree, not --method {args.method}"
    if args.cv is None and (args.cv_rule or args.cv_kind or args.cv_metric):
        return "--cv-rule, --cv-kind and --cv-metric need --cv"
    if args.missing != "impute" and (args.fill_value is not None or not args.add_indicator):
        return "--fill-value and --no-indicator need --missing impute"
    if args.transform != "above" and args.threshold is not None:
        return "--threshold needs --transform above"
    if (args.task, args.transform) in (("classification", "log"), ("regression", "above")):
        return f"--transform {args.transform} cannot be used with --task {args.task}"
    if args.validation_share is not None and (args.train_on_all or args.holdout):
        return "--validation-share cannot be used with --train-on-all or --holdout"
    return named_twice(args, ["target", *_ROLES]) or named_twice(args, get_args(Kind))


def plan_of(args: argparse.Namespace) -> Plan:
    roles = {name: role for flag, (role, _) in _ROLES.items() for name in getattr(args, flag)}
    # Asking for a share holds rows out even of a small table.
    implied = {} if args.validation_share is None else {"train_on_all": False}
    return Plan.from_dict(implied | _given(Plan, args) | {"roles": roles})


def settings_of(args: argparse.Namespace) -> dict[str, Any]:
    written: dict[str, Any] = {"method": args.method}
    for method in METHODS.values():
        written |= _given(method.settings, args)
    if weights := args.class_weight:
        written["class_weight"] = "balanced" if "balanced" in weights else dict(weights)
    return written


def folding_of(args: argparse.Namespace) -> dict[str, Any]:
    given = {"folds": args.cv, "kind": args.cv_kind, "metric": args.cv_metric, "rule": args.cv_rule}
    return {name: value for name, value in given.items() if value is not None}


def _given(kind: type, args: argparse.Namespace) -> dict[str, Any]:
    values = {field.name: getattr(args, field.name, None) for field in fields(kind)}
    return {name: value for name, value in values.items() if value is not None}


def _add_growth(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("growing the tree (as in scikit-learn)").add_argument
    about = "default: as the method and task suggest"
    add("--criterion", choices=[*CRITERIA, "gain_ratio"], help=about)
    add("--max-depth", type=int, metavar="N", help="default: no limit")
    add("--max-leaf-nodes", type=int, metavar="N", help="default: no limit")
    add("--min-samples-split", type=rows_or_share, metavar="N", help="rows or a share (default: 2)")
    add("--min-samples-leaf", type=rows_or_share, metavar="N", help="rows or a share (default: 1)")
    about = "columns that a node tries: a count, a share, sqrt or log2 (default: all)"
    add("--max-features", type=columns_or_share, metavar="N", help=about)
    add("--min-weight-fraction-leaf", type=float, metavar="SHARE", help="default: 0")
    add("--min-impurity-decrease", type=float, metavar="X", help="default: 0")
    about = "balanced, or LABEL=WEIGHT once for each class to change"
    add("--class-weight", type=class_weight, action="append", metavar="WEIGHT", help=about)
    add("--random-state", type=int, metavar="N", help="break ties by a shuffled column order")
    add("--missing", choices=POLICIES, help="the policy for gaps (default for cart: learned)")
    add("--fill-value", type=float, metavar="X", help="impute this constant, not the median")
    about = 'under impute, never ask "is missing"'
    add("--no-indicator", dest="add_indicator", action="store_false", help=about)


def _add_methods(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("what one method alone has").add_argument
    off: dict[str, Any] = {"action": "store_false", "default": None}
    add("--confidence", type=float, metavar="CF", help="c45: lower prunes more (default: 0.25)")
    add("--no-prune", dest="prune", **off, help="c45: keep the unpruned tree")
    add("--alpha-merge", type=float, metavar="P", help="chaid: merge above it (default: 0.05)")
    add("--alpha-split", type=float, metavar="P", help="chaid: split up to it (default: 0.05)")
    add("--n-estimators", type=int, metavar="N", help="trees or rounds (default: 100; adaboost 50)")
    add("--max-bins", type=int, metavar="N", help="ensembles: cut only between N quantile bins")
    add("--no-bootstrap", dest="bootstrap", **off, help="forest: give each tree every row")
    add("--learning-rate", type=float, metavar="X", help="default: boosting 0.1, adaboost 1")
    add("--subsample", type=float, metavar="SHARE", help="boosting: rows in a round (default: 1)")


def _add_pruning(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("pruning")
    either, add = group.add_mutually_exclusive_group().add_argument, group.add_argument
    either("--ccp-alpha", type=float, metavar="ALPHA", help="prune at this alpha (default: 0)")
    about = "choose alpha by K-fold cross-validation (K defaults to 5)"
    either("--cv", type=int, nargs="?", const=5, metavar="K", help=about)
    add("--cv-rule", choices=RULES, help="default: one_se, the smallest tree near the best")
    add("--cv-kind", choices=FOLD_KINDS, help="default: as the task and the roles suggest")
    add("--cv-metric", choices=CLASS_METRICS + NUMBER_METRICS, help="default: accuracy or rmse")


def _add_plan(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("columns and held-out rows").add_argument
    for flag, (_, about) in _ROLES.items():
        add(f"--{flag}", action="append", default=[], metavar="COLUMN", help=about)
    add("--categories", choices=get_args(Categories), help="how to split text (default: sets)")
    add("--transform", choices=get_args(Transform), help="predict the log, or being above a value")
    add("--threshold", type=float, metavar="X", help="for --transform above (default: the median)")
    about = "grow the tree on every row (default: a table of over 50 rows holds some out)"
    add("--train-on-all", action=argparse.BooleanOptionalAction, help=about)
    about = f"how much to hold out (default: {_PLAN_DEFAULTS.validation_share})"
    add("--validation-share", type=float, metavar="SHARE", help=about)
    add("--validation-label", metavar="VALUE", help="the --holdout value that marks validation")
    add("--hold-out-by", choices=("group", "time"), help="with both roles (default: group)")
    add("--seed", type=int, metavar="N", help="for the held-out rows and the folds (default: 0)")


# argparse quotes these functions' names when a value is wrong.
def rows_or_share(text: str) -> int | float:
    return int(text) if text.isdecimal() else float(text)


def columns_or_share(text: str) -> int | float | str:
    return text if text in ("sqrt", "log2") else rows_or_share(text)


def class_weight(text: str) -> str | tuple[str, float]:
    if text == "balanced":
        return text
    label, weight = text.rsplit("=", 1)
    return label, float(weight)
