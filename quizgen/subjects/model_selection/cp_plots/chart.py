"""Whole-number Cp values for a plot on which every question has one answer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from quizgen.authoring import Axis, Draw, Formula, Plot, Point, Quantity, Series, sift
from quizgen.subjects.model_selection.calibration import CP_EQUALS_K
from quizgen.subjects.model_selection.study import Candidate
from quizgen.subjects.model_selection.sums_of_squares import draw_scale

EXCESS_OVER_K = Formula("excess", "Cp - k")
EXCESS = Quantity("excess", "The size to subtract counts the intercept. The result may be negative.")

_SIZES = range(2, 7)
# A whole-number grid stays readable up to about here.
_HIGHEST = 15


class Dot(NamedTuple):
    """One model's point."""

    name: str
    k: int
    cp: int

    @property
    def excess(self) -> int:
        return self.cp - self.k

    @property
    def misfit(self) -> int:
        """Cp without its penalty, which ranks the models as their RSS does."""
        return self.cp - 2 * self.k


class Chart(NamedTuple):
    n: int
    sigma2: int
    subsets: list[Dot]
    full: Dot
    by_predictors: bool
    """The horizontal axis leaves the intercept out, and no line is drawn."""

    @property
    def dots(self) -> list[Dot]:
        return [*self.subsets, self.full]

    def candidate(self, dot: Dot) -> Candidate:
        return Candidate(dot.name, dot.k, self.sigma2 * (dot.misfit + self.n))

    def least(self, measure: Callable[[Dot], int]) -> tuple[str, ...]:
        """The names of the subsets with the least measure."""
        return tuple(dot.name for dot in _dots_with_least(self.subsets, measure))

    def plot(self) -> Plot:
        return Plot(
            Axis("Number of predictors" if self.by_predictors else "Coefficients, k"),
            Axis("Cp", low=None if self.by_predictors else 0, step=1),
            [Series([Point(dot.k - self.by_predictors, dot.cp, dot.name) for dot in self.dots])],
            [] if self.by_predictors else [CP_EQUALS_K],
        )


def draw_chart(draw: Draw) -> Chart:
    count, scale = draw.by_level(5, 7, 8), draw_scale(draw, least_n=24)
    # The names come in no order, so that a name says nothing about its model.
    *names, full_name = draw.shuffled([f"M{number + 1}" for number in range(count + 1)])
    full = Dot(full_name, size := draw.integer(8, 9), size)
    lowest_is_not_nearest = draw.outcome.chance(0.8)
    # A large model that is both lowest and nearest the line also fits best, and would answer every question.
    winner = draw.outcome.integer(0, count - 1 if lowest_is_not_nearest else count // 2)
    subsets = sift(
        lambda: _draw_dots(draw, names, winner, full), lambda dots: _is_as_planned(dots, lowest_is_not_nearest)
    )
    return Chart(scale.n, scale.sigma2, subsets, full, draw.level == "hard")


def _draw_dots(draw: Draw, names: Sequence[str], winner: int, full: Dot) -> list[Dot]:
    """Small models tend to lie high. None fits as well as the full model, whose RSS puts a floor under Cp."""
    sizes = sorted([*_SIZES, *draw.sample(_SIZES, len(names) - len(_SIZES))])
    floors = [max(1, 2 * k - full.k + 1) for k in sizes]
    least = draw.integer(max(floors[winner], sizes[winner] - 2), min(sizes[winner] + 1, full.k - 1))
    return [
        Dot(names[row], k, least if row == winner else draw.integer(max(floor, least + 1), _HIGHEST + 2 - k))
        for row, (k, floor) in enumerate(zip(sizes, floors, strict=True))
    ]


def _is_as_planned(dots: list[Dot], lowest_is_not_nearest: bool) -> bool:
    """Every question has one answer, and the lowest point is or is not the one nearest the line, as was planned."""
    nearest = _dots_with_least(dots, lambda dot: abs(dot.excess))
    return (
        len(nearest) == 1
        and abs(nearest[0].excess) <= 1
        and (nearest != _dots_with_least(dots, lambda dot: dot.cp)) == lowest_is_not_nearest
        and len(_dots_with_least(dots, lambda dot: -dot.excess)) == 1
        and len(_dots_with_least(dots, lambda dot: dot.misfit)) == 1
        and (lowest_is_not_nearest or nearest != _dots_with_least(dots, lambda dot: dot.misfit))
        and len({(dot.k, dot.cp) for dot in dots}) == len(dots)
    )


def _dots_with_least(dots: list[Dot], measure: Callable[[Dot], int]) -> list[Dot]:
    least = min(map(measure, dots))
    return [dot for dot in dots if measure(dot) == least]
