"""Series and guide lines on two axes."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from quizgen.maths.prose import plain
from quizgen.model.figures import Guide, Plot
from quizgen.render.figures.axes import (
    Frame,
    Scale,
    draw_frame,
    frame_width,
    height_in_whole_rows,
    horizontal_scale,
    spanning_scale,
    usual_height,
    vertical_scale,
)
from quizgen.render.figures.drawing import GUIDE_PENS, Drawing, Place, number_text
from quizgen.render.figures.series import Appearance, appearances, bar_width, draw_legend, draw_series
from quizgen.render.figures.series_text import series_text

_TALLER_TO_SCALE = 1.3


def draw_plot(plot: Plot, width: float, for_terminal: bool) -> Drawing:
    drawing = Drawing(width, description=_description(plot))
    frame = draw_frame(drawing, *_scales(plot, width, for_terminal))
    pens = dict(zip(dict.fromkeys(guide.name for guide in plot.guides), cycle(GUIDE_PENS), strict=False))
    for guide in plot.guides:
        drawing.line(pens[guide.name], *_guide_ends(guide, frame))
    draw_series(drawing, frame, plot.series)
    draw_legend(
        drawing, frame, appearances(plot.series) + [Appearance(plain(name), None, pen) for name, pen in pens.items()]
    )
    return drawing


def _scales(plot: Plot, width: float, for_terminal: bool) -> tuple[Scale, Scale, float]:
    """The two scales, and the height of the frame."""
    xs = [point.x for series in plot.series for point in series.points]
    xs += [guide.x for guide in plot.guides if guide.x is not None]
    ys = list(_y_values(plot, xs))
    margin = max((bar_width(series) for series in plot.series if series.style == "bars"), default=0)
    height: float = usual_height(_TALLER_TO_SCALE * width if plot.to_scale else width)
    y = vertical_scale(plot.y, ys, height, floor=0 if margin else None)
    if for_terminal:
        height = height_in_whole_rows(y, height)
    room = frame_width(y, height, width)
    x = horizontal_scale(plot.x, xs, room, margin)
    if not plot.to_scale:
        return x, y, height
    # One axis is lengthened until a unit is as long on both.
    lacking = (x.high - x.low) * height / room - (y.high - y.low)
    if lacking > 0:
        y = vertical_scale(plot.y, [y.low - lacking / 2, y.high + lacking / 2], height)
        room = frame_width(y, height, width)
    middle, half = (x.low + x.high) / 2, (y.high - y.low) * room / height / 2
    return spanning_scale(plot.x, middle - half, middle + half, room), y, height


def _y_values(plot: Plot, xs: Sequence[float]) -> Iterator[float]:
    for series in plot.series:
        yield from (point.y + sign * point.error for point in series.points for sign in (-1, 1))
        if series.style in ("spikes", "bars"):
            yield 0.0
    for guide in plot.guides:
        if guide.y is not None:
            yield from (guide.y + guide.slope * x for x in (min(xs), max(xs)))


def _guide_ends(guide: Guide, frame: Frame) -> list[Place]:
    """Where the line meets the frame."""
    if guide.y is None:
        assert guide.x is not None
        return [frame.place(guide.x, y) for y in (frame.y.low, frame.y.high)]
    first, last = frame.x.low, frame.x.high
    if guide.slope:
        enters, leaves = sorted((y - guide.y) / guide.slope for y in (frame.y.low, frame.y.high))
        first, last = max(first, enters), min(last, leaves)
    return [frame.place(x, guide.y + guide.slope * x) for x in (first, last)]


def _description(plot: Plot) -> str:
    opening = f"Plot of {plain(plot.y.label) or 'y'} against {plain(plot.x.label) or 'x'}."
    points = [plain(plot.description)] if plot.description else series_text(plot.series)
    return " ".join([opening, *points, *map(_guide_text, plot.guides)])


def _guide_text(guide: Guide) -> str:
    line = f"A dashed line, {plain(guide.name)}," if guide.name else "A dashed line"
    at = number_text(float(f"{guide.x or guide.y or 0:.6g}"))
    if guide.slope:
        return f"{line} has intercept {at} and slope {number_text(float(f'{guide.slope:.6g}'))}."
    return f"{line} is {'vertical' if guide.y is None else 'horizontal'} at {at}."
