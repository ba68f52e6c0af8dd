"""`namulab serve`."""

import argparse

from namulab.cli import server


def set_up(parser: argparse.ArgumentParser) -> None:
    server.add_options(parser)
    parser.set_defaults(run=server.run)
