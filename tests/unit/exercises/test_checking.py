"""Every solution passes, and every usual mistake is caught and named. Also inside Pyodide."""

import ast

import pytest

from namulab.exercises import reference
from namulab.exercises.answers import has_ties, matches
from namulab.exercises.catalogue import EXERCISES, SOLUTIONS
from namulab.exercises.checking import trials
from namulab.exercises.exercise import Exercise
from namulab.exercises.report import engine_picture, run_exercise
from tests.support.exercises import IN_NUMPY
from tests.support.lab import reply

pytestmark = pytest.mark.pyodide

FUNCTIONS = {name: each for name, each in EXERCISES.items() if isinstance(each, Exercise)}
MISTAKES = [(name, mistake) for name, each in FUNCTIONS.items() for mistake in each.mistakes]


def run(name, code, **others):
    return run_exercise(name, {name: code, **others})


@pytest.fixture(scope="module")
def penguins():
    return reply("code.rows", lab={"source": {"sample": "penguins"}})["result"]


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_passes_and_the_starting_code_runs_but_does_not(name):
    assert run(name, SOLUTIONS[name]).passed
    started = run(name, EXERCISES[name].starter)
    assert (started.passed, started.raised, started.is_undefined) == (False, None, False)


@pytest.mark.parametrize("name", IN_NUMPY)
def test_numpy_and_other_ways_to_break_ties_pass_alone_and_together(name):
    assert run(name, IN_NUMPY[name]).failure is None
    assert run_exercise(name, IN_NUMPY).failure is None
    assert run_exercise(name, IN_NUMPY | {name: SOLUTIONS[name]}).failure is None


@pytest.mark.parametrize("name", ["best_cut", "best_split", "grow", "predict", "gap_side", "vote"])
def test_the_cases_hold_ties(name):
    assert any(has_ties(trial.expected) for _, trial in trials(name))


@pytest.mark.parametrize(("name", "mistake"), MISTAKES)
def test_a_usual_mistake_is_named(name, mistake):
    assert run(name, FUNCTIONS[name].with_mistake(mistake)).failure.mistake == mistake


@pytest.mark.parametrize(
    ("name", "old", "new", "mistake"),
    [
        ("entropy", "np.log2", "np.log", "natural_log"),
        ("entropy", "shares[shares > 0]", "shares", "log_zero"),
        ("child_impurity", ", weights=sides.sum(axis=1)", "", "unweighted"),
        ("thresholds", "np.unique", "np.sort", "inside_equal"),
        ("regression_leaf", "np.var(y)", "np.var(y, ddof=1)", "sample_variance"),
        ("predict", "] > tree", "] >= tree", "strictly_less"),
        ("gini", "np.asarray(counts) / np.sum(counts)", "counts / sum(counts)", "wants_arrays"),
        ("gini", "return ", "", "no_return"),
        ("gini", "1 - shares @ shares", "...", "unfinished"),
        ("gini", "1 - shares @ shares", "0.25", None),
        ("entropy", "np.log2", "log2", None),
        ("gini", "1 - shares @ shares", "round(1 - shares @ shares, 4)", None),
    ],
)
def test_a_mistake_is_named_by_its_answers_and_not_by_its_spelling(
    name, old, new, mistake, recwarn
):
    assert run(name, IN_NUMPY[name].replace(old, new)).failure.mistake == mistake


@pytest.mark.parametrize(
    ("name", "mistake", "rows"),
    [
        ("entropy", "natural_log", 2),
        ("entropy", "log_zero", 1),
        ("child_impurity", "unweighted", 3),
    ],
)
def test_the_input_shown_has_the_fewest_rows_that_can_fail(name, mistake, rows):
    failure = run(name, FUNCTIONS[name].with_mistake(mistake)).failure
    assert sum(map(sum, failure.arithmetic.counts)) == rows


def test_a_failure_gives_the_call_with_both_answers_and_what_that_call_printed():
    code = "print('once')\ndef gini(counts):\n    print(counts)\n    return 0"
    report = run("gini", code)
    call, expected, got = report.failure.example
    counts = ast.literal_eval(call.removeprefix("gini"))
    assert (sorted(counts)[-2:], expected, got) == ([1, 1], "0.5", "0")
    assert (report.output, report.failure.output) == ("once\n", f"{counts}\n")


