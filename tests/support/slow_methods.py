"""ID3 and CHAID a node at a time, in plain Python and SciPy, sharing no code with the engine.

A sample is (row, weight). A tree is an outline in preorder: (column or None, children, weight).
"""

import math
from collections import Counter
from itertools import combinations, pairwise

import numpy as np

GAP = math.inf


def samples_of(data):
    weights = np.ones(len(data.y)) if data.weights is None else data.weights
    return [(row, weight) for row, weight in enumerate(weights.tolist()) if weight > 0]


def weight_of(samples):
    return math.fsum(weight for _, weight in samples)


def outline_of(tree):
    columns = [None if leaf else f for leaf, f in zip(tree.is_leaf, tree.feature, strict=True)]
    weights = tree.weighted_n_node_samples.tolist()
    return list(zip(columns, tree.n_children.tolist(), weights, strict=True))


def _grown(samples, best_split):
    column, children = best_split(samples) or (None, [])
    below = [node for child in children for node in _grown(child, best_split)]
    return [(column, len(children), weight_of(samples)), *below]


def _class_weights(data, samples):
    counts = Counter()
    for row, weight in samples:
        counts[data.y[row]] += weight
    return counts


def _impurity(weights, criterion):
    shares = [weight / sum(weights) for weight in weights if weight]
    if criterion == "gini":
        return 1 - sum(p * p for p in shares)
    if criterion == "misclassification":
        return 1 - max(shares, default=1)
    return -sum(p * math.log2(p) for p in shares)


def id3(data, criterion="entropy", missing="branch"):
    everyone = samples_of(data)

    def loss(samples):
        weights = list(_class_weights(data, samples).values())
        return weight_of(samples) * _impurity(weights, criterion)

    def levels_of(column):
        if data.n_levels[column]:
            return range(data.n_levels[column])
        values = [x for row, _ in everyone if not math.isnan(x := data.X[row, column])]
        are_few = len(set(values)) <= min(10, max(3, len(values) / 2))
        return sorted(set(values)) if are_few and all(x % 1 == 0 for x in values) else None

    def splits(samples, column):
        """Each way to ask the column: (its decrease, the parts that it is scored on, children)."""
        x = data.X[:, column]
        known = [s for s in samples if not math.isnan(x[s[0]])]
        gaps = [s for s in samples if math.isnan(x[s[0]])]
        values = sorted({x[row] for row, _ in known})
        if (levels := levels_of(column)) is not None:
            ways = [[[s for s in known if x[s[0]] == level] for level in levels]]
        else:
            ways = [
                [[s for s in known if x[s[0]] <= t], [s for s in known if x[s[0]] > t]]
                for t in values[:-1]
            ] or [[known]]
        for parts in ways:
            if missing == "branch":
                children = parts + [gaps] * bool(gaps)
                if sum(map(bool, children)) > 1:
                    yield loss(samples) - sum(map(loss, children)), children, children
            elif len(values) > 1:
                shares = [weight_of(part) / weight_of(known) for part in parts]
                children = [
                    part + [(row, weight * share) for row, weight in gaps if share]
                    for part, share in zip(parts, shares, strict=True)
                ]
                yield loss(known) - sum(map(loss, parts)), [*parts, gaps], children

    def first_best(options, room):
        best = max(option[0] for option in options)
        return next(option for option in options if option[0] >= best - room)

    def best_split(samples):
        n_rows = sum(weight / dict(everyone)[row] for row, weight in samples)
        if len(_class_weights(data, samples)) < 2 or max(n_rows, weight_of(samples)) < 2 - 1e-10:
            return None
        scored, room = [], 1e-10 * loss(samples)
        for column in range(data.X.shape[1]):
            if ways := list(splits(samples, column)):
                score, parts, children = first_best(ways, room)
                if criterion == "gain_ratio":
                    score = score * (score > room) / _impurity([*map(weight_of, parts)], "entropy")
                scored.append((score, column, children))
        return first_best(scored, room)[1:] if scored else None

    return _grown(everyone, best_split)


