"""A question on the sum and the mean of a test set's squared errors."""

from quizgen.authoring import Asked, Draft, Draw, Formula, Mistake, Quantity, Slip, listed, require, solve, table
from quizgen.subjects.averages import mean
from quizgen.subjects.basics.openings import opening

SSE = Formula("SSE", "sum((y - yhat)**2)")
MSE = Formula("MSE", "SSE/n")
SSE_QUANTITY = Quantity("sse", "Find each miss first. Misses in opposite directions must not cancel.", minimum=0)
MSE_QUANTITY = Quantity("mse", "This measure should not grow just because there are more observations.", minimum=0)

SUM_FOR_MEAN = Mistake(
    "error-sum-for-mean", "Sum and mean of the errors confused", "That is the sum. Divide it by ‹n›."
)
UNSQUARED = Mistake(
    "errors-unsquared", "Errors not squared", "That adds the sizes of the errors without squaring them."
)
SQUARED_LAST = Mistake(
    "errors-squared-last", "Errors added before squaring", "That squares the total. Square each error."
)
ABOUT_THE_MEAN = Mistake(
    "errors-about-the-mean", "Distances from the mean used", "That measures from the mean. An error is ‹y - yhat›."
)
DEGREES_OF_FREEDOM_USED = Mistake(
    "error-mean-divisor",
    "Degrees of freedom used in a mean squared error",
    "That subtracts from the divisor, as a variance estimate does. This is a plain average over ‹n› errors.",
)
ROOT_TAKEN = Mistake(
    "error-root-taken", "Root of the squared error given", "That takes a square root, which is not asked for."
)
_METHODS = ("a regression tree", "a linear model", "a random forest", "nearest neighbours", "a boosted model")


def ask_squared_errors(draft: Draft, draw: Draw) -> Asked:
    n, has_line = draw.pick((4, 5, 5)), draw.shape.chance(0.4)
    misses = [draw.integer(-5, 5) for _ in range(n)]
    require(min(misses) < 0 < max(misses) and max(map(abs, misses)) > 1)
    if has_line:
        intercept, slope, x = draw.integer(5, 20), draw.integer(2, 4), sorted(draw.sample(range(1, 8), n))
        yhat = [intercept + slope * value for value in x]
        story, known = opening(draw, f"the line ‹yhat = {intercept} + {slope}*x›"), {"‹x›": x}
        draft.explain(
            f"Put each ‹x› into the line. The predictions are {listed(list(map(str, yhat)))}.", lead="Predict."
        )
    else:
        centre = draw.integer(10, 40)
        yhat = [centre + draw.integer(-4, 4) for _ in range(n)]
        story, known = opening(draw, draw.pick(_METHODS)), {"Predicted, ‹yhat›": yhat}
    y = [prediction + miss for prediction, miss in zip(yhat, misses, strict=True)]
    draft.tell(f"{story} These {n} observations form the test set.", table(known | {"Observed, ‹y›": y}, across=True))
    draft.show_formulas(SSE, MSE)
    draft.givens = {"y": y, "predicted": yhat}

    ybar = mean(y)
    slips = [
        UNSQUARED.uses(SSE.altered("(y - yhat)**2", "abs(y - yhat)")),
        ABOUT_THE_MEAN.changes(yhat=[ybar] * n),
        SQUARED_LAST.uses(Formula("SSE", "sum(abs(y - yhat))**2")),
        SQUARED_LAST.uses(Formula("SSE", "sum(y - yhat)**2"), "That lets the errors cancel. Square each one first."),
        ABOUT_THE_MEAN.changes("That measures the predictions from the mean. An error is ‹y - yhat›.", y=[ybar] * n),
        SUM_FOR_MEAN.uses(Formula("SSE", f"{SSE.text}/n"), "That is the mean. The sum is asked for.", n=n).optional(),
    ]
    total = draft.ask_number(
        SSE_QUANTITY, "Calculate the sum of squared errors on the test set.", solve(SSE, y=y, yhat=yhat), slips
    )
    mse = draft.ask_number(MSE_QUANTITY, "Calculate the test MSE.", solve(MSE, SSE=total, n=n), averaging_slips(MSE, n))
    draft.explain(
        "Square each difference between an observed value and its prediction, and add.", total, lead="The sum."
    )
    draft.explain("Nothing was fitted to these observations, so take a plain average.", mse, lead="The mean.")
    asked = draw.shape.pick((total, mse))
    draft.warn_of(asked, UNSQUARED)
    return asked


def averaging_slips(formula: Formula, n: int) -> list[Slip]:
    """The slips in a formula that divides a sum of squared errors by n."""
    return [
        SUM_FOR_MEAN.changes(n=1),
        DEGREES_OF_FREEDOM_USED.changes(n=n - 1),
        ROOT_TAKEN.uses(Formula(formula.symbol, f"sqrt({formula.text})")).optional(),
        DEGREES_OF_FREEDOM_USED.changes(n=n - 2).optional(),
    ]
