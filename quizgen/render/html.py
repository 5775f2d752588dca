"""Self-contained HTML sheets."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO

from quizgen.model.blocks import Block, Text
from quizgen.model.quiz import Quiz
from quizgen.progress import OnProgress
from quizgen.render import sheets
from quizgen.render.answer_keys import AnswerKeys
from quizgen.render.elements import Booklet, Element, Page, Prose
from quizgen.render.environment import environment
from quizgen.render.fit import Frame, frame_of
from quizgen.render.question_papers import QuestionPapers
from quizgen.render.typesetting import Typesetter


class Blocks(Element):
    """A browser fits blocks to the page itself, so they reach the template as they are."""

    content: Sequence[Block]


class _Setter(Typesetter):
    plans_one_paper = False

    def __init__(self) -> None:
        self._filters = environment("html").filters

    def prose(self, text: Text) -> Prose:
        return self._filters["prose"](text)

    def displayed(self, line: str, stacked: bool) -> Prose:
        return self._filters["math"](line)

    def blocks(self, blocks: Sequence[Block], frame: Frame) -> list[Element]:
        return [Blocks(blocks)]


def files(quiz: Quiz, advance: OnProgress) -> list[bytes]:
    *others, last = QuestionPapers(quiz, _Setter())
    questions = _file(quiz, quiz.sheet.title, [*map(_on_whole_sheets, others), last])
    answers = _file(quiz, sheets.answers_title(quiz), AnswerKeys(quiz, _Setter()))
    advance(len(quiz.variants))
    return [questions, answers]


def _on_whole_sheets(paper: Booklet) -> Booklet:
    """Chromium starts a paper on the next page, which without a blank side may be the back of the one before."""

    def sides() -> Iterator[Element]:
        count = 0
        for side in paper.elements:
            count += 1
            yield side
        if count % 2:
            yield Page([], 0)

    return paper._replace(elements=sides())


def papers(quiz: Quiz) -> Iterator[bytes]:
    return (_file(quiz, quiz.sheet.title, [paper]) for paper in QuestionPapers(quiz, _Setter()))


def _file(quiz: Quiz, title: str, booklets: Iterable[Booklet]) -> bytes:
    template, file = environment("html").get_template("sheet.html"), BytesIO()
    for text in template.generate(
        title=title, paper=quiz.sheet.paper, frame=frame_of(quiz.sheet), booklets=list(booklets)
    ):
        file.write(text.encode())
    return file.getvalue()
