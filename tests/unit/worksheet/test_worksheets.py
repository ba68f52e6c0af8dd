"""Worksheets give the textbook's figures, mark their own key right, and are worded throughout."""

import json
import random
import re
from itertools import product

import numpy as np
import pytest

from namulab.base.notices import InputError
from namulab.bridge.dispatch import plain
from namulab.data import SAMPLES
from namulab.worksheet import Assignment, make_worksheet
from namulab.worksheet.exercise import set_exercise
from namulab.worksheet.scoring import score_node
from tests.support.lab import reply, result
from tests.unit.test_messages import SITE, read

TENNIS, LENSES, POINTS = (
    SAMPLES[name].path.read_text("utf-8")
    for name in ("play-tennis", "contact-lenses", "six-points")
)
# Quinlan's example: the outlook of the day that was overcast, mild, humid and windy is lost.
LOST_OUTLOOK = TENNIS.replace("overcast,mild,high,strong", "?,mild,high,strong")
TASKS, METHODS = ("root", "grow", "prune", "predict"), ("cart", "id3", "c45", "chaid")
WORDS = {
    f"{name}.{key}": text
    for name in ("worksheet", "problems")
    for key, text in read(SITE / "en" / f"{name}.json").items()
}


def key_of(**assignment):
    """Each step's number, or the labels of its right options."""
    answers = (step.answer for step in make_worksheet(Assignment(**assignment)).steps)
    return [
        round(answer.value, 3)
        if answer.form == "number"
        else [
            each.label.values.get("text", each.label.code) for each in answer.options if each.right
        ]
        for answer in answers
    ]


def test_id3_on_play_tennis_gives_the_books_figures():
    root = [0.94, 0.247, 0.029, 0.152, 0.048, ["outlook"]]
    below = [["wind"], 0.971, ["humidity"], 0.971]
    assert key_of(table=TENNIS, method="id3", task="grow") == [*root, *below, 5]


def test_c45_on_play_tennis_gives_the_books_ratios():
    ratios = key_of(table=TENNIS, method="c45")[2::2]
    assert ratios == [0.156, 0.019, 0.152, 0.049]


def test_chaid_finds_nothing_in_fourteen_days():
    *tests, column = key_of(table=TENNIS, method="chaid")
    # Humidity is [[4, 3], [1, 6]]: 14 × (4·6 − 3·1)² / (7·7·5·9).
    assert (tests[2], column) == (2.8, ["worksheet.label.no_column"])


def test_cart_asks_for_the_cut_and_takes_any_tie():
    # Gini 1/2; at 2.5 the right child is 1:3, so the gain is 1/2 − 4/6 × 3/8. 4.5 mirrors it.
    table = "x,y\n1,a\n2,a\n3,b\n4,a\n5,b\n6,b"
    assert key_of(table=table) == [0.5, ["x ≤ 2.5", "x ≤ 4.5"], 0.25, ["x"]]


def test_pruning_goes_link_by_link():
    # Pairs (0, 2) and (10, 14): R is 2/4 and 8/4 at the pairs, and 131/4 at the root.
    key = key_of(table="x,y\n1,0\n2,2\n3,10\n4,14", task="prune")
    assert key == [10.917, 0.5, 2, ["x ≤ 2.5"], ["x > 2.5"], 2, 30.25]


@pytest.mark.parametrize("numbers", range(5))
def test_new_rows_are_predicted_by_the_books_rules(numbers):
    sheet = make_worksheet(Assignment("predict", "id3", table=TENNIS, seed=numbers))
    answers = key_of(task="predict", method="id3", table=TENNIS, seed=numbers)
    for (_, outlook, _, humidity, wind), answer in zip(sheet.given[1].rows, answers, strict=True):
        stays_in = (outlook, humidity) == ("sunny", "high") or (outlook, wind) == ("rain", "strong")
        assert answer == ["no" if stays_in else "yes"]


def test_a_row_on_the_threshold_catches_equality_sent_right():
    first = make_worksheet(Assignment("predict", table="x,y\n1,a\n2,a\n3,b\n4,b")).steps[0]
    assert first.figures[1].rows == [[1, "2.5"]]
    assert first.answer.grade("1").note.code == "problems.mistake.equality_right"


