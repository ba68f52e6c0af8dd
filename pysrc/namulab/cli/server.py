"""Serves the built site to this computer or, on request, to a classroom.

It needs the standard library alone, so a copy of this file beside a `site` folder runs anywhere,
on Python 3.9 too.
"""

from __future__ import annotations

import argparse
import contextlib
import errno
import os
import socket
import sys
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

SITE = Path(__file__).parent / "site"

# A browser keeps tables and progress by address, so the port should be the same each time.
DEFAULT_PORT = 8642


class SiteHandler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where scripts are often plain text.
    extensions_map = {  # noqa: RUF012 - the base class declares it
        ".bin": "application/octet-stream",
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".json": "application/json",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".woff2": "font/woff2",
    }

    def end_headers(self) -> None:
        # After its first line, `_headers` lists what every response should carry.
        for line in Path(self.directory, "_headers").read_text("utf-8").splitlines()[1:]:
            self.send_header(*line.strip().split(": ", 1))
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        # Browsers drop downloads that they no longer need.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(
        self,
        site: Path,
        port: int,
        handler: type[SiteHandler] = SiteHandler,
        classroom: bool = False,
    ) -> None:
        host = "0.0.0.0" if classroom else "127.0.0.1"
        super().__init__((host, port), partial(handler, directory=str(site)))

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"


def _listen(site: Path, port: int | None, classroom: bool) -> SiteServer:
    try:
        return SiteServer(site, DEFAULT_PORT if port is None else port, classroom=classroom)
    except (OSError, OverflowError) as error:
        if port is None and getattr(error, "errno", None) == errno.EADDRINUSE:
            print(f"Port {DEFAULT_PORT} is taken. Work saved at that address will not show here.")
            return SiteServer(site, 0, classroom=classroom)
        sys.exit(f"Cannot use port {port or DEFAULT_PORT} ({error}). Choose another with --port.")


def _classroom_note(port: int) -> str:
    try:
        addresses = socket.gethostbyname_ex(socket.gethostname())[2]
    except (OSError, UnicodeError):
        addresses = []
    urls = [f"http://{each}:{port}/" for each in addresses if not each.startswith("127.")]
    if urls:
        return f"Anyone on this network can open it at {' or '.join(urls)}"
    return (
        f"Anyone on this network can open it at http://ADDRESS:{port}/, "
        "where ADDRESS is the IP address in this computer's network settings."
    )


def serve(
    port: int | None = None, open_browser: bool = True, site: Path = SITE, classroom: bool = False
) -> None:
    """Serve `site` until interrupted. Only a `classroom` can be reached by other computers."""
    if not (site / "index.html").is_file():
        sys.exit(f"There is no built site in {site}. In a checkout, run: python build.py serve")
    with _listen(site, port, classroom) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Namu Lab is at {server.url} (Ctrl+C stops it)", flush=True)
        if classroom:
            print(_classroom_note(server.server_port), flush=True)
        if open_browser:
            webbrowser.open(server.url)
        server.serve_forever()


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help=f"default: {DEFAULT_PORT}")
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")
    about = "let other computers on this network open the site"
    parser.add_argument("--classroom", action="store_true", help=about)


def run(options: argparse.Namespace, site: Path = SITE) -> None:
    serve(options.port, not options.no_browser, site, options.classroom)


if __name__ == "__main__":
    command = argparse.ArgumentParser(description="Serve Namu Lab from this computer.")
    add_options(command)
    run(command.parse_args())
