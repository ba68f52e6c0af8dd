"""`namulab serve`."""

import argparse

from namulab import serve


def set_up(parser: argparse.ArgumentParser) -> None:
    serve.add_options(parser)
    parser.set_defaults(run=lambda args: serve.serve(args.port, not args.no_browser))
