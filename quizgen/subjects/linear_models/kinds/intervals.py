"""Confidence intervals for a coefficient and for the mean response, and prediction intervals for a new one.

- Easy: Find a confidence interval for a coefficient.
- Medium: Find an interval for the mean response or for a new one.
- Hard: Do the same with two predictors, from the inverse of X′X.
"""

import math

from quizgen.authoring import Draft, Draw, Formula, Lesson, MultipleChoice, Quantity, in_full, kind, require, solve
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import mistakes
from quizgen.subjects.linear_models.least_squares.clean_fits import draw_line, draw_plane, tidy_designs
from quizgen.subjects.linear_models.least_squares.formulas import LEVERAGE, PREDICTION, REGRESSION_SYMBOLS
from quizgen.subjects.linear_models.least_squares.interval_steps import (
    MARGIN,
    MEAN_ERROR,
    NEW_ERROR,
    STANDARD_ERROR,
    ask_error,
    ask_fitted,
    ask_interval,
    standard_error_slips,
    tell_interval,
    tell_response_interval,
)
from quizgen.subjects.linear_models.least_squares.line_scenarios import LINE_SCENARIOS
from quizgen.subjects.linear_models.least_squares.residual_error import RESIDUAL_ERROR, S_MISTAKES, ask_s
from quizgen.subjects.linear_models.least_squares.t_table import TABLE_MISTAKES, ask_t_value
from quizgen.subjects.linear_models.least_squares.wording import (
    describe_estimate,
    describe_model_size,
    equation,
    fitted_equation,
    numbered_facts,
    tell_plane,
)
from quizgen.subjects.scenarios import draw_scenario

NEW_FROM_MEAN = Formula("se_new", "sqrt(s**2 + se_mean**2)")
PLANE = Formula("yhat", "b_0 + b_1*x_1 + b_2*x_2")
_CROSS_TERMS = " + 2*(v_01*x_1 + v_02*x_2 + v_12*x_1*x_2)"
QUADRATIC_FORM = Formula("h", f"v_00 + v_11*x_1**2 + v_22*x_2**2{_CROSS_TERMS}")

_H = Quantity(
    "h", "It is smallest at the predictors’ means, and grows with the squared distance from them.", positive=True
)
# The squares of each pair add up to a square, so the combined standard error is tidy.
_TIDY_PAIRS = ((3, 4), (5, 12), (8, 15), (7, 24), (9, 40), (12, 35))


