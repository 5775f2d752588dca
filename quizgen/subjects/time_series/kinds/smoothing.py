"""Moving averages, and single and double exponential smoothing.

- Easy: Forecast by a moving average, or update one with a new value.
- Medium: Forecast by exponential smoothing, and sometimes add up the squared one-step errors.
- Hard: Estimate a trend by double exponential smoothing, and forecast from it.
"""

from quizgen.authoring import Draft, Draw, Lesson, MultipleChoice, kind
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.double_smoothing import DOUBLY_SMOOTHED, TREND, TREND_FORECAST, ask_double_smoothing
from quizgen.subjects.time_series.exponential_smoothing import SMOOTHED, ask_single_smoothing
from quizgen.subjects.time_series.moving_averages import MOVING_AVERAGE, ask_moving_average, ask_window_update
from quizgen.subjects.time_series.series import SYMBOLS


@kind(
    "smoothing",
    title="Moving averages and exponential smoothing",
    summary="Moving averages, and single and double exponential smoothing",
    topic="time-series",
    minutes=4,
    formulas=[MOVING_AVERAGE, SMOOTHED, DOUBLY_SMOOTHED, TREND, TREND_FORECAST],
    symbols=SYMBOLS
    | {
        "y": "an observed value",
        "k": "the length of the moving average",
        "y_t": "the value at time ‹t›",
        "w": "the weight on the past",
        "shat": "the smoothed series",
        "shat_t": "the smoothed value at time ‹t›",
        "dhat": "the doubly smoothed series",
        "shat_T": "the last smoothed value",
        "dhat_T": "the last doubly smoothed value",
        "b_1": "the trend",
        "yhat": "a value’s one-step forecast",
        "yhat_D": "the double smoothing forecast",
        "shat_old": "the previous average",
        "y_in": "the value that enters the window",
        "y_out": "the value that leaves it",
    },
    mistakes=[
        mistakes.WEIGHTS_EXCHANGED,
        mistakes.STALE_VALUE,
        mistakes.SERIES_SMOOTHED_TWICE,
        mistakes.LEVEL_UNCORRECTED,
        mistakes.LEAD_OMITTED,
        mistakes.WINDOW_MISPLACED,
        mistakes.WINDOW_LENGTH,
        mistakes.UPDATE_REVERSED,
        mistakes.UPDATE_UNDIVIDED,
        mistakes.OBSERVATION_FOR_SMOOTHED,
        mistakes.WEIGHT_DROPPED,
        mistakes.ERROR_AFTER_UPDATE,
        mistakes.TREND_FACTOR,
        mistakes.LEAD_MISCOUNTED,
        mistakes.OTHER_STATISTIC,
    ],
    lesson=Lesson(
        "Smoothing estimates a series’ current level by averaging away its noise. A moving average weights the last "
        "‹k› values equally. Exponential smoothing weights every past value, each ‹w› times as much as the next. Both "
        "forecast a flat line at the last smoothed value. Frees’s ‹w› weights the past; much software takes "
        "‹alpha = 1 - w› instead.",
        "On a trend, the smoothed series trails the data by ‹w/(1 - w)› periods, and smoothing it again trails by as "
        "much once more. So the gap between the two smoothed values shows how far behind the first is. Adding the gap "
        "back gives the level, and dividing it by the delay gives the slope.",
        "Frees 9.1 and 9.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms = draw.by_level((ask_moving_average, ask_window_update), (ask_single_smoothing,), (ask_double_smoothing,))
    return draw.shape.pick(forms)(draft, draw)
