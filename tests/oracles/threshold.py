"""Finds each turning point by search on the convention's forward formulas."""

from math import exp

from tests.oracles.back_solve import root
from tests.oracles.criteria import CRITERIA, best, score, scores


def expected(problem):
    return break_even_sums(problem) if "rival" in problem.givens else crossover(problem)


def break_even_sums(problem):
    givens, rival, answers = problem.givens, problem.givens["rival"], {}
    shared = {name: float(givens[name]) for name in ("n", "tss", "sigma2") if name in givens}
    for criterion in CRITERIA:
        if not (known := scores(problem, criterion)):
            continue

        def lead(rss, criterion=criterion, known=known):
            return score(problem.convention, criterion, k=rival["coefficients"], rss=rss, **shared) - known["M1"]

        answers[f"break-even-rss:{criterion}", "M2"] = root(lead)
        if "rss" in rival:
            standings = {"M1": 0, "M2": lead(float(rival["rss"]))}
            answers[f"preferred:{criterion}", "M2"] = best(standings, largest=criterion == "adj-r2")
    return answers


def crossover(problem):
    givens = {name: float(value) for name, value in problem.givens.items()}
    small, large = givens["coefficients"], givens["coefficients"] + givens["added"]

    def difference(n, rss=5000):
        if "drss" in givens or "m" in givens:
            smaller_rss = rss - givens.get("drss", n * givens.get("m", 0))
        else:
            smaller_rss = rss * (givens["r"] if "r" in givens else exp(-givens["d"] / n))
        shared = {"n": n, "sigma2": givens.get("sigma2")}
        after = score(problem.convention, "bic", k=large, rss=smaller_rss, **shared)
        return after - score(problem.convention, "bic", k=small, rss=rss, **shared)

    preferring = [n for n in range(16, 400) if difference(n) < 0]
    assert preferring == list(range(preferring[0], preferring[-1] + 1)), "BIC must change its choice only once"
    answers = {("crossover-n", None): preferring[0] if "r" in givens or "m" in givens else preferring[-1]}
    if "trial_n" in givens:
        answers["bic-difference", None] = difference(givens["trial_n"])
    return answers
