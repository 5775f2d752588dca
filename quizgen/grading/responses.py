"""Reads a file of responses: who answered, which paper they name, and what they typed."""

import math
import re
from functools import cache, partial
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.grading.columns import answer_columns, label_in
from quizgen.grading.scheme import Outline, Scheme
from quizgen.maths.prose import counted, first_few
from quizgen.model.store import AnyPath
from quizgen.tabular.cells import Row, quoted
from quizgen.tabular.headings import role_of
from quizgen.tabular.names import encoding_note
from quizgen.tabular.non_students import student_rows
from quizgen.tabular.people import Person, people_columns
from quizgen.tabular.reader import Table, find_table, no_header, readings_of
from quizgen.tabular.words import words_in
from quizgen.tabular.writer import unguarded

_VARIANT_HEADING = re.compile(
    r"(?:\d+ )?(?:(?:key|test|exam|quiz) )?(?:variant|version|paper|form)(?: (?:number|no|letter))?"
    r"|(?:\d+ )?(?:what|which|enter|your) (?:\w+ ){0,2}(?:variant|version)\b.*"
)
_TIME_HEADINGS = ("timestamp", "completion time", "completed", "submission time", "paper timestamp", "submitted")


class Entry(NamedTuple):
    """One row of the file."""

    person: Person
    place: str
    """`line 3`, or `row 3` in a workbook."""
    variant: str
    time: str
    answers: dict[str, str]
    """The cells that hold anything, by label."""


class Responses(NamedTuple):
    source: str
    entries: list[Entry]
    notes: list[str]
    """What was understood of the file."""


def read_responses(quiz: Outline, scheme: Scheme, path: AnyPath, encoding: str | None = None) -> Responses:
    source, readings = str(path), readings_of(path, encoding)
    found = find_table(source, readings, cache(partial(_meaning_of_heading, scheme)), keep_formulas=True)
    if found is None:
        raise no_header(source, readings, ["student"])
    people = people_columns(found)
    table = people.table
    if not (people.names or people.ids or people.emails):
        raise QuizgenError(f"{source} has no column of names, IDs or emails. Put the heading 'student' above them.")
    rows, left_out = student_rows(people)
    table = table._replace(rows=rows)
    code, time = table.column("quiz", "quiz code"), table.column(*_TIME_HEADINGS)
    require_code(quiz, table, code, "Grade them with that quiz’s folder, or correct the cell.")
    variant = next((column for column, heading in enumerate(table.header.cells) if _is_variant_heading(heading)), None)
    columns = answer_columns(table, scheme, {*people.used, code, time, variant})
    entries = [
        Entry(
            people.person(row),
            table.place(row),
            _cell(table, row, variant),
            _cell(table, row, time),
            columns.answers(row),
        )
        for row in rows
    ]
    entries = [entry for entry in entries if entry.answers or str(entry.person.student)]
    if not entries:
        raise QuizgenError(f"{source} has no students yet. Fill in a row for each, with a name and answers.")
    if columns.is_moodle and variant is None and len(quiz.variants) > 1:
        _refuse_moodles_own_variants(table, list(columns.places.values()), scheme)
    summary = f"Read {counted(len(entries), 'row')} from {source}: {people.described() or 'no names'}."
    doubtful_names = (
        encoding_note(table, [entry.person.student.name for entry in entries]) if table.encoding.is_guess else []
    )
    return Responses(source, entries, [summary, *first_few(left_out), *doubtful_names, *columns.notes])


def _meaning_of_heading(scheme: Scheme, heading: str) -> str | None:
    # With the wrong separator a whole line is one cell, which may well open with a label.
    label = "" if re.search(r"[,;\t|]\S", heading) else label_in(heading)
    if role := role_of(heading):
        return role
    if label and scheme.labels_under(label):
        return label
    return "variant" if _is_variant_heading(heading) else None


def _is_variant_heading(heading: str) -> bool:
    return bool(_VARIANT_HEADING.fullmatch(" ".join(words_in(re.sub(r"\([^()]*\)", "", heading)))))


def _cell(table: Table, row: Row, column: int | None) -> str:
    return "" if column is None else unguarded(table.value(row, column))


def require_code(quiz: Outline, table: Table, column: int | None, cure: str) -> None:
    """Stops at a row that is for another quiz. One that names no quiz passes."""
    for row in table.rows:
        if (cell := _cell(table, row, column)) and not _is_code(cell, quiz.code):
            raise QuizgenError(f"{table.where(row)} is for quiz {quoted(cell)}, but this is quiz {quiz.code}. {cure}")


def _is_code(cell: str, code: str) -> bool:
    # A spreadsheet takes a code such as 023456 or 234e56 for a number.
    if re.fullmatch(r"\d+(e\d+)?", code) and re.fullmatch(r"\d+([.,]\d+)?(E\+?\d+)?", cell, re.IGNORECASE):
        return math.isclose(float(cell.replace(",", ".")), float(code), rel_tol=0.005 if "e" in code else 0)
    return code in words_in(cell)


def _refuse_moodles_own_variants(table: Table, columns: list[int], scheme: Scheme) -> None:
    """Answers to quizgen's own Moodle export are to the variants that Moodle drew, which its report does not name."""
    cells = {row.cells[column] for row in table.rows for column in columns}
    is_multiple_choice = all(part.type == "options" for problem in scheme.problems for part in problem.parts)
    if any(cell.startswith("part 1:") or (is_multiple_choice and len(cell) > 1) for cell in cells):
        raise QuizgenError(
            f"{table.source} does not say which variant Moodle drew for each student. Moodle has marked these answers, "
            "so use its grades. If the students answered printed papers, add a column headed 'variant'."
        )
