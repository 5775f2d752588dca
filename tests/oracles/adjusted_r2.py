"""Works the break-even RSS from the score, where the kind compares mean squares."""

from fractions import Fraction

from tests.oracles.criteria import scores


def expected(problem):
    givens, adjusted = problem.givens, scores(problem, "adj-r2")
    if "M2" not in adjusted:
        return {}
    total_mean_square = Fraction(givens["tss"]) / (givens["n"] - 1)
    freedom = givens["n"] - givens["models"][1]["coefficients"]
    return {
        ("direction", "M2"): ("rises" if adjusted["M2"] > adjusted["M1"] else "falls",),
        ("break-even-rss", None): (1 - adjusted["M1"]) * float(total_mean_square) * freedom,
    }
