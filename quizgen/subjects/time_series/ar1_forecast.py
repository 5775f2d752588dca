"""The question that forecasts from a fitted AR(1) model, with a standard error and a limit."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, fixed, in_full, solve
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.ar1_model import SLOPES, model_equation
from quizgen.subjects.time_series.intervals import ask_limit, tabled_t
from quizgen.subjects.time_series.scenarios import STEADY
from quizgen.subjects.time_series.series import series_table

NEXT = Formula("yhat_t", "b_0 + b_1*yhat[t - 1]")
FORECAST_ERROR = Formula("se", "s*sqrt(sum(b_1**(2*i)))")
FORECAST = Quantity("forecast", "Where a value is not yet known, its own forecast stands in for it.", positive=True)


def ask_forecast(draft: Draft, draw: Draw) -> Asked:
    slope, mean, lead = draw.pick(SLOPES), 5 * draw.integer(14, 30), draw.shape.integer(2, 3)
    count, s, intercept = draw.integer(20, 33), draw.integer(4, 9), mean * (1 - slope)
    last = mean + draw.pick((-1, 1)) * draw.integer(s, 2 * s + 2)
    recent = [mean + round(slope * (last - mean)) + draw.integer(-s, s), last]
    asks_limit = draw.shape.chance(0.5)
    q = tabled_t(count - 3)
    draft.tell(
        f"{draw.pick(STEADY)} The AR(1) model fitted to {count} values is {model_equation(intercept, slope)}, with an "
        f"estimated error variance of {s**2}. The last two values are these.",
        series_table(recent, count - 1),
    )
    if asks_limit or draw.style == "open":
        draft.tell(
            f"Ignore any error in the estimated coefficients. A 95% forecast interval uses the ‹t› value {fixed(q, 3)}."
        )
    draft.show_formulas(NEXT, FORECAST_ERROR)
    draft.givens = {
        "intercept": in_full(intercept),
        "slope": in_full(slope),
        "noise": s**2,
        "length": count,
        "recent": recent,
        "lead": lead,
        "t": in_full(q),
    }
    forecast = _ask_forecasts(draft, slope, mean, recent, count, lead)
    error = _ask_standard_error(draft, slope, s, count, lead)
    limit = ask_limit(draft, draw, forecast, error, q, count + lead)
    draft.warn_of(error, mistakes.WALK_ERROR)
    return limit if asks_limit else forecast


def _iterated(steps: int, start: str) -> str:
    """The text of a formula that applies the model's equation to `start` this many times."""
    return f"b_0 + b_1*({_iterated(steps - 1, start)})" if steps > 1 else f"b_0 + b_1*{start}"


def _ask_forecasts(draft: Draft, slope: Fraction, mean: int, recent: list[int], count: int, lead: int) -> Asked:
    """Asks for the forecast one step ahead, and then for the one at the lead, which is returned."""
    intercept, last = mean * (1 - slope), recent[-1]
    first = draft.ask_number(
        FORECAST._replace(
            name="next-forecast", hint="Only the latest value matters, and a future error is expected to be zero."
        ),
        f"Calculate the forecast of ‹y_{count + 1}›.",
        solve(Formula(f"yhat_{count + 1}", _iterated(1, "y_T")), b_0=intercept, b_1=slope, y_T=last),
        [mistakes.OTHER_LAG.changes("That starts from the value before last. Start from the latest.", y_T=recent[0])],
    )
    start, symbol = f"yhat_{count + 1}", f"yhat_{count + lead}"
    forecast = draft.ask_number(
        FORECAST,
        f"Calculate the forecast of ‹y_{count + lead}›.",
        solve(Formula(symbol, _iterated(lead - 1, start)), b_0=intercept, b_1=slope, **{start: first}),
        [
            mistakes.LEAD_OMITTED.uses(Formula(symbol, start)),
            mistakes.LEAD_MISCOUNTED.uses(Formula(symbol, _iterated(lead, start))),
            mistakes.MEAN_AS_FORECAST.gives(mean),
            mistakes.INTERCEPT_ONCE.uses(Formula(symbol, f"b_0 + b_1**{lead}*y_T"), y_T=last),
            mistakes.LAST_VALUE_AS_FORECAST.gives(last),
            mistakes.INTERCEPT_AS_MEAN.uses(Formula(symbol, f"b_0 + b_1**{lead}*(y_T - b_0)"), y_T=last).optional(),
            *([mistakes.LEAD_MISCOUNTED.uses(Formula(symbol, _iterated(lead - 2, start)))] if lead > 2 else []),
            mistakes.INTERCEPT_ONCE.uses(Formula(symbol, f"b_1**{lead - 1}*{start}")).optional(),
        ],
    )
    draft.explain(
        "Put the last value into the equation, and then feed each forecast back in.",
        first,
        forecast,
        lead="The forecast.",
    )
    return forecast


def _ask_standard_error(draft: Draft, slope: Fraction, s: int, count: int, lead: int) -> Asked:
    weights = " + ".join(["1", *(f"b_1**{2 * i}" for i in range(1, lead))])
    formula = Formula("se", f"s*sqrt({weights})")
    error = draft.ask_number(
        Quantity(
            "standard-error",
            "Each future error reaches the forecast, shrunk by the slope for every later step.",
            positive=True,
        ),
        f"Calculate the standard error of the forecast of ‹y_{count + lead}›.",
        solve(formula, s=s, b_1=slope),
        [
            mistakes.WALK_ERROR.changes(b_1=1),
            mistakes.LEAD_OMITTED.changes(b_1=0),
            mistakes.VARIANCE_FOR_ERROR.changes(s=s**2),
            mistakes.SLOPE_UNSQUARED.uses(
                formula.altered(weights, " + ".join(["1", *(f"b_1**{i}" for i in range(1, lead))]))
            ),
            mistakes.LEAD_MISCOUNTED.uses(formula.altered(weights, f"{weights} + b_1**{2 * lead}")).optional(),
        ],
    )
    draft.explain(
        f"Here ‹s = sqrt({s**2}) = {s}›. The last error counts in full, and each earlier one has faded by the slope "
        "once more.",
        error,
        lead="The standard error.",
    )
    return error
