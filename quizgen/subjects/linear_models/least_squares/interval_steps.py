"""The steps from an estimate and its standard error to the ends of an interval."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, MultipleChoice, Quantity, Result, Slip, solve
from quizgen.subjects.linear_models.least_squares import mistakes
from quizgen.subjects.linear_models.least_squares.compound_options import interval_options

MARGIN = Formula("margin", "t_df*se")
ENDS = {"lower": Formula("lower", "estimate - margin"), "upper": Formula("upper", "estimate + margin")}
MEAN_ERROR = Formula("se_mean", "s*sqrt(h)")
NEW_ERROR = Formula("se_new", "s*sqrt(1 + h)")

_FITTED = Quantity("fitted", "Both kinds of interval are centred on the model’s own prediction.")
STANDARD_ERROR = Quantity(
    "se",
    "Decide whether the interval must allow for one case’s own error, or only for the error in the fit.",
    positive=True,
)
_MARGIN = Quantity("margin", "The interval reaches the same number of standard errors each way.", positive=True)
_END_HINT = "Start at the estimate, and go as many standard errors as the level of confidence needs."


def standard_error_slips(n: int) -> list[Slip]:
    return [
        mistakes.ERROR_DIVIDED_AGAIN.uses(MARGIN.altered("se", "se/sqrt(n)"), n=n),
        mistakes.ERROR_SQUARED.uses(MARGIN.altered("se", "se**2")),
        mistakes.ERROR_ROOTED.uses(MARGIN.altered("se", "sqrt(se)")),
    ]


def tell_interval(draft: Draft, draw: Draw, interval: str) -> None:
    """The open style has parts before the interval is asked for, and they need to know which it is."""
    if draw.style == "open":
        draft.tell(f"You are to find the {interval}.")


def tell_response_interval(draft: Draft, draw: Draw, level: int, is_new: bool, place: str) -> str:
    """Returns the interval's name, for the prompts."""
    target = "prediction interval for a new response" if is_new else "confidence interval for the mean response"
    interval = f"{level}% {target} at {place}"
    tell_interval(draft, draw, interval)
    return interval


def ask_fitted(draft: Draft, result: Result) -> Asked:
    slip = mistakes.INTERCEPT_LEFT_OUT.changes(b_0=0).optional()
    fitted = draft.ask_number(_FITTED, "Calculate the centre of the interval.", result, [slip])
    draft.explain("The interval is centred on the fitted value.", fitted, lead="The centre.")
    return fitted


def ask_error(draft: Draft, s: int | Asked, h: Result, is_new: bool, *slips: Slip) -> Asked:
    right, other = (NEW_ERROR, MEAN_ERROR) if is_new else (MEAN_ERROR, NEW_ERROR)
    draft.show_formulas(MEAN_ERROR, NEW_ERROR)
    error = draft.ask_number(
        STANDARD_ERROR,
        "Calculate the standard error that the interval uses.",
        solve(right, s=s, h=h),
        [
            mistakes.INTERVALS_EXCHANGED.uses(other),
            *slips,
            mistakes.FACTOR_NOT_ROOTED.uses(right.altered("sqrt", "")),
            *([mistakes.FIT_TAKEN_AS_EXACT.uses(Formula("se", "s"))] if is_new else []),
        ],
    )
    why = (
        "A new response has an error of its own, on top of the error in the fit"
        if is_new
        else "The mean response is uncertain only because the fit is"
    )
    draft.explain(f"{why}, so {right}.", error, lead="The standard error.")
    draft.warn_of(error, mistakes.INTERVALS_EXCHANGED)
    return error


def ask_interval(
    draft: Draft,
    draw: Draw,
    interval: str,
    centre: int | Fraction | Asked,
    t: int | Asked,
    se: Fraction | Asked,
    *slips: Slip,
) -> MultipleChoice:
    # Only an interval for a response has its standard error as a part. No response here is negative.
    is_for_response = isinstance(se, Asked)
    draft.show_formulas(MARGIN)
    margin = draft.ask_number(
        _MARGIN,
        "Calculate the margin, which is half of the interval’s width.",
        solve(MARGIN, t_df=t, se=se),
        [
            *slips,
            mistakes.MULTIPLIER_OMITTED.uses(MARGIN.altered("t_df*", "")),
            mistakes.WIDTH_FOR_MARGIN.uses(MARGIN.altered("t_df", "2*t_df")),
            mistakes.WIDTH_FOR_MARGIN.uses(MARGIN.altered("t_df", "t_df/2")),
        ],
    )
    ends = []
    for (name, formula), other in zip(ENDS.items(), reversed(ENDS.values()), strict=True):
        prompt = f"Calculate the {name} end of the {'interval' if draw.style == 'open' else interval}."
        result = solve(formula, estimate=centre, margin=margin)
        ends.append(
            draft.ask_number(
                Quantity(name, _END_HINT, positive=is_for_response),
                prompt,
                result,
                [mistakes.OTHER_END.uses(other)],
            )
        )
    draft.explain(
        "Multiply the standard error by the ‹t› value, and go that far from the estimate.",
        margin,
        *ends,
        lead="The interval.",
    )
    if not is_for_response:
        draft.warn_of(margin, mistakes.WRONG_TAILS, mistakes.ERROR_DIVIDED_AGAIN)
    if draw.style == "choice" and draw.shape.chance(0.5):
        return interval_options(draft, draw, interval, margin, ends)
    return draw.shape.pick(ends)
