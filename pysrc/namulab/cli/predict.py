"""`namulab predict`."""

import argparse
import sys
from pathlib import Path

from namulab.cli.files import add_table, check_outputs, open_table, say_notes, say_reading, write
from namulab.cli.terminal import printable, wipe_progress
from namulab.export.predictions import marked_for_excel, to_csv
from namulab.model import model_file
from namulab.workflow import predict_table


def set_up(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", metavar="MODEL.json", type=Path, help="from fit, model.save() or the site")
    add_table(parser)
    about = "copy a column, such as an ID"
    add("--keep", action="append", default=[], metavar="COLUMN", help=about)
    add("--name", metavar="COLUMN", help="head the answers with this (default: prediction)")
    add("--probabilities", action="store_true", help="add each class's share of the leaf")
    add("--out", type=Path, metavar="FILE.csv", help="write here, not to standard output")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    check_outputs([args.model, args.table], [args.out])
    model = model_file.read(args.model)
    table = open_table(args)
    predictions = predict_table(model, table, args.keep, args.probabilities, args.name)
    say_reading(table, predictions.reading)
    say_notes(predictions.notices)
    text = to_csv(predictions.columns)
    if args.out:
        write(args.out, marked_for_excel(text))
    else:
        wipe_progress()
        sys.stdout.write(printable(text) if sys.stdout.isatty() else text)
