from fractions import Fraction

from tests.oracles.criteria import scores


def expected(problem):
    model = problem.givens["models"][0]
    side = "above" if scores(problem, "cp")["A"] > model["coefficients"] else "below"
    return {("side", "A"): (side,), ("rss", "A"): float(Fraction(model["rss"]))}
