"""The partial F for two nested models, and what it implies for adjusted R² and Cp.

- Easy: One added predictor.
- Medium: Two to four added predictors, and the smaller model's Cp.
- Hard: An added factor and the test, with F from R² or from a Cp.
"""

from collections.abc import Iterator
from fractions import Fraction

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Lesson,
    Line,
    Mistake,
    MultipleChoice,
    Quantity,
    Result,
    Slip,
    StatementOptions,
    Text,
    counted,
    distributions,
    fixed,
    in_full,
    kind,
    require,
    solve,
    table,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, CONVENTIONS, CP, MALLOWS, convention_of
from quizgen.subjects.model_selection.nested_tests.f_verdicts import ask_changes, ask_f_test, verdict_claims
from quizgen.subjects.model_selection.nested_tests.pairs import Pair, draw_f, draw_pair, with_sums
from quizgen.subjects.model_selection.scoreboard import ask_score
from quizgen.subjects.model_selection.scores_from_answers import score_slips
from quizgen.subjects.model_selection.study import Study, candidate_table
from quizgen.subjects.model_selection.sums_of_squares import draw_scale
from quizgen.subjects.model_selection.wording import USE_MALLOWS
from quizgen.subjects.scenarios import draw_scenario
from quizgen.subjects.symbols import SYMBOLS

F = Formula("F", "((RSS_1 - RSS_2)/q)/(RSS_2/(n - k_2))", "(RSS_1 - RSS_2)*(n - k_2)/(q*RSS_2)")
F_FROM_R2 = Formula("F", "((R2_2 - R2_1)/q)/((1 - R2_2)/(n - k_2))")
F_FROM_CP = Formula("F", "(Cp - k_2)/q + 2")
CP_FROM_F = Formula("Cp", "k_2 + q*(F - 2)")
PARTIAL_F = Quantity(
    "partial-f",
    "Count the coefficients added. Set the gain for each against the full model’s variance estimate.",
    minimum=0,
)
IMPLIED_CP = Quantity("implied-cp", "The denominator of ‹F› is the variance estimate that ‹Cp› uses.")
DROP_NOT_AVERAGED = Mistake(
    "drop-not-averaged",
    "The gain not shared among the added coefficients",
    "That works as if one coefficient were added. ‹F› measures the gain for each added coefficient.",
)
ALL_SLOPES_COUNTED = Mistake(
    "all-slopes-counted",
    "Every slope counted in a partial F",
    "That shares the gain among all of the full model’s slopes. Only those added count.",
)
_CP_LINK = (
    "The denominator of ‹F› is ‹sigmahat2›, so ‹RSS_1/sigmahat2 = n - k_2 + q*F›. "
    f"With ‹k_1 = k_2 - q›, that makes M1’s {CP_FROM_F}."
)
_HALF_PENALTY = "That works from ‹Cp = k_2 + q*(F - 1)›. With a penalty of 2 for each coefficient, it is ‹F - 2›."


