"""Threshold problems about the sample size at which BIC changes its choice between two nested models."""

import math
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Exact,
    Formula,
    Line,
    Mistake,
    Quantity,
    Slip,
    Text,
    counted,
    in_full,
    require,
    solve,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import BIC, formula_in_force
from quizgen.subjects.model_selection.slips import base_10_log
from quizgen.subjects.model_selection.study import Candidate
from quizgen.subjects.model_selection.sums_of_squares import SAMPLE_SIZES, VARIANCES
from quizgen.subjects.model_selection.wording import factor_in_words
from quizgen.subjects.model_selection.working_back.clean_fits import MORE_DECIMALS
from quizgen.subjects.scenarios import draw_scenario

# The gap is M2's BIC minus M1's. The constants cancel, which leaves one form for ISLR and one for all the others.
_LIKELIHOOD_GAP = Formula("DeltaBIC", "q*log(n) - D")
_LIKELIHOOD_CROSSOVER = Formula("n", "exp(D/q)")
_ISLR_GAP = Formula("DeltaBIC", "(q*sigmahat2*log(n) - DeltaRSS)/n")
_ISLR_CROSSOVER = Formula("n", "exp(DeltaRSS/(q*sigmahat2))")
_LIKELIHOOD_GAP_AT_A_RATIO = Formula("DeltaBIC", "n*log(r) + q*log(n)")
_ISLR_GAP_AT_A_RATE = Formula("DeltaBIC", "q*sigmahat2*log(n)/n - m")
SYMBOLS = {
    "q": "the number of coefficients added",
    "D": "the fall in ‹n*log(RSS/n)›",
    "DeltaRSS": "the fall in RSS",
    "r": "M2’s RSS divided by M1’s",
    "m": "the fall in ‹RSS/n›",
}
_JSON_NAMES = {"D": "d", "DeltaRSS": "drss", "sigmahat2": "sigma2", "r": "r", "m": "m"}

WRONG_SIDE = Mistake(
    "wrong-side", "Stopped on the wrong side of a crossover", "At that sample size BIC just prefers the other model."
)
EXTRA_COEFFICIENT_CHARGED = Mistake(
    "extra-coefficient-charged",
    "One coefficient too many charged for",
    "That charges for a coefficient too many. Both models have the intercept, and a baseline level adds none.",
)
_GAP = Quantity("bic-difference", "Write out both scores. Whatever they share cancels, so you need neither RSS.")
_CROSSOVER = Quantity(
    "crossover-n",
    "Write the difference between the two models’ BIC in terms of ‹n›. The choice changes where that changes sign.",
    is_count=True,
)
_AIC_PRICE = "That charges 2 for each coefficient, as AIC does. BIC charges ‹log(n)›."
_SHARED_PARAMETERS = "That also charges for an intercept and an error variance, which both models have."
_LEAST_N = 15
_LEAST_GAP = 0.001


