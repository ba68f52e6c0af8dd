"""The main journey in the system's Firefox and WebKitGTK, which Playwright cannot drive."""

import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from namulab.exercises.catalogue import SOLUTIONS
from tests.support.app import PATIENCE_MS, SCREENSHOTS, WIDE
from tests.support.code_page import WAYS_OUT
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
TYPE_CODE = """const [old, code] = arguments;
  const editor = document.querySelector(".code-editor")?.shadowRoot.querySelector(".cm-content");
  if (!editor?.textContent.includes(old)) return false;
  editor.dispatchEvent(new KeyboardEvent("keydown", {key: "a", ctrlKey: true}));
  const clipboardData = {getData: () => code};
  editor.dispatchEvent(Object.assign(new Event("paste"), {clipboardData}));
  return true;"""
PRESENTED_WHOLE = """
  const box = document.querySelector("[data-presented]")?.getBoundingClientRect();
  const onTop = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  return document.fullscreenElement && onTop?.closest("[data-presented]")
    && box.top >= 0 && box.bottom <= innerHeight && box.width > 0.95 * innerWidth"""
NOTE_ERRORS = """window.errors = [];
  console.error = (error) => errors.push(String(error));
  onerror = (message) => errors.push(message);
  onunhandledrejection = ({reason}) => errors.push(String(reason));"""


@pytest.fixture
def firefox(monkeypatch, request):
    """A test may give it preferences, as its parameter."""
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    for preference in getattr(request, "param", {}).items():
        options.set_preference(*preference)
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


class Tab:
    def __init__(self, driver, site):
        self.driver = driver
        driver.set_window_size(WIDE["width"], WIDE["height"])
        driver.get(site + "#/split?lang=en")
        driver.execute_script(NOTE_ERRORS)
        self.wait_for(WORKING_PAGE)

    def wait_for(self, script, *values):
        WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.1).until(
            lambda driver: driver.execute_script(script, *values),
            f"{self.driver.current_url} {values}",
        )

    def expect_text(self, selector, text):
        script = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        self.wait_for(script, selector, text)

    def go(self, route):
        self.driver.execute_script("location.hash = arguments[0]", route)
        self.wait_for(WORKING_PAGE)

    def open_file(self, path, column):
        self.driver.find_element("css selector", FILE_INPUT).send_keys(str(path))
        self.expect_text(DRAWING, column)
        self.expect_text(DRAWING, MY_CUT)
        self.driver.execute_script("document.querySelector('dialog[open] .primary')?.click()")

    def run_exercise(self, name, code, verdict):
        self.go(f"#/code?exercise={name}")
        self.wait_for(TYPE_CODE, f"def {name}(", code)
        self.driver.find_element("css selector", ".code-actions .primary").click()
        self.expect_text(".code-verdict", verdict)


@pytest.mark.parametrize("firefox", [{"network.cookie.cookieBehavior": 2}], indirect=True)
def test_the_lab_works_with_cookies_blocked(firefox, site, tmp_path):
    tab = Tab(firefox, site)
    assert firefox.execute_script("try { new BroadcastChannel('a') } catch { return true }")
    (tmp_path / "a.csv").write_bytes(MY_CSV)
    tab.go("#/tree")
    tab.open_file(tmp_path / "a.csv", "잎새")
    tab.expect_text("main", "will be gone after a reload")
    for route in ("#/prune", "#/missing", "#/tree"):
        tab.go(route)
        tab.expect_text("main .tree-drawing", "big")
    for route in ROUTES:
        tab.go(route)
    assert firefox.execute_script("return errors") == []


# Selenium warns of its own WebKitGTK code.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_the_main_journey(request, name, site, tmp_path):
    driver = request.getfixturevalue(name)

    tab = Tab(driver, site)
    labels = driver.find_element("css selector", "main textarea, main input[type=text]")
    labels.clear()
    labels.send_keys("0 1 0 0 0 1 0")
    tab.expect_text("main", "0.408")

    tab.go("#/tree")
    for file, content, column in (("a.xlsx", MY_WORKBOOK, "줄기"), ("a.csv", MY_CSV, "잎새")):
        (tmp_path / file).write_bytes(content)
        tab.open_file(tmp_path / file, column)
    my_tree = driver.current_url
    keeps_files = driver.execute_async_script(KEEPS_FILES)
    if not keeps_files:
        tab.expect_text("main", "will be gone after a reload")

    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    for route in ROUTES:
        tab.go(route)
        driver.save_screenshot(str(SCREENSHOTS / f"{name}-{route[2:]}.png"))
    tab.go("#/draw?sample=penguins")
    driver.find_element("css selector", "header .present > button").click()
    tab.wait_for(PRESENTED_WHOLE)
    driver.find_element("css selector", ".present-bar > :last-child").click()
    tab.wait_for("return !document.querySelector('[data-presented], [inert]')")
    tab.run_exercise("grow", SOLUTIONS["grow"], "Passed.")
    tab.run_exercise("gini", WAYS_OUT.replace("URL", f"{site}reached"), "must define")
    assert driver.find_element("css selector", "[data-part=output] pre").text == "control"
    assert driver.execute_script("return errors") == []

    driver.get(my_tree)
    driver.refresh()
    tab.expect_text("main", "잎새" if keeps_files else "Open the file")
    tab.wait_for("return document.querySelector('[data-offline=ready]')")
