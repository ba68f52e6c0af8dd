"""`namulab show`."""

import argparse
from pathlib import Path

from namulab.cli.files import check_outputs
from namulab.data import ReadOptions, read_table
from namulab.estimators import load, show


def set_up(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", metavar="MODEL.json", type=Path, help="from fit, model.save() or the site")
    add("table", metavar="TABLE", type=Path, nargs="?", help="the rows that it was trained on")
    add("--out", type=Path, metavar="FILE.html", required=True, help="the page to write")
    add("--language", choices=["en", "ko"], default="en")
    add("--top", default="", metavar="PATH", help="start from this node, such as LR")
    add("--embed-rows", action="store_true", help="draw single rows in a regression tree's nodes")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    check_outputs([args.model, *filter(None, [args.table])], [args.out])
    estimator = load(args.model)
    schema = estimator.model_.schema
    as_text = [name for name, levels in schema.levels_by_column.items() if levels]
    options = ReadOptions(kinds=dict.fromkeys(as_text, "category"))
    rows = (read_table(args.table, options), schema.target.name) if args.table else ()
    show(estimator, *rows, top=args.top, language=args.language, embed_rows=args.embed_rows).save(
        args.out
    )
