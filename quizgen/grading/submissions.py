"""Settles whose each row of responses is, and which paper it is marked on."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.grading.matching import ClassList, Match, person_of
from quizgen.grading.responses import Entry, Responses
from quizgen.grading.resubmissions import Keep, one_each
from quizgen.grading.scheme import Outline
from quizgen.maths.prose import first_few, listed
from quizgen.model.students import Student, name_key
from quizgen.tabular.cells import quoted


class Submission(NamedTuple):
    student: Student
    """As the roster has them, with anything more that the file gives."""
    place: str
    own: int | None
    """The variant that the roster gives them."""
    variant: int | None
    """None only for someone who answered nothing, and whose paper is not known."""
    answers: dict[str, str]


def submissions_in(quiz: Outline, responses: Responses, keep: Keep | None) -> tuple[list[Submission], list[str]]:
    """One for each student, in the order of their first rows. Every fault is reported at once."""
    roster, strangers = _Roster(quiz, responses.source), ClassList()
    groups: dict[tuple[int | None, int], list[Entry]] = {}
    matches = roster.students.find_all([entry.person for entry in responses.entries])
    for entry, match in zip(responses.entries, matches, strict=True):
        own = roster.own_variant(entry, match)
        groups.setdefault((own, 0 if own else _place_among(strangers, entry)), []).append(entry)
    roster.require_no_faults()
    entries, notes = one_each(responses, list(groups.values()), keep)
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

    def _fault(self, entry: Entry, text: str) -> None:
        self._faults.append(f"{self._source}, {entry.place}: {text}")

    def own_variant(self, entry: Entry, match: Match) -> int | None:
        given, papers = entry.person.student, [self._named[place] for place in match.places]
        if not str(given) and (paper := self._papers.get(self._number(entry.variant) or 0)) and paper.student:
            return paper.number
        if len(papers) > 1:
            papers = [paper for paper in papers if paper.number == self._number(entry.variant)] or papers
        if len(papers) > 1:
            each = listed([str(paper.owner) for paper in papers], "or")
            self._fault(
                entry, f"{quoted(given.name)} could be {each}. Give the right one in a column headed 'id' or 'email'."
            )
        elif match.doubt == "rival":
            self._fault(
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
        variant = self._number(entry.variant) if entry.variant else own or (1 if count == 1 else None)
        if entry.variant and not variant:
            self._fault(entry, f"unknown variant {quoted(entry.variant)}. {cure}")
        elif entry.answers and not variant:
            roster = ", and is not on the roster" if self._named else ""
            self._fault(
                entry, f"{quoted(student.name)} has no variant{roster}. {cure} It goes in a column headed 'variant'."
            )
        return Submission(student, entry.place, own, variant, entry.answers)

    def _number(self, cell: str) -> int | None:
        """A paper is named by its number, by a scanner's letter, or by its student."""
        wanted = re.sub(r"^(?:variant|version|v(?=.)|#) ?", "", name_key(cell))
        if found := re.fullmatch(r"0*([0-9]{1,9})(?:[.,]0*)?", wanted):
            number = int(found[1])
        elif len(places := self.students.find(person_of(Student(cell))).places) == 1:
            number = self._named[places[0]].number
        else:
            number = ord(wanted) - ord("a") + 1 if re.fullmatch("[a-z]", wanted) else 0
        return number if number in self._papers else None


def on_own_papers(submissions: list[Submission], vouched: Mapping[int, int]) -> tuple[list[Submission], list[str]]:
    """A student who gives the number of a paper that its owner also answered is marked on their own.

    `vouched` holds the variants that the teacher has stated, by the place of the submission.
    """
    settled = [found._replace(variant=vouched.get(place, found.variant)) for place, found in enumerate(submissions)]
    owners = {
        found.own: found.student for found in settled if found.answers and found.own and found.own == found.variant
    }
    notes = []
    for place, found in enumerate(settled):
        if not found.answers or found.own == found.variant or place in vouched:
            continue
        who, owner = f"{found.student} ({found.place})", owners.get(found.variant or 0)
        if owner and found.own:
            settled[place] = found._replace(variant=found.own)
            notes.append(
                f"{who} and {owner} both give variant {found.variant}, which is {owner.name}’s. "
                f"{found.student.name} is marked on their own, variant {found.own}. If they did have that paper, "
                f"add a row for them to overrides.csv with the part 'variant' and the mark {found.variant}."
            )
        elif found.own:
            notes.append(
                f"{who} is marked on variant {found.variant}, as the file says, "
                f"though the roster gives variant {found.own}."
            )
    return settled, notes


def shared_papers(quiz: Outline, submissions: list[Submission]) -> list[str]:
    """A sentence for each variant that several students are marked on, where each should have their own."""
    users: dict[int | None, list[str]] = {}
    for found in submissions:
        if found.answers:
            users.setdefault(found.variant, []).append(str(found.student))
    if len(quiz.variants) == 1 or not any(paper.student for paper in quiz.variants):
        return []
    return [
        f"{listed(names)} are marked on the same variant, {number}."
        for number, names in users.items()
        if len(names) > 1
    ]
