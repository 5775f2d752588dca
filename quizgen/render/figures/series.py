"""Series of points on a frame: their markers, their lines and their legend."""

from collections.abc import Sequence
from itertools import cycle, pairwise
from typing import NamedTuple, get_args

from quizgen.maths.prose import plain
from quizgen.model.figures import Marker, Series
from quizgen.render.figures.axes import Frame
from quizgen.render.figures.drawing import (
    ROW,
    SERIES_PENS,
    SHADE,
    SOLID,
    THICK,
    THIN,
    Drawing,
    Mark,
    Pen,
    Place,
    text_width,
    wrapped_lines,
)
from quizgen.render.figures.point_labels import draw_labels

_MOST_FULL_SIZE_MARKS = 30
_SAMPLE_WIDTH = 24


class Appearance(NamedTuple):
    """What tells one series or guide from the others, with no colour."""

    name: str
    marker: Marker | None
    pen: Pen | None


def appearances(all_series: Sequence[Series]) -> list[Appearance]:
    taken = {series.marker for series in all_series}
    markers = cycle([marker for marker in get_args(Marker) if marker not in taken] or get_args(Marker))
    pens = cycle(SERIES_PENS)
    return [
        Appearance(
            plain(series.name),
            series.marker or (next(markers) if series.style in ("points", "joined") else None),
            next(pens) if series.style in ("line", "joined") else {"spikes": THICK, "bars": SHADE}.get(series.style),
        )
        for series in all_series
    ]


def bar_width(series: Series) -> float:
    return 0.7 * min((b - a for a, b in pairwise(sorted({point.x for point in series.points}))), default=1)


def draw_series(drawing: Drawing, frame: Frame, all_series: Sequence[Series]) -> None:
    size = 1.0 if sum(len(series.points) for series in all_series) <= _MOST_FULL_SIZE_MARKS else 0.75
    for series, appearance in zip(all_series, appearances(all_series), strict=True):
        places = [frame.place(point.x, point.y) for point in series.points]
        if appearance.pen:
            _draw_strokes(drawing, frame, series, appearance.pen, places)
        for point, (x, y) in zip(series.points, places, strict=True):
            if point.error:
                ends = frame.down(point.y - point.error), frame.down(point.y + point.error)
                drawing.line(SOLID, (x, ends[0]), (x, ends[1]))
                for end in ends:
                    drawing.line(SOLID, (x - 3, end), (x + 3, end))
            if appearance.marker:
                drawing.marks.append(Mark(x, y, appearance.marker, size))
            if point.winner:
                drawing.marks.append(Mark(x, y, "ring"))
    draw_labels(drawing, frame, [point for series in all_series for point in series.points if point.label])


def _draw_strokes(drawing: Drawing, frame: Frame, series: Series, pen: Pen, places: list[Place]) -> None:
    if series.style == "spikes":
        drawing.line(THIN, (frame.left, frame.down(0)), (frame.right, frame.down(0)))
        for x, y in places:
            drawing.line(pen, (x, frame.down(0)), (x, y))
    elif series.style == "bars":
        half = (frame.across(bar_width(series)) - frame.across(0)) / 2
        for x, y in places:
            _draw_bar(drawing, x - half, y, x + half, frame.down(0))
    else:
        drawing.line(pen, *places)


def _draw_bar(drawing: Drawing, left: float, top: float, right: float, bottom: float) -> None:
    for pen in (SHADE, THIN):
        drawing.box(pen, left, top, right, bottom)


def draw_legend(drawing: Drawing, frame: Frame, entries: Sequence[Appearance]) -> None:
    """It goes under the figure, where it can cover nothing."""
    x, y = drawing.width, drawing.height - 3
    for name, marker, pen in dict.fromkeys(entry for entry in entries if entry.name):
        sample = _SAMPLE_WIDTH if pen else 10
        lines = wrapped_lines(name, drawing.width - frame.left - sample - 4)
        width = sample + 4 + max(map(text_width, lines), default=0)
        if x + width > drawing.width:
            x, y = frame.left, y + ROW
        if pen == SHADE:
            _draw_bar(drawing, x, y - 3, x + sample, y + 3)
        elif pen:
            drawing.line(pen, (x, y), (x + sample, y))
        if marker:
            drawing.marks.append(Mark(x + sample / 2, y, marker))
        for row, words in enumerate(lines):
            drawing.write(x + sample + 4, y + ROW * row, words, "start")
        if len(lines) > 1:
            x, y = drawing.width, y + ROW * (len(lines) - 1)
        x += width + 10
        drawing.height = y + ROW / 2 + 1
