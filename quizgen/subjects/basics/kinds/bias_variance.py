"""The expected test MSE as variance, squared bias and noise, and the flexibility that makes it least.

- Easy: Add up the expected test MSE at one point, or find a missing term.
- Medium: Compare four models of rising flexibility, and choose the best.
- Hard: Find the squared bias and the variance from the fits to several training sets.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Lesson,
    Line,
    MultipleChoice,
    PairOptions,
    Quantity,
    Slip,
    kind,
    smallest,
    solve,
    table,
)
from quizgen.subjects.basics.bias_variance_mistakes import (
    ABOUT_THE_TRUTH,
    BIAS_UNSQUARED,
    LEAST_BIAS,
    LEAST_VARIANCE,
    NOISE_MISUSED,
    NOISE_OMITTED,
    SAMPLE_DIVISOR,
    TERM_OMITTED,
    VARIANCE_SQUARED,
)
from quizgen.subjects.basics.error_sources import EXPECTED_MSE, METHODS, VARIANCE, tell_noise
from quizgen.subjects.basics.openings import opening
from quizgen.subjects.basics.repeated_fits import ask_repeated_fits

TOTAL = Formula("MSE", "Variance + Bias**2 + sigma2")
REMAINING_VARIANCE = Formula("Variance", "MSE - Bias**2 - sigma2")

REDUCIBLE = Quantity("reducible", "Ask which sources of error a better method could remove.", positive=True)
MISSING_VARIANCE = VARIANCE._replace(hint="Split the total into its three sources, all in the same units.")
BEST = Quantity("best", "Neither bias nor variance decides alone.")


@kind(
    "bias-variance",
    title="The bias-variance trade-off",
    summary="Expected test MSE from bias, variance and noise, and the best flexibility",
    topic="basics",
    minutes=4,
    formulas=[TOTAL],
    symbols={
        "MSE": "the expected test MSE",
        "Variance": "the variance of the fit over training sets",
        "Bias": "the average fit less the true mean",
        "sigma2": "the variance of the noise",
        "B2": "the squared bias",
        "fhat": "the fit from one training set",
        "fbar": "the average fit",
        "f": "the true mean",
        "m": "the number of fits",
    },
    mistakes=[
        *(BIAS_UNSQUARED, NOISE_OMITTED, LEAST_BIAS, LEAST_VARIANCE, NOISE_MISUSED),
        *(ABOUT_THE_TRUTH, SAMPLE_DIVISOR, TERM_OMITTED, VARIANCE_SQUARED),
    ],
    lesson=Lesson(
        "A prediction misses for three reasons. The fit changes with the training set, which is variance. The average "
        "fit is off the truth, which is bias. And a new response has noise that no method can predict. More "
        "flexibility usually lowers the bias and raises the variance, so the best method has the least total.",
        "Write the miss as the fit’s distance from its average, plus the average’s distance from the truth, plus the "
        "noise. Square it and take the expectation. The cross-products vanish, because the first and last pieces "
        "are independent and average 0. Three squares remain, which is why the bias is squared.",
        "ISLR 2.2.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    draft.show_formulas(TOTAL)
    return draw.by_level(_one_method, _best_flexibility, ask_repeated_fits)(draft, draw)


def _total_slips(noise_slips: Sequence[Slip]) -> list[Slip]:
    return [
        BIAS_UNSQUARED.uses(TOTAL.altered("Bias**2", "Bias")),
        *noise_slips,
        VARIANCE_SQUARED.uses(TOTAL.altered("Variance", "Variance**2")),
        TERM_OMITTED.uses(TOTAL.altered("Variance + ", ""), "That leaves out the variance of the fit.").optional(),
        NOISE_MISUSED.uses(
            Formula("MSE", "Variance + (abs(Bias) + sqrt(sigma2))**2"),
            "That adds the bias to the noise’s standard deviation before squaring. Square each by itself.",
        ).optional(),
    ]


def _one_method(draft: Draft, draw: Draw) -> MultipleChoice:
    bias, variance = draw.pick((-1, 1)) * draw.integer(2, 7), draw.integer(3, 20)
    works_back = draw.shape.chance(0.3)
    draft.tell(
        f"{opening(draw, draw.pick(METHODS))} At one test point, the fit has a bias of ‹{bias}›"
        + ("." if works_back else f" and a variance of {variance}.")
    )
    noise, noise_slips = tell_noise(draft, draw)
    draft.givens["bias"] = bias
    asked = (_ask_missing_variance if works_back else _ask_total)(draft, bias, variance, noise, noise_slips)
    draft.warn_of(asked, BIAS_UNSQUARED)
    return asked


def _ask_missing_variance(draft: Draft, bias: int, variance: int, noise: int, noise_slips: Sequence[Slip]) -> Asked:
    total = draft.givens["mse"] = variance + bias**2 + noise
    draft.tell(f"The expected test MSE at that point is {total}.")
    slips = [
        BIAS_UNSQUARED.uses(REMAINING_VARIANCE.altered("Bias**2", "Bias")),
        *noise_slips,
        VARIANCE_SQUARED.uses(
            Formula("Variance", f"sqrt({REMAINING_VARIANCE.text})"), "That is the standard deviation of the fit."
        ).optional(),
        NOISE_MISUSED.uses(REMAINING_VARIANCE.altered("sigma2", "2*sigma2"), "That takes off the noise twice."),
        TERM_OMITTED.uses(REMAINING_VARIANCE.altered(" - Bias**2", ""), "That is the variance plus the squared bias."),
    ]
    result = solve(REMAINING_VARIANCE, MSE=total, Bias=bias, sigma2=noise)
    asked = draft.ask_number(
        MISSING_VARIANCE._replace(maximum=total), "Calculate the variance of the fit at that point.", result, slips
    )
    draft.explain(f"Since {TOTAL}, the variance is what the other two leave.", asked, lead="The variance.")
    return asked


def _ask_total(draft: Draft, bias: int, variance: int, noise: int, noise_slips: Sequence[Slip]) -> Asked:
    draft.givens["variance"] = variance
    result = solve(TOTAL, Variance=variance, Bias=bias, sigma2=noise)
    asked = draft.ask_number(
        EXPECTED_MSE, "Calculate the expected test MSE at that point.", result, _total_slips(noise_slips)
    )
    draft.explain(
        "Add the three sources of error. Squaring puts the bias in the units of a variance.",
        asked,
        lead="The total.",
    )
    formula = Formula("reducible", "MSE - sigma2")
    slips = [NOISE_MISUSED.changes("That includes the noise, which no method can remove.", sigma2=0)]
    prompt = "Calculate how much of that is reducible error."
    reducible = draft.ask_number(REDUCIBLE, prompt, solve(formula, MSE=asked, sigma2=noise), slips)
    draft.explain(
        "A better method could lower the variance and the bias, but not the noise.",
        reducible,
        lead="What is reducible.",
    )
    return asked


def _best_flexibility(draft: Draft, draw: Draw) -> MultipleChoice:
    names, best = ["M1", "M2", "M3", "M4"], draw.outcome.pick((0, 1, 1, 2, 2, 3))
    biases = sorted(draw.sample(range(1, 9), len(names)), reverse=True)
    # The total falls while a step adds less variance than it removes in squared bias.
    savings = [high**2 - low**2 for high, low in pairwise(biases)]
    steps = [
        draw.integer(1, saved - 1) if row < best else saved + draw.integer(1, 9) for row, saved in enumerate(savings)
    ]
    variances, sign = list(accumulate(steps, initial=draw.integer(2, 6))), draw.pick((-1, 1))
    biases = [sign * bias for bias in biases]
    draft.tell(
        f"{opening(draw, 'smoothing splines')} Four models run from the least flexible, M1, to the most flexible, M4. "
        "The table describes their fits at one test point.",
        table({"Model": names, "Bias": biases, "Variance": variances}),
    )
    noise, noise_slips = tell_noise(draft, draw)
    draft.givens |= {"biases": biases, "variances": variances}
    totals = {
        name: draft.ask_number(
            EXPECTED_MSE,
            f"Calculate the expected test MSE of {name}.",
            solve(TOTAL, Variance=variance, Bias=bias, sigma2=noise),
            _total_slips(noise_slips),
            model=name,
        )
        for name, bias, variance in zip(names, biases, variances, strict=True)
    }
    draft.grid(
        "Calculate each model’s expected test MSE.",
        ["Model", "Expected test MSE"],
        ((name, [total]) for name, total in totals.items()),
    )
    unsquared = smallest(
        {name: abs(bias) + variance for name, bias, variance in zip(names, biases, variances, strict=True)}
    )
    wrong = [LEAST_BIAS.picks(names[-1]), LEAST_VARIANCE.picks(names[0]), BIAS_UNSQUARED.picks(unsquared.picks()[0])]
    chosen = draft.ask_choice(BEST, "Which model should predict best at this point?", smallest(totals), wrong)
    draft.explain(
        f"Use {TOTAL}.",
        *(Line(total, name) for name, total in totals.items()),
        f"The smallest total belongs to {chosen}. More flexibility helps only while it removes more squared bias than "
        "it adds in variance. The noise is the same for every model, so it never changes the choice.",
        lead="The totals.",
    )
    draft.warn_of(totals[names[best]], BIAS_UNSQUARED)
    return PairOptions(
        "Determine which model has the lowest expected test MSE at this point, and that MSE.", chosen, totals
    )
