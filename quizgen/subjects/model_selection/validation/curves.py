"""Cross-validation errors by model size, built around the choices that they are to lead to.

They are whole numbers here. A problem multiplies them all by one unit, its tick.
"""

import math
from typing import NamedTuple

from quizgen.authoring import Draw, sift

FOLDS = 5


class Curve(NamedTuple):
    """Each list runs from the model with one predictor upwards."""

    errors: list[int]
    standard_errors: list[int]

    @property
    def lowest(self) -> int:
        """The row with the smallest error."""
        return self.errors.index(min(self.errors))

    @property
    def limit(self) -> int:
        return self.errors[self.lowest] + self.standard_errors[self.lowest]

    @property
    def within_limit(self) -> list[int]:
        return [row for row, error in enumerate(self.errors) if error <= self.limit]

    @property
    def simplest(self) -> int:
        """The row that the one-standard-error rule chooses."""
        return self.within_limit[0]


def draw_curve(draw: Draw, count: int, lowest: int, simplest: int, standard_error: int) -> Curve:
    """Row `lowest` has the least error, and `simplest` is the first within the limit. No error is on the limit."""
    least = standard_error * draw.integer(7, 14) + draw.integer(0, standard_error - 1)
    reach = 3 * standard_error // 2
    # The gaps over the least error: above the limit for the smallest models, then near the least, then beyond it.
    above = sorted(draw.sample(range(standard_error + 1, standard_error + max(reach, simplest) + 2), simplest))[::-1]
    near = sorted((draw.integer(1, standard_error - 1) for _ in range(lowest - simplest)), reverse=True)
    rises = [rise for rise in range(1, reach + 2) if rise != standard_error]
    beyond = sorted(draw.pick(rises) for _ in range(count - lowest - 1))
    errors = [least + gap for gap in (*above, *near, 0, *beyond)]
    leeway = max(1, standard_error // 3)
    standard_errors = [
        standard_error if row == lowest else standard_error + draw.integer(-leeway, leeway) for row in range(count)
    ]
    return Curve(errors, standard_errors)


def fold_deviations(draw: Draw, standard_error: int) -> list[int]:
    """Whole numbers that sum to 0, and whose mean has a standard error of exactly `standard_error`."""
    squares = FOLDS * (FOLDS - 1) * standard_error**2

    def gap_squared(free: list[int]) -> int:
        """The last two deviations have a known sum and sum of squares, which fixes the gap between them."""
        return 2 * (squares - sum(value**2 for value in free)) - sum(free) ** 2

    free = sift(
        lambda: [draw.integer(-3 * standard_error, 3 * standard_error) for _ in range(FOLDS - 2)],
        lambda free: (square := gap_squared(free)) >= 0 and math.isqrt(square) ** 2 == square,
    )
    gap = math.isqrt(gap_squared(free))
    return draw.shuffled([*free, (gap - sum(free)) // 2, (-gap - sum(free)) // 2])


def nudged_deviations(draw: Draw, deviations: list[int]) -> list[int]:
    """Another model's deviations, since much the same folds are hard for every model. Their sum stays 0."""
    nudges = [draw.integer(0, 2) for _ in deviations]
    return [value + nudges[fold] - nudges[fold - 1] for fold, value in enumerate(deviations)]


def training_errors(draw: Draw, curve: Curve) -> list[int]:
    """They fall with every predictor, and stay under the cross-validation errors."""
    errors, ceiling = [], curve.errors[0]
    for error in curve.errors:
        ceiling = min(ceiling, error) - draw.integer(1, max(2, min(curve.errors) // 20))
        errors.append(ceiling)
    return errors
