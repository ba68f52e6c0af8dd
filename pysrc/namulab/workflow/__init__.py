"""The one way from a table to a model, and from a model and a table to answers.

The site, the command line and the estimators only translate to and from these calls.

>>> from namulab.data import prepare, read_table
>>> training = Training.of(prepare(read_table(b"hours,passed\\n1,no\\n2,no\\n8,yes\\n")))
>>> model = training.fit(training.settings({"max_depth": 1}))
>>> (answers,) = predict_table(model, read_table(b"hours\\n9\\n")).columns
>>> answers.texts
['yes']
"""

from namulab.workflow.answers import (
    Predictions,
    id_column,
    predict_table,
    read_rows,
    read_targets,
    score,
)
from namulab.workflow.settings import read_settings, write_settings
from namulab.workflow.suggestion import suggested_plan
from namulab.workflow.training import Training

__all__ = [
    "Predictions",
    "Training",
    "id_column",
    "predict_table",
    "read_rows",
    "read_settings",
    "read_targets",
    "score",
    "suggested_plan",
    "write_settings",
]
