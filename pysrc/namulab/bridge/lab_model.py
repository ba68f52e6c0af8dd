"""The lab's model, whether its method grows one tree or many."""

from dataclasses import replace

from namulab.bridge.ensembles import growing
from namulab.bridge.lab import Lab
from namulab.data.samples.naming import renamed_schema
from namulab.ensemble import EnsembleSettings
from namulab.model.model import EnsembleModel, Model


def shown_model(opened: Lab) -> Model | EnsembleModel:
    settings = opened.settings
    if not isinstance(settings, EnsembleSettings):
        return opened.model
    return opened.training.ensemble_model(growing(opened).up_to(settings.n_estimators), settings)


def portable_model(opened: Lab) -> Model | EnsembleModel:
    """In the spellings of the table's own file, whatever the language."""
    return replace(shown_model(opened), schema=renamed_schema(opened.schema, opened.own_spellings))
