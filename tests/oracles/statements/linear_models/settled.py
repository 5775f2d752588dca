"""How each statement about linear models is settled."""

from tests.oracles.statements.linear_models import (
    categorical,
    counts,
    diagnostics,
    dimension_reduction,
    glm,
    inference,
    least_squares,
    neighbours,
    shrinkage,
)

CHECKS = (
    least_squares.CHECKS
    | inference.CHECKS
    | diagnostics.CHECKS
    | shrinkage.CHECKS
    | dimension_reduction.CHECKS
    | neighbours.CHECKS
    | categorical.CHECKS
    | counts.CHECKS
    | glm.CHECKS
)

DEFINITIONS = {
    "hierarchy": "keep",
    "p-value-meaning": "a statistic at least so extreme, given a true slope of 0",
    "significance-and-size": "may be too small",
    "significance-and-cause": "association",
    "overall-alternative": "at least one",
    "what-is-normal": "errors",
    "truncated-or-censored": "truncated",
    "extrapolation": "estimated slope",
    "collinearity-meaning": "the other predictors",
    "choosing-the-penalty": "cross-validation",
    "reporting-wide-fits": "error on held-out data",
    "wide-selection-is-unstable": "one of many that would predict about as well",
    "neighbours-are-non-parametric": "non-parametric",
    "ordinal-model": "ordered",
    "proportional-odds": "slopes",
    "overdispersion-meaning": "greater",
    "two-sources-of-zeros": "zero-inflated",
    "latent-classes": "unobserved",
    "tweedie-construction": "Poisson",
    "likelihood-ratio-needs-nesting": "only if one",
    "interval-targets": "confidence",
    "narrow-is-informative": "narrower",
    "new-case-same-model": "model as",
    "population-line": "least-squares",
    "error-is-independent": "predictor",
    "interval-shows-reliability": "an interval prediction",
}
"""The true words of the statements that rest on a definition or on a book, and not on a computation."""
