"""The tables that come with Namu Lab. `tools/make_samples.py` writes the larger ones."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from namulab.data.preparation.plan import Plan
from namulab.data.read.options import ReadOptions
from namulab.data.read.reading import read_table
from namulab.data.read.table import Table
from namulab.data.samples.naming import Names, inverse, renamed, renamed_options, renamed_table


@dataclass(frozen=True)
class Sample:
    """A made-up sample has no `credit`, and is under the project's own licence."""

    id: str
    plan: Plan = field(default_factory=Plan)
    credit: str | None = None
    licence: str | None = None
    url: str | None = None

    @property
    def path(self) -> Path:
        return Path(__file__).with_name(f"{self.id}.csv")

    def read(self, options: ReadOptions | None = None, names: Names | None = None) -> Table:
        """`names` respell its columns and labels. `options` then use them too."""
        own = renamed_options(options or ReadOptions(), inverse(names or {}))
        table = read_table(self.path, replace(own, encoding="utf_8"))
        return renamed_table(table, names) if names else table

    def plan_with(self, changes: Mapping[str, Any], names: Names | None = None) -> Plan:
        """The sample's own plan, with a user's `changes` laid over it."""
        target = renamed(self.plan.target, names or {})
        return Plan.from_dict({**vars(self.plan), "target": target, **changes})


SAMPLES = {
    sample.id: sample
    for sample in (
        Sample(
            "penguins",
            Plan(target="species"),
            credit="Gorman, Williams & Fraser (2014), Palmer Station LTER; Horst, Hill & Gorman",
            licence="CC0 1.0",
            url="https://allisonhorst.github.io/palmerpenguins/",
        ),
        Sample(
            "iris",
            credit="Anderson (1935); Fisher (1936); UCI Machine Learning Repository",
            licence="CC BY 4.0",
            url="https://archive.ics.uci.edu/dataset/53/iris",
        ),
        Sample(
            "breast-cancer",
            credit="Wolberg, Mangasarian & Street (1995); UCI Machine Learning Repository",
            licence="CC BY 4.0",
            url="https://archive.ics.uci.edu/dataset/17/breast+cancer+wisconsin+diagnostic",
        ),
        Sample(
            "diabetes",
            credit="Efron, Hastie, Johnstone & Tibshirani (2004)",
            licence="BSD-3-Clause (scikit-learn)",
            url="https://www4.stat.ncsu.edu/~boos/var.select/diabetes.html",
        ),
        Sample(
            "play-tennis",
            credit="Quinlan (1986), Induction of Decision Trees",
            url="https://doi.org/10.1007/BF00116251",
        ),
        Sample(
            "contact-lenses",
            credit="Cendrowska (1987); UCI Machine Learning Repository",
            licence="CC BY 4.0",
            url="https://archive.ics.uci.edu/dataset/58/lenses",
        ),
        Sample("passengers", Plan(target="Survived")),
        Sample("price-by-area"),
        Sample("greedy-trap"),
        Sample("xor"),
        Sample("six-points"),
        Sample("surrogate"),
    )
}
