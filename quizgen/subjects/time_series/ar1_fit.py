"""The question that fits an AR(1) model to a short series, by Frees's approximation."""

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, given, require, solve, table
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.autocorrelation import ask_autocorrelation, draw_series

INTERCEPT = Formula("b_0", "ybar*(1 - r_1)")
RESIDUAL_VARIANCE = Formula("s2", "sum((e - ebar)**2)/(T - 3)")


def ask_fit(draft: Draft, draw: Draw) -> Asked:
    values = draw_series(draw, 1)
    mean, slope = ask_autocorrelation(draft, draw, values, 1, "Estimate the slope.")
    draft.tell(
        "An AR(1) model is fitted by the usual approximation to conditional least squares, which takes the slope from "
        "a sample autocorrelation."
    )
    _, variance = ask_intercept_and_variance(draft, values, mean, slope)
    # The residuals' mean must be tidy, and large enough for centring to matter.
    centre = variance.scalars["ebar"]
    require(abs(float(centre)) >= 0.4 and given(centre).rounded(2)[1])
    return variance


def ask_intercept_and_variance(draft: Draft, values: list[int], mean: Asked, slope: Asked) -> tuple[Asked, Asked]:
    count = len(values)
    draft.show_formulas(INTERCEPT, RESIDUAL_VARIANCE)
    intercept = draft.ask_number(
        Quantity("intercept", "A value at the mean should lead to a forecast at the mean."),
        "Estimate the intercept.",
        solve(INTERCEPT, ybar=mean, r_1=slope),
        [
            mistakes.INTERCEPT_AS_MEAN.uses(INTERCEPT.altered("*(1 - r_1)", "")),
            mistakes.SLOPE_SIGN.uses(INTERCEPT.altered("1 - r_1", "1 + r_1")),
        ],
    )
    residuals = [
        draft.derive(
            solve(
                Formula(f"e_{t}", "y_t - (b_0 + r_1*y_before)"),
                y_t=values[t - 1],
                y_before=values[t - 2],
                b_0=intercept,
                r_1=slope,
            )
        )
        for t in range(2, count + 1)
    ]
    named = {each.formula.symbol: each for each in residuals}
    centre = draft.derive(solve(Formula("ebar", f"({' + '.join(named)})/{count - 1}"), **named))
    # The residuals are numbered from 2, so the sum is written out by their own names.
    formula = Formula("s2", f"({' + '.join(f'({name} - ebar)**2' for name in named)})/(T - 3)")
    variance = draft.ask_number(
        Quantity(
            "error-variance", "The first value has no residual, and the others’ need not average zero.", positive=True
        ),
        "Calculate ‹s2›, the estimate of the errors’ variance that Frees defines for this model.",
        solve(formula, ebar=centre, T=count, **named),
        [
            mistakes.RESIDUALS_UNCENTRED.uses(formula.altered(" - ebar", "")),
            mistakes.RESIDUAL_DIVISOR.uses(formula.altered("T - 3", "T - 2")),
            mistakes.RESIDUAL_DIVISOR.uses(formula.altered("T - 3", "T - 1")),
            mistakes.RESIDUAL_DIVISOR.uses(
                formula.altered("/(T - 3)", ""), "That is the sum of squares. Divide it by ‹T - 3›."
            ),
            mistakes.DEVIATION_FOR_VARIANCE.uses(Formula("s2", f"sqrt({formula.text})")).optional(),
        ],
    )
    draft.explain(
        "The slope is ‹b_1 = r_1›, and the fitted line passes through the mean.", intercept, lead="The intercept."
    )
    fitted = [value - each.fraction for value, each in zip(values[1:], residuals, strict=True)]
    rows = table(
        {"‹t›": range(2, count + 1), "‹y_t›": values[1:], "‹b_0 + b_1*y[t - 1]›": fitted, "‹e_t›": residuals},
        across=True,
    )
    draft.explain(
        f"Each value after the first has a residual. Centre these {count - 1}, and take off two degrees of freedom for "
        "the coefficients.",
        rows,
        centre,
        variance,
        lead="The errors’ variance.",
    )
    draft.warn_of(variance, mistakes.RESIDUALS_UNCENTRED)
    return intercept, variance
