"""A figure as lines, marks and captions. Lengths are in units of about a point, from the top left corner."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from quizgen.model.figures import Marker

WIDTH = 320
"""With type of 10 units, this is still legible across a phone."""
ROW = 12
"""The height of a line of text. Captions that sit on multiples of it are evenly spaced in a terminal too."""
_LETTER_WIDTH = 6

Place = tuple[float, float]
Anchor = Literal["start", "middle", "end"]


class Pen(NamedTuple):
    width: float
    darkness: float = 1.0
    dashes: tuple[float, ...] = ()
    fills: bool = False


GRID = Pen(0.5, 0.25)
THIN = Pen(0.8)
SOLID = Pen(1.1)
THICK = Pen(1.8)
SHADE = Pen(0.8, 0.3, fills=True)
SERIES_PENS = tuple(Pen(1.2, dashes=dashes) for dashes in ((), (7, 3), (1.4, 2.2), (7, 2, 1.5, 2), (14, 3), (3, 5)))
GUIDE_PENS = tuple(Pen(0.9, 0.7, dashes) for dashes in ((4, 3), (1, 2), (9, 2, 1, 2)))


class Line(NamedTuple):
    places: Sequence[Place]
    pen: Pen


class Mark(NamedTuple):
    x: float
    y: float
    shape: Marker | Literal["ring"]
    size: float = 1.0


class Caption(NamedTuple):
    x: float
    y: float
    """The middle of the line of text."""
    text: str
    anchor: Anchor = "middle"
    upright: bool = True
    """If not, it is turned on its side and reads upwards."""
    bold: bool = False


@dataclass
class Drawing:
    width: float
    height: float = 0
    description: str = ""
    """The text alternative."""
    lines: list[Line] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)

    def line(self, pen: Pen, *places: Place) -> None:
        self.lines.append(Line(places, pen))

    def box(self, pen: Pen, left: float, top: float, right: float, bottom: float) -> None:
        self.line(pen, (left, top), (right, top), (right, bottom), (left, bottom), (left, top))

    def write(self, x: float, y: float, text: str, anchor: Anchor = "middle") -> None:
        if text:
            self.captions.append(Caption(x, y, text, anchor))

    def move(self, right: float, down: float) -> None:
        """Makes room at the left and the top."""
        self.width += right
        self.height += down
        self.lines = [Line([(x + right, y + down) for x, y in places], pen) for places, pen in self.lines]
        self.marks = [mark._replace(x=mark.x + right, y=mark.y + down) for mark in self.marks]
        self.captions = [caption._replace(x=caption.x + right, y=caption.y + down) for caption in self.captions]


@lru_cache(maxsize=4096)
def text_width(text: str) -> float:
    """An estimate that is wide enough for any format's font."""
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if letter in "MW%" or unicodedata.east_asian_width(letter) in "WF":
        return 10
    return 8 if letter.isupper() or letter in "mw<>≤≥=+−" else _LETTER_WIDTH


def wrapped_lines(text: str, room: float) -> list[str]:
    """Lines that fit the room, unless one word alone is wider."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def decimals_needed(values: Sequence[float], most: int) -> int:
    return max((len(f"{value:.{most}f}".rstrip("0").partition(".")[2]) for value in values), default=0)


def number_text(value: float) -> str:
    return f"{value + 0.0:.10g}".replace("-", "−")
