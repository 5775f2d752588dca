"""The problems of a plan that are not drawn: a teacher's table, data set or written question."""

import math
import re
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from quizgen.catalogue import syllabus
from quizgen.errors import QuizgenError
from quizgen.maths.prose import literal
from quizgen.maths.tolerance import ANSWER_DECIMALS
from quizgen.model.blocks import Ask, Paragraph
from quizgen.model.problem import Problem, WrittenPart
from quizgen.model.renaming import in_notation
from quizgen.request import Request
from quizgen.validation import require_text

MAX_WRITTEN_CHARACTERS = 5000
MAX_MINUTES = 1000
_WRITTEN = "written"
_MINUTES_FOR_A_POINT = 1.5


def fixed_problem(entry: Mapping[str, Any], number: int, request: Request, encoding: str | None) -> Problem | None:
    """None for a problem that is drawn."""
    if "kind" in entry or "topic" in entry:
        return None
    if "text" in entry:
        return _written_problem(entry, number, request.recipe.convention)
    return _solved_problem(entry, number, request, encoding)


def _solved_problem(entry: Mapping[str, Any], number: int, request: Request, encoding: str | None) -> Problem:
    # Unless the quiz asks for other decimals, the solver chooses those that the givens call for.
    decimals = None if request.recipe.decimals == ANSWER_DECIMALS else request.recipe.decimals
    options = {"convention": request.recipe.convention, "decimals": decimals, "encoding": encoding, **entry}
    options = {key.replace("-", "_"): value for key, value in options.items() if key != "points"}
    if "table" in entry:
        from quizgen.solver.table import solve_table

        quiz = solve_table(options.pop("table"), **options)
    else:
        from quizgen.solver.data import solve_data

        quiz = solve_data(options.pop("data"), **options)
    (problem,) = quiz.variants[0].problems
    parts = tuple(replace(part, label=f"{number}{part.label.removeprefix('1')}") for part in problem.parts)
    problem = replace(problem, number=number, parts=parts, minutes=problem.minutes or len(parts))
    return in_notation(problem, dict(request.notation), syllabus().symbols) if request.notation else problem


def _written_problem(entry: Mapping[str, Any], number: int, convention: str) -> Problem:
    """Its last paragraph is the prompt."""
    question, solution = _paragraphs(entry, "text"), _paragraphs(entry, "solution")
    if not question:
        raise QuizgenError("'text' is empty.")
    minutes = entry.get("minutes", math.ceil(_MINUTES_FOR_A_POINT * entry.get("points", 1)))
    if "minutes" in entry and not 1 <= minutes <= MAX_MINUTES:
        raise QuizgenError(f"'minutes' must be from 1 to {MAX_MINUTES:,}, not {minutes}.")
    return Problem(
        number=number,
        kind=_WRITTEN,
        level="medium",
        convention=convention,
        givens={},
        formulas=(),
        stem=tuple(map(Paragraph, question[:-1])),
        tasks=(Ask(0),),
        parts=(WrittenPart(label=str(number), quantity=_WRITTEN, prompt=question[-1], answer="by hand"),),
        solution=tuple(map(Paragraph, solution)),
        title="A written answer",
        minutes=minutes,
    )


def _paragraphs(entry: Mapping[str, Any], key: str) -> list[str]:
    text = entry.get(key, "")
    require_text(key, text, MAX_WRITTEN_CHARACTERS)
    return [literal(" ".join(words)) for piece in re.split(r"\n\s*\n", text) if (words := piece.split())]
