"""The papers that students are handed, as elements on pages. They hold only what a student may see."""

from collections.abc import Iterator
from functools import cached_property

from quizgen.model.problem import OptionPart
from quizgen.model.quiz import Quiz, Variant
from quizgen.render import elements, fit, pagination, sheets
from quizgen.render.bubbles import bubbles
from quizgen.render.elements import Booklet, Element, Page
from quizgen.render.header import header_lines
from quizgen.render.openings import Openings
from quizgen.render.pagination import Extent, Portion
from quizgen.render.questions import Questions
from quizgen.render.quiz_facts import first_papers, is_exam, is_multiple_choice, papers_in_use
from quizgen.render.typesetting import Typesetter

_ONE_DIRECTION = 3.0


class QuestionPapers:
    def __init__(self, quiz: Quiz, setter: Typesetter) -> None:
        self._quiz, self._setter = quiz, setter
        self._frame = fit.frame_of(quiz.sheet)
        self._openings, self._questions = Openings(quiz, setter), Questions(quiz, setter)
        self._known_extents: dict[int, list[Extent]] = {}

    def __iter__(self) -> Iterator[Booklet]:
        for variant in papers_in_use(self._quiz):
            yield Booklet(sheets.page_mark(self._quiz, variant), self._paper(variant))

    def _paper(self, variant: Variant) -> Iterator[Element]:
        if self._setter.plans_one_paper or self._frame.is_large_print or len(self._quiz.variants) > 1:
            extents = self._extents(variant)
            for portions in pagination.pages(extents, self._places, self._frame.height):
                yield self._page(variant, extents, portions)
        else:
            questions = [self._questions.question(problem, slice(None)) for problem in variant.problems]
            yield Page([*self._openings.opening(variant), *questions], 0, flows=True)
        yield from self._tables
        if is_multiple_choice(variant.problems):
            yield from self._answer_sheet(variant)

    @cached_property
    def _places(self) -> list[pagination.Place]:
        papers = first_papers(self._quiz)
        return pagination.places(list(map(self._extents, papers)), self._frame.height)

    def _page(self, variant: Variant, extents: list[Extent], portions: list[Portion]) -> Page:
        body: list[Element] = []
        heights: list[float] = []
        for index, run in portions:
            pieces = slice(run.start, run.stop)
            body += (
                [self._questions.question(variant.problems[index - 1], pieces)]
                if index
                else self._openings.opening(variant)[pieces]
            )
            heights += extents[index].pieces[pieces]
        flows = max(heights, default=0) > self._frame.height
        return Page(body or [elements.Note("This page is for working.")], self._frame.height - sum(heights), flows)

    def _extents(self, variant: Variant) -> list[Extent]:
        if variant.number not in self._known_extents:
            self._known_extents[variant.number] = [
                self._openings.extent(variant),
                *map(self._questions.extent, variant.problems),
            ]
        return self._known_extents[variant.number]

    @cached_property
    def _tables(self) -> list[Page]:
        if not is_exam(self._quiz):
            return []
        from quizgen.render.statistical_tables import table_pages

        return list(table_pages(self._setter, self._frame))

    def _answer_sheet(self, variant: Variant) -> Iterator[Page]:
        lines = ["Answer sheet", header_lines(self._quiz, variant)[0]]
        direction = elements.Paragraph("", self._setter.prose("Fill in one circle in each row."))
        height = self._frame.height - self._openings.masthead_height(lines) - _ONE_DIRECTION
        parts = [part for problem in variant.problems for part in problem.parts if isinstance(part, OptionPart)]
        for circles in bubbles(parts, self._frame._replace(height=height)):
            yield Page([self._openings.masthead(lines, variant), direction, circles], 0)
