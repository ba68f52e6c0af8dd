"""“Open in the lab” hands the lab a table that it reads as the problem meant it."""

import pytest

from namulab.bridge import split
from namulab.bridge.dispatch import plain
from namulab.bridge.files import hold
from namulab.bridge.lab import open_lab
from namulab.data import SAMPLES
from namulab.quiz.catalogue import TOPIC_OF, make_question
from namulab.study.metrics import report
from namulab.tree import link_strengths


def opened(question):
    key = f"quiz-{question.kind}-{question.seed}"
    hold(key, question.lab.table.encode())
    return open_lab({"source": {"file": key}, **plain(question.lab.work)})


@pytest.mark.parametrize("kind", TOPIC_OF)
def test_the_lab_trains_on_every_row_and_column(kind):
    for seed in range(10):
        question = make_question(kind, seed)
        if question.lab.table is None:
            assert question.lab.page == "split" or question.lab.query["sample"] in SAMPLES
            continue
        header, *rows = question.lab.table.splitlines()
        lab = opened(question)
        assert lab.tree.n_node_samples[0] == len(rows)
        assert [feature.name for feature in lab.schema.features] == header.split(",")[:-1]


@pytest.mark.parametrize(
    ("kind", "in_the_lab"),
    [
        ("link_strength", lambda lab: link_strengths(lab.tree).alpha_eff[0]),
        ("fill_value", lambda lab: lab.tree.fill_values[0]),
        ("surrogate_agreement", lambda lab: lab.tree.surrogates_of(0)[0].agreement),
        ("count_rows", lambda lab: lab.tree.n_node_samples[lab.tree.node_at("LR")]),
        ("precision", lambda lab: report(lab.tree, lab.train, lab.train).by_class.precision[1]),
        ("recall", lambda lab: report(lab.tree, lab.train, lab.train).by_class.recall[1]),
    ],
)
def test_the_lab_shows_the_answer(kind, in_the_lab):
    for seed in range(20):
        question = make_question(kind, seed)
        assert in_the_lab(opened(question)) == pytest.approx(question.answer.value)


@pytest.mark.parametrize(
    ("kind", "in_the_lab"),
    [
        ("weighted_gini", lambda work: work.node.impurity.value),
        ("node_variance", lambda work: work.node.impurity.value),
        ("split_variance", lambda work: work.cut.child_impurity.value),
    ],
)
def test_the_split_page_shows_the_answer(kind, in_the_lab):
    for seed in range(20):
        question = make_question(kind, seed)
        query = question.lab.query
        work = split.worked(query, int(query.get("cut", 0)) - 1, "gini")
        assert in_the_lab(work) == pytest.approx(question.answer.value)


def test_the_split_page_shows_the_gain_ratio():
    question = make_question("gain_ratio", 1)
    (column,) = split.many_way(question.lab.query, [], "entropy").columns
    assert column.ratio.ratio == pytest.approx(question.answer.value)
