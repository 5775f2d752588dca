"""Writes CSV that Excel opens correctly, and in which no cell can become a formula."""

import csv
import io
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Every quiz writes a CSV file, and loading the reader would slow each one.
    from quizgen.tabular.reader import Table

TEXT_MARK = "'"
FORMULA_STARTS = ("=", "+", "-", "@")


def csv_bytes(rows: Iterable[Iterable[str | int | float]]) -> bytes:
    """Numbers are written as they are. The byte-order mark tells Excel that the text is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    """The cell without the apostrophe that keeps a spreadsheet from taking the cell for a formula or a date."""
    rest = cell[1:].lstrip()
    is_guarded = cell.startswith(TEXT_MARK) and (rest.startswith(FORMULA_STARTS) or rest[:1].isdigit())
    return rest if is_guarded else cell


def guarded(cell: str) -> str:
    return TEXT_MARK + cell if cell.lstrip().startswith(FORMULA_STARTS) else cell


def rows_as_saved(table: "Table") -> dict[int, list[str]]:
    """The table's rows with the spaces that they had, and any titles above them, by line number."""
    rows = {row.number: list(row.cells) for row in (table.header, *table.rows)}
    reader, line = csv.reader(io.StringIO(table.text, newline=None), delimiter=table.separator or ","), 1
    for cells in reader:
        if line < table.header.number or [*map(str.strip, cells)] == rows.get(line):
            rows[line] = cells
        line = reader.line_num + 1
    return dict(sorted(rows.items()))


def csv_as_saved(table: "Table", rows: Iterable[list[str]]) -> bytes:
    """Writes the rows with the separator and the encoding of the table's own file."""
    text = io.StringIO()
    csv.writer(text, delimiter=table.separator or ",").writerows(rows)
    return text.getvalue().encode(table.encoding.name, errors="replace")
