"""Results that show themselves as a table: as text when printed, and as HTML in a notebook."""

import html
from abc import ABC, abstractmethod
from collections.abc import Sequence

from namulab.base.notices import visible

_MOST_ROWS = 60


class Tabular(ABC):
    @abstractmethod
    def _table(self) -> tuple[str, dict[str, Sequence[object]], Sequence[int]]:
        """A caption, the columns by heading, and the rows that must not be left out."""

    def _shown(self) -> tuple[str, list[list[str]]]:
        """A long table keeps its two ends and the rows around those that matter."""
        caption, columns, marked = self._table()
        count = len(next(iter(columns.values())))
        rows = set(range(count))
        if count > _MOST_ROWS:
            near = (row + step for row in marked[:10] for step in range(-2, 3))
            rows &= {*range(10), *range(count - 10, count), *near}
        lines = [list(columns)]
        for row in sorted(rows):
            if row and row - 1 not in rows:
                lines.append(["…"] * len(columns))
            lines.append([_cell(cells[row]) for cells in columns.values()])
        return caption, lines

    def __repr__(self) -> str:
        caption, lines = self._shown()
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        padded = ("  ".join(map(str.rjust, line, widths)).rstrip() for line in lines)
        return "\n".join([caption, *padded])

    def _repr_html_(self) -> str:
        caption, (header, *lines) = self._shown()

        def row(tag: str, cells: list[str]) -> str:
            return "<tr>" + "".join(f"<{tag}>{html.escape(c)}</{tag}>" for c in cells) + "</tr>"

        body = "".join(row("td", line) for line in lines)
        return (
            f"<p>{html.escape(caption)}</p>"
            f"<table><thead>{row('th', header)}</thead><tbody>{body}</tbody></table>"
        )


def _cell(value: object) -> str:
    return f"{value:.5g}" if isinstance(value, float) else visible(str(value))