def _bins(x, samples):
    """The values after which a column is cut: those nearest to each tenth of the weight."""
    known = [(x[row], weight) for row, weight in samples if not math.isnan(x[row])]
    values = sorted({value for value, _ in known})
    if len(values) <= 10:
        return values[:-1]
    shares = {v: weight_of([s for s in known if s[0] <= v]) / weight_of(known) for v in values[:-1]}
    return sorted(
        {min(shares, key=lambda v: round(abs(shares[v] - k / 10), 9)) for k in range(1, 10)}
    )


def _log_p(data, groups):
    from scipy import stats

    if data.n_classes:
        counts = [_class_weights(data, group) for group in groups]
        table = [[each[k] for k in set().union(*counts)] for each in counts]
        return math.log(stats.chi2_contingency(table, correction=False).pvalue)

    def squares(samples):
        if len({data.y[row] for row, _ in samples}) == 1:
            return 0
        mean = sum(data.y[row] * weight for row, weight in samples) / weight_of(samples)
        return sum(weight * (data.y[row] - mean) ** 2 for row, weight in samples)

    everyone = [sample for group in groups for sample in group]
    total, within = squares(everyone), sum(map(squares, groups))
    df, df_within = len(groups) - 1, weight_of(everyone) - len(groups)
    if df_within <= 1e-9 or total - within <= 1e-12 * total:
        return 0
    if not within:
        return -1e300
    return stats.f.logsf((total - within) / df / (within / df_within), df, df_within)


def _stirling(c, r):
    return int(c == r) if r in (0, c) else r * _stirling(c - 1, r) + _stirling(c - 1, r - 1)


def _first_greatest(options, key):
    scores = [key(option) for option in options]
    top = max(scores)
    place = next(i for i, s in enumerate(scores) if s >= top - 1e-10 * max(1, abs(top)))
    return options[place], scores[place]


def chaid(data, alpha_merge=0.05, alpha_split=0.05, min_samples_leaf=1):
    everyone = samples_of(data)
    edges = [
        None if n else _bins(x, everyone) for x, n in zip(data.X.T, data.n_levels, strict=True)
    ]

    def merged(samples, column):
        """The adjusted log p of a column's groups and their samples, or None if one is left."""
        is_ordered, groups = edges[column] is not None, {}
        for row, weight in samples:
            x = data.X[row, column]
            level = sum(x > edge for edge in edges[column]) if is_ordered else x
            groups.setdefault(GAP if math.isnan(x) else level, []).append((row, weight))
        c, has_gaps = len(groups), GAP in groups

        def pairs():
            neighbours = list(pairwise(sorted(groups)))
            every = combinations(sorted(groups), 2)
            return [p for p in every if not is_ordered or GAP in p or p in neighbours]

        def likeness(pair):
            return _log_p(data, [groups[level] for level in pair])

        while len(groups) > 2:
            (a, b), log_p = _first_greatest(pairs(), likeness)
            if log_p <= math.log(alpha_merge):
                break
            groups[a] += groups.pop(b)
        while len(groups) > 1 and min(map(len, groups.values())) < min_samples_leaf:
            small = min(sorted(groups), key=lambda level: len(groups[level]))
            (a, b), _ = _first_greatest([pair for pair in pairs() if small in pair], likeness)
            groups[a] += groups.pop(b)
        if (r := len(groups)) < 2:
            return None
        if not is_ordered:
            ways = _stirling(c, r)
        elif has_gaps:
            ways = math.comb(c - 2, r - 2) + r * math.comb(c - 2, r - 1)
        else:
            ways = math.comb(c - 1, r - 1)
        children = [groups[level] for level in sorted(groups)]
        return _log_p(data, children) + math.log(ways), column, children

    def best_split(samples):
        if len({data.y[row] for row, _ in samples}) < 2:
            return None
        found = [each for column in range(len(edges)) if (each := merged(samples, column))]
        if not found:
            return None
        (log_p, column, children), _ = _first_greatest(found, lambda each: -each[0])
        return (column, children) if min(log_p, 0) <= math.log(alpha_split) else None

    return _grown(everyone, best_split)
