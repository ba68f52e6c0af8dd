"""The site on plain hosts, what it downloads, and whom it talks to."""

import shutil
import sys
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.app import App, launch_options, new_context
from tests.support.servers import server_process
from tests.support.startup import first_visit, sizes
from tests.support.visit import open_my_table, tour
from tools.environment import DIST
from tools.site import write_zip


def test_a_classroom_address_under_a_sub_path_needs_no_secure_context(playwright, site, tmp_path):
    shutil.copytree(DIST, tmp_path / "class 3" / "namu")
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    options = launch_options(
        "--host-resolver-rules=MAP classroom.test 127.0.0.1", "--no-proxy-server"
    )
    with server_process(command, tmp_path) as url, playwright.chromium.launch(**options) as browser:
        address = url.replace("127.0.0.1", "classroom.test") + "class%203/namu/"
        app = App(new_context(browser, service_worker=True).new_page(), address)
        tour(app)
        assert app.page.evaluate("isSecureContext") is False
        expect(app.page.locator("footer")).to_contain_text("Offline use is not available")
        assert app.problems == []


def test_a_full_visit_asks_only_its_own_origin_and_sends_nothing(fresh_app, site):
    app = fresh_app(service_worker=True)
    requests = []
    app.page.context.on("request", lambda request: requests.append(request))
    tour(app)
    assert any("calamine" in request.url for request in requests), "the worker must be seen too"
    assert [r.url for r in requests if not r.url.removeprefix("blob:").startswith(site)] == []
    assert [r.url for r in requests if r.method != "GET" or "?" in r.url] == []


def test_the_policy_stops_inline_scripts_and_other_origins(app, host):
    app.page.evaluate("""() => {
      document.head.append(Object.assign(document.createElement("script"), {text: "ran = 1"}));
    }""")
    assert app.page.evaluate("'ran' in window") is False
    reach = "(url) => import(url).catch(() => 'refused')"
    for place in (app.page, app.page.workers[-1]):
        assert place.evaluate(reach, host.url + "sw.js") == "refused"
    app.page.evaluate("(url) => fetch(url, {mode: 'no-cors'}).catch(() => {})", host.url)
    assert host.sent == []
    app.problems.clear()


@pytest.mark.parametrize("route", ["#/", "#/tree"])
def test_a_first_visit_stays_within_its_download_budget(browser, site, route):
    _, until_ready, until_shown = first_visit(browser, DIST, route)
    assert 5e6 < sizes(until_ready)[1] <= 10e6
    assert 10e3 < sizes(until_shown)[1] < 200e3


@pytest.mark.parametrize("route", ["#/learn", "#/learn?lesson=gain"])
def test_the_course_shows_before_its_figures_and_questions_are_fetched(browser, site, route):
    until_shown = first_visit(browser, DIST, route)[2]
    assert 10e3 < sizes(until_shown)[1] < 100e3


def test_opened_as_a_file_the_page_says_what_to_do(fresh_app):
    app = fresh_app(DIST.as_uri())
    expect(app.open("/index.html", wait=False).get_by_role("main")).to_contain_text("serve.py")
    app.problems.clear()


def test_the_zip_runs_on_a_python_with_no_packages(fresh_app, tmp_path):
    write_zip(tmp_path / "stick.zip")
    with ZipFile(tmp_path / "stick.zip") as archive:
        archive.extractall(tmp_path)
    command = [sys.executable, "-I", "-S", "namu-lab/serve.py", "--port", "0", "--no-browser"]
    with server_process(command, tmp_path) as url:
        open_my_table(fresh_app(url))


def test_the_footer_links_to_the_licences_of_what_the_site_carries(app):
    link = app.page.locator("footer").get_by_role("link", name="Licences")
    text = app.page.request.get(link.evaluate("(link) => link.href")).text()
    for owed in (
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Rich Felker",
        "NumPy Developers",
        "charset_normalizer",
        "python_calamine",
        "micropip",
        "SIL OPEN FONT LICENSE",
        "Khan Academy",
        "Mike Bostock",
        "Jason Miller",
    ):
        assert owed in text
