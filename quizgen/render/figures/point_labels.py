"""Puts each point's label in the place beside it where the label covers least."""

import math
from collections.abc import Sequence
from itertools import pairwise

from quizgen.maths.prose import plain
from quizgen.model.figures import Point
from quizgen.render.figures.axes import Frame
from quizgen.render.figures.drawing import GRID, Drawing, Place, text_width

_LONGEST_LABEL = 24
_LABEL_OFFSETS = ((1, -6), (1, 7), (-1, -6), (-1, 7), (1, 0), (-1, 0), (0, -11), (0, 11), (1, -17), (1, 18), (-1, 18))
"""The side of its point and the drop from it that a label may take, best first."""
_LABEL_REACH = max(abs(drop) for _, drop in _LABEL_OFFSETS) + 9
"""Nothing further above or below a point than this can touch its label."""
_LINE_COST, _LABEL_COST, _MARK_COST, _OUTSIDE_COST = 1, 20, 30, 1000
_HALF_HEIGHT = 4

_Obstacle = tuple[float, float, float, int]
"""A place that a label should keep off, its radius, and the cost of covering it."""


def draw_labels(drawing: Drawing, frame: Frame, points: Sequence[Point]) -> None:
    obstacles = _obstacles(drawing) if points else []
    for point in points:
        text = plain(point.label)
        text = text if len(text) <= _LONGEST_LABEL else f"{text[: _LONGEST_LABEL - 1]}…"
        (x, y), half, gap = frame.place(point.x, point.y), text_width(text) / 2, 7 if point.winner else 5
        top, bottom = y - _LABEL_REACH, y + _LABEL_REACH
        near = [each for each in obstacles if top < each[1] < bottom and abs(each[0] - x) < gap + 2 * half + 5]
        rivals = [(mark.x, mark.y) for mark in drawing.marks if top < mark.y < bottom and (mark.x, mark.y) != (x, y)]
        costs = {}
        for side, drop in _LABEL_OFFSETS:
            middle = x + side * (gap + half), y + drop
            # A reader gives a label to the nearest point.
            to_own_point = _distance(middle, half, (x, y))
            is_misleading = any(_distance(middle, half, rival) <= to_own_point for rival in rivals)
            costs[side, drop] = _cost(middle, half, near, drawing, frame) + _MARK_COST * is_misleading
            if not costs[side, drop]:
                break
        side, drop = min(costs, key=costs.__getitem__)
        drawing.write(x + side * gap, y + drop, text, "start" if side > 0 else "end" if side else "middle")
        start = x + side * (gap + half) - half
        obstacles += [(start + along, y + drop, 5, _LABEL_COST) for along in range(3, round(2 * half), 6)]


def _distance(middle: Place, half_width: float, place: Place) -> float:
    """From the edge of a label."""
    return math.hypot(max(abs(place[0] - middle[0]) - half_width, 0), max(abs(place[1] - middle[1]) - _HALF_HEIGHT, 0))


def _cost(middle: Place, half_width: float, obstacles: list[_Obstacle], drawing: Drawing, frame: Frame) -> int:
    x, y = middle
    is_inside = frame.left < x - half_width and x + half_width < drawing.width and 5 < y < frame.bottom - 5
    return _OUTSIDE_COST * (not is_inside) + sum(
        cost
        for other_x, other_y, radius, cost in obstacles
        if abs(other_y - y) < _HALF_HEIGHT + radius and abs(other_x - x) < half_width + radius
    )


def _obstacles(drawing: Drawing) -> list[_Obstacle]:
    found: list[_Obstacle] = [(mark.x, mark.y, 4, _MARK_COST) for mark in drawing.marks]
    for places, pen in drawing.lines:
        for (x1, y1), (x2, y2) in pairwise(places if pen != GRID else ()):
            steps = int(max(abs(x2 - x1), abs(y2 - y1)) / 5) + 1
            across, down = (x2 - x1) / steps, (y2 - y1) / steps
            found += [(x1 + across * at, y1 + down * at, 1, _LINE_COST) for at in range(steps + 1)]
    return found
