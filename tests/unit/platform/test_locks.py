import json
import re

import pytest

from tools.environment import ROOT

REQUIREMENTS = sorted((ROOT / "requirements").glob("*.txt"))


@pytest.mark.parametrize("lock", REQUIREMENTS, ids=lambda lock: lock.name)
def test_every_requirement_is_pinned_and_every_wheel_has_its_hash(lock):
    runs_in_pyodide = lock.stem not in ("dev", "bench")
    pin = r"[\w.-]+==[\w.]+" + (r" --hash=sha256:[0-9a-f]{64}" if runs_in_pyodide else "")
    lines = [line for line in lock.read_text().splitlines() if not line.startswith("#")]
    assert lines
    assert [line for line in lines if not re.fullmatch(pin, line)] == []


def test_the_npm_lock_holds_no_download_addresses():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()


def test_the_stated_node_versions_are_those_of_the_bundler():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    assert packages[""]["engines"] == packages["node_modules/rolldown"]["engines"]


def test_the_stated_browser_versions_are_those_of_the_build():
    targets = re.findall(
        r'"(chrome|firefox|safari)([\d.]+)"', (ROOT / "vite.config.js").read_text()
    )
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    assert [f"{name.title()} {version}" in manual for name, version in targets] == [True] * 3
