"""What a paper says before its first problem: the masthead, the directions and the formulas."""

from functools import cached_property

from quizgen.maths.prose import literal
from quizgen.model.blocks import Text
from quizgen.model.quiz import Quiz, Variant
from quizgen.render import elements, fit, sheets
from quizgen.render.elements import Element
from quizgen.render.header import header_lines, student_fields
from quizgen.render.heights import text_height
from quizgen.render.pagination import Extent
from quizgen.render.quiz_facts import first_papers, is_multiple_choice
from quizgen.render.typesetting import Typesetter
from quizgen.render.widths import line_count, width


class Openings:
    def __init__(self, quiz: Quiz, setter: Typesetter) -> None:
        self._quiz, self._setter = quiz, setter
        self._frame = fit.frame_of(quiz.sheet)
        self._summary = sheets.summary(quiz)

    def _preface(self, variant: Variant) -> list[Text]:
        instructions = "\n".join(self._quiz.sheet.instructions.strip().splitlines())
        texts = (
            literal(instructions),
            sheets.paper_directions(self._quiz, variant, is_multiple_choice(variant.problems)),
        )
        return [text for text in texts if text]

    def opening(self, variant: Variant) -> list[Element]:
        quiz, setter = self._quiz, self._setter
        masthead = self.masthead([*header_lines(quiz, variant), self._summary], variant)
        masthead.bookmark = sheets.variant_title(variant) if len(quiz.variants) > 1 else None
        opening: list[Element] = [masthead]
        opening += [elements.Paragraph("", setter.prose(text)) for text in self._preface(variant)]
        if (formulas := sheets.formulas_in_force(variant.problems)) and formulas.lines:
            opening.append(elements.Formulas(setter.lines(formulas.lines, self._frame), setter.prose(formulas.legend)))
        return opening

    def extent(self, variant: Variant) -> Extent:
        frame = self._frame
        pieces = [self.masthead_height([*header_lines(self._quiz, variant), self._summary])]
        pieces += [text_height(text, frame.width) for text in self._preface(variant)]
        if (formulas := sheets.formulas_in_force(variant.problems)) and formulas.lines:
            lengths = [0.85 * width(f"‹{step.math}›") + frame.small * width(step.label) + 3 for step in formulas.lines]
            legend = text_height(formulas.legend, (frame.width - 2) / frame.small) * frame.small
            pieces.append(2.6 + 2.5 * len(fit.fill_rows(lengths, frame.width)) + legend)
        return Extent(pieces)

    def masthead(self, lines: list[str], variant: Variant) -> elements.Masthead:
        title, *others = map(self._setter.words, lines)
        fields = [
            (name, self._setter.words(getattr(variant.owner, name.lower())), length)
            for name, length in self._fields.items()
        ]
        return elements.Masthead(title, others, sheets.page_mark(self._quiz, variant), fields)

    @cached_property
    def _fields(self) -> dict[str, float]:
        """Each line is as long on every paper as the class's longest entry needs."""
        first = first_papers(self._quiz)
        lengths = {}
        for name, least in student_fields(self._quiz).items():
            longest = max(width(literal(getattr(variant.owner, name.lower()))) for variant in first)
            lengths[name] = round(min(max(least, longest + 0.5), self._frame.width - 4.5), 2)
        return lengths

    def masthead_height(self, lines: list[str]) -> float:
        title, *others = map(literal, lines)
        room = self._frame.width
        rows = len(fit.fill_rows([length + 4.5 for length in self._fields.values()], room + 1.5))
        return 2 * line_count(title, room / 1.85) + sum(text_height(line, room) for line in others) + 2.4 * rows + 2.8