def ask_with_fixed_gain(draft: Draft, draw: Draw) -> Asked:
    """The gain in fit is held fixed, so the growing penalty overtakes it."""
    q = draw.integer(1, 3)
    k, gain = _tell_models(draft, draw, q), q * math.log(draw.uniform(22, 160))
    inputs: dict[str, Exact] = {"q": q}
    if "sigmahat2" in formula_in_force(draft, BIC).inputs:
        gap, crossover, sigma2 = _ISLR_GAP, _ISLR_CROSSOVER, draw.pick(VARIANCES[3:])
        inputs |= {"sigmahat2": sigma2, "DeltaRSS": round(gain * sigma2)}
        supposed = f"M2’s RSS is lower than M1’s by ‹DeltaRSS = {inputs['DeltaRSS']}›, and that ‹sigmahat2 = {sigma2}›"
    else:
        gap, crossover = _LIKELIHOOD_GAP, _LIKELIHOOD_CROSSOVER
        inputs["D"] = Fraction(round(gain * 100), 100)
        supposed = (
            f"BIC’s measure of fit, before any penalty, is lower for M2 than for M1 by ‹D = {in_full(inputs['D'])}›"
        )
    _tell_gap(draft, draw, supposed, gap, inputs)
    last = Formula("n", f"floor({crossover.text})")
    slips = [
        WRONG_SIDE.uses(last.altered("floor(", "ceil(")),
        *(mistake.changes(q=count) for mistake, count in _miscounts(q)),
        mistakes.BASE_10_LOG.uses(last.altered("exp(", "10**(")),
        mistakes.VARIANCE_COUNTED.changes(_SHARED_PARAMETERS, q=q + 2),
    ]
    prompt = "Determine the largest whole number ‹n› at which BIC prefers M2."
    asked = draft.ask_number(_CROSSOVER._replace(minimum=k + 1), prompt, solve(last, **inputs), slips)
    draft.explain(
        f"The difference is zero where {crossover}.",
        solve(crossover, **inputs),
        f"Below that it is negative, so BIC prefers M2 up to ‹n = {asked}›, and M1 after.",
        lead="The crossover.",
    )
    draft.explain(
        "The same gain counts for less in a larger sample. That is how a useless predictor behaves: its gain does "
        "not grow with ‹n›, so BIC tends to reject it in the end. A real effect’s gain does grow.",
        lead="What it shows.",
    )
    draft.warn_of(asked, WRONG_SIDE)
    return asked


def ask_with_growing_gain(draft: Draft, draw: Draw) -> Asked:
    """The gain for each observation is held fixed, so the whole gain overtakes the penalty."""
    q, target = draw.integer(2, 4), draw.uniform(25, 120)
    _tell_models(draft, draw, q)
    wanted_rate = q * math.log(target) / target
    inputs: dict[str, Exact] = {"q": q}
    if "sigmahat2" in formula_in_force(draft, BIC).inputs:
        gap, sigma2 = _ISLR_GAP_AT_A_RATE, draw.pick(VARIANCES[3:])
        inputs |= {"sigmahat2": sigma2, "m": Fraction(round(wanted_rate * sigma2 * 10), 10)}
        rate = float(inputs["m"] / sigma2)
        supposed = (
            f"‹RSS/n› is lower for M2 than for M1 by ‹m = {in_full(inputs['m'])}›, and that ‹sigmahat2 = {sigma2}›"
        )
    else:
        gap = _LIKELIHOOD_GAP_AT_A_RATIO
        inputs["r"] = Fraction(round(math.exp(-wanted_rate) * 200), 200)
        rate = -math.log(inputs["r"])
        supposed = f"M2’s RSS is ‹r = {in_full(inputs['r'])}› times M1’s"
    draft.keep_decimals(MORE_DECIMALS)
    _tell_gap(draft, draw, supposed, gap, inputs)
    n = _first_n_that_pays(rate, q, math.log)
    before, after = (solve(gap, **inputs, n=size) for size in (n - 1, n))
    require(before.value > _LEAST_GAP and after.value < -_LEAST_GAP)
    wrong_sizes = [
        (WRONG_SIDE, n - 1, ""),
        *((mistake, _first_n_that_pays(rate, count, math.log), "") for mistake, count in _miscounts(q)),
        (mistakes.SWAPPED_PENALTY, _first_n_that_pays(rate, q, lambda _: 2), _AIC_PRICE),
        # Base-10 logarithms scale both terms of the likelihood form alike, and do not move its root.
        (mistakes.BASE_10_LOG, _first_n_that_pays(rate, q, math.log10) if "m" in inputs else n, ""),
        (mistakes.VARIANCE_COUNTED, _first_n_that_pays(rate, q + 2, math.log), _SHARED_PARAMETERS),
    ]
    search = (
        "It cannot be solved for ‹n› directly. Try a small and a large ‹n›, then keep halving the gap between them."
    )
    asked = draft.ask_number(
        _CROSSOVER._replace(next_hint=search, minimum=_LEAST_N + 1),
        f"Determine the smallest ‹n› above {_LEAST_N} at which BIC prefers M2.",
        n,
        (mistake.gives(size, feedback) for mistake, size, feedback in wrong_sizes if size > _LEAST_N + 1),
    )
    tens = (n - 1) // 10 * 10
    draft.explain(
        f"No rearrangement isolates ‹n›, so try values. Above ‹n = {_LEAST_N}› the difference changes sign once, "
        f"from positive to negative. It does so between {tens} and {tens + 10}; narrow that down to two neighbours.",
        Line(before, f"‹n = {n - 1}›", detailed=False),
        Line(after, f"‹n = {n}›", detailed=False),
        f"So BIC prefers M2 from ‹n = {n}› on.",
        lead="The crossover.",
    )
    draft.explain(
        "A real effect’s gain for each observation stays fixed, while the penalty’s share, ‹log(n)/n›, shrinks. "
        "So BIC can miss a real effect in a small sample, and tends to find it in a large one.",
        lead="What it shows.",
    )
    draft.warn_of(asked, EXTRA_COEFFICIENT_CHARGED, WRONG_SIDE)
    return asked


