"""A drawing as SVG, typst and LaTeX all take it: paths grouped by pen, circles, and text on its baseline."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from quizgen.render.figures.drawing import Caption, Drawing, Pen, Place

_BASELINE = 3.4
_SUBSCRIPT = re.compile("([₀-₉]+)")
_OUTLINE, _FILLED = Pen(1), Pen(0.5, fills=True)
_CIRCLES = {"dot": (2.6, True), "circle": (2.9, False), "ring": (5.5, False)}
_SHAPES: dict[str, tuple[Pen, Sequence[Sequence[Place]]]] = {
    "triangle": (_OUTLINE, [[(0, 2.5), (-3.6, 2.5), (0, -3.9), (3.6, 2.5), (0, 2.5)]]),
    "square": (_FILLED, [[(-2.6, -2.6), (2.6, -2.6), (2.6, 2.6), (-2.6, 2.6), (-2.6, -2.6)]]),
    "cross": (_OUTLINE, [[(-3, -3), (3, 3)], [(-3, 3), (3, -3)]]),
    "diamond": (_OUTLINE, [[(0, -4), (3.2, 0), (0, 4), (-3.2, 0), (0, -4)]]),
}


class Path(NamedTuple):
    pen: Pen
    runs: list[list[Place]]


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    is_filled: bool


class Vectors(NamedTuple):
    width: float
    height: float
    paths: list[Path]
    circles: list[Circle]
    captions: list[Caption]


def vectors(drawing: Drawing) -> Vectors:
    lines = [(pen, places) for places, pen in drawing.lines]
    circles = []
    for x, y, shape, size in drawing.marks:
        if shape in _CIRCLES:
            radius, is_filled = _CIRCLES[shape]
            circles.append(Circle(round(x, 1), round(y, 1), round(radius * size, 1), is_filled))
        else:
            pen, outlines = _SHAPES[shape]
            lines += [(pen, [(x + dx * size, y + dy * size) for dx, dy in outline]) for outline in outlines]
    runs: dict[Pen, list[list[Place]]] = {}
    # Pale lines go first, so that they cover nothing.
    for pen, places in sorted(lines, key=lambda line: line[0].darkness):
        runs.setdefault(pen, []).append([(round(x, 1), round(y, 1)) for x, y in places])
    paths = [Path(*path) for path in runs.items()]
    captions = list(map(_on_baseline, drawing.captions))
    return Vectors(round(drawing.width, 1), round(drawing.height, 1), paths, circles, captions)


def split_subscripts(text: str) -> list[str]:
    """Subscripts come at the odd places, as plain digits. Many fonts' own are too small to tell X₁ from X₂."""
    pieces = _SUBSCRIPT.split(text)
    pieces[1::2] = [unicodedata.normalize("NFKC", digits) for digits in pieces[1::2]]
    return pieces


def _on_baseline(caption: Caption) -> Caption:
    x, y, text, anchor, upright, bold = caption
    x, y = (x, y + _BASELINE) if upright else (x + _BASELINE, y)
    return Caption(round(x, 1), round(y, 1), text, anchor, upright, bold)
