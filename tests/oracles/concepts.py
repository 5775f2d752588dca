"""Settles each statement of every bank by a computation, or from a definition where no computation can."""

from functools import cache

from tests.oracles.statements import basics, time_series, trees, unsupervised
from tests.oracles.statements.linear_models import settled as linear_models
from tests.oracles.statements.model_selection import settled as model_selection

_WITHOUT_CONVENTIONS = (basics, linear_models, time_series, trees, unsupervised)
_FIXED = {name: check for topic in _WITHOUT_CONVENTIONS for name, check in topic.CHECKS.items()}

COMPUTED = [*model_selection.CHECKS, *_FIXED]
DEFINITIONS = {
    name: words for topic in (model_selection, *_WITHOUT_CONVENTIONS) for name, words in topic.DEFINITIONS.items()
}
"""The words of the true wording."""


@cache
def _verdicts(name, convention):
    """Says of both wordings, by the words that differ, whether it holds."""
    return _FIXED[name]() if convention is None else model_selection.CHECKS[name](convention)


def holds(name, crux, convention):
    if name in DEFINITIONS:
        return DEFINITIONS[name] == crux
    return _verdicts(name, None if name in _FIXED else convention)[crux]


def expected(problem):
    statements = zip(problem.givens["statements"], problem.givens["wordings"], strict=True)
    return {
        (f"statement:{place}", None): ("true" if holds(name, crux, problem.convention) else "false",)
        for place, (name, crux) in enumerate(statements, start=1)
    }
