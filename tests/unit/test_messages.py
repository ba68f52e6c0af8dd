"""English and Korean are equal: every message is in both, and asks for the same values."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SITE, PACKAGE = ROOT / "web" / "locales", ROOT / "pysrc" / "namulab" / "messages"
FILES = sorted({(root, file.name) for root in (SITE, PACKAGE) for file in root.glob("??/*.json")})


def flattened(messages, prefix=""):
    flat = {}
    for key, value in messages.items() if isinstance(messages, dict) else enumerate(messages):
        name = f"{prefix}{key}"
        flat |= {name: value} if isinstance(value, str) else flattened(value, f"{name}.")
    return flat


def read(file):
    return flattened(json.loads(file.read_bytes()))


def placeholders(text):
    return set(re.findall(r"\{(\w+)", text.replace("{{", "")))


def differences(english, korean):
    """Only English has singulars, `key_one`, which may spell out their count."""
    singulars = {key for key in english if key.endswith("_one") and key[:-4] in english}
    found = [f"{key} is not in Korean" for key in english.keys() - singulars - korean.keys()]
    found += [f"{key} is not in English" for key in korean.keys() - english.keys()]
    for key in english.keys() & korean.keys():
        if placeholders(english[key]) != placeholders(korean[key]):
            found.append(f"{key} has other placeholders")
        if bool(english[key].strip()) != bool(korean[key].strip()):
            found.append(f"{key} is blank in one language")
    for key in singulars:
        if placeholders(english[key]) - placeholders(english[key[:-4]]) - {"count"}:
            found.append(f"{key} has other placeholders")
    return sorted(found)


@pytest.mark.parametrize(("root", "name"), FILES, ids=[f"{r.name}/{n}" for r, n in FILES])
def test_both_languages_have_the_same_messages(root, name):
    assert differences(read(root / "en" / name), read(root / "ko" / name)) == []


def test_each_kind_of_difference_is_found():
    english = {"a": "x", "b": "{n}", "c": "{count}", "c_one": "{other}", "d": "x"}
    korean = {"b": "{m}", "c": "{count}", "d": " ", "e": "x"}
    assert differences(english, korean) == [
        "a is not in Korean",
        "b has other placeholders",
        "c_one has other placeholders",
        "d is blank in one language",
        "e is not in English",
    ]


def test_no_code_is_worded_in_two_files():
    codes = Counter(code for file in (PACKAGE / "en").glob("*.json") for code in read(file))
    assert [code for code, count in codes.items() if count > 1] == []


def named_in(folder, pattern, call):
    sources = (file.read_text("utf-8") for file in folder.rglob(pattern) if file.suffix != ".json")
    return {
        key for source in sources for key in re.findall(rf'\b(?:{call})\(\s*"([\w.-]+)"', source)
    }


def test_every_message_that_the_site_names_exists():
    known = {f"{file.stem}.{key}" for file in (SITE / "en").glob("*.json") for key in read(file)}
    named = named_in(ROOT / "web", "*.js*", "t|rich")
    assert named
    assert named - known == set()


def test_every_code_that_the_package_names_is_worded():
    known = {code for file in (PACKAGE / "en").glob("*.json") for code in read(file)}
    named = named_in(ROOT / "pysrc", "*.py", "InputError|Notice")
    assert named
    assert named - known == set()
