"""The scikit-learn script runs as it is, on the user's own file, and grows Namu Lab's tree."""

import io
import json
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

from namulab.data import Plan, prepare, read_table, samples
from namulab.export import sklearn_script
from namulab.model.methods import METHODS
from namulab.tree import POLICIES, pruning_path
from namulab.workflow import Training


@pytest.fixture
def handed_in(tmp_path, monkeypatch):
    """Fit a file, run its script in an empty folder, and give the script's variables and ours."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(plt, "show", lambda: plt.close("all"))

    def run(content, settings=(), *, name="t.csv", plots=False, notebook=False, **plan):
        Path(name).write_bytes(content)
        table = read_table(content)
        prepared = prepare(table, Plan(**plan))
        training = Training.of(prepared)
        model = training.fit(training.settings(dict(settings)))
        script = sklearn_script(model, table, prepared, name, "copy.csv")
        if script.copy:
            Path("copy.csv").write_text(script.copy(), "utf-8", newline="")
        if not plots:
            script = script._replace(steps=script.steps[:-1])
        cells = json.loads(script.notebook())["cells"]
        code = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")
        names = {"script": script, "ours": model, "training": training}
        exec(code if notebook else script.python(), names)
        return names

    return run


def frame(rows=120):
    random = np.random.default_rng(0)
    a, b = random.integers(1000, 9000, rows), random.normal(size=rows).round(3)
    day = np.datetime64("2024-01-01") + random.integers(300, size=rows)
    kind = random.choice(["oak", "pine", "소나무"], rows)
    y = (a / 2000 + b + (kind == "oak") + random.normal(size=rows)).round(3)
    return pd.DataFrame({"a": a, "b": b, "day": day, "kind": kind, "y": y})


def saved(table, encoding="utf-8", **options):
    return table.to_csv(index=False, **options).encode(encoding)


def workbook(table):
    table.to_excel(file := io.BytesIO(), index=False)
    return file.getvalue()


def same_rows(ran):
    for part, ours in (("train", ran["training"].train), ("test", ran["training"].validation)):
        order = ran[f"y_{part}"].index.argsort()
        X, y = ran[f"X_{part}"].iloc[order], ran[f"y_{part}"].iloc[order]
        assert y.to_numpy() == pytest.approx(ours.y)
        assert X[["a", "b", "day"]].to_numpy() == pytest.approx(ours.X[:, :3], nan_ok=True)
        assert X["kind=소나무"].tolist() == (ours.X[:, 3] == 2).tolist()


PLAIN = frame()
GAPPY = PLAIN.assign(b=PLAIN.b.mask(PLAIN.index % 9 == 0), y=PLAIN.y.mask(PLAIN.index == 4))
OWN_FILES = {
    "plain": saved(PLAIN),
    "excel's mark": saved(PLAIN, "utf-8-sig"),
    "korean": saved(PLAIN, "cp949"),
    "continental": saved(PLAIN, sep=";", decimal=",", date_format="%d.%m.%Y"),
    "titled, with gaps": b"Survey of 2024\n\n" + saved(GAPPY, na_rep="?"),
    "money": saved(PLAIN.assign(a=PLAIN.a.map("${:,}".format))),
    "spaced": saved(PLAIN).replace(b",", b", "),
    "two spellings": saved(PLAIN).replace(b"pine", b"Pine", 2),
    "workbook": workbook(GAPPY),
}


@pytest.mark.parametrize("name", OWN_FILES)
def test_it_reads_the_user_s_own_file(name, handed_in):
    ran = handed_in(OWN_FILES[name], name="t.xlsx" if name == "workbook" else "t.csv", target="y")
    assert not ran["script"].copy
    assert len(ran["script"].python().splitlines()) < 60
    same_rows(ran)


def test_a_file_that_pandas_would_misread_is_read_from_a_clean_copy(handed_in):
    ran = handed_in(saved(PLAIN.assign(a=PLAIN.a.map("{}%".format))), target="y", test_share=0.25)
    assert len(ran["data"]) == 90
    same_rows(ran)


@pytest.mark.parametrize(
    ("plan", "copies"),
    [
        ({"seed": -7, "test_share": 0.2}, False),
        ({"roles": {"t": "time"}, "test_share": 0.2}, False),
        ({"roles": {"t": "group"}}, True),
        ({"roles": {"part": "holdout"}}, False),
    ],
    ids=str,
)
def test_it_holds_out_the_same_rows(plan, copies, handed_in):
    (role,) = plan.get("roles", [None])
    extra = {"t": PLAIN.index * 7 % 30, "part": np.where(PLAIN.index % 3, "train", "test")}
    table = PLAIN.assign(**{name: extra[name] for name in extra if name == role})
    ran = handed_in(saved(table), target="y", **plan)
    assert bool(ran["script"].copy) == copies
    same_rows(ran)


@pytest.mark.parametrize("settings", [{"max_depth": 0}, {"min_samples_leaf": 6, "max_depth": 3}])
@pytest.mark.parametrize("categories", ["codes", "one_hot"])
def test_where_nothing_is_lacking_it_fits_the_same_tree(categories, settings, handed_in):
    ran = handed_in(saved(PLAIN), settings, target="y", categories=categories, notebook=True)
    ours = ran["ours"].predict(ran["training"].train.X)
    assert ran["model"].predict(ran["X_train"].sort_index()) == pytest.approx(ours)


def test_an_alpha_at_the_very_edge_of_its_range_gives_its_tree(handed_in):
    content = (Path(samples.__file__).parent / "diabetes.csv").read_bytes()
    path = pruning_path(handed_in(content, {"max_depth": 4})["ours"].tree)
    for alpha, leaves in zip(path.alphas.tolist(), path.n_leaves, strict=True):
        ran = handed_in(content, {"max_depth": 4, "ccp_alpha": alpha})
        assert ran["model"].get_n_leaves() == leaves


@pytest.mark.parametrize("policy", POLICIES)
def test_it_names_a_policy_that_scikit_learn_lacks(policy, handed_in, capsys):
    ran = handed_in(saved(PLAIN if policy == "error" else GAPPY), {"missing": policy}, target="y")
    is_lacking = policy not in ("learned", "impute", "error")
    assert (f"has no “{policy}” policy" in " ".join(ran["script"].notes)) == is_lacking
    assert "test RMSE" in capsys.readouterr().out


@pytest.mark.parametrize("weights", [{"1": 3, "3+": 2}, "balanced"], ids=str)
@pytest.mark.parametrize("labels", [("1", "2", "3+"), ("1", "2.5", "3+")], ids=str)
def test_class_weights_on_labels_that_look_like_numbers(labels, weights, handed_in):
    table = PLAIN.assign(y=np.array(labels)[np.digitize(PLAIN.y, [2, 3])])
    ran = handed_in(saved(table), {"class_weight": weights, "max_depth": 1}, target="y")
    assert ran["model"].tree_.value[0] == pytest.approx(ran["ours"].tree.value[0])


@pytest.mark.parametrize("method", METHODS)
def test_every_method_has_a_script(method, handed_in):
    table = GAPPY.assign(y=np.where(PLAIN.y > 3, "high", "low"), kind=PLAIN.kind.str.len())
    is_many = bool(METHODS[method].many)
    settings = {"method": method, "class_weight": "balanced"} | (
        {"n_estimators": 3, "max_bins": 8} if is_many else {}
    )
    ran = handed_in(saved(table), settings, target="y", plots=method == "boosting")
    assert len(getattr(ran["model"], "estimators_", ())) == 3 * is_many
    assert ("only CART" in str(ran["script"].notes)) == (method in ("id3", "c45", "chaid"))


def test_a_level_does_not_take_the_name_of_a_column(handed_in):
    content = b"sex,sex_male,sex=male,y\nmale,1,0,a\nfemale,0,3,b\nmale,1,1,a\n"
    assert handed_in(content)["X"].columns.is_unique


def test_names_stay_text_and_the_tree_is_plotted(handed_in):
    names = {"a": 'z"""; raise SystemExit #', "b": "it's {a}\\, $x^$", "kind": "a, b"}
    table = PLAIN.assign(kind=PLAIN.kind.replace("소나무", "elm")).rename(columns=names)
    handed_in(saved(table), {"max_depth": 2}, target="y", transform="above", plots=True)
    assert Path("tree_sklearn.png").read_bytes().startswith(b"\x89PNG")
