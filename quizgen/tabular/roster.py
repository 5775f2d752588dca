"""Reads a class list: a table of students, or just one name to a line."""

import re
from itertools import combinations
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.maths.prose import counted, first_few
from quizgen.model.store import AnyPath
from quizgen.model.students import Student, name_key
from quizgen.tabular.bare_list import bare_list, require_only_names
from quizgen.tabular.cells import Row, quoted
from quizgen.tabular.headings import is_bookkeeping, role_of
from quizgen.tabular.names import encoding_note
from quizgen.tabular.non_students import student_rows
from quizgen.tabular.people import PeopleColumns, completes_names, loose_id, people_columns
from quizgen.tabular.reader import Table, find_table, readings_of

_SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!)")
_ROUNDED_ID = re.compile(r"\d[.,]\d{1,5}E\+\d\d")


class Roster(NamedTuple):
    students: list[Student]
    notes: list[str]
    """What was understood of the file, for a command to print first."""


def read_roster(path: AnyPath, encoding: str | None = None) -> Roster:
    source = str(path)
    readings = [reading for reading in readings_of(path, encoding) if reading.separator != " "]
    found = find_table(source, readings, role_of, keep_formulas=True)
    people = _with_a_name_column(
        people_columns(found if found and not _is_among_names(found) else bare_list(source, readings))
    )
    table = people.table
    rows, left_out = student_rows(people)
    students = [people.person(row).student for row in rows]
    if not students:
        raise QuizgenError(f"{source} has no names below its header.")
    for student, row in zip(students, rows, strict=True):
        _require_intact(student, table.where(row))
    _require_whole_names(people, rows)
    _require_no_repeats(table, list(zip(students, rows, strict=True)))
    names = [student.name for student in students]
    if table.header.number:
        how = people.described()
    else:
        how = f"with no header, each line is a name, from {quoted(names[0])} to {quoted(names[-1])}"
    summary = f"Read {counted(len(students), 'student')} from {source}: {how}."
    return Roster(students, [summary, *first_few(left_out), *encoding_note(table, names)])


def _is_among_names(table: Table) -> bool:
    """Part of the way down a single column, a word such as `Last` is likelier a name than a heading."""
    (heading, *others), is_first = table.header.cells, table.header.number == 1
    return not (others or is_first or heading.lower().endswith("name")) and role_of(heading) in ("first", "last")


def _with_a_name_column(people: PeopleColumns) -> PeopleColumns:
    """In a list of nothing but IDs or emails, they serve as the names."""
    table = people.table
    if people.names:
        return people
    if len(table.header.filled) > 1 or not (people.ids or people.emails):
        raise QuizgenError(
            f"{table.source} has no column of names. Its columns are {table.headings}. Head the names 'student'."
        )
    return people._replace(names=[(*people.ids, *people.emails)])


def _require_intact(student: Student, where: str) -> None:
    if not student.name:
        raise QuizgenError(f"{where} has no name. Add one, or delete the row.")
    if _SPREADSHEET_ERROR.search(student.name):
        raise QuizgenError(f"{where}: the name {quoted(student.name)} holds a spreadsheet's error. Retype it.")
    if _ROUNDED_ID.fullmatch(student.id):
        raise QuizgenError(
            f"{where}: a spreadsheet has rounded the ID to {quoted(student.id)}. "
            "Use the original file, or save the roster as a workbook."
        )


def _require_whole_names(people: PeopleColumns, rows: list[Row]) -> None:
    table, (column, *others) = people.table._replace(rows=rows), people.names[0]
    if len(table.header.filled) == 1:
        require_only_names(table, rows)
    if others or role_of(table.header.cells[column]) == "student":
        return
    for other, heading in enumerate(table.header.cells):
        is_unknown = other not in people.used and not is_bookkeeping(heading)
        if is_unknown and completes_names(table, column, other):
            raise QuizgenError(
                f"{table.where(rows[0])}: {quoted(rows[0].cells[other])}, under {table.heading(other)}, "
                "could be part of a name. If it is, head the two columns 'first name' and 'last name'. "
                f"If not, change the heading {table.heading(column)} to 'student'."
            )


def _require_no_repeats(table: Table, found: list[tuple[Student, Row]]) -> None:
    alike: dict[tuple[str, str], list[tuple[Student, Row]]] = {}
    for student, row in found:
        for what, key in (
            ("ID", loose_id(student.id)),
            ("email", student.email.casefold()),
            ("name", name_key(student.name)),
        ):
            if key:
                alike.setdefault((what, key), []).append((student, row))
    repeats: dict[tuple[Row, Row], str] = {}
    for (what, _), group in alike.items():
        for (one, row), (other, again) in combinations(group[:100], 2):
            if not _are_different_people(one, other):
                shown = quoted(getattr(one, what.lower()))
                repeats.setdefault(
                    (row, again), f"the {what} {shown} is on {table.place(row)} and {table.place(again)}"
                )
    if repeats:
        raise QuizgenError(
            f"{table.source} repeats a student: {'; '.join(first_few(list(repeats.values())))}. Delete the repeat. "
            "If they are different people, give each their own ID in a column headed 'id'."
        )


def _are_different_people(one: Student, other: Student) -> bool:
    if one.id and other.id:
        return loose_id(one.id) != loose_id(other.id)
    return bool(one.email and other.email) and one.email.casefold() != other.email.casefold()