@pytest.mark.parametrize(
    ("code", "kind", "line"),
    [
        ("def gini(counts):\n    return 1 +\n", "SyntaxError", 2),
        ("def gini(counts):\nreturn 1\n", "IndentationError", 2),
        ("\n\nimport nothing_of_the_kind", "ModuleNotFoundError", 3),
        ("raise SystemExit", "SystemExit", 1),
        ("def gini(counts):\n    a = 1\n    return b", "NameError", 3),
        (
            "import statistics\ndef gini(counts):\n    return statistics.mean([])",
            "StatisticsError",
            3,
        ),
    ],
)
def test_an_exception_points_at_the_learners_line(code, kind, line):
    report = run("gini", code)
    raised = report.raised or report.failure.raised
    assert (raised.kind, raised.exercise, raised.line) == (kind, "gini", line)


def test_an_exception_inside_our_function_points_at_the_line_that_called_it():
    raised = run(
        "child_impurity", "def child_impurity(a, b):\n\n    return gini([0])"
    ).failure.raised
    assert (raised.kind, raised.exercise, raised.line) == ("ZeroDivisionError", "child_impurity", 3)


def test_a_missing_function_is_noticed():
    assert run("gini", "def Gini(counts): return 0").is_undefined
    assert run("test_entropy", "assert entropy([1]) == 0").is_undefined


@pytest.mark.parametrize(
    ("body", "excess"),
    [
        ("return gini(counts)", "recursion"),
        ("while True: print('more')", "output"),
        ("raise MemoryError", "memory"),
    ],
)
def test_going_too_far_ends_the_run(body, excess):
    report = run("gini", f"def gini(counts):\n    {body}")
    assert (report.excess, report.raised.line, report.passed) == (excess, 2, False)


def test_a_learners_earlier_function_is_used_and_ours_stands_in_for_the_rest():
    noisy = "print('mine')\n" + SOLUTIONS["gini"]
    report = run("best_cut", SOLUTIONS["best_cut"], gini=noisy, entropy="unused(")
    assert (report.reused, report.borrowed, report.output) == (
        ["gini"],
        ["child_impurity"],
        "mine\n",
    )


def test_tests_must_pass_the_right_function_and_catch_each_fault():
    wrong = run("test_entropy", "def test_a():\n    assert entropy([1, 1]) == 0.5")
    assert (wrong.passed, wrong.raised.kind, wrong.raised.line) == (False, "AssertionError", 2)
    weak = run("test_entropy", "def test_a():\n    assert entropy([1, 1]) == 1", entropy="unused(")
    assert [fault.mistake for fault in weak.faults if fault.is_caught] == ["natural_log", "sign"]
    assert not weak.passed


def test_the_engines_own_tree_is_among_the_accepted():
    full = [(case, trial) for case, trial in trials("grow") if trial.arguments[4] == 2]
    assert len(full) > 20
    for case, trial in full:
        tree = reference.grown(case.X, case.y, trial.arguments[3])
        assert matches(reference.nested(tree), trial.expected)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_right_function_draws_what_the_engine_does(name, penguins):
    own = run_exercise(name, {name: SOLUTIONS[name]}, penguins, 2).picture
    engine = engine_picture(name, penguins, 2)
    if engine.tree:
        shapes = [
            [(node.path, node.rows, node.branch) for node in nodes]
            for nodes in (own.tree.drawing.nodes, engine.tree.drawing.nodes)
        ]
        assert (shapes[0], own.tree.correct) == (shapes[1], engine.tree.correct)
    elif engine.strip:
        gains = [each.strip.cuts.scores[each.strip.criterion].gain for each in (own, engine)]
        assert gains[0] == pytest.approx(gains[1])
    elif engine.ratios:
        # 1 − H(1/8), 1 − H(1/4) / 2 and 1 bit, over log₂ of 2, 4 and 16 equal branches.
        for each in (own, engine):
            ratios = [split.ratio for split in each.ratios]
            assert ratios == pytest.approx([0.4564, 0.2972, 0.25], abs=1e-4)
    else:
        assert own.votes == engine.votes
        assert [row.answer for row in own.votes] == [0, 1, 1, 2]
    if engine.examples:
        assert len(own.examples) > 1
        assert [each.got for each in own.examples] == [each.expected for each in engine.examples]


def test_a_wrong_function_draws_a_wrong_picture(penguins):
    def picture(name, mistake):
        return run_exercise(
            name, {name: FUNCTIONS[name].with_mistake(mistake)}, penguins, 2
        ).picture

    in_nats = picture("entropy", "natural_log").strip.cuts.scores["entropy"].gain
    in_bits = engine_picture("entropy", None, 2).strip.cuts.scores["entropy"].gain
    assert in_nats == pytest.approx(in_bits * 0.69314718)
    assert (
        picture("child_impurity", "unweighted").strip.cut
        != engine_picture("gini", None, 2).strip.cut
    )
    assert picture("should_stop", "too_deep").tree.drawing.max_depth == 3
    assert picture("predict", "swapped").tree.correct < len(penguins["y"]) / 2
