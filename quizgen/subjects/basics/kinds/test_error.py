"""How wrong predictions are: squared errors, the Bayes error rate, and leave-one-out error from a single fit.

- Easy: Find the squared errors of a few predictions, and their mean.
- Medium: Find the Bayes error rate from each group's class probabilities.
- Hard: Find the leave-one-out error of a least-squares fit without refitting it.
"""

from quizgen.authoring import Draft, Draw, Lesson, MultipleChoice, kind
from quizgen.subjects.basics.bayes_error import BAYES_ERROR, BAYES_MISTAKES, ask_bayes_error
from quizgen.subjects.basics.leave_one_out import (
    CV,
    LEVERAGE_IGNORED,
    LEVERAGE_MISUSED,
    LEVERAGE_UNSQUARED,
    PRESS,
    ask_left_out_of_line,
    ask_left_out_of_mean,
)
from quizgen.subjects.basics.squared_errors import (
    ABOUT_THE_MEAN,
    DEGREES_OF_FREEDOM_USED,
    MSE,
    ROOT_TAKEN,
    SQUARED_LAST,
    SSE,
    SUM_FOR_MEAN,
    UNSQUARED,
    ask_squared_errors,
)
from quizgen.subjects.symbols import SYMBOLS


@kind(
    "test-error",
    title="Measuring prediction error",
    summary="Squared errors, the Bayes error rate, and leave-one-out error from leverages",
    topic="basics",
    minutes=4,
    formulas=[SSE, MSE, BAYES_ERROR, PRESS, CV],
    symbols={
        "n": SYMBOLS["n"],
        "y": "an observed value",
        "yhat": "its prediction",
        "SSE": "the sum of squared errors",
        "w": "a group’s share",
        "p_max": "the largest class probability in that group",
        "p": "a class’s probability in the group",
        "e_g": "the error rate within a group",
        "e": "a residual",
        "h": "its leverage",
        "PRESS": "the sum of squared leave-one-out errors",
    },
    mistakes=[
        *(SUM_FOR_MEAN, UNSQUARED, *BAYES_MISTAKES, LEVERAGE_UNSQUARED, LEVERAGE_IGNORED, LEVERAGE_MISUSED),
        *(SQUARED_LAST, ABOUT_THE_MEAN, DEGREES_OF_FREEDOM_USED, ROOT_TAKEN),
    ],
    lesson=Lesson(
        "A method is judged on data that it has not seen. For a number, average the squared errors. For a class, take "
        "the share of wrong predictions: the least that this can be, on average, is the Bayes error rate. With no test "
        "set, leave out each observation in turn and predict it from the others.",
        "Squaring stops errors from cancelling. The Bayes classifier names the likeliest class, so it is wrong with "
        "the remaining probability. In least squares, an observation’s own value has weight ‹h› in its fitted value, "
        "and leaving it out enlarges its residual to exactly ‹e/(1 - h)›. So one fit gives every leave-one-out error.",
        "ISLR 2.2.1, 2.2.3 and 5.1.2; Frees 5.6.3",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms = draw.by_level(
        (ask_squared_errors,), (ask_bayes_error,), (ask_left_out_of_line, ask_left_out_of_line, ask_left_out_of_mean)
    )
    return draw.shape.pick(forms)(draft, draw)
