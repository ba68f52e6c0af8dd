import numpy as np
import pytest

from namulab.base.notices import InputError
from namulab.study.folds import make_folds
from namulab.tree import Dataset


def labelled(y, n_classes=2):
    return Dataset(np.zeros((len(y), 1)), np.array(y), n_classes)


TWELVE = labelled([0] * 8 + [1] * 4)


@pytest.mark.parametrize("kind", ["kfold", "stratified", "grouped"])
@pytest.mark.parametrize("seed", range(8))
def test_every_row_is_scored_once_by_a_tree_that_never_saw_it(kind, seed):
    rng = np.random.default_rng(seed)
    rows, count = rng.integers(40, 80), rng.integers(2, 6)
    data, groups = labelled(rng.integers(0, 3, rows), 3), rng.integers(0, 11, rows)
    folds = make_folds(data, count, kind, groups=groups, seed=seed).folds
    assert sorted(np.concatenate([fold.validation for fold in folds])) == list(range(rows))
    for train, validation in folds:
        assert sorted([*train, *validation]) == list(range(rows))
        if kind == "grouped":
            assert not set(groups[train]) & set(groups[validation])
    by_class = np.array([np.bincount(data.y[fold.validation], minlength=3) for fold in folds])
    assert np.ptp(by_class.sum(axis=1)) <= (np.bincount(groups).max() if kind == "grouped" else 1)
    if kind == "stratified":
        assert np.ptp(by_class, axis=0).max() <= 1


@pytest.mark.parametrize("seed", range(20))
def test_time_folds_train_on_all_of_the_past_and_nothing_else(seed):
    rng = np.random.default_rng(seed)
    times = rng.permutation(np.r_[np.arange(6), np.full(30, seed % 6), rng.integers(0, 7, 9)])
    folds = make_folds(labelled(times % 2), 5, "time", times=times).folds
    assert len(folds) == 5
    for train, validation in folds:
        assert train.tolist() == np.flatnonzero(times < times[validation].min()).tolist()
    covered = np.concatenate([folds[0].train, *(fold.validation for fold in folds)])
    assert sorted(covered) == list(range(len(times)))


def test_time_folds_follow_the_row_order_without_a_time_column_and_say_so():
    folding = make_folds(TWELVE, 3, "time")
    assert [fold.validation.tolist() for fold in folding.folds] == [
        [3, 4, 5],
        [6, 7, 8],
        [9, 10, 11],
    ]
    assert [notice.code for notice in folding.notices] == ["folds_row_order"]


def test_time_folds_keep_a_group_off_both_sides():
    folding = make_folds(TWELVE, 2, "time", times=range(12), groups=list("aabbbcccddda"))
    assert [fold.train.tolist() for fold in folding.folds] == [[0, 1], [2, 3, 4, 5, 6, 7]]


@pytest.mark.parametrize(
    ("data", "options", "kind", "notices"),
    [
        (TWELVE, {"count": 4}, "stratified", []),
        (TWELVE, {"count": 5}, "kfold", ["folds_not_stratified"]),
        (labelled(np.arange(12.0), 0), {}, "kfold", []),
        (TWELVE, {"groups": range(12)}, "grouped", []),
        (TWELVE, {"times": range(12)}, "time", []),
        (TWELVE, {"groups": range(12), "times": range(12)}, "grouped", ["folds_ignore_time"]),
        (TWELVE, {"groups": range(12), "kind": "kfold"}, "kfold", ["folds_ignore_groups"]),
    ],
)
def test_the_kind_suits_the_table_and_a_risk_is_named(data, options, kind, notices):
    folding = make_folds(data, **options)
    assert (folding.kind, [notice.code for notice in folding.notices]) == (kind, notices)
    assert all(map(str, folding.notices))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"count": 13}, "at least 13 training rows, and there are 12"),
        ({"count": 1}, "at least 2, not 1"),
        ({"count": 2.5}, "whole number"),
        ({"kind": "stratified"}, "the rarest class has 4"),
        ({"groups": list("aaaabbbbcccc")}, "at least 5 groups, and the training rows have 3"),
        ({"times": [1, 2, 3] * 4}, "at least 6 different times, and the training rows have 3"),
        ({"kind": "grouped"}, "each row’s group"),
        ({"kind": "random"}, "not a kind of fold"),
        ({"groups": [1, 2]}, "each of the 12 rows"),
        ({"times": [np.nan, *range(11)]}, "Every row needs a time"),
        ({"groups": [None, *"abcdefghijk"]}, "Every row needs a group"),
        ({"kind": "time", "times": range(12), "groups": [0, 1] * 6}, "no past is left"),
    ],
)
def test_folds_that_cannot_be_made_say_why(options, message):
    with pytest.raises(InputError, match=message):
        make_folds(TWELVE, **options)


def test_a_number_cannot_be_stratified():
    with pytest.raises(InputError, match="this target is a number"):
        make_folds(labelled(np.arange(12.0), 0), 3, "stratified")


def test_the_seed_alone_decides_the_folds():
    def first(seed):
        return make_folds(TWELVE, 3, "kfold", seed=seed).folds[0].validation.tolist()

    assert first(0) == first(0) != first(1)
