from scipy.optimize import brentq
from statsmodels.genmod.families import links

from tests.oracles.linear_predictors import case_after_change, eta

LINKS = {"log": links.Log(), "identity": links.Identity(), "reciprocal": links.InversePower()}


def expected(problem):
    givens = problem.givens
    link, exposure = LINKS[givens["link"]], float(givens.get("exposure", 1))

    def mean(changes=None):
        return exposure * float(link.inverse(eta(givens, changes)))

    found = {"linear-predictor": eta(givens), "mean": mean()}
    if "change" in givens:
        found["ratio"] = mean(case_after_change(givens)) / mean()
    if "contrast" in givens:
        top, bottom, indicator = givens["contrast"]
        found["relativity"] = mean({top: 1, bottom: 0, indicator: 0}) / mean({top: 0, bottom: 1, indicator: 0})
    if "target" in givens:
        name = givens["unknown"]
        x = brentq(lambda x: mean({name: x}) - float(givens["target"]), 0, 20, xtol=1e-14)
        found["value"] = x * givens["scale"]
        found |= {"needed-predictor": eta(givens, {name: x}), "known-terms": eta(givens, {name: 0})}
    return {(name, None): value for name, value in found.items()}
