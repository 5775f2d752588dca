"""Sums of squares built backwards from the variance estimate, so that the arithmetic comes out clean."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Exact, Stream

# With more observations than this, one coefficient moves adjusted R² by little more than its rounding.
SAMPLE_SIZES = (20, 22, 24, 25, 26, 28, 30, 32, 35, 36, 40, 42, 45, 48, 50, 54, 55, 60, 64, 70, 75, 80)
# Each shares a factor of 4 or more with 100, which leaves Cp a fine enough choice of two-decimal values.
VARIANCES = (4, 5, 8, 10, 12, 15, 16, 20, 24, 25, 30, 40, 50)


class Scale(NamedTuple):
    """The sample size and the error variance that a problem's sums of squares are drawn around."""

    n: int
    sigma2: int
    tidy: bool

    def sum_of_squares(self, multiple: float) -> Exact:
        """About `multiple` times the variance.

        If tidy, it is whole, and its ratio to the variance ends within two decimals. If not, it has one decimal.
        """
        if not self.tidy:
            return Fraction(max(1, round(multiple * self.sigma2 * 10)), 10)
        unit = self.sigma2 // math.gcd(self.sigma2, 100)
        return unit * max(1, round(multiple * self.sigma2 / unit))

    def rss_for_cp(self, cp: float, k: int) -> Exact:
        """An RSS that gives about this Mallows' Cp."""
        return self.sum_of_squares(cp + self.n - 2 * k)

    def full_rss(self, draw: Stream, k: int) -> Exact:
        """If tidy, its residual mean square is exactly the variance."""
        return self.sum_of_squares((self.n - k) * (1 if self.tidy else draw.uniform(0.9, 1.1)))


def draw_scale(draw: Stream, *, tidy: bool = True, least_n: int = 0, most_n: int = max(SAMPLE_SIZES)) -> Scale:
    n = draw.pick([size for size in SAMPLE_SIZES if least_n <= size <= most_n])
    # The islr formulas divide by n, so a small variance would press their mistakes against the key.
    return Scale(n, draw.pick([variance for variance in VARIANCES if 10 * variance >= n]), tidy)


def draw_tss(draw: Stream, worst_rss: Exact, most_times: float = 4) -> int:
    """A round total that leaves the worst model an R² of about a quarter to three quarters."""
    total = float(worst_rss) * draw.uniform(1.35, most_times)
    unit = 10 if total < 500 else 50 if total < 3000 else 100
    return unit * math.ceil(total / unit)


def nested_rss(scale: Scale, full_rss: Exact, gains: Sequence[float]) -> list[Exact]:
    """RSS from the smallest model to the full one. A gain is one step's drop in RSS, in units of the variance."""
    sums = [full_rss]
    for gain in reversed(gains):
        sums.append(sums[-1] + scale.sum_of_squares(gain))
    return sums[::-1]
