"""`namulab show`."""

import argparse
from pathlib import Path

from namulab.cli.files import add_table, check_outputs, open_table
from namulab.cli.terminal import say
from namulab.estimators import load, show


def set_up(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", metavar="MODEL.json", type=Path, help="from fit, model.save() or the site")
    add_table(parser, is_optional=True)
    add("--out", type=Path, metavar="FILE.html", required=True, help="the page to write")
    add("--language", choices=["en", "ko"], default="en")
    add("--top", default="", metavar="PATH", help="start from this node, such as LR")
    add("--embed-rows", action="store_true", help="draw single rows in a regression tree's nodes")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    check_outputs([args.model, *filter(None, [args.table])], [args.out])
    estimator = load(args.model)
    rows = (open_table(args), estimator.model_.schema.target.name) if args.table else ()
    view = show(estimator, *rows, top=args.top, language=args.language, embed_rows=args.embed_rows)
    view.save(args.out)
    say("wrote", args.out)
