"""Finds the table in a data set's file, with or without a header."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, pairwise, takewhile

from quizgen.errors import QuizgenError
from quizgen.model.store import AnyPath
from quizgen.tabular.cells import MISSING_NUMBER, Row, heading_key, mostly, quoted, quoted_headings
from quizgen.tabular.notes import with_whole_notes
from quizgen.tabular.numbers import count_numbers, parse_number
from quizgen.tabular.reader import Reading, Table, find_table, readings_of

_POSITION = re.compile(r"(?:v|col|column)?([1-9]\d*)")
_YEARS = range(1800, 2200)


def read_data_table(path: AnyPath, response: str, encoding: str | None) -> tuple[Table, list[str]]:
    """The table, and a sentence on how the columns are named if the file does not name them."""
    source, readings = str(path), [_with_row_names_joined(with_whole_notes(r)) for r in readings_of(path, encoding)]
    _require_all_printed(source, readings)
    may_be_position = parse_number(response) or _POSITION.fullmatch(heading_key(response))
    table = None if may_be_position else find_table(source, readings, [response])
    if table is None and (bare := _table_without_header(source, readings)):
        names = f"V1 to {bare.header.cells[-1]}"
        if by_position(bare, response) is None:
            raise QuizgenError(
                f"{source} has no header: {bare.place(bare.rows[0])} is like the rows below it. Its columns are named "
                f"{names} by position, so give one of those as --response, or add a header."
            )
        return bare, [f"The file has no header, so its columns are named {names} by position."]
    first = _likeliest_reading(readings)[1][:1]
    if may_be_position and (table := find_table(source, readings, [response])) and first and parse_number(response):
        table = table if table.header.number <= first[0].number else None  # The number was found among the data.
    if table is None:
        seen = f" Its columns seem to be {quoted_headings(first[0])}." if first else ""
        raise QuizgenError(f"{source} has no column headed {quoted(response)}.{seen}")
    return table, []


def by_position(table: Table, name: str) -> int | None:
    """The column that `2` or `V2` stands for, in a file with no header."""
    match = _POSITION.fullmatch(heading_key(name)) if "." not in name else None
    return int(match[1]) - 1 if match and not table.header.number and int(match[1]) <= len(table.header.cells) else None


def _with_row_names_joined(reading: Reading) -> Reading:
    """pandas prints the name of the index on a line of its own, and does not quote a row's name of several words."""
    if reading.separator != " ":
        return reading
    counts = [_opening_words(row) for row in reading.opening() if any(map(parse_number, row.cells[1:]))]
    has_names = 2 * counts.count(1) >= len(counts) > 0

    def rows() -> Iterator[Row]:
        for place, row in enumerate(reading.rows()):
            if has_names and 1 < (count := _opening_words(row)) < len(row.cells) and place:
                yield Row(row.number, (" ".join(row.cells[:count]), *row.cells[count:]))
            elif place != 1 or len(row.cells) > 1:
                yield row

    return reading._replace(rows=rows)


def _opening_words(row: Row) -> int:
    return len(list(takewhile(lambda cell: not _is_number_or_missing(cell), row.cells)))


def _likeliest_reading(readings: Sequence[Reading]) -> tuple[Reading, list[Row]]:
    """The reading that finds most numbers, and those of its opening rows that have the usual width."""
    return max(((reading, _full_rows(reading)) for reading in readings), key=lambda pair: _share_of_numbers(pair[1]))


def _table_without_header(source: str, readings: Sequence[Reading]) -> Table | None:
    """The table, if its first full row has numbers wherever the rows below it have."""
    reading, rows = _likeliest_reading(readings)
    if len(rows) < 3 or not (columns := _numeric_columns(rows[1:])):
        return None
    first = rows[0]
    above = [row for row in reading.opening() if row.number < first.number]
    if not all(_is_number_or_missing(first.cells[column]) for column in columns) or _are_headings(
        first, columns, source
    ):
        return None
    # R and pandas write no heading over the row names.
    if above and len(above[-1].filled) >= max(len(first.cells) - 1, 2) and reading.separator != " ":
        return None
    if above and reading.separator == " " and len(above[-1].cells) == len(first.cells) - 1 > 1:
        return None
    header = Row(0, tuple(f"V{column + 1}" for column in range(len(first.cells))))
    rows_from_first = partial(_rows_from, reading, header, first.number)
    return find_table(source, [reading._replace(rows=rows_from_first)], header.cells)


def _rows_from(reading: Reading, header: Row, line: int) -> Iterator[Row]:
    return chain([header], (row for row in reading.rows() if row.number >= line))


def _full_rows(reading: Reading) -> list[Row]:
    rows = [row for row in reading.opening() if len(row.filled) > 1]
    widths = Counter(len(row.cells) for row in rows)
    return [row for row in rows if len(row.cells) == widths.most_common(1)[0][0]]


def _share_of_numbers(rows: Sequence[Row]) -> float:
    """The wrong separator leaves few numbers among a reading's cells."""
    return sum(count_numbers(row.cells) for row in rows) / (1 + sum(len(row.cells) for row in rows))


def _numeric_columns(rows: Sequence[Row]) -> list[int]:
    columns = zip(*(row.cells for row in rows), strict=True)
    return [place for place, cells in enumerate(columns) if mostly(map(parse_number, cells))]


def _is_number_or_missing(cell: str) -> bool:
    return bool(parse_number(cell)) or cell.lower() in MISSING_NUMBER


def _are_headings(row: Row, columns: Sequence[int], source: str) -> bool:
    """Whether the numbers are years, or the 0, 1, 2 with which pandas heads unnamed columns."""
    cells = [row.cells[column] for column in columns if row.cells[column]]
    if len(cells) < 2 or not all(cell.isdecimal() for cell in cells):
        return False
    numbers = [int(cell) for cell in cells]
    if numbers == [0, 1]:
        raise QuizgenError(
            f"{source}: its first row, {quoted(' '.join(row.cells))}, could be a header or an observation. "
            "Give the file a header of names, in its place or above it."
        )
    steps = {later - earlier for earlier, later in pairwise(numbers)}
    return numbers == list(range(len(numbers))) or (all(n in _YEARS for n in numbers) and steps <= {1, 5, 10, -1})


def _require_all_printed(source: str, readings: Sequence[Reading]) -> None:
    for row in (row for reading in readings if reading.separator == " " for row in reading.opening()):
        dots = sum(cell in ("..", "...", "…", "⋮") for cell in row.cells)
        if dots and len(row.cells) > 1 and (dots == len(row.cells) or count_numbers(row.cells) > 2):
            raise QuizgenError(
                f"{source}, line {row.number}: the dots stand for rows or columns that were not printed. Save the "
                "whole data set, as to_csv() does in pandas and write.csv() in R."
            )