@kind(
    "intervals",
    title="Confidence and prediction intervals",
    summary="Intervals for a coefficient, for the mean response and for a new response",
    topic="linear-models",
    minutes=6,
    formulas=[MARGIN, MEAN_ERROR, NEW_ERROR, LEVERAGE, RESIDUAL_ERROR],
    symbols=REGRESSION_SYMBOLS
    | {
        "t_df": "the multiplier for the level of confidence",
        "se": "the standard error that the interval uses",
        "se_mean": "the standard error of the estimated mean response",
        "se_new": "the standard error of the prediction of a new response",
        "estimate": "the centre of the interval",
        "margin": "half of its width",
        "h": "the variance of the fitted value, as a multiple of the error variance",
        "b_2": "the second slope",
        "x_1": "the first predictor’s value",
        "x_2": "the second predictor’s value",
        "v_01": "the inverse’s entry for the intercept and ‹x_1›, and so on",
    },
    mistakes=[
        mistakes.INTERVALS_EXCHANGED,
        *TABLE_MISTAKES,
        mistakes.DISTANCE_OMITTED,
        *S_MISTAKES,
        mistakes.FACTOR_NOT_ROOTED,
        mistakes.MULTIPLIER_OMITTED,
        mistakes.WIDTH_FOR_MARGIN,
        mistakes.OTHER_END,
        mistakes.ERROR_SQUARED,
        mistakes.ERROR_ROOTED,
        mistakes.ERROR_DIVIDED_AGAIN,
        mistakes.ONE_OVER_N_OMITTED,
        mistakes.DISTANCE_UNSQUARED,
        mistakes.FIT_TAKEN_AS_EXACT,
        mistakes.ERRORS_ADDED,
        mistakes.CROSS_TERMS_OMITTED,
        mistakes.LEADING_ONE_OMITTED,
        mistakes.INTERCEPT_LEFT_OUT,
    ],
    lesson=Lesson(
        "Every interval here is an estimate, plus or minus a table value times a standard error. A confidence "
        "interval is for something fixed: a coefficient, or the mean response at given predictors. A prediction "
        "interval is for one new response. It has the same centre as the mean’s interval, and is wider.",
        "The fitted value has variance ‹sigma2*h›, where ‹h› grows as the predictors move away from their means. In "
        "matrix form, ‹h› is the inverse of ‹X**T*X› multiplied on both sides by the vector of predictors, with a 1 in "
        "front. A new response adds an independent error of variance ‹sigma2›, which gives ‹1 + h›. More data "
        "shrinks ‹h›, but never the 1. The multiplier is from ‹t› on ‹n - k› degrees of freedom, as ‹s› is estimated.",
        "Frees 2.5.2, 2.5.3 and 6.1.2; ISLR 3.1.2 and 3.2.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms = draw.by_level(
        (_write_coefficient, _write_coefficient, _write_large_sample),
        (_write_on_a_line, _write_on_a_line, _write_new_from_mean),
        (_write_from_matrix,),
    )
    return draw.shape.pick(forms)(draft, draw)


def _write_coefficient(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario, n, k, level = draw_scenario(draw), draw.integer(12, 26), draw.integer(2, 6), draw.pick((90, 95, 95, 99))
    name, se = draw.pick(scenario.predictors), draw.decimal(0.4, 3)
    b = draw.pick((-1, 1, 1)) * draw.decimal(float(se), 6 * float(se))
    draft.givens = as_givens("coefficient", n=n, k=k, level=level, b=b, se=se)
    draft.tell(scenario.opening(n), *numbered_facts(describe_model_size(k), describe_estimate(name, b, se)))
    interval = f"{level}% confidence interval for the coefficient of {name}"
    tell_interval(draft, draw, interval)
    return ask_interval(
        draft, draw, interval, b, ask_t_value(draft, draw, n, k, 100 - level), se, *standard_error_slips(n)
    )


def _write_large_sample(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario, n, se = draw.pick(LINE_SCENARIOS), 10 * draw.integer(11, 60), draw.decimal(0.06, 0.6, 0.02)
    b = scenario.direction * draw.decimal(0.8, 4, 0.01)
    draft.givens = as_givens("large", n=n, b=b, se=se)
    draft.tell(
        scenario.opening(draw, n),
        f"The fitted slope is ‹{in_full(b)}›, with a standard error of {in_full(se)}. The sample is large, so take "
        "the 97.5th percentile of the ‹t› distribution to be 2.",
    )
    interval = "95% confidence interval for the slope"
    tell_interval(draft, draw, interval)
    normal = mistakes.NORMAL_FOR_T.changes("That uses the normal value, 1.96. The question says to use 2.", t_df=1.96)
    return ask_interval(
        draft,
        draw,
        interval,
        b,
        2,
        se,
        *standard_error_slips(n),
        mistakes.WRONG_TAILS.changes(t_df=1.645),
        normal.optional(),
    )


def _write_on_a_line(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario, is_new, level = draw.pick(LINE_SCENARIOS), draw.shape.chance(0.5), draw.pick((90, 95, 95))
    (n, distance, sxx), s = draw.pick(tidy_designs(is_new=is_new)), draw.integer(2, 6)
    xbar = max(distance, math.isqrt(4 * sxx // n)) + draw.integer(2, 6)
    line, x = (
        draw_line(draw, scenario.direction * draw.decimal(1.2, 3, 0.2), xbar),
        xbar + draw.pick((-1, 1)) * distance,
    )
    require(line.at(x) > 4 * s)
    draft.givens = as_givens(
        "line", n=n, level=level, new=is_new, b=[line.intercept, line.slope], xbar=xbar, sxx=sxx, s2=s**2, at=[x]
    )
    draft.tell(
        scenario.opening(draw, n),
        *numbered_facts(
            f"The fitted line is {fitted_equation(line.intercept, {'x': line.slope})}.",
            f"{equation('xbar', xbar)} and {equation('sum((x - xbar)**2)', sxx)}.",
            f"The residual mean square is {equation('s2', s**2)}.",
        ),
    )
    interval = tell_response_interval(draft, draw, level, is_new, f"‹x = {x}›")
    fitted = ask_fitted(draft, solve(PREDICTION, b_0=line.intercept, b_1=line.slope, x=x))
    draft.show_formulas(LEVERAGE)
    h = draft.derive(
        solve(LEVERAGE, n=n, x=x, xbar=xbar, Sxx=sxx),
        mistakes.DISTANCE_OMITTED.changes(x=xbar),
        mistakes.ONE_OVER_N_OMITTED.uses(LEVERAGE.altered("1/n + ", "")),
        mistakes.DISTANCE_UNSQUARED.uses(LEVERAGE.altered("(x - xbar)**2", "abs(x - xbar)")),
    )
    draft.explain(
        f"The line is less certain away from ‹xbar›, as {LEVERAGE} measures. Also, ‹s = sqrt({s**2}) = {s}›.",
        h,
        lead="The distance.",
    )
    error = ask_error(draft, s, h, is_new, mistakes.S2_FOR_S.changes(s=s**2))
    return ask_interval(draft, draw, interval, fitted, ask_t_value(draft, draw, n, 2, 100 - level), error)


def _write_new_from_mean(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario, n, k, level = draw_scenario(draw), draw.integer(18, 28), draw.integer(3, 5), draw.pick((90, 95, 95))
    short, long = draw.pick(_TIDY_PAIRS)
    require(n * short**2 >= long**2)  # No fit gives a mean response a standard error below s/√n.
    unit = draw.decimal(2 / long, 15 / long)
    mean_error, s = unit * short, unit * long
    fitted = draw.integer(round(6 * s), round(15 * s))
    draft.givens = as_givens("new", n=n, k=k, level=level, fitted=fitted, se_mean=mean_error, s=s)
    draft.tell(
        scenario.opening(n),
        *numbered_facts(
            describe_model_size(k),
            f"The residual standard error is {in_full(s)}.",
            f"At certain values of the predictors, the mean response is estimated as {fitted}, with a standard error "
            f"of {in_full(mean_error)}.",
        ),
    )
    interval = tell_response_interval(draft, draw, level, True, "the point in iii)")
    draft.show_formulas(NEW_FROM_MEAN)
    error = draft.ask_number(
        STANDARD_ERROR,
        "Calculate the standard error that the interval uses.",
        solve(NEW_FROM_MEAN, s=s, se_mean=mean_error),
        [
            mistakes.INTERVALS_EXCHANGED.changes(s=0),
            mistakes.ERRORS_ADDED.uses(Formula("se", "s + se_mean")),
            mistakes.FIT_TAKEN_AS_EXACT.changes(se_mean=0),
            mistakes.FACTOR_NOT_ROOTED.uses(
                NEW_FROM_MEAN.altered("sqrt", ""), "That is the variance. The standard error is its root."
            ),
        ],
    )
    draft.explain(
        "A new response misses its prediction by the error in the estimated mean, plus an error of its own. They are "
        "independent, so their variances add.",
        error,
        lead="The standard error.",
    )
    draft.warn_of(error, mistakes.INTERVALS_EXCHANGED)
    return ask_interval(draft, draw, interval, fitted, ask_t_value(draft, draw, n, k, 100 - level), error)


def _write_from_matrix(draft: Draft, draw: Draw) -> MultipleChoice:
    plane, is_new, level = draw_plane(draw), draw.shape.chance(0.5), draw.pick((90, 95, 95))
    x_1, x_2 = (mean + draw.integer(-1, 2) for mean in plane.means)
    b_0, b_1, b_2 = draw.integer(40, 80), draw.decimal(1.5, 6, 0.5), draw.pick((-1, 1)) * draw.decimal(1.5, 4, 0.5)
    entries = {f"v_{i}{j}": plane.inverse[i][j] for i in range(3) for j in range(i, 3)}
    quadratic_form = solve(QUADRATIC_FORM, x_1=x_1, x_2=x_2, **entries)
    require(x_1 and x_2 and (x_1, x_2) != plane.means and quadratic_form.value < 0.9)
    draft.givens = as_givens(
        "matrix",
        n=plane.n,
        level=level,
        new=is_new,
        b=[b_0, b_1, b_2],
        inverse=plane.inverse,
        rss=plane.rss,
        at=[x_1, x_2],
    )
    tell_plane(draft, draw_scenario(draw).opening(plane.n), plane, b_0, {"x_1": b_1, "x_2": b_2})
    interval = tell_response_interval(draft, draw, level, is_new, f"‹x_1 = {x_1}› and ‹x_2 = {x_2}›")
    fitted = ask_fitted(draft, solve(PLANE, b_0=b_0, b_1=b_1, b_2=b_2, x_1=x_1, x_2=x_2))
    s = ask_s(draft, plane.rss, plane.n, 3)
    draft.show_formulas(RESIDUAL_ERROR, QUADRATIC_FORM)
    h = draft.ask_number(
        _H,
        "Calculate ‹h›, the variance of the fitted value as a multiple of the error variance.",
        quadratic_form,
        [
            mistakes.CROSS_TERMS_OMITTED.uses(QUADRATIC_FORM.altered(_CROSS_TERMS, "")),
            mistakes.CROSS_TERMS_OMITTED.uses(QUADRATIC_FORM.altered("+ 2*(", "+ (")),
            mistakes.LEADING_ONE_OMITTED.changes(v_00=0, v_01=0, v_02=0),
        ],
    )
    draft.explain(
        f"Multiply the matrix on both sides by the vector (1, {x_1}, {x_2}), whose 1 is for the intercept. Each entry "
        "off the diagonal then counts twice.",
        h,
        lead="The quadratic form.",
    )
    error = ask_error(draft, s, h, is_new)
    return ask_interval(draft, draw, interval, fitted, ask_t_value(draft, draw, plane.n, 3, 100 - level), error)
