"""Cells and rows, and the limits on how many of them a file may hold."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.maths.prose import first_few
from quizgen.model.students import name_key

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 250_000_000
MAX_ROWS = 200_000
MAX_COLUMNS = 5_000
MAX_CELLS = 5_000_000

MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", ".", "?"}
"""In lower case, these are the cells that stand for no value."""
MISSING_NUMBER = MISSING | {"-", "–", "—", "none", "missing"}
UNSAVED_ADVICE = "Open the workbook in a spreadsheet and save it, so that its formulas are worked out."

_MOST_CHARACTERS_QUOTED = 60
_MOST_HEADINGS_QUOTED = 20
_WORD_BREAKS = re.compile(r"[_.:\-\ufeff\u200b]")


class NumberCell(str):
    """A workbook's number. Its decimal mark is a point, whatever the spreadsheet shows."""

    __slots__ = ()


class DateCell(str):
    """A workbook's date or time in ISO form. Spreadsheets make these of typed fractions, such as 3/4."""

    __slots__ = ()


class FormulaCell(str):
    """A workbook's formula that has no saved value, with its equals sign."""

    __slots__ = ()


class Row(NamedTuple):
    number: int
    """Its line in a text file, or its row in a workbook, counted from 1."""
    cells: tuple[str, ...]
    """As typed, less the spaces at each end."""

    @property
    def filled(self) -> tuple[str, ...]:
        """The cells that are not empty."""
        return tuple(filter(None, self.cells))


def heading_key(heading: str) -> str:
    """`First name`, `first_name` and `FirstName` are one heading."""
    return name_key(_WORD_BREAKS.sub("", unicodedata.normalize("NFKC", heading))).replace(" ", "")


def quoted(cell: str) -> str:
    """A cell as a message shows it: short, on one line, and with nothing that a terminal would act on."""
    short = cell if len(cell) <= _MOST_CHARACTERS_QUOTED else f"{cell[:_MOST_CHARACTERS_QUOTED]}…"
    return "'" + "".join(ascii(c)[1:-1] if unicodedata.category(c) == "Cc" else c for c in short) + "'"


def quoted_headings(header: Row) -> str:
    return ", ".join(first_few([quoted(cell) for cell in header.filled], _MOST_HEADINGS_QUOTED))


def mostly(findings: Iterable[object]) -> bool:
    """Whether more than half of them are true."""
    truths = list(map(bool, findings))
    return 2 * sum(truths) > len(truths)


def require_size(source: str, rows: int, columns: int) -> None:
    for count, limit, what in (
        (rows, MAX_ROWS, "rows"),
        (columns, MAX_COLUMNS, "columns"),
        (rows * columns, MAX_CELLS, "cells"),
    ):
        if count > limit:
            raise QuizgenError(f"{source} is over the limit of {limit:,} {what}.")
