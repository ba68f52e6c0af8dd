"""Finds or installs the programs that browser tests drive."""

import os
import shutil
import subprocess
import sys

from tools.environment import PYTHON, run

NAMES = (
    "chromium-headless-shell",  # With no window to build, each new tab costs far less.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def install_system_packages(*packages: str) -> bool:
    """Install Debian packages where that needs no password. Says whether it could."""
    if sys.platform == "win32" or os.geteuid() != 0 or not shutil.which("apt-get"):
        return False
    run("apt-get", "update", "-qq")
    options = ("-qq", "--yes", "--no-install-recommends")
    run("apt-get", "install", *options, *packages, DEBIAN_FRONTEND="noninteractive")
    return True


def ensure_chromium() -> None:
    if chromium_on_path():
        return
    try:
        run(PYTHON, "-m", "playwright", "install", "--only-shell", "chromium")
    except subprocess.CalledProcessError:
        if not install_system_packages("chromium-headless-shell"):
            sys.exit("The browser tests need Chromium. Install it, put it on PATH and try again.")


def ensure_other_hosts() -> None:
    """Install nginx, Firefox and WebKitGTK, with a virtual screen for the last."""
    packages = {
        "nginx": "nginx",
        "firefox-esr": "firefox-esr",
        "WebKitWebDriver": "webkit2gtk-driver",
        "Xvfb": "xvfb",
    }
    missing = [package for program, package in packages.items() if not shutil.which(program)]
    if missing and not install_system_packages(*missing):
        sys.exit(f"These tests need more programs on PATH: apt-get install {' '.join(missing)}")
