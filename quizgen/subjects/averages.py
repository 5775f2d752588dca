"""Exact averages of a few numbers, and draws that give a sample a chosen mean."""

import statistics
from collections.abc import Sequence
from fractions import Fraction

from quizgen.authoring import Exact, Stream


def mean(values: Sequence[Exact]) -> Fraction:
    return Fraction(sum(values), len(values))


def median(values: Sequence[Exact]) -> Fraction:
    return statistics.median(map(Fraction, values))


def summing_to_zero(deviations: Sequence[int]) -> list[int]:
    """These, and the one more that makes their sum zero."""
    return [*deviations, -sum(deviations)]


def draw_deviations(draw: Stream, count: int, limit: int) -> list[int]:
    """Whole numbers that add up to zero. All but the last are at most `limit` in size."""
    return summing_to_zero([draw.integer(-limit, limit) for _ in range(count - 1)])
