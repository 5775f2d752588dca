"""Turns a result or a rule into a stored part, once it is known to be fair."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from quizgen.authoring.answers import Outcome, rests_on_a_part
from quizgen.authoring.fairness import MAX_TOLERANCE, UnfairError
from quizgen.authoring.kind import Quantity
from quizgen.authoring.rules import ChoiceRule
from quizgen.maths.drift import Estimate
from quizgen.maths.tolerance import within
from quizgen.model.working import Rule

_LEAST_POSITIVE = 1e-12
_QUOTED_NUMBER = re.compile(r"(?<![\w.*-])\d+(?:\.\d+)?(?![\w*]|\.\d)")


def fair_outcomes(
    quantity: Quantity, key: Estimate, outcomes: Sequence[Outcome], decimals: int, *, is_strict: bool
) -> list[Outcome]:
    """The mistakes whose bands stand apart from the key's. One that gives the key itself is no mistake here."""
    name = quantity.name
    if key[1] > MAX_TOLERANCE and is_strict:
        reason = f"rounded working could move “{name}” by more than {MAX_TOLERANCE}, so use smaller or tidier numbers"
        raise UnfairError(reason, name, more_working_helps=True)
    apart = []
    for outcome in outcomes:
        wrong = outcome.wrong
        if not within(wrong.value, key[0], wrong.tolerance + key[1]):
            apart.append(outcome)
        elif is_strict and not outcome.slip.is_optional and not within(wrong.value, key[0], 10.0 ** -(decimals + 8)):
            reason = f"the mistake “{wrong.mistake}” came too near the answer to “{name}”"
            raise UnfairError(reason, name, more_working_helps=abs(wrong.value - key[0]) > 1.2 * 10.0**-decimals)
    return apart


def with_the_key_unquoted(outcomes: Sequence[Outcome], answer: str) -> list[Outcome]:
    """Feedback that happens to quote the key's value gives way to the mistake's own explanation."""
    digits = answer.removeprefix("-")
    return [
        outcome._replace(wrong=replace(outcome.wrong, feedback=outcome.slip.mistake.explanation))
        if digits in outcome.wrong.feedback and digits in _QUOTED_NUMBER.findall(outcome.wrong.feedback)
        else outcome
        for outcome in outcomes
    ]


def least_possible(quantity: Quantity) -> float | None:
    return _LEAST_POSITIVE if quantity.positive and not quantity.minimum else quantity.minimum


def stored_rule(rule: ChoiceRule | Sequence[str]) -> Rule | None:
    """A rule is stored only if an earlier answer can change what it picks."""
    if isinstance(rule, ChoiceRule) and rests_on_a_part(*rule.rests_on()):
        return rule.stored()
    return None
