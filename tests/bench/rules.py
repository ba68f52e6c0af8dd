"""The rules of a full regression tree on 100,000 rows, beside release 0.2.0."""

import os
import subprocess
import sys

from tests.bench.released import released_source
from tests.bench.timing import print_table
from tools.environment import ROOT

JOB = """
import time, numpy as np, namulab
random = np.random.default_rng(0)
X = random.normal(size=(100_000, {columns}))
y = X[:, 0] + X[:, 1] * X[:, 2] + random.normal(size=len(X))
X[random.random(X.shape) < {gaps}] = np.nan
model = namulab.DecisionTreeRegressor().fit(X, y)
for _ in range(3):
    start = time.process_time()
    model.export_rules()
    print(time.process_time() - start)
"""


def cpu_seconds(job, source):
    environment = os.environ | {"PYTHONPATH": str(source)}
    printed = subprocess.check_output([sys.executable, "-c", job], env=environment)
    return min(map(float, printed.split()))


def main() -> None:
    rows = []
    for columns, gaps in ((5, 0), (20, 0), (20, 0.05)):
        job = JOB.format(columns=columns, gaps=gaps)
        then, now = cpu_seconds(job, released_source()), cpu_seconds(job, ROOT / "pysrc")
        rows.append([columns, f"{gaps:.0%}", f"{then:.2f}", f"{now:.2f}", f"{then / now:.1f}×"])
    header = ["columns", "gaps", "0.2.0, s", "now, s", "speed"]
    print_table("Rules of a 100,000-row regression tree", header, rows)
