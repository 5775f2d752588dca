"""Expected Cp from a model's lack of fit and a known variance.

- Easy: One model.
- Medium: A biased model against a larger one that contains the true mean.
- Hard: The lack of fit from the expected Cp, and where two models would tie.
"""

import math

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Exact,
    Formula,
    Lesson,
    Line,
    Mistake,
    MultipleChoice,
    PairOptions,
    Quantity,
    counted,
    kind,
    require,
    smallest,
    solve,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import MALLOWS
from quizgen.subjects.model_selection.sums_of_squares import Scale, draw_scale
from quizgen.subjects.model_selection.wording import USE_MALLOWS
from quizgen.subjects.scenarios import draw_scenario
from quizgen.subjects.symbols import SYMBOLS

KNOWN_VARIANCE_CP = MALLOWS.altered("sigmahat2", "sigma2")
FROM_COEFFICIENTS = Formula("ExpectedCp", "k + L/sigma2")
# With no lack of fit the answer is k itself, so a hint that put k into the formula would state it.
FROM_PREDICTORS = Formula("ExpectedCp", "d + 1 + L/sigma2")
LACK_FROM_CP = Formula("L", "(ExpectedCp - k)*sigma2")
LACK_AT_A_TIE = Formula("L", "(k_2 - k)*sigma2")
DERIVATION = f"The expected RSS is ‹(n - k)*sigma2 + L›. Putting that into ‹Cp› leaves {FROM_COEFFICIENTS}."

_EXPECTED_RSS = "The expected RSS is the lack of fit, plus one error variance for each residual degree of freedom."
EXPECTED_CP = Quantity("expected-cp", _EXPECTED_RSS, positive=True)
LACK_OF_FIT = Quantity("lack-of-fit", f"{_EXPECTED_RSS} Work back from there.", minimum=0)
TIPPING_POINT = Quantity("tipping-point", "First find the expected ‹Cp› of a model with no lack of fit.", minimum=0)
SMALLER = Quantity("smaller-expected-cp", "Neither size nor bias decides alone. Compare the two expected scores.")

PENALTY_ADDED_WHOLE = Mistake(
    "penalty-added-whole",
    "Whole penalty kept in expected Cp",
    "That keeps the whole penalty ‹2*k›. The expected RSS has only ‹n - k› degrees of freedom, which cancels half.",
)
SIZE_LEFT_OUT = Mistake(
    "size-left-out",
    "Size left out of expected Cp",
    "That leaves out ‹k›. Expected ‹Cp› is size plus scaled lack of fit.",
)
LACK_IGNORED = Mistake(
    "lack-of-fit-ignored", "Lack of fit ignored", "Expected ‹Cp› equals ‹k› only for a model with no lack of fit."
)
LACK_NOT_SCALED = Mistake(
    "lack-of-fit-not-scaled",
    "Lack of fit not scaled by the variance",
    "That leaves out the variance. ‹Cp› measures the lack of fit in units of ‹sigma2›.",
)
LEAST_BIASED = Mistake(
    "least-biased", "Least biased model chosen", "That model has less lack of fit, but each coefficient counts too."
)
SMALLEST_MODEL = Mistake(
    "smallest-model", "Smallest model chosen", "That model has fewer coefficients, but its lack of fit counts too."
)


