"""A plane cut into labelled rectangles."""

import math
from collections.abc import Iterable
from itertools import pairwise

from quizgen.maths.prose import plain
from quizgen.model.figures import Axis, Region, Regions
from quizgen.render.figures.axes import Frame, Scale, draw_frame
from quizgen.render.figures.drawing import GRID, ROW, SOLID, Caption, Drawing, number_text, text_width, wrapped_lines
from quizgen.render.figures.series import appearances, draw_legend, draw_series
from quizgen.render.figures.series_text import series_text

_WIDEST = 260
_MOST_ROWS = 22
_GUIDE = GRID._replace(dashes=(2, 2))
"""Faint lines lead each cut to its number. With no number to reach, they would look like more cuts."""


def draw_regions(figure: Regions, width: float) -> Drawing:
    drawing = Drawing(min(width, _WIDEST), description=_description(figure))
    points = [point for series in figure.series for point in series.points]
    x = _scale(figure.x, (edge for region in figure.regions for edge in region.x), (point.x for point in points))
    y = _scale(figure.y, (edge for region in figure.regions for edge in region.y), (point.y for point in points))
    # Close cuts make the figure taller, so that their numbers stay apart.
    needed = max((math.ceil((y.high - y.low) / (b - a) - 1e-6) for a, b in pairwise(y.ticks)), default=0)
    frame = draw_frame(drawing, x, y, ROW * max(round(0.7 * drawing.width / ROW), min(needed, _MOST_ROWS)))
    for region in figure.regions:
        (left, bottom), (right, top) = map(frame.place, region.x, region.y)
        if figure.y.numbered and region.y[1] < y.high:
            drawing.line(_GUIDE, (frame.left, top), (left, top))
        if figure.x.numbered and region.x[1] < x.high:
            drawing.line(_GUIDE, (right, frame.bottom), (right, bottom))
        drawing.box(SOLID, left, top, right, bottom)
    draw_series(drawing, frame, figure.series)
    for region in figure.regions:
        _draw_label(drawing, frame, region)
    draw_legend(drawing, frame, appearances(figure.series))
    return drawing


def _scale(axis: Axis, edges: Iterable[float], values: Iterable[float]) -> Scale:
    cuts = sorted({float(f"{edge:.6g}") for edge in edges})
    reached = [*cuts, *values, *(end for end in (axis.low, axis.high) if end is not None)]
    return Scale(plain(axis.label), min(reached), max(reached), cuts if axis.numbered else ())


def _draw_label(drawing: Drawing, frame: Frame, region: Region) -> None:
    """The label goes in the middle, or else towards the corner where it covers fewest points and guides."""
    (left, bottom), (right, top) = map(frame.place, region.x, region.y)
    middle, text = ((left + right) / 2, (top + bottom) / 2), plain(region.label)
    lines = wrapped_lines(text, right - left - 2)
    half_width, half_height = max(map(text_width, lines), default=0) / 2, ROW * len(lines) / 2
    if 2 * half_width > right - left and bottom - top > max(right - left, text_width(text)):
        drawing.captions.append(Caption(*middle, text, upright=False))
        return
    corners = [
        (x, y)
        for y in (top + half_height + 2, bottom - half_height - 2)
        for x in (left + half_width + 3, right - half_width - 3)
    ]
    guides = [sorted(places) for places, pen in drawing.lines if pen == _GUIDE]

    def points_and_guides_covered(at: tuple[float, float]) -> tuple[int, int]:
        x, y = at
        points = sum(abs(mark.x - x) < half_width + 8 and abs(mark.y - y) < half_height + 5 for mark in drawing.marks)
        return points, sum(
            x1 - half_width < x < x2 + half_width and y1 - half_height < y < y2 + half_height
            for (x1, y1), (x2, y2) in guides
        )

    halfway = [((x + middle[0]) / 2, (y + middle[1]) / 2) for x, y in corners]
    x, y = min([middle, *halfway, *corners], key=points_and_guides_covered)
    for row, words in enumerate(lines):
        drawing.write(x, y - half_height + ROW * (row + 0.5), words)


def _span_text(low: float, high: float) -> str:
    return f"from {number_text(low)} to {number_text(high)}"


def _description(figure: Regions) -> str:
    x, y = plain(figure.x.label) or "x", plain(figure.y.label) or "y"
    # The order in which a kind lists its regions could follow the tree that is the answer.
    regions = (
        f"{plain(region.label) or 'A region'}: {x} {_span_text(*region.x)}, {y} {_span_text(*region.y)}."
        for region in sorted(figure.regions, key=lambda region: (region.x, region.y))
    )
    return " ".join(
        [f"A plane cut into rectangles, with {x} across and {y} up.", *regions, *series_text(figure.series)]
    )
