"""What the site copies from the package is up to date."""

from tools.method_settings import OUTPUT, methods_json


def test_the_sites_settings_are_the_packages():
    assert OUTPUT.read_text("utf-8") == methods_json(), "Run: python -m tools.method_settings"
