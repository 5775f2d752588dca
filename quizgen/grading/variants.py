"""Notices students who give, share or answer a variant that is not their own."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from quizgen.checker.numbers import read_number
from quizgen.grading.scheme import Outline
from quizgen.grading.scripts import Script
from quizgen.grading.submissions import Submission
from quizgen.maths.prose import listed
from quizgen.model.problem import NumberPart, Problem
from quizgen.model.verdict import Verdict

# Fewer answers than this can be the keys of some other variant by chance.
_FEWEST_KEYS_TO_RECOGNISE = 5
_DIGITS_COMPARED = 4


def on_own_papers(submissions: list[Submission], stated: Mapping[int, int]) -> tuple[list[Submission], list[str]]:
    """A student who gives the number of a paper that its owner also answered is marked on their own.

    `stated` holds the variants that the teacher has given in the overrides, by the place of the submission.
    """
    settled = [found._replace(variant=stated.get(place, found.variant)) for place, found in enumerate(submissions)]
    owners = {
        found.variant: found.student for found in settled if found.answers and found.roster_variant == found.variant
    }
    notes = []
    for place, found in enumerate(settled):
        own, given = found.roster_variant, found.variant
        if not found.answers or own in (None, given) or place in stated:
            continue
        who = f"{found.student} ({found.place})"
        if owner := owners.get(given):
            settled[place] = found._replace(variant=own)
            notes.append(
                f"{who} and {owner} both give variant {given}, which is {owner.name}’s. "
                f"{found.student.name} is marked on their own, variant {own}. {_how_to_state(given)}"
            )
        else:
            notes.append(
                f"{who} is marked on variant {given}, as the file says, though the roster gives variant {own}."
            )
    return settled, notes


def notes_on_shared_papers(quiz: Outline, submissions: list[Submission]) -> list[str]:
    """A sentence for each variant that several students are marked on, where each should have their own."""
    if len(quiz.variants) == 1 or not any(paper.student for paper in quiz.variants):
        return []
    users: dict[int | None, list[str]] = {}
    for found in submissions:
        if found.answers:
            users.setdefault(found.variant, []).append(str(found.student))
    return [
        f"{listed(names)} are marked on the same variant, {number}."
        for number, names in users.items()
        if len(names) > 1
    ]


class NumericKeys:
    """Each paper's keys, to recognise a student who answered another paper or copied from one. Counts are left out."""

    def __init__(self, quiz: Outline) -> None:
        self._numbers = [paper.number for paper in quiz.variants]
        self._keys: dict[int, dict[str, float]] = {}

    def add(self, variant: int, problems: Sequence[Problem]) -> None:
        parts = (part for problem in problems for part in problem.parts if isinstance(part, NumberPart))
        self._keys[variant] = {part.label: round(part.value, part.decimals) for part in parts if part.decimals}

    def other_papers_answered(
        self, scripts: Mapping[int, Script], problems_on: Callable[[int], Sequence[Problem]]
    ) -> Iterator[tuple[int, str]]:
        """The place of each script whose unexplained answers are mostly one other paper's keys, with a note."""
        unexplained = {place: self._unexplained(script) for place, script in scripts.items() if script.answers}
        unexplained = {place: found for place, found in unexplained.items() if len(found) >= _FEWEST_KEYS_TO_RECOGNISE}
        if not unexplained:
            return
        for number in self._numbers:
            if number not in self._keys:  # It is a spare, or an absentee's.
                self.add(number, problems_on(number))
        holders = self._papers_holding({answer for found in unexplained.values() for answer in found})
        for place, found in unexplained.items():
            script = scripts[place]
            fits = Counter(number for answer in found for number in holders[answer] if number != script.variant)
            for number, count in fits.most_common(1):
                if count >= _FEWEST_KEYS_TO_RECOGNISE and count > len(found) / 2:
                    facts = f"is marked on variant {script.variant}, but {count} of their wrong answers are keys"
                    yield place, f"{script.owner} {facts} of variant {number}. {_how_to_state(number)}"

    def _unexplained(self, script: Script) -> list[tuple[str, str]]:
        """The label and the digits of each wrong number that no known mistake leads to."""
        marks = (script.marks[label] for label in self._keys[script.variant or 1] if label in script.marks)
        return [
            (mark.part, _digits(read_number(mark.read_as)[0].value))
            for mark in marks
            if mark.verdict in (Verdict.INCORRECT, Verdict.FOLLOW_THROUGH) and not mark.mistakes
        ]

    def _papers_holding(self, answers: set[tuple[str, str]]) -> dict[tuple[str, str], list[int]]:
        holders: dict[tuple[str, str], list[int]] = {answer: [] for answer in answers}
        for number, keys in self._keys.items():
            for label, key in keys.items():
                if (answer := (label, _digits(key))) in holders:
                    holders[answer].append(number)
        return holders


def _digits(value: float) -> str:
    return f"{value:.{_DIGITS_COMPARED}g}"


def _how_to_state(variant: int | None) -> str:
    return (
        "If they did have that paper, "
        f"add a row for them to overrides.csv with the part 'variant' and the mark {variant}."
    )