def _tell_models(draft: Draft, draw: Draw, q: int) -> int:
    """Describe the two models, and give the size of the larger."""
    scenario, model = draw_scenario(draw), Candidate("M1", draw.integer(2, 5), 0)
    terms = factor_in_words(draw.pick(scenario.factors), q + 1) if draw.level == "hard" else counted(q, "predictor")
    draft.tell(f"{scenario.opening()} Model M1 has {model.size_in_words}. Model M2 adds {terms}.")
    draft.givens = {"coefficients": model.k, "added": q}
    return model.k + q


def _tell_gap(draft: Draft, draw: Draw, supposed: Text, gap: Formula, inputs: Mapping[str, Exact]) -> None:
    """State what is held fixed. The open style also asks for the difference at one sample size."""
    draft.tell(f"Suppose that, whatever the number of observations ‹n›, {supposed}.")
    draft.givens |= {_JSON_NAMES[name]: in_full(value) for name, value in inputs.items() if name != "q"}
    draft.explain(
        f"Let ‹q = {inputs['q']}›, the number of coefficients added. Subtract M1’s BIC from M2’s. All that the two "
        f"share cancels, which leaves {gap}. BIC prefers M2 where this is negative.",
        lead="The difference.",
    )
    if draw.style == "choice":
        return
    n = draft.givens["trial_n"] = draw.pick(SAMPLE_SIZES)
    result = solve(gap, **inputs, n=n)
    require(abs(result.value) > 0.02)
    slips: list[Slip] = [
        *(mistake.changes(q=count) for mistake, count in _miscounts(int(inputs["q"]))),
        base_10_log(gap),
        mistakes.SWAPPED_PENALTY.uses(gap.altered("log(n)", "2"), _AIC_PRICE),
        mistakes.WRONG_DIRECTION.uses(gap.altered(gap.text, f"-({gap.text})"), "That is M1’s BIC minus M2’s."),
    ]
    asked = draft.ask_number(_GAP, f"Calculate M2’s BIC minus M1’s if ‹n = {n}›.", result, slips)
    draft.explain(Line(asked, f"‹n = {n}›"))


def _miscounts(q: int) -> Iterator[tuple[Mistake, int]]:
    """Each mistake, with the number of added coefficients that it charges for."""
    if q > 1:
        yield mistakes.ONE_COEFFICIENT_CHARGED, 1
    yield EXTRA_COEFFICIENT_CHARGED, q + 1


def _first_n_that_pays(rate: float, q: int, price: Callable[[float], float]) -> int:
    """The smallest n above `_LEAST_N` at which a gain of `rate` for each observation pays for q coefficients."""
    n = _LEAST_N + 1
    while n * rate <= q * price(n):
        n += 1
    return n
