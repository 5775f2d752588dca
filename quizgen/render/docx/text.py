"""Spells text and mathematics in Word's terms, and collects the drawings that become pictures."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup, escape

from quizgen.maths.printing import print_math
from quizgen.maths.prose import split_prose, with_true_minus
from quizgen.maths.syntaxes import OMML
from quizgen.model.blocks import Text
from quizgen.render.elements import Prose
from quizgen.render.figures.drawing import Drawing
from quizgen.render.typesetting import Typesetter
from quizgen.render.xml_text import xml_safe

_LONGEST_UNBROKEN_MATH = 36
# LibreOffice breaks no equation, and rejects one that begins with a sign, so each later piece opens with empty text.
_MATH_BREAK = "</m:oMath><w:r><w:t>\u200b</w:t></w:r><m:oMath><m:r><m:rPr><m:nor/></m:rPr><m:t>\u200b</m:t></m:r>"


class _Picture(NamedTuple):
    number: int
    drawing: Drawing


class WordSetter(Typesetter):
    """Prose is a tuple, with words at its even places and equations at its odd ones."""

    plans_one_paper = False

    def __init__(self) -> None:
        self.drawings: list[Drawing] = []
        """Those of the file that is being written."""

    def prose(self, text: Text) -> Prose:
        return _prose(text)

    def displayed(self, line: str, stacked: bool) -> Prose:
        return "", _equation(line, stacked)

    def drawn(self, drawing: Drawing) -> object:
        self.drawings.append(drawing)
        return _Picture(len(self.drawings), drawing)


@lru_cache(maxsize=8192)
def _prose(text: Text) -> tuple[Markup, ...]:
    pieces = split_prose(with_true_minus(text))
    prose = tuple(_equation(piece, False) if place % 2 else _words(piece) for place, piece in enumerate(pieces))
    return prose if text else ()


def _words(text: str) -> Markup:
    return escape(xml_safe(text)).replace("\n", Markup('</w:t><w:br/><w:t xml:space="preserve">'))


def _equation(line: str, stacked: bool) -> Markup:
    joint = _MATH_BREAK if len(line) > _LONGEST_UNBROKEN_MATH else ""
    math = print_math(line, OMML, stacked=stacked, before_relation=joint, before_plus=joint)
    return Markup(f"<m:oMath>{math}</m:oMath>")
