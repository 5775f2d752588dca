"""The teacher's copy, as elements: each paper's key on one page, and then its worked solutions."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from quizgen.maths.prose import literal
from quizgen.model.blocks import Table, Text
from quizgen.model.problem import OptionPart, Part, WrittenPart
from quizgen.model.quiz import Quiz, Variant
from quizgen.render import elements, fit, sheets
from quizgen.render.elements import Booklet, Element
from quizgen.render.leeway import leeway
from quizgen.render.quiz_facts import is_multiple_choice, papers_in_use
from quizgen.render.typesetting import Typesetter
from quizgen.render.widths import width

_LEAST_COLUMN = 12.0
_KEY_LINE = 1.42
_PROBLEM_GAP = 0.45
_ABOVE_KEY = 11.0
"""The masthead, the note and the heading."""
_SCALES = (0.9, 0.8, 0.72, 0.65)
_LETTERS_IN_A_GROUP = 5


class _Entry(NamedTuple):
    label: str
    answer: Text
    beside: Text
    """It follows the answer in small type."""
    length: float


_Group = tuple[str, list[_Entry]]
"""The entries that begin on a new line, after a problem's number."""


class AnswerKeys:
    def __init__(self, quiz: Quiz, setter: Typesetter) -> None:
        self._quiz, self._setter = quiz, setter
        self._frame = fit.frame_of(quiz.sheet)
        self._papers = papers_in_use(quiz)

    def __iter__(self) -> Iterator[Booklet]:
        quiz, first = self._quiz, self._papers[0]
        if len(self._papers) == 1:
            yield Booklet(sheets.page_mark(quiz, first), chain(self._keys(), self._solutions(first)))
            return
        yield Booklet(sheets.page_mark(quiz), self._keys())
        for variant in self._papers:
            yield Booklet(sheets.page_mark(quiz, variant), self._solutions(variant))

    def _keys(self) -> Iterator[Element]:
        quiz, setter = self._quiz, self._setter
        yield elements.Masthead(setter.words(sheets.answers_title(quiz)), [], sheets.answers_note(quiz))
        if note := sheets.leeway_note(quiz):
            yield elements.Note(note)
        if grid := self._marking_grid():
            yield elements.Section(setter.words("Marking grid"))
            yield setter.table(grid, self._frame, elements.Lookup)
        else:
            yield from map(self._key, self._papers)

    def _marking_grid(self) -> Table | None:
        """A class's letters, if each paper's fit on one row."""
        if len(self._papers) == 1 or not is_multiple_choice(self._papers[0].problems):
            return None
        rows = []
        for variant in self._papers:
            parts = [part for problem in variant.problems for part in problem.parts]
            groups = [parts[start : start + _LETTERS_IN_A_GROUP] for start in range(0, len(parts), _LETTERS_IN_A_GROUP)]
            letters = ("".join(part.answer for part in group) for group in groups)
            rows.append((literal(f"{variant.number} {variant.owner}".strip()), *letters))
        header = ("Variant", *("–".join(dict.fromkeys((group[0].label, group[-1].label))) for group in groups))
        grid = Table(header, tuple(rows), "l" * len(header))
        return grid if fit.table_columns(grid, self._frame).scale >= _SCALES[1] else None

    def _key(self, variant: Variant) -> elements.Key:
        groups, scale, flows = self._key_layout(variant)
        columns, column_width = self._key_columns(scale)
        prose, lines = self._setter.prose, []
        for number, entries in groups:
            spans = _spans(entries, columns, column_width)
            cells = [
                (span, entry.label, prose(entry.answer), prose(entry.beside))
                for span, entry in zip(spans, entries, strict=True)
            ]
            for row in fit.fill_rows(spans, columns):
                lines.append(("" if row[0] else number, [cells[place] for place in row]))
        return elements.Key(
            self._setter.words(self._with_variant("Key", variant)), lines, columns, column_width, scale, flows
        )

    def _key_layout(self, variant: Variant) -> tuple[list[_Group], float, bool]:
        """To fit one page, the type shrinks and then the problems share lines. A key that is still too long flows."""
        small, scales = self._frame.small, (1.0,) if self._frame.is_large_print else _SCALES
        usual = [
            (str(problem.number), [_entry(part, len(problem.parts) > 1, small) for part in problem.parts])
            for problem in variant.problems
        ]
        if scale := self._largest_scale_that_fits(usual, scales):
            return usual, scale, False
        parts = [part for problem in variant.problems for part in problem.parts]
        if self._could_fit(len(parts), scales[-1]):
            shared = [("", [_entry(part, True, small, is_brief=True) for part in parts])]
            if scale := self._largest_scale_that_fits(shared, scales):
                return shared, scale, False
        return usual, scales[0], True

    def _could_fit(self, count: int, scale: float) -> bool:
        """Whether this many entries would fit if each took only one column."""
        return scale * _KEY_LINE * count / self._key_columns(scale)[0] <= self._frame.height - _ABOVE_KEY

    def _largest_scale_that_fits(self, groups: list[_Group], scales: Sequence[float]) -> float | None:
        room, count = self._frame.height - _ABOVE_KEY, sum(len(entries) for _, entries in groups)
        possible = (scale for scale in scales if self._could_fit(count, scale))
        return next((scale for scale in possible if self._key_height(groups, scale) <= room), None)

    def _key_columns(self, scale: float) -> tuple[int, float]:
        room = self._frame.width / scale - fit.NUMBER_INDENT
        columns = max(int(room / _LEAST_COLUMN), 1)
        return columns, round(room / columns - 0.01, 2)

    def _key_height(self, groups: list[_Group], scale: float) -> float:
        columns, column_width = self._key_columns(scale)
        lines = sum(len(fit.fill_rows(_spans(entries, columns, column_width), columns)) for _, entries in groups)
        lines += sum(int(1.05 * entry.length / (columns * column_width)) for _, entries in groups for entry in entries)
        return scale * (_KEY_LINE * lines + _PROBLEM_GAP * len(groups))

    def _solutions(self, variant: Variant) -> Iterator[Element]:
        yield elements.Section(self._setter.words(self._with_variant("Worked solutions", variant)))
        for problem in variant.problems:
            body = self._setter.blocks(problem.solution, self._frame)
            yield elements.Solution(problem.number, sheets.solution_heading(problem), body)

    def _with_variant(self, title: str, variant: Variant) -> str:
        return f"{title} · {sheets.variant_title(variant)}" if len(self._quiz.variants) > 1 else title


def _entry(part: Part, is_labelled: bool, small: float, is_brief: bool = False) -> _Entry:
    if isinstance(part, WrittenPart):
        answer, beside = "", "By hand" if is_brief else "Mark this by hand, from the worked solution."
    elif isinstance(part, OptionPart):
        answer, beside = part.answer, "" if is_brief else part.options[part.answer]
    else:
        answer, beside = literal(part.answer), leeway(part)
    length = 2.2 * is_labelled + width(answer) + small * width(beside) + 0.8
    return _Entry(part.label if is_labelled else "", answer, beside, length)


def _spans(entries: list[_Entry], columns: int, column_width: float) -> list[int]:
    """How many columns each entry takes."""
    return [min(math.ceil(entry.length / column_width), columns) for entry in entries]
