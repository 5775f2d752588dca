"""Changes a quiz that may be in print: its roster, its number of papers, or one of its problems."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.model.enrolment import enrolled
from quizgen.model.quiz import Quiz
from quizgen.model.students import NAMELESS, Student
from quizgen.progress import OnProgress, no_progress
from quizgen.validation import checked_level, checked_style, require_size

if TYPE_CHECKING:
    from quizgen.authoring import Kind


def with_roster(
    quiz: Quiz,
    students: Sequence[Student],
    nameless: int = 0,
    own_kinds: "Sequence[Kind]" = (),
    advance: OnProgress = no_progress,
) -> Quiz:
    """Every student has a paper, and at least `nameless` more have no name. With no students, the roster stays."""
    papers, waiting = enrolled(quiz.variants, students) if students else (quiz.variants, [])
    quiz = replace(quiz, variants=papers)
    waiting += [NAMELESS] * (nameless - sum(not paper.student for paper in papers))
    if not waiting:
        return quiz
    require_size(len(papers[0].problems), len(papers) + len(waiting))
    from quizgen.factory.quizzes import with_more_papers

    # Papers that may be in print keep their page breaks. A lone paper changes anyway, since it gains a number.
    if len(papers) > 1:
        quiz = replace(quiz, first_papers=quiz.first_papers or len(papers))
    return with_more_papers(quiz, waiting, own_kinds, advance)


def with_new_problem(
    quiz: Quiz, number: int, kind: str | None, level: str | None, style: str | None, own_kinds: "Sequence[Kind]"
) -> Quiz:
    """The kind, the level and the style stay as they are unless they are given."""
    from quizgen.factory.quizzes import with_problem_redrawn

    # Each of these raises an error that explains why the problem cannot be drawn.
    quiz.variants[0].problem(number)
    quiz.required_recipe()
    old = quiz.plan[number - 1]
    if old.is_fixed and not kind:
        raise QuizgenError(
            f"Problem {number} is your own, and has no numbers to draw. Give --kind to put another in its place."
        )
    wanted = replace(old, level=checked_level(level) or old.level, style=checked_style(style) or old.style)
    if kind:
        wanted = replace(wanted, kind=kind, is_fixed=False, is_from_file=False)
    return with_problem_redrawn(quiz, number, wanted, own_kinds)
