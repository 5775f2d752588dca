"""Puts the expected RSS into Mallows' formula, at a sample size that cancels."""

from fractions import Fraction

from tests.oracles.criteria import best

ANY_N = 57


def mean_cp(k, lack, variance):
    mean_rss = (ANY_N - k) * variance + lack
    return mean_rss / variance - ANY_N + 2 * k


def expected(problem):
    variance, models = Fraction(problem.givens["variance"]), problem.givens["models"]
    if "expected_cp" in models[0]:
        unbiased = [mean_cp(model["coefficients"], 0, variance) for model in models]
        return {
            ("lack-of-fit", "M1"): float((Fraction(models[0]["expected_cp"]) - unbiased[0]) * variance),
            ("tipping-point", None): float((unbiased[1] - unbiased[0]) * variance),
        }
    means = {m["name"]: float(mean_cp(m["coefficients"], Fraction(m["lack_of_fit"]), variance)) for m in models}
    return {("expected-cp", name): mean for name, mean in means.items()} | {("smaller-expected-cp", None): best(means)}
