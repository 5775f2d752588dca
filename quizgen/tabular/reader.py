"""The one reader of users' files: it finds the table in a text file or a workbook by its column names."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.model.store import AnyPath
from quizgen.tabular.cells import MAX_FILE_BYTES, UNSAVED_ADVICE, FormulaCell, Row, heading_key, quoted, quoted_headings
from quizgen.tabular.delimited import SEPARATORS, delimited_rows
from quizgen.tabular.encodings import Encoding, decode
from quizgen.tabular.workbook import is_workbook, worksheets

_ROWS_SEARCHED = 50

Expected = Collection[str] | Callable[[str], object]
"""The headings to look for, or a function that gives a heading's meaning, and nothing for any other cell."""


class Table(NamedTuple):
    source: str
    """The file, as messages name it."""
    separator: str
    """Empty for a workbook."""
    header: Row
    rows: list[Row]
    """Those below the header that hold anything, each as long as the header."""
    encoding: Encoding = Encoding()
    text: str = ""
    """The whole of a text file."""

    def column(self, *headings: str) -> int | None:
        """The place of the first of these headings that the table has, whatever its letter case and spacing."""
        keys = [heading_key(cell) for cell in self.header.cells]
        for heading in headings:
            places = [place for place, key in enumerate(keys) if key and key == heading_key(heading)]
            if len(places) > 1:
                where = self.where(self.header)
                raise QuizgenError(f"{where}: {len(places)} columns are headed {quoted(heading)}. Keep one.")
            if places:
                return places[0]
        return None

    def heading(self, column: int) -> str:
        """The column's heading, as a message shows it."""
        return quoted(self.header.cells[column]) if self.header.cells[column] else f"column {column + 1}"

    def value(self, row: Row, column: int) -> str:
        if isinstance(cell := row.cells[column], FormulaCell):
            raise QuizgenError(f"{self.where(row)}: the formula {quoted(cell)} has no saved value. {UNSAVED_ADVICE}")
        return cell

    def place(self, row: Row) -> str:
        """`line 3`, or `row 3` in a workbook."""
        return f"{'line' if self.separator else 'row'} {row.number}"

    def where(self, row: Row) -> str:
        """Opens a message: `marks.csv, line 3`."""
        return f"{self.source}, {self.place(row)}"

    @property
    def headings(self) -> str:
        return quoted_headings(self.header)


class Reading(NamedTuple):
    """One way to take a file as rows: with one separator, or from one sheet."""

    separator: str
    sheet: str
    rows: Callable[[], Iterable[Row]]
    encoding: Encoding = Encoding()
    text: str = ""

    def table(self, source: str, header: Row, rows: list[Row]) -> Table:
        return Table(source, self.separator, header, rows, self.encoding, self.text)

    def opening(self) -> list[Row]:
        """The first rows, among which the header must be."""
        rows: list[Row] = []
        with suppress(QuizgenError):  # The wrong separator can make nonsense of a sound file.
            rows.extend(islice(self.rows(), _ROWS_SEARCHED))
        return rows


def read_table(path: AnyPath, expected: Collection[str], encoding: str | None = None) -> Table:
    """The header is the row that has most of the `expected` headings. It needs one, and anything above it is a title.

    A workbook's cell that is a date is a `DateCell`, and one that is a number is a `NumberCell`.
    """
    source, readings = str(path), readings_of(path, encoding)
    table = find_table(source, readings, expected)
    if table is None:
        raise no_header(source, readings, expected)
    return table


def _read_bytes(path: AnyPath) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise QuizgenError(f"Cannot read {path}: {error.strerror or error}.") from error
    if len(data) > MAX_FILE_BYTES:
        raise QuizgenError(f"{path} is over the limit of {MAX_FILE_BYTES // 10**6} MB.")
    return data


def readings_of(path: AnyPath, encoding: str | None = None) -> list[Reading]:
    source, data = str(path), _read_bytes(path)
    if is_workbook(data):
        readings = [Reading("", name, rows.copy) for name, rows in worksheets(source, data).items() if rows]
    else:
        text, found = decode(source, data, encoding)
        readings = [
            Reading(mark, "", partial(delimited_rows, source, text, mark), found, text)
            for mark in SEPARATORS
            if text.strip()
        ]
    if not readings:
        raise QuizgenError(f"{source} is empty.")
    return readings


