"""A model in forms that leave the lab. In each of them, users' text stays text."""

from namulab.export.function import python_function
from namulab.export.predictions import to_csv
from namulab.export.rule_list import rules_text
from namulab.export.script import sklearn_script

__all__ = [
    "python_function",
    "rules_text",
    "sklearn_script",
    "to_csv",
]
