import math
import random
from collections import Counter

import pytest

from namulab.bridge.split_source import read_source
from namulab.tree import ID3Settings, fit_tree
from tests.support.fixtures import WORKED
from tests.support.lab import reply as answer
from tests.support.lab import result

pytestmark = pytest.mark.pyodide
TENNIS = {"sample": "play-tennis"}


def ask(name, **params):
    return result(f"split.{name}", **params)


def typed(values):
    return ",".join(map(str, values))


def cuts_of(case, key="labels"):
    return ask("cuts", source={key: typed(case["y"]), "x": typed(case["x"])})["cuts"]


def threshold_of(cuts, candidate):
    return float(cuts["candidates"][candidate]["conditions"][0]["words"]["values"]["up_to"])


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
@pytest.mark.parametrize("name", ["rank-reversal", "duplicates"])
def test_every_candidate_has_its_worked_numbers(name, criterion):
    cuts, expected = cuts_of(WORKED[name]), WORKED[name]["candidates"]
    assert [threshold_of(cuts, at) for at in range(len(cuts["candidates"]))] == [
        each["threshold"] for each in expected
    ]
    for at, each in enumerate(expected):
        left, right, weighted = cuts["candidates"][at]["impurities"][criterion].values()
        assert [left, right, weighted, cuts["scores"][criterion]["gain"][at]] == pytest.approx(
            [each[criterion][key] for key in ("left", "right", "child_impurity", "gain")], abs=1e-9
        )


def test_the_unweighted_sum_picks_another_cut():
    case = WORKED["unweighted-trap"]
    cuts = cuts_of(case, "y")
    assert threshold_of(cuts, *cuts["scores"]["squared_error"]["best"]) == case["best"]
    assert threshold_of(cuts, *cuts["best_if_unweighted"]) == case["best_if_unweighted"]
    assert cuts["candidates"][2]["errors"]["sse"] == pytest.approx(40 / 3)


def gini(rows):
    weights = Counter()
    for y, weight in rows:
        weights[y] += weight
    total = sum(weights.values())
    return total, 1 - sum((weight / total) ** 2 for weight in weights.values())


def drawn_gini(cuts, candidate):
    """The children's weighted Gini, from the rows that the strip has on each side of the line."""
    order = next(each for each in cuts["orders"] if candidate in each["candidates"])
    groups = [cuts["groups"][group] for group in order["groups"]]
    rows = [row for each in groups for row in zip(each["y"], each["weights"], strict=True)]
    passed = order["rows"][order["candidates"].index(candidate)]
    left, right = gini(rows[:passed]), gini(rows[passed:])
    return (left[0] * left[1] + right[0] * right[1]) / (left[0] + right[0])


@pytest.mark.parametrize("values", [["1", "2", "3", "4.5", "?"], ["p", "q", "r", "s", ""]])
@pytest.mark.parametrize("classes", ["ab", "abcd"])
def test_the_line_that_is_drawn_is_the_cut_that_is_scored(values, classes):
    rng = random.Random(f"{values} {classes}")
    for _ in range(12):
        n = rng.randint(2, 14)
        x = [*rng.choices(values, k=n - 1), values[0]]
        source = {
            "labels": typed(rng.choices(classes, k=n)),
            "x": typed(x),
            "weights": typed(rng.choices([0.5, 1, 2], k=n)),
        }
        cuts = ask("cuts", source=source)["cuts"]
        for at, candidate in enumerate(cuts["candidates"]):
            remaining = drawn_gini(cuts, at)
            assert candidate["impurities"]["gini"]["weighted"] == pytest.approx(
                remaining, abs=1e-12
            )
            worked = ask("worked", source=source, cut=at, criterion="entropy")["cut"]
            assert worked["gain"]["value"] == pytest.approx(
                cuts["scores"]["entropy"]["gain"][at], abs=1e-12
            )


