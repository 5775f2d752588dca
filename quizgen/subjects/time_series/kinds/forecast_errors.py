"""Statistics of one-step forecast errors on a validation sample, and the choice between two models by them.

- Easy: Find the ME and the MAE of given forecasts.
- Medium: Find the MSE, MPE and MAPE of given forecasts, or the ME and MSE of a random walk that you fit.
- Hard: Choose between a random walk and a linear trend by their MSE, MAE or MAPE.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Exact,
    Formula,
    Lesson,
    MultipleChoice,
    PairOptions,
    Quantity,
    Slip,
    in_full,
    kind,
    require,
    sift,
    smallest,
    solve,
)
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.error_statistics import MAE, MAPE, ME, MPE, MSE, Holdout, ask_statistic
from quizgen.subjects.time_series.scenarios import STEADY, TRENDING
from quizgen.subjects.time_series.series import series_line, series_plot, series_table

GAP = Formula("D", "MSE - ME")
ERROR_DEFINITION = "An error is the actual value minus its one-step forecast."


@kind(
    "forecast-errors",
    title="Judging forecasts by their errors",
    summary="ME, MAE, MSE, MPE and MAPE on a validation sample",
    topic="time-series",
    minutes=5,
    formulas=[statistic.formula for statistic in (ME, MAE, MSE, MPE, MAPE)],
    symbols={
        "e": "a forecast error",
        "y": "the actual value",
        "n": "the number of validation periods",
        "MSE": "the mean square error",
        "ME": "the mean error",
    },
    mistakes=[
        mistakes.ERROR_REVERSED,
        mistakes.DIVIDED_BY_FORECAST,
        mistakes.FORECASTS_CHAINED,
        mistakes.TRAINING_INCLUDED,
        mistakes.SIGNS_KEPT,
        mistakes.SIGNS_DROPPED,
        mistakes.ERRORS_SUMMED,
        mistakes.HOLDOUT_DIVISOR,
        mistakes.OTHER_STATISTIC,
        mistakes.PERIOD_MISSED,
        mistakes.DRIFT_OMITTED,
        mistakes.VALUES_FOR_STEPS,
        mistakes.LARGER_ERROR,
    ],
    lesson=Lesson(
        "To judge a forecasting model, fit it to the early part of a series and forecast the rest, one step at a time. "
        "Each error is the actual value minus its forecast. Five statistics average these errors in different ways, "
        "and the model whose statistics are nearer zero is the better.",
        "ME and MPE keep the signs, so they reveal bias, but large errors can cancel in them. MAE, MAPE and MSE "
        "measure size, and MSE punishes a large miss most. The percentage forms divide by the actual value, so they "
        "have no units. Nothing is fitted to these periods, so every divisor is simply their number.",
        "Frees 7.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    if draw.level == "hard":
        return _two_models(draft, draw)
    return (_walk if draw.level == "medium" and draw.shape.chance(0.5) else _given_forecasts)(draft, draw)


def _draw_forecasts(draw: Draw) -> Holdout:
    """The errors have both signs, and do not nearly cancel."""
    level = draw.integer(120, 350)
    actual = [level + each for each in draw.sample(range(-25, 26), draw.integer(4, 5))]
    errors = sift(
        lambda: [draw.pick((-1, 1)) * draw.integer(2, 20) for _ in actual],
        lambda drawn: min(drawn) < 0 < max(drawn) and abs(sum(drawn)) > 4,
    )
    return Holdout(draw.integer(8, 20), actual, [value - error for value, error in zip(actual, errors, strict=True)])


def _given_forecasts(draft: Draft, draw: Draw) -> Asked:
    holdout = _draw_forecasts(draw)
    draft.tell(
        f"{draw.pick(STEADY)} A model is fitted to the first {holdout.training} values, and the next "
        f"{len(holdout.actual)} are kept for validation. {ERROR_DEFINITION}",
        holdout.table(with_errors=False),
    )
    draft.givens = {"training": holdout.training, "actual": holdout.actual, "forecasts": holdout.forecasts}
    draft.explain("Subtract each forecast from the actual value.", holdout.table(with_errors=True), lead="The errors.")
    answers = [
        ask_statistic(draft, statistic, holdout)
        for statistic in ((ME, MAE) if draw.level == "easy" else (MSE, MPE, MAPE))
    ]
    draft.warn_of(answers[-1], mistakes.DIVIDED_BY_FORECAST, mistakes.SIGNS_KEPT)
    return draw.shape.pick(answers)


def _draw_series(draw: Draw, training: int, later: int) -> list[int]:
    """A rising series, whose steps vary more after the training periods."""
    pace = draw.integer(2, 6)
    steps = [pace + draw.integer(-3, 3) for _ in range(training - 1)]
    steps += [pace + draw.integer(-5, 6) for _ in range(later)]
    return list(accumulate(steps, initial=draw.integer(90, 180)))


def walk_holdout(values: Sequence[int], training: int, drift: Exact) -> Holdout:
    return Holdout(training, values[training:], [value + drift for value in values[training - 1 : -1]])


def _fit_walk(draft: Draft, values: Sequence[int], training: int, heading: str) -> tuple[Holdout, list[Slip]]:
    """A random walk's one-step forecasts, with the ways of getting them wrong."""
    first, last = values[0], values[training - 1]
    drift = Fraction(last - first, training - 1)
    holdout = walk_holdout(values, training, drift)
    require(drift and len(set(holdout.errors)) > 2)
    chained = holdout._replace(forecasts=[last + step * drift for step in range(1, len(holdout.actual) + 1)])
    without_drift = walk_holdout(values, training, 0)
    steps_miscounted = walk_holdout(values, training, Fraction(last - first, training))
    draft.explain(
        f"The drift is the mean step in the fitting periods, ‹({last} - {first})/{training - 1} = {in_full(drift)}›. "
        "Each forecast is the previous actual value plus the drift.",
        holdout.table(with_errors=True),
        lead=heading,
    )
    return holdout, [
        mistakes.FORECASTS_CHAINED.changes(**chained.inputs),
        mistakes.DRIFT_OMITTED.changes(**without_drift.inputs),
        mistakes.VALUES_FOR_STEPS.changes(**steps_miscounted.inputs).optional(),
        mistakes.TRAINING_INCLUDED.changes(**walk_holdout(values, 1, drift).inputs).optional(),
    ]


