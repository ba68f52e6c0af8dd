"""Homework on one small table: a task to print, and the same task as steps that can be marked.

A step is a quiz question, so the quiz's cards, records and keys serve worksheets too.
"""

from namulab.worksheet.exercise import Assignment
from namulab.worksheet.tasks import Worksheet, make_worksheet

__all__ = ["Assignment", "Worksheet", "make_worksheet"]
