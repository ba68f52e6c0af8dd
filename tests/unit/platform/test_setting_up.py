"""What `python build.py` installs, with the installers themselves stood in for."""

import subprocess

import pytest

from tools import browser, environment


@pytest.fixture
def installs(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "NODE_MODULES", tmp_path / "node_modules")
    monkeypatch.setattr(environment, "run", lambda *command: commands.append(command[1]))
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "package-lock.json").write_text("first")
    return commands


def test_tools_are_installed_once_for_each_lock_file(installs, tmp_path):
    environment.ensure_node_tools()
    environment.ensure_node_tools()
    assert installs == ["ci"]
    (tmp_path / "package-lock.json").write_text("second")
    environment.ensure_node_tools()
    assert installs == ["ci", "ci"]


def use_node(monkeypatch, version, processor="x64"):
    monkeypatch.setattr(
        subprocess, "check_output", lambda *_, **__: f"{version} linux {processor}\n"
    )


def test_another_node_gets_its_own_install(installs, monkeypatch):
    for count, node in enumerate([("20.19.0",), ("22.12.0",), ("24.1.0",), ("24.1.0", "arm64")], 1):
        use_node(monkeypatch, *node)
        environment.ensure_node_tools()
        assert len(installs) == count


@pytest.mark.parametrize("version", ["18.20.4", "20.9.0", "20.18.3", "21.7.3", "22.11.0"])
def test_a_node_that_cannot_build_is_named_even_after_an_install(installs, monkeypatch, version):
    environment.ensure_node_tools()
    use_node(monkeypatch, version)
    with pytest.raises(SystemExit, match=f"{version} cannot build"):
        environment.ensure_node_tools()
    assert installs == ["ci"]


def test_an_absent_node_is_named(installs, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match="node was not found"):
        environment.ensure_node_tools()


@pytest.mark.parametrize("may_install", [True, False])
def test_without_chromium_the_tests_get_one_or_fail(monkeypatch, may_install):
    def failed_download(*command):
        raise subprocess.CalledProcessError(1, command)

    asked = []
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(browser, "run", failed_download)
    monkeypatch.setattr(
        browser, "install_system_packages", lambda p: asked.append(p) or may_install
    )
    if may_install:
        browser.ensure_chromium()
    else:
        with pytest.raises(SystemExit, match="need Chromium"):
            browser.ensure_chromium()
    assert asked == ["chromium-headless-shell"]
