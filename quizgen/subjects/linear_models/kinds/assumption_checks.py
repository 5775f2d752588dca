"""Collinearity and what it does to a standard error, and a test of constant variance.

- Easy: Find a variance inflation factor, from an R² or from the correlation of two predictors.
- Medium: Go from a variance inflation factor to a coefficient's standard error, or back.
- Hard: Carry out the Breusch–Pagan test of constant variance.
"""

from fractions import Fraction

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
from quizgen.subjects.linear_models.diagnostics import breusch_pagan, mistakes
from quizgen.subjects.linear_models.diagnostics.variance_inflation import (
    INFLATION,
    VIF,
    ask_vif,
    write_from_correlation,
    write_from_regressions,
)
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import mistakes as regression_mistakes
from quizgen.subjects.linear_models.least_squares.formulas import REGRESSION_SYMBOLS
from quizgen.subjects.linear_models.least_squares.wording import describe_model_size, equation, numbered_facts
from quizgen.subjects.model_selection.mistakes import (
    INTERCEPT_COUNTED_TWICE,
    INTERCEPT_NOT_COUNTED,
    OTHER_CONVENTION,
    VARIANCE_DIVISOR,
    WRONG_CUTOFF,
)
from quizgen.subjects.scenarios import draw_scenario

SHARE_FROM_VIF = Formula("R2_j", "1 - 1/VIF")
ERROR = Formula("se", "s*sqrt(VIF)/(s_x*sqrt(n - 1))")
VIF_FROM_ERROR = Formula("VIF", "(se*s_x/s)**2*(n - 1)")

_VIF_FROM_ERROR = INFLATION._replace(
    hint="Work out what the standard error would be with no collinearity, and compare the variances."
)
_SHARE = Quantity(
    "share", "It is the share of this predictor’s variation that the other predictors explain.", minimum=0, maximum=1
)
_ERROR = Quantity(
    "se", "Start from the standard error in a simple regression, and allow for the collinearity.", positive=True
)
_RESIDUAL_DF_USED = "That uses ‹n - k›. The ‹n - 1› here belongs to the predictor’s sample variance."
_TIDY_ROOTS = ("1.25", "2", "2.5", "4", "5")


