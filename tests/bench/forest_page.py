"""The Forest page in Chromium, on 1,000 training rows of 10 columns."""

from statistics import median

from tests.bench.synthetic import synthetic_table
from tests.bench.tab import open_tab
from tests.bench.timing import print_table
from tests.support.lab import csv_bytes

# From the change of address to the first frames with some trees' curve, and with all of them.
GROW = """async (hash) => {
  const shown = (selector) => document.querySelector(selector);
  async function until(isDone) {
    while (!isDone()) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }
  const start = performance.now();
  location.hash = hash;
  const first = await until(() => shown(".forest-result progress")?.value > 0);
  return [first, await until(() => !shown(".forest-result progress"))];
}"""


def main() -> None:
    X, y, _ = synthetic_table(1429, 10)
    rows = [[*row, "ab"[label]] for row, label in zip(X.round(4).tolist(), y, strict=True)]
    with open_tab() as tab:
        tab.open("#/tree?sample=xor")
        tab.choose(tab.saved(csv_bytes([*"abcdefghij", "class"], rows)))
        tab.page.wait_for_url("**file=*")
        found = []
        for method in ("forest", "boosting", "adaboost"):
            tab.open(f"#/forest?ensemble={method}&trees=1")
            laps = []
            for seed in range(1, 6):
                laps.append(
                    tab.page.evaluate(GROW, f"#/forest?ensemble={method}&random_state={seed}")
                )
                tab.settle()
            found.append([method, *(f"{median(each):.0f} ms" for each in zip(*laps, strict=True))])
    print_table(
        "100 trees on the Forest page, the median of 5", ["method", "first trees", "all"], found
    )
