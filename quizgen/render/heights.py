"""How much of a printed page each part of a question takes, in ems. These are estimates, as in fit.py."""

from quizgen.model.blocks import Block, Items, Listing, Paragraph, Steps, Table, Text
from quizgen.model.figures import Figure
from quizgen.render import fit
from quizgen.render.figures.layout import drawings
from quizgen.render.fit import LINE, Frame
from quizgen.render.widths import line_count

_FRACTION = 1.3
"""What a stacked fraction adds to its line."""


def text_height(text: Text, room: float) -> float:
    """With the gap that follows a paragraph."""
    return LINE * line_count(text, room) + 0.45


def list_height(items: list[Text], room: float) -> float:
    return sum(LINE * line_count(item, room - 3.5) + 0.22 for item in items) + 0.3


def block_height(block: Block, frame: Frame) -> float:
    match block:
        case Paragraph():
            return text_height(f"{block.lead} {block.text}", frame.width)
        case Table():
            return fit.table_columns(block, frame).height + 1.1
        case Steps():
            return 0.7 + sum(
                (LINE + 0.15 + _FRACTION * ("/" in step.math))
                * line_count(f"{step.label} ‹{step.math}›", frame.width - 2)
                for step in block.lines
            )
        case Items():
            return list_height([item.text for item in block.items], frame.width)
        case Listing():
            return 1.38 * fit.listing_size(block, frame) * (block.text.count("\n") + 1) + 2.2
    return _figure_height(block, frame)


def _figure_height(figure: Figure, frame: Frame) -> float:
    panels = [(fit.figure_unit(drawing, frame), drawing) for drawing in drawings(figure)]
    widths = [unit * drawing.width + fit.PANEL_GAP for unit, drawing in panels]
    heights = [unit * drawing.height for unit, drawing in panels]
    rows = fit.fill_rows(widths, frame.width + fit.PANEL_GAP)
    return sum(max(heights[place] for place in row) + 0.7 for row in rows) + 0.5