@kind(
    "assumption-checks",
    title="Collinearity and unequal variances",
    summary="The variance inflation factor, its effect on a standard error, and the Breusch-Pagan test",
    topic="linear-models",
    minutes=4,
    formulas=[VIF, ERROR, breusch_pagan.STATISTIC],
    symbols=REGRESSION_SYMBOLS
    | {
        "R2_j": "‹R2› from regressing the predictor on the other predictors",
        "r": "the correlation of the two predictors",
        "VIF": "the variance inflation factor",
        "se": "the coefficient’s standard error",
        "s2": "the model’s residual mean square",
        "SS_reg": "the regression sum of squares when the scaled squared residuals are the response",
        "SS_raw": "the same sum without the scaling",
        "SS_total": "the total sum of squares of the scaled squared residuals",
        "SS_error": "the part of it that their regression leaves unexplained",
    },
    mistakes=[
        mistakes.RESPONSE_R2,
        regression_mistakes.R_FOR_R2,
        mistakes.VIF_UNROOTED,
        mistakes.NOT_HALVED,
        mistakes.COLLINEARITY_IGNORED,
        regression_mistakes.SHARES_EXCHANGED,
        regression_mistakes.R2_SQUARED,
        mistakes.VIF_ROOTED,
        mistakes.VIF_SQUARED,
        mistakes.EXCESS_GIVEN,
        mistakes.VIF_NOT_INVERTED,
        regression_mistakes.S2_FOR_S,
        regression_mistakes.FACTOR_NOT_ROOTED,
        regression_mistakes.VARIANCE_FOR_SUM_OF_SQUARES,
        regression_mistakes.WRONG_DF,
        mistakes.WRONG_SUM,
        mistakes.MEAN_SQUARE_USED,
        mistakes.SQUARES_NOT_RESCALED,
        mistakes.CHI_SQUARE_DF,
        regression_mistakes.WRONG_TAILS,
        VARIANCE_DIVISOR,
        INTERCEPT_NOT_COUNTED,
        INTERCEPT_COUNTED_TWICE,
        WRONG_CUTOFF,
        OTHER_CONVENTION,
    ],
    lesson=Lesson(
        "Neither collinearity nor unequal variances bias the coefficients, but both affect their standard errors. The "
        "variance inflation factor, or VIF, says how many times larger a coefficient’s variance is because its "
        "predictor overlaps with the others. The Breusch–Pagan test asks whether some variables predict the size of "
        "the residuals.",
        "A coefficient is estimated only from the part of its predictor that the others cannot explain, a share "
        "‹1 - R2_j›. Its variance grows by the reciprocal of that share, and its standard error by the root. In the "
        "test, each ‹e**2/s2› has a variance near 2 if the errors are normal with constant variance. So half of the "
        "regression sum of squares is roughly ‹chi2›, with one degree of freedom for each variable.",
        "Frees 5.5.2 and 5.7.1; ISLR 3.3.3",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms = draw.by_level(
        (write_from_regressions, write_from_correlation),
        (_write_inflated_error, _write_inflated_error, _write_vif_from_error),
        (breusch_pagan.write,),
    )
    return draw.shape.pick(forms)(draft, draw)


def _write_inflated_error(draft: Draft, draw: Draw) -> Asked:
    scenario, root, root_of_n_less_1 = draw_scenario(draw), Fraction(draw.pick(_TIDY_ROOTS)), draw.integer(4, 10)
    name, k, n, s_x = (
        draw.pick(scenario.predictors),
        draw.integer(4, 6),
        root_of_n_less_1**2 + 1,
        draw.pick((2, 2.5, 4, 5)),
    )
    s, share, r2 = draw.integer(4, 30), 1 - 1 / root**2, draw.decimal(0.35, 0.9, 0.01)
    se = s * root / (Fraction(s_x) * root_of_n_less_1)
    require((100 * se).denominator == 1 and se > 0.4 and abs(share - r2) > 0.03)
    draft.givens = as_givens("error", n=n, k=k, s2=s**2, s_x=Fraction(s_x), share=share, r2=r2)
    draft.tell(
        f"{scenario.opening(n)} {describe_model_size(k)}",
        *numbered_facts(
            f"The model has {equation('R2', r2)} and a residual mean square of {equation('s2', s**2)}.",
            f"The sample standard deviation of {name} is {s_x}.",
            f"Regressing {name} on the other predictors gives {equation('R2', share)}.",
        ),
    )
    vif = ask_vif(draft, name, share, r2)
    draft.show_formulas(ERROR)
    error = draft.ask_number(
        _ERROR,
        f"Calculate the standard error of the coefficient of {name}.",
        solve(ERROR, s=s, VIF=vif, s_x=s_x, n=n),
        [
            mistakes.VIF_UNROOTED.uses(ERROR.altered("sqrt(VIF)", "VIF")),
            mistakes.COLLINEARITY_IGNORED.uses(ERROR.altered("*sqrt(VIF)", "")),
            regression_mistakes.S2_FOR_S.changes(s=s**2),
            regression_mistakes.FACTOR_NOT_ROOTED.uses(ERROR.altered("sqrt(n - 1)", "(n - 1)")),
            regression_mistakes.VARIANCE_FOR_SUM_OF_SQUARES.changes(
                "That leaves out ‹sqrt(n - 1)›, which turns the standard deviation into the root of a sum of squares.",
                n=2,
            ),
            regression_mistakes.WRONG_DF.changes(_RESIDUAL_DF_USED, n=n - k + 1),
        ],
    )
    draft.explain(
        f"Here ‹s = sqrt({s**2}) = {s}›. With no collinearity the standard error would be ‹s/(s_x*sqrt(n - 1))›, and "
        "the root of the VIF multiplies that.",
        error,
        lead="The standard error.",
    )
    draft.warn_of(error, mistakes.VIF_UNROOTED)
    return error


def _write_vif_from_error(draft: Draft, draw: Draw) -> Asked:
    scenario, root, root_of_n_less_1 = draw_scenario(draw), draw.decimal(1.2, 4), draw.integer(4, 10)
    name, k, n, s_x = draw.pick(scenario.predictors), draw.integer(4, 6), root_of_n_less_1**2 + 1, draw.integer(2, 5)
    s = draw.decimal(0.2, 1.5) * s_x * root_of_n_less_1
    se = s * root / (s_x * root_of_n_less_1)
    draft.givens = as_givens("vif", n=n, k=k, s=s, s_x=s_x, se=se)
    draft.tell(
        f"{scenario.opening(n)} {describe_model_size(k)}",
        *numbered_facts(
            f"The residual standard error is {in_full(s)}.",
            f"The sample standard deviation of {name} is {s_x}.",
            f"The coefficient of {name} has a standard error of {in_full(se)}.",
        ),
    )
    draft.show_formulas(ERROR, VIF)
    vif = draft.ask_number(
        _VIF_FROM_ERROR,
        f"Calculate the variance inflation factor for {name}.",
        solve(VIF_FROM_ERROR, se=se, s_x=s_x, s=s, n=n),
        [
            mistakes.VIF_ROOTED.gives(root),
            regression_mistakes.S2_FOR_S.changes(
                "That takes the given ‹s› for the variance ‹s2›.", s=solve(Formula("s", "sqrt(s2)"), s2=s)
            ),
            regression_mistakes.VARIANCE_FOR_SUM_OF_SQUARES.changes(n=n + 1).optional(),
            regression_mistakes.WRONG_DF.changes(_RESIDUAL_DF_USED, n=n - k + 1),
            regression_mistakes.VARIANCE_FOR_SUM_OF_SQUARES.changes(s_x=s_x**2),
            regression_mistakes.VARIANCE_FOR_SUM_OF_SQUARES.uses(Formula("VIF", "(se/s)**2*s_x*(n - 1)")),
            mistakes.EXCESS_GIVEN.gives(root**2 - 1),
        ],
    )
    draft.explain(f"Square both sides of {ERROR}, and solve for the VIF.", vif, lead="The VIF.")
    share = draft.ask_number(
        _SHARE,
        f"Calculate ‹R2› for the regression of {name} on the other predictors.",
        solve(SHARE_FROM_VIF, VIF=vif),
        [
            regression_mistakes.SHARES_EXCHANGED.uses(SHARE_FROM_VIF.altered("1 - ", "")),
            regression_mistakes.R_FOR_R2.uses(Formula("R2_j", "sqrt(1 - 1/VIF)")).optional(),
        ],
    )
    draft.explain("The VIF is the reciprocal of the share left unexplained.", share, lead="The overlap.")
    draft.warn_of(vif, mistakes.VIF_ROOTED)
    return vif
