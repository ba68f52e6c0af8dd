"""The array work of growing: all the candidate cuts of many nodes at once.

`SortedTable` sorts each column once. `Columns` keeps that order inside every node as trees grow.
`best_cuts`, `find_surrogates` and `all_cuts` are the questions that a grower asks of it.

Within this folder:
    code     a value's place among its column's values. Gaps take the last
    entry    one sample's code in one column
    segment  one column in one node
    cell     the samples of a segment that have one code
    key      a cell's node, column and code, packed in one number

A cut comes before a cell, and the cells from there on are its right side. No cut comes before a
column's least value, so that value has no entries: a one-hot column costs only its ones.
"""

from namulab.search.best import Best, best_cuts
from namulab.search.candidates import Child, ListedCuts, all_cuts
from namulab.search.columns import Columns
from namulab.search.draws import column_choice
from namulab.search.forms import shortcuts_for
from namulab.search.found import Asked
from namulab.search.scores import NOT_A_CUT, TOO_FEW_ROWS, TOO_LIGHT, Scoring
from namulab.search.surrogates import find_surrogates
from namulab.search.table import SortedTable

__all__ = [
    "NOT_A_CUT",
    "TOO_FEW_ROWS",
    "TOO_LIGHT",
    "Asked",
    "Best",
    "Child",
    "Columns",
    "ListedCuts",
    "Scoring",
    "SortedTable",
    "all_cuts",
    "best_cuts",
    "column_choice",
    "find_surrogates",
    "shortcuts_for",
]
