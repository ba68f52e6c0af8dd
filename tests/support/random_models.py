"""Seeded small tables with gaps and categories, their models, and rows that probe every edge."""

import math
import random

from namulab.data import Plan, prepare, table_from_cells
from namulab.tree import Settings
from namulab.workflow import Training

# Names that would break out of a string, a comment or an identifier if they were not kept as text.
NAMES = ("키 (cm)", 'z"""; raise SystemExit #', "it's {a}\\", "class", "day")
LEVELS = ("a'b", 'c"d', "None", "=1+1", "한글")
LABELS = ("no", "yes", "it's")


def random_table(seed, n_rows=60, gaps=True, regression=False):
    """Two number columns, two text columns that follow them loosely, a date and a target."""
    draw, rows = random.Random(seed), []
    for _ in range(n_rows):
        a = draw.randrange(40) / 10
        level = min(int(a + draw.random() * 2), 4)
        day = f"2024-03-{draw.randint(1, 28):02} {draw.choice(['00:00', '10:20'])}"
        cells = [str(a), repr(draw.gauss(0, 1) - a), LEVELS[level], draw.choice("pqr"), day]
        lost = [gaps and draw.random() < 0.15 for _ in cells]
        signal = a + level % 2 + 2 * lost[0] + 2 * lost[2] + draw.gauss(0, 1)
        target = repr(signal) if regression else LABELS[int(signal) % (2 + seed % 2)]
        rows.append(
            [*("" if gone else cell for cell, gone in zip(cells, lost, strict=True)), target]
        )
    return table_from_cells([*NAMES, "y"], rows)


def random_model(seed, policy, categories="sets", **settings):
    """A model and its training rows. One seed in three is a regression."""
    table = random_table(seed, gaps=policy != "error", regression=seed % 3 == 0)
    prepared = prepare(table, Plan("y", categories=categories, train_on_all=True))
    training = Training.of(prepared)
    return training.fit(Settings(missing=policy, **settings)), training.train


def probing_rows(model, seed, count=150, unanswerable=True):
    """Rows as dicts: on, just under and just over each threshold; gaps; known and new levels."""
    draw, tree = random.Random(seed), model.tree
    edges = {name: [-9.0, 1.0, 9.0] for name in NAMES[:2]}
    for questions in (tree.splits.questions, tree.splits.surrogates.questions):
        for feature, t in zip(questions.feature, questions.threshold.tolist(), strict=True):
            if feature >= 0 and math.isfinite(t):
                near = [t, math.nextafter(t, -math.inf), math.nextafter(t, math.inf)]
                edges.get(model.schema.features[feature].name, []).extend(near)
    days = [f"2024-03-{day:02} {time}" for day in range(1, 29) for time in ("00:00", "10:20")]
    known = {name: [] for name in NAMES[2:4]}
    for feature in model.schema.features:
        known.get(feature.column, []).extend(feature.levels)
    choices = edges | known | {"day": days}

    def cell(name):
        if unanswerable and draw.random() < 0.25:
            return "new" if name in known and draw.random() < 0.5 else None
        return draw.choice(choices[name])

    return [{name: cell(name) for name in NAMES} for _ in range(count)]


def as_table(rows):
    cells = [["" if value is None else str(value) for value in row.values()] for row in rows]
    return table_from_cells(list(rows[0]), cells)
