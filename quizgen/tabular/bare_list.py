"""Reads a roster of one column, and checks that each line is a name and nothing else."""

import re
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.tabular.cells import Row, heading_key, mostly, quoted
from quizgen.tabular.names import MAX_NAME_LENGTH
from quizgen.tabular.non_students import unusual_signs
from quizgen.tabular.reader import Reading, Table
from quizgen.tabular.words import words_in

_ADD_HEADER = "Put the heading 'student' on the line above the first name."
_SEVERAL_FIELDS = re.compile(
    r'[;|]|\S:\S|,.*[@"]|@.*,| \S+@\S|\w \w+, ?\w+ \w+, ?\w+ \w'
    r"|(^|,)\s*(\w*\d\w*|id|e-?mail)\s*,|,\s*([\w.]*\d[\w.]*|id|e-?mail)$|^\d{3,} | \d{5,}$",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^(?:\d{1,3}[.)]|[-•]) +")
# These endings make the abstract nouns of a course's title. Few names have them, and those are short or come first.
_TITLE_WORD = re.compile(
    r"(?<=\s)(?:[^\W\d]{5,}(?:[st]ions?|ity|ments?|ences?|ances?|ling|ting)|learning|science|finance)\b|\w(?:[tm]ics|ology|ysis|eory)\b"
    r"|\b(?:applied|advanced|intro|introduction|actuarial|probability|models?|methods|data|risk|maths?|stats|seminar|lab"
    r"|workshop|cohort|year|morning|afternoon|evening|(?:mon|tues|wednes|thurs|fri|satur)days?|sheet|roll|attendance)\b"
    r"|^(?:dr|prof|mrs?|ms)\b",
    re.IGNORECASE,
)
_MOST_TITLES = 3
_FEWEST_TO_SHOW_AN_ORDER = 5
_SHAPES: tuple[Callable[[str], bool], ...] = (
    lambda line: len(line.replace(",", " ").split()) == 1,
    lambda line: "," in line,
    lambda line: "@" in line,
    str.isupper,
)


def bare_list(source: str, readings: list[Reading]) -> Table:
    """A file with no header, as a table of one column. The header that it is given has the number 0."""
    reading = readings[0]
    if reading.sheet and len(readings) > 1:
        raise QuizgenError(f"{source} has several sheets, and none has a column of names. {_ADD_HEADER}")
    table = reading.table(source, Row(0, ("students",)), [])
    for row in reading.rows():
        cells = tuple(filter(None, (table.value(row, column).strip(",; ") for column in range(len(row.cells)))))
        if len(cells) > 1:
            raise _more_than_a_name(table, Row(row.number, cells))
        if cells:
            table.rows.append(Row(row.number, (_BULLET.sub("", cells[0]),)))
    return table


def require_only_names(table: Table, rows: list[Row]) -> None:
    """Checks a list with one heading. `Students` may be a title, whereas `student` says that each line is a name."""
    column, heading = next((column, heading) for column, heading in enumerate(table.header.cells) if heading)
    lines, is_headed = [row.cells[column] for row in rows], heading_key(heading).endswith(("student", "name"))
    if not is_headed and (wide := [row for row in rows if len(row.filled) > 1]):
        raise _more_than_a_name(table, wide[0])
    several = [row for row in rows if _SEVERAL_FIELDS.search(row.cells[column])]
    if len(several) >= (len(rows) if is_headed else 1):
        raise _more_than_a_name(table, several[0])
    if is_headed:
        return
    opening = f"{table.where(rows[0])}: {quoted(lines[0])}"
    if mostly(re.search(r",\S", line) for line in lines):
        raise QuizgenError(
            f"{opening} could be one name or two columns. "
            "Put the heading 'student' above the names, or headings such as 'last name,first name'."
        )
    if len(lines) > 1 and (
        _opening_stands_apart(rows)
        or _opens_unlike_the_rest(lines)
        or _first_is_out_of_order(lines)
        or _first_reads_as_title(lines, table.source)
    ):
        raise QuizgenError(f"{opening} could be a title or a name. {_ADD_HEADER}")


def _more_than_a_name(table: Table, row: Row) -> QuizgenError:
    return QuizgenError(
        f"{table.where(row)} holds more than a name: {quoted(', '.join(row.filled))}. "
        "Give each student a line. Separate any columns with commas, and head them 'student', 'id' and so on."
    )


def _opening_stands_apart(rows: list[Row]) -> bool:
    """Whether an empty line sets the opening lines apart from a longer run of names."""
    gaps = [below.number - row.number > 1 for row, below in pairwise(rows)]
    above = gaps.index(True) + 1 if any(gaps[:_MOST_TITLES]) else len(rows)
    return above < len(gaps) and not gaps[above]


def _opens_unlike_the_rest(lines: list[str]) -> bool:
    """Whether the opening lines differ from all the others in something that the others share."""
    for count in range(1, min(_MOST_TITLES, (len(lines) - 1) // 2) + 1):
        for shape in _SHAPES:
            if {shape(line) for line in lines[count:]} == {not shape(lines[count - 1])}:
                return True
    return bool(unusual_signs(lines)[0])


def _first_reads_as_title(lines: list[str], source: str) -> bool:
    """Whether the first line has a word of a title where few others do, or is the name of its own file."""
    first, *rest = (bool(_TITLE_WORD.search(line[:MAX_NAME_LENGTH])) for line in lines)
    return (first and 2 * sum(rest) < len(rest)) or words_in(lines[0]) == words_in(Path(source).stem)


def _first_is_out_of_order(lines: list[str]) -> bool:
    """Whether all the lines but the first are in alphabetical order, by their first word or their last."""
    for end in (0, -1):
        first, *rest = ((words_in(line) or [""])[end] for line in lines)
        if len(set(rest)) >= _FEWEST_TO_SHOW_AN_ORDER and rest == sorted(rest) and first > rest[0]:
            return True
    return False
