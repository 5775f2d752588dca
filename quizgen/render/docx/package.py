"""Packs the questions or the answers into a Word file."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from zipfile import ZipFile

from quizgen.model.quiz import Quiz
from quizgen.progress import OnProgress
from quizgen.render import sheets
from quizgen.render.answer_keys import AnswerKeys
from quizgen.render.archives import add_png, add_rendered
from quizgen.render.docx.markup import TWIPS_IN_A_POINT, markup_functions
from quizgen.render.docx.text import WordSetter
from quizgen.render.elements import Booklet
from quizgen.render.environment import environment
from quizgen.render.figures.drawing import Drawing
from quizgen.render.fit import PAGE_POINTS, Frame, figure_unit, frame_of
from quizgen.render.images import POINTS_IN_AN_INCH, pngs
from quizgen.render.question_papers import QuestionPapers
from quizgen.render.xml_text import xml_safe

_PIXELS_PER_INCH = 220
"""Word itself reduces a picture to this when it saves."""
_PARTS = {
    # The document goes first, since only writing it shows which pictures there are.
    "word/document.xml": "document.xml",
    "[Content_Types].xml": "content_types.xml",
    "_rels/.rels": "package_links.xml",
    "docProps/core.xml": "properties.xml",
    "word/_rels/document.xml.rels": "document_links.xml",
    "word/styles.xml": "styles.xml",
    "word/settings.xml": "settings.xml",
}


def files(quiz: Quiz, advance: OnProgress) -> list[bytes]:
    setter = WordSetter()
    questions = _file(quiz, quiz.sheet.title, QuestionPapers(quiz, setter), setter)
    answers = _file(quiz, sheets.answers_title(quiz), AnswerKeys(quiz, setter), setter)
    advance(len(quiz.variants))
    return [questions, answers]


def papers(quiz: Quiz) -> Iterator[bytes]:
    setter = WordSetter()
    return (_file(quiz, quiz.sheet.title, [paper], setter) for paper in QuestionPapers(quiz, setter))


def _file(quiz: Quiz, title: str, booklets: Iterable[Booklet], setter: WordSetter) -> bytes:
    template, frame, booklets = environment("docx").get_template, frame_of(quiz.sheet), list(booklets)
    setter.drawings.clear()
    context = markup_functions(frame.font_size) | {
        "title": xml_safe(title),
        "booklets": booklets,
        "frame": frame,
        "em": frame.font_size * TWIPS_IN_A_POINT,
        "page_size": [round(points * TWIPS_IN_A_POINT) for points in PAGE_POINTS[quiz.sheet.paper]],
        "whole_sheets": len(quiz.variants) > 1,
        "drawings": setter.drawings,
        "xml_safe": xml_safe,
    }
    file = BytesIO()
    with ZipFile(file, "w") as package:
        for path, name in _PARTS.items():
            add_rendered(package, path, template(name), context)
        for number, booklet in enumerate(booklets, 1):
            add_rendered(package, f"word/footer{number}.xml", template("footer.xml"), {"mark": booklet.mark})
        for number, png in enumerate(_pictures(setter.drawings, frame), 1):
            add_png(package, f"word/media/figure{number}.png", png)
    return file.getvalue()


def _pictures(drawings: list[Drawing], frame: Frame) -> Iterator[bytes]:
    """Large print enlarges a drawing, which then needs more pixels."""
    points_in_a_unit = frame.font_size * max((figure_unit(drawing, frame) for drawing in drawings), default=0)
    return pngs(drawings, points_in_a_unit * _PIXELS_PER_INCH / POINTS_IN_AN_INCH)
