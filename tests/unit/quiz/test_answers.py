import pytest

from namulab.quiz.answers import Number, NumberList
from namulab.quiz.catalogue import make_question
from namulab.quiz.reading import read_number

pytestmark = pytest.mark.pyodide

GINI = Number(0.375, {"sum_of_squares": 0.625}, slack=3)
CUTS = NumberList([15, 25], {"inside_equal": [10, 15, 25]})


def verdict(answer, reply):
    status, note = answer.grade(reply)
    return status, note and note.code.rpartition(".")[2]


@pytest.mark.parametrize(
    "text",
    [
        *("3/8", "0.375", ".375", "0,375", ",375", "37.5%", "37,5 %", "6 / 16", "3÷8", "⅜"),
        *("０．３７５", "+0.375", "0.375.", "3.75e-1", "8분의 3", "0.375 bits", "0.375비트"),
        *("= 0.375", "≈0.375", "gini = 1 - 10/16 = 3/8", "1.5/4", "\u00a00.375\n"),
        *("(0.375)", "(3/8)", "[0.375]", "gini = (0.375) bits"),
    ],
)
def test_spellings_of_three_eighths(text):
    assert read_number(text) == pytest.approx(0.375)


@pytest.mark.parametrize(
    ("text", "value"),
    [("1½", 1.5), ("5 1/4", 5.25), ("−1/4", -0.25), ("-1 1/2", -1.5), ("3개", 3), ("1,585", 1.585)],
)
def test_other_numbers(text, value):
    assert read_number(text) == value


@pytest.mark.parametrize(
    "text",
    [
        "abc",
        "1/0",
        "3/",
        "0.3.75",
        "1 2",
        "1 234",
        "nan",
        "inf",
        "1e999",
        "%",
        "1/2/3",
        "1-5/8",
        "9" * 400 + " 1/2",
        "1,2.5",
        "0.37-",
        "1" * 100_000 + "x",
    ],
    ids=lambda text: text[:9],
)
def test_an_unreadable_reply_is_not_wrong(text):
    assert verdict(GINI, text) == ("unread", "number")


def test_an_empty_reply_is_not_wrong():
    assert verdict(GINI, " ") == verdict(CUTS, "") == ("unread", "empty")
    for reply in ("", "-1", "9", "a"):
        assert verdict(make_question("split_goal", 1).answer, reply) == ("unread", "choice")


def test_a_near_miss_is_asked_for_more_places_and_a_far_one_is_wrong():
    assert verdict(GINI, "0.374") == ("right", None)
    assert verdict(GINI, "0.38") == ("unread", "places")
    assert verdict(GINI, "37.5") == ("unread", "percent")
    assert verdict(GINI, "0.4") == ("wrong", "other")
    assert verdict(GINI, "5/8") == ("wrong", "sum_of_squares")


@pytest.mark.parametrize(
    ("answer", "low", "high"),
    [
        (Number(41 / 3, {}, places=2), 13.66, 13.67),
        (Number(0.1 + 0.2, {}), 0.3, 0.3),
        (Number(15 / 32, {}, slack=3), 0.466, 0.471),
        (Number(-0.25, {}, places=1), -0.3, -0.2),
    ],
)
def test_the_grader_passes_just_the_range_that_the_key_prints(answer, low, high):
    assert answer.accepted == (low, high)
    replies = (low - 1e-6, low, answer.value, high, high + 1e-6)
    passes = [answer.grade(f"{reply:.8f}").status == "right" for reply in replies]
    assert passes == [False, True, True, True, False]


def test_a_whole_number_must_be_exact():
    rows = Number(3, {}, places=0)
    assert [rows.grade(reply).status for reply in ("3", "3.0", "3.2")] == ["right"] * 2 + ["wrong"]


@pytest.mark.parametrize(
    "reply", ["15,25", "25 15", "[15, 25]", "15.0; 25,0", "15 and 25", "15와 25", "30/2, 25,"]
)
def test_spellings_of_a_list(reply):
    assert verdict(CUTS, reply) == ("right", None)


@pytest.mark.parametrize(
    "reply",
    [
        *("5, 7½, 12", "5 7½ 12", "5,7 1/2,12", "5 15/2 12", "5; 7,5; 12", "(5), (7.5), (12)"),
        *("x<=5, x<=7.5, x<=12", "x ≤ 5 x ≤ 7.5 x ≤ 12", "X<5 or X<7,5 or X<12", "5, 7.5, 12."),
        *("t=5, t=7.5, t=12", "cuts = {5, 7.5, 12}", "(4+6)/2 = 5, (6+9)/2 = 7.5, 12"),
        *("5, 2분의 15, 12", "5, 7.5, and 12"),
    ],
)
def test_lists_with_mixed_numbers_questions_and_working(reply):
    assert verdict(NumberList([5, 7.5, 12], {}), reply) == ("right", None)


def test_wrong_lists():
    assert verdict(CUTS, "10, 15, 25") == ("wrong", "inside_equal")
    assert verdict(CUTS, "15") == ("wrong", "too_few")
    assert verdict(CUTS, "15, 25, 35") == ("wrong", "not_these")
    assert verdict(CUTS, "15, twenty") == ("unread", "list")


def test_a_mistake_too_near_the_answer_makes_a_problem_unclear():
    assert GINI.is_clear()
    assert not Number(0.375, {"error_rate": 0.38}).is_clear()
    assert not Number(0.375, {"one": 0.5, "another": 0.5}).is_clear()
    assert not NumberList([1.5], {"unsorted": [1.5]}).is_clear()
