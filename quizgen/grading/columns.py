"""Finds the answers in a table of responses, however a form, a scanner or Moodle has headed and written them."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.grading.scheme import Scheme
from quizgen.maths.prose import first_few, listed, plain
from quizgen.model.problem import OptionPart
from quizgen.tabular.cells import Row, heading_key, quoted
from quizgen.tabular.headings import is_bookkeeping, role_of
from quizgen.tabular.reader import Table
from quizgen.tabular.writer import unguarded

_LONGEST_HEADING_READ = 300
_BEFORE_A_LABEL = r"(?:#|q|x|question|problem|part|item|response|answer|ans|stu)?[ ._#-]*"
# A letter that stands apart from its number is a label only in brackets or at the end: "1. A model…" is problem 1.
_LABEL = re.compile(
    rf"{_BEFORE_A_LABEL}[(\[]?0*(\d{{1,4}})"
    r"(?:([a-z]{1,3})\b|[ ._-]*[(\[]([a-z]{1,3})[)\]]|[ ._-]+([a-z]{1,2})$)?(?![\w/])"
)
_GRID_ROW = re.compile(r".+ \[(.*\d.*)\]", re.DOTALL)
# The other program's own keys and marks, which stand beside each answer.
_OTHER_PROGRAMS_MARKING = re.compile(
    r"(points|feedback) - .*|.*\[(score|feedback)\]|(prikey|key|points|mark|right answer) ?\d+"
    r"|(#|q|question )?\d+[a-z]{0,3}[ _](primary answer|(grade )?marks?|points( \w+)?|score|weight|correct response)"
    r"|q\. ?\d+ ?/ ?[\d.,]+",
    re.DOTALL,
)
_MOODLE_RESPONSE = re.compile(r"response (\d+)")
_MOODLE_PART = re.compile(r"(?:^|; )part (\d+):")
_SCANNERS_BLANK = "BLANK"


class AnswerColumns(NamedTuple):
    scheme: Scheme
    places: dict[str, int]
    """By a part's label, or by a problem's number where Moodle has all its parts in one cell."""
    is_moodle: bool
    letters: dict[str, str]
    """The letter for each digit that a scanner writes in its place."""
    notes: list[str]

    def answers(self, row: Row) -> dict[str, str]:
        """The cells that hold anything, by label."""
        found = {}
        for label, column in self.places.items():
            cell = unguarded(row.cells[column])
            if label in self.scheme.worth and not _MOODLE_PART.match(cell):
                found[label] = self.letters.get(cell, cell)
            else:
                typed = [text.strip() for text in _MOODLE_PART.split(cell)[2::2]]
                found |= zip(_in_moodle_order(self.scheme, label), typed, strict=False)
        blanks = ("", _SCANNERS_BLANK, "-") if self.is_moodle else ("", _SCANNERS_BLANK)
        return {label: cell for label, cell in found.items() if cell not in blanks}


def label_in(heading: str) -> str:
    """`1a` for `Q1A`, `1(a)`, `1a. Your answer` and `Answers [1a]`. Empty for any other heading."""
    text = _plain_heading(heading)
    if _OTHER_PROGRAMS_MARKING.fullmatch(text) or role_of(heading):
        return ""
    found = _LABEL.match(text)
    if (row := _GRID_ROW.fullmatch(text)) and (inner := _LABEL.match(row[1])):
        found = inner
    return "".join(filter(None, found.groups())) if found else ""


def lone_label(cell: str) -> str:
    """Like `label_in`, but empty if anything follows the label. So `1a-1c` is not taken for `1a`."""
    text = _plain_heading(cell)
    found = _LABEL.match(text)
    return label_in(cell) if found and re.fullmatch(r"[ .:)\]]*|\.0+", text[found.end() :]) else ""


def _plain_heading(heading: str) -> str:
    return unicodedata.normalize("NFKC", heading[:_LONGEST_HEADING_READ]).lower().strip("\ufeff\u200b")


def answer_columns(table: Table, scheme: Scheme, taken: Collection[int | None]) -> AnswerColumns:
    """`taken` holds the columns that have another use, such as the names."""
    headings = [_plain_heading(heading) for heading in table.header.cells]
    is_moodle = any(map(_MOODLE_RESPONSE.fullmatch, headings))
    places: dict[str, int] = {}
    bad_labels, unknown_columns, where = [], [], table.where(table.header)
    for column, heading in enumerate(table.header.cells):
        label, cells = label_in(heading), {row.cells[column] for row in table.rows} - {"", _SCANNERS_BLANK}
        is_question_text = is_moodle and headings[column].startswith("question")
        if column in taken or is_question_text or _OTHER_PROGRAMS_MARKING.fullmatch(headings[column]):
            continue
        if label in places:
            raise QuizgenError(f"{where}: two columns are headed {quoted(label)}. Keep one.")
        if label in scheme.worth or (scheme.labels_under(label) and _holds_moodle_parts(cells, is_moodle)):
            places[label] = column
        elif label and (cells or not label.isdigit()):  # A bubble sheet has more rows than most quizzes need.
            bad_labels.append(quoted(heading))
        elif cells and (heading or column) and not (is_bookkeeping(heading) or role_of(heading)):
            unknown_columns.append(column)
    answered = {part for label in places for part in scheme.labels_under(label)}
    missing = [label for label in scheme.worth if label not in answered and label not in scheme.written_labels]
    notes = _check_headings(table, scheme, bad_labels, unknown_columns, missing)
    if missing and not places:
        raise QuizgenError(f"{where}: no column is headed by a label. {_advice_on_labels(headings, scheme)}")
    letters = _letters_for_digits(table, scheme, places)
    if letters:
        notes.append(f"Every answer is a digit from 1 to {len(letters)}, so 1 is read as A, 2 as B and so on.")
    return AnswerColumns(scheme, places, is_moodle, letters, notes)


def _holds_moodle_parts(cells: set[str], is_moodle: bool) -> bool:
    return is_moodle and all(cell == "-" or _MOODLE_PART.match(cell) for cell in cells)


def _check_headings(
    table: Table, scheme: Scheme, bad_labels: list[str], unknown_columns: list[int], missing: list[str]
) -> list[str]:
    """Notes on the unused columns and labels. It refuses a heading that could be a mistyped label."""
    unknown = [
        table.heading(column) if table.header.cells[column] else f"'' (column {column + 1} has answers but no heading)"
        for column in unknown_columns
    ]
    if bad_labels or (unknown and (missing or not all(table.header.cells[column] for column in unknown_columns))):
        raise QuizgenError(
            f"{table.where(table.header)}: unknown label {listed(first_few(bad_labels + unknown))}. "
            f"{scheme.labels_in_words} Rename or delete the column."
        )
    notes = [f"Nothing is read from {listed(first_few(unknown))}."] if unknown else []
    if missing:
        notes.append(f"There is no column for {listed(first_few(missing))}, so everyone scores 0 there.")
    return notes


def _advice_on_labels(headings: list[str], scheme: Scheme) -> str:
    if any(heading_key(heading).startswith("q1/") for heading in headings):
        return "This is Moodle’s report of grades, which holds no answers. Download its Responses report."
    return scheme.labels_in_words


def _in_moodle_order(scheme: Scheme, label: str) -> list[str]:
    """Moodle counts a problem's blanks as they are laid out."""
    problem = next(problem for problem in scheme.problems if problem.parts[0].label == scheme.labels_under(label)[0])
    return [problem.parts[place].label for place in problem.printed_order()]


def _letters_for_digits(table: Table, scheme: Scheme, places: dict[str, int]) -> dict[str, str]:
    """Digits stand for letters if nothing else is in the file, and they are not the options' own values."""
    parts = [part for problem in scheme.problems for part in problem.parts if part.label in places]
    choices = [part for part in parts if isinstance(part, OptionPart)]
    if not choices or len(choices) < len(parts):
        return {}
    letters = {str(number): letter for number, letter in enumerate(choices[0].options, 1)}
    cells = {row.cells[column] for row in table.rows for column in places.values()} - {"", "*", "MULT", _SCANNERS_BLANK}
    is_counting = all(any(plain(text).isdigit() for text in part.options.values()) for part in choices)
    return letters if cells and cells <= set(letters) and not is_counting else {}
