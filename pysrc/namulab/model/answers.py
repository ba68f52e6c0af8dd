"""What a model says of some rows, whichever method made it."""

from typing import NamedTuple

import numpy as np

from namulab.base.arrays import Floats, Ints, Mask, Numbers
from namulab.base.notices import Notice
from namulab.ensemble import Ensemble
from namulab.tree import Routes, Tree


class Answers(NamedTuple):
    """Row i gets the answer at `place[i]`, so that the rows of one leaf share theirs.

    `prediction` is (A,) class codes or numbers, and `proportions` (A, K) class shares. The three
    masks are by row.
    """

    prediction: Numbers
    proportions: Floats
    place: Ints
    abstained: Mask
    met_gap: Mask
    met_new_level: Mask

    def notices(self) -> list[Notice]:
        """How many rows met a question that they could not answer, and how many stopped there."""
        rows = {
            "rows_met_gap": self.met_gap & ~self.abstained,
            "rows_met_new_level": self.met_new_level,
            "rows_abstained": self.abstained,
        }
        return [Notice(code, {"count": int(met.sum())}) for code, met in rows.items() if met.any()]


def tree_answers(tree: Tree, routes: Routes) -> Answers:
    met = routes.abstained, routes.met_gap, routes.met_new_level
    if not routes.is_shared:
        return Answers(tree.prediction, tree.answers, routes.node, *met)
    predictions = routes.predictions(tree)
    return Answers(predictions, routes.mean(tree.answers), np.arange(len(predictions)), *met)


def ensemble_answers(ensemble: Ensemble, answers: Floats) -> Answers:
    """Each row has its own. What the rows met in each of the trees is not followed."""
    met = np.zeros((3, len(answers)), bool)
    return Answers(ensemble.predictions_from(answers), answers, np.arange(len(answers)), *met)
