"""A quiz as Moodle and Canvas hold it: for each problem, a pool of its variants."""

from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.model.problem import Problem
from quizgen.model.quiz import Quiz, Variant
from quizgen.render.quiz_facts import papers_in_use, points_of

_MOST_BLANKS_IN_A_PROBLEM, _MOST_BLANKS = 250, 100_000


class Pool(NamedTuple):
    points: float
    draws: list[tuple[Variant, Problem]]
    """A problem that is the same on every paper is here once."""

    @property
    def first(self) -> Problem:
        return self.draws[0][1]


def pools_of(quiz: Quiz, system: str) -> list[Pool]:
    papers = papers_in_use(quiz)
    _require_within_limits(papers, system)
    pools = []
    for points, *problems in zip(points_of(quiz), *(tuple(paper.problems) for paper in papers), strict=True):
        draws = list(zip(papers, problems, strict=True))
        is_fixed = all(problem == draws[0][1] for _, problem in draws)
        pools.append(Pool(points, draws[:1] if is_fixed else draws))
    return pools


def variant_label(variant: Variant) -> str:
    """It holds no ID or email, because a whole class can see the title of a Canvas quiz."""
    return f"Variant {variant.number}" + (f": {variant.student}" if variant.student else "")


def _require_within_limits(papers: list[Variant], system: str) -> None:
    """Each blank lists the other models' values, so a problem's size grows as the square of its blanks."""
    problems = papers[0].problems
    for problem in problems:
        if len(problem.parts) > _MOST_BLANKS_IN_A_PROBLEM:
            raise QuizgenError(
                f"Problem {problem.number} has {len(problem.parts):,} blanks, and the limit for {system} is "
                f"{_MOST_BLANKS_IN_A_PROBLEM}. Compare fewer models, or choose another format."
            )
    blanks = len(papers) * sum(len(problem.parts) for problem in problems)
    if blanks > _MOST_BLANKS:
        raise QuizgenError(
            f"The variants have {blanks:,} blanks in all, and the limit for {system} is {_MOST_BLANKS:,}. "
            "A random pool needs far fewer variants than a class has students."
        )
