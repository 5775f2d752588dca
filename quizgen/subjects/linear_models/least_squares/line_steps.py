"""The steps from sums to the least-squares line and its predictions."""

from fractions import Fraction

from quizgen.authoring import Asked, Draft, Formula, Quantity, Result, Slip, solve, table
from quizgen.subjects.linear_models.least_squares import mistakes
from quizgen.subjects.linear_models.least_squares.clean_fits import FittedLine, Sample
from quizgen.subjects.linear_models.least_squares.formulas import PREDICTION, SXX
from quizgen.subjects.model_selection.mistakes import RATIO_INVERTED, SIGN_REVERSED

SXY = Formula("Sxy", "sum((x - xbar)*(y - ybar))")
SLOPE = Formula("b_1", "Sxy/Sxx")
INTERCEPT = Formula("b_0", "ybar - b_1*xbar")

FITTED_SLOPE = Quantity(
    "slope", "A slope is in units of ‹y› for each unit of ‹x›, so the spread of ‹x› goes underneath."
)
_INTERCEPT = Quantity("intercept", "The least-squares line always passes through the point of the two means.")
_PREDICTION = Quantity(
    "prediction", "Find the line first. It passes through the point of the two means.", positive=True
)


def ask_slope_of_points(draft: Draft, sample: Sample) -> Asked:
    x, y, (xbar, ybar, _) = sample.x, sample.y, sample.line
    draft.tell(table({"‹x›": x, "‹y›": y}, across=True))
    sxx = draft.derive(solve(SXX, x=x, xbar=xbar), mistakes.SUMS_UNCENTRED.changes(xbar=0))
    sxy = draft.derive(solve(SXY, x=x, y=y, xbar=xbar, ybar=ybar), mistakes.SUMS_UNCENTRED.changes(xbar=0, ybar=0))
    draft.explain(
        f"The means are ‹xbar = {xbar}› and ‹ybar = {ybar}›. Measure every point from them.", sxx, sxy, lead="The sums."
    )
    exchanged = mistakes.VARIABLES_EXCHANGED.changes(Sxx=sum((value - ybar) ** 2 for value in y))
    return ask_slope(draft, sxy, sxx, exchanged, mistakes.END_POINTS_JOINED.changes(Sxy=y[-1] - y[0], Sxx=x[-1] - x[0]))


def ask_slope(draft: Draft, sxy: Result, sxx: Result, *slips: Slip) -> Asked:
    draft.show_formulas(SLOPE)
    inverted = RATIO_INVERTED.uses(SLOPE.altered("Sxy/Sxx", "Sxx/Sxy"))
    slope = draft.ask_number(
        FITTED_SLOPE, "Calculate the slope of the fitted line.", solve(SLOPE, Sxy=sxy, Sxx=sxx), [*slips, inverted]
    )
    draft.explain(f"Use {SLOPE}.", slope, lead="The slope.")
    draft.warn_of(slope, mistakes.SUMS_UNCENTRED)
    return slope


def ask_intercept(draft: Draft, line: FittedLine, slope: Fraction | Asked) -> Asked:
    draft.show_formulas(INTERCEPT)
    intercept = draft.ask_number(
        _INTERCEPT,
        "Calculate the intercept of the fitted line.",
        solve(INTERCEPT, ybar=line.ybar, b_1=slope, xbar=line.xbar),
        [
            SIGN_REVERSED.uses(
                INTERCEPT.altered(" - ", " + "),
                "That adds ‹b_1*xbar› to ‹ybar›. Going back from ‹xbar› to zero takes it off.",
            ),
            mistakes.MEAN_FOR_INTERCEPT.changes(xbar=0),
            mistakes.VARIABLES_EXCHANGED.changes(xbar=line.ybar, ybar=line.xbar).optional(),
        ],
    )
    draft.explain(f"The line passes through the two means, so {INTERCEPT}.", intercept, lead="The intercept.")
    return intercept


def ask_prediction(draft: Draft, line: FittedLine, slope: Fraction | Asked, intercept: Asked, x: int) -> Asked:
    fitted = draft.ask_number(
        _PREDICTION,
        f"Calculate the fitted value of ‹y› at ‹x = {x}›.",
        solve(PREDICTION, b_0=intercept, b_1=slope, x=x),
        [
            mistakes.INTERCEPT_LEFT_OUT.uses(PREDICTION.altered("b_0 + ", "")),
            mistakes.DISTANCE_FOR_X.changes(x=x - line.xbar),
        ],
    )
    draft.explain(f"Put ‹x = {x}› into {PREDICTION}.", fitted, lead="The fitted value.")
    return fitted
