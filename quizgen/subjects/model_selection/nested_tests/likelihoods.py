"""Nested models fitted by maximum likelihood, with log-likelihoods that real data could give."""

import math
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from quizgen.authoring import Draw, Table, Text, fixed
from quizgen.subjects.model_selection.study import Candidate
from quizgen.subjects.model_selection.sums_of_squares import SAMPLE_SIZES
from quizgen.subjects.model_selection.wording import only_factor_note


class Family(NamedTuple):
    name: str
    models: str
    scale: str
    """The parameter that is estimated beside the coefficients, if there is one."""
    sample_sizes: tuple[int, ...]
    loss: tuple[float, float]
    """The range of minus the log-likelihood per observation. A logistic fit's is never above ln 2."""
    studies: tuple[tuple[str, str], ...]
    """Each is a response and its units."""


class Fitted(NamedTuple):
    model: Candidate
    """It is not fitted by least squares, so its RSS is left at 0."""
    loglik: Fraction


_LARGE_SAMPLES = (150, 200, 240, 250, 300, 400, 500, 600, 750, 800, 1000)
NORMAL = Family(
    "normal",
    "linear regressions with normal errors",
    "the error variance",
    SAMPLE_SIZES,
    (2.1, 3.4),
    (("claim size in hundreds", "motor claims"), ("annual premium", "policies"), ("repair time", "damaged vehicles")),
)
_FAMILIES = (
    NORMAL,
    Family(
        "poisson",
        "Poisson regressions",
        "",
        _LARGE_SAMPLES,
        (0.6, 1.5),
        (("the number of claims", "policies"), ("the number of breakdowns", "vehicles")),
    ),
    Family(
        "logistic",
        "logistic regressions",
        "",
        _LARGE_SAMPLES,
        (0.3, 0.52),
        (("whether a policy lapses", "policies"), ("whether a claim is disputed", "motor claims")),
    ),
    Family(
        "gamma",
        "gamma regressions",
        "the dispersion",
        _LARGE_SAMPLES[:6],
        (6.5, 9.0),
        (("claim severity", "motor claims"), ("repair cost", "damaged vehicles")),
    ),
)
_PREDICTORS = ("age", "mileage", "value", "power", "weight", "tenure", "deductible", "income", "experience", "density")
_FACTORS = ("region", "make", "cover", "occupation")


class Fits(NamedTuple):
    family: Family
    n: int
    fitted: list[Fitted]
    description: Text
    table: Table


_OPENINGS = (
    "An actuary models {response}, using ‹n = {n}› {units}.",
    "An insurer has data on ‹n = {n}› {units}, and wants to predict {response}.",
    "You are reviewing models of {response}, based on ‹n = {n}› {units}.",
)


def draw_fits(draw: Draw) -> Fits:
    hard = draw.level == "hard"
    family = draw.outcome.pick(draw.by_level((NORMAL,), (NORMAL, *_FAMILIES), _FAMILIES))
    n, (response, units) = draw.pick(family.sample_sizes), draw.pick(family.studies)
    pool = draw.shuffled(_PREDICTORS)
    counts = [draw.integer(1, 4), *draw.by_level([draw.integer(1, 2)], [draw.integer(1, 3)], [draw.integer(1, 2), 1])]
    additions = [[pool.pop() for _ in range(count)] for count in counts]
    notes = ["Each has an intercept."]
    if hard:
        row, levels, factor = draw.integer(1, 2), draw.integer(3, 4), draw.pick(_FACTORS)
        additions[row], counts[row] = [factor], levels - 1
        notes.append(only_factor_note(factor, levels))
    elif draw.level == "medium":
        notes.append("Every predictor is numeric.")
    decimals = 2 if hard else 1
    logliks = accumulate(_draw_gains(draw, n, counts[1:]), initial=-n * draw.uniform(*family.loss))
    fits = [
        Fitted(Candidate(f"M{row}", 1 + size, 0, tuple(terms)), Fraction(fixed(loglik, decimals)))
        for row, (size, terms, loglik) in enumerate(
            zip(accumulate(counts), accumulate(additions), logliks, strict=True), start=1
        )
    ]
    opening = draw.pick(_OPENINGS).format(response=response, n=n, units=units)
    description = f"{opening} These nested {family.models} are fitted by maximum likelihood. {' '.join(notes)}"
    return Fits(family, n, fits, description, _table(fits, decimals, by_count=draw.level == "easy"))


def _draw_gains(draw: Draw, n: int, costs: list[int]) -> list[float]:
    """Each step's rise in log-likelihood. Per coefficient, AIC asks for 1 and BIC for half of ln n."""
    rows = range(len(costs) + 1)
    bic_row, aic_row = draw.outcome.pick([(strict, lenient) for strict in rows for lenient in rows[strict:]])
    price = math.log(n) / 2
    gains = []
    for row, cost in enumerate(costs, start=1):
        if row <= bic_row:
            gain = draw.uniform(price + 0.2, price + 2.5)
        else:
            gain = draw.uniform(1.15, price - 0.1) if row <= aic_row else draw.uniform(0.2, 0.85)
        gains.append(cost * gain)
    return gains


def _table(fits: list[Fitted], decimals: int, *, by_count: bool) -> Table:
    heading: Text = "Number of predictors" if by_count else "Predictors"
    rows = tuple(
        (model.name, str(model.k - 1) if by_count else ", ".join(model.terms), fixed(loglik, decimals))
        for model, loglik in fits
    )
    return Table(("Model", heading, "Log-likelihood, ‹ell›"), rows, "lrr" if by_count else "llr")
