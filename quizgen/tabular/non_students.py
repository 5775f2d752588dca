"""Tells the rows of students from the titles, totals and notes among them."""

import re
from collections import Counter
from collections.abc import Callable

from quizgen.errors import QuizgenError
from quizgen.tabular.cells import Row, mostly, quoted
from quizgen.tabular.headings import role_of
from quizgen.tabular.numbers import parse_number
from quizgen.tabular.people import PeopleColumns
from quizgen.tabular.reader import Table
from quizgen.tabular.words import words_in

_LONGEST_READ = 300
_STATISTIC = r"(?:(?:grand|overall|class|group) )?(?:totals?|sum|count|mean|average|avg|median|sd|std dev)"
_MADE_BY_PROGRAMS = re.compile(
    rf"{_STATISTIC}|points possible|student test|(?:test|demo) student|.*previewuser.*|(?:answer )?key"
    r"|(?:max|maximum|possible|total) (?:points|marks?|score)|(?:points|marks) available|out of"
)
_COURSE_WORDS = re.compile(
    r"\b(?:class|course|roster|register|section|group|term|semester|exam|quiz|midterm|homework|lecture|tutorial"
    r"|students|pupils|participants|names|list|enrolled|enrol?lment|total|updated|printed|exported|generated|source"
    r"|notes?|instructor|teacher|lecturer|professor|department|university|college|statistics|regression|waitlist"
    r"|dropped|withdrawn|confidential|page \d+|(?:19|20)\d\d)\b|(?-i:\b[A-Z]{2,5} ?\d{3,4}\b)|\d/\d+/\d",
    re.IGNORECASE,
)
_UNIT = re.compile(
    r"[(\[](?:\d+ ?)?[^\d()]{2,}[)\]]|[-–—%$£€]|units?|points|pts|text|number|numeric|letter|choice", re.IGNORECASE
)
_NAME_WITH_REMARK = re.compile(r"(?:[^\W\d]+,? ){2,}(?:\(|[-–—] )")
_LOOKS_LIKE_CODE = re.compile(r"[<>{}\\]|\);")
_NAME_PARTICLES = r"(?:van|von|der|den|del|dos|das|bin|ibn|ter|ten|della|delle|binti|bint)\b"

# Each is evidence only in a line that few others resemble: a class may be listed as "Student 1", "Student 2" and so on.
_SIGNS: dict[str, Callable[[str], object]] = {
    "course word": _COURSE_WORDS.search,
    "footnote mark": re.compile(r"[*#†]+ ?[^\W\d]|\(.*\)$|[-=_*]{3}").match,
    "sentence": re.compile(r" (?:the|of|is|are|was|were|to|for|and|in|on|by|with|will|not|has|have) ").search,
    "digit": re.compile(r"\d").search,
    "colon": re.compile(r":| [-–—] ").search,
    "lower case": re.compile(rf" (?!{_NAME_PARTICLES})[a-z]{{3,}}\b").search,
}
_STRONG_SIGNS = {"course word", "footnote mark", "sentence"}


def student_rows(people: PeopleColumns) -> tuple[list[Row], list[str]]:
    """The rows of students, and a sentence for each row left out. A row that could be either is refused."""
    kept: list[Row] = []
    table, notes = people.table, []
    names = [people.name(row) for row in table.rows]
    signs = unusual_signs(names)
    is_list = all(len(row.filled) == 1 for row in table.rows)
    for row, name, found in zip(table.rows, names, signs, strict=True):
        is_units = row is table.rows[0] and not is_list and _is_units(table, name)
        if is_units or _is_no_student(people, row, name, found, is_first=is_list and not kept):
            notes.append(
                f"{table.place(row).capitalize()}, {quoted(name or row.filled[0])}, is left out: it is not a student."
            )
        elif found & _STRONG_SIGNS and name == " ".join(row.filled).strip(",; "):
            raise QuizgenError(
                f"{table.where(row)}: {quoted(name)} could be a note or a name. "
                "Delete the row, or give the student an ID in a column headed 'id'."
            )
        else:
            kept.append(row)
    return kept, notes


def _is_no_student(people: PeopleColumns, row: Row, name: str, signs: set[str], *, is_first: bool) -> bool:
    cells = row.filled
    if row.cells == people.table.header.cells or (is_first and role_of(name)):
        return True
    label = name if re.search(r"[^\W\d]", name) else cells[0]
    if _MADE_BY_PROGRAMS.fullmatch(" ".join(words_in(label))):
        # "Sum" and "Key" are also names, and an email shows that this is somebody's.
        return len(words_in(name)) > 1 or not any("@" in row.cells[column] for column in people.emails)
    if not name:
        is_posting_policy = all(re.fullmatch(r"manual posting|muted", cell, re.IGNORECASE) for cell in cells)
        return is_posting_policy or (len(cells) == 1 and cells[0] == row.cells[0] and _is_note(_signs(cells[0])))
    return name == " ".join(cells).strip(",; ") and _is_note(signs) and not _NAME_WITH_REMARK.match(name)


def _is_units(table: Table, name: str) -> bool:
    """Whether the first row holds only units or, if it has no name, words above columns of numbers."""
    first, *others = table.rows

    def is_above_numbers(column: int) -> bool:
        below = [row.cells[column] for row in others if row.cells[column]]
        return not re.search(r"\d", first.cells[column]) and mostly(map(parse_number, below))

    return bool(others) and all(
        _UNIT.fullmatch(cell) or (not name and is_above_numbers(column))
        for column, cell in enumerate(first.cells)
        if cell
    )


def _is_note(signs: set[str]) -> bool:
    return len(signs) > 1 and bool(signs & _STRONG_SIGNS)


def _signs(line: str) -> set[str]:
    if _LOOKS_LIKE_CODE.search(line):
        return set()
    return {sign for sign, shows in _SIGNS.items() if shows(line[:_LONGEST_READ])}


def unusual_signs(lines: list[str]) -> list[set[str]]:
    """For each line, the signs of not being a name that it shows and that the list's plainer lines do not."""
    signs = [_signs(line) for line in lines]
    plainest = min((len(found) for line, found in zip(lines, signs, strict=True) if line), default=0)
    plain = [found for line, found in zip(lines, signs, strict=True) if line and len(found) == plainest]
    usual = {
        sign for sign, count in Counter(sign for found in plain for sign in found).items() if 2 * count > len(plain)
    }
    return [found - usual for found in signs]
