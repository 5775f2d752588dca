"""How well a generalized linear model fits: residuals, pseudo-R², deviance, dispersion and likelihood ratios.

- Easy: Find a Pearson residual or a pseudo-R².
- Medium: Find a deviance or one observation's share of it, or estimate the dispersion.
- Hard: Test whether groups share one probability or one rate, by a likelihood ratio.
"""

from quizgen.authoring import Draft, Draw, Lesson, MultipleChoice, kind
from quizgen.subjects.linear_models.glm import deviances, group_tests, mistakes, pseudo_r2, residuals
from quizgen.subjects.model_selection.mistakes import (
    BASE_10_LOG,
    INTERCEPT_NOT_COUNTED,
    RATIO_INVERTED,
    SIGN_REVERSED,
    WRONG_CUTOFF,
)
from quizgen.subjects.model_selection.nested_tests.likelihood_ratio import (
    LIKELIHOOD_DOUBLED_TWICE,
    LIKELIHOOD_NOT_DOUBLED,
    RATIO,
)
from quizgen.subjects.symbols import SYMBOLS

_EASY = (residuals.write_pearson, pseudo_r2.write_pseudo_r2)
_MEDIUM = (
    deviances.write_poisson_terms,
    deviances.write_binary,
    deviances.write_from_likelihoods,
    residuals.write_dispersion,
)
_HARD = (group_tests.write_equal_probabilities, group_tests.write_equal_rates)


@kind(
    "deviance",
    title="Deviance and goodness of fit",
    summary="Pearson residuals, pseudo-R², deviance, dispersion, and likelihood-ratio tests from counts",
    topic="linear-models",
    minutes=6,
    formulas=[
        residuals.PEARSON,
        pseudo_r2.PSEUDO_R2,
        deviances.DEVIANCE,
        deviances.POISSON_TERM,
        deviances.BINARY_LIKELIHOOD,
        residuals.PEARSON_STATISTIC,
        residuals.DISPERSION,
        RATIO,
    ],
    symbols={
        "y": "an observed value",
        "mu": "its fitted mean",
        "V": "its estimated variance",
        "p": "the fitted probability of the event",
        "phi": "the dispersion",
        "phihat": "the estimated dispersion",
        "se": "the standard error that assumes a dispersion of 1",
        "q": "the fitted probability of the outcome that was observed",
        "m": "the number of observations in the group",
        "E": "the exposure",
        "rate": "the yearly rate that all levels share",
        "ell": "the model’s log-likelihood",
        "ell_0": "the intercept-only model’s log-likelihood",
        "ell_sat": "the saturated model’s log-likelihood",
        "ell_L": "the larger model’s log-likelihood",
        "ell_S": "the smaller model’s",
        "D_i": "one observation’s contribution to the deviance",
        "X2": "Pearson’s statistic",
        "n": SYMBOLS["n"],
        "k": SYMBOLS["k"],
    },
    mistakes=[
        LIKELIHOOD_NOT_DOUBLED,
        mistakes.POISSON_DIFFERENCE_OMITTED,
        mistakes.SHORTFALL_GIVEN,
        mistakes.WRONG_BENCHMARK,
        mistakes.PEARSON_FOR_DEVIANCE,
        mistakes.EVENTS_ONLY,
        mistakes.OTHER_OUTCOME,
        mistakes.DISPERSION_MISPLACED,
        LIKELIHOOD_DOUBLED_TWICE,
        BASE_10_LOG,
        RATIO_INVERTED,
        mistakes.VARIANCE_UNROOTED,
        mistakes.DISPERSION_DIVISOR,
        mistakes.RESIDUAL_UNSCALED,
        mistakes.VARIANCE_AT_OBSERVED,
        mistakes.RESIDUAL_SQUARED,
        mistakes.DISPERSION_OMITTED,
        mistakes.WRONG_POWER,
        INTERCEPT_NOT_COUNTED,
        SIGN_REVERSED,
        mistakes.WRONG_TEST_DF,
        mistakes.NULL_NOT_FITTED,
        WRONG_CUTOFF,
    ],
    lesson=Lesson(
        "A GLM’s responses have unequal variances, so raw residuals and sums of squares mislead. A Pearson residual "
        "measures a miss in standard deviations. Deviance and pseudo-‹R2› compare the log-likelihood with that of the "
        "saturated model, which fits every observation exactly. Nested models are compared by a likelihood-ratio test.",
        "For a normal response, ‹2*phi*(ell_sat - ell)› is exactly the residual sum of squares, so deviance extends "
        "that idea. The 2 is also what makes a gain in log-likelihood follow a ‹chi2› distribution, with a degree of "
        "freedom for each needless parameter. In a Poisson model, squared Pearson residuals should average about 1, "
        "and their actual average, over ‹n - k›, estimates the dispersion.",
        "Frees 11.3, 12.3, 13.3.3 and 13.5",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    return draw.shape.pick(draw.by_level(_EASY, _MEDIUM, _HARD))(draft, draw)
