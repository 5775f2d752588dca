"""Turns the options of `generate` into a checked request, from which the factory draws a quiz."""

import secrets
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import asdict, replace

from quizgen.catalogue import convention_named, exam_named, kind_named, syllabus, topic_named
from quizgen.errors import QuizgenError
from quizgen.maths.prose import counted, listed
from quizgen.maths.tolerance import ANSWER_DECIMALS
from quizgen.model.plan import Recipe, WantedProblem
from quizgen.model.problem import Problem
from quizgen.model.quiz import Quiz, Sheet
from quizgen.model.students import NAMELESS, Student
from quizgen.progress import OnProgress, no_progress
from quizgen.validation import (
    as_list,
    checked_level,
    checked_notation,
    checked_sheet,
    checked_spares,
    checked_students,
    checked_style,
    require_size,
)

if TYPE_CHECKING:
    from quizgen.authoring import Kind

DEFAULT_COUNT = 10
MAX_DECIMALS = 6
MAX_SEED = 2**128


class Request(NamedTuple):
    recipe: Recipe
    students: tuple[Student, ...]
    nameless: int
    """How many papers have no student."""
    sheet: Sheet
    seed_was_given: bool
    like: Quiz | None = None
    own_kinds: "tuple[Kind, ...]" = ()
    fixed: tuple[Problem, ...] = ()
    """The problems that are the same on every paper."""
    notation: tuple[tuple[str, str], ...] = ()

    @property
    def papers(self) -> int:
        return len(self.students) + self.nameless


def validate_request(
    *,
    count: int | None = None,
    kinds: Sequence[str] = (),
    topics: Sequence[str] = (),
    exam: str | None = None,
    problems: Sequence[WantedProblem] = (),
    level: str | Sequence[str] | None = None,
    style: str | Sequence[str] | None = None,
    convention: str | None = None,
    notation: str | Mapping[str, str] | None = None,
    decimals: int | None = None,
    seed: int | None = None,
    variants: int | None = None,
    students: Sequence[str | Student] = (),
    spares: int = 0,
    like: Quiz | None = None,
    own_kinds: "Sequence[Kind]" = (),
    sheet: Sheet | Mapping[str, Any] | None = None,
) -> Request:
    """Refuses a bad request before anything slow is loaded. A mapping for `sheet` holds only the fields to set."""
    if students and variants is not None:
        raise QuizgenError("Give either a number of variants or a roster, not both.")
    if seed is not None and not 0 <= seed < MAX_SEED:
        raise QuizgenError("The seed must be a whole number, not negative, of at most 38 digits.")
    if decimals is not None and not 1 <= decimals <= MAX_DECIMALS:
        raise QuizgenError(f"The number of decimals must be from 1 to {MAX_DECIMALS}, not {decimals}.")
    own = {kind.name: kind for kind in own_kinds}
    real_exam = exam_named(exam) if exam else None
    usual_count = len(problems) or (real_exam.questions if real_exam else DEFAULT_COUNT)
    recipe = Recipe(
        seed=secrets.randbits(63) if seed is None else seed,
        count=usual_count if count is None else count,
        kinds=tuple(name if name in own else kind_named(name).name for name in as_list(kinds)),
        topics=tuple(dict.fromkeys(topic_named(name).name for name in as_list(topics))),
        exam=real_exam.name if real_exam else "",
        minutes_each=real_exam.minutes / real_exam.questions if real_exam else 0,
        problems=tuple(problems),
        level=checked_level(level),
        style=checked_style(style) or ("choice" if real_exam else "open"),
        convention=convention_named(convention or (real_exam.convention if real_exam else None)),
        decimals=decimals or (real_exam.decimals if real_exam else ANSWER_DECIMALS),
    )
    if like:
        settings = {"level": level, "style": style, "convention": convention, "decimals": decimals, "exam": exam}
        named = [name for name in recipe.kinds if name not in own]
        _refuse_beside("--like", count=count, kind=named, topic=topics, plan=problems, notation=notation, **settings)
        recipe = replace(like.required_recipe(), seed=recipe.seed, like=like.code)
    elif problems:
        _refuse_beside("The plan", count=None if count == usual_count else count, kind=kinds, topic=topics)
    numbered = 0 if students else 1 if variants is None else variants
    require_size(recipe.count, len(students) + numbered)
    require_size(recipe.count, len(students) + numbered + checked_spares(spares))
    _require_room_for_kinds(recipe)
    asked = sheet_options(sheet) if isinstance(sheet, Sheet) else sheet or {}
    usual_sheet = replace(like.sheet, date="") if like else _usual_sheet(recipe, own)
    whole_sheet = checked_sheet(replace(usual_sheet, **asked))
    recipe = replace(recipe, sheet_options=tuple((name, getattr(whole_sheet, name)) for name in sorted(asked)))
    return Request(
        recipe,
        checked_students(students),
        numbered + spares,
        whole_sheet,
        seed_was_given=seed is not None,
        like=like,
        own_kinds=tuple(own_kinds),
        notation=tuple((like.notation if like else checked_notation(notation or {})).items()),
    )


def generate_quiz(request: Request, advance: OnProgress = no_progress) -> Quiz:
    from quizgen.factory.quizzes import new_quiz

    students = [*request.students, *[NAMELESS] * request.nameless]
    return new_quiz(
        request.recipe,
        request.sheet,
        students,
        advance,
        like=request.like,
        fixed=request.fixed,
        own_kinds=request.own_kinds,
        notation=dict(request.notation),
    )


def sheet_options(sheet: Sheet) -> dict[str, Any]:
    """The fields that are not at their defaults."""
    return {name: value for name, value in asdict(sheet).items() if value != getattr(Sheet(), name)}


def _require_room_for_kinds(recipe: Recipe) -> None:
    named = {"kind": len(recipe.kinds), "topic": len(recipe.topics)}
    if (least := sum(named.values())) > recipe.count:
        asked = listed([counted(number, noun) for noun, number in named.items() if number])
        raise QuizgenError(
            f"{asked} do not fit in {counted(recipe.count, 'problem')}. "
            f"Ask for at least {least} problems, or choose fewer."
        )


def _usual_sheet(recipe: Recipe, own: "Mapping[str, Kind]") -> Sheet:
    """An exam is closed-book, and a title names the topic if there is only one."""
    if recipe.exam:
        return Sheet(f"{exam_named(recipe.exam).title} practice", formulas=False)
    kinds = [*recipe.kinds, *(problem.kind for problem in recipe.problems if problem.kind)]
    topics = {(own.get(name) or kind_named(name)).topic for name in kinds}
    topics |= {*recipe.topics, *(problem.topic for problem in recipe.problems if problem.topic)}
    first, *others = topics or [syllabus().default_topic]
    topic = syllabus().topics.get(first)
    return Sheet(f"{topic.title} practice" if topic and not others else "Practice problems")


def _refuse_beside(option: str, **others: object) -> None:
    if given := [f"--{name}" for name, value in others.items() if value not in (None, (), [])]:
        raise QuizgenError(f"{option} already decides the problems, so leave out {listed(given)}.")