def test_a_long_list_sends_its_picture_and_describes_a_cut_when_asked():
    rng = random.Random(1)
    x = [rng.choice(["?", *[rng.randrange(3000)] * 9]) for _ in range(2000)]
    labels = ["b" if value == "?" else rng.choice("abc") for value in x]
    source = {"labels": typed(labels), "x": typed(x), "weights": typed(rng.choices([1, 2], k=2000))}
    cuts = ask("cuts", source=source)["cuts"]
    assert len(cuts["groups"]) <= 501
    assert cuts["groups"][-1]["label"] is None
    assert len(cuts["groups"][-1]["y"]) == x.count("?")
    assert sum(map(bool, cuts["candidates"])) < 90
    assert all(cuts["candidates"][scores["best"][0]] for scores in cuts["scores"].values())
    for at in (0, 701, 1500, len(cuts["candidates"]) - 1):
        candidate = ask("candidates", source=source, near=at)[str(at)]
        assert candidate["impurities"]["gini"]["weighted"] == pytest.approx(drawn_gini(cuts, at))


def test_a_cut_names_the_last_row_on_its_left_though_a_row_is_left_out():
    cuts = ask("cuts", source={"labels": "a a a b", "weights": "1 0 1 1"})["cuts"]
    assert [each["last_left"] for each in cuts["candidates"]] == ["1", "3"]


@pytest.mark.parametrize(
    "source", [{"labels": "a"}, {"labels": "a b", "x": "3 3"}, {"y": "1 2", "x": "? ?"}]
)
def test_a_node_with_nowhere_to_cut_is_still_worked(source):
    assert ask("cuts", source=source)["cuts"]["candidates"] == []
    assert ask("worked", source=source, cut=0, criterion="gini")["cut"] is None


def test_nats_scale_entropy_alone():
    scores = ask("cuts", source={"labels": "0 0 1 1"}, nats=True)["cuts"]["scores"]
    assert (scores["entropy"]["gain"][1], scores["gini"]["gain"][1]) == pytest.approx(
        (math.log(2), 0.5)
    )


def test_splits_compare_only_within_one_parent():
    def winners(a, b):
        """By Gini, entropy and error rate."""
        return list(ask("compare", a=a, b=b)["winners"].values())

    assert winners("4 1 | 1 4", "3 0 | 2 5") == ["b", "b", None]
    assert winners("1 1 | 4 1", "1 0 | 4 2") == ["a", "b", None]
    assert winners("4 1 | 1 4", "1 4 | 4 1") == [None] * 3
    assert not ask("compare", a="4 1 | 1 4", b="4 0 | 0 4")["same_parent"]


def test_the_gap_under_the_curve_is_the_gain():
    curves = ask("curves", children=[[3, 0], [2, 5]], chosen=1)
    assert curves["child_shares"] == pytest.approx([0, 5 / 7])
    gains = {name: curve["gain"] for name, curve in curves["measures"].items()}
    expected = {name: WORKED["splits"][1][name]["gain"] for name in ("gini", "entropy")}
    assert gains == pytest.approx({**expected, "misclassification": 0.3})


def gain_of(column):
    return column["worked"]["gain"]["value"]


def weight_of(reply):
    return reply["node"]["weight"]["value"]


def test_play_tennis_has_quinlans_gains():
    reply = ask("many_way", source=TENNIS, path=[], criterion="entropy")
    for column in reply["columns"]:
        found = {"gain": gain_of(column), "gain_ratio": column["ratio"]["ratio"]}
        assert found == pytest.approx(WORKED["play-tennis"]["many_way"][column["name"]], abs=5e-6)
    assert reply["best"] == {"gain": [0], "gain_ratio": [0], "binary_gain": [0]}


def test_a_branch_repeats_the_choice_on_its_rows():
    sunny, no_such_feature = [0, 2], [9, 0]
    reply = ask("many_way", source=TENNIS, path=[sunny, no_such_feature], criterion="entropy")
    assert ([step["label"] for step in reply["path"]], weight_of(reply)) == (["sunny"], 5)
    gains = {column["name"]: round(gain_of(column), 3) for column in reply["columns"]}
    assert gains == {"temperature": 0.571, "humidity": 0.971, "wind": 0.02}


def test_a_table_opens_on_the_column_that_a_tree_would_cut():
    table = "noise\tsignal\tkind\n1\t1\ta\n2\t2\ta\n1\t8\tb\n2\t9\tb"
    assert ask("cuts", source={"table": table})["cuts"]["name"] == "signal"
    assert ask("cuts", source={"table": table, "column": "noise"})["cuts"]["name"] == "noise"
    assert ask("cuts", source={"table": table, "target": "gone"})["cuts"]["target"] == "kind"


