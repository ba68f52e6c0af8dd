import json
import re
import subprocess
import sys

import pytest

from namulab.exercises.catalogue import EXERCISES, SOLUTIONS
from namulab.exercises.exercise import Exercise
from tests.support.exercises import IN_NUMPY
from tests.support.lab import csv_bytes, lab_of, reply, result
from tools.environment import ROOT

WORDS = {
    "heading": "제목",
    "ours": "Ours.",
    "tests": "Tests.",
    "tasks": {"gini": "Do\nthis. " * 30},
}
OURS = {name: SOLUTIONS[name] for name in EXERCISES}


def pytest_results(own, folder):
    """The names of the downloaded file's tests that pass, and of those that fail."""
    script = result("code.download", own=own, words=WORDS, form="script")
    (folder / "my_tree.py").write_text(script, "utf-8")
    command = [sys.executable, "-m", "pytest", "my_tree.py", "-rA", "--disable-plugin-autoload"]
    printed = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
    return [re.findall(rf"^{word} \S+::(\w+)", printed, re.M) for word in ("PASSED", "FAILED")]


@pytest.mark.parametrize("own", [OURS, OURS | IN_NUMPY], ids=["plain", "numpy"])
def test_right_code_passes_its_downloaded_tests(own, tmp_path):
    passed, failed = pytest_results(own, tmp_path)
    assert (len(passed), failed) == (len(EXERCISES), [])


def test_a_download_borrows_what_it_lacks_and_its_tests_catch_a_mistake(tmp_path):
    own = {"predict": EXERCISES["predict"].with_mistake("swapped"), "grow": SOLUTIONS["grow"]}
    assert pytest_results(own, tmp_path) == [
        ["test_grow_on_examples"],
        ["test_predict_on_examples"],
    ]
    script = (tmp_path / "my_tree.py").read_text("utf-8")
    assert "# Ours.\ndef gini" in script
    assert "def entropy" not in script


def test_a_notebook_runs_from_top_to_bottom_and_tests_as_it_goes():
    def run(own):
        notebook = json.loads(result("code.download", own=own, words=WORDS, form="notebook"))
        scope = {}
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                exec(cell["source"], scope)
        return scope

    assert run(OURS)["gini"]([1, 1]) == 0.5
    with pytest.raises(AssertionError):
        run({"gini": EXERCISES["gini"].with_mistake("purity")})
    with pytest.raises(AssertionError):
        run({"test_entropy": "def test_it():\n    assert entropy([1, 1]) == 2"})


def test_a_learners_tree_gets_whole_numeric_training_rows():
    rows = [
        [at + 0.5, None if at % 10 == 0 else at % 7, "uv"[at % 2], "ab"[at < 30]]
        for at in range(1000)
    ]
    lab = lab_of(csv_bytes(["x", "gappy", "text", "y"], rows), target="y")
    found = result("code.rows", lab=lab)
    assert (found["names"], found["classes"], len(found["X"])) == (["x", "gappy"], ["a", "b"], 300)
    for (x, gappy), label in zip(found["X"], found["y"], strict=True):
        assert [x, gappy, found["classes"][label]] == [rows[int(x)][at] for at in (0, 1, 3)]


@pytest.mark.parametrize(
    ("sample", "code"),
    [("diabetes", "exercise_needs_classes"), ("play-tennis", "exercise_needs_numbers")],
)
def test_a_table_that_the_exercises_cannot_take_is_refused_by_cause(sample, code):
    assert reply("code.rows", lab={"source": {"sample": sample}})["error"]["code"] == code


def test_the_site_lists_the_same_exercises_each_with_a_lesson():
    listed = re.findall(r'(\w+): "(\w+)"', (ROOT / "web/lessons/exercises.js").read_text("utf-8"))
    assert [name for name, _ in listed] == [*EXERCISES]
    assert all(any(ROOT.glob(f"web/lessons/en/*-{lesson}.md")) for _, lesson in listed)


def test_every_exercise_mistake_and_fault_is_worded():
    words = json.loads((ROOT / "web/locales/en/code.json").read_bytes())
    functions = [each for each in EXERCISES.values() if isinstance(each, Exercise)]
    subjects = [each.subject for each in EXERCISES.values() if each not in functions]
    general = {"unfinished", "no_return", "wants_arrays"}
    assert [*words["exercise"]] == [*EXERCISES]
    assert set(words["mistake"]) == general.union(*(each.mistakes for each in functions))
    assert set(words["fault"]) == set().union(*(each.mistakes for each in subjects))
