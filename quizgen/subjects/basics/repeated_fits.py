"""The question that finds the bias and the variance from the fits to several training sets."""

from quizgen.authoring import Draft, Draw, Formula, MultipleChoice, Quantity, Result, listed, require, solve
from quizgen.subjects.averages import draw_deviations
from quizgen.subjects.basics.bias_variance_mistakes import (
    ABOUT_THE_TRUTH,
    BIAS_UNSQUARED,
    NOISE_OMITTED,
    SAMPLE_DIVISOR,
    TERM_OMITTED,
)
from quizgen.subjects.basics.error_sources import EXPECTED_MSE, METHODS, VARIANCE, tell_noise
from quizgen.subjects.basics.openings import opening

FROM_SQUARED_BIAS = Formula("MSE", "Variance + B2 + sigma2")
AVERAGE_FIT = Formula("fbar", "sum(fhat)/m")
SQUARED_BIAS = Formula("Bias**2", "(fbar - f)**2")
FIT_VARIANCE = Formula("Variance", "sum((fhat - fbar)**2)/m")
SQUARED_BIAS_QUANTITY = Quantity(
    "squared-bias", "Bias belongs to the average fit, and not to any single one.", minimum=0
)


def ask_repeated_fits(draft: Draft, draw: Draw) -> MultipleChoice:
    m, truth, bias = draw.pick((4, 5)), draw.integer(20, 80), draw.pick((-1, 1)) * draw.integer(2, 6)
    deviations = draw_deviations(draw, m, 6)
    require(abs(deviations[-1]) <= 8 and len(set(deviations[:-1])) > 2)
    fits = [truth + bias + deviation for deviation in draw.shuffled(deviations)]
    draft.tell(
        f"{opening(draw, draw.pick(METHODS))} At one test point, the true mean response is {truth}. Depending on the "
        f"training set, the prediction there is {listed(list(map(str, fits)), 'or')}. These {m} outcomes are equally "
        "likely, and there are no others."
    )
    noise, noise_slips = tell_noise(draft, draw)
    draft.givens |= {"truth": truth, "fits": fits}
    average = draft.derive(solve(AVERAGE_FIT, fhat=fits, m=m))
    from_truth = Formula("Variance", "sum((fhat - f)**2)/m")
    inputs: dict[str, list[int] | Result | int] = {"fhat": fits, "fbar": average, "f": truth, "m": m}
    slips = [BIAS_UNSQUARED.uses(SQUARED_BIAS.altered("**2", "")), ABOUT_THE_TRUTH.uses(from_truth)]
    squared = draft.ask_number(
        SQUARED_BIAS_QUANTITY, "Calculate the squared bias at this point.", solve(SQUARED_BIAS, **inputs), slips
    )
    slips = [
        SAMPLE_DIVISOR.changes(m=m - 1),
        ABOUT_THE_TRUTH.uses(from_truth),
        SAMPLE_DIVISOR.changes("That is the sum of squares. Divide it by the number of fits.", m=1),
    ]
    variance = draft.ask_number(
        VARIANCE, "Calculate the variance of the fit at this point.", solve(FIT_VARIANCE, **inputs), slips
    )
    slips = [
        *noise_slips,
        TERM_OMITTED.uses(FROM_SQUARED_BIAS.altered(" + B2", ""), "That leaves out the squared bias."),
        TERM_OMITTED.uses(FROM_SQUARED_BIAS.altered("Variance + ", ""), "That leaves out the variance of the fit."),
    ]
    result = solve(FROM_SQUARED_BIAS, Variance=variance, B2=squared, sigma2=noise)
    total = draft.ask_number(EXPECTED_MSE, "Calculate the expected test MSE at this point.", result, slips)
    draft.explain("The bias is the gap between the average fit and the truth.", average, squared, lead="The bias.")
    draft.explain(
        "The variance is the mean squared distance of the fits from their own average.", variance, lead="The variance."
    )
    draft.explain("Add the variance, the squared bias and the irreducible error.", total, lead="The total.")
    draft.warn_of(total, NOISE_OMITTED)
    return total
