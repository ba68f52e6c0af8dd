"""From a file as people really save it to the numbers that a tree is grown on.

`read_table` types the cells, `prepare` applies a `Plan` (target, roles, held-out rows), and
`encode` reads new rows the way a model's `Schema` says.
"""

from namulab.data.preparation.new_rows import Encoded, encode
from namulab.data.preparation.plan import Plan
from namulab.data.preparation.prepared import Prepared, prepare
from namulab.data.read.columns import read_column
from namulab.data.read.dates import format_date, parse_date
from namulab.data.read.labels import label_key, merge_labels, sorted_levels
from namulab.data.read.numbers import is_gap, parse_number
from namulab.data.read.options import ReadOptions
from namulab.data.read.reading import as_written, read_table, table_from_cells
from namulab.data.read.table import Column, Table
from namulab.data.samples import SAMPLES, Sample

__all__ = [
    "SAMPLES",
    "Column",
    "Encoded",
    "Plan",
    "Prepared",
    "ReadOptions",
    "Sample",
    "Table",
    "as_written",
    "encode",
    "format_date",
    "is_gap",
    "label_key",
    "merge_labels",
    "parse_date",
    "parse_number",
    "prepare",
    "read_column",
    "read_table",
    "sorted_levels",
    "table_from_cells",
]
