"""Draws a quiz, adds papers to one, and replaces a problem in one."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from quizgen.authoring import Kind
from quizgen.factory.papers import OtherBlanksError, PaperDrawer, seed_from
from quizgen.factory.planning import plan_for
from quizgen.model.code import code_of
from quizgen.model.enrolment import given_to
from quizgen.model.packing import packed_if_large
from quizgen.model.plan import PlannedProblem, Recipe
from quizgen.model.problem import Problem
from quizgen.model.quiz import FORMAT, Quiz, QuizOf, Sheet, Variant, VariantOf
from quizgen.model.students import Student
from quizgen.progress import OnProgress


def new_quiz(
    recipe: Recipe,
    sheet: Sheet,
    students: Sequence[Student],
    advance: OnProgress,
    *,
    like: Quiz | None = None,
    fixed: Sequence[Problem] = (),
    own_kinds: Sequence[Kind] = (),
    notation: Mapping[str, str] | None = None,
) -> Quiz:
    """With `like`, it has that quiz's plan and blanks, and none of its numbers. `fixed` problems are not drawn."""
    names = dict(notation or {})
    drawer = (
        _drawer(like, recipe, own_kinds) if like else PaperDrawer(recipe, plan_for(recipe), fixed, own_kinds, names)
    )
    papers = _papers(drawer, 1, students, advance)
    return QuizOf(FORMAT, _code(papers), recipe.convention, sheet, papers, recipe, tuple(drawer.plan), names)


def with_more_papers(quiz: Quiz, students: Sequence[Student], own_kinds: Sequence[Kind], advance: OnProgress) -> Quiz:
    drawer = _drawer(quiz, quiz.required_recipe(), own_kinds)
    papers = _papers(drawer, quiz.variants[-1].number + 1, students, advance)
    return replace(quiz, variants=quiz.variants + papers, plan=tuple(drawer.plan))


def with_problem_redrawn(quiz: Quiz, number: int, wanted: PlannedProblem, own_kinds: Sequence[Kind]) -> Quiz:
    """It keeps its blanks if its kind, level and style do. The code changes, since the old papers may be in print."""
    old, plan = quiz.plan[number - 1], list(quiz.plan)
    points = quiz.variants[0].problem(number).points
    plan[number - 1] = replace(wanted, shape=seed_from(old.shape, number, 0), points=points, redraws=old.redraws + 1)
    drawer = _drawer(replace(quiz, plan=tuple(plan)), quiz.required_recipe(), own_kinds)

    def draw(paper: Variant) -> Variant:
        others = [problem for problem in paper.problems if problem.number != number]
        new = drawer.problem(number, paper.number, others)
        return replace(
            paper, problems=packed_if_large([*others[: number - 1], new, *others[number - 1 :]], paper.number)
        )

    if (wanted.kind, wanted.level, wanted.style) != (old.kind, old.level, old.style):
        del drawer.pattern[number]
    try:
        first = draw(quiz.variants[0])
    except OtherBlanksError:
        del drawer.pattern[number]
        first = draw(quiz.variants[0])
    papers = (first, *map(draw, quiz.variants[1:]))
    return replace(quiz, code=_code(papers), variants=papers, plan=tuple(drawer.plan))


def _drawer(quiz: Quiz, recipe: Recipe, own_kinds: Sequence[Kind]) -> PaperDrawer:
    drawer = PaperDrawer(recipe, quiz.plan, quiz.variants[0].problems, own_kinds, quiz.notation)
    drawer.avoid(quiz.variants)
    return drawer


def _papers(drawer: PaperDrawer, start: int, students: Sequence[Student], advance: OnProgress) -> tuple[Variant, ...]:
    return tuple(
        given_to(VariantOf(number, drawer.paper(number, advance)), student)
        for number, student in enumerate(students, start)
    )


def _code(papers: Sequence[Variant]) -> str:
    return code_of(papers[0].problems, [paper.owner for paper in papers if paper.student])
