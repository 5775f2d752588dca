"""The inputs of a criterion, from R's summary(): for the full model, or for that model without one predictor."""

import math
from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Line, Slip, fixed, in_full, require, solve
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, formula_in_force
from quizgen.subjects.model_selection.outputs.mistakes import RSS_LOWERED, STANDARD_ERROR_NOT_SQUARED
from quizgen.subjects.model_selection.outputs.printouts import Estimate, Summary, summary_listing
from quizgen.subjects.model_selection.outputs.reading import RSS, Output, ask_n
from quizgen.subjects.model_selection.scores_from_answers import score_quantity
from quizgen.subjects.model_selection.study import Candidate, Study
from quizgen.subjects.model_selection.sums_of_squares import SAMPLE_SIZES
from quizgen.subjects.scenarios import RegressionScenario, draw_scenario

_RSS_FROM_S = Formula("RSS", "df*s**2")
_RSS_WITHOUT_ONE = Formula("RSS", "(df + t**2)*s**2", "df*s**2 + t**2*s**2")
_ADJUSTED_FROM_R2 = Formula("R2adj", "1 - (1 - R2)*(n - 1)/(n - k)", "1 - (1 - R2)*((n - 1)/(n - k))")


def read_summary(draft: Draft, draw: Draw, *, drops_one: bool, hides_adjusted: bool) -> Output:
    scenario, n = draw_scenario(draw), draw.pick(SAMPLE_SIZES)
    summary = _draw_summary(draw, scenario, n)
    k, s, freedom = summary.slopes + 1, summary.s, summary.freedom
    full = Candidate("M1", k, s * s * freedom)
    study = Study(n, full.rss / (1 - summary.r2), s * s)
    adjusted = solve(_ADJUSTED_FROM_R2, R2=summary.r2, n=n, k=k)
    draft.tell(
        f"{scenario.opening()} This is part of R’s summary() of the full model, M1"
        f"{', with one value hidden' * hides_adjusted}. Take the printed values as exact.",
        summary_listing(summary, "????" if hides_adjusted else adjusted.rounded(4)[0]),
    )
    draft.explain(
        f"There are ‹k = {k}› rows of coefficients and ‹df = {freedom}› residual degrees of freedom, so "
        f"‹n = {freedom} + {k} = {n}›. The residual standard error is ‹s = sqrt(RSS/df)›, so ‹s**2 = {in_full(s * s)}› "
        "is the full model’s variance estimate.",
        lead="Reading the output.",
    )
    count = ask_n(draft, n, k)
    if hides_adjusted:
        _ask_adjusted(draft, summary, count)
    method = f"Use {_RSS_FROM_S}."
    model, result = full, solve(_RSS_FROM_S, s=s, df=freedom)
    if drops_one:
        row = min(summary.estimates[1:], key=lambda row: abs(row.t))
        result = solve(_RSS_WITHOUT_ONE, s=s, df=freedom, t=row.t)
        model = Candidate("M2", k - 1, result.fraction)
        draft.tell(f"Model M2 is M1 without “{row.name}”.")
        method = (
            f"The partial ‹F› for one predictor is its ‹t**2›, so dropping {row.name} adds ‹t**2*s**2› to the RSS: "
            f"{_RSS_WITHOUT_ONE}."
        )
    slips = _rss_slips(result.formula, n)
    rss = draft.ask_number(RSS, f"Calculate the RSS of {model.name}.", result, slips, model=model.name)
    rss.allow_rounding()
    draft.explain(method, rss, lead=f"{model.name}’s RSS.")
    draft.givens = study.givens([full, model] if drops_one else [full])
    return Output(study, model, {"n": count, "RSS": rss})


def _draw_summary(draw: Draw, scenario: RegressionScenario, n: int) -> Summary:
    """The standard error and each t have two decimals, so that their squares end within four."""
    names = draw.sample(scenario.predictors, draw.integer(3, 5))
    freedom, s = n - len(names) - 1, Fraction(draw.integer(1001, 2500), 100)
    t_sizes = draw.shuffled([draw.uniform(0.4, 2.6), draw.uniform(3, 6), *(draw.uniform(1, 5) for _ in names[2:])])
    slopes = [
        Estimate(
            name, Fraction(draw.integer(15, 250), draw.pick((100, 1000))), _to_hundredths(size * draw.pick((1, 1, -1)))
        )
        for name, size in zip(names, t_sizes, strict=True)
    ]
    # An intercept is never known better than the mean response is.
    error = _to_hundredths(s / math.sqrt(n) * draw.uniform(1.5, 4))
    # Correlated predictors explain more together than the sum of what each adds last.
    explained = sum(size**2 for size in t_sizes) * draw.uniform(1.05, 1.5)
    r2 = Fraction(fixed(explained / (explained + freedom), 4))
    return Summary([Estimate("(Intercept)", error, _to_hundredths(draw.uniform(4, 12))), *slopes], s, freedom, r2)


def _to_hundredths(value: float) -> Fraction:
    return Fraction(round(value * 100), 100)


def _ask_adjusted(draft: Draft, summary: Summary, count: Asked) -> None:
    formula_in_force(draft, ADJUSTED_R2)
    n, k = count.value, summary.slopes + 1
    result, miscounted = (solve(_ADJUSTED_FROM_R2, R2=summary.r2, n=count, k=size) for size in (k, k - 1))
    slips = [
        mistakes.INTERCEPT_NOT_COUNTED.changes("That leaves out the intercept, whose row counts too.", k=k - 1),
        mistakes.PLAIN_R2_GIVEN.changes("That is the multiple ‹R2›, which is not adjusted for the model’s size.", k=1),
    ]
    prompt = "Calculate the hidden adjusted ‹R2› of M1."
    asked = draft.ask_number(score_quantity(ADJUSTED_R2), prompt, result, slips, model="M1")
    # The F statistic is a second route, and its rounding differs.
    by_f = 1 - (n - 1) / (summary.freedom + summary.slopes * float(summary.f))
    require(abs(round(by_f, asked.part.decimals) - asked.value) <= asked.part.tolerance)
    # Recovering TSS is a third. It rounds even where the short route ends, and would then have no allowance.
    require(not any(value.rounded(draft.working_decimals)[1] for value in (result, miscounted)))
    method = f"Since ‹RSS/TSS = 1 - R2›, the formula becomes {result.formula}."
    draft.explain(method, Line(asked, "M1", detailed=False), lead="Adjusted ‹R2›.")


def _rss_slips(formula: Formula, n: int) -> list[Slip]:
    feedback = "That multiplies ‹s**2› by ‹n›. Its divisor was the residual degrees of freedom."
    slips = [
        STANDARD_ERROR_NOT_SQUARED.uses(formula.altered("s**2", "s")),
        mistakes.VARIANCE_DIVISOR.changes(feedback, df=n),
    ]
    if "t" in formula.inputs:
        slips += [
            mistakes.OTHER_MODEL.changes("That uses M1’s RSS. Dropping a predictor raises the RSS.", t=0),
            mistakes.T_NOT_SQUARED.uses(formula.altered("t**2", "abs(t)")),
            RSS_LOWERED.uses(formula.altered("+", "-")),
        ]
    return slips
