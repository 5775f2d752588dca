"""The multiplier and the limits of a 95% forecast interval, which several models ask for alike."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Exact, Formula, Quantity, solve
from quizgen.subjects import critical_values
from quizgen.subjects.time_series import mistakes

LIMITS = {"upper": Formula("U", "yhat + q*se"), "lower": Formula("L", "yhat - q*se")}
LIMIT = Quantity("limit", "The interval is centred on the forecast, and reaches equally far each way.")


def tabled_t(df: int) -> Fraction:
    """The multiplier as a table prints it."""
    return critical_values.value_in(critical_values.T[df], 2.5)


def ask_limit(draft: Draft, draw: Draw, forecast: Asked, error: Asked, multiplier: Exact, time: int) -> Asked:
    side, other = draw.shuffled(list(LIMITS))
    formula = LIMITS[side]
    draft.givens["side"] = side
    limit = draft.ask_number(
        LIMIT,
        f"Calculate the {side} limit of the 95% forecast interval for ‹y_{time}›.",
        solve(formula, yhat=forecast, q=multiplier, se=error),
        [
            mistakes.MULTIPLIER_OMITTED.changes(q=1),
            mistakes.OTHER_LIMIT.uses(LIMITS[other]),
            mistakes.WIDTH_FOR_MARGIN.changes(q=2 * multiplier).optional(),
        ],
    )
    draft.explain("Go the stated number of standard errors from the forecast.", limit, lead=f"The {side} limit.")
    return limit
