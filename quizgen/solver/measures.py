"""The measures of fit that a table may give, by their symbols, and how they rank models."""

from collections.abc import Mapping, Sequence

from quizgen.maths.formula import Formula
from quizgen.solver.figures import Figure

SCALES = ("RSS", "s", "s2")
"""These are in the units of the response, or their square."""
SHARES = ("R2", "R2adj", "F")
"""These have no units, and tell what share of the response is explained."""
LIKELIHOODS = ("loglik", "minus_2loglik", "minus_loglik", "L", "AIC", "D")
MEASURES = (*SCALES, *SHARES, *LIKELIHOODS)
MEASURE_NAMES = {
    "RSS": "RSS",
    "s": "residual standard error",
    "s2": "residual mean square",
    "R2": "R²",
    "R2adj": "adjusted R²",
    "F": "overall F",
    "loglik": "log-likelihood",
    "minus_2loglik": "−2 × log-likelihood",
    "minus_loglik": "negative log-likelihood",
    "L": "likelihood",
    "AIC": "AIC",
    "D": "deviance",
}
TO_PLAIN_MEASURES = {
    "s": Formula("RSS", "s**2*df"),
    "s2": Formula("RSS", "s2*df"),
    "R2adj": Formula("R2", "1 - (1 - R2adj)*df/(n - 1)"),
    "F": Formula("R2", "d*F/(d*F + df)"),
}
"""These measures allow for a model's size. Each has the formula that gives one which does not."""

_BETTER_WHEN_LARGER = ("R2", "R2adj", "F", "loglik", "L")
_NEVER_WORSENED = ("RSS", "R2", "loglik", "minus_2loglik", "minus_loglik", "L", "D")


def misfit(figures: Mapping[str, Figure], measure: str) -> Figure:
    """The measure, with the sign that makes it rise as the fit gets worse."""
    value, slack = figures[measure]
    return Figure(-value if measure in _BETTER_WHEN_LARGER else value, slack)


def common_measure(figures: Sequence[Mapping[str, Figure]]) -> str | None:
    """A measure that all have, and that no added predictor can worsen."""
    return next((measure for measure in _NEVER_WORSENED if all(measure in each for each in figures)), None)
