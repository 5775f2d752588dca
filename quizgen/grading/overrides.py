"""Reads overrides.csv, the teacher's own marks and comments."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.grading.columns import lone_label
from quizgen.grading.matching import ClassList, person_of
from quizgen.grading.responses import require_code
from quizgen.grading.scheme import Outline, Points, Scheme, rounded_points
from quizgen.grading.submissions import Submission
from quizgen.maths.prose import first_few, listed
from quizgen.model.students import Student
from quizgen.tabular.cells import Row, quoted
from quizgen.tabular.numbers import parse_number
from quizgen.tabular.reader import Table, read_table
from quizgen.tabular.writer import unguarded

HEADINGS = ("student", "part", "mark", "comment")
MAX_COMMENT_LENGTH = 2_000
WHOLE_PAPER = ""
"""Stands for a label where a comment is on no one part."""

_EVERYONE = ("*", "all", "everyone")
# A third of a point is shown as 0.33 or 0.67, and a teacher may copy that.
_ROUNDING = Fraction(1, 200)


class Award(NamedTuple):
    points: Points
    where: str
    typed: str
    """The answer that the teacher saw, if quizgen wrote the row."""


@dataclass
class Decisions:
    """What the teacher has decided for one student, or for all."""

    awards: dict[str, Award] = field(default_factory=dict)
    comments: dict[str, list[str]] = field(default_factory=dict)


class Overrides:
    """What the files of overrides say. A student's place is that of their submission, and absentees follow."""

    def __init__(self, quiz: Outline, scheme: Scheme, submissions: Sequence[Submission]) -> None:
        self._quiz, self._scheme = quiz, scheme
        present = {found.roster_variant for found in submissions}
        others = [paper.owner for paper in quiz.variants if paper.student and paper.number not in present]
        self._students = ClassList(map(person_of, [*(found.student for found in submissions), *others]))
        self.everyone = Decisions()
        self.each = [Decisions() for _ in submissions]
        self.variants: dict[int, int] = {}
        """By the place of the submission."""
        self.void: set[str] = set()
        self.tables: dict[Path, Table] = {}
        self._rows: set[tuple[str, int | None, str]] = set()
        """The file, the student's place and the label of every row, filled in or not."""
        self._unused_names: dict[str, None] = {}

    @property
    def notes(self) -> list[str]:
        names = first_few(list(self._unused_names))
        if not names:
            return []
        return [f"The overrides for {listed(names)} are not used, as the responses have no row for them."]

    def has_row(self, path: Path, place: int, label: str) -> bool:
        return (str(path), place, label) in self._rows

    def name_for(self, place: int) -> str:
        """What to write in the `student` column to mean this student and no other."""
        student = self._students.people[place].student
        choices = (text for text in (student.name, student.id, student.email) if text.casefold() not in _EVERYONE)
        # Brackets make no difference to a name, and keep a student called All from standing for the class.
        return next((text for text in choices if self._places_of(text) == [place]), f"({student})")

    def _places_of(self, text: str) -> list[int]:
        return self._students.find(person_of(Student(text))).places

    def read(self, path: Path, encoding: str | None) -> None:
        table = self.tables[path] = read_table(path, HEADINGS, encoding)
        for heading in HEADINGS[:3]:
            if table.column(heading) is None:
                raise QuizgenError(f"{table.source} has no column headed '{heading}'. It needs {listed(HEADINGS[:3])}.")
        columns = [table.column(heading) for heading in (*HEADINGS, "typed")]
        teachers_columns = [column for column in map(table.column, ("mark", "comment")) if column is not None]
        filled = [row for row in table.rows if any(row.cells[column] for column in teachers_columns)]
        code, faults = table.column("quiz"), []
        require_code(self._quiz, table._replace(rows=filled), code, "Delete that quiz’s rows, or move the file away.")
        for row in table.rows:
            try:
                self._read_row(
                    table, row, *("" if column is None else unguarded(row.cells[column]) for column in columns)
                )
            except QuizgenError as error:
                faults.append(f"{table.where(row)}: {error}")
        if faults:
            raise QuizgenError("\n".join(first_few(faults)))

    def _read_row(self, table: Table, row: Row, student: str, part: str, mark: str, comment: str, typed: str) -> None:
        labels = self._scheme.labels_under(lone_label(part))
        if not (mark or comment):
            if len(places := self._places_of(student)) == 1:
                self._rows.update((table.source, places[0], label) for label in labels)
            return
        _require_whole_cells(table, row, mark, comment)
        place = self._place_of(student)
        if place is not None and place >= len(self.each):
            self._unused_names[student] = None
            return
        decisions = self.everyone if place is None else self.each[place]
        if part.casefold() == "variant":
            if place is None or not mark:
                raise QuizgenError("a row for a variant needs one student, and the variant’s number as its mark.")
            self._set_variant(place, self._quiz.variant(mark).number)
            return
        if not labels and (part or mark):
            raise QuizgenError(
                f"{quoted(part)} is not one part or problem. {self._scheme.labels_in_words} Give each its own row."
            )
        self._rows.update((table.source, place, label) for label in labels)
        if comment:
            decisions.comments.setdefault(labels[0] if labels else WHOLE_PAPER, []).append(comment)
        if mark.casefold() in ("void", "voided"):
            if place is not None:
                raise QuizgenError("a part can be void only for the whole class. Give * as the student.")
            self.void.update(labels)
        elif mark:
            self._add_awards(decisions, labels, mark, table.where(row), typed)

    def _set_variant(self, place: int, variant: int) -> None:
        if (earlier := self.variants.setdefault(place, variant)) != variant:
            raise QuizgenError(f"another row gives this student variant {earlier}. Keep one.")

    def _place_of(self, student: str) -> int | None:
        """None stands for everyone."""
        if student.casefold() in _EVERYONE:
            return None
        places = self._places_of(student)
        if len(places) > 1:
            each = listed([str(self._students.people[place].student) for place in places], "or")
            raise QuizgenError(f"{quoted(student)} could be {each}. Give the ID or the email.")
        if not places:
            raise QuizgenError(
                f"{quoted(student)} is neither in the responses nor on the roster. "
                "Give a student’s name, ID or email, or * for everyone."
            )
        return places[0]

    def _add_awards(self, decisions: Decisions, labels: list[str], mark: str, where: str, typed: str) -> None:
        worth = sum(self._scheme.worth[label] for label in labels)
        points = points_in(mark, worth)
        if points is None or points > worth + _ROUNDING:
            raise QuizgenError(
                f"the mark {quoted(mark)} is not a number from 0 to {rounded_points(worth)}, or a share such as 50%."
            )
        is_full = points > 0 and abs(points - worth) <= _ROUNDING
        award = Award(Fraction(worth if is_full else points, len(labels)), where, typed)
        for label in labels:
            if (earlier := decisions.awards.setdefault(label, award)).points != award.points:
                raise QuizgenError(f"{label} already has another mark, in {earlier.where}. Keep one.")


def points_in(text: str, whole: Points) -> Fraction | None:
    """`0.5` and `0,5` are points, and `50%` is a share of the whole. None for anything else, or below 0."""
    value = next((Fraction(value) for value in parse_number(text) or () if value is not None and value >= 0), None)
    return value * whole / 100 if value and text.endswith("%") else value


def _require_whole_cells(table: Table, row: Row, mark: str, comment: str) -> None:
    """The rows that quizgen writes have more columns, into which a stray comma can push a cell unseen."""
    after = table.column("out_of")
    is_split_mark = table.separator == "," and mark.isdigit() and comment.isdigit()
    if is_split_mark or (after is not None and row.cells[after] and points_in(row.cells[after], 0) is None):
        raise QuizgenError(
            'a comma seems to have split a cell. Put quotation marks (") round a mark or comment that has one.'
        )
    if len(comment) > MAX_COMMENT_LENGTH:
        raise QuizgenError(f"the comment is over the limit of {MAX_COMMENT_LENGTH:,} characters.")
