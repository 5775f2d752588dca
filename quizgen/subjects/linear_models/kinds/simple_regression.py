"""The least-squares line from points, sums or moments, and how well it fits.

- Easy: Fit a line to a few points or complete it from the means, and predict from it.
- Medium: Fit the line from sums, or from means, standard deviations and the correlation.
- Hard: Move between R², the correlation, the sums of squares and s.
"""

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Exact,
    Formula,
    Lesson,
    MultipleChoice,
    Quantity,
    in_full,
    kind,
    require,
    solve,
    table,
)
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import fit_quality, mistakes
from quizgen.subjects.linear_models.least_squares.clean_fits import FittedLine, draw_line, draw_sample
from quizgen.subjects.linear_models.least_squares.formulas import PREDICTION, REGRESSION_SYMBOLS
from quizgen.subjects.linear_models.least_squares.line_scenarios import COST_SCENARIOS, LINE_SCENARIOS
from quizgen.subjects.linear_models.least_squares.line_steps import (
    FITTED_SLOPE,
    INTERCEPT,
    SLOPE,
    ask_intercept,
    ask_prediction,
    ask_slope,
    ask_slope_of_points,
)
from quizgen.subjects.linear_models.least_squares.residual_error import RESIDUAL_ERROR, S_MISTAKES
from quizgen.subjects.linear_models.least_squares.wording import equation, numbered_facts
from quizgen.subjects.model_selection.mistakes import RATIO_INVERTED, SIGN_REVERSED

SXX_FROM_SUM = Formula("Sxx", "T_xx - n*xbar**2")
SXY_FROM_SUM = Formula("Sxy", "T_xy - n*xbar*ybar")
SLOPE_FROM_R = Formula("b_1", "r*(s_y/s_x)")
RESIDUAL = Formula("e", "y - yhat")
TOTAL_LESS_SINGLE = Formula("gap", "m*(b_0 + b_1*x_1) - (b_0 + b_1*x_2)")

_SXX = Quantity(
    "sxx",
    "The mean is the sum over ‹n›. The raw sum of squares is measured from zero, so it is too large.",
    positive=True,
)
_SXY = Quantity("sxy", "Find both means first. The products must be measured from them.")
_RESIDUAL = Quantity("residual", "A point above the line has a positive residual.")
_DIFFERENCE = Quantity("gap", "The intercept acts as a fixed cost, which each separate case pays again.")


