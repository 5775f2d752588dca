"""Grades a class, one paper at a time."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Any

from quizgen.errors import QuizgenError, unknown
from quizgen.grading.grades import Grades
from quizgen.grading.overrides import Decisions, Overrides, points_in
from quizgen.grading.responses import read_responses
from quizgen.grading.resubmissions import Keep
from quizgen.grading.scheme import Outline, scheme_of
from quizgen.grading.scripts import Rules, Script, mark_script
from quizgen.grading.submissions import Submission, submissions_in
from quizgen.grading.variants import NumericKeys, notes_on_shared_papers, on_own_papers
from quizgen.maths.prose import first_few, listed
from quizgen.model.problem import Problem
from quizgen.model.quiz import VariantOf
from quizgen.model.store import AnyPath
from quizgen.model.students import Student
from quizgen.tabular.cells import quoted

ProblemsOf = Callable[[VariantOf[Any]], Sequence[Problem]]

_MOST_PAPERS_HELD = 8
_LONGEST_ANSWER_COMPARED = 200


def grade(
    quiz: Outline,
    responses: AnyPath,
    *,
    overrides: Iterable[Path] = (),
    keep: Keep | None = None,
    imprecise: float | str | None = None,
    encoding: str | None = None,
    problems_of: ProblemsOf = lambda paper: paper.problems,
) -> Grades:
    """Mark a CSV or Excel file of responses, with follow-through. Nothing is written."""
    if keep not in (None, "first", "last"):
        raise unknown("value of keep", str(keep), ("first", "last"))
    share, papers = _checked_share(imprecise), _Papers(quiz, problems_of)
    read = read_responses(quiz, papers.scheme, responses, encoding)
    submissions, notes = submissions_in(quiz, read, keep)
    decided = Overrides(quiz, papers.scheme, submissions)
    for path in overrides:
        decided.read(path, encoding)
    submissions, moved = on_own_papers(submissions, decided.variants)
    notes = [*read.notes, *notes, *moved, *notes_on_shared_papers(quiz, submissions), *decided.notes]
    worth = {label: points for label, points in papers.scheme.worth.items() if label not in decided.void}
    scripts, doubts = _mark_class(papers, submissions, Rules(worth, decided.everyone, share), decided)
    notes += doubts
    for submission, own in zip(submissions, decided.each, strict=True):
        notes += _notes_on_changed_answers(submission, own)
    if void := [label for label in papers.scheme.worth if label in decided.void]:
        notes.append(f"Void, and left out of every total: {listed(first_few(void))}.")
    absent, strangers = _attendance(quiz, submissions, scripts)
    problems = papers.problems_on(next((script.variant for script in reversed(scripts) if script.sat), None))
    return Grades(problems, worth, scripts, absent, strangers, notes, papers.mistake_titles, decided)


class _Papers:
    """Decodes each paper when it is needed, and keeps only the little of it that is needed later."""

    def __init__(self, quiz: Outline, problems_of: ProblemsOf) -> None:
        papers = {paper.number: paper for paper in quiz.variants}
        self._decoded = lru_cache(_MOST_PAPERS_HELD)(lambda number: problems_of(papers[number]))
        self.scheme = scheme_of(self._decoded(1))
        self.keys = NumericKeys(quiz)
        self.mistake_titles: dict[str, str] = {}

    def problems_on(self, variant: int | None) -> Sequence[Problem]:
        problems = self._decoded(variant or 1)
        if [part.label for problem in problems for part in problem.parts] != list(self.scheme.worth):
            raise QuizgenError(f"The quiz is damaged: variant {variant} has other blanks than the first.")
        return problems

    def mark(self, submission: Submission, rules: Rules, own: Decisions) -> Script:
        if not (submission.answers or own.awards):
            return mark_script(submission, self.scheme.problems, rules, own)
        problems = self.problems_on(submission.variant)
        script = mark_script(submission, problems, rules, own)
        self.keys.add(submission.variant or 1, problems)
        self.mistake_titles |= {
            mistake: problem.title_of(mistake)
            for problem in problems
            for part in problem.parts
            if part.label in script.marks
            for mistake in script.marks[part.label].mistakes
        }
        return script


def _mark_class(
    papers: _Papers, submissions: list[Submission], rules: Rules, decided: Overrides
) -> tuple[list[Script], list[str]]:
    """The scripts, with notes on those that seem to answer another paper. A variant that the teacher states stands."""
    scripts = [papers.mark(found, rules, own) for found, own in zip(submissions, decided.each, strict=True)]
    unstated = {place: script for place, script in enumerate(scripts) if place not in decided.variants}
    doubts = dict(papers.keys.other_papers_answered(unstated, papers.problems_on))
    for place in doubts:
        scripts[place] = papers.mark(
            submissions[place], rules._replace(doubts_follow_through=True), decided.each[place]
        )
    return scripts, list(doubts.values())


def _checked_share(imprecise: float | str | None) -> Fraction | None:
    if imprecise is None:
        return None
    if (share := points_in(text := str(imprecise), 1)) is None or share > 1:
        raise QuizgenError(f"--imprecise takes a share from 0 to 1, such as 0.5 or 50%, and not {quoted(text)}.")
    return share


def _notes_on_changed_answers(submission: Submission, own: Decisions) -> list[str]:
    return [
        f"{award.where} marks the answer {quoted(award.typed)}, but {submission.student}’s answer to {label} is now "
        f"{quoted(now)}. The mark stands until you change it."
        for label, award in own.awards.items()
        if award.typed and _unformatted(award.typed) != _unformatted(now := submission.answers.get(label, ""))
    ]


def _unformatted(typed: str) -> str:
    """An answer without the spaces, zeros and signs that a spreadsheet may change when it saves the file again."""
    return " ".join(typed.replace(",", ".").split()).strip("0.+")[:_LONGEST_ANSWER_COMPARED]


def _attendance(
    quiz: Outline, submissions: list[Submission], scripts: list[Script]
) -> tuple[list[Student], list[Student]]:
    """Those who are absent, and those who sat but are not on the roster."""
    roster = [paper for paper in quiz.variants if paper.student]
    pairs = list(zip(submissions, scripts, strict=True))
    present = {found.roster_variant for found, script in pairs if script.sat}
    absent = [paper.owner for paper in roster if not paper.retired and paper.number not in present]
    absent += [found.student for found, script in pairs if not (found.roster_variant or script.sat)]
    return absent, [found.student for found, script in pairs if roster and script.sat and not found.roster_variant]
