"""The circles of a multiple-choice answer sheet."""

import math
from collections.abc import Iterator, Sequence

from quizgen.model.problem import OptionPart
from quizgen.render.elements import Bubbles
from quizgen.render.fit import Frame

_ROW_HEIGHT = 2.0
_CIRCLE_SPACING = 1.7
_LABEL_WIDTH = 3.2
_SCALES = (1.0, 0.9, 0.8, 0.7)


def bubbles(parts: Sequence[OptionPart], frame: Frame) -> Iterator[Bubbles]:
    """An element for each page. The circles shrink to fit one page, but stay large enough to fill with a pencil."""
    rows = [(part.label, list(part.options)) for part in parts]
    least_width = _LABEL_WIDTH + _CIRCLE_SPACING * max(len(letters) for _, letters in rows)
    for scale in _SCALES:
        across = max(int(frame.width / scale / least_width), 1)
        down = max(int(frame.height / scale / _ROW_HEIGHT), 1)
        if across * down >= len(rows):
            break
    # Columns of 10, 15 or 20 are the easiest to keep one's place in.
    down = min(down, max(10, 5 * math.ceil(len(rows) / across / 5)))
    columns = [rows[start : start + down] for start in range(0, len(rows), down)]
    for start in range(0, len(columns), across):
        yield Bubbles(columns[start : start + across], round(frame.width / scale / across - 0.01, 2), scale)
