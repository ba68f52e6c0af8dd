import os
import shutil
import subprocess
import sys
from http.server import SimpleHTTPRequestHandler

from playwright.sync_api import expect

from tests.support.app import serving
from tests.support.servers import server_process
from tests.support.visit import MY_CSV, MY_CUT, tour
from tools.environment import DIST, ROOT
from tools.site import build_site_with_wheel


def test_installed_from_git_the_package_fits_and_serves_with_no_node(fresh_app, tmp_path):
    programs = tmp_path / "venv" / "bin"
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    subprocess.run([programs / "pip", "install", "--quiet", f"git+{ROOT.as_uri()}"], check=True)

    alone = {"PATH": str(programs), "PYTHONUTF8": "1"}
    (tmp_path / "mine.csv").write_bytes(MY_CSV)
    fit = ["namulab", "fit", "mine.csv", "--target", "kind"]
    assert f"잎새 ≤ {MY_CUT}" in subprocess.check_output(fit, cwd=tmp_path, env=alone).decode()

    serve = ["namulab", "serve", "--port", "0", "--no-browser"]
    with server_process(serve, tmp_path, env=alone) as url:
        tour(fresh_app(url))


def test_the_line_that_a_site_shows_installs_the_package_with_no_node(fresh_app, tmp_path):
    programs = tmp_path / "venv" / "bin"
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    build_site_with_wheel()
    assert ".whl" not in (DIST / "sw.js").read_text()
    folder = shutil.copytree(DIST, tmp_path / "www" / "course").parent
    with serving(folder, SimpleHTTPRequestHandler) as url:
        page = fresh_app(f"{url}course/").open("#/split")
        page.get_by_role("button", name="Python package").click()
        line = page.locator(".install-line").inner_text().split()
        subprocess.run(line, env=os.environ | {"PATH": str(programs)}, check=True)

    model = "DecisionTreeRegressor().fit([[1], [2]], [1, 2])"
    draw = f"from namulab import *; show({model}).save('a.html')"
    subprocess.run([programs / "python", "-c", draw], cwd=tmp_path, check=True)
    assert "<script" in (tmp_path / "a.html").read_text("utf-8")
    with server_process(
        [programs / "namulab", "serve", "--port=0", "--no-browser"], tmp_path
    ) as url:
        app = fresh_app(url)
        app.open().get_by_role("button", name="Python package").click()
        expect(app.page.get_by_role("dialog")).to_contain_text("cannot be fetched from here")
        app.problems.clear()
