"""Draws a figure in a terminal's characters."""

from collections import defaultdict
from itertools import pairwise

from quizgen.render.figures.drawing import GRID, GUIDE_PENS, ROW, SERIES_PENS, Caption, Drawing, Line, Place
from quizgen.render.terminal.lines import letter_width

_NARROWEST_COLUMN, _WIDEST_COLUMN = 4.5, 6
_LEFT, _RIGHT, _UP, _DOWN = 1, 2, 4, 8
_JOINTS = " ╴╶─╵┘└┴╷┐┌┬│┤├┼"
"""Indexed by the sum of the directions in which lines leave a cell."""
_MARKS = {"dot": "●", "triangle": "△", "square": "■", "cross": "×", "circle": "○", "diamond": "◇", "ring": "◉"}
_LINE_CHARACTERS = dict(zip(SERIES_PENS, "·~:+^'", strict=True)) | dict(zip(GUIDE_PENS, "-.=", strict=True))

_Cell = tuple[int, int]
"""A row and a column."""


def drawing_text(drawing: Drawing, columns: int) -> str:
    """The text is empty if the drawing cannot fit in so many columns."""
    column_width = max(_NARROWEST_COLUMN, drawing.width / (columns - 1))
    if column_width > _WIDEST_COLUMN:
        return ""
    grid = _CharacterGrid(column_width)
    for line in sorted(drawing.lines, key=lambda line: not line.pen.dashes):
        if line.pen.darkness > GRID.darkness and not line.pen.fills:
            grid.draw(line)
    for mark in drawing.marks:
        grid.put(grid.cell((mark.x, mark.y)), _MARKS[mark.shape])
    left = min(x for line in drawing.lines for x, _ in line.places)
    beside = [caption for caption in drawing.captions if not caption.upright and caption.x < left]
    for caption in drawing.captions:
        if caption not in beside:
            grid.write(caption)
    if beside:
        # The label of the vertical axis is easier to read above the axis.
        top = min(y for line in drawing.lines for _, y in line.places)
        grid.heading = (round(top / ROW), " ".join(caption.text for caption in beside))
    return grid.text()


class _CharacterGrid:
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
        is_straight = line.pen not in _LINE_CHARACTERS and all(a[0] == b[0] or a[1] == b[1] for a, b in segments)
        for start, end in segments:
            (row, column), (last_row, last_column) = self.cell(start), self.cell(end)
            steps = max(abs(last_row - row), abs(last_column - column), 1)
            cells = [
                (round(row + (last_row - row) * at / steps), round(column + (last_column - column) * at / steps))
                for at in range(steps + 1)
            ]
            if is_straight:
                self._draw_straight(cells, start, end)
            else:
                character = (
                    "╎" if line.pen in GUIDE_PENS and start[0] == end[0] else _LINE_CHARACTERS.get(line.pen, "·")
                )
                self._letters |= dict.fromkeys(cells, character)

    def _draw_straight(self, cells: list[_Cell], start: Place, end: Place) -> None:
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
        letters = _letters_by_cell(caption.text)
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


def _letters_by_cell(text: str) -> list[str]:
    """What goes in each cell. A wide letter leaves the next cell empty."""
    cells: list[str] = []
    for letter in text:
        if not letter_width(letter) and cells:
            cells[-1] += letter
        else:
            cells += [letter, ""] if letter_width(letter) == 2 else [letter]
    return cells
