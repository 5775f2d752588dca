"""Problems of one level, each drawn once for all the tests that need it."""

from functools import cache

from quizgen.factory.problems import draw_problem
from tests.support.sample import THOROUGH

_draw_once = cache(draw_problem)


def drawn(kind, level, count, style="open", convention="gaussian"):
    """QUIZGEN_THOROUGH=1 gives five times as many."""
    return [_draw_once(kind, level, style, convention, seed) for seed in range(count * (5 if THOROUGH else 1))]


def parts_of(problem):
    return {part.quantity: part for part in problem.parts}
