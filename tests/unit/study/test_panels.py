"""What the Importance and Stability panels are told."""

import pytest

from tests.support.lab import reply
from tests.support.study import file_lab, table_text


def sample(name, **parts):
    return {"source": {"sample": name}, **parts}


def test_one_hot_columns_count_as_the_column_that_they_came_from():
    lab = file_lab(table_text(0), plan={"categories": "one_hot"})
    columns = reply("study.importance", lab=lab)["result"]["columns"]
    assert sorted(column["name"] for column in columns) == ["a", "b", "kind", "w"]
    shares = [column["impurity"] for column in columns]
    assert shares == sorted(shares, reverse=True)
    assert sum(shares) == pytest.approx(1)


@pytest.mark.parametrize(
    "limit",
    [{"max_depth": 2}, {"ccp_alpha": 200}, {"max_leaf_nodes": 4}, {"min_samples_leaf": 90}],
    ids=str,
)
def test_noise_earns_importance_only_once_every_size_limit_is_lifted(limit):
    lab = sample("diabetes", settings=limit)

    def noise_share(in_full):
        columns = reply("study.importance", lab=lab, noise=True, in_full=in_full)["result"][
            "columns"
        ]
        return sum(column["impurity"] for column in columns if column["is_noise"])

    assert noise_share(False) == 0
    assert noise_share(True) > 0.02


def test_without_held_out_rows_only_impurity_importance_is_given():
    found = reply("study.importance", lab=sample("six-points"))["result"]
    assert found["score"] is None
    assert [(column["impurity"], column["worsening"]) for column in found["columns"]] == [(1, None)]


def test_the_iris_root_is_always_a_petal_measure():
    found = reply("study.stability", lab=sample("iris", settings={"max_depth": 2}), count=10)[
        "result"
    ]
    assert {root["name"] for root in found["roots"]} <= {"petal length", "petal width"}
    assert sum(root["trees"] for root in found["roots"]) == len(found["regions"]["borders"]) == 10


def test_one_column_gives_steps_and_a_column_that_is_gone_gives_way():
    found = reply("study.stability", lab=sample("six-points"), count=4, features=["gone"])["result"]
    assert (found["features"], found["regions"], len(found["steps"]["heights"])) == (["x"], None, 4)


def test_the_resampled_regions_lie_the_same_way_round_as_the_trees_own():
    lab = sample(
        "penguins", settings={"max_depth": 2, "missing": "surrogate", "min_samples_leaf": 20}
    )
    own = reply("tree.regions", lab=lab)["result"]["features"]
    assert reply("study.stability", lab=lab)["result"]["features"] == own
    # The more important column lies across, and here that is not the table's order.
    ranked = [column["name"] for column in reply("study.importance", lab=lab)["result"]["columns"]]
    in_table = reply("study.stability", lab=lab)["result"]["names"]
    assert own == ranked[:2] != sorted(own, key=in_table.index)
