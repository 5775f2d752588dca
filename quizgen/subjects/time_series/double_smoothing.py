"""The question that follows a trend by double exponential smoothing."""

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, require, solve
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.exponential_smoothing import SMOOTHED, SMOOTHED_VALUE, draw_data, smooth, tell_data
from quizgen.subjects.time_series.scenarios import TRENDING
from quizgen.subjects.time_series.series import series_line, series_plot

DOUBLY_SMOOTHED = Formula("dhat_t", "(1 - w)*shat_t + w*dhat[t - 1]")
TREND = Formula("b_1", "(shat_T - dhat_T)*(1 - w)/w")
TREND_FORECAST = Formula("yhat", "2*shat_T - dhat_T + ell*b_1")
DOUBLY_SMOOTHED_VALUE = Quantity(
    "doubly-smoothed", "Treat the smoothed values as a new series, and smooth that.", positive=True
)


def ask_double_smoothing(draft: Draft, draw: Draw) -> Asked:
    pace, sign, lead = draw.integer(2, 3), draw.pick((1, 1, -1)), draw.integer(2, 5)
    data = draw_data(draw, draw.integer(300, 600), [5 * sign * (pace + draw.integer(-1, 1)) for _ in range(2)])
    second_start = int(data.start + (1 - data.w) * (data.values[0] - data.start)) - 5 * sign * pace
    require(sign * (data.start - second_start) > 0)
    starts = f"the smoothed value is {data.start} and the doubly smoothed value is {second_start}"
    tell_data(
        draft,
        f"{draw.pick(TRENDING)} The series is forecast by double exponential smoothing, with the same weight at both "
        "stages.",
        data,
        starts,
    )
    draft.show_formulas(SMOOTHED, DOUBLY_SMOOTHED, TREND, TREND_FORECAST)
    draft.givens |= {"second_start": second_start, "lead": lead}
    once = smooth(
        draft, data, data.values, [None, (SMOOTHED_VALUE.of(2), f"Calculate the smoothed value at time {data.last}.")]
    )
    asks = [None, (DOUBLY_SMOOTHED_VALUE, f"Calculate the doubly smoothed value at time {data.last}.")]
    twice = smooth(draft, data._replace(start=second_start), once, asks, ("dhat", "shat"))
    trend = draft.ask_number(
        Quantity("trend", "The steeper the trend, the further the second smoothing trails the first."),
        f"Estimate the trend per period at time {data.last}.",
        solve(TREND, shat_T=once[-1], dhat_T=twice[-1], w=data.w),
        [
            mistakes.TREND_FACTOR.uses(TREND.altered("(1 - w)/w", "w/(1 - w)")),
            mistakes.TREND_FACTOR.uses(TREND.altered("*(1 - w)/w", "")),
        ],
    )
    forecast = draft.ask_number(
        Quantity("trend-forecast", "Correct the level for trailing first, and then follow the trend.", positive=True),
        f"Calculate the forecast of ‹y_{data.last + lead}›.",
        solve(TREND_FORECAST, shat_T=once[-1], dhat_T=twice[-1], ell=lead, b_1=trend),
        [
            mistakes.LEVEL_UNCORRECTED.uses(TREND_FORECAST.altered("2*shat_T - dhat_T", "shat_T")),
            mistakes.LEAD_OMITTED.changes(ell=1),
            mistakes.LEAD_MISCOUNTED.changes(ell=lead + 2),
        ],
    )
    draft.explain("Smooth the observations.", *once, lead="The first smoothing.")
    draft.explain("Smooth the smoothed values in the same way, to get ‹dhat›.", *twice, lead="The second smoothing.")
    draft.explain(
        "The second series trails the first by ‹w/(1 - w)› periods, so their gap gives the slope.",
        trend,
        lead="The trend.",
    )
    lines = (
        series_line([start, *(step.fraction for step in steps)], data.origin, name)
        for start, steps, name in ((data.start, once, "Smoothed"), (second_start, twice, "Doubly smoothed"))
    )
    draft.explain(
        f"Add the gap to the smoothed value to reach the current level, and go on for {lead} periods.",
        forecast,
        series_plot(series_line(data.values, data.origin + 1, "Observed"), *lines),
        lead="The forecast.",
    )
    draft.warn_of(forecast, mistakes.LEVEL_UNCORRECTED)
    if draw.shape.chance(0.6):
        return forecast
    gap = draft.ask_number(
        Quantity("gap", "Single smoothing forecasts a flat line.", minimum=0),
        "Calculate the absolute difference between the single and the double exponential smoothing forecasts of "
        f"‹y_{data.last + lead}›.",
        solve(Formula("D", "abs(yhat_D - shat_T)"), yhat_D=forecast, shat_T=once[-1]),
    )
    draft.explain("Single smoothing forecasts the last smoothed value at every lead.", gap, lead="The difference.")
    return gap
