"""Sets the textbook Cp beside the size."""

from fractions import Fraction

from tests.oracles.criteria import scores


def expected(problem):
    model = problem.givens["models"][0]
    side = "above" if scores(problem, "cp")["M1"] > model["coefficients"] else "below"
    return {("side", "M1"): (side,), ("rss", "M1"): float(Fraction(model["rss"]))}