@kind(
    "expected-cp",
    title="Expected Cp and lack of fit",
    summary="Expected Cp from a lack-of-fit term and a known variance",
    topic="model-selection",
    minutes=3,
    convention="gaussian",
    formulas=[KNOWN_VARIANCE_CP],
    symbols=SYMBOLS
    | {
        "sigma2": "the known error variance",
        "L": "the model’s lack of fit",
        "k_2": "the number of coefficients in M2",
        "ExpectedCp": "the expected value of ‹Cp›",
    },
    mistakes=[
        mistakes.INTERCEPT_NOT_COUNTED,
        PENALTY_ADDED_WHOLE,
        mistakes.INTERCEPT_COUNTED_TWICE,
        SIZE_LEFT_OUT,
        LACK_IGNORED,
        LACK_NOT_SCALED,
        mistakes.SIGMA_NOT_SQUARED,
        mistakes.SIGN_REVERSED,
        LEAST_BIASED,
        SMALLEST_MODEL,
    ],
    lesson=Lesson(
        "On average, Mallows’ ‹Cp› is a model’s size plus its lack of fit, in units of the error variance. That is "
        "variance plus squared bias, so a small, slightly biased model can beat a large, unbiased one.",
        DERIVATION,
        "ISLR 2.2.2 and 6.1.3; Frees 5.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    scale = draw_scale(draw)
    spread = f"variance ‹sigma2 = {scale.sigma2}›"
    if draw.level == "hard":
        sigma = draw.pick((2, 4, 5, 10))
        scale, spread = scale._replace(sigma2=sigma**2), f"standard deviation {sigma}"
    draft.tell(
        f"{draw_scenario(draw).opening(scale.n)} The predictors are fixed, and the errors are uncorrelated with known "
        f"{spread}. A model’s lack of fit, ‹L›, is the sum of the squared biases of its fitted values."
    )
    draft.givens = {"variance": str(scale.sigma2), "models": []}
    draft.explain(DERIVATION, lead="Method.")
    asked = draw.by_level(_write_one_model, _write_two_models, _write_backwards)(draft, draw, scale, draw.integer(2, 7))
    draft.tell(f"{USE_MALLOWS} It uses the known variance.")
    draft.show_formulas(KNOWN_VARIANCE_CP)
    return asked


def _write_one_model(draft: Draft, draw: Draw, scale: Scale, k: int) -> MultipleChoice:
    lack = scale.sum_of_squares(draw.uniform(0.5, 9))
    draft.tell(f"Model M1 has ‹k = {k}› coefficients, counting the intercept, and lack of fit ‹L = {lack}›.")
    expected = _ask_expected(draft, FROM_COEFFICIENTS, scale, "M1", k, lack)
    draft.explain(expected)
    draft.explain(
        f"The expected score exceeds ‹k = {k}› by the lack of fit in units of ‹sigma2›. It is an average over "
        "samples: any one sample’s ‹Cp› can fall on either side of it.",
        lead="What it shows.",
    )
    draft.warn_of(expected, PENALTY_ADDED_WHOLE)
    return expected


def _write_two_models(draft: Draft, draw: Draw, scale: Scale, k: int) -> MultipleChoice:
    added, remaining = draw.integer(2, 4), draw.pick((0, scale.sum_of_squares(draw.uniform(0.2, 2))))
    removed = draw.uniform(0.15, 0.85) if draw.outcome.chance(0.5) else draw.uniform(1.2, 2.5)
    lack = remaining + scale.sum_of_squares(added * removed)
    require(remaining or k + added != scale.sigma2, "the variance was also an answer")
    rest = f"has lack of fit ‹L = {remaining}›" if remaining else "contains the true mean"
    draft.tell(
        f"Model M1 has an intercept and {counted(k - 1, 'numeric predictor')}, and lack of fit ‹L = {lack}›. "
        f"Model M2 adds {added} more numeric predictors, and {rest}."
    )
    scores = {
        "M1": _ask_expected(draft, FROM_PREDICTORS, scale, "M1", k, lack),
        "M2": _ask_expected(draft, FROM_PREDICTORS, scale, "M2", k + added, remaining),
    }
    wrong = [LEAST_BIASED.picks("M2"), SMALLEST_MODEL.picks("M1")]
    best = draft.ask_choice(SMALLER, "Which model has the smaller expected ‹Cp›?", smallest(scores), wrong)
    lines = (Line(asked, name) for name, asked in scores.items())
    draft.explain("Each ‹k› is the number of predictors, plus 1 for the intercept.", *lines)
    draft.explain(
        "M1 has the smaller expected ‹Cp›, although it is biased: M2’s extra coefficients add more variance than they "
        "remove bias."
        if best.key == ("M1",)
        else "M2 has the smaller expected ‹Cp›: the bias that it removes outweighs the cost of its extra coefficients.",
        "These are averages over samples. In any one sample ‹Cp› may rank the two the other way.",
        lead="What it shows.",
    )
    draft.warn_of(scores["M1"], mistakes.INTERCEPT_NOT_COUNTED)
    return PairOptions("Determine which model has the smaller expected ‹Cp›, and that value.", best, scores)


def _write_backwards(draft: Draft, draw: Draw, scale: Scale, k: int) -> MultipleChoice:
    larger, variance = k + draw.integer(2, 5), scale.sigma2
    expected = solve(FROM_COEFFICIENTS, k=k, L=scale.sum_of_squares(draw.uniform(0.5, 9)), sigma2=variance)
    require(expected.value != larger, "the two models tied")
    draft.tell(
        f"Model M1 has an intercept and {counted(k - 1, 'numeric predictor')}, and its expected ‹Cp› is {expected}."
        + f" Model M2 has an intercept and {larger - 1} numeric predictors, and contains the true mean."
        * (draw.style == "open")
    )
    draft.givens["models"] = [
        {"name": "M1", "coefficients": k, "expected_cp": expected.exact},
        {"name": "M2", "coefficients": larger, "lack_of_fit": "0"},
    ]
    feedback = "That multiplies by the standard deviation. The formula has the variance, its square."
    unsquared = mistakes.SIGMA_NOT_SQUARED.changes(feedback, sigma2=math.isqrt(variance))
    slips = [
        unsquared,
        mistakes.INTERCEPT_NOT_COUNTED.changes(k=k - 1),
        mistakes.INTERCEPT_COUNTED_TWICE.changes(k=k + 1),
        SIZE_LEFT_OUT.changes(k=0),
        PENALTY_ADDED_WHOLE.changes(k=2 * k),
        LACK_NOT_SCALED.changes(sigma2=1),
        mistakes.SIGN_REVERSED.changes("That adds ‹k›. Moved to the other side, it is subtracted.", k=-k),
    ]
    result = solve(LACK_FROM_CP, ExpectedCp=expected.fraction, k=k, sigma2=variance)
    lack = draft.ask_number(LACK_OF_FIT, "Calculate the lack of fit ‹L› of M1.", result, slips, model="M1")
    tipping = draft.ask_number(
        TIPPING_POINT,
        "What lack of fit would give M1 the same expected ‹Cp› as M2?",
        solve(LACK_AT_A_TIE, k_2=larger, k=k, sigma2=variance),
        [unsquared, PENALTY_ADDED_WHOLE.changes(k_2=2 * larger, k=2 * k), LACK_NOT_SCALED.changes(sigma2=1)],
    )
    draft.explain(f"Rearrange for ‹L›, with ‹k = {k}› and ‹sigma2 = {variance}›.", lack, lead="Lack of fit.")
    draft.explain(f"M2 has no lack of fit, so its expected ‹Cp› is its size, {larger}.", tipping, lead="The tie.")
    side = "below that, so M1 is expected to score better than M2 although it is biased"
    side = side if expected.value < larger else "above that, so M2 is expected to score better"
    draft.explain(
        f"M1’s lack of fit is {side}. One sample may still say otherwise.", lead="What it shows.", about=tipping
    )
    draft.warn_of(lack, mistakes.SIGMA_NOT_SQUARED)
    return lack


def _ask_expected(draft: Draft, formula: Formula, scale: Scale, name: str, k: int, lack: Exact) -> Asked:
    def size_input(size: int) -> dict[str, int]:
        return {"k": size} if "k" in formula.inputs else {"d": size - 1}

    draft.givens["models"].append({"name": name, "coefficients": k, "lack_of_fit": str(lack)})
    slips = [
        mistakes.INTERCEPT_NOT_COUNTED.changes(**size_input(k - 1)),
        PENALTY_ADDED_WHOLE.changes(**size_input(2 * k)),
        mistakes.INTERCEPT_COUNTED_TWICE.changes(**size_input(k + 1)),
        SIZE_LEFT_OUT.changes(**size_input(0)),
        LACK_IGNORED.changes(L=0),
        LACK_NOT_SCALED.changes(sigma2=1),
        mistakes.SIGN_REVERSED.changes("That subtracts the lack of fit. Bias raises the expected RSS.", L=-lack),
    ]
    result = solve(formula, **size_input(k), L=lack, sigma2=scale.sigma2)
    return draft.ask_number(EXPECTED_CP, f"Calculate the expected ‹Cp› of {name}.", result, slips, model=name)
