"""An observed random walk, and the parts that ask for its drift, its forecast and that forecast's standard error."""

import statistics
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple

from quizgen.authoring import Asked, Derived, Draft, Draw, Exact, Formula, Quantity, Slip, sift, solve
from quizgen.subjects.averages import draw_deviations, mean
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.scenarios import TRENDING
from quizgen.subjects.time_series.series import series_table

MEAN_STEP = Formula("cbar", "(y_T - y_0)/T")
WALK_FORECAST = Formula("yhat", "y_T + ell*cbar")
STEP_VARIANCE = Formula("s2_c", "sum((c - cbar)**2)/(T - 1)")
WALK_ERROR = Formula("se", "sqrt(s2_c)*sqrt(ell)")

DRIFT = Quantity("drift", "The steps add up to the whole change from the first value to the last.")
FORECAST = Quantity("forecast", "Ask where the walk is now, and how many steps it has still to take.", positive=True)
STANDARD_ERROR = Quantity("standard-error", "The forecast misses by a sum of independent future steps.", positive=True)
STEP_VARIANCE_QUANTITY = Quantity(
    "step-variance", "Difference the series first: only the steps are white noise.", positive=True
)


class Walk(NamedTuple):
    values: list[int]
    """The first is at time 0."""
    lead: int

    @property
    def last(self) -> int:
        return len(self.values) - 1

    @property
    def steps(self) -> list[int]:
        return [after - before for before, after in pairwise(self.values)]


def draw_walk(draw: Draw, leads: Sequence[int]) -> Walk:
    """Its mean step is whole. Its steps' variance is a square that differs from the standard error."""
    count, drift = draw.integer(5, 8), draw.pick((-3, -2, 2, 3, 4, 5, 6))
    lead = draw.pick(leads)
    noise = sift(
        lambda: draw_deviations(draw, count, 5),
        lambda drawn: 0 < abs(drawn[-1]) <= 6 and sum(each**2 for each in drawn) / (count - 1) in {4, 9, 16} - {lead},
    )
    return Walk(list(accumulate((drift + each for each in noise), initial=draw.integer(90, 180))), lead)


def ask_drift(draft: Draft, draw: Draw, walk: Walk) -> Asked:
    """Shows the series, and asks for the drift that every later part needs."""
    draft.tell(
        f"{draw.pick(TRENDING)} The series is modelled as a random walk with drift.", series_table(walk.values, 0)
    )
    draft.givens = {"y": walk.values, "lead": walk.lead}
    drift = draft.ask_number(
        DRIFT,
        "Estimate the mean step.",
        solve(MEAN_STEP, y_T=walk.values[-1], y_0=walk.values[0], T=walk.last),
        [mistakes.VALUES_FOR_STEPS.changes(T=walk.last + 1)],
    )
    draft.explain(f"The {walk.last} steps add up to the whole change in the series.", drift, lead="The drift.")
    return drift


def ask_forecast(
    draft: Draft, position: Exact | Derived, drift: Exact | Asked, last: int, lead: int, *slips: Slip
) -> Asked:
    forecast = draft.ask_number(
        FORECAST,
        f"Calculate the forecast of ‹y_{last + lead}› that is made at time {last}.",
        solve(WALK_FORECAST, y_T=position, ell=lead, cbar=drift),
        [
            mistakes.DRIFT_OMITTED.uses(WALK_FORECAST.altered(" + ell*cbar", "")),
            mistakes.LEAD_MISCOUNTED.changes(ell=last + lead),
            mistakes.LEAD_OMITTED.changes(ell=1),
            *slips,
            mistakes.LEAD_MISCOUNTED.changes(ell=lead + 1),
            mistakes.LEAD_MISCOUNTED.changes(ell=lead - 1),
        ],
    )
    draft.explain(
        f"Time {last + lead} is {lead} steps ahead, and each step is expected to equal the mean step.",
        forecast,
        lead="The forecast.",
    )
    return forecast


def ask_walk_forecast(draft: Draft, walk: Walk, drift: Asked) -> Asked:
    slips = (
        mistakes.LAST_STEP_AS_DRIFT.changes(cbar=walk.steps[-1]),
        mistakes.WRONG_ORIGIN.changes(y_T=mean(walk.values)).optional(),
    )
    return ask_forecast(draft, walk.values[-1], drift, walk.last, walk.lead, *slips)


def ask_standard_error(draft: Draft, walk: Walk, drift: Asked) -> Asked:
    variance = draft.ask_number(
        STEP_VARIANCE_QUANTITY,
        "Calculate the sample variance of the steps.",
        solve(STEP_VARIANCE, c=walk.steps, cbar=drift, T=walk.last),
        [
            mistakes.POPULATION_DIVISOR.uses(STEP_VARIANCE.altered("(T - 1)", "T")),
            mistakes.LEVELS_DEVIATION.gives(statistics.variance(map(Fraction, walk.values))),
            mistakes.STEPS_UNCENTRED.uses(STEP_VARIANCE.altered("(c - cbar)", "c")),
        ],
    )
    error = draft.ask_number(
        STANDARD_ERROR,
        f"Calculate the standard error of the forecast of ‹y_{walk.last + walk.lead}›.",
        solve(WALK_ERROR, s2_c=variance, ell=walk.lead),
        [
            mistakes.LEAD_UNROOTED.uses(WALK_ERROR.altered("sqrt(ell)", "ell")),
            mistakes.LEAD_OMITTED.changes(ell=1),
            mistakes.VARIANCE_FOR_ERROR.uses(WALK_ERROR.altered("sqrt(s2_c)", "s2_c")),
            mistakes.LEAD_DIVIDES.uses(WALK_ERROR.altered("*sqrt(ell)", "/sqrt(ell)")),
            mistakes.LEAD_MISCOUNTED.changes(ell=walk.lead - 1).optional(),
            mistakes.LEAD_MISCOUNTED.changes(ell=walk.last + walk.lead).optional(),
        ],
    )
    draft.tell("Use the sample variance of the steps, and ignore any error in the estimated drift.")
    draft.explain(
        "Difference the series, and measure each step from the mean step.",
        series_table(walk.steps, 1, "‹c_t›"),
        variance,
        lead="The steps’ variance.",
    )
    draft.explain(
        f"The forecast misses by the noise in {walk.lead} independent steps, whose variances add.",
        error,
        lead="The standard error.",
    )
    return error
