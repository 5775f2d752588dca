import numpy as np
from scipy.special import expit, logit, softmax
from scipy.stats import logistic, norm

from tests.oracles.linear_predictors import case_after_change, eta


def odds(p):
    return p / (1 - p)


def from_coefficients(givens):
    p, later = expit(eta(givens)), expit(eta(givens, case_after_change(givens)))
    return {"linear-predictor": eta(givens), "probability": p, "ratio": odds(later) / odds(p)}


def from_odds(givens):
    p, (before, after) = float(givens["p"]), givens["values"]
    later = expit(logit(p) + np.log(float(givens["ratio"])) * (after - before))
    return {"odds": odds(p), "new-odds": odds(later), "probability": later}


def probit(givens):
    """A normal table has two decimals of z and four of the area."""
    name, z = givens["unknown"], round(norm.ppf(float(givens["target"])), 2)
    value = (z - eta(givens, {name: 0})) / float(givens["coefficients"][name])
    return {"probability": round(norm.cdf(eta(givens)), 4), "value": value}


def nominal(givens):
    etas = np.array(givens["intercepts"], float) + np.array(givens["slopes"], float) * givens["x"]
    found = {f"linear-predictor:{place}": value for place, value in enumerate(etas, start=1)}
    return found | {"probability": softmax([0, *etas])[givens["categories"].index(givens["target"])]}


def ordinal(givens):
    below = logistic.cdf(np.array(givens["cuts"], float), loc=-float(givens["slope"]) * givens["x"])
    lower, upper = below[givens["place"] - 1 : givens["place"] + 1]
    return {"cumulative:lower": lower, "cumulative:upper": upper, "probability": upper - lower}


FORMS = {"logit": from_coefficients, "odds": from_odds, "probit": probit, "nominal": nominal, "ordinal": ordinal}


def expected(problem):
    return {(name, None): float(value) for name, value in FORMS[problem.givens["form"]](problem.givens).items()}
