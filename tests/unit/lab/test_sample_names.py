"""A sample under a language's names grows the same tree as under its own."""

import json
from pathlib import Path

import pytest

from namulab.bridge.files import hold
from namulab.data import SAMPLES
from tests.support.lab import csv_bytes, result

FOLDER = Path(__file__).parents[3] / "web" / "locales" / "names"
NAMES = {file.stem: json.loads(file.read_text("utf-8")) for file in sorted(FOLDER.glob("*.json"))}
EACH = [(language, sample) for language, samples in NAMES.items() for sample in samples]


def lab(sample, language=None, **choices):
    names = NAMES[language][sample] if language else {}
    return {"source": {"sample": sample}, "names": names, **choices}


@pytest.mark.parametrize(("language", "sample"), EACH)
def test_each_name_stands_for_one_spelling_in_the_table(language, sample):
    names, table = NAMES[language][sample], SAMPLES[sample].read()
    spellings = {*table.names, *(level for column in table.columns for level in column.levels)}
    assert names.keys() <= spellings
    assert len({names.get(text, text).lower() for text in spellings}) == len(spellings)


@pytest.mark.parametrize("categories", ["sets", "one_hot", "codes"])
@pytest.mark.parametrize(("language", "sample"), EACH)
def test_files_for_other_programs_are_the_same_in_every_language(language, sample, categories):
    # A whole tree is full of ties, and the script holds the training and held-out rows.
    choices = {"plan": {"categories": categories}, "settings": {"max_depth": None}}
    for kind in ("model", "python", "sklearn", "predictions"):
        own, shown = (
            result("exporting.files", lab=lab(sample, each, **choices), kind=kind)
            for each in (None, language)
        )
        assert shown["texts"] == own["texts"]


def test_an_export_in_other_spellings_than_the_screen_says_so():
    def notices(language):
        return result("exporting.files", lab=lab("iris", language), kind="python")["notices"]

    told = {"shown": "꽃받침 길이", "own": "sepal length"}
    assert notices("ko") == [{"code": "lab_own_spellings", "values": told}]
    assert notices(None) == []


def test_choices_and_notes_use_the_shown_names():
    choices = {
        "reading": {"kinds": {"조사 연도": "category"}},
        "plan": {"roles": {"섬": "ignored"}},
    }
    described = result("table.describe", lab=lab("penguins", "ko", **choices))
    columns = {column["name"]: column for column in described["columns"]}
    assert (columns["조사 연도"]["kind"], columns["섬"]["role"]) == ("category", "ignored")
    assert described["plan"]["target"] == "종"
    assert "sex" not in json.dumps(described)


@pytest.mark.parametrize(
    ("names", "rows", "answers"),
    [
        (
            ["outlook", "temperature", "humidity", "wind"],
            [["overcast", "hot", "high", "weak"], ["sunny", "hot", "high", "weak"]],
            [["yes"], ["no"]],
        ),
        (
            ["날씨", "기온", "습도", "바람"],
            [["흐림", "더움", "높음", "약함"], ["맑음", "더움", "높음", "약함"]],
            [["침"], ["안 침"]],
        ),
    ],
)
def test_a_second_file_is_answered_in_the_spelling_that_it_uses(names, rows, answers):
    hold(names[0], csv_bytes(names, rows))
    table = result("predicting.table", lab=lab("play-tennis", "ko"), file=names[0], reading={})
    assert (table["preview"]["rows"], table["preview"]["notices"]) == (answers, [])
