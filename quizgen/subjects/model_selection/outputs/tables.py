"""The inputs of a criterion, from an analysis of variance or from a table of R²."""

from fractions import Fraction

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Line,
    Quantity,
    Result,
    Slip,
    in_full,
    listed,
    require,
    solve,
    table,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.outputs.mistakes import MEAN_SQUARE_USED, REGRESSION_SS_USED, RSS_LOWERED
from quizgen.subjects.model_selection.outputs.printouts import Source, anova_listing, anova_table
from quizgen.subjects.model_selection.outputs.reading import RSS, Output, ask_n
from quizgen.subjects.model_selection.scoreboard import ask_variance
from quizgen.subjects.model_selection.solution import explain_variance
from quizgen.subjects.model_selection.study import Candidate, Study
from quizgen.subjects.model_selection.sums_of_squares import draw_scale
from quizgen.subjects.scenarios import draw_scenario

_K_FROM_SLOPES = Formula("k", "df_model + 1")
_RSS_FROM_R2 = Formula("RSS", "(1 - R2)*TSS")
_RSS_WITHOUT_LATER_TERMS = Formula("RSS", "RSS_F + SS_later")
# Each divides 10,000, so a whole RSS leaves an R² of at most four decimals.
_TOTALS = (125, 200, 250, 400, 500, 625, 1000, 1250, 2000, 2500, 5000, 10000)

_K = Quantity(
    "coefficients",
    "A term takes as many coefficients as it has degrees of freedom.",
    "Add up the degrees of freedom of the model’s terms. The intercept has no row of its own.",
    minimum=1,
    is_count=True,
)


