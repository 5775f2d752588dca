"""Settles each statement by simulating regressions, or from a definition where no computation can."""

from functools import cache

from tests.oracles.facts import cp, fit, information, search, validation

CHECKS = fit.CHECKS | cp.CHECKS | information.CHECKS | search.CHECKS | validation.CHECKS
"""Each takes a convention, and says of both wordings, by the words that differ, whether it holds."""

DEFINITIONS = {
    "shared-variance": "the largest, full model",
    "same-observations": "set of observations",
    "unnested-aic": "AIC",
    "forward-start": "Forward",
    "backward-drop": "least",
    "leave-one-out": "‹n›",
    "one-se-rule": "simplest",
    "overfitting": "low",
    "no-variance-needed": "cross-validation",
}


@cache
def verdicts(name, convention):
    return CHECKS[name](convention)


def holds(name, crux, convention):
    return DEFINITIONS[name] == crux if name in DEFINITIONS else verdicts(name, convention)[crux]


def expected(problem):
    statements = zip(problem.givens["statements"], problem.givens["wordings"], strict=True)
    return {
        (f"statement:{place}", None): ("true" if holds(name, crux, problem.convention) else "false",)
        for place, (name, crux) in enumerate(statements, start=1)
    }
