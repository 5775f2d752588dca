"""Questions that turn a test statistic into a share of variation explained, or back."""

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, in_full, sift, solve
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import mistakes
from quizgen.subjects.linear_models.least_squares.coefficient_table import T_RATIO
from quizgen.subjects.linear_models.least_squares.wording import (
    describe_estimate,
    describe_model_size,
    equation,
    numbered_facts,
)
from quizgen.subjects.scenarios import draw_scenario

RESIDUAL_DF = Formula("df", "n - k")
F_FROM_R2 = Formula("F", "(R2/(k - 1))/((1 - R2)/df)", "R2*df/((k - 1)*(1 - R2))")
F_FROM_SUMS = Formula("F", "((TSS - RSS)/(k - 1))/(RSS/df)")
R2_FROM_F = Formula("R2", "(k - 1)*F/((k - 1)*F + df)")
PARTIAL = Formula("r", "t/sqrt(t**2 + df)")

_DF = Quantity("df", "Every coefficient uses up one, and the intercept is a coefficient.", positive=True, is_count=True)
_R2 = Quantity(
    "r2", "Take the residual mean square as the unit, and write both sums of squares in it.", minimum=0, maximum=1
)
_F = Quantity(
    "f",
    "Compare the share explained for each slope with the share left for each residual degree of freedom.",
    positive=True,
)
_T = Quantity("t", "Count how many standard errors the estimate is from zero.")
_PARTIAL = Quantity(
    "partial",
    "The coefficient’s ‹t› statistic measures the same thing: what this predictor adds to the others.",
    minimum=-1,
    maximum=1,
)


def _write_r2_from_f(draft: Draft, draw: Draw) -> Asked:
    k, r2 = draw.integer(3, 7), draw.decimal(0.2, 0.8, 0.05)
    df = sift(lambda: draw.integer(10, 100), lambda df: (10 * r2 * df / (k - 1) / (1 - r2)).denominator == 1)
    n, f = df + k, r2 * df / (k - 1) / (1 - r2)
    draft.givens = as_givens("r2", n=n, k=k, f=f)
    draft.tell(
        draw_scenario(draw).opening(n),
        *numbered_facts(
            describe_model_size(k), f"The ‹F› statistic for testing that every slope is zero is {in_full(f)}."
        ),
    )
    draft.show_formulas(F_FROM_R2)
    share = draft.ask_number(
        _R2,
        "Calculate ‹R2›.",
        solve(R2_FROM_F, k=k, F=f, df=_ask_df(draft, n, k)),
        [
            mistakes.SLOPES_MISCOUNTED.changes(k=k + 1),
            mistakes.SLOPES_NOT_AVERAGED.changes(k=2),
            mistakes.SHARES_EXCHANGED.uses(R2_FROM_F.altered("(k - 1)*F/", "df/")),
            mistakes.SHARE_OF_WRONG_WHOLE.uses(R2_FROM_F.altered("((k - 1)*F + df)", "df")),
            mistakes.DF_EXCHANGED.uses(Formula("R2", "df*F/(df*F + k - 1)")),
            mistakes.R_FOR_R2.uses(Formula("R2", f"sqrt({R2_FROM_F.text})")),
            mistakes.R2_SQUARED.uses(Formula("R2", f"({R2_FROM_F.text})**2")),
        ],
    )
    draft.explain(
        "In units of the residual mean square, the regression sum of squares is ‹(k - 1)*F› and the RSS is ‹df›. ‹R2› "
        "is the first as a share of both.",
        share,
        lead="‹R2›.",
    )
    draft.warn_of(share, mistakes.SLOPES_MISCOUNTED)
    return share


def _write_f_from_r2(draft: Draft, draw: Draw) -> Asked:
    k, r2 = draw.integer(3, 7), draw.decimal(0.2, 0.8, 0.01)
    df = draw.integer(10, 60)
    draft.givens = as_givens("f", n=df + k, k=k, r2=r2)
    draft.tell(draw_scenario(draw).opening(df + k), *numbered_facts(describe_model_size(k), f"{equation('R2', r2)}."))
    draft.show_formulas(F_FROM_R2)
    draft.keep_decimals(working=6)
    f = draft.ask_number(
        _F,
        "Calculate the ‹F› statistic for testing that every slope is zero.",
        solve(F_FROM_R2, R2=r2, k=k, df=_ask_df(draft, df + k, k)),
        [
            mistakes.SLOPES_MISCOUNTED.changes(k=k + 1),
            mistakes.SLOPES_NOT_AVERAGED.changes(k=2),
            mistakes.SHARES_EXCHANGED.changes(R2=1 - r2),
            mistakes.SHARE_OF_WRONG_WHOLE.uses(F_FROM_R2.altered("(1 - R2)", "1")),
            mistakes.R2_SQUARED.changes(R2=r2**2),
            mistakes.R_FOR_R2.uses(F_FROM_R2.altered("R2", "sqrt(R2)")),
        ],
    )
    draft.explain(
        f"The TSS cancels from the ratio of the two mean squares, which leaves {F_FROM_R2}.", f, lead="The statistic."
    )
    draft.warn_of(f, mistakes.SLOPES_MISCOUNTED)
    return f


