"""Settles whose each row of responses is, and which paper it names."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.grading.matching import ClassList, Match, person_of
from quizgen.grading.responses import Entry, Responses
from quizgen.grading.resubmissions import Keep, one_row_each
from quizgen.grading.scheme import Outline
from quizgen.maths.prose import first_few, listed
from quizgen.model.students import Student, name_key
from quizgen.tabular.cells import quoted


class Submission(NamedTuple):
    student: Student
    """As the roster has them, with anything more that the file gives."""
    place: str
    roster_variant: int | None
    variant: int | None
    """None only for someone who answered nothing, and whose paper is not known."""
    answers: dict[str, str]


def submissions_in(quiz: Outline, responses: Responses, keep: Keep | None) -> tuple[list[Submission], list[str]]:
    """One for each student, in the order of their first rows. Every fault is reported at once."""
    roster, strangers = _Roster(quiz, responses.source), ClassList()
    groups: dict[tuple[int | None, int], list[Entry]] = {}
    matches = roster.students.find_all([entry.person for entry in responses.entries])
    for entry, match in zip(responses.entries, matches, strict=True):
        own = roster.roster_variant_of(entry, match)
        groups.setdefault((own, 0 if own else _place_among(strangers, entry)), []).append(entry)
    roster.require_no_faults()
    entries, notes = one_row_each(responses, list(groups.values()), keep)
    found = [roster.submission(entry, own) for entry, (own, _) in zip(entries, groups, strict=True)]
    roster.require_no_faults()
    return found, notes + roster.notes


def _place_among(strangers: ClassList, entry: Entry) -> int:
    """With no roster to vouch for a spelling, Wei Li and Li Wei are two students."""
    match = strangers.find(entry.person)
    is_same = len(match.places) == 1 and match.way != "spelling" and not match.doubt
    return match.places[0] if is_same else strangers.add(entry.person)


class _Roster:
    def __init__(self, quiz: Outline, source: str) -> None:
        self._source = source
        self._papers = {paper.number: paper for paper in quiz.variants}
        self._named = [paper for paper in quiz.variants if paper.student]
        self.students = ClassList(person_of(paper.owner) for paper in self._named)
        self._faults: list[str] = []
        self.notes: list[str] = []

    def require_no_faults(self) -> None:
        if self._faults:
            raise QuizgenError("\n".join(first_few(self._faults)))

    def _add_fault(self, entry: Entry, text: str) -> None:
        self._faults.append(f"{self._source}, {entry.place}: {text}")

    def roster_variant_of(self, entry: Entry, match: Match) -> int | None:
        given, papers = entry.person.student, [self._named[place] for place in match.places]
        if not str(given) and (paper := self._papers.get(self._variant_number(entry.variant) or 0)) and paper.student:
            return paper.number
        if len(papers) > 1:
            papers = [paper for paper in papers if paper.number == self._variant_number(entry.variant)] or papers
        if len(papers) > 1:
            each = listed([str(paper.owner) for paper in papers], "or")
            self._add_fault(
                entry, f"{quoted(given.name)} could be {each}. Give the right one in a column headed 'id' or 'email'."
            )
        elif match.doubt == "rival":
            self._add_fault(
                entry,
                f"the {match.way} is that of {papers[0].owner}, but the name is {quoted(given.name)}. Correct one.",
            )
        elif match.doubt:
            self.notes.append(
                f"{given} on {entry.place} is taken for {papers[0].owner}, though the {match.doubt} differs."
            )
        return papers[0].number if papers else None

    def submission(self, entry: Entry, own: int | None) -> Submission:
        given, count = entry.person.student, len(self._papers)
        student = replace(given, name=given.name or str(given) or f"No name ({entry.place})")
        if not (own or str(given)):
            self.notes.append(
                f"{entry.place.capitalize()} has no name, ID or email, and is marked as {quoted(student.name)}. "
                "If it is not a student’s, delete it."
            )
        if own:
            listed_as = self._papers[own].owner
            details = (listed_as.id or given.id, listed_as.email or given.email, listed_as.section or given.section)
            student = Student(listed_as.name, *details)
        cure = f"Give a number from 1 to {count}." if count > 1 else "This quiz has only variant 1."
        variant = self._variant_number(entry.variant) if entry.variant else own or (1 if count == 1 else None)
        if entry.variant and not variant:
            self._add_fault(entry, f"unknown variant {quoted(entry.variant)}. {cure}")
        elif entry.answers and not variant:
            roster = ", and is not on the roster" if self._named else ""
            self._add_fault(
                entry, f"{quoted(student.name)} has no variant{roster}. {cure} It goes in a column headed 'variant'."
            )
        return Submission(student, entry.place, own, variant, entry.answers)

    def _variant_number(self, cell: str) -> int | None:
        """A paper is named by its number, by a scanner's letter, or by its student."""
        wanted = re.sub(r"^(?:variant|version|v(?=.)|#) ?", "", name_key(cell))
        if found := re.fullmatch(r"0*([0-9]{1,9})(?:[.,]0*)?", wanted):
            number = int(found[1])
        elif len(places := self.students.find(person_of(Student(cell))).places) == 1:
            number = self._named[places[0]].number
        else:
            number = ord(wanted) - ord("a") + 1 if re.fullmatch("[a-z]", wanted) else 0
        return number if number in self._papers else None
