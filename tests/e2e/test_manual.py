"""The manual that the site carries."""

import re

from playwright.sync_api import expect

from tests.support.app import NARROW, App
from tools.environment import DIST, ROOT


def test_every_page_is_there_and_its_links_lead_somewhere(site):
    pages = {page.name: page.read_text("utf-8") for page in DIST.glob("manual/*.html")}
    assert set(pages) == {"index.html", *(f"{page.stem}.html" for page in ROOT.glob("docs/*.md"))}
    for name, text in pages.items():
        assert f'href="{name}"' in pages["index.html"]
        for path, anchor in re.findall(r'<a href="(?!https?:|\.\./")([^"#]*)#?([^"]*)"', text):
            if path.endswith(".ipynb"):
                assert (DIST / "manual" / path).read_bytes() == (ROOT / "docs" / path).read_bytes()
            else:
                assert f'id="{anchor}' in pages[path or name], f"{name}: {path}#{anchor}"


def test_the_footer_leads_to_the_packages_manual(app):
    app.page.context.route("**/*.whl", lambda route: route.fulfill(), times=1)
    app.page.get_by_role("button", name="Python package").click()
    expect(app.page.locator(".install-line")).to_contain_text(f"pip install {app.url}namulab-")
    app.check_accessibility()
    with app.page.expect_popup() as opened:
        app.page.get_by_role("link", name="The package’s manual").click()
    app.page.keyboard.press("Escape")
    with opened.value as page:
        page.set_viewport_size(NARROW)
        expect(page.locator("h1")).to_have_text("The Python package")
        App(page, app.url).check_accessibility()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
