"""One model whose score comes out clean, for problems that work back from the score."""

import math
from typing import NamedTuple

from quizgen.authoring import Formula, Stream, Text, counted, require, solve
from quizgen.subjects.model_selection.study import Candidate, Study
from quizgen.subjects.model_selection.sums_of_squares import Scale, draw_tss
from quizgen.subjects.model_selection.wording import factor_in_words
from quizgen.subjects.scenarios import RegressionScenario

# A whole number divided by any of these ends within three decimals.
_RESPONSE_VARIANCES = (8, 10, 20, 25, 40, 50, 100, 125, 200)
MORE_DECIMALS = 6
"""The decimals to keep in working that `needs_more_decimals`."""


class Fit(NamedTuple):
    study: Study
    model: Candidate


def draw_fit(draw: Stream, scale: Scale, formula: Formula, model: Candidate, excess: float) -> Fit:
    """Give the model an RSS about `excess` variances above what an adequate one has.

    A score without logarithms then ends within three decimals.
    """
    n = scale.n
    rss = int(scale.sum_of_squares(n - model.k + excess))
    study = Study(n, draw_tss(draw, rss * 3 // 2), scale.sigma2)
    if "TSS" in formula.inputs:
        mean_square = math.ceil(rss / (n - model.k))
        variances = [variance for variance in _RESPONSE_VARIANCES if 1.4 <= variance / mean_square <= 7]
        require(variances)
        rss, study = mean_square * (n - model.k), study._replace(tss=(n - 1) * draw.pick(variances))
    elif "d" in formula.inputs and not has_logarithm(formula):
        # ISLR's formula divides this total by n, so the RSS is raised until that division ends.
        total = solve(formula, **study.inputs(model._replace(rss=rss))).fraction * n
        rss += -int(total) % (n // math.gcd(n, 100))
    return Fit(study, model._replace(rss=rss))


def has_logarithm(formula: Formula) -> bool:
    return "log(" in formula.text


def needs_more_decimals(formula: Formula) -> bool:
    """Whether working back to the RSS multiplies a rounded logarithm, or a rounded ratio, by a whole sum of squares."""
    return "TSS" in formula.inputs or has_logarithm(formula)


def draw_terms_with_factor(scenario: RegressionScenario, draw: Stream, k: int) -> tuple[tuple[str, ...], Text]:
    """Terms that take k coefficients with the intercept, and the words that complete "M1 has …"."""
    levels = draw.integer(3, min(k - 1, 5))
    numeric, factor = draw.sample(scenario.predictors, k - levels), draw.pick(scenario.factors)
    predictors = counted(len(numeric), "numeric predictor")
    return (*numeric, factor), f"an intercept, {predictors} and {factor_in_words(factor, levels)}"
