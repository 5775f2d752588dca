"""What every format must know of a quiz before it lays anything out."""

from collections.abc import Sequence

from quizgen.errors import QuizgenError
from quizgen.model.problem import OptionPart, Problem
from quizgen.model.quiz import Quiz, Variant


def is_exam(quiz: Quiz) -> bool:
    """Whether the paper imitates a professional exam, and so comes with statistical tables."""
    return bool(quiz.recipe and quiz.recipe.exam)


def is_multiple_choice(problems: Sequence[Problem]) -> bool:
    return all(isinstance(part, OptionPart) for problem in problems for part in problem.parts)


def papers_in_use(quiz: Quiz) -> list[Variant]:
    """The papers to print: a student who has left gets none."""
    papers = [variant for variant in quiz.variants if not variant.retired]
    if not papers:
        raise QuizgenError("Every student of this quiz has been retired. To print one's paper, give --variant.")
    return papers


def first_papers(quiz: Quiz) -> Sequence[Variant]:
    """The papers that decide the layout of all. One that was added later must not change those in print."""
    return quiz.variants[: quiz.first_papers or None]


def points_of(quiz: Quiz) -> list[float]:
    """What each problem is worth, which is the same on every paper."""
    problems = quiz.variants[0].problems
    stated = [item.points for item in quiz.plan] or [problem.points for problem in problems]
    return [len(problem.parts) if points is None else points for problem, points in zip(problems, stated, strict=True)]
