"""Finds the missing input by search on the forward formulas, with no algebra."""

from scipy.optimize import brentq

from tests.oracles.criteria import score


def root(function):
    return brentq(function, 1e-3, 1e6, xtol=1e-12, rtol=1e-14)


def only_whole(candidates, misfit):
    """The one whole number that gives the printed scores. It is an error if there are two."""
    (whole,) = (candidate for candidate in candidates if abs(misfit(candidate)) < 0.0011)
    return whole


def expected(problem):
    givens = problem.givens
    known = {name: float(givens[name]) for name in ("rss", "tss", "sigma2", "n") if name in givens}
    known |= {"k": givens["coefficients"]} if "coefficients" in givens else {}
    (criterion, printed), *second = ((name, float(value)) for name, value in givens["scores"].items())

    def value(of=criterion, **inputs):
        return score(problem.convention, of, **(known | inputs))

    if second:
        gap = second[0][1] - printed
        return {("n", None): only_whole(range(12, 500), lambda n: value("bic", n=n, rss=1) - value(n=n, rss=1) - gap)}
    if "n" not in known:
        known["n"] = only_whole(range(known["k"] + 1, 500), lambda n: value(n=n) - printed)
    elif "k" not in known:
        known["k"] = only_whole(range(1, int(known["n"])), lambda k: value(k=k) - printed)
    elif "rss" not in known:
        known["rss"] = root(lambda rss: value(rss=rss) - printed)
    else:
        known["sigma2"] = root(lambda sigma2: value(sigma2=sigma2) - printed)
    answers = {("n", None): known["n"], ("coefficients", None): known["k"], ("predictors", None): known["k"] - 1}
    answers |= {("rss", "M1"): known["rss"], ("sigma2", "M1"): known.get("sigma2")}
    if rival := givens.get("rival"):
        answers["implied-cp", "M2"] = value("cp", k=rival["coefficients"], rss=float(rival["rss"]))
    elif wanted := givens.get("wanted"):
        answers[f"implied-{wanted}", "M1"] = value(wanted)
    return answers
