"""Many trees that answer together: a random forest, gradient boosting and AdaBoost.

Each method is one file, with its settings, its fitted `Ensemble` and its `Grower`.

>>> data = Dataset([[1], [2], [3], [4]], [10, 10, 30, 30])
>>> boosted = fit_boosting(data, BoostingSettings(n_estimators=2, learning_rate=0.5))
>>> [answers[:, 0].tolist() for answers in boosted.staged(data.X)]
[[15.0, 15.0, 25.0, 25.0], [12.5, 12.5, 27.5, 27.5]]
"""

from namulab.ensemble.adaboost import AdaBoost, AdaBoostGrower, AdaBoostSettings, fit_adaboost
from namulab.ensemble.boosting import Boosting, BoostingGrower, BoostingSettings, fit_boosting
from namulab.ensemble.forest import Forest, ForestGrower, ForestSettings, fit_forest
from namulab.ensemble.members import Ensemble, EnsembleSettings, Grower, Member
from namulab.tree import Dataset

__all__ = [
    "AdaBoost",
    "AdaBoostGrower",
    "AdaBoostSettings",
    "Boosting",
    "BoostingGrower",
    "BoostingSettings",
    "Ensemble",
    "EnsembleSettings",
    "Forest",
    "ForestGrower",
    "ForestSettings",
    "Grower",
    "Member",
    "fit_adaboost",
    "fit_boosting",
    "fit_forest",
    "grower_for",
]


def grower_for(data: Dataset, settings: EnsembleSettings) -> Grower:
    """The grower of the method that `settings` belong to, with no members yet."""
    if isinstance(settings, ForestSettings):
        return ForestGrower(data, settings)
    if isinstance(settings, BoostingSettings):
        return BoostingGrower(data, settings)
    assert isinstance(settings, AdaBoostSettings)
    return AdaBoostGrower(data, settings)
