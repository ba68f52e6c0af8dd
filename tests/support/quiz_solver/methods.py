"""Solvers for the lessons on ID3, C4.5, CHAID and pruning by errors."""

import math
from fractions import Fraction as F
from itertools import combinations
from statistics import mean

from tests.support.quiz_solver.by_hand import (
    added,
    best_of,
    entropy_of,
    gain_of,
    groups,
    lines,
    weighted,
)


def many_way_gain(given, figures, keep):
    nodes = groups(figures)
    return gain_of(nodes, entropy_of, keep), {
        "unweighted": entropy_of(added(*nodes)) - mean(map(entropy_of, nodes)),
        "child_for_gain": weighted(nodes, entropy_of),
        "natural_log": gain_of(nodes, lambda node, keep: entropy_of(node, log=math.log)),
    }


def split_information(given, figures, keep):
    sizes = [sum(node) for node in groups(figures)]
    return entropy_of(sizes, keep), {
        "classes_for_sizes": entropy_of(added(*groups(figures))),
        "equal_branches": entropy_of([1, 1, 1]),
        "natural_log": entropy_of(sizes, log=math.log),
    }


def c45_choice(given, figures, keep):
    average = mean(gain for gain, _ in lines(figures))
    ratios = [gain / bits if gain >= average else 0 for gain, bits in lines(figures)]
    return best_of(dict(enumerate(ratios, 1)), "number")


def shared_row(given, figures, keep):
    *sizes, gaps = (rows for (rows,) in lines(figures))
    own = sizes[int(given["number"]) - 1]
    return own + gaps * keep(F(own, sum(sizes))), {
        "shared_equally": own + F(gaps, 3),
        "gaps_dropped": own,
        "gaps_whole": own + gaps,
        "gaps_in_denominator": own + gaps * F(own, sum(sizes) + gaps),
    }


def gain_with_gaps(given, figures, keep):
    *known, gaps = groups(figures)
    share = 1 - F(sum(gaps), sum(added(*known, gaps)))
    return keep(share) * gain_of(known, entropy_of, keep), {
        "known_share_forgotten": gain_of(known, entropy_of),
        "gaps_as_category": gain_of([*known, gaps], entropy_of),
        "missing_share": (1 - share) * gain_of(known, entropy_of),
    }


def _cells(table):
    """(observed, expected), line by line."""
    by_class = added(*table)
    return [
        (count, F(sum(line) * by_class[code], sum(by_class)))
        for line in table
        for code, count in enumerate(line)
    ]


def expected_count(given, figures, keep):
    table, level, code = lines(figures), int(given["number"]) - 1, "AB".index(given["label"])
    observed, expected = _cells(table)[2 * level + code]
    return expected, {
        "classes_even": F(sum(table[level]), 2),
        "categories_even": F(added(*table)[code], 3),
        "observed_for_expected": observed,
    }


def chi_square(given, figures, keep):
    cells = _cells(lines(figures))
    return sum(keep((o - keep(e)) ** 2 / keep(e)) for o, e in cells), {
        "divided_by_observed": sum((o - e) ** 2 / o for o, e in cells),
        "one_category": sum((o - e) ** 2 / e for o, e in cells[:2]),
        "continuity_corrected": sum((abs(o - e) - F(1, 2)) ** 2 / e for o, e in cells),
    }


def degrees_of_freedom(given, figures, keep):
    table = lines(figures)
    cells = [count for line in table for count in line]
    return sum(len(line[1:]) for line in table[1:]), {
        "all_cells": len(cells),
        "cells_less_one": len(cells) - 1,
        "rows_less_one": sum(cells) - 1,
    }


def next_merge(given, figures, keep):
    rows = [(name["values"], p) for name, p in figures[0]["rows"]]
    neighbours = [(p, pair) for pair, p in rows if pair["second"] == pair["first"] + 1]
    p, pair = max(neighbours, key=lambda each: each[0])
    return lambda label: label["values"] == (pair if p > 0.05 else {})


def adjusted_p(given, figures, keep):
    p, places = given["p"], range(int(given["levels"]) - 1)
    ways = len(list(combinations(places, int(given["groups"]) - 1)))
    return p * ways, {
        "unadjusted": p,
        "times_levels": p * given["levels"],
        "divided_by_ways": p / ways,
    }


def pessimistic_error(given, figures, keep):
    leaves, penalty = lines(figures), given["penalty"]
    counted, total = sum(min(leaf) + penalty for leaf in leaves), sum(added(*leaves))
    return counted / total, {
        "penalty_forgotten": F(sum(map(min, leaves)), total),
        "penalty_once": (sum(map(min, leaves)) + penalty) / total,
        "count_for_rate": counted,
    }


def pruning_errors(given, figures, keep):
    leaves = [[[*map(int, cell.split(":"))] for cell in line] for line in lines(figures)]
    return sum(new[a > b] for (a, b), new in leaves), {
        "answers_relearned": sum(min(new) for _, new in leaves),
        "training_errors": sum(min(old) for old, _ in leaves),
        "hits_for_errors": sum(new[a < b] for (a, b), new in leaves),
    }


def pure_leaf_errors(given, figures, keep):
    rows, confidence = given["rows"], given["confidence"]
    # The rate at which all the rows come out right with just that probability.
    low, high = 0.0, 1.0
    for _ in range(50):
        rate = (low + high) / 2
        low, high = (rate, high) if (1 - rate) ** int(rows) > confidence else (low, rate)
    return rows * rate, {
        "rate_for_count": rate,
        "no_errors": 0,
        "root_forgotten": rows * (1 - confidence),
    }