@pytest.mark.parametrize(
    ("step", "typed", "fault"),
    [
        (0, "0.652", "natural_log"),
        (0, "0.459", "gini_for_entropy"),
        (1, "0.694", "child_for_gain"),
        (1, "0.293", "unweighted"),
    ],
)
def test_a_mistake_is_diagnosed(step, typed, fault):
    link = {"table": TENNIS, "method": "id3"}
    verdict = result("worksheet.grade", link=link, language="en", step=step, reply=typed)
    assert (verdict["status"], verdict["note"]["code"]) == ("wrong", f"problems.mistake.{fault}")


def test_c45_scales_the_gain_and_shares_out_the_row_with_a_gap():
    # 13/14 × (0.961 − 0.747) = 0.199, over the entropy of the sizes 5, 3, 5 and 1, which is 1.809.
    assert key_of(table=LOST_OUTLOOK, method="c45")[1:3] == [0.199, 0.11]
    table = "u,v,y\n" + "a,p,N\n" * 3 + "a,q,P\n" * 2 + "b,p,P\n" * 5 + "b,q,P\n" * 3 + "?,q,P"
    steps = make_worksheet(Assignment("grow", "c45", table=table)).steps
    (below,) = next(step for step in steps if step.prompt.code == "worksheet.ask.column").figures
    assert below.rows[-1] == [14, None, "q", "P", round(5 / 13, 4)]
    # Under u = a, v parts 3 N from 2 + 5/13 P, so its gain and its split information are equal.
    assert key_of(task="grow", method="c45", table=table)[-3:] == [["v"], 1, 3]


def test_c45s_mistakes_with_gaps_are_diagnosed():
    gain, ratio = make_worksheet(Assignment(table=LOST_OUTLOOK, method="c45")).steps[1:3]
    assert gain.answer.grade("0.214").note.code == "problems.mistake.known_rows_unscaled"
    # 0.199 over the entropy of the sizes 5, 3 and 5, which is 1.549.
    assert ratio.answer.grade("0.128").note.code == "problems.mistake.gaps_not_a_size"


def test_id3_gives_gaps_a_child():
    # The lost day is a pure child, as the overcast days are, so the gain stays the book's.
    assert key_of(table=LOST_OUTLOOK, method="id3")[1] == 0.247
    step = make_worksheet(Assignment(table=LOST_OUTLOOK, method="id3")).steps[1]
    assert step.prompt.values["branches"].endswith("outlook is missing")
    assert step.answer.grade("0.214").note.code == "problems.mistake.gaps_left_out"


def test_cart_tries_gaps_on_both_sides():
    key = key_of(table="x,y\n1,a\n2,a\n,a\n3,b\n4,b\n5,b")
    assert key == [0.5, ["x ≤ 2.5 or missing"], 0.5, ["x"]]


def test_chaid_merges_gaps_with_the_group_that_they_are_like():
    table = "u,y\n" + "a,N\n" * 6 + "?,N\n" * 4 + "b,P\n" * 10
    step, _ = make_worksheet(Assignment(method="chaid", table=table)).steps
    # Where the groups are the classes, χ² is the number of rows.
    assert step.prompt.values["branches"] == "u = a or missing | u = b"
    assert step.answer.value == pytest.approx(20)


def test_c45_adds_up_the_leaves_that_share_a_new_row():
    table = "u,y\n" + "a,N\n" * 2 + "b,P\n" * 4 + "?,N\n" * 3
    steps = make_worksheet(Assignment("predict", "c45", table=table)).steps
    (step,) = (step for step in steps if step.figures[1].rows[0][1] is None)
    # The leaves are 3:0 and 2:4, so N gets 1/3 + 2/3 × 1/3, though the larger leaf answers P.
    assert [each.result for each in step.solution[2:]] == pytest.approx([5 / 9, 4 / 9])
    assert [each.right for each in step.answer.options] == [True, False]


def holed(seed, count=16):
    """A made-up table with a fifth of its features' cells lost."""
    lose = random.Random(seed).random
    (grid,) = make_worksheet(Assignment(method="chaid", seed=seed)).given
    rows = [["" if lose() < 0.2 else cell for cell in x] + [y] for _, *x, y in grid.rows]
    return "\n".join(map(",".join, [grid.header[1:], *rows[:count]]))


