"""Marks one student's answers with the checker, and sets aside what only the teacher can decide."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.checker.marking import Mark, mark_problem
from quizgen.grading.overrides import Award, Decisions
from quizgen.grading.scheme import Points, rounded_points
from quizgen.grading.spreadsheet import why_doubtful, why_unreadable
from quizgen.grading.submissions import Submission
from quizgen.model.problem import Part, Problem
from quizgen.model.students import Student
from quizgen.model.verdict import Verdict

_BY_HAND = "This is marked by hand."
_FITS_ANOTHER_PAPER = "This follows from the earlier answers, but many of those fit another variant of the paper."


class Review(NamedTuple):
    """An answer that has no mark as it stands, but may deserve one."""

    student: str
    place: str
    label: str
    typed: str
    reason: str
    key: str


class Script(NamedTuple):
    """One student's marked paper. Each mapping is by label."""

    owner: Student
    variant: int | None
    answers: dict[str, str]
    marks: dict[str, Mark]
    """The checker's verdicts. An unanswered part has none."""
    review: dict[str, Review]
    points: dict[str, Points]
    """What each part earned. A part that earned nothing may be missing."""
    subtotals: dict[int, Points]
    """What each problem earned. These alone go by the problem's number."""
    overridden: set[str]
    comments: dict[str, list[str]]
    prompts: dict[str, str]
    """The questions that the feedback has something to say about."""

    @property
    def student(self) -> str:
        return self.owner.name

    @property
    def sat(self) -> bool:
        return bool(self.answers or self.overridden)

    @property
    def score(self) -> int | float:
        return rounded_points(sum(self.subtotals.values()), 4)


class Rules(NamedTuple):
    """How a script is marked, apart from the teacher's decisions about its own student."""

    worth: dict[str, Points]
    """Void parts are left out."""
    everyone: Decisions
    imprecise: Fraction | None
    """The share that an imprecise answer earns. Without one, it is for the teacher to review."""
    doubts_follow_through: bool = False
    """Another paper's keys follow from one another too, so follow-through among them is for the teacher to review."""


def mark_script(submission: Submission, problems: Sequence[Problem], rules: Rules, own: Decisions) -> Script:
    answers, everyone = submission.answers, rules.everyone
    subtotals: dict[int, Points] = {problem.number: 0 for problem in problems}
    script = Script(submission.student, submission.variant, answers, {}, {}, {}, subtotals, set(), {}, {})
    if not (answers or own.awards):
        # Where every question is answered in words, an empty row does not show that the student was absent.
        if all(part.type == "written" for problem in problems for part in problem.parts):
            for part in (part for problem in problems for part in problem.parts if part.label in rules.worth):
                _score_part(script, submission.place, part, rules, None)
        return script
    awards = everyone.awards | own.awards
    for label in everyone.comments | own.comments:
        script.comments[label] = [*everyone.comments.get(label, ()), *own.comments.get(label, ())]
    for problem in problems:
        script.marks.update(_checked_answers(problem, answers))
        for part in problem.parts:
            if part.label in rules.worth:
                _score_part(script, submission.place, part, rules, awards.get(part.label))
        subtotals[problem.number] = sum(script.points.get(part.label, 0) for part in problem.parts)
    return script


def _checked_answers(problem: Problem, answers: dict[str, str]) -> dict[str, Mark]:
    faults = {part.label: why_unreadable(part, answers[part.label]) for part in problem.parts if part.label in answers}
    marks = mark_problem(problem, {label: answers[label] for label, fault in faults.items() if not fault})
    return {
        label: marks.get(label) or Mark(label, Verdict.UNREADABLE, "", (), fault) for label, fault in faults.items()
    }


def _score_part(script: Script, place: str, part: Part, rules: Rules, award: Award | None) -> None:
    label, mark, reason = part.label, script.marks.get(part.label), None
    if award:
        script.points[label] = award.points
        script.overridden.add(label)
    elif part.type == "written":
        reason = _BY_HAND  # The answer is usually on paper, so an empty cell does not show that there is none.
    elif mark and mark.verdict == "follow-through" and rules.doubts_follow_through:
        reason = _FITS_ANOTHER_PAPER
    elif mark and mark.earns_mark:
        script.points[label] = rules.worth[label]
    elif mark and mark.verdict == "imprecise" and rules.imprecise is not None:
        script.points[label] = rules.worth[label] * rules.imprecise
    elif mark:
        reason = why_doubtful(part, script.answers[label]) if mark.verdict == "incorrect" else mark.message
    if reason:
        script.review[label] = Review(script.student, place, label, script.answers.get(label, ""), reason, part.answer)
    if award or reason or label in script.comments or (mark and mark.verdict != "correct"):
        script.prompts[label] = part.prompt
