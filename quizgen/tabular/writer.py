"""Writes CSV that Excel opens correctly, and in which no cell can become a formula."""

import csv
import io
from collections.abc import Iterable

TEXT_MARK = "'"
FORMULA_STARTS = ("=", "+", "-", "@")


def csv_bytes(rows: Iterable[Iterable[str | int | float]]) -> bytes:
    """Numbers are written as they are. The byte-order mark tells Excel that the text is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str | int | float) -> str | int | float:
    if isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS):
        return TEXT_MARK + cell
    return cell
