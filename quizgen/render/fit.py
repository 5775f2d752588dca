"""Fits tables, lists and figures across a printed page. Lengths are in ems, so they hold for any size of type.

They are estimates. LaTeX, Word and browsers cannot be asked, and typst works twice as fast when told a column's width.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from quizgen.model.blocks import Grid, Listing, Table, Text
from quizgen.model.quiz import USUAL_FONT_SIZE, Sheet
from quizgen.render.figures.drawing import Drawing
from quizgen.render.widths import UNMEASURED, least_width, line_count, width

LINE = 1.29
"""From one line of prose to the next."""
ROW = 1.5
BLANK_ROW = 2.2
NUMBER_INDENT = 2.5
"""The room for a problem's number at the left of its text."""
OPTION_WIDTH = 8.0
PANEL_GAP = 0.4
PAGE_POINTS = {"letter": (612.0, 792.0), "a4": (595.3, 841.9)}
_MARGINS = 113.4
"""In points: 40 mm, both across and down, in every format."""
_LARGE_PRINT = 14
_CELL_PADDING = 1.2
"""Both sides together."""
_BLANK_WIDTH = 7.5
_STAR_WIDTH = 1.0
_BOLD = 1.15
_WIDEST_SHORT_OPTION = 5.0
_FIGURE_UNIT = 0.9 / USUAL_FONT_SIZE
_LISTING_SIZE = 0.84
_FIXED_LETTER = 0.61


class Frame(NamedTuple):
    """The part of a page that is inside the margins."""

    width: float
    height: float
    font_size: float
    """In points."""

    @property
    def is_large_print(self) -> bool:
        return self.font_size >= _LARGE_PRINT

    @property
    def small(self) -> float:
        """The size of labels and notes. Large print has no small type."""
        return 1.0 if self.is_large_print else 0.8

    def narrowed(self, indent: float) -> "Frame":
        return self._replace(width=self.width - indent)


def frame_of(sheet: Sheet) -> Frame:
    across, down = ((length - _MARGINS) / sheet.font_size for length in PAGE_POINTS[sheet.paper])
    return Frame(round(across - 0.1, 2), round(down, 2), sheet.font_size)


class Columns(NamedTuple):
    widths: tuple[float, ...]
    """Padding included."""
    scale: float
    """Below 1 if the table fits only in smaller type."""
    height: float
    wraps: bool
    """Whether any cell may need more than one line."""


def table_columns(table: Table, frame: Frame) -> Columns:
    starred = {column for _, column in table.winners}
    columns = list(zip(table.header, *table.rows, strict=True))

    def measured(measure: Callable[[Text], float]) -> list[float]:
        widths = []
        for place, (top, *cells) in enumerate(columns):
            widest = max(map(measure, cells), default=0)
            widest = _STAR_WIDTH + _BOLD * widest if place in starred else widest
            widths.append(round(max(measure(top) * _BOLD, widest) + _CELL_PADDING + 0.1, 2))
        return widths

    natural = measured(width)
    if sum(natural) <= frame.width:
        is_uncertain = bool(UNMEASURED.search("".join(map("".join, columns))))
        return Columns(tuple(natural), 1.0, ROW * (len(table.rows) + 1), is_uncertain)
    widths = _shared_out(frame.width, measured(least_width), natural)
    scale = round(min(1.0, frame.width / sum(widths)), 3)
    height = _row_height(table.header, [each / _BOLD for each in widths])
    height += sum(_row_height(row, widths) for row in table.rows)
    return Columns(tuple(round(each, 2) for each in widths), scale, scale * height, True)


def blank_columns(grid: Grid, frame: Frame) -> Columns:
    """Blanks narrow to fit the line."""
    captions = [grid.header[0], *(row.caption for row in grid.rows)]
    first = min(max(map(width, captions)) * _BOLD + _CELL_PADDING, frame.width / 3)
    blanks = len(grid.header) - 1
    widest = max(map(width, grid.header[1:])) * _BOLD + _CELL_PADDING
    each = min(max(_BLANK_WIDTH, widest), (frame.width - first) / blanks)
    longest_word = max(map(least_width, grid.header[1:])) * _BOLD + _CELL_PADDING if each < widest else 0
    wraps = first >= frame.width / 3 or each < widest or bool(UNMEASURED.search("".join(captions)))
    if first >= frame.width / 3:
        first = max(first, max(map(least_width, captions)) * _BOLD + _CELL_PADDING)
    widths = (round(first, 2), *[round(max(each, longest_word), 2)] * blanks)
    height = _row_height(grid.header, widths) + sum(max(BLANK_ROW, _row_height([row], widths)) for row in captions[1:])
    return Columns(widths, round(min(1.0, frame.width / sum(widths)), 2), height, wraps)


def _row_height(cells: Sequence[Text], widths: Sequence[float]) -> float:
    lines = max(line_count(cell, room - _CELL_PADDING) for cell, room in zip(cells, widths, strict=False))
    return ROW + LINE * (lines - 1)


def _shared_out(room: float, least: list[float], natural: list[float]) -> list[float]:
    """Only the widest columns wrap, and no column is narrower than its longest word."""
    cap = room
    while True:
        widths = [max(low, min(high, cap)) for low, high in zip(least, natural, strict=True)]
        if sum(widths) <= room or cap <= room / 4:
            return widths
        cap -= 0.5


def fill_rows(lengths: Iterable[float], room: float) -> list[list[int]]:
    """The places of the items that go on each row, when they follow one another and none can be broken."""
    rows: list[list[int]] = []
    used = math.inf
    for place, length in enumerate(lengths):
        if used + length > room:
            rows.append([])
            used = 0
        rows[-1].append(place)
        used += length
    return rows


def label_width(labels: Sequence[Text], frame: Frame) -> float | None:
    """The room for a column of labels, or None if they are so long that each needs a line of its own."""
    widest = max(map(width, labels), default=0)
    return None if widest > frame.width / 4 else round(widest and widest + 0.9, 2)


def ask_indent(label: str) -> float:
    return round(max(2.4, width(label) * _BOLD + 0.5), 2)


def blank_width(frame: Frame) -> float:
    """The length of the line that an answer is written on."""
    return round(min(9.0, frame.width / 5), 2)


def fit_across(options: Iterable[Text], frame: Frame) -> bool:
    """Whether the options are short enough to share a line."""
    widths = list(map(width, options))
    return max(widths) <= _WIDEST_SHORT_OPTION and OPTION_WIDTH * len(widths) <= frame.width - 3.5


def listing_size(listing: Listing, frame: Frame) -> float:
    """Software output cannot wrap, so its type shrinks if a line is too long."""
    longest = max(map(len, listing.text.split("\n"))) or 1
    return round(min(max(_LISTING_SIZE, frame.small), (frame.width - 1.5) / (_FIXED_LETTER * longest)), 2)


def figure_unit(drawing: Drawing, frame: Frame) -> float:
    """A drawing that is larger than the page shrinks to fit it."""
    usual = _FIGURE_UNIT * (1.15 if frame.is_large_print else 1)
    return round(min(usual, (frame.width - PANEL_GAP) / drawing.width, 0.8 * frame.height / drawing.height), 5)
