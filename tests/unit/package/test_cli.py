"""The command line, as a shell sees it."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

import namulab
from namulab import DecisionTreeClassifier, cli, load
from namulab.base import progress
from namulab.cli import server as serve
from namulab.cli import terminal
from namulab.tree import POLICIES
from tests.support.fixtures import FIXTURES

SIX = "x,y\n1,5\n2,6\n3,5\n4,20\n5,21\n6,22\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a command line in an empty folder, after writing the given tables into it."""
    monkeypatch.chdir(tmp_path)

    def run(line, **tables):
        for name, text in tables.items():
            Path(f"{name}.csv").write_text(text, "utf-8")
        try:
            code = cli.main(line.split())
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


def test_fit_prints_rules_scores_and_assumptions(run):
    code, out, err = run("fit six.csv --target y --max-depth 1", six=SIX.replace(",", ";"))
    assert code == 0
    assert "2. If x > 3.5, then y = 21 (3 rows)" in out
    # The residuals are 1/3, 2/3, 1/3, 1, 0 and 1; from the overall mean they average 47/6.
    assert ["mae", "0.556", "7.833"] in map(str.split, out.splitlines())
    assert "--separator semicolon" in err
    assert "--task regression" in err


def test_the_command_alone_lists_its_commands(run):
    code, out, err = run("")
    assert (code, out) == (2, "")
    assert "grow a tree on a table" in err


def test_the_version_is_told_without_loading_numpy():
    command = [sys.executable, "-X", "importtime", "-m", "namulab", "--version"]
    source = Path(namulab.__file__).parents[1]
    done = subprocess.run(command, cwd=source, capture_output=True, text=True, check=True)
    assert "namulab.cli" in done.stderr
    assert "numpy" not in done.stderr


def test_predict_says_nothing_of_columns_that_it_does_not_use(run):
    run("fit six.csv --out m.json", six=SIX)
    err = run("predict m.json new.csv", new="X,other\n10%,20%\n")[2]
    assert ("10%" in err, "20%" in err) == (True, False)


def test_predict_writes_only_csv_and_carries_ids(run):
    run("fit six.csv --max-depth 1 --out m.json", six=SIX)
    new = "note,x,id\na,10,007\nb,4,12345678901234567890\n"
    assert run("predict m.json new.csv", new=new)[:2] == (0, "prediction\n21\n21\n")
    kept = "id,prediction\n007,21\n12345678901234567890,21\n"
    assert run("predict m.json new.csv --keep id")[1] == kept


@pytest.mark.parametrize("policy", POLICIES)
def test_a_model_moves_between_python_and_the_command_line(run, policy):
    rows = [[1, 10], [2, 20], [3, 20], [4, 30], [5, 10], [6, 10]]
    if policy != "error":
        rows += [[None, 20], [7, None]]
    labels = [row[1] == 20 for row in rows]
    table = "x0,x1,y\n" + "".join(f"{a or ''},{b or ''},{b == 20}\n" for a, b in rows)
    model = DecisionTreeClassifier(missing=policy, categorical_features=[1]).fit(rows, labels)
    model.save("python.json")
    run(f"fit t.csv --missing {policy} --category x1 --out cli.json", t=table)
    expected = list(map(str, model.predict(rows)))
    for name in ("python.json", "cli.json"):
        printed = list(csv.DictReader(io.StringIO(run(f"predict {name} t.csv")[1])))
        assert [row["prediction"] for row in printed] == expected
        assert ("abstained" in printed[0]) == (policy == "abstain")
    assert load("cli.json").predict(rows).tolist() == expected


