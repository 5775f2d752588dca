"""Principal components: the variance explained, scores, missing loadings and approximations.

- Easy: Find the proportion of variance explained, from a table or a scree plot.
- Medium: Find a missing loading, and then an observation's score.
- Hard: Approximate a value from two scores, or find a component's variance from a covariance matrix.
"""

from collections.abc import Callable, Sequence

from quizgen.authoring import Draft, Draw, Lesson, MultipleChoice, kind
from quizgen.subjects.unsupervised import mistakes, variance_shares
from quizgen.subjects.unsupervised.score_variance import SCORE_VARIANCE, ask_score_variance
from quizgen.subjects.unsupervised.scores import (
    APPROXIMATION,
    SCORE,
    ask_approximation,
    ask_by_right_angles,
    ask_by_unit_length,
)


@kind(
    "pca",
    title="Principal components",
    summary="Variance explained, scree plots, scores, loadings and approximations",
    topic="unsupervised",
    minutes=4,
    formulas=[variance_shares.SHARE, SCORE, APPROXIMATION, SCORE_VARIANCE],
    symbols={
        "v_kept": "the variance of a component that is counted",
        "v": "a component’s variance",
        "p": "one component’s proportion of variance",
        "phi": "a loading",
        "x": "the observation’s value of a variable",
        "xbar": "that variable’s mean",
        "s": "its standard deviation",
        "z": "a score",
        "a": "the first component’s loading on one of the other variables",
        "b": "the second component’s loading on that variable",
        "a_m": "the first component’s loading on the variable with the gap",
        "phi_1": "the loading on ‹x_1›",
        "phi_2": "the loading on ‹x_2›",
        "s2_1": "the variance of ‹x_1›",
        "s2_2": "the variance of ‹x_2›",
        "c": "their covariance",
    },
    mistakes=[
        mistakes.UNCENTRED,
        mistakes.DEVIATIONS_AS_VARIANCES,
        mistakes.SINGLE_FOR_CUMULATIVE,
        mistakes.LOADINGS_SUM_TO_ONE,
        mistakes.TARGET_MISSED,
        mistakes.MEAN_NOT_RESTORED,
        mistakes.LOADING_SIGN,
        mistakes.LOADING_SQUARED,
        mistakes.SCALING,
        mistakes.CENTRING_REVERSED,
        mistakes.OTHER_COMPONENT,
        mistakes.COMPONENTS_MISCOUNTED,
        mistakes.VARIANCES_SQUARED,
        mistakes.WRONG_TOTAL,
        mistakes.SHARE_LEFT_OUT,
        mistakes.EXACT_FOR_APPROXIMATE,
        mistakes.COVARIANCE_TERM,
        mistakes.WEIGHTS_UNSQUARED,
    ],
    lesson=Lesson(
        "Principal components turn the axes of the centred data, so that the first runs along the greatest variance, "
        "the second along the greatest that is left, and so on. A component’s loadings give its direction, and an "
        "observation’s score is its position along it. Keeping the first few components gives the closest "
        "approximation of that dimension.",
        "A direction has length 1, so its squared loadings add up to 1. Different components are at right angles, so "
        "the products of their loadings add up to 0. Turning the axes loses nothing: the components’ variances add up "
        "to the total, and all the scores times their loadings give back the centred data.",
        "ISLR 12.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms: Sequence[Callable[[Draft, Draw], MultipleChoice]] = draw.by_level(
        (variance_shares.ask_shares, variance_shares.ask_components_needed),
        (ask_by_unit_length, ask_by_right_angles),
        (ask_approximation, ask_approximation, ask_score_variance),
    )
    return draw.shape.pick(forms)(draft, draw)
