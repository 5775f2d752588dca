"""Series of points in words, for a reader who cannot see them."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import fmean

from quizgen.maths.prose import plain
from quizgen.model.figures import Point, Series
from quizgen.render.figures.drawing import decimals_needed, number_text
from quizgen.render.figures.series import appearances

_MOST_LISTED = 40
_MOST_LISTED_ON_A_LINE = 15
_STRETCHES = 10
_NumberFormat = Callable[[float], str]
_NOUNS = {"points": "points", "joined": "joined points", "line": "a line through", "spikes": "spikes", "bars": "bars"}


def series_text(all_series: Sequence[Series]) -> list[str]:
    """A sentence for each series."""
    sentences = []
    for series, appearance in zip(all_series, appearances(all_series), strict=True):
        name = f"{appearance.name}, " if appearance.name else ""
        marker = f" marked by a {appearance.marker}" if appearance.marker and len(all_series) > 1 else ""
        noun = _NOUNS[series.style] + marker
        sentences.append(f"{name}{noun if name else noun.capitalize()}: {_points_text(series)}.")
    return sentences


def _number_format(values: Sequence[float]) -> _NumberFormat:
    """Round values are given in full, and others a little more finely than they could be seen."""
    if all(round(value, 4) == round(value, 9) for value in values):
        decimals = decimals_needed(values, 4)
    else:
        decimals = max(0, 2 - math.floor(math.log10(max(values) - min(values) or abs(values[0]))))
    return lambda value: number_text(round(value, decimals))


def _points_text(series: Series) -> str:
    points = series.points
    x = _number_format([point.x for point in points])
    y = _number_format([point.y + sign * point.error for point in points for sign in (-1, 0, 1)])
    special = [point for point in points if point.label or point.error or point.winner]
    is_even = len({round(b.x - a.x, 6) for a, b in pairwise(points)}) == 1
    if series.style != "points" and len(points) > _MOST_LISTED_ON_A_LINE and is_even and not special:
        heights = ", ".join(y(point.y) for point in points)
        return f"at even steps from {x(points[0].x)} to {x(points[-1].x)}, the heights are {heights}"
    if len(points) <= _MOST_LISTED:
        return "; ".join(_point_text(point, x, y) for point in points)
    # Level and spread from left to right are what the eye takes from many points.
    points = sorted(points, key=lambda point: point.x)
    ends = [len(points) * stretch // _STRETCHES for stretch in range(_STRETCHES + 1)]
    stretches = [_stretch_text(points[start:end], x, y) for start, end in pairwise(ends)]
    singled_out = [_point_text(point, x, y) for point in special]
    return f"{len(points)} in all, from left to right; " + "; ".join(stretches + singled_out)


def _point_text(point: Point, x: _NumberFormat, y: _NumberFormat) -> str:
    error = f" ± {y(point.error)}" if point.error else ""
    return f"{plain(point.label)} ({x(point.x)}, {y(point.y)}{error}){', ringed' * point.winner}".lstrip()


def _stretch_text(points: Sequence[Point], x: _NumberFormat, y: _NumberFormat) -> str:
    heights = [point.y for point in points]
    spread = f"{y(min(heights))} to {y(max(heights))}"
    return f"between {x(points[0].x)} and {x(points[-1].x)}, heights {spread} with mean {y(fmean(heights))}"
