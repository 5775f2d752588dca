"""Adds a column of scores to a gradebook from Canvas, Moodle, Blackboard or Brightspace, and leaves the rest alone."""

import re
from itertools import product
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.folder.file_names import GRADEBOOK_FILE
from quizgen.grading.grades import Grades
from quizgen.grading.matching import ClassList, person_of
from quizgen.grading.scheme import Outline, rounded_points
from quizgen.grading.scripts import Script
from quizgen.maths.prose import counted, first_few, listed
from quizgen.model.store import AnyPath
from quizgen.tabular.cells import Row, heading_key
from quizgen.tabular.headings import role_of
from quizgen.tabular.non_students import student_rows
from quizgen.tabular.people import PeopleColumns, people_columns
from quizgen.tabular.reader import Table, find_table, no_header, readings_of
from quizgen.tabular.writer import csv_as_saved, guarded, rows_as_saved

MAX_GRADEBOOK_ROWS = 20_000


class _Layout(NamedTuple):
    name: str
    sign: str
    """Some heading matches this in every export."""
    heading: str = "{title}"
    closing: str = ""
    """The new column goes before the first heading that matches this, or else at the end."""


_LAYOUTS = (
    _Layout("Brightspace", "End-of-Line Indicator", "{title} Points Grade <Numeric MaxPoints:{points}>", "End-of-Line"),
    _Layout("Canvas", "SIS (User|Login) ID|Current Score", closing=r"(Current|Final) (Score|Points|Grade)$"),
    _Layout("Blackboard", r"\[Total Pts: |^Last Access$", "{title} [Total Pts: {points} Score]"),
    _Layout("Moodle", r"Last downloaded from this course|\(Real\)$", closing="Last downloaded from this course"),
)
_STATED_TOTAL = re.compile(r"(?<=\[Total Pts: )\d+(?:\.\d+)?|(?<=MaxPoints:)\d+(?:\.\d+)?")


def filled_gradebook(quiz: Outline, grades: Grades, people: PeopleColumns) -> tuple[bytes, list[str]]:
    table, layout, total = people.table, _layout_of(people.table), rounded_points(grades.out_of)
    scripts, notes = _scripts_by_row(people, [script for script in grades.scripts if script.sat])
    rows = rows_as_saved(table)
    for row, place in product(table.rows, {place for name in people.names for place in name}):
        rows[row.number][place] = guarded(rows[row.number][place])
    column = _column_for(quiz, total, table, layout, rows)
    headings = rows[table.header.number]
    is_outdated = any(float(stated) != total for stated in _STATED_TOTAL.findall(headings[column]))
    if is_outdated:
        headings[column] = _STATED_TOTAL.sub(str(total), headings[column])
    # An upload may not change the total of a column that is there, and Moodle's files state none.
    if is_outdated or layout.name == "Moodle":
        notes.append(
            f"After you upload it, make sure that {layout.name or 'your system'} has the scores out of {total}."
        )
    mark = "," if any(re.fullmatch(r"\d+,\d\d", cell) for row in table.rows for cell in row.cells) else "."
    for row in table.rows:
        if row in scripts or _is_row_of_totals(people, row):
            points = rounded_points(scripts[row].score) if row in scripts else total
            rows[row.number][column] = str(points).replace(".", mark)
    if waiting := sum(bool(script.review) for script in scripts.values()):
        notes.append(
            f"{waiting} of those scores may rise, as answers are still to review. Settle them before you upload it."
        )
    system = layout.name and f", for {layout.name}"
    summary = f"{GRADEBOOK_FILE} has {counted(len(scripts), 'score')} under '{headings[column]}'{system}."
    return csv_as_saved(table, rows.values()), [summary, *notes]


def _is_row_of_totals(people: PeopleColumns, row: Row) -> bool:
    return "pointspossible" in (heading_key(row.cells[0]), heading_key(people.name(row)))


def _layout_of(table: Table) -> _Layout:
    return next((each for each in _LAYOUTS if _first_heading(table, each.sign) is not None), _Layout("", ""))


def _first_heading(table: Table, pattern: str) -> int | None:
    return next((place for place, text in enumerate(table.header.cells) if re.search(pattern, text)), None)


def _column_for(quiz: Outline, total: float, table: Table, layout: _Layout, rows: dict[int, list[str]]) -> int:
    """The quiz's column, which is added to `rows` if it is new. The code in its heading lets a regrade find it."""
    if (column := _first_heading(table, rf"(?:^| ){quiz.code}\b")) is not None:
        return column
    if not layout.closing or (column := _first_heading(table, layout.closing)) is None:
        column = len(table.header.cells)
    for row in (table.header, *table.rows):
        rows[row.number].insert(column, "")
    title = " ".join([*re.sub(r"[<>\[\]|]", " ", quiz.sheet.title).split(), quiz.code])
    rows[table.header.number][column] = guarded(layout.heading.format(title=title, points=total))
    return column


def read_gradebook(path: AnyPath, encoding: str | None) -> PeopleColumns:
    source, readings = str(path), [reading for reading in readings_of(path, encoding) if reading.separator != " "]
    if (table := find_table(source, readings, role_of)) is None:
        raise no_header(source, readings, ["student"])
    if len(table.rows) > MAX_GRADEBOOK_ROWS:
        raise QuizgenError(f"{source} is over the limit of {MAX_GRADEBOOK_ROWS:,} rows for a gradebook.")
    return people_columns(table)


def _scripts_by_row(people: PeopleColumns, scripts: list[Script]) -> tuple[dict[Row, Script], list[str]]:
    """Each script's row. A score goes to nobody rather than to a namesake."""
    table, (rows, _) = people.table, student_rows(people)
    matches = ClassList(map(people.person, rows)).find_all([person_of(script.owner) for script in scripts])
    placed: dict[Row, Script] = {}
    missing, doubts = [], []
    for script, match in zip(scripts, matches, strict=True):
        found = [rows[place] for place in match.places]
        if not found or match.doubt == "ID":
            missing.append(str(script.owner))
        elif len(found) > 1 or match.doubt == "rival" or found[0] in placed:
            raise _unclear_row_error(table, script, found)
        else:
            placed[found[0]] = script
            if match.doubt:
                doubts.append(
                    f"{script.owner} is put on {table.place(found[0])}, though the {match.doubt} there differs."
                )
    if scripts and not placed:
        raise QuizgenError(f"{table.source} has none of the students who answered. Is it this class’s gradebook?")
    notes = [f"{table.source} has no row for {listed(first_few(missing))}."] if missing else []
    return placed, notes + doubts


def _unclear_row_error(table: Table, script: Script, rows: list[Row]) -> QuizgenError:
    return QuizgenError(
        f"{table.source}: it is not clear whether {script.owner} is the student on "
        f"{listed([table.place(row) for row in rows], 'or')}. "
        "Give the student the gradebook’s ID in the roster or, with no roster, in the responses."
    )
