"""What only a real process shows: its standard input, and the bytes that reach a terminal."""

import subprocess
import sys
from pathlib import Path

import pytest

import namulab

ENVIRONMENT = {"PYTHONPATH": str(Path(namulab.__file__).parents[1])}


def run(line, folder, **options):
    command = [sys.executable, "-m", "namulab", *line.split()]
    return subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, **options)


def test_an_output_may_not_be_the_file_on_standard_input(tmp_path):
    table = tmp_path / "in.csv"
    table.write_text("x,y\n1,a\n2,b\n")
    with table.open() as piped:
        done = run("fit - --out in.csv", tmp_path, stdin=piped)
    assert (done.returncode, b"named twice" in done.stderr) == (1, True)
    assert table.read_text() == "x,y\n1,a\n2,b\n"


def test_control_characters_in_a_table_are_shown_as_escapes(tmp_path):
    label = "\x1b[2Ja\x9b"
    rows = "".join(f"{x}.5,{'plain' if x else label}\n" for x in range(400))
    (tmp_path / "t.csv").write_text(f"x\x1b[1m,y\u202e\n{rows}", "utf-8")
    done = run("fit t.csv --train-on-all --rules r.txt", tmp_path, check=True)
    for text in (done.stdout + done.stderr, (tmp_path / "r.txt").read_bytes()):
        assert r"\x1b[2Ja\x9b" in text.decode()
        assert not set(text.decode()) & set("\x1b\x9b\u202e")


def test_control_characters_do_not_reach_a_traceback():
    with pytest.raises(namulab.InputError, match=r"“\\x1b\[2J”"):
        namulab.DecisionTreeClassifier().fit([[1], [2], ["\x1b[2J"]], [0, 0, 1])