def read_anova_table(draft: Draft, draw: Draw, *, needs_variance: bool) -> Output:
    scenario, scale, k = draw_scenario(draw), draw_scale(draw), draw.integer(3, 7)
    n = scale.n
    error = Source("Error", n - k, (n - k) * (scale.sigma2 + draw.integer(1, max(1, scale.sigma2 // 5))))
    regression = Source("Regression", k - 1, (k - 1) * round(error.squares * draw.uniform(0.3, 2.5) / (k - 1)))
    model = Candidate("M1", k, error.squares)
    study = Study(n, regression.squares + error.squares, scale.sigma2 if needs_variance else None)
    draft.tell(
        f"{scenario.opening()} Model M1 has an intercept and some numeric predictors. "
        "This is its analysis of variance.",
        anova_table(regression, error),
    )
    if needs_variance:
        draft.tell(f"A larger, full model gives ‹sigmahat2 = {scale.sigma2}›.")
    draft.explain(
        f"The total has ‹n - 1› degrees of freedom, and the regression has one for each of the ‹d = {k - 1}› "
        f"predictors. The Error row gives ‹RSS = {model.rss}›, and the Total row ‹TSS = {study.tss}›.",
        lead="Reading the table.",
    )
    count, size = ask_n(draft, n, k), _ask_k(draft, model, n - k)
    draft.explain(count, size)
    rss = draft.derive(
        model.rss, REGRESSION_SS_USED.gives(regression.squares), MEAN_SQUARE_USED.gives(error.mean_square)
    )
    return Output(study, model, {"n": count, "k": size, "RSS": rss})


def read_sequential_anova(draft: Draft, draw: Draw, *, needs_variance: bool) -> Output:
    scenario, scale, count = draw_scenario(draw), draw_scale(draw, least_n=24), draw.integer(3, 5)
    kept = draw.integer(max(1, count - 3), count - 1)
    names, costs = draw.sample(scenario.predictors, count), [1] * count
    if draw.chance(0.5):
        place = draw.integer(0, count - 1)
        names[place], costs[place] = draw.pick(scenario.factors), draw.integer(2, 3)
    terms = [
        Source(name, cost, cost * scale.sum_of_squares(draw.uniform(4, 25) if row < kept else draw.uniform(0.3, 4)))
        for row, (name, cost) in enumerate(zip(names, costs, strict=True))
    ]
    n, k_full = scale.n, 1 + sum(costs)
    full = Candidate("Full", k_full, scale.full_rss(draw, k_full), tuple(names))
    later = sum(term.squares for term in terms[kept:])
    model = Candidate("M1", 1 + sum(costs[:kept]), full.rss + later, tuple(names[:kept]))
    tss = full.rss + sum(term.squares for term in terms)
    study = Study.from_full(n, full, tss)
    draft.tell(
        f"{scenario.opening()} R’s anova() gives this table for the full model, which has an intercept. Each row’s sum "
        "of squares is the fall in RSS when its term is added to those above it.",
        anova_listing(scenario.column, terms, Source("Residuals", n - k_full, full.rss)),
        f"Model M1 has an intercept and only {listed(names[:kept])}.",
    )
    later_sums = " + ".join(in_full(term.squares) for term in terms[kept:])
    draft.explain(
        f"The degrees of freedom add up to ‹n - 1 = {n - 1}›, and the sums of squares to ‹TSS = {study.tss}›. M1’s "
        f"terms take {model.k - 1} of those degrees of freedom. What the rest explains, ‹{later_sums}›, goes "
        "back into M1’s RSS.",
        lead="Reading the table.",
    )
    found: dict[str, Result] = {"n": ask_n(draft, n, k_full), "k": _ask_k(draft, model, n - k_full)}
    slips = [
        mistakes.OTHER_MODEL.changes("That uses the full model’s RSS. M1 lacks some of its terms.", SS_later=0),
        RSS_LOWERED.uses(_RSS_WITHOUT_LATER_TERMS.altered("+", "-")),
        REGRESSION_SS_USED.gives(tss - model.rss),
    ]
    found["RSS"] = _ask_rss(draft, study, solve(_RSS_WITHOUT_LATER_TERMS, RSS_F=full.rss, SS_later=later), slips)
    draft.explain(*found.values())
    return Output(study, model, found | _ask_variance_if_needed(draft, study, needs_variance))


def read_r2_table(draft: Draft, draw: Draw, *, needs_variance: bool) -> Output:
    scenario, scale, k = draw_scenario(draw), draw_scale(draw), draw.integer(3, 6)
    n, k_full = scale.n, k + draw.integer(1, 3)
    full = Candidate("M2", k_full, scale.full_rss(draw, k_full))
    model = Candidate("M1", k, full.rss + scale.sum_of_squares((k_full - k) * draw.uniform(0.4, 5)))
    totals = [total for total in _TOTALS if 1.2 <= total / model.rss <= 5]
    require(totals)
    tss = draw.pick(totals)
    study = Study.from_full(n, full, tss)
    r2, r2_full = (1 - Fraction(fit.rss) / tss for fit in (model, full))
    draft.tell(
        f"{scenario.opening(n)} Both models have an intercept, and M2 is the full model. The total sum of squares is "
        f"‹TSS = {tss}›.",
        table({"Model": ["M1", "M2"], "Number of predictors": [k - 1, k_full - 1], "‹R2›": [r2, r2_full]}),
    )
    slips = [REGRESSION_SS_USED.changes(R2=1 - r2), mistakes.OTHER_MODEL.changes("That uses M2’s ‹R2›.", R2=r2_full)]
    rss = _ask_rss(draft, study, solve(_RSS_FROM_R2, R2=r2, TSS=tss), slips)
    lines = [Line(rss, "M1"), *[Line(solve(_RSS_FROM_R2, R2=r2_full, TSS=tss), "M2")] * needs_variance]
    draft.explain(f"Since ‹R2 = 1 - RSS/TSS›, each model has {_RSS_FROM_R2}.", *lines, lead="Reading the table.")
    return Output(study, model, {"RSS": rss, **_ask_variance_if_needed(draft, study, needs_variance)})


def _ask_k(draft: Draft, model: Candidate, least_n: int) -> Asked:
    feedback = "That counts only the slopes. The intercept has no row in the table, but it is a coefficient."
    slips = [mistakes.INTERCEPT_NOT_COUNTED.changes(feedback, df_model=model.k - 2)]
    if model.has_factor:
        feedback = "That counts the factor as one. It takes as many coefficients as it has degrees of freedom."
        slips.append(mistakes.FACTOR_COUNTED_ONCE.changes(feedback, df_model=len(model.terms)))
    prompt = f"How many coefficients does {model.name} have, counting the intercept?"
    result = solve(_K_FROM_SLOPES, df_model=model.k - 1)
    return draft.ask_number(_K._replace(maximum=least_n - 1), prompt, result, slips, model=model.name)


def _ask_rss(draft: Draft, study: Study, result: Result, slips: list[Slip]) -> Asked:
    quantity = RSS._replace(maximum=float(study.tss or 0))
    return draft.ask_number(quantity, "Calculate the RSS of M1.", result, slips, model="M1")


def _ask_variance_if_needed(draft: Draft, study: Study, is_needed: bool) -> dict[str, Result]:
    if not is_needed:
        return {}
    variance = ask_variance(draft, study, hides_counts=True)
    explain_variance(draft, study, variance)
    return {"sigmahat2": variance}
