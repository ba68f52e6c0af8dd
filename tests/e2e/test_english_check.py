"""The tours fail on English in a Korean page. This shows that they would see it."""

from tests.support.korean import english_on


def test_english_would_be_noticed(app):
    page = app.open("#/split?labels=yes,no&lang=ko")
    page.get_by_role("slider").evaluate("(line) => line.setAttribute('aria-label', 'The cut')")
    assert english_on(page) == ["The", "cut", "yes"]
