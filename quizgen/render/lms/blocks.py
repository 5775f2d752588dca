"""Blocks as HTML for Moodle and Canvas, which keep inline styles and drop style sheets.

This is not a template, because both systems need stricter escaping than Jinja2 gives.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from quizgen.model.blocks import Block, Items, Listing, Paragraph, Step, Steps, Table, Text
from quizgen.model.figures import Figure, Plot
from quizgen.model.problem import Problem
from quizgen.model.quiz import Sheet
from quizgen.render.figures.drawing import Drawing
from quizgen.render.figures.layout import drawings
from quizgen.render.lms.directions import directions_and_formulas
from quizgen.render.lms.text import math_html, prose_html, words_html
from quizgen.render.sheets import Formulas

_TABLE_STYLE = "border-collapse:collapse;border-top:2px solid;border-bottom:2px solid;margin:1em 0;text-align:right"
_IMAGE_STYLE = "max-width:100%;height:auto;vertical-align:top;background:#fff"
_PIXELS_IN_A_UNIT = 1.4


def blocks_html(blocks: Sequence[Block], image_address: str) -> str:
    """`image_address` has {} where a drawing's name from `named_drawings` goes."""
    return "".join([f"{_block(block, place, image_address)}\n" for place, block in enumerate(blocks, 1)])


def named_drawings(blocks: Sequence[Block]) -> Iterator[tuple[str, Drawing]]:
    """Every drawing among the blocks, named by its block's place and its own: "3-1"."""
    for place, block in enumerate(blocks, 1):
        if isinstance(block, Figure):
            yield from _named_panels(block, place)


def essential_blocks(solution: Sequence[Block]) -> Sequence[Block]:
    """The solution without its plots, unless its words refer to one."""
    if any(isinstance(block, Paragraph) and "plot" in block.text for block in solution):
        return solution
    return [block for block in solution if not isinstance(block, Plot)]


def stem_html(problem: Problem, image_address: str) -> str:
    """The directions, the formulas in force and the givens."""
    return _directions(*directions_and_formulas(problem)) + blocks_html(problem.stem, image_address)


def mistakes_html(heading: str, mistakes: Iterable[tuple[str, str]]) -> str:
    """Each mistake is a wrong answer and its feedback, both already HTML."""
    items = "".join([f"<li><b>{answer}</b>: {feedback}</li>" for answer, feedback in mistakes])
    return f"<p><b>{heading}</b></p>\n<ul>{items}</ul>\n"


def instructions_html(sheet: Sheet) -> str:
    lines = (sheet.course, sheet.date, *sheet.instructions.splitlines())
    return "".join(f"<p>{words_html(line)}</p>" for line in lines if line)


@lru_cache(maxsize=256)
def _directions(directions: Text, formulas: Formulas | None) -> str:
    listing = ""
    if formulas:
        items = "".join(map(_formula, formulas.lines))
        listing = f"<ul>{items}</ul>\n<p><small>{prose_html(formulas.legend)}</small></p>\n"
    return f"<p>{prose_html(directions)}</p>\n{listing}<hr>\n" if directions else listing


def _formula(step: Step) -> str:
    label = step.label and f" &emsp;<small>{prose_html(step.label)}</small>"
    return f"<li>{math_html(step.math, True)}{label}</li>"


def _block(block: Block, place: int, image_address: str) -> str:
    match block:
        case Paragraph():
            lead = block.lead and f"<b>{prose_html(block.lead)}</b> "
            return f"<p>{lead}{prose_html(block.text)}</p>"
        case Steps():
            return _indented(map(_step, block.lines))
        case Table():
            return _table(block)
        case Items():
            return _indented(f"<p><b>{words_html(item.marker)}</b> {prose_html(item.text)}</p>" for item in block.items)
        case Listing():
            return f"<pre>{words_html(block.text)}</pre>"
    images = (_image(drawing, image_address.format(name)) for name, drawing in _named_panels(block, place))
    return f"<p>{''.join(images)}</p>"


def _indented(paragraphs: Iterable[str]) -> str:
    return f'<div style="margin-left:1.5em">{"".join(paragraphs)}</div>'


def _step(step: Step) -> str:
    label = step.label and f"{prose_html(step.label)} &emsp;"
    return f"<p>{label}{math_html(step.math, True)}</p>"


def _table(table: Table) -> str:
    rows = [list(map(prose_html, row)) for row in table.rows]
    for row, column in set(table.winners):
        rows[row][column] = f"<b>★&nbsp;{rows[row][column]}</b>"
    top, row_pattern = _table_layout(table.header, table.align)
    return f"{top}{''.join([row_pattern % tuple(row) for row in rows])}</table></div>"


@lru_cache(maxsize=256)
def _table_layout(header: tuple[Text, ...], align: str) -> tuple[str, str]:
    """The table down to its header, and a row with %s in each cell."""
    styles = {"l": ' style="text-align:left"', "r": ""}
    headings = (
        f'<th scope="col"{styles[side]}>{prose_html(cell)}</th>' for cell, side in zip(header, align, strict=True)
    )
    cells = ('<td align="left">%s</td>' if side == "l" else "<td>%s</td>" for side in align)
    return (
        f'<div style="overflow-x:auto"><table cellpadding="6" style="{_TABLE_STYLE}">\n'
        f'<tr style="border-bottom:1px solid">{"".join(headings)}</tr>\n',
        f"<tr>{''.join(cells)}</tr>\n",
    )


def _named_panels(figure: Figure, place: int) -> list[tuple[str, Drawing]]:
    return [(f"{place}-{panel}", drawing) for panel, drawing in enumerate(drawings(figure), 1)]


def _image(drawing: Drawing, address: str) -> str:
    width = int(_PIXELS_IN_A_UNIT * drawing.width)
    return f'<img src="{address}" alt="{words_html(drawing.description)}" width="{width}" style="{_IMAGE_STYLE}"> '
