"""A host that spoils the files it is told to, and notes what it sends."""

import threading
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from namulab.cli.server import SiteHandler
from tests.support.app import PATIENCE_MS, serving
from tools.environment import DIST


def _send(handler, body, length):
    handler.send_response(200)
    handler.send_header("Content-Type", handler.guess_type(handler.path))
    handler.send_header("Content-Length", str(length))
    handler.end_headers()
    handler.wfile.write(body)


def missing(handler, body):
    handler.send_error(404)


def damaged(handler, body):
    middle = len(body) // 2
    _send(handler, body[:middle] + bytes([body[middle] ^ 1]) + body[middle + 1 :], len(body))


def cut_short(handler, body):
    _send(handler, body[: len(body) // 2], len(body))


def stalled(handler, body):
    cut_short(handler, body)
    handler.rfile.read(1)


def held(fault):
    """A fault that keeps the browser waiting first, and the function that lets it go on."""
    released = threading.Event()

    def send(handler, body):
        released.wait(PATIENCE_MS / 1000)
        fault(handler, body)

    return send, released.set


def preceded_by(script):
    """Runs `script` first, which is how a test gets inside the worker."""

    def send(handler, body):
        body = f"{script};\n".encode() + body
        _send(handler, body, len(body))

    return send


@contextmanager
def faulty_host(folder=DIST):
    """`faults` maps the start of a file's name to a fault; `sent` lists the files sent whole."""
    host = SimpleNamespace(faults={}, sent=[], folder=folder)

    class Handler(SiteHandler):
        def translate_path(self, path):
            self.directory = str(host.folder)
            return super().translate_path(path)

        def do_GET(self):
            file = Path(self.translate_path(self.path))
            for start, fault in [*host.faults.items()]:
                if file.name.startswith(start):
                    return fault(self, file.read_bytes())
            return super().do_GET()

        def copyfile(self, source, target):
            host.sent.append(self.path)
            super().copyfile(source, target)

    with serving(folder, Handler) as host.url:
        yield host
