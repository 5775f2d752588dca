from fractions import Fraction

from tests.oracles.criteria import scores


def expected(problem):
    givens, adjusted = problem.givens, scores(problem, "adj-r2")
    if "B" not in adjusted:
        return {}
    total_mean_square = Fraction(givens["tss"]) / (givens["n"] - 1)
    freedom = givens["n"] - givens["models"][1]["coefficients"]
    return {
        ("direction", "B"): ("rises" if adjusted["B"] > adjusted["A"] else "falls",),
        ("break-even-rss", None): (1 - adjusted["A"]) * float(total_mean_square) * freedom,
    }
