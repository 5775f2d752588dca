"""Prose and mathematics as the typst template takes them. Users' text reaches it as data, never as source."""

import re
from functools import lru_cache
from typing import NamedTuple

from quizgen.maths.printing import print_math
from quizgen.maths.prose import split_prose, with_true_minus
from quizgen.maths.syntaxes import TYPST, TYPST_TEXT
from quizgen.model.blocks import Text
from quizgen.render.elements import Prose
from quizgen.render.typesetting import Typesetter
from quizgen.render.widths import is_kept_whole, unbroken_runs

# An italic capital or f leans over its neighbour, and only an equation makes room for that.
_NEEDS_AN_EQUATION = re.compile(r'(?:attach|frac|sqrt|abs|hat|macron|_)\(|(?<![A-Za-z"])[A-Zf](?![A-Za-z])')


class _Mathematics(NamedTuple):
    source: str
    is_equation: bool
    is_whole: bool
    """Whether to keep it on one line."""


_Piece = str | _Mathematics | None
"""None is a place where a long word may break."""


class TypstSetter(Typesetter):
    def prose(self, text: Text) -> Prose:
        return _prose(text)

    def displayed(self, line: str, stacked: bool) -> Prose:
        return _mathematics(line, stacked=stacked, is_whole=False)


@lru_cache(maxsize=8192)
def _prose(text: Text) -> str | list[_Piece]:
    pieces: list[_Piece] = []
    for place, piece in enumerate(split_prose(with_true_minus(text))):
        if place % 2:
            pieces.append(_mathematics(piece, stacked=False, is_whole=is_kept_whole(piece)))
        elif piece:
            pieces += [each for run in unbroken_runs(piece) for each in (None, run)][1:]
    return pieces[0] if len(pieces) == 1 and isinstance(pieces[0], str) else pieces or ""


def _mathematics(line: str, *, stacked: bool, is_whole: bool) -> _Mathematics:
    """A line that stays on its baseline is set as text, which takes typst a fraction of an equation's time."""
    equation = print_math(line, TYPST, stacked=stacked)
    if _NEEDS_AN_EQUATION.search(equation):
        return _Mathematics(equation, True, is_whole)
    return _Mathematics(print_math(line, TYPST_TEXT), False, is_whole)
