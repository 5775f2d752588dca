"""Which of a data set's columns could not predict anything, and so are left out unless they are asked for."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from quizgen.errors import QuizgenError
from quizgen.tabular.cells import MISSING, DateCell, quoted
from quizgen.tabular.reader import Table

_DATE = re.compile(r"\d{4}([-/.])\d\d?\1\d\d?\b.*|\d\d?([-/.])\d\d?\2\d\d(\d\d)?\b.*")
_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+|[#№]")
_IDENTIFIERS = {"id", "no", "nr", "num", "number", "#", "№", "sno", "slno", "srno", "code", "key", "ref"}
_ROW_NAMES = {
    *("obs", "observation", "row", "rownames", "rowid", "index", "idx", "case", "unnamed", "serial", "sn", "i"),
    *("record", "subject", "patient", "student", "person", "policy", "customer", "sample", "item", "respondent"),
}
_MEASUREMENTS = {
    *("year", "yr", "years", "quarter", "month", "months", "week", "weeks", "day", "days", "hour", "hours", "time"),
    *("period", "trend", "age", "dose", "dosage", "duration", "level", "size", "count", "of", "experience"),
}
_FEWEST_COUNTED = 5


def usable_columns(
    table: Table, offered: Sequence[int], numeric: Collection[int], required: Collection[int]
) -> tuple[list[int], list[str]]:
    """The columns to use as predictors, and a sentence for each that is left out or is in doubt."""
    used, notes, is_only = [], [], len(offered) == 1
    for column in offered:
        if column in required:
            used.append(column)
        elif not (reason := _why_unused(table, column, is_numeric=column in numeric, is_only=is_only)):
            used.append(column)
            if not is_only and (note := _counting_note(table, column)):
                notes.append(note)
        elif table.header.cells[column] or any(row.cells[column] for row in table.rows):
            notes.append(f"Column {table.header.cells[column] or column + 1} is left out: {reason}.")
    return used, notes


def _why_unused(table: Table, column: int, *, is_numeric: bool, is_only: bool) -> str:
    """Empty if the column is a predictor. `is_only` says that there is no other column to use."""
    heading = table.header.cells[column]
    cells = [row.cells[column] for row in table.rows if row.cells[column].lower() not in MISSING]
    if not heading or not cells:
        return "it is empty" if heading else "it has no heading"
    if not is_numeric and 2 * len(cells) < len(table.rows):
        return "it is text, and mostly empty"
    if len(set(cells)) == 1 and len(table.rows) > 1:
        return "it is constant"
    if not is_numeric and all(isinstance(cell, DateCell) or _DATE.fullmatch(cell) for cell in cells):
        return "it holds dates"
    if len(set(cells)) == len(cells) > 2 and (not is_numeric or _only_numbers_rows(table, column, cells, is_only)):
        return "it only numbers the rows" if is_numeric else "it has different text on every row"
    return ""


def _counting_note(table: Table, column: int) -> str:
    """For a predictor that goes up by one on each row, and whose heading does not say what it measures."""
    cells, heading = [row.cells[column] for row in table.rows], table.header.cells[column]
    if len(cells) < _FEWEST_COUNTED or not _is_consecutive(cells) or _MEASUREMENTS.intersection(_words(heading)):
        return ""
    return (
        f"Column {heading} counts from {cells[0]} to {cells[-1]}, and is used as a predictor. "
        "If it only numbers the rows, leave it out with --exclude."
    )


def _only_numbers_rows(table: Table, column: int, cells: Sequence[str], is_only: bool) -> bool:
    heading = table.header.cells[column]
    words = _words(heading)
    if not all(cell.isdecimal() for cell in cells):
        return False
    if words[-1:] == ["id"] or heading == "...1":
        return True
    if _MEASUREMENTS.intersection(words):
        return False
    is_rising = all(int(earlier) < int(later) for earlier, later in pairwise(cells))
    is_named = bool(_ROW_NAMES.intersection(words))
    if _IDENTIFIERS.intersection(words[-1:]):
        # "Policy No" identifies a row, but "Claim No" may as well count claims.
        return is_named or _is_consecutive(sorted(cells, key=int)) or (is_rising and (len(words) == 1 or not column))
    if is_named and (_is_consecutive(cells) or (is_rising and len(words) == 1)):
        return True
    if column or is_only or not _is_consecutive(cells) or int(cells[0]) % 100 > 1:
        return False
    if heading == "X":
        # R gives that name to the row numbers of a file that it wrote itself. Beside Y and Z it is a variable.
        return not all(len(other) == 1 and other.isupper() for other in table.header.cells)
    if len(cells) < _FEWEST_COUNTED or max(map(len, words), default=0) < 2:
        return False
    raise QuizgenError(
        f"{table.source}: {quoted(heading)} counts from {cells[0]} to {cells[-1]}, so it may only number the rows. "
        "Leave it out with --exclude, or name it and the other predictors with --predictors."
    )


def _words(heading: str) -> list[str]:
    return [word.lower() for word in _WORDS.findall(heading)]


def _is_consecutive(cells: Sequence[str]) -> bool:
    return all(cell.isdecimal() for cell in cells) and all(int(b) - int(a) == 1 for a, b in pairwise(cells))