TWO_OPINIONS = "A B Class\nT F +\nT T +\nT T +\nT F -\nT T +\nF F -\nF F -\nF F -\nT T -\nT F -"


def test_each_criterion_picks_its_own_column():
    for criterion, name in (("gini", "B"), ("entropy", "A")):
        reading = ask("cuts", source={"table": TWO_OPINIONS}, criterion=criterion)
        assert reading["cuts"]["name"] == name
        worked = ask("worked", source={"table": TWO_OPINIONS}, cut=0, criterion=criterion)
        assert worked["conditions"][0]["name"] == name
    winners = {
        criterion: (each["condition"]["name"], round(each["gain"], 5), each["is_tied"])
        for criterion, each in reading["winners"].items()
    }
    # Gini: 12/25 − (4/10 × 3/8 + 6/10 × 5/18). Entropy: H(4/10) − 7/10 × H(4/7).
    assert winners == {"gini": ("B", 0.16333, False), "entropy": ("A", 0.28129, False)}


def test_a_tie_between_columns_is_told():
    winners = ask("cuts", source={"table": "a,b,c,y\n1,1,5,p\n2,1,6,p\n3,1,7,q"})["winners"]
    assert (winners["gini"]["condition"]["name"], winners["gini"]["is_tied"]) == ("a", True)


def test_many_way_leaves_no_column_out():
    table = "flag,size,colour,y\n0,1.5,r,p\n0,2.5,g,p\n1,3.5,r,q\n1,0.5,g,q"
    reply = ask("many_way", source={"table": table}, path=[], criterion="entropy")
    found = {each["name"]: (each["is_cut"], round(gain_of(each), 3)) for each in reply["columns"]}
    assert found == {"flag": (False, 1), "size": (True, 0.311), "colour": (False, 0)}
    assert [branch["label"] for branch in reply["columns"][0]["branches"]] == ["0", "1"]
    for step, rows in (([0, 1], 2), ([1, 0], 1), ([1, 1], 3)):
        below = ask("many_way", source={"table": table}, path=[step], criterion="entropy")
        assert weight_of(below) == rows


def test_a_frequency_table_gives_what_its_rows_would():
    lines = [("u", "x", "p", 3), ("u", "z", "q", 1), ("v", "x", "q", 4), ("w", "z", "p", 2)]
    counted = "a,b,y,Count\n" + "\n".join(map(typed, lines))
    listed = "a,b,y\n" + "".join(f"{typed(line[:3])}\n" * line[3] for line in lines)
    short, long = (
        ask("many_way", source={"table": table}, path=[], criterion="entropy")
        for table in (counted, listed)
    )
    for key in ("worked", "ratio"):
        assert [each[key] for each in short["columns"]] == [each[key] for each in long["columns"]]
    assert ask("cuts", source={"table": counted})["table"]["count"] == "Count"
    assert ask("cuts", source={"table": counted, "count": ""})["cuts"]["target"] == "Count"
    renamed = {"table": counted.replace("Count", "people"), "count": "people"}
    assert ask("cuts", source=renamed)["weight"] == 10


def test_numbers_are_read_as_categories_on_request():
    source = {"labels": "a b a b", "x": "2 10 30 10", "categories": "x"}
    reading = ask("cuts", source=source)
    assert (reading["kind"], reading["numeric"]) == ("category", ["x"])
    assert [group["label"] for group in reading["cuts"]["groups"]] == ["2", "10", "30"]
    assert max(reading["cuts"]["scores"]["gini"]["gain"]) == 0.5


@pytest.mark.parametrize(
    "source",
    [
        {"y": "1/3 2/3 2", "x": "1/3 ½ 3/4"},
        {"y": "(1/3), (2/3), (2)", "x": "1/3 (0.5) (0.75)"},
        {"table": "x,y\n1/3,1/3\n1/2,2/3\n0.75,2"},
    ],
)
def test_fractions_and_bracketed_numbers_are_numbers(source):
    cuts = ask("cuts", source=source)["cuts"]
    assert [group["label"] for group in cuts["groups"]] == ["1/3", "0.5", "0.75"]
    # The mean is 1, so the squared errors are 4/9, 1/9 and 1.
    assert cuts["scores"]["squared_error"]["parent"]["impurity"]["fraction"] == [14, 27]


