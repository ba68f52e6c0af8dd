"""The pruning path and the cross-validation along it, as a user gets them."""

from collections.abc import Sequence

from namulab.base.arrays import Floats, Ints, Numbers
from namulab.base.display import Tabular
from namulab.study.alphas import rounded_up
from namulab.study.tuning import AlphaChoice


class AlphaPath(Tabular, dict[str, Numbers]):
    """By step: the least α that gives each subtree, its total leaf impurity and its leaves.

    As in scikit-learn, each is both an attribute and a key, so `pd.DataFrame(path)` works.
    """

    def __init__(self, ccp_alphas: Floats, impurities: Floats, n_leaves: Ints) -> None:
        self.ccp_alphas, self.impurities, self.n_leaves = ccp_alphas, impurities, n_leaves
        super().__init__(vars(self))

    def _table(self) -> tuple[str, dict[str, Sequence[object]], Sequence[int]]:
        alphas = self.ccp_alphas.tolist()
        starts = map(rounded_up, alphas, [*alphas[1:], float("inf")])
        columns: dict[str, Sequence[object]] = {
            "ccp_alphas": list(map(repr, starts)),
            "impurities": self.impurities.tolist(),
            "n_leaves": self.n_leaves.tolist(),
        }
        return "Pruning path: each tree holds from its α up to the next", columns, []


class CrossValidation(Tabular, AlphaChoice):
    """An `AlphaChoice` that shows the score of each α."""

    def _table(self) -> tuple[str, dict[str, Sequence[object]], Sequence[int]]:
        curve = self.curve
        marks = {"best": curve.best, "1-SE": curve.one_se, "chosen": self.step}
        columns: dict[str, Sequence[object]] = {
            "ccp_alpha": list(map(repr, self.alphas)),
            "leaves": self.path.n_leaves.tolist(),
            "training": curve.training.tolist(),
            "validation": curve.score.tolist(),
            "± error": curve.error.tolist(),
            "": [
                ", ".join(name for name, marked in marks.items() if marked == step)
                for step in range(len(curve.score))
            ],
        }
        return f"Cross-validation ({self.kind}), by {curve.metric}", columns, list(marks.values())
