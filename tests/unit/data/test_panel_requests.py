"""What the data panel is told."""

import pytest

from namulab.bridge.files import hold
from tests.support.lab import lab_of, reply, result
from tests.support.tables import cells, read


def ask(name, text, plan=(), **params):
    return result(f"table.{name}", lab=lab_of(text.encode(), **dict(plan)), **params)


def test_a_table_is_described_even_when_its_plan_is_impossible():
    table = ask("describe", "x,y\n1,a\n,b\n", {"target": "gone"})
    assert (table["problem"]["code"], table["parts"]) == ("no_such_column", None)
    shown = [(c["name"], c["kind"], c["role"], c["gaps"]) for c in table["columns"]]
    assert shown == [("x", "number", "feature", 1), ("y", "category", "target", 0)]


def test_sealed_rows_show_no_cells_and_cannot_be_edited():
    text = "x,y\n" + "".join(f"{row},{row % 2}\n" for row in range(10)) + "10,\n"
    rows = ask("rows", text, {"test_share": 0.3}, start=0, count=50)
    assert sorted(row["part"] for row in rows) == ["none", *["test"] * 3, *["train"] * 7]
    assert all((row["cells"] == []) == (row["part"] == "test") for row in rows)
    assert not ask("describe", text, {"test_share": 0.3})["editable"]


def test_editing_changes_only_what_was_edited():
    text = 'Title\nprice;day;note;y\n1.200,5;13.02.2024;"a,""b""";p\n1,234;01.03.2024;;q\n'
    old = [row["cells"] for row in ask("rows", text, start=0, count=50)]
    plan = {"roles": {"note": "ignored"}}
    names = ["price", "day", "memo", "label"]
    edited = ask("rewrite", text, plan, names=names, cells=[*old, ["7", "", "Total", "p"]])
    assert cells(read(edited["text"], **edited["reading"])) == {
        "price": [1200.5, 1.234, 7],
        "day": ["2024-02-13", "2024-03-01", None],
        "memo": ['a,"b"', None, "Total"],
        "label": ["p", "q", "p"],
    }
    assert (edited["target"], edited["roles"]) == ("label", {"memo": "ignored"})


def suggested(text, in_hand=None):
    params = {"lab": lab_of(text.encode()), "in_hand": in_hand and lab_of(in_hand.encode())}
    answered = reply("opening.suggest", **params)
    return answered.get("result") or answered["error"]


def test_the_suggested_target_goes_by_name_and_then_by_place():
    assert suggested("Survived,age,port\n0,5,S\n1,7,C\n") == {"target": "Survived"}
    assert suggested("age,port,Remarks\n5,S,seen\n7,C,seen\n") == {"target": "port"}
    grades = "".join(f"{row % 3},{row}\n" for row in range(9))
    assert suggested(f"class,x\n{grades}") == {"target": "class", "task": "classification"}


@pytest.mark.parametrize(
    ("text", "is_for_predicting"),
    [
        ("id,AGE,fare,port\n7,1,2,S\n", True),
        ("age,fare,port,lived\n1,2,S,\n", True),
        ("age,fare,port,cabin\n1,2,S,4\n", True),
        ("fare\n2\n", True),
        ("age,fare,port,lived\n1,2,S,no\n", False),
        ("age,height\n1,2\n", False),
    ],
)
def test_a_table_with_the_features_and_no_target_is_one_to_predict(text, is_for_predicting):
    told = suggested(text, in_hand="age,fare,port,lived\n1,2,S,no\n3,4,C,yes\n")
    refusal = {"code": "rows_to_predict", "values": {"target": "lived"}}
    assert (told == refusal) == is_for_predicting


def test_named_classes_are_still_listed_by_their_labels():
    text = "x,y\n" + "".join(f"{row},{row % 2}\n" for row in range(6))
    table = ask("describe", text, {"class_names": {"0": "died"}})
    assert (table["labels"], table["may_be_classes"]) == (["0", "1"], True)


def test_a_file_of_answers_keeps_the_labels_of_named_classes():
    lab = lab_of(b"x,y\n1,0\n2,0\n3,1\n4,1\n", class_names={"0": "died", "1": "lived"})
    hold("new rows", b"x\n1\n4\n")
    answers = result("predicting.table_csv", lab=lab, file="new rows", reading={})
    assert answers.split() == ["y", "0", "1"]