def test_flags_reach_the_settings_and_the_plan(run):
    table = "id,x,w,y\n1,1,1,0\n2,2,1,0\n3,3,2,1\n4,4,2,1\n"
    flags = "--weight w --feature id --ignore x --class-weight 1=3 --min-samples-leaf 0.5"
    assert (
        run(f"fit t.csv {flags} --criterion entropy --max-features sqrt --out m.json", t=table)[0]
        == 0
    )
    model = load("m.json")
    assert model.feature_names_in_.tolist() == ["id"]
    assert (model.class_weight, model.min_samples_leaf) == ({0: 1, 1: 3}, 0.5)
    assert model.max_features == "sqrt"
    assert (model.criterion, model.tree_.weighted_n_node_samples[0]) == ("entropy", 14)


def test_cross_validation_saves_the_alpha_that_it_prints(run):
    table = "x,y\n" + "".join(f"{x},{int((x >= 100) ^ (x % 11 == 5))}\n" for x in range(200))
    _, out, err = run("fit t.csv --cv --out m.json", t=table)
    alpha = json.loads(Path("m.json").read_bytes())["settings"]["ccp_alpha"]
    assert f"--ccp-alpha {alpha!r}" in out
    assert "60 rows for validation" in err
    assert "2 leaves" in out
    assert "2 leaves" in run(f"fit t.csv --ccp-alpha {alpha!r}")[1]


def test_a_tree_that_has_not_seen_every_row_says_so(run):
    table = "x,y\n" + "".join(f"{x},{x // 30}\n" for x in range(60))
    _, out, err = run("fit t.csv --out m.json", t=table)
    assert "grown on 42 of 60 rows; --train-on-all" in out.splitlines()[0]
    assert "wrote: m.json (grown on 42 of 60 rows" in err
    assert "grown on all 60 rows" in run("fit t.csv --train-on-all")[1]
    assert "grown on 3 of 6 rows" in run("fit six.csv --validation-share 0.5", six=SIX)[1]


def test_categories_that_look_like_numbers_are_read_as_text(run):
    run("fit t.csv --category VERSION --out m.json", t="version,y\n1.1,old\n1.10,new\n")
    assert run("predict m.json u.csv", u="version\n1.10\n1.1\n")[1] == "prediction\nnew\nold\n"
    assert load("m.json").predict(namulab.read_table("u.csv")).tolist() == ["new", "old"]


def test_keeping_a_feature_does_not_change_how_it_is_read(run):
    run("fit t.csv --out m.json", t="day,y\n2024-01-15,winter\n2024-06-15,summer\n")
    for flags in ("--keep day", "--category day"):
        out = run(f"predict m.json u.csv --date-order dmy {flags}", u="day\n06/01/2024\n")[1]
        assert out.endswith("winter\n")


def test_an_empty_row_to_predict_is_not_skipped_in_silence(run):
    run("fit six.csv --out m.json", six=SIX)
    _, out, err = run("predict m.json u.csv", u="x\n2\n\n6\n")
    assert (out, "Line 3 is empty" in err) == ("prediction\n6\n22\n", True)


def test_a_log_target_is_also_given_in_its_own_units(run):
    run("fit t.csv --transform log --max-depth 0 --out m.json", t="x,y\n1,10\n2,1000\n")
    row = next(csv.DictReader(io.StringIO(run("predict m.json t.csv")[1])))
    assert float(row["exp(prediction)"]) == pytest.approx(100)
    name, answer, _ = run("predict m.json t.csv --name price")[1].split()
    assert (name, float(answer)) == ("price", pytest.approx(100))


def test_a_stray_word_to_predict_gets_the_flag_that_its_message_offers(run):
    run("fit six.csv --max-depth 1 --out m.json", six=SIX)
    code, _, err = run("predict m.json u.csv", u="x\n6\nnone\n5\n")
    assert (code, "--number COLUMN" in err) == (1, True)
    assert run("predict m.json u.csv --number x")[1].count("\n") == 4


@pytest.mark.parametrize("transform", ["log", "above"])
def test_a_loaded_model_scores_a_table_through_its_transform(run, transform):
    run(f"fit six.csv --transform {transform} --out m.json", six=SIX)
    assert load("m.json").score(namulab.read_table("six.csv"), "y") == 1


