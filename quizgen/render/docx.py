"""Word files, with Word's own equations and tables. A figure is a picture, with its text alternative."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from io import BytesIO
from itertools import count
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from markupsafe import Markup, escape

from quizgen.maths.printing import print_math
from quizgen.maths.prose import split_prose, with_true_minus
from quizgen.maths.syntaxes import OMML
from quizgen.model.blocks import Text
from quizgen.model.quiz import Quiz
from quizgen.render import sheets
from quizgen.render.answer_keys import AnswerKeys
from quizgen.render.elements import Booklet, Prose
from quizgen.render.environment import environment
from quizgen.render.figures.drawing import Drawing
from quizgen.render.fit import PAGE_POINTS, frame_of
from quizgen.render.formats import OnProgress
from quizgen.render.question_papers import QuestionPapers
from quizgen.render.typesetting import Typesetter
from quizgen.render.xml_text import xml_safe

_PIXELS_PER_INCH = 220
"""Word itself reduces a picture to this when it saves."""
_TWIPS_IN_A_POINT = 20
_LONGEST_UNBROKEN_MATH = 36
# LibreOffice breaks no equation, and rejects one that begins with a sign, so each later piece opens with empty text.
_MATH_BREAK = "</m:oMath><w:r><w:t>\u200b</w:t></w:r><m:oMath><m:r><m:rPr><m:nor/></m:rPr><m:t>\u200b</m:t></m:r>"
_PARTS = {
    "[Content_Types].xml": "content_types.xml",
    "_rels/.rels": "package_links.xml",
    "docProps/core.xml": "properties.xml",
    "word/_rels/document.xml.rels": "document_links.xml",
    "word/styles.xml": "styles.xml",
    "word/settings.xml": "settings.xml",
}


class _Picture(NamedTuple):
    number: int
    drawing: Drawing


class _Setter(Typesetter):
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


def files(quiz: Quiz, advance: OnProgress) -> list[bytes]:
    setter = _Setter()
    questions = _file(quiz, quiz.sheet.title, QuestionPapers(quiz, setter), setter)
    answers = _file(quiz, sheets.answers_title(quiz), AnswerKeys(quiz, setter), setter)
    advance(len(quiz.variants))
    return [questions, answers]


def papers(quiz: Quiz) -> Iterator[bytes]:
    setter = _Setter()
    return (_file(quiz, quiz.sheet.title, [paper], setter) for paper in QuestionPapers(quiz, setter))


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


def _file(quiz: Quiz, title: str, booklets: Iterable[Booklet], setter: _Setter) -> bytes:
    jinja, frame, booklets = environment("docx"), frame_of(quiz.sheet), list(booklets)
    setter.drawings.clear()
    context = {
        "title": xml_safe(title),
        "booklets": booklets,
        "frame": frame,
        "em": frame.font_size * _TWIPS_IN_A_POINT,
        "page_size": [round(points * _TWIPS_IN_A_POINT) for points in PAGE_POINTS[quiz.sheet.paper]],
        "whole_sheets": len(quiz.variants) > 1,
        "drawings": setter.drawings,
        "xml_safe": xml_safe,
    }
    file = BytesIO()
    with ZipFile(file, "w") as package:
        # The document goes first, since only writing it shows which pictures there are.
        with package.open(_entry("word/document.xml"), "w") as document:
            for text in jinja.get_template("document.xml").generate(context):
                document.write(text.encode())
        for name, template in _PARTS.items():
            package.writestr(_entry(name), jinja.get_template(template).render(context))
        for number, booklet in enumerate(booklets, 1):
            footer = jinja.get_template("footer.xml").render(context, mark=booklet.mark)
            package.writestr(_entry(f"word/footer{number}.xml"), footer)
        if setter.drawings:
            from quizgen.render.images import pngs

            for number, png in zip(count(1), pngs(setter.drawings, _PIXELS_PER_INCH)):
                package.writestr(ZipInfo(f"word/media/figure{number}.png"), png)
    return file.getvalue()


def _entry(name: str) -> ZipInfo:
    """It has no date, so that one quiz always gives the same bytes."""
    entry = ZipInfo(name)
    entry.compress_type = ZIP_DEFLATED
    return entry
