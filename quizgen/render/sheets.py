"""The words that the sheets have in every format."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from quizgen.maths.prose import counted, legend
from quizgen.model.blocks import Step, Text
from quizgen.model.problem import NumberPart, OptionPart, Problem, WrittenPart
from quizgen.model.quiz import Quiz, Variant
from quizgen.render.quiz_facts import is_exam, is_multiple_choice, points_of


class Formulas(NamedTuple):
    source: Text
    lines: tuple[Step, ...]
    legend: Text


def formulas_in_force(problems: Sequence[Problem]) -> Formulas | None:
    """Whose formulas apply and, unless the problems are closed-book, what they are. None if no problem needs any."""
    users = [problem for problem in problems if problem.formula_source]
    if not users:
        return None
    # The problem with the most formulas sets their order.
    fullest_first = sorted(users, key=lambda problem: -len(problem.formulas))
    lines = tuple({step.math: step for problem in fullest_first for step in problem.formulas}.values())
    meanings = {name: meaning for problem in reversed(users) for name, meaning in problem.symbols.items()}
    source = f"Unless a problem names another, use the formulas of {users[0].formula_source}."
    return Formulas(source, lines, legend([step.math for step in lines], meanings))


def directions(problems: Sequence[Problem]) -> Text:
    working = f"Keep {min(problem.working_decimals for problem in problems)} decimals in your working"
    parts = [part for problem in problems for part in problem.parts]
    if not any(isinstance(part, (NumberPart, OptionPart)) for part in parts):
        return "Answer every part."
    if is_multiple_choice(problems):
        return f"Choose one option for each problem. Numbers in the options are rounded. {working}."
    asked = counted(min(problem.decimals for problem in problems), "decimal")
    return f"{working}. Give answers to {asked}, unless they end sooner or a problem asks for more."


def paper_directions(quiz: Quiz, variant: Variant, has_answer_sheet: bool) -> Text:
    """A paper of written questions alone needs none."""
    problems = [item for item in variant.problems if not all(isinstance(part, WrittenPart) for part in item.parts)]
    formulas = formulas_in_force(problems)
    sentences = (
        directions(problems) if problems else "",
        formulas.source if formulas else "",
        "Tables of the normal, ‹t› and chi-square distributions follow the problems." if is_exam(quiz) else "",
        "Mark your answers on the answer sheet, at the end." if has_answer_sheet else "",
    )
    return " ".join(filter(None, sentences))


def worth(points: float) -> str:
    return f"{round(points, 6):.10g} point{'s' * (points != 1)}"


def summary(quiz: Quiz) -> str:
    """How long the paper is. A problem that was stored without its minutes leaves the time unknown."""
    problems = quiz.variants[0].problems
    facts = [counted(len(problems), "problem"), worth(sum(points_of(quiz)))]
    if quiz.recipe and quiz.recipe.minutes_each:
        facts.append(_duration(math.ceil(quiz.recipe.minutes_each * len(problems))))
    elif all(problem.minutes for problem in problems):
        facts.append(f"about {_duration(5 * math.ceil(sum(problem.minutes for problem in problems) / 5))}")
    return " · ".join(facts)


def _duration(minutes: int) -> str:
    if minutes <= 90:
        return counted(minutes, "minute")
    return counted(minutes // 60, "hour") + (f" {counted(minutes % 60, 'minute')}" if minutes % 60 else "")


def page_mark(quiz: Quiz, variant: Variant | None = None) -> str:
    """On every page. It holds none of the user's text."""
    return f"Quiz {quiz.code}" + (f" · Variant {variant.number}" if variant and len(quiz.variants) > 1 else "")


def variant_title(variant: Variant) -> str:
    return f"Variant {variant.number}" + (f": {variant.owner}" if variant.student else "")


def answers_title(quiz: Quiz) -> str:
    return f"Answers: {quiz.sheet.title}"


def answers_note(quiz: Quiz) -> str:
    """Only the answer sheet may show the seed, since the seed gives away the key."""
    seed = f" · seed {quiz.recipe.seed}" if quiz.recipe and quiz.plan else ""
    is_used = any(problem.formula_source for problem in quiz.variants[0].problems)
    return f"{page_mark(quiz)}{f' · {quiz.convention} convention' * is_used}{seed}"


def solution_heading(problem: Problem) -> str:
    return f"{problem.kind} · {problem.level}"


def leeway_note(quiz: Quiz) -> str:
    if not any(isinstance(part, NumberPart) for problem in quiz.variants[0].problems for part in problem.parts):
        return ""
    return "At the decimals asked, accept a number only as printed, or within what is shown beside it, ends included."