def find_table(
    source: str, readings: Iterable[Reading], expected: Expected, *, keep_formulas: bool = False
) -> Table | None:
    """A formula with no saved value is refused, unless the caller keeps it to deal with as a `FormulaCell`."""
    meaning = expected if callable(expected) else partial(_known_key, set(map(heading_key, expected)))
    found = [(rank, reading, row) for reading in readings for rank, row in _possible_headers(reading, meaning)]
    if not found:
        return None
    best, reading, header = max(found, key=lambda entry: entry[0])
    sheets = list(dict.fromkeys(other.sheet for rank, other, _ in found if rank.by_content == best.by_content))
    if len(sheets) > 1:
        raise QuizgenError(
            f"{source} has such a table on {len(sheets)} sheets: {', '.join(map(quoted, sheets))}. "
            "Hide the others, or save the one that you mean as a file of its own."
        )
    table = _with_even_rows(
        reading.table(source, header, [row for row in reading.rows() if row.number > header.number])
    )
    if reading.sheet and not keep_formulas:
        for row in table.rows:
            for column in range(len(row.cells)):
                table.value(row, column)  # This refuses an unsaved formula.
    return table


class _Likeness(NamedTuple):
    """How like a header a row is. The fields are compared in turn, and more is better."""

    has_separator: bool
    known_headings: int
    has_columns: bool
    nearness_to_top: int
    width: int

    @property
    def by_content(self) -> tuple[bool, int, bool]:
        return self.has_separator, self.known_headings, self.has_columns


def _known_key(keys: set[str], heading: str) -> str | None:
    return key if (key := heading_key(heading)) in keys else None


def _possible_headers(reading: Reading, meaning: Callable[[str], object]) -> Iterator[tuple[_Likeness, Row]]:
    rows, spaced = reading.opening(), reading.separator == " "
    for place, row in enumerate(rows):
        matches, width = len(set(filter(None, map(meaning, row.cells)))), len(row.filled)
        # Any sentence splits at spaces, so that reading is the last resort, and the next row must bear it out.
        if matches and (
            not spaced or any(len(below.filled) - width in (0, 1) for below in rows[place + 1 : place + 2])
        ):
            yield _Likeness(not spaced, matches, width > 1, -row.number, width), row


def _with_even_rows(table: Table) -> Table:
    """Make every row as long as the header, unless a stray separator may have moved its cells."""
    header, rows = table.header, table.rows
    width = len(header.cells)
    if _has_row_names(table):
        header, width = Row(header.number, ("", *header.cells)), width + 1
        table = table._replace(header=header)
    usual = max([width, *(length for length, _ in Counter(len(row.cells) for row in rows).most_common(1))])
    for row in rows:
        if len(row.cells) > usual or any(row.cells[width:]):
            raise QuizgenError(
                f"{table.where(row)} has {len(row.cells)} cells, but the header has {width}: "
                f"{quoted(table.separator.join(row.cells))}. "
                "Give each column a heading, and put quotation marks "
                f'(") round any value that holds a {SEPARATORS[table.separator]}.'
            )
    blanks = ("",) * width
    return table._replace(
        rows=[row if len(row.cells) == width else Row(row.number, (row.cells + blanks)[:width]) for row in rows]
    )


def _has_row_names(table: Table) -> bool:
    """R's write.table and a frame printed by pandas give the rows' names or numbers no heading."""
    rows = [row for row in table.rows if len(row.cells) > 1]
    names = [row.cells[0] for row in rows]
    if len(rows) < 2 or any(len(row.cells) != len(table.header.cells) + 1 or not row.cells[-1] for row in rows):
        return False
    # Every row may well hold a stray comma, but not a stray tab or space, and not where R has quoted the text.
    if table.separator in ("\t", " ") or (table.text.startswith('"') and f'\n"{names[0]}"' in table.text):
        return len({name for name in names if name.isdecimal() or name[:1].isalpha()}) == len(names)
    return names == [str(count + 1) for count in range(len(rows))]


def no_header(source: str, readings: list[Reading], expected: Collection[str]) -> QuizgenError:
    return QuizgenError(f"{source} has no column headed {quoted(next(iter(expected)))}.{likely_columns(readings)}")


def likely_columns(readings: Iterable[Reading]) -> str:
    """A sentence to add to a message about a file whose header was not found."""
    rows = [row for reading in readings if reading.separator != " " for row in reading.opening()[:5]]
    widest = max(rows, key=lambda row: len(row.filled), default=None)
    return f" Its columns seem to be {quoted_headings(widest)}." if widest else ""