def test_typed_counts_have_their_gain_ratio():
    ratio = ask("counts", text="2 3 | 4 0 | 3 2")["ratio"]
    assert (ratio["sizes"]["impurity"]["value"], ratio["ratio"]) == pytest.approx(
        (1.57741, 0.15643), abs=5e-6
    )


def test_typed_counts_have_their_chi_square():
    test = ask("counts", text="30 10 | 20 40")["chi_square"]
    assert test["expected"] == [[20, 20], [30, 30]]
    # 100/20 twice and 100/30 twice. With one degree of freedom, p is a two-sided normal tail.
    assert (test["statistic"], test["df"]) == (pytest.approx(50 / 3), 1)
    assert test["p"] == pytest.approx(math.erfc(math.sqrt(50 / 3 / 2)))


@pytest.mark.parametrize("text", ["3 0 | 5 0", "2 2 | 3 3"])
def test_a_split_that_tells_nothing_has_a_p_of_1(text):
    test = ask("counts", text=text)["chi_square"]
    assert (test["statistic"], test["p"]) == (0, 1)


@pytest.mark.parametrize("criterion", ["misclassification", "absolute_error", "poisson"])
@pytest.mark.parametrize("values", [["1", "2", "3", "4.5", "?"], ["p", "q", "r", "s", ""]])
def test_every_criterion_works_out_the_gain_that_it_lists(criterion, values):
    rng = random.Random(criterion)
    for _ in range(12):
        n = rng.randint(2, 10)
        targets = typed([*rng.choices(range(4), k=n - 1), 1])
        source = {"labels" if criterion == "misclassification" else "y": targets}
        source["x"] = typed([*rng.choices(values, k=n - 1), values[0]])
        gains = ask("cuts", source=source, criterion=criterion)["cuts"]["scores"][criterion]["gain"]
        for at, gain in enumerate(gains):
            worked = ask("worked", source=source, cut=at, criterion=criterion)["cut"]
            assert worked["gain"]["value"] == pytest.approx(gain, abs=1e-12)


def test_poisson_refuses_a_negative_count_and_offers_no_side_of_zeros():
    refused = answer("split.cuts", source={"y": "1 -1"}, criterion="poisson")
    assert refused["error"]["code"] == "poisson_target"
    assert ask("cuts", source={"y": "0 0 5"}, criterion="poisson")["cuts"]["candidates"] == []
    assert ask("cuts", source={"labels": "a b"}, criterion="poisson")["criterion"] == "gini"


@pytest.mark.parametrize("criterion", ["entropy", "gini"])
def test_following_the_best_branches_gives_id3s_own_tree(criterion):
    rng = random.Random(criterion)
    cells = (["0", "1"], ["1", "2", "3", ""], [*"pqr", ""], [f"{n}.5" for n in range(9)] + [""])
    for _ in range(8):
        lines = [[*map(rng.choice, cells), rng.choice("uvw")] for _ in range(24)]
        source = {"table": "a,b,c,d,y\n" + "\n".join(map(typed, lines))}
        tree = fit_tree(read_source(source).node.data, ID3Settings(criterion))
        node, path = 0, []
        while not tree.is_leaf[node]:
            found = ask("many_way", source=source, path=path, criterion=criterion)
            column = found["columns"][found["best"]["gain"][0]]
            assert column["feature"] == tree.feature[node]
            assert gain_of(column) == pytest.approx(tree.gain[node])
            children = [child for child in tree.children(node) if tree.n_node_samples[child]]
            node, branch = rng.choice([*zip(children, column["branches"], strict=True)])
            path.append([column["feature"], branch["level"]])


def test_a_numeric_target_has_branches_too():
    source = {"table": "kind,size,y\np,1.5,1\np,2.5,3\nq,3.5,10\nr,,20"}
    kind, size = ask("many_way", source=source, path=[], criterion="entropy")["columns"]
    # The variance is 55.25, and only the first branch of either column keeps any.
    assert gain_of(kind) == gain_of(size) == 55.25 - 2 / 4 * 1
    assert [branch["level"] for branch in size["branches"]] == [0, 1, None]
