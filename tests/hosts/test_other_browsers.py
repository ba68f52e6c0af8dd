"""The main journey in the system's Firefox and WebKitGTK, which Playwright cannot drive."""

import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.app import PATIENCE_MS, SCREENSHOTS, WIDE
from tests.support.servers import running
from tests.support.tree_page import FILE_INPUT
from tests.support.visit import MY_CSV, MY_CUT, MY_WORKBOOK, ROUTES

DRAWING = ".tree-stage .tree-drawing"
WORKING_PAGE = """return document.querySelector("main h1")
  && document.documentElement.matches("[data-engine=ready]:not([data-working])")
  && !document.querySelector("main .pending, main .message.error")"""
# WebKit is driven in a private session, whose IndexedDB refuses files.
KEEPS_FILES = """const [done] = arguments, opening = indexedDB.open("probe");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  opening.onsuccess = () => {
    const writing = opening.result.transaction("files", "readwrite");
    writing.objectStore("files").put(new Blob(["text"]), "key");
    writing.oncomplete = () => done(true);
    writing.onabort = () => done(false);
  };"""
NOTE_ERRORS = """window.errors = [];
  console.error = (error) => errors.push(String(error));
  onerror = (message) => errors.push(message);
  onunhandledrejection = ({reason}) => errors.push(String(reason));"""


@pytest.fixture
def firefox(monkeypatch):
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@pytest.fixture
def webkit(monkeypatch):
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with running(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        monkeypatch.setenv("DISPLAY", f":{xvfb.stdout.readline().strip()}")
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


# Selenium warns of its own WebKitGTK code.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_the_main_journey(request, name, site, tmp_path):
    driver = request.getfixturevalue(name)

    def wait_for(script, *values):
        until = WebDriverWait(driver, PATIENCE_MS / 1000, 0.1).until
        until(lambda _: driver.execute_script(script, *values), f"{driver.current_url} {values}")

    def expect_text(selector, text):
        script = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        wait_for(script, selector, text)

    def go(route):
        driver.execute_script("location.hash = arguments[0]", route)
        wait_for(WORKING_PAGE)

    driver.set_window_size(WIDE["width"], WIDE["height"])
    driver.get(site + "#/split?lang=en")
    driver.execute_script(NOTE_ERRORS)
    wait_for(WORKING_PAGE)
    labels = driver.find_element("css selector", "main textarea, main input[type=text]")
    labels.clear()
    labels.send_keys("0 1 0 0 0 1 0")
    expect_text("main", "0.408")

    go("#/tree")
    for file, content, column in (("a.xlsx", MY_WORKBOOK, "줄기"), ("a.csv", MY_CSV, "잎새")):
        (tmp_path / file).write_bytes(content)
        driver.find_element("css selector", FILE_INPUT).send_keys(str(tmp_path / file))
        expect_text(DRAWING, column)
        expect_text(DRAWING, MY_CUT)
    my_tree = driver.current_url
    keeps_files = driver.execute_async_script(KEEPS_FILES)
    if not keeps_files:
        expect_text("main", "will be gone after a reload")

    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    for route in ROUTES:
        go(route)
        driver.save_screenshot(str(SCREENSHOTS / f"{name}-{route[2:]}.png"))
    assert driver.execute_script("return errors") == []

    driver.get(my_tree)
    driver.refresh()
    expect_text("main", "잎새" if keeps_files else "Open the file")
    wait_for("return document.querySelector('[data-offline=ready]')")