def _write_f_from_sums(draft: Draft, draw: Draw) -> Asked:
    k, df, variance = draw.pick((2, 2, 3, 4)), draw.integer(12, 60), draw.integer(4, 50)
    rss, explained = df * variance, (k - 1) * draw.integer(5 * variance, 40 * variance)
    draft.givens = as_givens("sums", n=df + k, k=k, rss=rss, tss=rss + explained)
    sums = f"The residual sum of squares is {rss}.", f"The total sum of squares is {rss + explained}."
    draft.tell(draw_scenario(draw).opening(df + k), *numbered_facts(describe_model_size(k), *sums))
    draft.show_formulas(F_FROM_SUMS)
    f = draft.ask_number(
        _F,
        "Calculate the ‹F› statistic for testing this model against one with only an intercept.",
        solve(F_FROM_SUMS, TSS=rss + explained, RSS=rss, k=k, df=_ask_df(draft, df + k, k)),
        [
            mistakes.SLOPES_MISCOUNTED.changes(k=k + 1),
            mistakes.SHARE_OF_WRONG_WHOLE.uses(
                F_FROM_SUMS.altered("(TSS - RSS)", "TSS"),
                "That puts the whole TSS on top. Only the part explained counts.",
            ),
            mistakes.SHARE_OF_WRONG_WHOLE.uses(
                F_FROM_SUMS.altered("RSS/df", "TSS/df"), "That divides by the TSS, not the RSS."
            ),
            mistakes.SHARES_EXCHANGED.changes(RSS=explained).optional(),
            mistakes.SLOPES_NOT_AVERAGED.changes(k=2).optional(),
        ],
    )
    draft.explain(
        "With only an intercept, the RSS would be the TSS. Set the fall for each slope against the residual mean "
        "square.",
        f,
        lead="The statistic.",
    )
    draft.warn_of(f, mistakes.SLOPES_MISCOUNTED)
    return f


def _write_partial_correlation(draft: Draft, draw: Draw) -> Asked:
    scenario, k, root = draw_scenario(draw), draw.integer(3, 7), draw.pick((6, 7, 8, 9, 11, 12))
    size = draw.integer(2, root - 1)
    df = root**2 - size**2  # The root in the formula is then whole.
    name, se = draw.pick(scenario.predictors), draw.decimal(0.4, 4, 0.2)
    b = draw.pick((-1, 1, 1)) * se * size
    draft.givens = as_givens("partial", n=df + k, k=k, b=b, se=se)
    draft.tell(scenario.opening(df + k), *numbered_facts(describe_model_size(k), describe_estimate(name, b, se)))
    draft.show_formulas(PARTIAL)
    t = draft.ask_number(
        _T,
        f"Calculate the ‹t› statistic for {name}.",
        solve(T_RATIO, b=b, se=se),
        [mistakes.ERROR_SQUARED.uses(T_RATIO.altered("se", "se**2"))],
    )
    draft.explain("Divide the estimate by its standard error.", t, lead="The statistic.")
    r = draft.ask_number(
        _PARTIAL,
        f"Calculate the partial correlation of the response and {name}, given the other predictors.",
        solve(PARTIAL, t=t, df=_ask_df(draft, df + k, k)),
        [
            mistakes.SHARE_OF_WRONG_WHOLE.uses(PARTIAL.altered("t**2 + ", "")),
            mistakes.R2_FOR_R.uses(Formula("r", "t**2/(t**2 + df)")),
            mistakes.FACTOR_NOT_ROOTED.uses(
                PARTIAL.altered("sqrt", ""), "That leaves out the square root in the denominator."
            ),
            mistakes.T_UNSQUARED.uses(PARTIAL.altered("t**2", "abs(t)")),
            mistakes.DF_EXCHANGED.uses(
                PARTIAL.altered("df", "k - 1"),
                "That uses the number of predictors, where the residual degrees of freedom belong.",
                k=k,
            ),
            mistakes.CORRELATION_SIGN.uses(PARTIAL.altered("t/", "-t/")).optional(),
        ],
    )
    draft.explain(
        "Of the variation that the other predictors leave, this one explains the share ‹t**2/(t**2 + df)›. The "
        "partial correlation is the root of that, with the coefficient’s sign.",
        r,
        lead="The partial correlation.",
    )
    draft.warn_of(r, mistakes.SHARE_OF_WRONG_WHOLE, mistakes.R2_FOR_R)
    return r


def _ask_df(draft: Draft, n: int, k: int) -> Asked:
    df = draft.ask_number(
        _DF._replace(maximum=n),
        "How many degrees of freedom do the residuals have?",
        solve(RESIDUAL_DF, n=n, k=k),
        [mistakes.WRONG_DF.changes(k=used) for used in dict.fromkeys((k - 1, 1, 0))],
    )
    draft.explain(f"With the intercept there are ‹k = {k}› coefficients.", df, lead="The degrees of freedom.")
    return df


FORMS = (
    _write_r2_from_f,
    _write_r2_from_f,
    _write_f_from_r2,
    _write_f_from_sums,
    _write_partial_correlation,
    _write_partial_correlation,
)
