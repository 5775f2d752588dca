"""The t test of a coefficient, its standard error, and what t and F say about the variation explained.

- Easy: Test one coefficient or a table of them, given the standard errors.
- Medium: Find the standard error first, from Sxx or from a matrix, and then test.
- Hard: Turn F into R² or back, or turn t into a partial correlation.
"""

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Lesson,
    MultipleChoice,
    Quantity,
    in_full,
    kind,
    require,
    solve,
)
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import coefficient_table, explained_shares, mistakes, p_value_range
from quizgen.subjects.linear_models.least_squares.clean_fits import draw_plane
from quizgen.subjects.linear_models.least_squares.formulas import REGRESSION_SYMBOLS
from quizgen.subjects.linear_models.least_squares.line_scenarios import LINE_SCENARIOS
from quizgen.subjects.linear_models.least_squares.residual_error import RESIDUAL_ERROR, S_MISTAKES, ask_s
from quizgen.subjects.linear_models.least_squares.t_table import TABLE_MISTAKES
from quizgen.subjects.linear_models.least_squares.t_test import STATISTIC, TTest, ask_test, draw_test
from quizgen.subjects.linear_models.least_squares.wording import (
    describe_estimate,
    describe_model_size,
    equation,
    numbered_facts,
    tell_plane,
)
from quizgen.subjects.model_selection.mistakes import RATIO_INVERTED, SIGN_REVERSED, WRONG_CUTOFF
from quizgen.subjects.scenarios import draw_scenario

SLOPE_ERROR = Formula("se", "s/sqrt(Sxx)")
MATRIX_ERROR = Formula("se", "s*sqrt(v)")

_SLOPE_ERROR = Quantity(
    "se", "Noise makes a slope less certain, and a wide spread of ‹x› makes it more certain.", positive=True
)
_MATRIX_ERROR = Quantity("se", "The estimates’ variances are ‹s2› times the diagonal of the matrix.", positive=True)


