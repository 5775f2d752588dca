"""Works from each model's RSS, where the kind works from the plotted Cp."""

from fractions import Fraction


def expected(problem):
    givens = problem.givens
    n, sigma2 = givens["n"], Fraction(givens["sigma2"])
    *subsets, full = givens["models"]
    rss = {model["name"]: Fraction(model["rss"]) for model in subsets}
    size = {model["name"]: model["coefficients"] for model in subsets}
    excess = {name: rss[name] / sigma2 - n + size[name] for name in rss}
    full_mean_square = Fraction(full["rss"]) / (n - full["coefficients"])

    def least(measure):
        return tuple(name for name in rss if measure(name) == min(map(measure, rss)))

    return {
        ("nearest-line", None): least(lambda name: abs(excess[name])),
        ("furthest-above", None): least(lambda name: -excess[name]),
        ("best-fit", None): least(rss.get),
        ("at-or-below-line", None): tuple(name for name in rss if rss[name] / (n - size[name]) <= full_mean_square),
        **{("excess", name): float(value) for name, value in excess.items()},
        **{("rss", name): float(value) for name, value in rss.items()},
    }
