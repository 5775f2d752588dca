"""Adds a column of scores to a gradebook from Canvas, Moodle, Blackboard or Brightspace, and leaves the rest alone."""

import re
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.grading.grades import Grades
from quizgen.grading.matching import ClassList, person_of
from quizgen.grading.scheme import Outline, shown
from quizgen.grading.scripts import Script
from quizgen.maths.prose import counted, first_few, listed
from quizgen.model.store import AnyPath
from quizgen.tabular.cells import Row, heading_key
from quizgen.tabular.headings import role_of
from quizgen.tabular.non_students import student_rows
from quizgen.tabular.people import PeopleColumns, people_columns
from quizgen.tabular.reader import Table, find_table, no_header, readings_of
from quizgen.tabular.writer import csv_as_saved, guarded, rows_as_saved

GRADEBOOK_FILE = "gradebook.csv"
MAX_GRADEBOOK_ROWS = 20_000


class _Layout(NamedTuple):
    name: str
    sign: str
    """Some heading matches this in every export."""
    heading: str = "{title}"
    closing: str = "(?!)"
    """The new column goes before the first heading that matches this."""


_LAYOUTS = (
    _Layout("Brightspace", "End-of-Line Indicator", "{title} Points Grade <Numeric MaxPoints:{points}>", "End-of-Line"),
    _Layout("Canvas", "SIS (User|Login) ID|Current Score", closing=r"(Current|Final) (Score|Points|Grade)$"),
    _Layout("Blackboard", r"\[Total Pts: |^Last Access$", "{title} [Total Pts: {points} Score]"),
    _Layout("Moodle", r"Last downloaded from this course|\(Real\)$", closing="Last downloaded from this course"),
)


def filled_gradebook(quiz: Outline, grades: Grades, path: AnyPath, encoding: str | None) -> tuple[bytes, list[str]]:
    people = _read(path, encoding)
    table, headings = people.table, people.table.header.cells
    layout = next((each for each in _LAYOUTS if any(re.search(each.sign, text) for text in headings)), _Layout("", ""))
    scripts, notes = _placed(people, [script for script in grades.scripts if script.sat])
    # The code in the heading tells this quiz's column from any other, so that a regrade fills it again.
    title = " ".join([*re.sub(r"[<>\[\]|]", " ", quiz.sheet.title).split(), quiz.code])
    column = next((place for place, text in enumerate(headings) if re.search(rf" {quiz.code}\b", text)), None)
    rows = rows_as_saved(table)
    if column is None:
        column = next((place for place, text in enumerate(headings) if re.search(layout.closing, text)), len(headings))
        for row in (table.header, *table.rows):
            rows[row.number].insert(column, "")
        rows[table.header.number][column] = guarded(layout.heading.format(title=title, points=shown(grades.out_of)))
    mark = "," if any(re.fullmatch(r"\d+,\d\d", cell) for row in table.rows for cell in row.cells) else "."
    for row in table.rows:
        for place in {place for name in people.names for place in name}:
            moved = place + (place >= column and len(rows[row.number]) > len(headings))
            rows[row.number][moved] = guarded(rows[row.number][moved])
        if row in scripts or heading_key(row.cells[0]) == "pointspossible":
            points = scripts[row].score if row in scripts else grades.out_of
            rows[row.number][column] = str(shown(points)).replace(".", mark)
    heading = rows[table.header.number][column]
    system = layout.name and f", for {layout.name}"
    summary = f"{GRADEBOOK_FILE} has {counted(len(scripts), 'score')} under '{heading}'{system}."
    if waiting := sum(bool(script.review) for script in scripts.values()):
        notes.append(
            f"{waiting} of those scores may rise, as answers are still to review. Settle them before you upload it."
        )
    return csv_as_saved(table, rows.values()), [summary, *notes]


def _read(path: AnyPath, encoding: str | None) -> PeopleColumns:
    source, readings = str(path), [reading for reading in readings_of(path, encoding) if reading.separator != " "]
    if (table := find_table(source, readings, role_of)) is None:
        raise no_header(source, readings, ["student"])
    if len(table.rows) > MAX_GRADEBOOK_ROWS:
        raise QuizgenError(f"{source} is over the limit of {MAX_GRADEBOOK_ROWS:,} rows for a gradebook.")
    return people_columns(table)


def _placed(people: PeopleColumns, scripts: list[Script]) -> tuple[dict[Row, Script], list[str]]:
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
            raise _unclear(table, script, found)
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


def _unclear(table: Table, script: Script, rows: list[Row]) -> QuizgenError:
    return QuizgenError(
        f"{table.source}: it is not clear whether {script.owner} is the student on "
        f"{listed([table.place(row) for row in rows], 'or')}. "
        "Give the student the gradebook’s ID in the roster or, with no roster, in the responses."
    )
