"""Rows of plain text in aligned columns."""

import textwrap

from quizgen.render.terminal.lines import INDENT, line_width, padded, text_width

_GAP = "  "
_NARROWEST_WRAPPED_COLUMN = 24


def aligned_rows(header: list[str], rows: list[list[str]], align: str) -> str:
    """If the table is wider than the screen and its widest column holds words, that column is wrapped."""
    widths = [max(map(text_width, column)) for column in zip(header, *rows, strict=True)]
    excess = len(INDENT) + sum(widths) + len(_GAP) * (len(widths) - 1) - line_width()
    widest = widths.index(max(widths))
    if excess > 0 and align[widest] == "l" and widths[widest] > _NARROWEST_WRAPPED_COLUMN:
        room = max(widths[widest] - excess, _NARROWEST_WRAPPED_COLUMN)
        rows = [line for row in rows for line in _wrapped_row(row, widest, room)]
        widths[widest] = max(text_width(row[widest]) for row in (header, *rows))
    lines = [header, ["─" * width for width in widths], *rows]
    return "\n".join((INDENT + _GAP.join(map(padded, line, widths, align))).rstrip() for line in lines)


def _wrapped_row(row: list[str], column: int, width: int) -> list[list[str]]:
    """The row as several lines, with one long cell wrapped."""
    if len(row[column]) <= width:
        return [row]
    pieces = textwrap.wrap(row[column], width, break_long_words=False, break_on_hyphens=False) or [""]
    lines = [row, *([""] * len(row) for _ in pieces[1:])]
    return [[*line[:column], piece, *line[column + 1 :]] for line, piece in zip(lines, pieces, strict=True)]
