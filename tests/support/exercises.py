"""Other right answers to the coding exercises: in NumPy, and breaking ties the other way."""

_IN_NUMPY = {
    "gini": """
def gini(counts):
    shares = np.asarray(counts) / np.sum(counts)
    return 1 - shares @ shares""",
    "entropy": """
def entropy(counts):
    shares = np.asarray(counts) / np.sum(counts)
    shares = shares[shares > 0]
    return -(shares * np.log2(shares)).sum()""",
    "child_impurity": """
def child_impurity(left, right):
    sides = np.array([left, right])
    return np.average([gini(side) for side in sides], weights=sides.sum(axis=1))""",
    "thresholds": """
def thresholds(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2""",
    "best_cut": """
def best_cut(x, y):
    x, y, best = np.asarray(x), np.asarray(y), None
    for cut in thresholds(x):
        sides = [np.bincount(y[side], minlength=y.max() + 1) for side in (x <= cut, x > cut)]
        if best is None or child_impurity(*sides) <= best[1] + 1e-12:
            best = np.array([cut, child_impurity(*sides)])
    return best""",
    "best_split": """
def best_split(X, y):
    cuts = [(j, best_cut(x, y)) for j, x in enumerate(np.asarray(X).T)]
    found = [(np.int32(j), *cut) for j, cut in cuts if cut is not None]
    return min(reversed(found), key=lambda split: split[2], default=None)""",
    "should_stop": """
def should_stop(y, depth, max_depth, min_samples_split):
    return np.any([np.ptp(y) == 0, depth == max_depth, len(y) < min_samples_split])""",
    "grow": """
def grow(X, y, depth=0, max_depth=None, min_samples_split=2):
    X, y = np.asarray(X), np.asarray(y)
    node = {"counts": np.bincount(y, minlength=3), "depth": depth}
    if should_stop(y, depth, max_depth, min_samples_split) or not (split := best_split(X, y)):
        return node
    goes = X[:, split[0]] <= split[1]
    left, right = (grow(X[s], y[s], depth + 1, max_depth, min_samples_split) for s in (goes, ~goes))
    return node | {"column": split[0], "threshold": split[1], "left": left, "right": right}""",
    "predict": """
def predict(tree, row):
    if "left" not in tree:
        return len(tree["counts"]) - 1 - np.argmax(tree["counts"][::-1])
    return predict(tree["right" if row[tree["column"]] > tree["threshold"] else "left"], row)""",
    "regression_leaf": """
def regression_leaf(y):
    return np.mean(y), np.var(y)""",
    "gap_side": """
def gap_side(left, right, gaps):
    left, right = np.array(left), np.array(right)
    scores = child_impurity(left + gaps, right), child_impurity(left, right + gaps)
    scores = scores if any(gaps) else [right.sum(), left.sum()]
    return np.array(["left", "right"])[np.argmin(scores)]""",
    "vote": """
def vote(trees, row):
    return np.bincount([predict(tree, row) for tree in trees]).argmax()""",
}
IN_NUMPY = {name: f"import numpy as np\n{code}\n" for name, code in _IN_NUMPY.items()}
