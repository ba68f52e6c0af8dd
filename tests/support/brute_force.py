"""CART the slow, obvious way, sharing no code with the engine: the audits' oracle.

Every candidate's children are listed out and their impurities computed from the definitions.
"""

import math
import statistics
from collections import Counter
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

TIE = 1e-10
SET_ASIDE = ("surrogate", "fractional", "branch")


class Cut(NamedTuple):
    feature: int
    threshold: float  # inf for "is missing", nan for a set of levels
    levels: tuple
    gaps_left: bool
    left: list
    right: list
    own_branch: tuple = ()  # The gaps, where they are a third child.


def decimal_midpoint(a, b):
    middle = float((Fraction(repr(a)) + Fraction(repr(b))) / 2)
    return middle if middle < b else a


def exceeds(a, b):
    return a - b > TIE * max(abs(a), abs(b))


class BruteForce:
    def __init__(self, data, settings):
        self.data, self.settings, self.policy = data, settings, settings.missing
        self.y = data.y.tolist()
        self.criterion = settings.criterion or ("gini" if data.n_classes else "squared_error")
        self.w = [1.0] * len(self.y) if data.weights is None else data.weights.tolist()
        by_class = settings.class_weight
        if by_class == "balanced":
            sizes = Counter(label for label, w in zip(self.y, self.w, strict=True) if w)
            by_class = {k: sizes.total() / (len(sizes) * size) for k, size in sizes.items()}
        if by_class:
            self.w = [w and w * by_class[k] for k, w in zip(self.y, self.w, strict=True)]
        self.rows = [row for row, w in enumerate(self.w) if w > 0]
        self.root_weight, self.whole_w = self.weight(self.rows), self.w
        self.shares = dict.fromkeys(self.rows, 1.0)
        self.raw = [[None if math.isnan(v) else v for v in column] for column in data.X.T.tolist()]
        self.columns = self.raw
        if self.policy == "impute":
            self.fills = [self._fill(feature) for feature in range(len(self.raw))]
            self.columns = [
                [fill if v is None else v for v in column]
                for fill, column in zip(self.fills, self.raw, strict=True)
            ]

    def _fill(self, feature):
        present = sorted(v for row in self.rows if (v := self.raw[feature][row]) is not None)
        if self.data.n_levels[feature]:
            return statistics.mode(present or [0])
        constant = self.settings.fill_value
        middle = statistics.median_low(present or [0]), statistics.median_high(present or [0])
        return decimal_midpoint(*middle) if constant is None else constant

    def enter(self, shares):
        """Go to the node that has these shares of these rows."""
        self.shares, self.w = shares, [w * shares.get(r, 0) for r, w in enumerate(self.whole_w)]
        return list(shares)

    def count(self, rows):
        return math.fsum(self.shares[row] for row in rows)

    def weight(self, rows):
        return math.fsum(self.w[row] for row in rows)

    def class_weights(self, rows):
        totals = [0.0] * self.data.n_classes
        for row in rows:
            totals[self.y[row]] += self.w[row]
        return totals

    def mean(self, rows):
        return math.fsum(self.w[row] * self.y[row] for row in rows) / self.weight(rows)

    def median(self, rows):
        rising, half = sorted(rows, key=self.y.__getitem__), self.weight(rows) / 2
        reached = list(zip(rising, accumulate(self.w[row] for row in rising), strict=True))
        low = next(row for row, weight in reached if not exceeds(half, weight))
        high = next(row for row, weight in reached if exceeds(weight, half))
        return (self.y[low] + self.y[high]) / 2

    def outcome(self, rows):
        if self.criterion == "absolute_error":
            return [self.median(rows)]
        return self.class_weights(rows) if self.data.n_classes else [self.mean(rows)]

    def loss(self, rows):
        """W·I."""
        if self.criterion == "squared_error":
            mean = self.mean(rows)
            return math.fsum(self.w[row] * (self.y[row] - mean) ** 2 for row in rows)
        if self.criterion == "absolute_error":
            median = self.median(rows)
            return math.fsum(self.w[row] * abs(self.y[row] - median) for row in rows)
        if self.criterion == "poisson":
            mean = self.mean(rows)
            # Adding up y·ln(y / mean) alone would cancel too much to tell ties.
            terms = (y and y * math.log1p((y - mean) / mean) for y in map(self.y.__getitem__, rows))
            return math.fsum(
                self.w[r] * (t - (self.y[r] - mean)) for r, t in zip(rows, terms, strict=True)
            )
        totals = self.class_weights(rows)
        total = sum(totals)
        if self.criterion == "misclassification":
            return total - max(totals)
        if self.criterion == "gini":
            return total * (1 - sum((c / total) ** 2 for c in totals))
        return -sum(c * math.log2(c / total) for c in totals if c)

    def decrease(self, cut):
        children = [side for side in (cut.left, cut.right, list(cut.own_branch)) if side]
        return self.loss([row for side in children for row in side]) - sum(map(self.loss, children))

    def cuts(self, rows):
        """Every candidate of a node, in tie order."""
        features = range(len(self.columns))
        cuts = [cut for feature in features for cut in self.column_cuts(rows, feature)]
        return cuts + [cut for feature in features for cut in self.indicator_cuts(rows, feature)]

    def indicator_cuts(self, rows, feature):
        if self.policy != "impute" or not self.settings.add_indicator:
            return []
        present, gaps = _split(rows, lambda row: self.raw[feature][row] is not None)
        cut = Cut(feature, math.inf, (), False, present, gaps)
        return [cut] if present and gaps and self._is_measurable(cut) else []

    def column_cuts(self, rows, feature):
        column = self.columns[feature]
        present, gaps = _split(rows, lambda row: column[row] is not None)
        values = sorted({column[row] for row in present})
        is_category = self.data.n_levels[feature]
        if not values:
            return []
        if is_category:
            sets = self._level_sets(rows, column, values, with_gap=self.policy == "category")
        else:
            sets = [(values[: end + 1], None) for end in range(len(values))]
        placements = dict.fromkeys(SET_ASIDE, (False,))
        placements["category"] = (False, True)[: 1 + bool(is_category)]
        cuts = []
        for gaps_left in placements.get(self.policy, [False, True]) if gaps else [False]:
            for chosen, required in sets:
                left, right = _split(present, lambda row, chosen=chosen: column[row] in chosen)
                if not right:
                    threshold = math.inf
                elif is_category:
                    threshold = math.nan
                else:
                    threshold = decimal_midpoint(chosen[-1], values[len(chosen)])
                if self.policy not in SET_ASIDE or (self.policy == "branch" and not right):
                    (left if gaps_left else right).extend(gaps)
                levels = tuple(sorted(map(int, chosen))) if is_category else ()
                if right and required in (None, gaps_left):
                    third = gaps if self.policy == "branch" and threshold != math.inf else ()
                    cuts.append(Cut(feature, threshold, levels, gaps_left, left, right, third))
        return [cut for cut in cuts if self._is_measurable(cut)]

    def _is_measurable(self, cut):
        sums = (sum(self.y[row] for row in side) for side in cut[4:] if side)
        return self.criterion != "poisson" or all(sums)

    def _level_sets(self, rows, column, levels, with_gap):
        """(levels going left, the side that gaps must take or None), in tie order."""
        if self.data.n_classes > 2 and len(levels) <= 12:
            masks = range(1, 2 ** len(levels), 2)
            return [([v for i, v in enumerate(levels) if mask >> i & 1], None) for mask in masks]
        ordering_class = 1
        if self.data.n_classes > 2:
            totals = self.class_weights(rows)
            ordering_class = next(k for k, c in enumerate(totals) if not exceeds(max(totals), c))

        def mean(level):
            members = [row for row in rows if column[row] == level]
            if not self.data.n_classes:
                return round(self.mean(members), 9)
            return round(self.class_weights(members)[ordering_class] / self.weight(members), 9)

        with_gap = with_gap and any(column[row] is None for row in rows)
        ordered = sorted(levels + [None] * with_gap, key=mean)
        prefixes = [ordered[: end + 1] for end in range(len(ordered))]
        if not with_gap:
            return [(prefix, None) for prefix in prefixes]
        # The gap alone on the left is "is missing", which is always shown with it on the right.
        return [
            (levels, False)
            if prefix == [None]
            else ([v for v in prefix if v is not None], None in prefix)
            for prefix in prefixes
        ]

    def ruled_out(self, cut):
        if exceeds(self.settings.min_samples_leaf, min(map(self.count, (cut.left, cut.right)))):
            return "MIN_SAMPLES_LEAF"
        least = self.settings.min_weight_fraction_leaf * self.root_weight
        lighter = min(self.weight(cut.left), self.weight(cut.right))
        return "MIN_WEIGHT_FRACTION_LEAF" if exceeds(least, lighter) else "NONE"

    def tied_best(self, rows, cuts):
        scored = [(self.decrease(cut), cut) for cut in cuts if self.ruled_out(cut) == "NONE"]
        floor = max((score for score, _ in scored), default=0) - TIE * self.loss(rows)
        return [cut for score, cut in scored if score >= floor]

    def decide(self, rows, depth):
        """The node's cut, or the name of its reason for being a leaf."""
        settings, root_weight = self.settings, self.root_weight
        if len({self.y[row] for row in rows}) == 1:
            return "PURE"
        if depth == settings.max_depth:
            return "MAX_DEPTH"
        if exceeds(settings.min_samples_split, self.count(rows)):
            return "MIN_SAMPLES_SPLIT"
        if exceeds(2 * settings.min_samples_leaf, self.count(rows)):
            return "MIN_SAMPLES_LEAF"
        if exceeds(2 * settings.min_weight_fraction_leaf * root_weight, self.weight(rows)):
            return "MIN_WEIGHT_FRACTION_LEAF"
        cuts = self.cuts(rows)
        best = self.tied_best(rows, cuts)
        if not best:
            return max((self.ruled_out(cut) for cut in cuts), default="NO_CANDIDATE")
        if exceeds(settings.min_impurity_decrease, max(self.decrease(best[0]), 0) / root_weight):
            return "MIN_IMPURITY_DECREASE"
        return best[0]

    def heavier_left(self, cut):
        return exceeds(self.weight(cut.left), self.weight(cut.right))

    def surrogates(self, rows, cut):
        """Up to five of (feature, value → goes left or None, agreement, adjusted), best first."""
        total = self.weight(cut.left + cut.right)
        majority = max(self.weight(cut.left), self.weight(cut.right))
        found = []
        for feature, column in enumerate(self.columns):
            best = None
            for rule in self._imitations(rows, cut, feature) if feature != cut.feature else []:
                sent = [rule(column[row]) for row in cut.left + cut.right]
                agreed = [row for row in cut.left if rule(column[row]) is True]
                agreed += [row for row in cut.right if rule(column[row]) is False]
                score = self.weight(agreed)
                enough = min(sent.count(True), sent.count(False)) >= 2
                if enough and exceeds(score, best[0] if best else majority):
                    best = score, rule
            if best:
                found.append(
                    (feature, best[1], best[0] / total, (best[0] - majority) / (total - majority))
                )
        return sorted(found, key=lambda surrogate: -round(surrogate[2], 9))[:5]

    def _imitations(self, rows, cut, feature):
        column = self.columns[feature]
        if not self.data.n_levels[feature]:
            values = sorted({column[row] for row in rows} - {None})
            for t in map(decimal_midpoint, values, values[1:]):
                for flipped in (False, True):
                    yield lambda v, t=t, flipped=flipped: None if v is None else (v <= t) != flipped
            return
        heavy, both = self.heavier_left(cut), cut.left + cut.right

        def share_with_majority(level):
            members = [row for row in both if column[row] == level]
            following = [row for row in members if (row in cut.left) == heavy]
            return round(self.weight(following) / self.weight(members), 9)

        levels = sorted(sorted({column[row] for row in both} - {None}), key=share_with_majority)
        for end in range(1, len(levels)):
            for flipped in (False, True):
                yield {v: (i >= end) == (heavy != flipped) for i, v in enumerate(levels)}.get

    def children(self, rows, cut):
        """Each child's share of each of its rows, once those set aside have been routed."""
        sides = self._by_surrogates(rows, cut) if self.policy == "surrogate" else cut[4:]
        children = [{row: self.shares[row] for row in side} for side in sides if side]
        if self.policy == "fractional":
            gaps = set(rows) - {*cut.left, *cut.right}
            for child, side in zip(children, sides, strict=False):
                part = self.weight(side) / self.weight(cut.left + cut.right)
                child |= {row: self.shares[row] * part for row in gaps}
        return children

    def _by_surrogates(self, rows, cut):
        surrogates = self.surrogates(rows, cut)

        def goes_left(row):
            if row in cut.left or row in cut.right:
                return row in cut.left
            answers = (rule(self.columns[feature][row]) for feature, rule, *_ in surrogates)
            return next((a for a in answers if a is not None), self.heavier_left(cut))

        return _split(rows, goes_left)


def _split(rows, test):
    return [row for row in rows if test(row)], [row for row in rows if not test(row)]
