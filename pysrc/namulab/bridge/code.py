"""The Code page's requests. `prepare` and `run` go to the sandbox, and the others to the lab."""

from typing import Literal, NamedTuple

import numpy as np

from namulab.base.notices import InputError
from namulab.base.seeded import permutation
from namulab.bridge import request
from namulab.bridge.lab import LabSpec, open_lab
from namulab.exercises.catalogue import exercise_named
from namulab.exercises.download import Words, as_notebook, as_script
from namulab.exercises.exercise import PictureKind
from namulab.exercises.pictures import Rows
from namulab.exercises.report import Picture, RunReport, engine_picture, run_exercise

# A learner's search may take quadratic time, in plain Python.
MOST_ROWS = 300
MOST_COLUMNS = 6


class Task(NamedTuple):
    name: str
    starter: str
    solution: str
    picture: PictureKind


@request
def task(name: str) -> Task:
    exercise = exercise_named(name)
    return Task(name, exercise.starter, exercise.solution, exercise.picture)


@request
def rows(lab: LabSpec) -> Rows:
    """Some training rows of a table, as a learner's tree can take them. Sealed rows stay out."""
    opened = open_lab({**lab, "settings": {}, "picks": []})
    data, schema = opened.train, opened.schema
    if not data.n_classes:
        raise InputError("exercise_needs_classes", name=schema.target.name)
    numeric = [at for at, feature in enumerate(schema.features) if feature.kind == "number"]
    by_gaps = sorted(numeric, key=lambda column: np.isnan(data.X[:, column]).mean() > 0.2)
    columns = sorted(by_gaps[:MOST_COLUMNS])
    whole = np.flatnonzero(~np.isnan(data.X[:, columns]).any(axis=1))
    if not columns or not len(whole):
        raise InputError("exercise_needs_numbers")
    chosen = np.sort(whole[permutation(len(whole), 0, "exercise rows")[:MOST_ROWS]])
    present, y = np.unique(data.y[chosen], return_inverse=True)
    return {
        "X": data.X[chosen][:, columns].tolist(),
        "y": y.tolist(),
        "names": [schema.features[column].name for column in columns],
        "target": schema.target.name,
        "classes": [schema.target.classes[label] for label in present.tolist()],
    }


@request
def prepare(name: str, rows: Rows | None, depth: int) -> Picture:
    return engine_picture(name, rows, depth)


@request
def run(name: str, own: dict[str, str], rows: Rows | None, depth: int) -> RunReport:
    return run_exercise(name, own, rows, depth)


@request
def download(own: dict[str, str], words: Words, form: Literal["script", "notebook"]) -> str:
    return (as_script if form == "script" else as_notebook)(own, words)