def test_a_stray_word_stops_the_fit_until_a_flag_decides(run):
    table = SIX.replace("\n2,", "\ntwo,")
    code, _, err = run("fit t.csv", t=table)
    assert (code, err.count("“two”"), "--number" in err) == (1, 1, True)
    assert run("fit t.csv --number x")[0] == 0


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("", 2, "COMMAND"),
        ("fit six.csv --max-depth deep", 2, "invalid int"),
        ("fit six.csv --cv --ccp-alpha 1", 2, "not allowed with"),
        ("fit six.csv --fill-value 0", 2, "need --missing impute"),
        ("fit six.csv --weight x --ignore x", 2, "both name the column x"),
        ("fit six.csv --target y --weight y", 2, "both name the column y"),
        ("fit six.csv --number x --category x", 2, "both name the column x"),
        ("fit six.csv --task classification --transform log", 2, "cannot be used with"),
        ("fit six.csv --train-on-all --validation-share 0.5", 2, "cannot be used with"),
        ("fit six.csv --validation-label B", 1, "No hold-out column has “B”"),
        ("fit six.csv --sklearn .", 1, "is a folder"),
        ("fit six.csv --max-depth -1", 1, "max_depth must be"),
        ("fit six.csv --target z", 1, "no column “z”"),
        ("fit six.csv --category z", 1, "no column “z”"),
        ("fit six.csv --cv 9", 1, "9 folds"),
        ("fit absent.csv", 1, "absent.csv"),
        ("fit six.csv --out six.csv", 1, "named twice"),
        ("fit six.csv --out no/m.json", 1, "no folder"),
        ("fit gap.csv --missing error", 1, "Row 2, column x is missing"),
        ("predict six.csv six.csv", 1, "not a Namu Lab model"),
    ],
)
def test_failures_have_an_exit_code_and_a_cause(run, line, code, message):
    result = run(line, six=SIX, gap=SIX.replace("\n2,", "\n,"))
    assert (result[0], result[1]) == (code, "")
    assert message in result[2]
    assert Path("six.csv").read_text() == SIX


@pytest.mark.parametrize("command", ["", "fit", "predict", "serve"])
def test_help(run, command):
    code, out, _ = run(f"{command} --help")
    assert (code, out.startswith(f"usage: namulab {command}")) == (0, True)


def test_serve_gets_its_flags(run, monkeypatch):
    calls = []
    monkeypatch.setattr(serve, "serve", lambda *args: calls.append(args[:2]))
    run("serve --port 9000 --no-browser")
    assert calls == [(9000, False)]


def test_only_long_work_shows_progress(monkeypatch, capsys):
    clock = iter([0, 0.1, 2, 2])
    monkeypatch.setattr(terminal.time, "monotonic", lambda: next(clock))
    with terminal.showing_progress():
        progress.report("grow", 0.1)
        progress.report("grow", 0.5)
    monkeypatch.undo()
    assert capsys.readouterr() == ("", "grow 50%\n")


def test_a_korean_file_through_a_pipe_in_an_ascii_locale():
    content = (FIXTURES / "tables" / "korean-excel.csv").read_bytes()
    environment = {
        "PYTHONPATH": str(Path(namulab.__file__).parents[1]),
        "PYTHONIOENCODING": "ascii",
    }
    command = [sys.executable, "-m", "namulab", "fit", "-"]
    done = subprocess.run(command, input=content, env=environment, capture_output=True, check=True)
    assert "--encoding cp949" in done.stderr.decode()
    assert content.decode("cp949").splitlines()[0].split(",")[-1] in done.stdout.decode()


def test_a_column_named_like_a_target_is_offered_but_the_last_is_taken(run):
    table = "Survived,age,port\n0,5,S\n1,7,C\n"
    _, out, err = run("fit ship.csv", ship=table)
    assert out.startswith("Tree for port")
    assert "(--target Survived)" in err
    for chosen in ("--target port", "--ignore Survived"):
        assert "--target Survived" not in run(f"fit ship.csv {chosen}")[2]
