import argparse
import mimetypes
import socket
import threading
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from namulab.cli import server as serve

fetch = build_opener(ProxyHandler({})).open


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "site"
    folder.mkdir()
    (folder / "index.html").write_text("<h1>page</h1>")
    (folder / "main.js").write_text("")
    (folder / "_headers").write_text("/*\n  Content-Security-Policy: img-src blob: data:\n")
    return folder


@pytest.fixture
def server(site):
    with serve.SiteServer(site, 0) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,)).start()
        yield running
        running.shutdown()


def test_the_site_is_served_on_loopback_with_its_headers(server):
    assert server.server_address[0] == "127.0.0.1"
    with fetch(server.url) as response:
        assert response.read() == b"<h1>page</h1>"
        assert response.headers["Content-Security-Policy"] == "img-src blob: data:"


def test_scripts_keep_their_type_whatever_the_system_says(server, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    with fetch(server.url + "main.js") as response:
        assert response.headers["Content-Type"] == "text/javascript"


def test_files_beside_the_site_stay_private(server, site):
    (site.parent / "marks.csv").write_text("private")
    with pytest.raises(HTTPError, match="404") as refusal:
        fetch(server.url + "%2e%2e/marks.csv")
    refusal.value.close()


def test_a_missing_site_is_named(tmp_path):
    with pytest.raises(SystemExit, match="no built site"):
        serve.serve(0, False, tmp_path)


def test_a_port_that_cannot_be_had_is_named(server, site):
    for port in (server.server_port, 70_000):
        with pytest.raises(SystemExit, match=f"Cannot use port {port}"):
            serve.serve(port, False, site)


def test_a_taken_default_port_gives_way_to_a_free_one(site, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(serve.webbrowser, "open", opened.append)
    monkeypatch.setattr(serve.SiteServer, "serve_forever", lambda self: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(serve, "DEFAULT_PORT", taken.getsockname()[1])
        serve.serve(site=site)
    assert f":{serve.DEFAULT_PORT}/" not in opened[0]
    assert f"Namu Lab is at {opened[0]}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "addresses", "host", "note"),
    [
        ([], ["192.0.2.7"], "127.0.0.1", None),
        (["--classroom"], ["127.0.1.1", "192.0.2.7"], "0.0.0.0", "at http://192.0.2.7:{}/\n"),
        (["--classroom"], ["127.0.1.1"], "0.0.0.0", "at http://ADDRESS:{}/, where"),
    ],
)
def test_other_computers_are_served_only_on_request(
    site, monkeypatch, capsys, flags, addresses, host, note
):
    bound = []
    monkeypatch.setattr(socket, "gethostbyname_ex", lambda name: (name, [], addresses))
    monkeypatch.setattr(
        serve.SiteServer, "serve_forever", lambda self: bound.extend(self.server_address)
    )
    parser = argparse.ArgumentParser()
    serve.add_options(parser)
    serve.run(parser.parse_args(["--port", "0", "--no-browser", *flags]), site)
    printed = capsys.readouterr().out
    assert bound[0] == host
    assert note.format(bound[1]) in printed if note else "network" not in printed
