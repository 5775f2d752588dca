"""The blocks of a question, a hint or a solution as plain text."""

import textwrap
from collections.abc import Iterable

from quizgen.maths.prose import literal, plain
from quizgen.model.blocks import Block, Items, Listing, Paragraph, Steps, Table
from quizgen.model.figures import Figure
from quizgen.render.terminal.lines import INDENT, after_marker, line_width, padded, text_width, wrapped
from quizgen.render.terminal.tables import aligned_rows


def blocks_text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_block_text, blocks))


def _block_text(block: Block) -> str:
    match block:
        case Paragraph():
            return wrapped(f"{block.lead} {block.text}".strip())
        case Table():
            return _table_text(block)
        case Steps():
            return _steps_text(block)
        case Items():
            width = max(len(item.marker) for item in block.items)
            return "\n".join(after_marker(f"{INDENT}{item.marker.ljust(width)} ", item.text) for item in block.items)
        case Listing():
            return textwrap.indent(block.text, INDENT)
    return _figure_text(block)


def _steps_text(steps: Steps) -> str:
    labels = [plain(step.label) for step in steps.lines]
    width = max(map(text_width, labels), default=0)
    return "\n".join(
        after_marker(INDENT + (padded(label, width + 2) if width else ""), f"‹{step.math}›")
        for label, step in zip(labels, steps.lines, strict=True)
    )


def _table_text(table: Table) -> str:
    rows = [[plain(cell) for cell in row] for row in table.rows]
    header = [plain(cell) for cell in table.header]
    winners = set(table.winners)
    for column in {column for _, column in winners}:
        header[column] += "  "
        for index, row in enumerate(rows):
            row[column] += " *" if (index, column) in winners else "  "
    return aligned_rows(header, rows, table.align) + (f"\n{INDENT}* preferred" if winners else "")


def _figure_text(figure: Figure) -> str:
    """Characters are too coarse to read every value from, so each picture is followed by its description."""
    # Most text has no figure, and loading these would take a tenth of a short command.
    from quizgen.render.figures.layout import drawings
    from quizgen.render.terminal.drawing import drawing_text

    sections = []
    for drawing in drawings(figure, for_terminal=True):
        sections.append(textwrap.indent(drawing_text(drawing, line_width() - len(INDENT)), INDENT))
        sections.append(wrapped(literal(drawing.description), INDENT, INDENT))
    return "\n\n".join(filter(None, sections))
