"""Cross-validation errors by model size, in whole ticks, built around the choices that they are to lead to."""

import math
from typing import NamedTuple

from quizgen.authoring import Draw, sift

FOLDS = 5


class Curve(NamedTuple):
    """Each list runs from the model with one predictor upwards."""

    errors: list[int]
    spreads: list[int]
    """Standard errors."""

    @property
    def lowest(self) -> int:
        return self.errors.index(min(self.errors))

    def within(self, limit: int) -> list[int]:
        return [row for row, error in enumerate(self.errors) if error <= limit]


def draw_curve(draw: Draw, count: int, lowest: int, simplest: int, spread: int) -> Curve:
    """`lowest` has the least error, and `simplest` is the first row within `spread` of it. None is on that limit."""
    least = spread * draw.integer(7, 14) + draw.integer(0, spread - 1)
    above = sorted(draw.sample(range(spread + 1, spread + max(3 * spread // 2, simplest) + 2), simplest), reverse=True)
    near = sorted((draw.integer(1, spread - 1) for _ in range(lowest - simplest)), reverse=True)
    rises = [rise for rise in range(1, 3 * spread // 2 + 2) if rise != spread]
    beyond = sorted(draw.pick(rises) for _ in range(count - lowest - 1))
    errors = [least + gap for gap in (*above, *near, 0, *beyond)]
    wobble = max(1, spread // 3)
    spreads = [spread if row == lowest else spread + draw.integer(-wobble, wobble) for row in range(count)]
    return Curve(errors, spreads)


def fold_deviations(draw: Draw, spread: int) -> list[int]:
    """Whole numbers that sum to 0, and whose mean has a standard error of exactly `spread`."""
    squares = FOLDS * (FOLDS - 1) * spread**2

    def gap_squared(free: list[int]) -> int:
        """The other two have a known sum and sum of squares, which fixes the gap between them."""
        return 2 * (squares - sum(value**2 for value in free)) - sum(free) ** 2

    free = sift(
        lambda: [draw.integer(-3 * spread, 3 * spread) for _ in range(FOLDS - 2)],
        lambda free: (square := gap_squared(free)) >= 0 and math.isqrt(square) ** 2 == square,
    )
    gap = math.isqrt(gap_squared(free))
    return draw.shuffled([*free, (gap - sum(free)) // 2, (-gap - sum(free)) // 2])


def jostled(draw: Draw, deviations: list[int]) -> list[int]:
    """Much the same folds are hard for every model. The sum stays 0."""
    nudges = [draw.integer(0, 2) for _ in deviations]
    return [value + nudges[fold] - nudges[fold - 1] for fold, value in enumerate(deviations)]


def training_errors(draw: Draw, curve: Curve) -> list[int]:
    """They fall with every predictor, and stay under the cross-validation errors."""
    errors, ceiling = [], curve.errors[0]
    for error in curve.errors:
        ceiling = min(ceiling, error) - draw.integer(1, max(2, min(curve.errors) // 20))
        errors.append(ceiling)
    return errors
