"""The next move of a stepwise search, from R's step() table or from p-values.

- Easy: One forward or backward step, read from the AIC column.
- Medium: A step in either direction with the AIC values hidden, or a step by p-values.
- Hard: BIC's move beside AIC's, or AIC's beside the move by p-values.
"""

from quizgen.authoring import Draft, Draw, Lesson, MultipleChoice, kind
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import AIC, BIC, formulas_of
from quizgen.subjects.model_selection.stepwise.by_criterion import (
    write_hidden_scores,
    write_printed_scores,
    write_with_bic,
)
from quizgen.subjects.model_selection.stepwise.by_p_value import (
    write_elimination,
    write_test_against_aic,
)
from quizgen.subjects.model_selection.stepwise.mistakes import STEPWISE_MISTAKES
from quizgen.subjects.symbols import SYMBOLS


@kind(
    "step-output",
    title="The next move of a stepwise search",
    summary="The next move from R-style step() output, or from p-values",
    topic="model-selection",
    minutes=4,
    convention="step",
    formulas=formulas_of(AIC, BIC),
    symbols=SYMBOLS
    | {
        "t": "the predictor’s ‹t› value",
        "RSS_M": "the current model’s RSS",
        "SS": "the row’s Sum of Sq",
        "AIC_M": "the current model’s AIC",
        "AIC_new": "the AIC after the move",
    },
    mistakes=[
        mistakes.WRONG_DIRECTION,
        mistakes.SMALLEST_RSS,
        mistakes.SWAPPED_PENALTY,
        *STEPWISE_MISTAKES,
        mistakes.SIGN_REVERSED,
        mistakes.T_NOT_SQUARED,
        mistakes.INTERCEPT_NOT_COUNTED,
        mistakes.VARIANCE_DIVISOR,
        mistakes.VARIANCE_COUNTED,
        mistakes.FACTOR_COUNTED_ONCE,
        mistakes.BASE_10_LOG,
        mistakes.PENALTY_NOT_DOUBLED,
        mistakes.OTHER_CONVENTION,
    ],
    lesson=Lesson(
        "Each row of step()’s table scores the model after one move, and <none> is the current model. The search "
        "makes the move with the smallest score, and stops when that is <none>. Elimination by p-value drops the "
        "predictor with the largest p-value, if that is above the level.",
        "Every move changes what the other predictors add, so a search makes one move and then looks again. AIC keeps "
        "a predictor whose ‹t**2› is above about 2, so it is more lenient than a test at the 0.05 level.",
        "ISLR 6.1.2; Frees 5.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms = draw.by_level(
        (write_printed_scores,),
        (write_hidden_scores, write_hidden_scores, write_elimination),
        (write_with_bic, write_with_bic, write_test_against_aic),
    )
    return draw.shape.pick(forms)(draft, draw)
