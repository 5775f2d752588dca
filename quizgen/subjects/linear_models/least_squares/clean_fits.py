"""Clean numbers that real least-squares fits could have produced."""

import math
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from quizgen.authoring import Stream, sift
from quizgen.subjects.averages import summing_to_zero


class FittedLine(NamedTuple):
    xbar: int
    ybar: int
    slope: Fraction

    @property
    def intercept(self) -> Fraction:
        return self.at(0)

    def at(self, x: int) -> Fraction:
        return self.ybar + self.slope * (x - self.xbar)


class Sample(NamedTuple):
    """A few points with whole x values and whole residuals."""

    line: FittedLine
    x: list[int]
    residuals: list[int]

    @property
    def y(self) -> list[Fraction]:
        return [self.line.at(x) + residual for x, residual in zip(self.x, self.residuals, strict=True)]

    @property
    def sxx(self) -> int:
        return sum((x - self.line.xbar) ** 2 for x in self.x)


class Plane(NamedTuple):
    """A fit with two predictors."""

    n: int
    s: Fraction
    means: tuple[int, int]
    inverse: list[list[Fraction]]
    """The inverse of X′X."""

    @property
    def rss(self) -> Fraction:
        return self.s**2 * (self.n - 3)


def draw_line(draw: Stream, slope: Fraction, xbar: int) -> FittedLine:
    """The line stays above zero from x = 0 to twice the mean."""
    return FittedLine(xbar, math.ceil(abs(slope) * xbar) + draw.integer(8, 45), slope)


def draw_sample(draw: Stream, direction: int, n: int) -> Sample:
    distances = sift(
        lambda: sorted(summing_to_zero(draw.sample(range(-6, 7), n - 1))),
        lambda found: len(set(found)) == n and max(map(abs, found)) <= 8,
    )

    def residuals() -> list[Fraction]:
        """The last two make the residuals orthogonal to 1 and to x."""
        free = [Fraction(draw.integer(-3, 3)) for _ in range(n - 2)]
        moment = sum(e * (x - distances[-2]) for e, x in zip(free, distances, strict=False))
        last = Fraction(moment, distances[-2] - distances[-1])
        return [*free, -sum(free) - last, last]

    errors = sift(residuals, lambda found: found[-1].denominator == 1 and 0 < max(map(abs, found)) <= 6)
    line = draw_line(draw, direction * draw.decimal(1.5, 4, 0.5), draw.integer(10, 18))
    return Sample(line, [line.xbar + distance for distance in distances], [int(error) for error in errors])


def draw_plane(draw: Stream) -> Plane:
    """The inverse is built from the predictors' means and spreads. Its slopes' diagonal entries are squares."""
    n, means = draw.pick((10, 20, 25)), (draw.integer(1, 3), draw.integer(1, 3))
    first, second = draw.sample((2, 3, 4, 5), 2)
    shared = draw.pick((-1, 1)) * draw.integer(1, first * second // 2)
    block = [[Fraction(entry, 100) for entry in row] for row in ((first**2, shared), (shared, second**2))]
    edge = [-row[0] * means[0] - row[1] * means[1] for row in block]
    corner = Fraction(1, n) - edge[0] * means[0] - edge[1] * means[1]
    inverse = [[corner, *edge], [edge[0], *block[0]], [edge[1], *block[1]]]
    return Plane(n, draw.decimal(2, 8, 0.5), means, inverse)


@cache
def tidy_designs(*, is_new: bool) -> list[tuple[int, int, int]]:
    """Each n, distance from the mean and Sxx for which h has a tidy root, or 1 + h does for a new response."""
    roots = (105, 110, 115, 120, 125) if is_new else (30, 40, 50, 60, 70, 75)
    found = []
    for n in (8, 10, 12, 15, 16, 20, 25):
        for root in roots:
            share = Fraction(root, 100) ** 2 - is_new - Fraction(1, n)
            for distance in range(2, 16) if share > 0 else ():
                sxx = distance**2 / share
                if sxx.denominator == 1 and 4 * n <= sxx <= 60 * n:
                    found.append((n, distance, int(sxx)))
    return found
