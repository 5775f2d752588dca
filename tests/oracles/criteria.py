"""The four criteria, computed with none of quizgen's code."""

from fractions import Fraction
from math import log, pi

CRITERIA = ("adj-r2", "cp", "aic", "bic")


def score(convention, criterion, *, n, k, rss, tss=None, sigma2=None):
    if criterion == "adj-r2":
        return float(1 - rss * (n - 1) / (tss * (n - k)))
    if convention == "islr":
        return float(rss + (k - 1) * sigma2 * (log(n) if criterion == "bic" else 2)) / n
    if criterion == "cp":
        return float(rss / sigma2 + 2 * k - n)
    if convention == "frees" and criterion == "aic":
        return n * log(2 * pi * rss / (n - k)) + n + k + 2
    deviance = n * log(rss / n) if convention in ("gaussian", "step") else n * log(2 * pi * rss / n) + n
    parameters = k if convention in ("step", "statsmodels") else k + 1
    return deviance + parameters * (2 if criterion == "aic" else log(n))


def scores(problem, criterion):
    """Each candidate's score, or nothing if the givens do not determine it."""
    givens = problem.givens
    shared = {name: Fraction(givens[name]) for name in ("tss", "sigma2") if name in givens}
    try:
        return {
            model["name"]: score(
                problem.convention,
                criterion,
                n=givens["n"],
                k=model["coefficients"],
                rss=Fraction(model["rss"]),
                **shared,
            )
            for model in givens["models"]
        }
    except (KeyError, TypeError):
        return {}


def best(values, largest=False):
    extreme = max(values.values()) if largest else min(values.values())
    return tuple(name for name, value in values.items() if abs(value - extreme) < 1e-9)


def expected(problem):
    answers = {}
    for criterion in CRITERIA:
        if values := scores(problem, criterion):
            answers |= {(criterion, name): value for name, value in values.items()}
            answers[f"best:{criterion}", None] = best(values, largest=criterion == "adj-r2")
    givens = problem.givens
    full = givens.get("full") or max(givens.get("models", [{}]), key=lambda model: model.get("coefficients", 0))
    if "rss" in full and "coefficients" in full and "n" in givens:
        answers["sigma2", None] = float(Fraction(full["rss"]) / (givens["n"] - full["coefficients"]))
    return answers
