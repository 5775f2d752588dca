"""Drawn problems, which the tests of these kinds share."""

from functools import cache

from quizgen.factory.problems import draw_problem


@cache
def seeded_problem(kind, level, style, seed):
    return draw_problem(kind, level, style, "islr", seed)


def drawn(kind, level, style="open", seeds=30):
    return [seeded_problem(kind, level, style, seed) for seed in range(seeds)]


def of_form(kind, level, form, style="open", seeds=30):
    found = [problem for problem in drawn(kind, level, style, seeds) if problem.givens["form"] == form]
    assert found
    return found


def part_of(problem, quantity):
    return next(part for part in problem.parts if part.quantity == quantity)