@kind(
    "partial-f",
    title="The partial F and the criteria",
    summary="The partial F, and what it implies for adjusted R² and Cp",
    topic="model-selection",
    minutes=6,
    convention="gaussian",
    formulas=lambda convention: [F, CONVENTIONS[convention].formula(ADJUSTED_R2), MALLOWS],
    symbols=SYMBOLS
    | {
        "sigmahat2": f"{SYMBOLS['sigmahat2']}, here M2’s residual mean square",
        "RSS_1": "M1’s RSS",
        "RSS_2": "M2’s RSS",
        "R2_1": "M1’s ‹R2›",
        "R2_2": "M2’s ‹R2›",
        "k_2": "M2’s number of coefficients",
        "q": "the number of coefficients added",
        "F": "the partial ‹F› statistic",
        "Cp": "Mallows’ statistic for M1",
    },
    mistakes=[
        DROP_NOT_AVERAGED,
        *mistakes.MALLOWS_MISTAKES,
        mistakes.VARIANCE_DIVISOR,
        mistakes.FACTOR_COUNTED_ONCE,
        mistakes.FULL_MODEL_SIZE,
        ALL_SLOPES_COUNTED,
        mistakes.BASELINE_LEVEL_COUNTED,
        mistakes.OTHER_MODEL,
        mistakes.WRONG_CUTOFF,
        mistakes.PLAIN_R2_GIVEN,
        mistakes.SMALLEST_RSS,
    ],
    lesson=Lesson(
        "The partial ‹F› asks whether added terms lower the RSS by more than chance would. The same number decides the "
        "criteria: adjusted ‹R2› rises when ‹F > 1›, and ‹Cp› falls when ‹F > 2›. A 5% test usually asks for more.",
        "A useless coefficient lowers the RSS by about one error variance. So ‹F› divides the fall for each added "
        "coefficient by the full model’s estimate of that variance, and it is near 1 when the terms add nothing.",
        "ISLR 3.2.2; Frees 4.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    given = draw.shape.pick(draw.by_level(("RSS",), ("RSS",), ("R2", "R2", "Cp")))
    asks_cp = draw.level != "easy" and given != "Cp"
    focus = "all" if draw.style == "open" else draw.shape.pick(("statements", "F", "Cp" if asks_cp else "F"))
    scenario, scale = draw_scenario(draw), draw_scale(draw)
    pair, added = draw_pair(draw, scenario, scale.n)
    critical = None
    if draw.level == "hard":
        critical = Fraction(fixed(distributions.f_critical(pair.q, scale.n - pair.large.k), 2))
    target = draw_f(draw, critical)

    slopes = pair.small.k - 1
    terms = f"an intercept and {counted(slopes, 'numeric predictor')}" if slopes else "only an intercept"
    draft.tell(f"{scenario.opening(scale.n)} Model M1 has {terms}. Model M2, the full model, adds {added}.")
    draft.givens = {"n": scale.n, "sizes": [pair.small.k, pair.large.k]}
    sizes = f"M2 has ‹k_2 = {pair.large.k}› coefficients and M1 has ‹k_1 = {pair.small.k}›, so ‹q = {pair.q}›."
    factor = "A factor takes one coefficient fewer than it has levels. " if pair.large.terms else ""
    draft.explain(factor + sizes, lead="Set-up.")
    if given == "RSS":
        # Among five options, a clean F would stand out from the untidy values that mistakes give.
        pair = with_sums(draw, scale, pair, target, rss_offset=int(focus == "F"))
        method, result = _tell_sums(draft, draw, pair)
    else:
        method, result = _tell_r2(draft, draw, pair, target) if given == "R2" else _tell_cp(draft, pair, target)
    draft.show_formulas(F)
    if focus != "F" or given == "Cp":
        draft.tell(USE_MALLOWS)
        draft.show_formulas(convention_of(draft).formula(ADJUSTED_R2), MALLOWS)

    prompt = "Calculate the partial ‹F› for testing M1 against M2."
    f = draft.ask_number(PARTIAL_F, prompt, result, _f_slips(pair, result.formula))
    draft.explain(method, f, lead="The partial ‹F›.")
    asked = _ask_cp(draft, draw, pair, f) if asks_cp and focus in ("all", "Cp") else f
    changes = ask_changes(draft, f)
    test = ask_f_test(draft, f, critical) if critical and focus in ("all", "statements") else None
    draft.explain(
        "Adjusted ‹R2› and ‹Cp› ask less of the added terms than a 5% test does, so they can favour terms that are "
        "not significant. Neither their choice nor the test shows that a model is true.",
        lead="What it shows.",
        about=changes,
    )
    draft.warn_of(asked if focus == "Cp" else f, DROP_NOT_AVERAGED, mistakes.OWN_VARIANCE, mistakes.VARIANCE_DIVISOR)
    return StatementOptions(lambda: list(verdict_claims(draw, f, changes, test))) if focus == "statements" else asked


def _tell_sums(draft: Draft, draw: Draw, pair: Pair) -> tuple[Text, Result]:
    n, small, large = pair
    if small.k == 1:
        draft.tell(f"The total sum of squares is {small.rss}, and M2’s residual sum of squares is {large.rss}.")
        draft.explain("With only an intercept, M1 predicts the mean, so its RSS is the total sum of squares.")
    else:
        draft.tell(candidate_table([small, large], "k" if draw.level == "easy" else None))
    draft.givens |= Study.from_full(n, large).givens([small, large])
    return f"Use {F}.", solve(F, **pair.counts(), RSS_1=small.rss, RSS_2=large.rss)


def _tell_r2(draft: Draft, draw: Draw, pair: Pair, target: float) -> tuple[Text, Result]:
    freedom = pair.n - pair.large.k
    # The residual mean square, as a share of TSS. In these steps every value on the way ends within four decimals.
    share = Fraction(draw.integer(max(1, 75 // freedom), 350 // freedom), 500)
    large = 1 - share * freedom
    small = large - pair.q * share * Fraction(round(target * 20), 20)
    require(small > Fraction(1, 10))
    draft.tell(table({"Model": ["M1", "M2"], "‹R2›": [small, large]}))
    draft.givens["r2"] = [in_full(small), in_full(large)]
    method = f"Each RSS is ‹(1 - R2)*TSS›, and TSS cancels, which leaves {F_FROM_R2}."
    return method, solve(F_FROM_R2, **pair.counts(), R2_1=small, R2_2=large)


def _tell_cp(draft: Draft, pair: Pair, target: float) -> tuple[Text, Result]:
    cp = solve(CP_FROM_F, **pair.counts(), F=Fraction(round(target * 20), 20)).fraction
    draft.tell(f"M1 has ‹Cp = {in_full(cp)}›.")
    draft.givens["cp"] = in_full(cp)
    return f"{_CP_LINK} Rearranged, {F_FROM_CP}.", solve(F_FROM_CP, **pair.counts(), Cp=cp)


def _count_slips(pair: Pair) -> Iterator[Slip]:
    q, k = pair.q, pair.large.k
    if q > 1:
        yield DROP_NOT_AVERAGED.changes(q=1)
    if pair.large.terms:
        yield mistakes.FACTOR_COUNTED_ONCE.changes(q=2, k_2=k - q + 2)
        yield mistakes.BASELINE_LEVEL_COUNTED.changes(q=q + 1, k_2=k + 1)
    has = f"M2 has {pair.large.size_in_words}, so ‹k_2 = {k}›."
    yield mistakes.INTERCEPT_NOT_COUNTED.changes(f"That takes ‹k_2 = {k - 1}›. {has}", k_2=k - 1)
    yield mistakes.INTERCEPT_COUNTED_TWICE.changes(f"That takes ‹k_2 = {k + 1}›. {has}", k_2=k + 1).optional()
    yield ALL_SLOPES_COUNTED.changes(q=k - 1)


def _f_slips(pair: Pair, formula: Formula) -> Iterator[Slip]:
    yield from _count_slips(pair)
    k = pair.small.k
    if formula is F_FROM_CP:
        yield mistakes.PENALTY_NOT_DOUBLED.uses(formula.altered("+ 2", "+ 1"), _HALF_PENALTY)
        yield mistakes.OTHER_MODEL.changes(f"That sets ‹Cp› against M1’s own ‹k_1 = {k}›. M2’s ‹Cp› is ‹k_2›.", k_2=k)
        return
    own = formula.altered("RSS_2/", "RSS_1/") if formula is F else formula.altered("(1 - R2_2)", "(1 - R2_1)")
    feedback = "That divides by M1’s residual mean square. The denominator is the full model’s."
    yield mistakes.OWN_VARIANCE.uses(own, feedback, k_2=k)
    feedback = f"That uses M1’s {pair.n - k} residual degrees of freedom. The denominator is M2’s alone."
    yield mistakes.VARIANCE_DIVISOR.changes(feedback, k_2=k)
    feedback = f"That divides M2’s residual sum of squares by ‹n = {pair.n}›, not by ‹n - k_2›."
    yield mistakes.VARIANCE_DIVISOR.changes(feedback, k_2=0)


def _ask_cp(draft: Draft, draw: Draw, pair: Pair, f: Asked) -> Asked:
    """Where F has been asked for, Cp follows through from it, even if the sums of squares also give Cp directly."""
    quantity, inputs = IMPLIED_CP, pair.counts()
    slips = [*_count_slips(pair), mistakes.PENALTY_NOT_DOUBLED.uses(CP_FROM_F.altered("- 2", "- 1"), _HALF_PENALTY)]
    if pair.large.rss:
        study = Study.from_full(pair.n, pair.large)
        direct = f"Use {MALLOWS}, where ‹sigmahat2 = {in_full(pair.large.rss)}/{pair.n - pair.large.k}›."
        if draw.style == "choice":
            cp = ask_score(draft, CP, study, pair.small)
            draft.explain(direct, Line(cp, "M1"), lead="‹Cp›.")
            return cp
        quantity, inputs = CP.score, inputs | study.inputs(pair.small)
        draft.explain(direct, Line(solve(MALLOWS, **inputs), "M1"), lead="‹Cp›.")
        usual = score_slips(convention_of(draft), CP, study, pair.small, {})
        slips = [
            *(slip._replace(formula=slip.formula or MALLOWS) for slip in usual),
            DROP_NOT_AVERAGED.changes(q=1).optional(),
        ]
    # No submodel fits better than the full model, which sets a floor to its Cp.
    quantity = quantity._replace(minimum=pair.large.k - 2 * pair.q)
    cp = draft.ask_number(quantity, "Calculate ‹Cp› for M1.", solve(CP_FROM_F, **inputs, F=f), slips, model="M1")
    draft.explain(_CP_LINK, Line(cp, "M1"), lead="‹Cp› from ‹F›.")
    return cp
