"""The Breusch–Pagan test of constant variance, in Frees's form."""

from fractions import Fraction

from quizgen.authoring import (
    Asked,
    Chosen,
    Draft,
    Draw,
    Formula,
    MultipleChoice,
    Quantity,
    Slip,
    counted,
    in_full,
    listed,
    require,
    solve,
)
from quizgen.subjects import critical_values
from quizgen.subjects.linear_models.diagnostics import mistakes
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import mistakes as regression_mistakes
from quizgen.subjects.linear_models.least_squares.compound_options import decision_options
from quizgen.subjects.linear_models.least_squares.decisions import ask_decision, is_rejected
from quizgen.subjects.linear_models.least_squares.wording import describe_model_size, numbered_facts
from quizgen.subjects.model_selection.mistakes import (
    INTERCEPT_COUNTED_TWICE,
    INTERCEPT_NOT_COUNTED,
    OTHER_CONVENTION,
    VARIANCE_DIVISOR,
)
from quizgen.subjects.scenarios import draw_scenario

STATISTIC = Formula("LM", "SS_reg/2")
EXPLAINED = Formula("SS_reg", "SS_total - SS_error")
VARIANCE = Formula("s2", "RSS/(n - k)")
RESCALED = Formula("SS_reg", "SS_raw/(s2*s2)")

_VARIANCE = Quantity(
    "s2", "It comes from the first regression, whose intercept uses a degree of freedom too.", positive=True
)
_EXPLAINED = Quantity(
    "explained", "Ask how much of the variation in the scaled squares the variables account for.", positive=True
)
_STATISTIC = Quantity(
    "statistic",
    "Under constant variance each scaled square has a variance of about 2, which sets the scale.",
    positive=True,
)
_CRITICAL = Quantity(
    "critical",
    "Only a large statistic is evidence of unequal variances, so the test has one tail.",
    "The row is the number of variables in the second regression, and the column is the whole of the level.",
    positive=True,
)


