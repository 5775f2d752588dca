"""A number as Canvas can mark it: a range whose ends have at most four decimals."""

from typing import NamedTuple

from quizgen.maths.rounding import fixed
from quizgen.maths.tolerance import ANSWER_DECIMALS
from quizgen.model.problem import NumberPart, Problem
from quizgen.render.lms.answers import accepted, decimal, explained, most_places, traps

_PLACES = 4


class Numeric(NamedTuple):
    power: int
    """The answer is typed multiplied by this power of ten, which is 0 unless it needs over four decimals."""
    low: str
    high: str
    """A value with a margin would lose its ends, since the importer of New Quizzes finds the margin in floats."""
    mistakes: list[tuple[str, str]]
    """Each wrong value as it would be typed, with its feedback."""


def numeric(problem: Problem, part: NumberPart) -> Numeric:
    power = part.decimals - ANSWER_DECIMALS if part.decimals > _PLACES else 0
    decimals = part.decimals - power
    most_places(part, "Canvas", power)
    low, high = (decimal(units, _PLACES) for units in accepted(part, _PLACES + power))
    wrong = [
        (_typed(causes[0].value * 10**power, decimals), explained(causes))
        for _, _, causes in sorted(traps(problem, part))
    ]
    return Numeric(power, low, high, wrong)


def _typed(value: float, decimals: int) -> str:
    places = decimals or ANSWER_DECIMALS  # A mistaken count need not be whole.
    return fixed(float(value), places).rstrip("0").rstrip(".").replace("-", "−")
