"""Questions on single exponential smoothing, and the steps that double smoothing shares."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Asked, Derived, Draft, Draw, Exact, Formula, Quantity, Slip, in_full, solve
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.scenarios import STEADY
from quizgen.subjects.time_series.series import series_table

SMOOTHED = Formula("shat_t", "(1 - w)*y_t + w*shat[t - 1]")
SQUARED_ERRORS = Formula("SS", "sum((y - yhat)**2)")

SMOOTHED_VALUE = Quantity("smoothed", "Work forward in time. Each result feeds the next.", positive=True)
WEIGHTS = tuple(Fraction(fifths, 5) for fifths in (1, 2, 3, 4, 4))


class SmoothingData(NamedTuple):
    w: Fraction
    origin: int
    """The time of the starting value."""
    start: int
    values: Sequence[Exact]

    @property
    def last(self) -> int:
        return self.origin + len(self.values)


def draw_data(draw: Draw, start: int, errors: Sequence[int]) -> SmoothingData:
    """Each value misses its forecast by its error. Multiples of 5 keep the smoothed values whole."""
    w = draw.pick(WEIGHTS)
    level, values = Fraction(start), []
    for error in errors:
        values.append(level + error)
        level += error * (1 - w)
    return SmoothingData(w, draw.integer(5, 24), start, values)


def tell_data(draft: Draft, opening: str, data: SmoothingData, starts: str) -> None:
    draft.tell(
        f"{opening} The weight on the previous smoothed value is ‹w = {in_full(data.w)}›. At time {data.origin}, "
        f"{starts}. The next values are these.",
        series_table(data.values, data.origin + 1),
    )
    draft.givens = {
        "w": in_full(data.w),
        "origin": data.origin,
        "start": data.start,
        "y": [int(value) for value in data.values],
    }


def smooth(
    draft: Draft,
    data: SmoothingData,
    inputs: Sequence[Exact | Derived],
    asks: Sequence[tuple[Quantity, str] | None],
    names: tuple[str, str] = ("shat", "y"),
) -> list[Derived]:
    """Smooths the inputs from the starting value. A step is a part if `asks` gives it a quantity and a prompt.

    `names` are the symbols of the smoothed series and of the inputs.
    """
    (output, source), steps = names, list[Derived]()
    for place, (value, asked) in enumerate(zip(inputs, asks, strict=True)):
        time = data.origin + place + 1
        new, old = f"{source}_{time}", f"{output}_{time - 1}"
        formula = Formula(f"{output}_{time}", f"(1 - w)*{new} + w*{old}")
        slips = [mistakes.WEIGHTS_EXCHANGED.changes(w=1 - data.w)]
        if source != "y":
            slips.append(mistakes.SERIES_SMOOTHED_TWICE.changes(**{new: data.values[place]}))
        if place:
            slips.append(mistakes.STALE_VALUE.changes(**{old: steps[-2] if place > 1 else data.start}))
            slips.append(mistakes.OBSERVATION_FOR_SMOOTHED.changes(**{old: data.values[place - 1]}).optional())
        if asked:
            slips += [
                mistakes.WEIGHT_DROPPED.uses(formula.altered(weight, "")).optional() for weight in ("(1 - w)*", "w*")
            ]
        result = solve(formula, w=data.w, **{new: value, old: steps[-1] if steps else data.start})
        steps.append(draft.ask_number(*asked, result, slips) if asked else draft.derive(result, *slips))
    return steps


def ask_single_smoothing(draft: Draft, draw: Draw) -> Asked:
    # If the last error were a multiple of 5 too, the sum of squares would be the roundest option.
    sizes = 5 * draw.integer(1, 4), 5 * draw.integer(1, 4), draw.integer(4, 19)
    errors = [draw.pick((-1, 1)) * size for size in sizes]
    data, lead = draw_data(draw, draw.integer(70, 160), errors), draw.integer(1, 4)
    tell_data(
        draft,
        f"{draw.pick(STEADY)} The series is forecast by exponential smoothing.",
        data,
        f"the smoothed value is {data.start}",
    )
    draft.show_formulas(SMOOTHED)
    asks = [(SMOOTHED_VALUE.of(step), f"Calculate the smoothed value at time {data.origin + step}.") for step in (1, 2)]
    *earlier, latest = smooth(draft, data, data.values, [*asks, None])
    forecast = draft.ask_number(
        Quantity("forecast", "Single smoothing sees no trend, so the lead makes no difference.", positive=True),
        f"Calculate the forecast of ‹y_{data.last + lead}›.",
        solve(Formula("yhat", "shat_T"), shat_T=latest),
        [
            mistakes.STALE_VALUE.changes(shat_T=earlier[-1]),
            mistakes.OBSERVATION_FOR_SMOOTHED.changes(shat_T=data.values[-1]),
            mistakes.OBSERVATION_FOR_SMOOTHED.gives((1 - data.w) * data.values[-1] + data.w * data.values[-2]),
            mistakes.WEIGHT_DROPPED.gives((1 - data.w) * data.values[-1] + earlier[-1].fraction),
            mistakes.WEIGHT_DROPPED.gives(data.values[-1] + data.w * earlier[-1].fraction),
        ],
    )
    draft.explain(
        "Each smoothed value is a weighted average of the new observation and the previous smoothed value.",
        *earlier,
        latest,
        lead="Smoothing.",
    )
    draft.explain("The forecast at any lead is the last smoothed value.", forecast, lead="The forecast.")
    draft.warn_of(forecast, mistakes.WEIGHTS_EXCHANGED)
    if draw.shape.chance(0.5):
        return forecast
    squares = draft.ask_number(
        Quantity("squared-errors", "Ask what the forecast of each value was, just before it was seen.", minimum=0),
        f"Calculate the sum of the squared one-step prediction errors at times {data.origin + 1} to {data.last}.",
        solve(SQUARED_ERRORS, y=data.values, yhat=[data.start, *earlier]),
        _squared_error_slips(data, [*earlier, latest]),
    )
    draft.show_formulas(SQUARED_ERRORS)
    draft.explain(
        "Each value was forecast by the smoothed value one period before it. This sum is how ‹w› is chosen.",
        squares,
        lead="The errors.",
    )
    return squares


def _squared_error_slips(data: SmoothingData, smoothed: Sequence[Derived]) -> list[Slip]:
    return [
        mistakes.ERROR_AFTER_UPDATE.changes(yhat=smoothed),
        mistakes.OBSERVATION_FOR_SMOOTHED.changes(yhat=[data.start, *data.values[:-1]]),
        mistakes.STALE_VALUE.changes(yhat=[data.start] * len(smoothed)).optional(),
        mistakes.OTHER_STATISTIC.uses(
            Formula("SS", f"{SQUARED_ERRORS.text}/3"), "That is the mean. The sum is asked for."
        ),
        mistakes.OTHER_STATISTIC.uses(Formula("SS", "sum(abs(y - yhat))**2"), "Square each error first, and then add."),
    ]
