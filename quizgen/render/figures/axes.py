"""Scales, and the frame of numbered axes that plots, regions and dendrograms share."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from quizgen.maths.prose import plain
from quizgen.model.figures import Axis
from quizgen.render.figures.drawing import (
    GRID,
    ROW,
    THIN,
    Caption,
    Drawing,
    Place,
    decimals_needed,
    text_width,
    wrapped_lines,
)

_MOST_GRID_LINES = 60
_TICK = 3
_RIGHT_MARGIN = 8


class Scale(NamedTuple):
    label: str
    low: float
    high: float
    ticks: Sequence[float]
    """The values that are numbered."""
    grid: Sequence[float] = ()

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

    def numbers(self) -> list[str]:
        """The ticks as printed, all to the same decimals."""
        decimals = decimals_needed(self.ticks, 9)
        return [f"{tick + 0.0:.{decimals}f}".replace("-", "−") for tick in self.ticks]


class Frame(NamedTuple):
    x: Scale
    y: Scale
    left: float
    top: float
    right: float
    bottom: float

    def across(self, x: float) -> float:
        return self.left + (self.right - self.left) * self.x.share(x)

    def down(self, y: float) -> float:
        return self.bottom - (self.bottom - self.top) * self.y.share(y)

    def place(self, x: float, y: float) -> Place:
        return self.across(x), self.down(y)


def usual_height(width: float) -> int:
    return ROW * max(9, round(0.52 * width / ROW))


def vertical_scale(axis: Axis, values: Collection[float], height: float, floor: float | None = None) -> Scale:
    """A scale that ends on round numbers. Only a value equal to `floor` may sit on its lower end."""
    low, high = _extent(axis, values)
    if not axis.numbered:
        margin = 0.06 * (high - low)
        return Scale(plain(axis.label), low - margin * (low != floor), high + margin, ())
    step = _grid_step(axis, high - low) or _round_step((high - low) / min(7, height / ROW / 1.6))
    first, last = math.floor(round(low / step, 6)), math.ceil(round(high / step, 6))
    # A value on the very edge would be hidden by the frame, so the scale takes one more step.
    first -= math.isclose(first * step, min(values)) and min(values) not in (floor, axis.low)
    last += math.isclose(last * step, max(values)) and max(values) != axis.high
    every = next(every for every in (1, 2, 5, 10, 20) if (last - first) / every <= height / ROW)
    first, last = every * (first // every), every * math.ceil(last / every)
    ticks = [index * step for index in range(first, last + 1, every)]
    grid = [index * step for index in range(first, last + 1)] if axis.step else []
    return Scale(plain(axis.label), ticks[0], ticks[-1], ticks, grid)


def height_in_whole_rows(y: Scale, height: float) -> float:
    """The nearest height at which a terminal can space the numbers evenly."""
    gaps = max(len(y.ticks) - 1, 1)
    return gaps * ROW * math.ceil(height / gaps / ROW - 0.3)


def horizontal_scale(axis: Axis, values: Collection[float], room: float, margin: float = 0.0) -> Scale:
    """A scale with a little space past each end, and at least `margin`. Whole values get whole numbers."""
    low, high = _extent(axis, values)
    are_whole = all(value.is_integer() for value in values)
    margin = max(margin, 0.04 * (high - low), 0.5 if are_whole and high - low <= 12 else 0)
    return spanning_scale(axis, low - margin, high + margin, room, are_whole=are_whole)


def spanning_scale(axis: Axis, low: float, high: float, room: float, *, are_whole: bool = False) -> Scale:
    """A scale with exactly these ends, and as many round numbers as there is room for."""
    if not axis.numbered:
        return Scale(plain(axis.label), low, high, ())
    grid_step = _grid_step(axis, high - low)
    step = grid_step or max(_round_step((high - low) / (14 if are_whole else 8)), float(are_whole))
    grid = _multiples(step, low, high) if grid_step else []
    while True:
        for every in (1, 2, 5):
            spacing = step * every if grid_step else _round_step(step * every)
            scale = Scale(plain(axis.label), low, high, _multiples(spacing, low, high), grid)
            needed = max(map(text_width, scale.numbers()), default=0) + 7
            if len(scale.ticks) <= 2 or room * spacing / (high - low) >= needed:
                return scale
        step *= 10


def _extent(axis: Axis, values: Collection[float]) -> tuple[float, float]:
    reached = [*values, *(end for end in (axis.low, axis.high) if end is not None)]
    low, high = min(reached), max(reached)
    return (low - 1, high + 1) if math.isclose(low, high, rel_tol=1e-9, abs_tol=1e-9) else (low, high)


def _grid_step(axis: Axis, span: float) -> float | None:
    """A grid too fine to see keeps only some of its lines."""
    if axis.step is None:
        return None
    return axis.step * max(1, _round_step(span / axis.step / _MOST_GRID_LINES))


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(digit * power for digit in (1, 2, 5, 10) if digit * power >= least * (1 - 1e-9))


def _multiples(step: float, low: float, high: float) -> list[float]:
    return [index * step for index in range(math.ceil(low / step), math.floor(high / step) + 1)]


def frame_width(y: Scale, height: float, width: float) -> float:
    """What is left of a drawing's width beside the vertical axis's numbers and label."""
    return width - _left_margin(y, height) - _RIGHT_MARGIN


def _left_margin(y: Scale, height: float) -> float:
    return ROW * len(wrapped_lines(y.label, height + ROW)) + max(map(text_width, y.numbers()), default=-4) + 10


def draw_frame(drawing: Drawing, x: Scale, y: Scale, height: float, *, has_horizontal_axis: bool = True) -> Frame:
    """Draws the axes, and leaves the drawing as high as they are."""
    numbers = x.numbers()
    right = drawing.width - _RIGHT_MARGIN
    if numbers and x.share(x.ticks[-1]) > 0.9:
        right = min(right, drawing.width - text_width(numbers[-1]) / 2)
    frame = Frame(x, y, _left_margin(y, height), ROW, right, ROW + height)
    for value in y.grid:
        drawing.line(GRID, (frame.left, frame.down(value)), (frame.right, frame.down(value)))
    for value in x.grid:
        drawing.line(GRID, (frame.across(value), frame.top), (frame.across(value), frame.bottom))
    _draw_vertical_axis(drawing, frame)
    drawing.height = frame.bottom + ROW / 2
    if has_horizontal_axis:
        _draw_horizontal_axis(drawing, frame)
    return frame


def _draw_vertical_axis(drawing: Drawing, frame: Frame) -> None:
    drawing.line(THIN, (frame.left, frame.top), (frame.left, frame.bottom))
    for tick, number in zip(frame.y.ticks, frame.y.numbers(), strict=True):
        drawing.line(THIN, (frame.left, frame.down(tick)), (frame.left - _TICK / 2, frame.down(tick)))
        drawing.write(frame.left - 5, frame.down(tick), number, "end")
    for row, words in enumerate(wrapped_lines(frame.y.label, frame.bottom - frame.top + ROW)):
        drawing.captions.append(Caption(ROW * (row + 0.5), (frame.top + frame.bottom) / 2, words, upright=False))


def _draw_horizontal_axis(drawing: Drawing, frame: Frame) -> None:
    drawing.line(THIN, (frame.left, frame.bottom), (frame.right, frame.bottom))
    ends: list[float] = []
    for tick, number in zip(frame.x.ticks, frame.x.numbers(), strict=True):
        # A number with no room beside the one before it drops to a lower row.
        x, half = frame.across(tick), text_width(number) / 2
        row = next((row for row, end in enumerate(ends) if end + 3 <= x - half), len(ends))
        ends[row : row + 1] = [x + half]
        drawing.line(THIN, (x, frame.bottom), (x, frame.bottom + _TICK))
        drawing.write(x, frame.bottom + ROW * (row + 1), number)
    y = frame.bottom + ROW * len(ends) + 2
    for words in wrapped_lines(frame.x.label, frame.right - frame.left):
        y += ROW
        drawing.write((frame.left + frame.right) / 2, y, words)
    drawing.height = y + ROW / 2 + 1
