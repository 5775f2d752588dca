"""A drawing in characters."""

import unicodedata
from collections import defaultdict
from itertools import pairwise

from quizgen.render.figures.drawing import GRID, GUIDE_PENS, ROW, SERIES_PENS, Caption, Drawing, Line, Place

_NARROWEST_COLUMN, _WIDEST_COLUMN = 4.5, 6
_LEFT, _RIGHT, _UP, _DOWN = 1, 2, 4, 8
_JOINTS = " ╴╶─╵┘└┴╷┐┌┬│┤├┼"
"""Indexed by the sum of the directions in which lines leave a cell."""
_MARKS = {"dot": "●", "triangle": "△", "square": "■", "cross": "×", "circle": "○", "diamond": "◇", "ring": "◉"}
_TRAILS = dict(zip(SERIES_PENS, "·~:+^'", strict=True)) | dict(zip(GUIDE_PENS, "-.=", strict=True))

_Cell = tuple[int, int]
"""A row and a column."""


def drawing_text(drawing: Drawing, columns: int) -> str:
    """Empty if the drawing cannot fit in so many columns."""
    column_width = max(_NARROWEST_COLUMN, drawing.width / (columns - 1))
    if column_width > _WIDEST_COLUMN:
        return ""
    canvas = _Canvas(column_width)
    for line in sorted(drawing.lines, key=lambda line: not line.pen.dashes):
        if line.pen.darkness > GRID.darkness and not line.pen.fills:
            canvas.draw(line)
    for mark in drawing.marks:
        canvas.put(canvas.cell((mark.x, mark.y)), _MARKS[mark.shape])
    left = min(x for line in drawing.lines for x, _ in line.places)
    beside = [caption for caption in drawing.captions if not caption.upright and caption.x < left]
    for caption in drawing.captions:
        if caption not in beside:
            canvas.write(caption)
    if beside:
        # The label of the upright axis is easier to read above the axis.
        top = min(y for line in drawing.lines for _, y in line.places)
        canvas.heading = (round(top / ROW), " ".join(caption.text for caption in beside))
    return canvas.text()


class _Canvas:
    def __init__(self, column_width: float) -> None:
        self._column_width = column_width
        self._joints: dict[_Cell, int] = defaultdict(int)
        self._letters: dict[_Cell, str] = {}
        self._taken: set[_Cell] = set()
        self.heading: tuple[int, str] | None = None
        """A line of text, and the row that it goes before."""

    def cell(self, place: Place) -> _Cell:
        return round(place[1] / ROW), round(place[0] / self._column_width)

    def put(self, cell: _Cell, letter: str) -> None:
        self._letters[cell] = letter
        self._taken.add(cell)

    def draw(self, line: Line) -> None:
        segments = list(pairwise(line.places))
        is_ruled = line.pen not in _TRAILS and all(a[0] == b[0] or a[1] == b[1] for a, b in segments)
        for start, end in segments:
            (row, column), (last_row, last_column) = self.cell(start), self.cell(end)
            steps = max(abs(last_row - row), abs(last_column - column), 1)
            cells = [
                (round(row + (last_row - row) * at / steps), round(column + (last_column - column) * at / steps))
                for at in range(steps + 1)
            ]
            if is_ruled:
                self._rule(cells, start, end)
            else:
                trail = "╎" if line.pen in GUIDE_PENS and start[0] == end[0] else _TRAILS.get(line.pen, "·")
                self._letters |= dict.fromkeys(cells, trail)

    def _rule(self, cells: list[_Cell], start: Place, end: Place) -> None:
        if start == end:
            return
        back, onward = (_UP, _DOWN) if start[0] == end[0] else (_LEFT, _RIGHT)
        if end < start:
            back, onward = onward, back
        for cell, following in pairwise(cells):
            self._joints[cell] |= onward
            if following != cell:
                self._joints[following] |= back

    def write(self, caption: Caption) -> None:
        """Text never covers a mark or other text: it is left to the description if it has no room."""
        row, column = self.cell((caption.x, caption.y))
        letters = _letters(caption.text)
        if caption.upright:
            column -= {"start": 0, "middle": len(letters) // 2, "end": len(letters) - 1}[caption.anchor]
            tries = [[(row, column + shift + at) for at in range(len(letters))] for shift in (0, 1, -1)]
        else:
            row -= len(letters) // 2 if caption.anchor == "middle" else 0
            tries = [[(row + at, column) for at in range(len(letters))]]
        if free := [cells for cells in tries if self._taken.isdisjoint(cells)]:
            best = min(free, key=lambda cells: sum(cell in self._joints for cell in cells))
            for cell, letter in zip(best, letters, strict=True):
                self.put(cell, letter)

    def text(self) -> str:
        cells = self._letters | {cell: _JOINTS[ways] for cell, ways in self._joints.items() if cell not in self._taken}
        rows, columns = (range(min(places), max(places) + 1) for places in zip(*cells, strict=True))
        lines = ["".join(cells.get((row, column), " ") for column in columns).rstrip() for row in rows]
        if self.heading:
            lines.insert(self.heading[0] - rows.start, self.heading[1])
        return "\n".join(lines)


def _letters(text: str) -> list[str]:
    """What goes in each cell. An accent shares its letter's cell, and a wide letter takes two."""
    cells: list[str] = []
    for letter in text:
        if unicodedata.combining(letter) and cells:
            cells[-1] += letter
        else:
            cells += [letter, ""] if unicodedata.east_asian_width(letter) in "WF" else [letter]
    return cells
