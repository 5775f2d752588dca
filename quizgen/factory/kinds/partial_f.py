"""The partial F for two nested models, and what it implies for adjusted R² and Cp."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from quizgen.blocks import Step, Steps, Table, Text
from quizgen.conventions import ADJUSTED_R2, CP, MALLOWS
from quizgen.expression.formula import Formula
from quizgen.expression.prose import counted, listed
from quizgen.expression.rounding import fixed, in_full, padded
from quizgen.factory.claims import choice_claim
from quizgen.factory.clean_fits import factor_in_words
from quizgen.factory.leads import Claim, Lead, StatementsLead, ValueLead
from quizgen.factory.numbers import Scale, candidate_table, draw_scale
from quizgen.factory.plan import Plan
from quizgen.factory.settings import Setting, draw_setting
from quizgen.quiz import WrongChoice
from quizgen.solver.distributions import f_critical
from quizgen.solver.draft import Asked, Chosen, Draft, Slip, require
from quizgen.solver.exact import Exact, Result
from quizgen.solver.scoreboard import ask_score
from quizgen.solver.study import Candidate, Study

_F = Formula(
    "F",
    "((RSS_1 - RSS_2)/q)/(RSS_2/(n - k_2))",
    "(RSS_1 - RSS_2)*(n - k_2)/(q*RSS_2)",
)
_F_FROM_R2 = Formula("F", "((R2_2 - R2_1)/q)/((1 - R2_2)/(n - k_2))")
_F_FROM_CP = Formula("F", "(Cp - k_2)/q + 2")
_CP_FROM_F = Formula("Cp", "k_2 + q*(F - 2)")
_CP_LINK = (
    "The denominator of ‹F› is ‹sigma2›, so ‹RSS_1/sigma2 = n - k_2 + q*F›. "
    f"With ‹k_1 = k_2 - q›, that makes M1’s ‹{_CP_FROM_F.equation}›."
)
_MOVES = ("falls", "stays", "rises")
_MOVE_ALIASES = {
    **dict.fromkeys(("down", "fall", "decreases", "lower"), "falls"),
    **dict.fromkeys(("same", "unchanged", "equal"), "stays"),
    **dict.fromkeys(("up", "rise", "increases", "higher"), "rises"),
}


class Pair(NamedTuple):
    """M1 is nested in M2, the full model."""

    n: int
    small: Candidate
    large: Candidate

    @property
    def q(self) -> int:
        return self.large.k - self.small.k

    def counts(self) -> dict[str, Exact]:
        return {"n": self.n, "q": self.q, "k_2": self.large.k}


def build(draft: Draft, plan: Plan) -> Lead:
    given = plan.shape.pick(plan.by_level(("RSS",), ("RSS",), ("R2", "R2", "Cp")))
    asks_cp = plan.level != "easy" and given != "Cp"
    focus = "all" if plan.style == "open" else plan.shape.pick(("statements", "F", "Cp" if asks_cp else "F"))
    setting, scale = draw_setting(plan.draw), draw_scale(plan.draw)
    pair, added = _draw_models(plan, setting, scale.n)
    critical = Fraction(fixed(f_critical(pair.q, scale.n - pair.large.k), 2)) if plan.level == "hard" else None
    target = _draw_f(plan, critical)
    draft.tell(
        f"{setting.opening(scale.n)} Model M1 has an intercept and {counted(pair.small.k - 1, 'numeric predictor')}. "
        f"Model M2, the full model, is M1 with the addition of {added}."
    )
    draft.givens = {"n": scale.n, "sizes": [pair.small.k, pair.large.k]}
    draft.explain(
        f"M1 has ‹k_1 = {pair.small.k}› coefficients and M2 has ‹k_2 = {pair.large.k}›, so ‹q = {pair.q}›.",
        lead="Set-up.",
    )
    if given == "RSS":
        # Among five options, a clean F would stand out from the untidy values that mistakes give.
        pair, result = _give_sums(draft, plan, scale, pair, target, untidiness=int(focus == "F"))
    else:
        result = (_give_r2 if given == "R2" else _give_cp)(draft, plan, pair, target)
    formulas = (_F, draft.convention.formula(ADJUSTED_R2), MALLOWS)
    draft.tell(
        "In these formulas, ‹k› counts a model’s coefficients, the intercept included; ‹q› counts those added; and "
        "‹sigma2› is M2’s residual mean square.",
        Steps(tuple(Step("", formula.equation) for formula in formulas)),
    )
    f = draft.ask_number("partial-f", "Calculate the partial ‹F› for the added terms.", result, _f_slips(pair, result))
    draft.work(draft.step(f))
    cp = _ask_cp(draft, pair, f, from_sums=given == "RSS") if asks_cp and focus in ("all", "Cp") else None
    moves = _ask_moves(draft, pair, f)
    test = _ask_test(draft, f, critical) if critical and focus in ("all", "statements") else None
    draft.explain(
        "Adjusted ‹R2› and ‹Cp› ask less of the added terms than a 5% test does, so they can favour terms that are "
        "not significant. Neither their choice nor the test shows that a model is true.",
        lead="What it shows.",
    )
    draft.warn_of(cp if cp and focus == "Cp" else f, "drop-not-averaged", "own-variance", "variance-divisor")
    if focus == "statements":
        return StatementsLead(lambda: list(_claims(plan, f, moves, test)))
    return ValueLead(cp) if cp else ValueLead(f, above=0)


def _draw_models(plan: Plan, setting: Setting, n: int) -> tuple[Pair, Text]:
    draw = plan.draw
    k, q = draw.integer(2, 6), draw.integer(*plan.by_level((1, 1), (2, 4), (3, 5)))
    small, large = Candidate("M1", k, 0), Candidate("M2", k + q, 0)
    if plan.level != "hard":
        added = listed(draw.sample(setting.predictors, q))
        return Pair(n, small, large), f"the numeric predictor{'s' * (q > 1)} {added}"
    numeric, factor = draw.pick(setting.predictors), draw.pick(setting.factors)
    added = f"the numeric predictor {numeric} and {factor_in_words(factor, q)}"
    return Pair(n, small, large._replace(terms=(numeric, factor))), added


def _draw_f(plan: Plan, critical: Fraction | None) -> float:
    """Adjusted R² turns at 1, Cp at 2 and the test at its critical value. The stretch is chosen first."""
    stretches = [(0.15, 0.9), (1.1, 1.9), (2.1, 6.0)]
    if critical:
        stretches[2:] = [(2.05, float(critical) - 0.05), (float(critical) + 0.1, 6.0)]
    return plan.draw.uniform(*plan.outcome.pick(stretches))


def _give_sums(
    draft: Draft, plan: Plan, scale: Scale, pair: Pair, target: float, untidiness: int
) -> tuple[Pair, Result]:
    large = pair.large._replace(rss=scale.full_rss(plan.draw, pair.large.k) + untidiness)
    small = pair.small._replace(rss=large.rss + pair.q * scale.squares(target))
    draft.tell(candidate_table([small, large], "k" if plan.level == "easy" else ""))
    draft.givens |= Study.from_full(pair.n, large).givens([small, large])
    draft.explain(f"Use ‹{_F.equation}›.", lead="The partial ‹F›.")
    return Pair(pair.n, small, large), Result(_F, pair.counts() | {"RSS_1": small.rss, "RSS_2": large.rss})


def _give_r2(draft: Draft, plan: Plan, pair: Pair, target: float) -> Result:
    freedom = pair.n - pair.large.k
    # The residual mean square, as a share of TSS. In these steps every value on the way ends within four decimals.
    share = Fraction(plan.draw.integer(max(1, 75 // freedom), 350 // freedom), 500)
    large = 1 - share * freedom
    small = large - pair.q * share * Fraction(round(target * 20), 20)
    require(small > Fraction(1, 10))
    values = padded([in_full(small), in_full(large)])
    draft.tell(Table(("Model", "‹R2›"), (("M1", values[0]), ("M2", values[1])), "lr"))
    draft.givens["r2"] = [in_full(small), in_full(large)]
    draft.explain(
        f"Each RSS is ‹(1 - R2)*TSS›, and TSS cancels, which leaves ‹{_F_FROM_R2.equation}›.", lead="The partial ‹F›."
    )
    return Result(_F_FROM_R2, pair.counts() | {"R2_1": small, "R2_2": large})


def _give_cp(draft: Draft, plan: Plan, pair: Pair, target: float) -> Result:
    cp = Result(_CP_FROM_F, pair.counts() | {"F": Fraction(round(target * 20), 20)}).fraction
    draft.tell(f"M1 has ‹Cp = {in_full(cp)}›.")
    draft.givens["cp"] = in_full(cp)
    draft.explain(f"{_CP_LINK} Rearranged, ‹{_F_FROM_CP.equation}›.", lead="The partial ‹F›.")
    return Result(_F_FROM_CP, pair.counts() | {"Cp": cp})


def _count_slips(pair: Pair) -> Iterator[Slip]:
    q, k = pair.q, pair.large.k
    if pair.large.terms:
        takes = f"A factor with {q} levels takes {q - 1} coefficients."
        yield Slip("factor-counted-once", f"That counts the factor as one. {takes}", {"q": 2, "k_2": k - q + 2})
        yield Slip("baseline-level-counted", f"That counts every level. {takes}", {"q": q + 1, "k_2": k + 1})
    feedback = f"That takes ‹k_2 = {k - 1}›. M2 has {pair.large.size_in_words}, so ‹k_2 = {k}›."
    yield Slip("intercept-not-counted", feedback, {"k_2": k - 1})


def _f_slips(pair: Pair, result: Result) -> Iterator[Slip]:
    formula, q = result.formula, pair.q
    yield from _count_slips(pair)
    if q > 1:
        feedback = f"That does not divide by ‹q = {q}›. ‹F› measures the gain for each added coefficient."
        yield Slip("drop-not-averaged", feedback, {"q": 1})
    if formula is _F_FROM_CP:
        feedback = "That charges 1 for each coefficient. The penalty in ‹Cp› is ‹2*k›."
        yield Slip("penalty-not-doubled", feedback, {}, formula.altered("+ 2", "+ 1"))
        feedback = f"That sets ‹Cp› against M1’s own ‹k_1 = {pair.small.k}›. M2’s ‹Cp› is ‹k_2›."
        yield Slip("other-model", feedback, {"k_2": pair.small.k})
        return
    mine, theirs = ("RSS_2/", "RSS_1/") if formula is _F else ("(1 - R2_2)", "(1 - R2_1)")
    feedback = "That divides by M1’s residual mean square. The denominator is the full model’s."
    yield Slip("own-variance", feedback, {"k_2": pair.small.k}, formula.altered(mine, theirs))
    feedback = f"That uses M1’s {pair.n - pair.small.k} residual degrees of freedom. The denominator is M2’s alone."
    yield Slip("variance-divisor", feedback, {"k_2": pair.small.k})
    feedback = f"That divides M2’s residual sum of squares by ‹n = {pair.n}›, not by ‹n - k_2›."
    yield Slip("variance-divisor", feedback, {"k_2": 0})
    feedback = f"That divides the gain by M2’s {pair.large.k - 1} slopes. Only those added count."
    yield Slip("all-slopes-counted", feedback, {"q": pair.large.k - 1})


def _ask_cp(draft: Draft, pair: Pair, f: Asked, *, from_sums: bool) -> Asked:
    shortcut = Result(_CP_FROM_F, pair.counts() | {"F": f.result.fraction})
    if from_sums:
        cp = ask_score(draft, CP, Study.from_full(pair.n, pair.large), pair.small)
        draft.explain(f"Use ‹{MALLOWS.equation}›, with the denominator of ‹F› as ‹sigma2›.", lead="‹Cp›.")
        draft.work(draft.step(cp, "M1"))
        draft.explain(f"As a check, ‹{_CP_FROM_F.equation}› always holds:")
        draft.work(draft.step(shortcut, "M1"))
        return cp
    feedback = "That charges 1 for each coefficient. The penalty in ‹Cp› is ‹2*k›."
    slips = [
        *_count_slips(pair),
        Slip("penalty-not-doubled", feedback, {}, _CP_FROM_F.altered("- 2", "- 1")),
        Slip(
            "drop-not-averaged", f"That leaves out the factor ‹q = {pair.q}›: ‹F› is a gain per coefficient.", {"q": 1}
        ),
    ]
    cp = draft.ask_number("implied-cp", "Calculate ‹Cp› for M1.", shortcut, slips, model="M1", feeds={"F": f})
    draft.explain(_CP_LINK, lead="‹Cp›.")
    draft.work(draft.step(cp, "M1"))
    return cp


def _ask_moves(draft: Draft, pair: Pair, f: Asked) -> tuple[Chosen, Chosen]:
    prompt = "From M1 to M2, what happens to {}: it rises, falls or stays the same?"
    adjusted = draft.ask_comparison(
        "change:adj-r2",
        prompt.format("adjusted ‹R2›"),
        f,
        1,
        _MOVES,
        [
            WrongChoice("plain-r2", ("rises",), "Plain ‹R2› never falls, but adjusted ‹R2› rises only if ‹F > 1›."),
            WrongChoice(
                "wrong-cutoff", ("falls",), "Adjusted ‹R2› turns at ‹F = 1›. It asks less than ‹Cp› or a test."
            ),
        ],
        aliases=_MOVE_ALIASES,
    )
    cp = draft.ask_comparison(
        "change:cp",
        prompt.format("‹Cp›"),
        f,
        2,
        (_MOVES[2], _MOVES[1], _MOVES[0]),
        [
            WrongChoice("smallest-rss", ("falls",), "The RSS falls, but ‹Cp› falls with it only if ‹F > 2›."),
            WrongChoice("wrong-cutoff", ("rises",), "‹Cp› turns at ‹F = 2›, and a better model has the lower ‹Cp›."),
        ],
        aliases=_MOVE_ALIASES,
    )
    require("stays" not in (*adjusted.part.key, *cp.part.key))
    side = {cutoff: f"‹{f.part.answer} {'>' if f.part.value > cutoff else '<'} {cutoff}›" for cutoff in (1, 2)}
    draft.explain(
        f"Adjusted ‹R2› rises exactly when the residual mean square falls, which is when ‹F > 1›. Here {side[1]}, so "
        f"it {adjusted.part.key[0]}. From M1 to M2, ‹Cp› changes by ‹q*(2 - F)›, so it falls exactly when ‹F > 2›. "
        f"Here {side[2]}, so it {cp.part.key[0]}.",
        lead="What ‹F› implies.",
    )
    return adjusted, cp


def _ask_test(draft: Draft, f: Asked, critical: Fraction) -> Chosen:
    cutoff = fixed(critical, 2)
    draft.tell(f"The 5% critical value for this partial ‹F› is {cutoff}.")
    draft.givens["critical"] = cutoff
    feedback = f"The test compares ‹F› with {cutoff}, and is significant only above it. The criteria turn sooner."
    test = draft.ask_comparison(
        "significant",
        "Are the added terms significant at the 5% level: yes or no?",
        f,
        critical,
        ("no", "no", "yes"),
        [WrongChoice("wrong-cutoff", (answer,), feedback) for answer in ("yes", "no")],
        aliases={"significant": "yes", "not significant": "no"},
    )
    require(f.result.fraction != critical)
    sign, verdict = (">", "are") if test.part.key == ("yes",) else ("<", "are not")
    draft.explain(f"Since ‹{f.part.answer} {sign} {cutoff}›, the added terms {verdict} significant.", lead="The test.")
    return test


def _claims(plan: Plan, f: Asked, moves: tuple[Chosen, Chosen], test: Chosen | None) -> Iterator[Claim]:
    for criterion, move in zip((ADJUSTED_R2, CP), moves, strict=True):
        hint = f"Find ‹F›, and the value of ‹F› at which {criterion.title} turns."
        yield choice_claim(move, f"From M1 to M2, {criterion.title} {{}}.", hint, plan.draw)
    if test:
        said, denied = (f"The added terms {verb} significant at the 5% level." for verb in ("are", "are not"))
        true, false = (said, denied) if test.part.key == ("yes",) else (denied, said)
        yield Claim(true, false, true, "wrong-cutoff", "Compare ‹F› with the critical value.")
        return
    bound = Fraction(round(f.part.value * 10) + plan.draw.pick((-2, -1, 1, 2)), 10)
    require(bound > 0 and bound not in (1, 2))
    above, below = (f"The partial ‹F› is {side} than {in_full(bound)}." for side in ("greater", "less"))
    true, false = (above, below) if f.part.value > bound else (below, above)
    hint = "Divide the fall in RSS for each added coefficient by M2’s residual mean square."
    yield Claim(true, false, f"‹F = {f.part.answer}›.", "statement-misjudged", hint)
