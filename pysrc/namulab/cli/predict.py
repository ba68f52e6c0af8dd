"""`namulab predict`."""

import argparse
import sys
from pathlib import Path

from namulab.cli.files import add_table, check_outputs, open_table, say_notes, write
from namulab.cli.terminal import printable, wipe_progress
from namulab.export.predictions import marked_for_excel, predict_table, to_csv
from namulab.model import model_file


def set_up(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", metavar="MODEL.json", type=Path, help="from fit, model.save() or the site")
    add_table(parser)
    add(
        "--keep", action="append", default=[], metavar="COLUMN", help="copy a column, such as an ID"
    )
    add("--probabilities", action="store_true", help="add each class's share of the leaf")
    add("--out", type=Path, metavar="FILE.csv", help="write here, not to standard output")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    check_outputs([args.model, args.table], [args.out])
    model = model_file.read(args.model)
    # Read as text, the ID 007 and the category 1.10 keep their spelling.
    levels = model.schema.levels_by_column
    as_text = [name for name in (*args.keep, *levels) if levels.get(name, True)]
    table = open_table(args, as_text)
    predictions = predict_table(model, table, args.keep, args.probabilities)
    say_notes(predictions.notices)
    text = to_csv(predictions.columns)
    if args.out:
        write(args.out, marked_for_excel(text))
    else:
        wipe_progress()
        sys.stdout.write(printable(text) if sys.stdout.isatty() else text)
