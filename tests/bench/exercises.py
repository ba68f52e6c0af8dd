"""From Run to the verdict and picture on the Code page, with the sandbox warm."""

from statistics import median

from playwright.sync_api import sync_playwright

from namulab.exercises.catalogue import EXERCISES
from namulab.exercises.exercise import Exercise
from tests.bench.timing import print_table
from tests.support.app import App, launch_options, new_context, serving
from tests.support.code_page import open_exercise, run

RUNS = 5

TIME_A_RUN = """() => new Promise((resolve) => {
  const exercise = document.querySelector(".code-exercise"), start = performance.now();
  new MutationObserver((_, observer) => {
    if (exercise.hasAttribute("data-running")) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(performance.now() - start));
  }).observe(exercise, {attributeFilter: ["data-running"]});
  document.querySelector(".code-actions .primary").click();
})"""


def milliseconds(page, code):
    run(page, code)
    return round(median(page.evaluate(TIME_A_RUN) for _ in range(RUNS)))


def main() -> None:
    with serving() as url, sync_playwright() as playwright:
        app = App(new_context(playwright.chromium.launch(**launch_options())).new_page(), url)
        rows = []
        for name, exercise in EXERCISES.items():
            page, wrong = open_exercise(app, name), exercise.starter
            if isinstance(exercise, Exercise):
                wrong = exercise.with_mistake(next(iter(exercise.mistakes)))
            rows.append([name, milliseconds(page, exercise.solution), milliseconds(page, wrong)])
        print_table(
            f"Run, to the verdict and picture, median of {RUNS}",
            ["exercise", "the solution (ms)", "a mistake (ms)"],
            rows,
        )
