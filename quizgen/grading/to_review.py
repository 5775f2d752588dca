"""Adds the answers to review to overrides.csv, below whatever the teacher has there."""

from pathlib import Path

from quizgen.grading.grades import Grades
from quizgen.grading.overrides import HEADINGS
from quizgen.grading.scheme import rounded_points
from quizgen.tabular.cells import MAX_ROWS, Row
from quizgen.tabular.encodings import Encoding
from quizgen.tabular.reader import Table
from quizgen.tabular.writer import csv_as_saved, guarded, rows_as_saved

_HEADINGS = (*HEADINGS, "out_of", "typed", "key", "reason", "quiz")
_LONGEST_ANSWER_COPIED = 5_000


def with_answers_to_review(code: str, grades: Grades, path: Path) -> bytes | None:
    """None if the file is there and needs no new row."""
    new, saved = _new_rows(code, grades, path), grades.overrides.tables.get(path)
    if saved and not new:
        return None
    table = saved or Table(str(path), ",", Row(1, _HEADINGS), [])
    rows, headings = rows_as_saved(table), list(table.header.cells)
    for heading in _HEADINGS:
        if (column := table.column(heading)) is None:
            headings.append(heading)
            rows[table.header.number].append(heading)
        else:
            headings[column] = heading
    room = max(0, MAX_ROWS - 2 - max(rows))  # A file over the limit could not be read again.
    added = [[guarded(row.get(heading, "")) for heading in headings] for row in new[:room]]
    return csv_as_saved(table._replace(encoding=Encoding("utf-8-sig")), [*rows.values(), *added])


def _new_rows(code: str, grades: Grades, path: Path) -> list[dict[str, str]]:
    """The rows for one part are together, which is how a pile of papers is marked."""
    return [
        {
            "student": grades.overrides.name_for(place),
            "part": label,
            "out_of": str(rounded_points(worth)),
            "typed": item.typed[:_LONGEST_ANSWER_COPIED],
            "key": item.key,
            "reason": item.reason,
            "quiz": code,
        }
        for label, worth in grades.worth.items()
        for place, script in enumerate(grades.scripts)
        if (item := script.review.get(label)) and not grades.overrides.has_row(path, place, label)
    ]
