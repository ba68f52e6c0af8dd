"""The Markdown: both languages hold the same course, and every link leads somewhere."""

import re
from pathlib import Path

import pytest

from tests.support.lessons import FOLDER, LANGUAGES, NAMES, lessons, parts_of, read_markdown
from tools.environment import ROOT

FILES = sorted({file.stem for file in FOLDER.glob("*/*.md")})
OPENING = "# Title\n\nA question?\n\n"


def shape(lesson):
    """What a translation must keep. A figure's own table may be in its language."""
    figures = [
        (each["kind"], each["id"], "task" in each, each["options"] | {"table": table_shape(each)})
        for each in parts_of(lesson, "figure")
    ]
    return {
        "figures": figures,
        "headings": [each["tag"] for each in parts_of(lesson, "element") if each["tag"][0] == "h"],
        "questions": len(list(parts_of(lesson, "question"))),
        "tables": [len(each["rows"]) for each in parts_of(lesson, "table")],
        "formulas": [each["tex"] for each in parts_of(lesson, "math") if each["block"]],
        "links": sorted(each["to"] for each in parts_of(lesson, "link")),
    }


def table_shape(figure):
    return [line.count(",") for line in figure["options"].get("table", "").splitlines()]


def glossary(language):
    (table,) = parts_of(lessons(language)["glossary"], "table")
    return [
        dict(zip(("id", "term", "sklearn", "lesson", "meaning", "aliases"), row, strict=True))
        for row in table["rows"]
    ]


def linked(scheme):
    links = parts_of([lessons(language) for language in LANGUAGES], "link")
    return {link["to"].split(":")[1] for link in links if link["to"].startswith(f"{scheme}:")}


@pytest.mark.parametrize("name", FILES)
def test_a_lesson_and_each_of_its_figures_exist_in_both_languages(name):
    english, korean = (lessons(language).get(name) for language in LANGUAGES)
    assert None not in (english, korean), f"{name}.md is in one language only"
    assert (english.get("error"), korean.get("error")) == (None, None)
    assert shape(english) == shape(korean)
    ids = [figure["id"] for figure in parts_of(english, "figure")]
    assert len(ids) == len(set(ids))


def test_a_figure_in_one_language_only_would_be_noticed():
    block = "```figure cut\nid: a\ntitle: A\nlabels: {}\n```\n"
    none, one, other = read_markdown(
        OPENING, OPENING + block.format("A B"), OPENING + block.format("B A")
    )
    assert shape(none) != shape(one) != shape(other)


def test_every_term_used_on_the_site_has_an_entry():
    code = " ".join(file.read_text("utf-8") for file in (ROOT / "web").rglob("*.js*"))
    in_code = set(re.findall(r'<Term\s+id="(.*?)"', code))
    # An id that is chosen stands in the expression, or in a table named …_TERMS.
    for choice in re.findall(r"<Term\s+id=\{.*?\}|_TERMS = \{.*?\}", code, re.S):
        in_code.update(re.findall(r'[?:]\s*"(.*?)"', choice))
    assert {"gain", "error-rate"} <= in_code
    for language in LANGUAGES:
        assert (in_code | linked("term")) - {row["id"][0] for row in glossary(language)} == set()


def test_the_glossaries_agree_and_name_real_lessons():
    english, korean = (
        [(row["id"], row["sklearn"], row["lesson"]) for row in glossary(language)]
        for language in LANGUAGES
    )
    assert english == korean
    assert len({name[0] for name, _, _ in english}) == len(english)
    assert {name for _, _, lesson in english for name in lesson} | linked("lesson") <= set(NAMES)
    assert all(re.search("[가-힣]", row["term"][0]) and row["meaning"] for row in glossary("ko"))


def prose(value):
    """All that a reader sees of some parts, but for formulas and code."""
    if isinstance(value, dict):
        shown = ("title", "lead", "task", "parts", "children", "question", "answer", "head", "rows")
        value = [value.get(key, "") for key in shown]
    return value if isinstance(value, str) else " ".join(map(prose, value))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_term_is_linked_where_it_is_taught_and_wherever_it_comes_sooner(language):
    course = [lesson for file, lesson in lessons(language).items() if file != "glossary"]
    unexplained = []
    for row in filter(lambda row: row["lesson"], glossary(language)):
        (term,), taught = row["id"], NAMES.index(row["lesson"][0])
        word = re.split(r",| ?\(", prose(row["term"]))[0]
        # A Korean word may be followed by a particle.
        pattern = re.compile(rf"\b{re.escape(word)}" + (r"s?\b" if word.isascii() else ""), re.I)
        for place, lesson in enumerate(course[: taught + 1]):
            is_linked = f"term:{term}" in [link["to"] for link in parts_of(lesson, "link")]
            if not is_linked and (place == taught or pattern.search(prose(lesson))):
                unexplained.append((term, NAMES[place]))
    assert unexplained == []


def test_the_glossarys_scikit_learn_names_are_scikit_learns():
    sklearn = pytest.importorskip("sklearn")
    folder = Path(sklearn.__file__).parent
    files = [*folder.glob("tree/*.py*"), *folder.glob("*/__init__.py"), folder / "dummy.py"]
    files += [folder / "ensemble/_hist_gradient_boosting/gradient_boosting.py"]
    files += [folder / "ensemble/_forest.py"]
    known = set(re.findall(r"\w+", " ".join(file.read_text("utf-8") for file in files)))
    codes = parts_of([row["sklearn"] for row in glossary("en")], "code")
    assert {word for code in codes for word in re.findall(r"\w+", code["text"])} - known == set()


def test_markdown_as_an_editor_may_write_it():
    body = (
        "From $5 to $6, 1~5 or 2~3 & $p_k$ \\* 2.\n\n> Why?\n>\n> **Because.**\n\n"
        "```figure encodings\nid: a\ntitle: 3\ncut: 2\n---\nx,y\na,b\n```\n"
    )
    unix, windows = read_markdown(OPENING + body, (OPENING + body).replace("\n", "\r\n"))
    assert unix == windows
    paragraph, question, figure = unix["parts"]
    pieces = [
        each if isinstance(each, str) else f"<{each['tex']}>" for each in paragraph["children"]
    ]
    assert "".join(pieces) == "From $5 to $6, 1~5 or 2~3 & <p_k> * 2."
    assert question["question"]["children"] == ["Why?"]
    assert figure["options"] == {"cut": 2, "table": "x,y\na,b"}


def test_a_mistake_in_a_lesson_is_named():
    mistakes = {
        "No title.\n": "starts with #",
        OPENING + "<b>bold</b>": "cannot hold html",
        OPENING + "> Why?": "no answer",
        OPENING + "```figure cut\ntitle: A\n```": "needs a kind, an id and a title",
        OPENING + "```figure cut\nid a\n```": 'not "id a"',
        OPENING + "```figure cut\nshow: [table]\n```": '"show" is not valid JSON',
    }
    for read, cause in zip(read_markdown(*mistakes), mistakes.values(), strict=True):
        assert cause in read["error"]


def test_the_authoring_guide_lists_every_kind_of_figure_and_its_example_is_a_lesson():
    guide = (ROOT / "docs" / "authoring.md").read_text("utf-8")
    kinds = {figure["kind"] for figure in parts_of(lessons("en"), "figure")}
    assert [kind for kind in kinds if f"`{kind}`" not in guide] == []
    (example,) = read_markdown(re.search(r"````markdown\n(.*?)````", guide, re.S)[1])
    assert [part["type"] for part in example["parts"][-3:]] == ["math", "figure", "question"]
