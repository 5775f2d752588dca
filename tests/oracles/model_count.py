"""Counts by adding up what each search does, with none of the closed forms."""

from itertools import count
from math import comb


def _subsets(p, most=None):
    return sum(comb(p, size) for size in range((p if most is None else most) + 1))


def _stepwise(p, steps=None):
    return 1 + sum(range(p, 0, -1)[:steps])


def _optional(givens):
    if "stepwise_fits" in givens:
        return next(p for p in count() if _stepwise(p) == givens["stepwise_fits"])
    if "levels" in givens:
        return givens["numeric"] - givens["kept"] + len(givens["levels"])
    return givens["predictors"]


def expected(problem):
    givens = problem.givens
    p = _optional(givens)
    counts = {
        "optional": p,
        "best-subset-fits": _subsets(p),
        "forward-fits": _stepwise(p),
        "backward-fits": _stepwise(p),
        "fits-saved": _subsets(p) - _stepwise(p),
        "fits-up-to-three": _subsets(p, 3),
    }
    if "size" in givens:
        counts["fits-of-one-size"] = comb(p, givens["size"])
    if "held" in givens:
        counts["fits-in-one-step"] = len(range(givens["held"], p))
    if "added" in givens:
        counts["fits-until-stop"] = _stepwise(p, givens["added"] + 1)
    if "more" in givens:
        counts["fits-added"] = _subsets(p + givens["more"]) - _subsets(p)
    return {(quantity, None): value for quantity, value in counts.items()}
