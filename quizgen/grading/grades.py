"""Grades a class, one paper at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from quizgen.errors import QuizgenError, unknown
from quizgen.grading.overrides import Decisions, Overrides, amount
from quizgen.grading.responses import read_responses
from quizgen.grading.resubmissions import Keep
from quizgen.grading.scheme import Outline, Scheme, scheme_of, shown
from quizgen.grading.scripts import Review, Rules, Script, marked
from quizgen.grading.submissions import Submission, on_own_papers, shared_papers, submissions_in
from quizgen.maths.prose import first_few, listed
from quizgen.model.problem import Problem
from quizgen.model.quiz import VariantOf
from quizgen.model.store import AnyPath
from quizgen.model.students import Student
from quizgen.tabular.cells import quoted

ProblemsOf = Callable[[VariantOf[Any]], Sequence[Problem]]


class Grades(NamedTuple):
    problems: Sequence[Problem]
    """Those of one paper that was marked."""
    worth: dict[str, Fraction]
    """By label. Void parts are left out."""
    scripts: list[Script]
    """In the order of the file's rows."""
    absent: list[Student]
    strangers: list[Student]
    """Those who answered but are not on the quiz's roster."""
    notes: list[str]
    mistake_titles: dict[str, str]
    overrides: Overrides

    @property
    def labels(self) -> list[str]:
        return [part.label for problem in self.problems for part in problem.parts]

    @property
    def out_of(self) -> int | float:
        return shown(sum(self.worth.values(), Fraction()), 4)

    @property
    def review(self) -> list[Review]:
        return [item for script in self.scripts for item in script.review.values()]

    @property
    def written_to_mark(self) -> Counter[str]:
        """For each written question, how many students have no mark for it yet."""
        written = Scheme(self.problems, self.worth).written
        return Counter(label for script in self.scripts for label in written if label in script.review)

    def counted_labels(self, problem: Problem) -> list[str]:
        return [part.label for part in problem.parts if part.label in self.worth]

    def subtotal(self, problem: Problem, script: Script | None = None) -> Fraction:
        """What the script earned on the problem, or without one what the problem is worth."""
        points = script.points if script else self.worth
        return sum((points[part.label] for part in problem.parts if part.label in points), Fraction())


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
    share, papers = _share(imprecise), {paper.number: paper for paper in quiz.variants}
    problems_on = lru_cache(maxsize=8)(lambda number: problems_of(papers[number or 1]))
    scheme = scheme_of(problems_on(1))
    read = read_responses(quiz, scheme, responses, encoding)
    submissions, notes = submissions_in(quiz, read, keep)
    decided = Overrides(quiz, scheme, submissions)
    for path in overrides:
        decided.read(path, encoding)
    submissions, moved = on_own_papers(submissions, decided.variants)
    notes = [*read.notes, *notes, *moved, *shared_papers(quiz, submissions), *decided.notes]
    rules = Rules(
        {label: each for label, each in scheme.worth.items() if label not in decided.void}, decided.everyone, share
    )
    titles: dict[str, str] = {}
    scripts, problems = [], scheme.problems
    for submission, own in zip(submissions, decided.each, strict=True):
        if submission.answers or own.awards:
            problems = problems_on(submission.variant)
            if [part.label for problem in problems for part in problem.parts] != list(scheme.worth):
                raise QuizgenError(
                    f"The quiz is damaged: variant {submission.variant} has other blanks than the first."
                )
        scripts.append(marked(submission, problems, rules, own))
        titles |= _titles(problems, scripts[-1])
        notes += _changed_answers(submission, own)
    if decided.void:
        void = [label for label in scheme.worth if label in decided.void]
        notes.append(f"Void, and left out of every total: {listed(first_few(void))}.")
    absent, strangers = _attendance(quiz, submissions, scripts)
    return Grades(problems, rules.worth, scripts, absent, strangers, notes, titles, decided)


def _share(imprecise: float | str | None) -> Fraction | None:
    share = None if imprecise is None else amount(str(imprecise), Fraction(1))
    if imprecise is not None and (share is None or share > 1):
        raise QuizgenError(
            f"--imprecise takes a share from 0 to 1, such as 0.5 or 50%, and not {quoted(str(imprecise))}."
        )
    return share


def _titles(problems: Sequence[Problem], script: Script) -> dict[str, str]:
    return {
        mistake: problem.title_of(mistake)
        for problem in problems
        for part in problem.parts
        if part.label in script.marks
        for mistake in script.marks[part.label].mistakes
    }


def _changed_answers(submission: Submission, own: Decisions) -> list[str]:
    return [
        f"{award.where} marks the answer {quoted(award.typed)}, but {submission.student}’s answer to {label} is now "
        f"{quoted(now)}. The mark stands until you change it."
        for label, award in own.awards.items()
        if award.typed and _gist(award.typed) != _gist(now := submission.answers.get(label, ""))
    ]


def _gist(typed: str) -> str:
    """What is left of an answer once a spreadsheet has saved it again."""
    return " ".join(typed.replace(",", ".").split()).strip("0.+")[:200]


def _attendance(
    quiz: Outline, submissions: list[Submission], scripts: list[Script]
) -> tuple[list[Student], list[Student]]:
    roster = [paper for paper in quiz.variants if paper.student]
    pairs = list(zip(submissions, scripts, strict=True))
    present = {found.own for found, script in pairs if script.sat}
    absent = [paper.owner for paper in roster if not paper.retired and paper.number not in present]
    absent += [found.student for found, script in pairs if not (found.own or script.sat)]
    return absent, [found.student for found, script in pairs if roster and script.sat and not found.own]
