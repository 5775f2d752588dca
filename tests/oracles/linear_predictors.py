"""The linear predictor of a GLM question, from its givens."""

from math import prod


def eta(givens, changes=None):
    case = givens["case"] | (changes or {})
    terms = givens["coefficients"].items()
    return float(givens["intercept"]) + sum(float(b) * prod(case[x] for x in term.split(" × ")) for term, b in terms)


def case_after_change(givens):
    name, step = givens["change"]
    return {name: givens["case"][name] + step}