@pytest.mark.parametrize(("method", "seed"), [*product(METHODS[:3], (0, 1, 2, 5, 6))])
def test_the_keys_gains_on_tables_with_gaps_are_those_that_grew_the_tree(method, seed):
    exercise = set_exercise(Assignment("grow", method, depth=2, table=holed(seed)))
    for node in np.flatnonzero(~exercise.tree.is_leaf):
        scored = score_node(exercise, node)
        assert scored.best.feature == exercise.tree.feature[node]
        for each in scored.columns:
            working = each.working
            searched = (
                working.table.gain.max() if method == "cart" else working.gain + working.penalty
            )
            assert each.gain == pytest.approx(searched, abs=1e-6)


def sentences_in(value):
    if isinstance(value, dict) and value.keys() == {"code", "values"}:
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from sentences_in(inner)


CASES = [
    *product(TASKS, METHODS, ["", LENSES], [None, 1, 2]),
    *product(TASKS, METHODS[:3], [holed(1)], [None, 1]),
    *product(TASKS, ["chaid"], [holed(1, count=48)], [None, 1]),
    *product(TASKS, ["cart"], [POINTS], [None, 1]),
]


@pytest.mark.parametrize(("task", "method", "table", "numbers"), CASES, ids=lambda x: str(x)[:8])
def test_every_step_can_be_answered_and_is_worded(task, method, table, numbers):
    sheet = make_worksheet(Assignment(task, method, depth=3, table=table, numbers=numbers))
    for step in sheet.steps:
        answer = step.answer
        if answer.form == "number":
            assert answer.grade(f"{answer.value:.{answer.places}f}").status == "right"
            assert all(f"problems.mistake.{code}" in WORDS for code in answer.mistakes)
        else:
            assert any(each.right for each in answer.options)
    for sentence in sentences_in(json.loads(json.dumps(plain(sheet)))):
        if not sentence["code"].startswith("rule_"):
            wanted = set(re.findall(r"\{(\w+)", WORDS[sentence["code"]]))
            assert wanted <= sentence["values"].keys()


def test_a_made_up_table_never_changes():
    """Links and printed keys name it only by its number."""
    (grid,) = make_worksheet(Assignment("grow", "c45", seed=3)).given
    assert " ".join("".join(cells) for _, *cells in grid.rows) == (
        "a3b15P a2b23N a1b25P a1b18P a1b25P a1b11P a3b24N a1b14P a2b21N a3b27N a1b22N a2b28N"
    )


def test_own_numbers_are_rows_of_the_table_and_differ():
    def rows(numbers):
        (grid,) = make_worksheet(Assignment(table=TENNIS, numbers=numbers)).given
        return tuple(",".join(cells) for _, *cells in grid.rows)

    assert all(len(rows(n)) == 11 and set(rows(n)) <= set(TENNIS.split()) for n in range(3))
    assert len(set(map(rows, range(6)))) > 4


@pytest.mark.parametrize(
    ("assignment", "code"),
    [
        ({"table": "x,y\n" + "1,a\n2,b\n" * 31}, "worksheet_too_large"),
        ({"table": "x,y\n1,a\n2,a"}, "target_has_one_value"),
        ({"table": POINTS, "method": "id3"}, "worksheet_needs_classes"),
        ({"table": TENNIS, "method": "chaid", "task": "prune"}, "worksheet_no_question"),
        ({"task": "sing"}, "setting_choice"),
    ],
)
def test_what_cannot_be_worked_by_hand_is_refused(assignment, code):
    with pytest.raises(InputError) as caught:
        make_worksheet(Assignment(**assignment))
    assert (caught.value.code, bool(str(caught.value))) == (code, True)


def test_picked_questions_keep_their_order_and_take_own_numbers():
    def asked(**more):
        params = {"topics": [], "count": "10", "seed": "7", "asked": "entropy.5,gini.9"} | more
        answered = reply("quiz.questions", **params)
        return [(each["kind"], each["seed"]) for each in answered.get("result", ())]

    assert asked() == [("entropy", 5), ("gini", 9)]
    own = asked(numbers="3")
    assert ([kind for kind, _ in own], own == asked(numbers="4")) == (["entropy", "gini"], False)
    assert asked(asked="gini.x") == asked(asked="nothing.1") == []
