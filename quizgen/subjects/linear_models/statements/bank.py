"""Every idea about linear models."""

from quizgen.authoring import Bank
from quizgen.subjects.linear_models.statements import (
    categorical,
    counts,
    diagnostics,
    dimension_reduction,
    glm,
    glm_situations,
    inference,
    least_squares,
    linear_situations,
    neighbours,
    plots,
    shrinkage,
)

STATEMENTS = (
    *least_squares.STATEMENTS,
    *inference.STATEMENTS,
    *diagnostics.STATEMENTS,
    *shrinkage.STATEMENTS,
    *dimension_reduction.STATEMENTS,
    *neighbours.STATEMENTS,
    *categorical.STATEMENTS,
    *counts.STATEMENTS,
    *glm.STATEMENTS,
)
SITUATIONS = (*glm_situations.SITUATIONS, *linear_situations.SITUATIONS)
BANK = Bank(
    STATEMENTS,
    SITUATIONS,
    plots.PLOTS,
    terms="Unless a statement says otherwise, regressions have an intercept, and linear ones use least squares.",
    symbols=[("n", "The sample size is ‹n›.")],
)