def write(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario, q, level = draw_scenario(draw), draw.pick((1, 2, 3, 3, 4)), draw.pick((5, 5, 1, 10))
    k, n, critical = (
        q + draw.integer(2, 3),
        draw.integer(30, 90),
        critical_values.value_in(critical_values.CHI_SQUARE[q], level),
    )
    multiples = (1.05, 1.9) if draw.outcome.chance(0.5) else (0.52, 0.95)
    explained = 2 * draw.decimal(*(float(critical) * multiple for multiple in multiples))
    variables = listed(draw.sample(scenario.predictors, q))
    draft.tell(f"{scenario.opening(n)} The errors’ variance may depend on {variables}, so a Breusch–Pagan test is run.")
    draft.tell(
        "Use Frees’s form of the test, in which the squared residuals are divided by the model’s residual mean square "
        "to scale them."
    )
    ask = draw.shape.pick((_ask_from_scaled_squares, _ask_from_raw_squares))
    regressors = f"an intercept and {variables}" if q == 1 else f"those {q} variables and an intercept"
    # The slips are those in the statistic that this form's own figures invite.
    regression, slips = ask(draft, draw, n, k, regressors, explained)
    draft.givens |= {"q": q, "level": level}
    draft.show_formulas(STATISTIC)
    statistic = draft.ask_number(
        _STATISTIC,
        "Calculate the test statistic.",
        solve(STATISTIC, SS_reg=regression),
        [
            mistakes.NOT_HALVED.uses(STATISTIC.altered("/2", "")),
            mistakes.MEAN_SQUARE_USED.uses(STATISTIC.altered("SS_reg", "SS_reg/q"), q=q),
            *slips,
            mistakes.NOT_HALVED.uses(
                STATISTIC.altered("/2", "*2"), "That doubles the regression sum of squares. Halve it."
            ),
        ],
    )
    draft.explain("The statistic is half of that regression sum of squares.", statistic, lead="The statistic.")
    draft.warn_of(statistic, mistakes.NOT_HALVED)
    if draw.style == "choice" and draw.shape.chance(0.4):
        return statistic
    decision = _ask_verdict(draft, statistic, q, level)
    if draw.style == "open":
        return statistic
    return decision_options(draft, draw, statistic, decision, lambda value: value > critical)


def _ask_from_scaled_squares(
    draft: Draft, draw: Draw, n: int, k: int, regressors: str, explained: Fraction
) -> tuple[Asked, list[Slip]]:
    total = draw.decimal(1.6 * n, 3.2 * n)
    require(explained < total)
    draft.givens = as_givens("scaled", n=n, k=k, total=total, error=total - explained)
    draft.tell(
        f"The scaled squared residuals are regressed on {regressors}. That regression has a total sum of squares of "
        f"{in_full(total)} and a residual sum of squares of {in_full(total - explained)}."
    )
    regression = draft.ask_number(
        _EXPLAINED,
        "Calculate the regression sum of squares for the scaled squared residuals.",
        solve(EXPLAINED, SS_total=total, SS_error=total - explained),
        [mistakes.WRONG_SUM.gives(total - explained), mistakes.WRONG_SUM.gives(total)],
    )
    draft.explain(
        "It is what the variables explain: the total, less what is left.",
        regression,
        lead="The regression sum of squares.",
    )
    koenker = (
        "That is ‹n*R2› from the second regression, which is Koenker’s form of the test. The question asks for Frees’s."
    )
    halved = "That is half of ‹n*R2› from the second regression. Halve its regression sum of squares instead."
    share = "That is the second regression’s ‹R2›. The statistic comes from its regression sum of squares."
    return regression, [
        OTHER_CONVENTION.gives(n * explained / total, koenker).optional(),
        mistakes.WRONG_SUM.gives(explained / total, share).optional(),
        OTHER_CONVENTION.gives(n * explained / total / 2, halved).optional(),
    ]


def _ask_from_raw_squares(
    draft: Draft, draw: Draw, n: int, k: int, regressors: str, explained: Fraction
) -> tuple[Asked, list[Slip]]:
    s2 = draw.pick((2, 3, 4, 5, 6, 8, 10))
    rss, raw = s2 * (n - k), explained * s2**2
    draft.givens = as_givens("raw", n=n, k=k, rss=rss, raw=raw)
    draft.tell(
        *numbered_facts(
            describe_model_size(k),
            f"Its residual sum of squares is {rss}.",
            f"When the squared residuals, without any scaling, are regressed on {regressors}, the regression sum of "
            f"squares is {in_full(raw)}.",
        )
    )
    draft.show_formulas(VARIANCE, RESCALED)
    variance = draft.ask_number(
        _VARIANCE,
        "Calculate the model’s residual mean square, ‹s2›.",
        solve(VARIANCE, RSS=rss, n=n, k=k),
        [
            VARIANCE_DIVISOR.changes(k=0),
            INTERCEPT_NOT_COUNTED.changes(k=k - 1),
            INTERCEPT_COUNTED_TWICE.changes(k=k + 1),
        ],
    )
    draft.explain(f"The model has {counted(k, 'coefficient')}, with the intercept.", variance, lead="The scale.")
    regression = draft.ask_number(
        _EXPLAINED,
        "Calculate the regression sum of squares for the scaled squared residuals.",
        solve(RESCALED, SS_raw=raw, s2=variance),
        [
            mistakes.SQUARES_NOT_RESCALED.uses(RESCALED.altered("s2*s2", "s2")),
            mistakes.SQUARES_NOT_RESCALED.uses(
                RESCALED.altered("/(s2*s2)", ""), "That leaves the squared residuals unscaled."
            ),
            mistakes.SQUARES_NOT_RESCALED.uses(
                RESCALED.altered("s2*s2", "s2**4"), "That squares ‹s2› twice. The given mean square is already ‹s2›."
            ),
        ],
    )
    draft.explain(
        "Dividing a response by ‹s2› divides each of its sums of squares by the square of ‹s2›.",
        regression,
        lead="The regression sum of squares.",
    )
    return regression, []


def _ask_verdict(draft: Draft, statistic: Asked, q: int, level: int) -> Chosen:
    rows = critical_values.CHI_SQUARE
    draft.tell(f"The null hypothesis, of constant variance, is tested at the {level}% level.")
    critical_values.show_rows(draft, "‹chi2›", ((str(df), rows[df]) for df in rows))
    draft.decimals_of[_CRITICAL.name] = 3
    critical = draft.ask_number(
        _CRITICAL,
        "Which value in the ‹chi2› table applies? Give it as it is printed.",
        critical_values.value_in(rows[q], level),
        [
            *(mistakes.CHI_SQUARE_DF.gives(critical_values.value_in(rows[df], level)) for df in rows if df != q),
            regression_mistakes.WRONG_TAILS.gives(
                critical_values.value_in(rows[q], level / 2), "That halves the level. This test has only an upper tail."
            ),
        ],
    )
    decision = ask_decision(draft, statistic, critical)
    verdict = (
        "above that, so reject constant variance"
        if is_rejected(decision)
        else "below that, so constant variance is not rejected"
    )
    draft.explain(
        f"With {counted(q, 'variable')} there {'is 1 degree' if q == 1 else f'are {q} degrees'} of freedom, and the "
        f"upper {level}% starts at {critical}. The statistic is {verdict}.",
        lead="The decision.",
        about=decision,
    )
    return decision