def _tell_series(draft: Draft, draw: Draw, values: Sequence[int], training: int) -> None:
    draft.tell(
        f"{draw.pick(TRENDING)} The first {training} values are used for fitting, and the last "
        f"{len(values) - training} for validation. {ERROR_DEFINITION}",
        series_table(values),
    )
    draft.givens = {"y": values, "training": training}


def _walk(draft: Draft, draw: Draw) -> Asked:
    training = draw.integer(5, 6)
    values = _draw_series(draw, training, draw.integer(3, 4))
    _tell_series(draft, draw, values, training)
    draft.tell("The model is a random walk, whose drift is estimated once from the fitting periods.")
    holdout, slips = _fit_walk(draft, values, training, "The errors.")
    mean, square = (ask_statistic(draft, statistic, holdout, *slips) for statistic in (ME, MSE))
    gap = draft.ask_number(
        Quantity("gap", "Both statistics come from the same one-step errors."),
        "Calculate the mean square error minus the mean error, over the validation periods.",
        solve(GAP, MSE=square, ME=mean),
    )
    draft.explain("Subtract the ME from the MSE.", gap, lead="The difference.")
    draft.warn_of(square, mistakes.FORECASTS_CHAINED)
    return draw.shape.pick((square, gap))


def _two_models(draft: Draft, draw: Draw) -> PairOptions:
    statistic, winner, training = draw.shape.pick((MSE, MAE, MAPE)), draw.outcome.pick(("M1", "M2")), 5
    values = _draw_series(draw, training, draw.integer(3, 4))
    # Least squares on the times 1 to 5, whose squared deviations add up to 10.
    slope = Fraction(sum((time - 3) * value for time, value in enumerate(values[:training], 1)), 10)
    intercept = Fraction(sum(values[:training]), training) - 3 * slope
    require(slope > 0)
    trend = Holdout(training, values[training:], [intercept + slope * time for time in range(6, len(values) + 1)])
    _tell_series(draft, draw, values, training)
    draft.tell(
        "Model M1 is a random walk, whose drift is estimated once from the fitting periods. Model M2 is the fitted "
        f"linear trend ‹yhat_t = {in_full(intercept)} + {in_full(slope)}*t›."
    )
    walk, slips = _fit_walk(draft, values, training, "M1’s errors.")
    scores = {"M1": ask_statistic(draft, statistic, walk, *slips, model="M1")}
    draft.explain(
        "Put each time into the trend line, which takes no notice of the latest value.",
        trend.table(with_errors=True),
        lead="M2’s errors.",
    )
    scores["M2"] = ask_statistic(draft, statistic, trend, model="M2")
    name, rule = statistic.formula.symbol, smallest(scores)
    require(rule.picks() == (winner,))
    best = draft.ask_choice(
        Quantity(f"best:{statistic.quantity.name}", "The statistic measures how far the forecasts miss."),
        f"Which model does the {name} prefer?",
        rule,
        [mistakes.LARGER_ERROR.picks(rule.reversed())],
        aliases={"random walk": "M1", "walk": "M1", "linear trend": "M2", "trend": "M2"},
    )
    lines = (series_line(each.forecasts, training + 1, model) for model, each in (("M1", walk), ("M2", trend)))
    draft.explain(
        f"{winner} has the smaller {name}, so its forecasts came closer.",
        series_plot(series_line(values, name="Actual"), *lines),
        lead="The choice.",
    )
    draft.warn_of(scores["M1"], mistakes.FORECASTS_CHAINED)
    question = f"Each model is judged by its {statistic.words}. Determine the better model and its {name}."
    return PairOptions(question, best, scores)
