"""The columns that say who each row is about, in a roster, a file of responses or a gradebook."""

import re
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.maths.prose import listed
from quizgen.model.students import Student
from quizgen.tabular.cells import Row, mostly
from quizgen.tabular.headings import NAME_ROLES, Role, role_of
from quizgen.tabular.names import printable_name, require_legible
from quizgen.tabular.reader import Table
from quizgen.tabular.words import words_in
from quizgen.tabular.writer import unguarded

_NOT_GIVEN = {"", "-", "--", "?", "n/a", "#n/a", "na", "nan", "none", "null", "tbd", "anonymous"}


class Person(NamedTuple):
    student: Student
    ids: tuple[str, ...]
    """Every ID and login in the row, the likeliest to be on a roster first."""


class PeopleColumns(NamedTuple):
    table: Table
    names: list[tuple[int, ...]]
    """Each way to name a student, as columns to join. A row takes the first that it has filled in."""
    ids: list[int]
    emails: list[int]
    sections: list[int]

    @property
    def used(self) -> set[int]:
        return {*(column for name in self.names for column in name), *self.ids, *self.emails, *self.sections}

    def name(self, row: Row) -> str:
        joined = (
            " ".join(unguarded(self.table.value(row, column)) for column in name).strip(",; ") for name in self.names
        )
        return next((name for name in joined if name and name != "anonymous"), "")

    def person(self, row: Row) -> Person:
        # Brightspace puts # before each ID.
        ids = [text.removeprefix("#") for text in self._filled_in(row, self.ids) if text != "#"]
        emails = [text for text in (*self._filled_in(row, self.emails), *ids) if "@" in text]
        ids = [text for text in ids if "@" not in text]
        name = printable_name(self.name(row), self.table.where(row))
        require_legible(name, self.table, row)
        details = (next(iter(found), "") for found in (ids, emails, self._filled_in(row, self.sections)))
        return Person(Student(name, *details), tuple(ids))

    def _filled_in(self, row: Row, columns: list[int]) -> list[str]:
        cells = (self.table.value(row, column) for column in columns)
        return [
            printable_name(unguarded(cell), self.table.where(row)) for cell in cells if cell.lower() not in _NOT_GIVEN
        ]

    def described(self) -> str:
        """Says which columns are used, as in `names from 'First' and 'Last', IDs from 'SID'`."""
        rows, found = self.table.rows, []
        names = next((name for name in self.names if any(row.cells[name[0]] for row in rows)), ())
        for what, columns in (
            ("names", names),
            ("IDs", self.ids[:1]),
            ("emails", self.emails[:1]),
            ("sections", self.sections[:1]),
        ):
            if columns:
                found.append(f"{what} from {listed([self.table.heading(column) for column in columns])}")
        return ", ".join(found)


def people_columns(table: Table) -> PeopleColumns:
    table = _with_second_header(table)
    roles = [role_of(heading) for heading in table.header.cells]

    def headed(*wanted: Role) -> list[int]:
        return [column for role in wanted for column, found in enumerate(roles) if found == role]

    def filled(*wanted: Role) -> list[int]:
        return [column for column in headed(*wanted) if any(row.cells[column] for row in table.rows)]

    ids = filled("student id", "id", "login")
    if table.column("completion time") is not None and roles[0] == "id":
        ids = [column for column in ids if column]  # Microsoft Forms counts its responses in a column headed ID.
    whole, plain, first, last = (filled(role) for role in ("student", "name", "first", "last"))
    if plain or first or last:
        numbered = [column for column in whole if _holds_numbers(table, column)]
        whole, ids = [column for column in whole if column not in numbered], ids + numbered
    elif not whole:
        whole = headed("student", "name", "first", "last")[:1]
    names = [_with_merged_column(table, name) for name in _ways_to_name(table, whole, plain, first, last)]
    return PeopleColumns(table, names, ids, filled("email"), filled("section"))


def _holds_numbers(table: Table, column: int) -> bool:
    """Beside another column of names, one headed `Student` can hold IDs."""
    return mostly(re.fullmatch(r"[A-Za-z]{0,3}[0-9]+", row.cells[column]) for row in table.rows)


def _with_second_header(table: Table) -> Table:
    """A header can take two rows, as when `Name` is merged above `First` and `Last`."""
    below = table.rows[0] if table.rows else None
    if not below or sum(role_of(cell) in NAME_ROLES for cell in below.cells) < 2:
        return table
    cells = tuple(lower or upper for upper, lower in zip(table.header.cells, below.cells, strict=True))
    return table._replace(header=Row(below.number, cells), rows=table.rows[1:])


def _ways_to_name(
    table: Table, whole: list[int], plain: list[int], first: list[int], last: list[int]
) -> list[tuple[int, ...]]:
    """A `whole` column is headed as a full name. A `plain` one is headed `Name`, and may hold either half."""
    for repeated in (first, last):
        if len(repeated) > 1 and not whole:
            headings = listed([table.heading(column) for column in repeated])
            raise QuizgenError(f"{table.where(table.header)}: {headings} head the same part of a name. Keep one.")
    halves = (*first[:1], *last[:1])
    if len(halves) == 1:
        # Beside a surname, `Name` is the first name, and the other way about, unless it holds that half too.
        for column in (*whole, *plain):
            if not _includes_half(table, column, halves[0]) and (column in plain or _holds_single_words(table, column)):
                return [(*first[:1], column, *last[:1])]
    by_whole, by_plain = [(column,) for column in whole], [(column,) for column in plain]
    if len(halves) == 2:
        return [*by_whole, halves, *by_plain]
    return [*by_whole, *by_plain, *([halves] if halves else [])]


def _includes_half(table: Table, whole: int, half: int) -> bool:
    rows = [row for row in table.rows if row.cells[half]]
    return mostly(_is_within(row.cells[half], row.cells[whole]) for row in rows)


def _is_within(half: str, whole: str) -> bool:
    # Chinese and Korean names have no space between their halves.
    return bool(set(words_in(half)) & set(words_in(whole))) or (not half.isascii() and half in whole)


def _holds_single_words(table: Table, column: int) -> bool:
    return mostly(len(row.cells[column].split()) == 1 for row in table.rows)


def _with_merged_column(table: Table, name: tuple[int, ...]) -> tuple[int, ...]:
    """A heading that is merged over two columns is saved above the first of them."""
    beside = name[0] + 1
    is_merged = len(name) == 1 and table.header.cells[beside : beside + 1] == ("",)
    return (*name, beside) if is_merged and completes_names(table, name[0], beside) else name


def completes_names(table: Table, column: int, other: int) -> bool:
    """Whether a column has half of each name, to judge by its cells, and the other column could have the rest."""
    rows = [row for row in table.rows if row.cells[column] and row.cells[other]]
    rests = [row.cells[other] for row in rows]
    return (
        2 * len(rows) > len(table.rows) - 2
        and 2 * sum(len(row.cells[column].split()) == 1 for row in rows) >= len(rows)
        and 2 * len(set(rests)) > len(rests)
        and all(re.fullmatch(r"[^\d@:;|/]+", rest) for rest in rests)
        and not all(re.fullmatch("[A-Za-z]", rest) for rest in rests)
    )


def loose_id(text: str) -> str:
    """Spreadsheets drop an ID's leading zeros, scanners pad it with them, and programs add `.0`."""
    return re.sub(r"\.0+$|[\s,-]", "", text.casefold()).lstrip("#0")
