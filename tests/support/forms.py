"""Problems of one form of a kind that has several, and the marks that a student's answers to one earn."""

from functools import cache

from quizgen.checker.marking import mark_problem
from quizgen.factory.problems import draw_problem


@cache
def seeded_problem(kind, level, style, seed):
    return draw_problem(kind, level, style, "islr", seed)


def each_drawn(kind, level, style="open", count=30):
    """They are drawn only as they are needed, and once for all the tests."""
    return (seeded_problem(kind, level, style, seed) for seed in range(count))


def drawn(kind, level, style="open", count=30):
    return list(each_drawn(kind, level, style, count))


def _each_with(kind, level, quantity, style):
    return (each for each in each_drawn(kind, level, style) if quantity in {part.quantity for part in each.parts})


def drawn_with(kind, level, quantity, style="open"):
    found = list(_each_with(kind, level, quantity, style))
    assert found
    return found


def first_with(kind, level, quantity, style="open"):
    """It is None if no problem asks for the quantity."""
    return next(_each_with(kind, level, quantity, style), None)


def verdicts(problem, answers):
    marks = mark_problem(problem, {part.label: str(text) for part, text in zip(problem.parts, answers, strict=True)})
    return [marks[part.label].verdict.value for part in problem.parts]
