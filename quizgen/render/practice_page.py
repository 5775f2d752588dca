"""One offline page for practice. It holds no checker: an answer is looked up in the tables that Moodle is given."""

from functools import partial
from typing import NamedTuple
from zlib import crc32

import msgspec
from jinja2 import Environment

from quizgen.checker.hints import hints_for
from quizgen.errors import QuizgenError
from quizgen.maths.printing import print_math
from quizgen.maths.syntaxes import TEXT
from quizgen.model.blocks import Block
from quizgen.model.problem import ChoicePart, NumberPart, Part, Problem, WrittenPart
from quizgen.model.quiz import Quiz, Variant
from quizgen.render import sheets, statistical_tables
from quizgen.render.environment import environment
from quizgen.render.formats import OnProgress
from quizgen.render.lms.answers import (
    accepted_range,
    decimal_text,
    full_feedback,
    offered_options,
    wrong_numbers,
    wrong_sets,
)
from quizgen.render.lms.directions import directions_and_formulas, screen_prompt

_MOST_PROBLEMS = 1_000
_MOST_BYTES = 1_500_000
_EXTRA_PLACES = 6
"""Enough that the ends of a band hold for an answer copied whole from a calculator."""


class Hints(NamedTuple):
    method: list[Block]
    working: list[Block]
    method_at: str
    """The label of an earlier part with the same first hint, which the file then holds only once."""


class Lookups:
    """What the page's script looks up. Each feedback is stored once, and referred to by its place."""

    def __init__(self) -> None:
        self._places: dict[str, int] = {}

    @property
    def feedback(self) -> list[str]:
        return list(self._places)

    def of(self, problem: Problem, part: Part) -> str:
        """As JSON. A single choice needs none, because its feedback stands beside each option."""
        table: object = None
        if isinstance(part, NumberPart):
            places = part.decimals + _EXTRA_PLACES
            right = [float(decimal_text(end, places)) for end in accepted_range(part, places)]
            wrong = [[*band, self._place(full_feedback(causes))] for *band, causes in wrong_numbers(problem, part)]
            table = [right, wrong]
        elif isinstance(part, ChoicePart) and part.several:
            sets = [[_ticks(part, picked), self._place(feedback)] for picked, feedback in wrong_sets(part).items()]
            table = [_ticks(part, part.key), sets]
        return "" if table is None else msgspec.json.encode(table).decode()

    def _place(self, feedback: str) -> int:
        return self._places.setdefault(feedback, len(self._places))


def files(quiz: Quiz, advance: OnProgress) -> list[bytes]:
    papers = sheets.in_use(quiz)
    count = sum(len(paper.problems) for paper in papers)
    if count > _MOST_PROBLEMS:
        raise QuizgenError(
            f"The variants have {count:,} problems in all, and the limit for a practice page is {_MOST_PROBLEMS:,}. "
            "Make fewer, or choose some with render --variant."
        )
    page = _page(environment("practice_page"), quiz, papers)
    if len(page) > _MOST_BYTES:
        page = _page(_without_mathml(), quiz, papers)
    advance(len(quiz.variants))
    return [page]


def _page(jinja: Environment, quiz: Quiz, papers: list[Variant]) -> bytes:
    helpers = {
        "options": offered_options,
        "asked": screen_prompt,
        "rules": directions_and_formulas,
        "hints_of": _hints,
        "fingerprint": _fingerprint,
    }
    tables = statistical_tables.as_blocks() if sheets.is_exam(quiz) else []
    context = {"quiz": quiz, "papers": papers, "lookups": Lookups(), "tables": tables}
    return jinja.get_template("page.html").render(helpers | context).encode()


def _without_mathml() -> Environment:
    """A displayed line of working is a tenth of the size as plain text."""
    jinja = environment("practice_page").overlay()
    jinja.filters = jinja.filters | {"math": partial(print_math, syntax=TEXT)}
    return jinja


def _ticks(part: ChoicePart, picked: tuple[str, ...]) -> list[int]:
    """The places of the boxes to tick. The last box is "none of these"."""
    return [place for place, choice in enumerate(part.choices) if choice in picked] or [len(part.choices)]


def _hints(problem: Problem) -> list[Hints | None]:
    """The page cannot know what a student will have found, so no hint uses another part's answer."""
    found: list[Hints | None] = []
    first_with: dict[tuple[Block, ...], str] = {}
    for part in problem.parts:
        method, working = hints_for(problem, part, ())
        first = first_with.setdefault(tuple(method), part.label)
        is_written = isinstance(part, WrittenPart)
        found.append(None if is_written else Hints(method, working, "" if first == part.label else first))
    return found


def _fingerprint(problem: Problem) -> str:
    """Saved answers are filed under this, so that they never turn up beside a problem that was drawn again."""
    return f"{crc32(msgspec.json.encode([problem.stem, [(part.prompt, part.answer) for part in problem.parts]])):x}"