@kind(
    "coefficient-test",
    title="Testing a regression coefficient",
    summary="t tests and standard errors, R² from F, and partial correlation",
    topic="linear-models",
    minutes=5,
    formulas=[
        STATISTIC,
        SLOPE_ERROR,
        MATRIX_ERROR,
        RESIDUAL_ERROR,
        explained_shares.F_FROM_R2,
        explained_shares.F_FROM_SUMS,
        explained_shares.PARTIAL,
    ],
    symbols=REGRESSION_SYMBOLS
    | {
        "b": "the estimated coefficient",
        "c": "its value under the null hypothesis",
        "se": "its standard error",
        "v": "the coefficient’s own diagonal entry in the inverse of ‹X**T*X›",
        "t": "the coefficient’s ‹t› statistic",
        "F": "the statistic for testing that every slope is zero",
        "df": "the residual degrees of freedom, ‹n - k›",
    },
    mistakes=[
        mistakes.NULL_IGNORED,
        *TABLE_MISTAKES,
        mistakes.WRONG_DIAGONAL,
        mistakes.FACTOR_NOT_ROOTED,
        *S_MISTAKES,
        mistakes.NEGATIVE_T_PASSED_OVER,
        mistakes.SIGNIFICANCE_REVERSED,
        mistakes.ROW_MISJUDGED,
        mistakes.TABLE_MISREAD,
        mistakes.ERROR_SQUARED,
        mistakes.ERROR_ROOTED,
        mistakes.ERROR_DIVIDED_AGAIN,
        mistakes.S_LEFT_OUT,
        mistakes.VARIANCE_FOR_SUM_OF_SQUARES,
        SIGN_REVERSED,
        RATIO_INVERTED,
        WRONG_CUTOFF,
        mistakes.SLOPES_MISCOUNTED,
        mistakes.SLOPES_NOT_AVERAGED,
        mistakes.DF_EXCHANGED,
        mistakes.SHARES_EXCHANGED,
        mistakes.SHARE_OF_WRONG_WHOLE,
        mistakes.R_FOR_R2,
        mistakes.R2_FOR_R,
        mistakes.R2_SQUARED,
        mistakes.T_UNSQUARED,
        mistakes.CORRELATION_SIGN,
    ],
    lesson=Lesson(
        "An estimated coefficient would differ in another sample, and its standard error says by how much. The ‹t› "
        "statistic counts the standard errors between the estimate and the value under test. If that is further out "
        "than the table’s value, the null hypothesis is rejected. The ‹F› statistic tests all the slopes at once.",
        "An estimate is a weighted sum of the responses, so its variance is the error variance times a number that "
        "depends only on the predictors: ‹1/Sxx› for a single slope, or a diagonal entry of the inverse of ‹X**T*X›. "
        "The error variance is itself estimated, on ‹n - k› degrees of freedom, so the ratio follows ‹t› and not the "
        "normal. Both ‹F› and ‹t**2› compare variation explained with variation left, so each converts into a share.",
        "Frees 2.4, 2.5.1 and 3.4; ISLR 3.1.2 and 3.2.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms = draw.by_level(
        (_write_from_estimate, coefficient_table.write), (_write_from_sxx, _write_from_matrix), explained_shares.FORMS
    )
    return draw.shape.pick(forms)(draft, draw)


def _write_from_estimate(draft: Draft, draw: Draw) -> MultipleChoice:
    if draw.style == "choice" and draw.shape.chance(0.5):
        return p_value_range.write(draft, draw)
    scenario, n, k = draw_scenario(draw), draw.integer(13, 28), draw.integer(3, 6)
    name, se = draw.pick(scenario.predictors), draw.decimal(0.2, 2.6)
    require(se != 1)  # Dividing by 1 would hide several slips.
    test = draw_test(draw, n, k, se)
    draft.givens = as_givens("estimate", **test._asdict(), se=se)
    draft.tell(scenario.opening(n), *numbered_facts(describe_model_size(k), describe_estimate(name, test.estimate, se)))
    return ask_test(draft, draw, test, f"the coefficient of {name}", se)


def _write_from_sxx(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario, n = draw.pick(LINE_SCENARIOS), draw.integer(8, 26)
    root, se = draw.pick((8, 10, 12, 15, 20, 25)), draw.decimal(0.2, 0.8, 0.02)
    rss, sxx = (se * root) ** 2 * (n - 2), root**2
    test = draw_test(draw, n, 2, se, scenario.direction)
    draft.givens = as_givens("spread", **test._asdict(), rss=rss, sxx=sxx)
    draft.tell(
        scenario.opening(draw, n),
        *numbered_facts(
            f"The fitted slope is ‹{in_full(test.estimate)}›.",
            f"The residual sum of squares is {in_full(rss)}.",
            f"{equation('sum((x - xbar)**2)', sxx)}.",
        ),
    )
    draft.show_formulas(RESIDUAL_ERROR, SLOPE_ERROR)
    error = draft.ask_number(
        _SLOPE_ERROR,
        "Calculate the standard error of the slope.",
        solve(SLOPE_ERROR, s=ask_s(draft, rss, n, 2), Sxx=sxx, n=n),
        [
            mistakes.FACTOR_NOT_ROOTED.uses(SLOPE_ERROR.altered("sqrt(Sxx)", "Sxx")),
            mistakes.VARIANCE_FOR_SUM_OF_SQUARES.uses(
                SLOPE_ERROR.altered("Sxx", "Sxx/(n - 1)"),
                "That divides by the standard deviation of ‹x›. The formula takes the whole sum of squares.",
            ),
            mistakes.ERROR_DIVIDED_AGAIN.uses(SLOPE_ERROR.altered("Sxx", "n*Sxx")),
            mistakes.ERROR_SQUARED.uses(Formula("se", "s**2/Sxx")).optional(),
        ],
    )
    draft.explain(f"The sum in iii) is ‹Sxx›. Use {SLOPE_ERROR}.", error, lead="The standard error.")
    draft.warn_of(error, mistakes.S2_FOR_S)
    return _offer_error_or_test(draft, draw, test, "the slope", error)


def _write_from_matrix(draft: Draft, draw: Draw) -> MultipleChoice:
    plane, j = draw_plane(draw), draw.integer(1, 2)
    diagonal = [row[place] for place, row in enumerate(plane.inverse)]
    test = draw_test(draw, plane.n, 3, solve(MATRIX_ERROR, s=plane.s, v=diagonal[j]).fraction)
    slopes = {f"x_{place}": test.estimate if place == j else draw.decimal(1.1, 6) for place in (1, 2)}
    draft.givens = as_givens("matrix", **test._asdict(), rss=plane.rss, inverse=plane.inverse, j=j)
    tell_plane(draft, draw_scenario(draw).opening(plane.n), plane, draw.integer(20, 60), slopes)
    draft.show_formulas(RESIDUAL_ERROR, MATRIX_ERROR)
    error = draft.ask_number(
        _MATRIX_ERROR,
        f"Calculate the standard error of the coefficient of ‹x_{j}›.",
        solve(MATRIX_ERROR, s=ask_s(draft, plane.rss, plane.n, 3), v=diagonal[j]),
        [
            *(mistakes.WRONG_DIAGONAL.changes(v=diagonal[other]) for other in (j - 1, (j + 1) % 3)),
            mistakes.FACTOR_NOT_ROOTED.uses(MATRIX_ERROR.altered("sqrt(v)", "v")),
            mistakes.S_LEFT_OUT.uses(MATRIX_ERROR.altered("s*", "")),
            mistakes.ERROR_SQUARED.uses(Formula("se", "s**2*v")),
        ],
    )
    draft.explain(
        f"The intercept comes first, so ‹x_{j}› has the {('second', 'third')[j - 1]} diagonal entry, "
        f"{equation('v', diagonal[j])}. Use {MATRIX_ERROR}.",
        error,
        lead="The standard error.",
    )
    draft.warn_of(error, mistakes.WRONG_DIAGONAL)
    return _offer_error_or_test(draft, draw, test, f"the coefficient of ‹x_{j}›", error)


def _offer_error_or_test(draft: Draft, draw: Draw, test: TTest, subject: str, error: Asked) -> MultipleChoice:
    return error if draw.style == "choice" and draw.shape.chance(0.5) else ask_test(draft, draw, test, subject, error)
