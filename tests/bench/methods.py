"""C4.5 against J48 by the CPU time of its building thread, and each many-way method against CART.

Run from the project's root: PYTHONPATH=pysrc python -m tests.bench.methods
"""

import time
import tracemalloc

import numpy as np

from namulab.tree import C45Settings, CHAIDSettings, Dataset, ID3Settings, Settings, fit_tree
from tests.bench.timing import print_table
from tests.support.j48 import WEKA, run_j48

METHODS = {"CART": Settings, "ID3": ID3Settings, "C4.5": C45Settings, "CHAID": CHAIDSettings}


def table(n, n_levels=0, gap_rate=0.0, d=20):
    """Two classes that follow five of the columns, with noise."""
    rng = np.random.default_rng(0)
    X = rng.integers(0, n_levels, (n, d)) * 1.0 if n_levels else rng.normal(size=(n, d)).round(4)
    z = (X - X.mean()) / X.std()
    y = z[:, 0] + z[:, 1] * z[:, 2] + np.sin(2 * z[:, 3]) + z[:, 4] / 2 + rng.normal(size=n) / 2 > 0
    X[rng.random(X.shape) < gap_rate] = np.nan
    return Dataset(X, y, 2, (n_levels,) * d)


def best_of_three(data, settings):
    seconds = []
    for _ in range(3):
        start = time.process_time()
        tree = fit_tree(data, settings)
        seconds.append(time.process_time() - start)
    return min(seconds), tree


def peak_bytes(data, settings):
    tracemalloc.start()
    fit_tree(data, settings)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def against_j48(name, data):
    seconds, tree = best_of_three(data, C45Settings())
    # Weka's command line reports a first run, which is slower while Java compiles.
    first, *later = run_j48([(data, "")] * 3)
    leaves = sum(not isinstance(node, list) for node in first.outline)
    times = (first.seconds, min(each.seconds for each in later))
    speeds = (f"{theirs:.2f} s, {theirs / seconds:.1f}×" for theirs in times)
    return name, f"{seconds:.2f} s", *speeds, tree.n_leaves, leaves


def cost(settings, kind):
    small, large = table(1000, **kind), table(50_000, **kind)
    memory = peak_bytes(large, settings) / large.X.nbytes
    return f"{1000 * best_of_three(small, settings)[0]:.0f} ms, {memory:.1f}×"


def main():
    kinds = {"numbers": {}, "categories": {"n_levels": 5}, "5% gaps": {"gap_rate": 0.05}}
    if WEKA.exists():
        header = ["table", "ours", "J48's first run", "J48 warm", "our leaves", "J48's"]
        rows = [against_j48(name, table(50_000, **kind)) for name, kind in kinds.items()]
        print_table("C4.5 on 50,000 × 20", header, rows)
    rows = [
        [name, *(cost(each(), kind) for each in METHODS.values())] for name, kind in kinds.items()
    ]
    title = "Time on 1,000 × 20, and peak memory over the input's on 50,000 × 20"
    print_table(title, ["table", *METHODS], rows)


if __name__ == "__main__":
    main()
