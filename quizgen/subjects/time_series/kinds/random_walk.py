"""A random walk's forecast, its standard error and its interval, set against those of white noise.

- Easy: Forecast from the mean step, or find how far a forecast missed.
- Medium: Find the steps' variance, and a forecast's standard error.
- Hard: Find a limit of a forecast interval, or compare the interval's width with that of white noise.
"""

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Lesson,
    MultipleChoice,
    Quantity,
    in_full,
    kind,
    require,
    solve,
)
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.interval_widths import NOISE_WIDTH, TWO_ERRORS, ask_widths
from quizgen.subjects.time_series.intervals import ask_limit
from quizgen.subjects.time_series.scenarios import TRENDING
from quizgen.subjects.time_series.series import SYMBOLS, series_table
from quizgen.subjects.time_series.walk_parts import (
    MEAN_STEP,
    STEP_VARIANCE,
    WALK_ERROR,
    WALK_FORECAST,
    ask_drift,
    ask_forecast,
    ask_standard_error,
    ask_walk_forecast,
    draw_walk,
)

POSITION = Formula("y_T", "y_0 + T*cbar")
ACTUAL = Formula("y", "y_T + sum(c)")
MISS = Formula("e", "y - yhat")


@kind(
    "random-walk",
    title="Forecasting a random walk",
    summary="A random walk's forecast, standard error and interval",
    topic="time-series",
    minutes=4,
    formulas=[MEAN_STEP, WALK_FORECAST, STEP_VARIANCE, WALK_ERROR, NOISE_WIDTH],
    symbols=SYMBOLS
    | {
        "y": "the actual value",
        "y_0": "the starting value",
        "y_T": "the last value",
        "c": "a step, or difference",
        "cbar": "the mean step",
        "s2_c": "the steps’ sample variance",
        "s_c": "the steps’ standard deviation",
        "s_y": "the series’ standard deviation",
        "n": "the number of values",
        "W_walk": "the width of the random walk’s interval",
        "W_noise": "the width of the white noise interval",
        "yhat": "the forecast",
        "se": "its standard error",
        "q": "the number of standard errors that the interval reaches each way",
    },
    mistakes=[
        mistakes.DRIFT_OMITTED,
        mistakes.LEAD_UNROOTED,
        mistakes.LEVELS_DEVIATION,
        mistakes.POPULATION_DIVISOR,
        mistakes.LEAD_OMITTED,
        mistakes.LEAD_MISCOUNTED,
        mistakes.VALUES_FOR_STEPS,
        mistakes.LAST_STEP_AS_DRIFT,
        mistakes.WRONG_ORIGIN,
        mistakes.ERROR_REVERSED,
        mistakes.STEPS_UNCENTRED,
        mistakes.LEAD_DIVIDES,
        *mistakes.INTERVAL_MISTAKES,
        mistakes.NOISE_WIDENS,
        mistakes.INTERVAL_FOR_MEAN,
        mistakes.MEAN_TAKEN_AS_KNOWN,
    ],
    lesson=Lesson(
        "A random walk adds a fresh, independent step to its last value in every period. So difference the series, and "
        "work with the steps. The forecast is the last value plus one mean step for each period ahead, and an "
        "approximate 95% interval reaches two standard errors each way.",
        "The value ‹ell› periods ahead is the last value plus ‹ell› steps. Their means add, which gives ‹ell*cbar›. "
        "Their variances add too, so the standard error grows with ‹sqrt(ell)›. White noise accumulates nothing: its "
        "forecast is its mean, and its interval is the same at every lead.",
        "Frees 7.3 and 7.4",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms = draw.by_level((_forecast, _forecast_error), (_standard_error,), (_interval, ask_widths))
    return draw.shape.pick(forms)(draft, draw)


def _forecast(draft: Draft, draw: Draw) -> Asked:
    walk = draw_walk(draw, range(3, 8))
    forecast = ask_walk_forecast(draft, walk, ask_drift(draft, draw, walk))
    draft.show_formulas(MEAN_STEP, WALK_FORECAST)
    draft.warn_of(forecast, mistakes.DRIFT_OMITTED)
    return forecast


def _forecast_error(draft: Draft, draw: Draw) -> Asked:
    start, last, drift = draw.integer(40, 150), draw.pick((8, 10, 12, 20)), draw.decimal(1.5, 5, 0.5)
    later_pace = round(drift) + draw.pick((-3, -2, 2, 3))
    steps = [later_pace + draw.integer(-4, 4) for _ in range(draw.integer(4, 7))]
    lead = len(steps)
    require(abs(sum(steps) - lead * drift) >= 2)
    draft.tell(
        f"{draw.pick(TRENDING)} The series is a random walk with drift that starts from ‹y_0 = {start}›. Its first "
        f"{last} steps average {in_full(drift)}, and a forecast is made from them at time {last}. The steps ‹c_t› that "
        "follow turn out to be these.",
        series_table(steps, last + 1, "‹c_t›"),
    )
    draft.show_formulas(WALK_FORECAST)
    draft.givens = {"start": start, "origin": last, "drift": in_full(drift), "later_steps": steps}
    position = draft.derive(solve(POSITION, y_0=start, T=last, cbar=drift))
    draft.explain("The walk has moved by the total of its steps so far.", position, lead="The last value.")
    forecast = ask_forecast(draft, position, drift, last, lead)
    actual = draft.derive(
        solve(ACTUAL, y_T=position, c=steps),
        mistakes.LEAD_OMITTED.changes(
            "That adds only the first of the later steps. The actual value includes them all.", c=steps[:1]
        ).optional(),
    )
    miss = draft.ask_number(
        Quantity("forecast-error", "The actual value is the last known value plus all the later steps."),
        f"Calculate the forecast error at time {last + lead}, as the actual value minus the forecast.",
        solve(MISS, y=actual, yhat=forecast),
        [mistakes.ERROR_REVERSED.uses(MISS.altered("y - yhat", "yhat - y"))],
    )
    draft.explain("Add the steps that really happened, and compare.", actual, miss, lead="The error.")
    draft.warn_of(miss, mistakes.DRIFT_OMITTED)
    return miss


def _standard_error(draft: Draft, draw: Draw) -> Asked:
    walk = draw_walk(draw, range(3, 13))
    error = ask_standard_error(draft, walk, ask_drift(draft, draw, walk))
    draft.show_formulas(STEP_VARIANCE, WALK_ERROR)
    draft.warn_of(error, mistakes.LEAD_UNROOTED)
    return error


def _interval(draft: Draft, draw: Draw) -> Asked:
    walk = draw_walk(draw, (4, 9))
    drift = ask_drift(draft, draw, walk)
    forecast, error = ask_walk_forecast(draft, walk, drift), ask_standard_error(draft, walk, drift)
    limit = ask_limit(draft, draw, forecast, error, 2, walk.last + walk.lead)
    draft.tell(TWO_ERRORS)
    draft.show_formulas(WALK_FORECAST, STEP_VARIANCE, WALK_ERROR)
    draft.warn_of(limit, mistakes.LEAD_UNROOTED)
    return limit