@kind(
    "simple-regression",
    title="Simple linear regression",
    summary="The least-squares line from points or sums, its predictions, R² and s",
    topic="linear-models",
    minutes=5,
    formulas=[
        SLOPE,
        SLOPE_FROM_R,
        INTERCEPT,
        PREDICTION,
        fit_quality.R2_FROM_SUMS,
        fit_quality.RSS_FROM_R2,
        RESIDUAL_ERROR,
    ],
    symbols=REGRESSION_SYMBOLS
    | {
        "y": "an observed response",
        "ybar": "the mean response",
        "yhat": "the fitted value",
        "Sxy": "the sum of products about the means",
        "T_xx": "the total ‹sum(x**2)›",
        "T_xy": "the total ‹sum(x*y)›",
        "r": "the correlation of ‹x› and ‹y›",
        "s_y": "the response’s sample standard deviation",
        "m": "the number of smaller cases",
        "x_1": "the size of each smaller case",
        "x_2": "the size of the larger case",
    },
    mistakes=[
        mistakes.VARIABLES_EXCHANGED,
        mistakes.SUMS_UNCENTRED,
        mistakes.R_FOR_R2,
        mistakes.SHARES_EXCHANGED,
        *S_MISTAKES,
        SIGN_REVERSED,
        RATIO_INVERTED,
        mistakes.MEAN_FOR_INTERCEPT,
        mistakes.INTERCEPT_LEFT_OUT,
        mistakes.CORRECTION_WITHOUT_N,
        mistakes.END_POINTS_JOINED,
        mistakes.DISTANCE_FOR_X,
        mistakes.PREDICTIONS_NOT_ADDED,
        mistakes.RESIDUAL_FROM_MEAN,
        mistakes.CORRELATION_FOR_SLOPE,
        mistakes.VARIANCES_FOR_DEVIATIONS,
        mistakes.R2_FOR_R,
        mistakes.R2_SQUARED,
        mistakes.CORRELATION_SIGN,
        mistakes.EXPLAINED_FOR_TOTAL,
        mistakes.VARIANCE_FOR_SUM_OF_SQUARES,
        mistakes.SHARE_OF_WRONG_WHOLE,
    ],
    lesson=Lesson(
        "Least squares chooses the line whose squared vertical distances from the points have the smallest sum, the "
        "RSS. ‹R2› is the share of the response’s variation that the line accounts for, and with one predictor it is "
        "the square of the correlation. ‹s› is the size of a typical residual.",
        "At the minimum the residuals sum to zero, so the line passes through the two means, and that gives the "
        "intercept. They are also uncorrelated with ‹x›, or tilting the line would help, and that gives the slope. "
        "Those two conditions use up two degrees of freedom, which is why ‹s2› divides by ‹n - 2›.",
        "Frees 2.1 to 2.3; ISLR 3.1",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms = draw.by_level(
        (_write_from_points, _write_separate_or_together, _write_from_means),
        (_write_from_sums, _write_from_moments),
        fit_quality.FORMS,
    )
    return draw.shape.pick(forms)(draft, draw)


def _write_from_points(draft: Draft, draw: Draw) -> Asked:
    scenario = draw.pick(LINE_SCENARIOS)
    sample = draw_sample(draw, scenario.direction, draw.integer(4, 5))
    x = _draw_new_x(draw, sample.line)
    require(x not in sample.x)
    draft.givens = as_givens("points", x=sample.x, y=sample.y, at=x)
    draft.tell(scenario.opening(draw, len(sample.x)))
    slope = ask_slope_of_points(draft, sample)
    return ask_prediction(draft, sample.line, slope, ask_intercept(draft, sample.line, slope), x)


def _write_separate_or_together(draft: Draft, draw: Draw) -> Asked:
    scenario, sample = draw.pick(COST_SCENARIOS), draw_sample(draw, 1, draw.integer(3, 4))
    count, small = draw.integer(2, 3), draw.integer(6, 11)
    large = count * small - draw.pick((0, 0, 2, 3))
    draft.givens = as_givens("together", x=sample.x, y=sample.y, count=count, small=small, large=large)
    draft.tell(scenario.opening(draw, len(sample.x)))
    slope = ask_slope_of_points(draft, sample)
    intercept = ask_intercept(draft, sample.line, slope)
    gap = draft.ask_number(
        _DIFFERENCE,
        f"Calculate how far the predicted total for {count} {scenario.units}, each with ‹x = {small}›, exceeds the "
        f"prediction for one with ‹x = {large}›.",
        solve(TOTAL_LESS_SINGLE, m=count, b_0=intercept, b_1=slope, x_1=small, x_2=large),
        [
            mistakes.INTERCEPT_LEFT_OUT.uses(TOTAL_LESS_SINGLE.altered("m*(b_0 + b_1*x_1)", "b_0 + m*b_1*x_1")),
            mistakes.INTERCEPT_LEFT_OUT.uses(TOTAL_LESS_SINGLE.altered("(b_0 + b_1*x_2)", "b_1*x_2")),
            mistakes.PREDICTIONS_NOT_ADDED.changes(m=1),
        ],
    )
    draft.explain("Predict each case separately, so that each has its own intercept.", gap, lead="The difference.")
    draft.warn_of(gap, mistakes.INTERCEPT_LEFT_OUT)
    return gap


def _write_from_means(draft: Draft, draw: Draw) -> Asked:
    scenario = draw.pick(LINE_SCENARIOS)
    line = draw_line(draw, scenario.direction * draw.decimal(1.2, 3.6, 0.2), draw.integer(8, 20))
    x = _draw_new_x(draw, line)
    y = round(line.at(x)) + draw.pick((-1, 1)) * draw.integer(2, 8)
    require(y > 0)
    draft.givens = as_givens("means", xbar=line.xbar, ybar=line.ybar, slope=line.slope, at=x, observed=y)
    draft.tell(
        scenario.opening(draw, draw.integer(20, 60)),
        *numbered_facts(
            f"The means are {equation('xbar', line.xbar)} and {equation('ybar', line.ybar)}.",
            f"The fitted slope is {equation('b_1', line.slope)}.",
            f"One observation has ‹x = {x}› and ‹y = {y}›.",
        ),
    )
    fitted = ask_prediction(draft, line, line.slope, ask_intercept(draft, line, line.slope), x)
    draft.show_formulas(RESIDUAL)
    residual = draft.ask_number(
        _RESIDUAL,
        "Calculate the residual of the observation in iii).",
        solve(RESIDUAL, y=y, yhat=fitted),
        [
            SIGN_REVERSED.uses(
                RESIDUAL.altered("y - yhat", "yhat - y"),
                "That is fitted less observed. A residual is observed less fitted.",
            ),
            mistakes.RESIDUAL_FROM_MEAN.uses(RESIDUAL.altered("yhat", "ybar"), ybar=line.ybar),
        ],
    )
    side = "above" if residual.value > 0 else "below"
    draft.explain(
        f"Take the fitted value from the observed one. This point is {side} the line.", residual, lead="The residual."
    )
    return residual


def _write_from_sums(draft: Draft, draw: Draw) -> Asked:
    scenario, n = draw.pick(LINE_SCENARIOS), draw.pick((8, 10, 12, 15, 20, 25))
    line = draw_line(draw, scenario.direction * draw.decimal(0.6, 3.6, 0.2), draw.integer(6, 14))
    centred_squares, x = 10 * draw.integer(n // 3, n * line.xbar**2 // 50 + 2), _draw_new_x(draw, line)
    squares, products = centred_squares + n * line.xbar**2, line.slope * centred_squares + n * line.xbar * line.ybar
    sums: dict[str, Exact] = {"x": n * line.xbar, "y": n * line.ybar, "x**2": squares, "x*y": products}
    draft.givens = as_givens("sums", n=n, sums=list(sums.values()), at=x)
    draft.tell(
        scenario.opening(draw, n), *numbered_facts(*(equation(f"sum({name})", total) for name, total in sums.items()))
    )
    draft.show_formulas(SXX_FROM_SUM, SXY_FROM_SUM)
    draft.explain(
        f"‹xbar = {sums['x']}/{n} = {line.xbar}› and ‹ybar = {sums['y']}/{n} = {line.ybar}›.", lead="The means."
    )

    def ask_centred(quantity: Quantity, what: str, formula: Formula) -> Asked:
        return draft.ask_number(
            quantity,
            f"Calculate ‹{formula.symbol}›, the sum of {what}.",
            solve(formula, T_xx=squares, T_xy=products, n=n, xbar=line.xbar, ybar=line.ybar),
            [mistakes.SUMS_UNCENTRED.changes(n=0), mistakes.CORRECTION_WITHOUT_N.changes(n=1)],
        )

    sxx = ask_centred(_SXX, "squares of ‹x› about its mean", SXX_FROM_SUM)
    sxy = ask_centred(_SXY, "products about the means", SXY_FROM_SUM)
    draft.explain(
        "Each raw sum is measured from zero. Take off the part that the means account for.",
        sxx,
        sxy,
        lead="The centred sums.",
    )
    slope = ask_slope(draft, sxy, sxx)
    intercept = ask_intercept(draft, line, slope)
    return draw.shape.pick((intercept, ask_prediction(draft, line, slope, intercept, x)))


def _write_from_moments(draft: Draft, draw: Draw) -> Asked:
    scenario, s_x = draw.pick(LINE_SCENARIOS), draw.pick((2, 4, 5, 6))
    r, ratio = scenario.direction * draw.decimal(0.4, 0.9, 0.05), draw.decimal(1.5, 4, 0.5)
    line = draw_line(draw, r * ratio, 3 * s_x + draw.integer(0, 6))
    s_y, x = ratio * s_x, _draw_new_x(draw, line)
    require(line.ybar > 2 * s_y and (100 * line.slope).denominator == 1)
    draft.givens = as_givens("moments", xbar=line.xbar, ybar=line.ybar, s_x=s_x, s_y=s_y, r=r, at=x)
    draft.tell(
        scenario.opening(draw, draw.integer(20, 80)),
        table({"": ["‹x›", "‹y›"], "Mean": [line.xbar, line.ybar], "Standard deviation": [s_x, s_y]}),
        f"The sample correlation of ‹x› and ‹y› is ‹{in_full(r)}›.",
    )
    draft.show_formulas(SLOPE_FROM_R)
    slope = draft.ask_number(
        FITTED_SLOPE,
        "Calculate the slope of the fitted line.",
        solve(SLOPE_FROM_R, r=r, s_y=s_y, s_x=s_x),
        [
            mistakes.VARIABLES_EXCHANGED.changes(s_y=s_x, s_x=s_y),
            mistakes.CORRELATION_FOR_SLOPE.uses(SLOPE_FROM_R.altered("*(s_y/s_x)", "")),
            mistakes.VARIANCES_FOR_DEVIATIONS.uses(SLOPE_FROM_R.altered("s_y/s_x", "s_y**2/s_x**2")),
            mistakes.R2_FOR_R.uses(SLOPE_FROM_R.altered("r*", "r**2*")),
        ],
    )
    draft.explain(
        f"One standard deviation of ‹x› moves the line by ‹r› standard deviations of ‹y›, so {SLOPE_FROM_R}.",
        slope,
        lead="The slope.",
    )
    draft.warn_of(slope, mistakes.VARIABLES_EXCHANGED)
    return ask_prediction(draft, line, slope, ask_intercept(draft, line, slope), x)


def _draw_new_x(draw: Draw, line: FittedLine) -> int:
    return line.xbar + draw.pick((-1, 1)) * draw.integer(2, min(7, line.xbar - 2))
