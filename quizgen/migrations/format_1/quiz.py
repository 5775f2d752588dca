"""Upgrades a quiz of format 1, which had no plan."""

import msgspec
from msgspec.structs import replace

from quizgen.migrations.format_1.problem import upgraded_problem
from quizgen.model.plan import PlannedProblem
from quizgen.model.problem import Problem
from quizgen.model.quiz import FORMAT, Quiz


def decoded_problem(stored: bytes) -> Problem:
    try:
        upgraded = upgraded_problem(msgspec.json.decode(stored, type=dict))
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise msgspec.ValidationError(f"a problem is not as format 1 has it ({error!r})") from error
    return msgspec.json.decode(msgspec.json.encode(upgraded), type=Problem)


def upgraded_quiz(quiz: Quiz) -> Quiz:
    """The first paper shows the plan. Every shape was drawn from the quiz's seed, and every blank was worth 1."""
    recipe, first = quiz.recipe, quiz.variants[0].problems
    if recipe is None:
        return replace(quiz, format=FORMAT)
    plan = (PlannedProblem(item.kind, item.level, recipe.style, recipe.seed, float(len(item.parts))) for item in first)
    return replace(quiz, format=FORMAT, plan=tuple(plan))
