"""`namulab fit`."""

import argparse
import shlex

from namulab.base.notices import InputError
from namulab.cli.files import check_outputs, open_table, say_notes, say_reading, write
from namulab.cli.fit_options import add_options, folding_of, misuse, plan_of, settings_of
from namulab.cli.summary import rows_used, summary_lines
from namulab.cli.terminal import counted, printable, say, wipe_progress
from namulab.data import Plan, Prepared, Table, prepare
from namulab.data.preparation.prepared import unsealed_rows
from namulab.data.read.remarks import notices_in
from namulab.data.read.table import first_few
from namulab.export import python_function, rules_text, sklearn_script
from namulab.model import model_file
from namulab.workflow import Training, suggested_plan


def set_up(parser: argparse.ArgumentParser) -> None:
    add_options(parser)
    parser.usage = "%(prog)s TABLE [--target COLUMN] [--max-depth N] [--out MODEL.json] [options]"
    parser.set_defaults(run=lambda args: parser.error(why) if (why := misuse(args)) else run(args))


def run(args: argparse.Namespace) -> None:
    script_data = args.sklearn and args.sklearn.parent / f"{args.sklearn.stem}.data.csv"
    check_outputs([args.table], [args.out, args.rules, args.python, args.sklearn, script_data])
    table, plan = open_table(args), plan_of(args)
    say_reading(table, table.reading)
    say_notes(notices_in(table, unsealed_rows(table, plan)))
    prepared = prepare(table, plan)
    if args.validation_label not in (None, prepared.plan.validation_label):
        raise InputError("validation_label_unused", label=args.validation_label)
    _say_plan(prepared)
    if args.target is None:
        _say_suggestion(table, prepared.plan)
    training = Training.of(prepared)
    settings = training.settings(settings_of(args))
    if args.cv is None:
        model, choice = training.fit(settings), None
    else:
        model, choice = training.fit_cv(settings, seed=plan.seed, **folding_of(args))
        say_notes(choice.notices)
    rows = rows_used(prepared)

    # Files come before the summary, whose reader may close the pipe early.
    if args.out:
        model_file.save(model, args.out)
        say("wrote", f"{args.out} ({rows})")
    if args.rules:
        write(args.rules, rules_text(model))
    if args.python:
        write(args.python, python_function(model))
    if args.sklearn:
        own_file = args.table.as_posix() if args.table.is_file() else None
        script = sklearn_script(model, table, prepared, own_file, script_data.as_posix())
        is_notebook = args.sklearn.suffix == ".ipynb"
        write(args.sklearn, script.notebook() if is_notebook else script.python())
        if script.copy:
            write(script_data, script.copy())
    wipe_progress()
    lines = summary_lines(model, training, rows, choice)
    print(printable("\n".join(lines)))


def _say_plan(prepared: Prepared) -> None:
    plan, kinds = prepared.plan, {each.column: each for each in prepared.schema.features}
    say("target", f"{plan.target} (--task {plan.task})")
    typed = [f"{name} ({'category' if each.levels else each.kind})" for name, each in kinds.items()]
    say("features", ", ".join(first_few(typed, 20)))
    for notice in prepared.notices:
        say("note", notice)
    rows = {"validation": prepared.validation, "a sealed test": prepared.test}
    held = [f"{counted(len(part), 'row')} for {use}" for use, part in rows.items() if len(part)]
    if held:
        say("held out", " and ".join(held))


def _say_suggestion(table: Table, plan: Plan) -> None:
    name = str(suggested_plan(table).target)
    if plan.roles[name] == "feature":
        say("note", f"“{name}” looks like the column to predict. (--target {shlex.quote(name)})")
