"""The `namulab` command. Results go to standard output; notes, progress and errors do not."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from namulab import __version__
from namulab.base.notices import InputError
from namulab.cli.terminal import say, showing_progress

_COMMANDS = {
    "fit": ("grow a tree on a table", "a.csv --target price --out tree.json"),
    "predict": ("predict a table's rows, as CSV", "tree.json new.csv"),
    "show": ("write a tree as one web page", "tree.json a.csv --out tree.html"),
    "serve": ("open the site from this computer", "--port 8080"),
}
_UNUSABLE_INPUT = 1
_WRONG_USAGE = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    words = sys.argv[1:] if argv is None else argv
    parser = _parser(words)
    if not words:
        parser.exit(_WRONG_USAGE, parser.format_help())
    args = parser.parse_args(words)
    try:
        with showing_progress():
            args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # As after `| head`. Python flushes once more at exit, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except InputError as error:
        say("error", error)
        return _UNUSABLE_INPUT
    except OSError as error:
        say("error", f"{error.filename}: {error.strerror}" if error.filename else error)
        return _UNUSABLE_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="namulab",
        description="Decision trees with every number worked out.",
        epilog="Exit codes: 0 done, 1 a file or setting cannot be used, 2 wrong usage.",
    )
    parser.add_argument("--version", action="version", version=f"namulab {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (summary, example) in _COMMANDS.items():
        epilog = f"example: namulab {name} {example}"
        command = commands.add_parser(name, help=summary, description=summary, epilog=epilog)
        # Importing is most of a short run, so each command pays only for its own.
        if name in words:
            import_module(f"namulab.cli.{name}").set_up(command)
    return parser
