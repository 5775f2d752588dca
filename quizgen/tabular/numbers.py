"""Numbers as any country writes them. The file's own numbers say which mark is the decimal one."""

import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from quizgen.errors import QuizgenError, unknown
from quizgen.tabular.cells import NumberCell, Row, quoted
from quizgen.tabular.reader import Table

DecimalMark = Literal["point", "comma"]

_LONGEST_NUMBER = 100
_PLAIN_SIGNS = str.maketrans("０１２３４５６７８９．，＋－−–\u00a0\u202f\u2009’", "0123456789.,+---   '")
_WITH_UNIT = re.compile(r"([+-]?)[$€£¥₹]? ?(.*?) ?[$€£¥₹%]?")
_WHOLE_NUMBER = re.compile(r"-?[0-9]+")
# This is the commonest cell in a large file, so it has a quick path. It excludes 1.234, which could stand for 1234.
_PLAIN_DECIMAL = re.compile(r"-?[0-9]+\.(?![0-9]{3}$)[0-9]+")
_WITHOUT_GROUPING = str.maketrans("", "", ".,' ")


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{thousands}' ]\d{{3}})+"
    in_lakhs = rf"[1-9]\d?(?:[{thousands}]\d\d)+[{thousands}]\d{{3}}"
    whole = rf"(?=[{decimal}]?\d)(\d*|{grouped}|{in_lakhs})"
    return re.compile(rf"([+-]?){whole}(?:[{decimal}](\d*))?([eE][+-]?\d{{1,3}})?", re.ASCII)


_PATTERNS = (_pattern(".", ","), _pattern(",", "."))


class WrittenNumber(NamedTuple):
    """A cell's value under each decimal mark, where it has one."""

    point: Decimal | None
    comma: Decimal | None

    @property
    def only_mark(self) -> DecimalMark | None:
        """The decimal mark that the cell must have, if only one gives it a value."""
        if (self.point is None) == (self.comma is None):
            return None
        return "point" if self.comma is None else "comma"


def parse_number(cell: str) -> WrittenNumber | None:
    """None unless the cell is a number. A currency sign or % is a unit, and (5) is an accountant's -5."""
    if len(cell) > _LONGEST_NUMBER:
        return None
    if isinstance(cell, NumberCell) or _WHOLE_NUMBER.fullmatch(cell):
        value = Decimal(cell)
        return WrittenNumber(value, value) if value.is_finite() else None
    if _PLAIN_DECIMAL.fullmatch(cell):
        return WrittenNumber(Decimal(cell), None)
    found = _by_each_mark(cell)
    if found is None:
        text = cell.translate(_PLAIN_SIGNS)
        with_unit = _WITH_UNIT.fullmatch(f"-{text[1:-1]}" if text[:1] + text[-1:] == "()" else text)
        found = with_unit and _by_each_mark(with_unit[1] + with_unit[2])
    return found


def count_numbers(cells: Iterable[str]) -> int:
    return sum(parse_number(cell) is not None for cell in cells)


def _by_each_mark(text: str) -> WrittenNumber | None:
    point, comma = (_value(pattern.fullmatch(text)) for pattern in _PATTERNS)
    return None if point is None and comma is None else WrittenNumber(point, comma)


def _value(match: re.Match[str] | None) -> Decimal | None:
    if match is None:
        return None
    sign, whole, fraction, exponent = match.groups("")
    if exponent and not whole.isdigit() and whole:
        return None  # Nobody groups the thousands of 1.234e5.
    return Decimal(f"{sign}{whole.translate(_WITHOUT_GROUPING)}.{fraction}{exponent}")


class Numbers:
    """Reads a table's numbers by one decimal mark: the one given, or else the one that its numbers bear out."""

    def __init__(self, table: Table, columns: Iterable[int], decimal: DecimalMark | None = None) -> None:
        if decimal not in (None, *WrittenNumber._fields):
            raise unknown("decimal mark", str(decimal), WrittenNumber._fields)
        self._table = table
        self._parsed: dict[str, WrittenNumber | None] = {}
        self._reason_for_mark = f"the decimal mark is a {decimal}" if decimal else ""
        self._mark = decimal or self._mark_shown_by(columns)

    def parse(self, cell: str) -> WrittenNumber | None:
        # A workbook's number equals its text as a key, but is read differently.
        if type(cell) is not str:
            return parse_number(cell)
        if cell not in self._parsed:
            self._parsed[cell] = parse_number(cell)
        return self._parsed[cell]

    def at(self, row: Row, column: int) -> Decimal | None:
        """None unless the cell is a number."""
        found = self.parse(row.cells[column])
        if found is None:
            return None
        if found.point == found.comma:
            return found.point
        self._mark = self._mark or self._mark_shown_by_file(row.cells[column])
        value: Decimal | None = getattr(found, self._mark) if self._mark else None
        if value is None:
            raise QuizgenError(f"{self._table.where(row)}: {quoted(row.cells[column])} {self._why_unreadable(found)}")
        return value

    def estimate(self, cell: str) -> tuple[float, float]:
        """The cell's likeliest value and the size of its last place, to weigh as evidence. NaN for other cells."""
        if _PLAIN_DECIMAL.fullmatch(cell):
            return float(cell), 10.0 ** (cell.index(".") + 1 - len(cell))
        found = self.parse(cell)
        if found is None:
            return math.nan, math.nan
        value = found.comma if found.point is None or (self._mark == "comma" and found.comma) else found.point
        assert value is not None
        return float(value), 10.0 ** min(int(value.as_tuple().exponent), 0)

    def require_one_scale(self, rows: Sequence[Row], column: int) -> None:
        """The sign of 12% is ignored, which would make it 100 times a 0.12 in the same column."""
        table = self._table
        percent = next((row for row in rows if "%" in row.cells[column]), None)
        if percent is None or "%" in table.header.cells[column]:
            return
        for row in rows:
            if "%" not in (cell := row.cells[column]) and 0 < abs(self.estimate(cell)[0]) < 1:
                raise QuizgenError(
                    f"{table.where(row)}: {table.heading(column)} is {quoted(cell)}, but on {table.place(percent)} "
                    f"it is {quoted(percent.cells[column])}. Write them all with %, or all without."
                )

    def _why_unreadable(self, found: WrittenNumber) -> str:
        if self._mark is None:
            return f"is {found.point} with --decimal point, and {found.comma} with --decimal comma. Give one of them."
        if self._reason_for_mark:
            return f"is no number if {self._reason_for_mark}."
        row, cell = self._cell_with_mark
        return (
            f"has a decimal {found.only_mark}, but {quoted(cell)} on {self._table.place(row)} has a decimal "
            f"{self._mark}. Write them alike."
        )

    def _mark_shown_by(self, columns: Iterable[int]) -> DecimalMark | None:
        for column in columns:
            for row in self._table.rows:
                found = self.parse(row.cells[column])
                if found and found.only_mark:
                    self._cell_with_mark = row, row.cells[column]
                    return found.only_mark
        return None

    def _mark_shown_by_file(self, cell: str) -> DecimalMark | None:
        """Settles a cell such as 1.234 or 1,234 by the separator, or else by the numbers in every column."""
        if "." in cell and self._table.separator == ",":
            self._reason_for_mark = f"{quoted(cell)} has a decimal point"
            return "point"
        cells = (self.parse(other) for row in self._table.rows for other in row.cells)
        marks = {found.only_mark for found in cells if found} - {None}
        return self._mark_shown_by(range(len(self._table.header.cells))) if len(marks) == 1 else None
