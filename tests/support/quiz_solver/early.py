"""Solvers for lessons 1 to 4."""

import math
from fractions import Fraction as F
from statistics import mean

from tests.support.quiz_solver.by_hand import (
    added,
    best_of,
    entropy_of,
    gain_of,
    gini_of,
    groups,
    lines,
    midpoints,
    sides_by_threshold,
    tally,
    tiles,
    weighted,
)


def trace_row(given, figures, keep):
    nodes = {node["path"]: node for node in figures[0]["drawing"]["nodes"]}

    def walk(goes_left):
        path = ""
        while asked := nodes[path]["question"]:
            path += "L" if goes_left(given[asked["name"]], F(*asked["thresholds"])) else "R"
        return nodes[path]["prediction"]

    return walk(F.__le__), {"equality_right": walk(F.__lt__)}


def leaf_probability(given, figures, keep):
    (counts,) = groups(figures)
    place = "ABC".index(given["label"])
    own, others = counts[place], sum(counts) - counts[place]
    return F(own, own + others), {
        "odds": F(own, others),
        "all_or_nothing": int(counts.index(max(counts)) == place),
        "other_classes": F(others, own + others),
    }


def count_rows(given, figures, keep):
    rows, a, b = list(zip(*lines(figures), strict=True)), given["x"], given["z"]
    return sum(x <= a and z > b for x, z in rows), {
        "equality_right": sum(x < a and z >= b for x, z in rows),
        "last_question_only": sum(z > b for _, z in rows),
    }


def gini(given, figures, keep):
    (counts,) = groups(figures)
    return gini_of(counts, keep), {
        "sum_of_squares": F(sum(count**2 for count in counts), sum(counts) ** 2),
        "error_rate": F(sum(sorted(counts)[:-1]), sum(counts)),
        "entropy_for_gini": entropy_of(counts),
    }


def entropy(given, figures, keep):
    (counts,) = groups(figures)
    return entropy_of(counts, keep), {
        "natural_log": entropy_of(counts, log=math.log),
        "log_ten": entropy_of(counts, log=math.log10),
        "lost_sign": -entropy_of(counts),
        "gini_for_entropy": gini_of(counts),
    }


def most_mixed(given, figures, keep):
    return best_of(dict(enumerate(map(gini_of, groups(figures)), start=1)), "number")


def child_impurity(given, figures, keep):
    nodes = groups(figures)
    return weighted(nodes, gini_of, keep), {
        "unweighted": mean(map(gini_of, nodes)),
        "unweighted_sum": sum(map(gini_of, nodes)),
        "gain_for_child": gain_of(nodes, gini_of),
    }


def gain_mistakes(nodes, measure):
    return {
        "unweighted": measure(added(*nodes)) - sum(map(measure, nodes)) / 2,
        "child_for_gain": weighted(nodes, measure),
    }


def gini_gain(given, figures, keep):
    nodes = groups(figures)
    return gain_of(nodes, gini_of, keep), gain_mistakes(nodes, gini_of)


def information_gain(given, figures, keep):
    nodes = groups(figures)
    in_nats = gain_of(nodes, lambda counts, keep: entropy_of(counts, log=math.log))
    mistakes = gain_mistakes(nodes, entropy_of) | {"natural_log": in_nats}
    return gain_of(nodes, entropy_of, keep), mistakes


def better_split(given, figures, keep):
    nodes = groups(figures)
    assert added(*nodes[:2]) == added(*nodes[2:])
    return best_of({1: gain_of(nodes[:2], gini_of), 2: gain_of(nodes[2:], gini_of)}, "number")


def weighted_gini(given, figures, keep):
    labels, weights = lines(figures)
    repeated = "".join(label * weight for label, weight in zip(labels, weights, strict=True))
    counts = [repeated.count(label) for label in "AB"]
    return gini_of(counts, keep), {
        "weights_ignored": gini_of([labels.count(label) for label in "AB"]),
        "sum_of_squares": 1 - gini_of(counts),
    }


def list_candidates(given, figures, keep):
    (x,) = lines(figures)
    return midpoints(sorted(set(x))), {
        "inside_equal": midpoints(sorted(x)),
        "unsorted": midpoints(x),
        "values_for_midpoints": set(x),
    }


def best_cut(given, figures, keep):
    cuts = sides_by_threshold(tiles(figures))
    return best_of({t: gain_of(list(map(tally, two)), gini_of) for t, two in cuts.items()}, "t")


def gain_ratio(given, figures, keep):
    nodes = groups(figures)
    sizes, gain = list(map(sum, nodes)), gain_of(nodes, entropy_of)
    return gain_of(nodes, entropy_of, keep) / entropy_of(sizes, keep), {
        "gain_for_ratio": gain,
        "ratio_to_parent": gain / entropy_of(added(*nodes)),
        "information_for_ratio": entropy_of(sizes),
    }
