"""Totals and footnotes under a table, which are no part of it."""

import re

from quizgen.tabular.cells import Row, heading_key, quoted
from quizgen.tabular.reader import Table

_SUMMARIES = {"total", "totals", "grandtotal", "sum", "mean", "average"}
_FOOTNOTE = re.compile(r"[#*]|(notes?|sources?)\b|\S+( \S+){3}", re.IGNORECASE)


def without_footer(table: Table) -> tuple[Table, list[str]]:
    """Also gives a sentence for each row that is left out."""
    end = len(table.rows)
    while end > 1 and (is_summary(table, table.rows[end - 1]) or _is_footnote(table.rows[end - 1])):
        end -= 1
    notes = [
        f"{table.place(row).capitalize()} of the file, {quoted(_opening(row))}, is left out as a total or a note."
        for row in table.rows[end:]
    ]
    return table._replace(rows=table.rows[:end]), notes


def is_summary(table: Table, row: Row) -> bool:
    """A word that other rows share, such as a policy's "Total" cover, is a value like any other."""
    opening = _opening(row)
    column = row.cells.index(opening)
    return heading_key(opening) in _SUMMARIES and sum(other.cells[column] == opening for other in table.rows) == 1


def _is_footnote(row: Row) -> bool:
    return sum(map(bool, row.cells)) == 1 and bool(_FOOTNOTE.match(_opening(row)))


def _opening(row: Row) -> str:
    return next(filter(None, row.cells))
