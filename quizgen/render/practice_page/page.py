"""Writes the page in the fullest form that keeps it small enough to send."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple
from zlib import crc32

import msgspec
from jinja2 import Environment
from markupsafe import escape

from quizgen.errors import QuizgenError
from quizgen.maths.printing import print_math
from quizgen.maths.prose import print_prose
from quizgen.maths.syntaxes import TEXT
from quizgen.model.blocks import Grid, Table
from quizgen.model.problem import Problem
from quizgen.model.quiz import Quiz
from quizgen.progress import OnProgress
from quizgen.render.environment import environment
from quizgen.render.lms.answers import offered_options
from quizgen.render.lms.blocks import essential_blocks
from quizgen.render.lms.directions import directions_and_formulas, screen_prompt
from quizgen.render.practice_page.hints import blank_hints, table_hints
from quizgen.render.practice_page.script_data import ScriptData
from quizgen.render.quiz_facts import is_exam, papers_in_use
from quizgen.render.statistical_tables import statistical_tables

_MOST_PROBLEMS = 1_000
_MOST_BYTES = 1_500_000


class _Layout(NamedTuple):
    is_compact: bool = True
    """Tables of blanks, and plots that a solution can do without, are compressed for the script to put in."""
    text_filters: tuple[str, ...] = ()
    """The filters that print mathematics as plain text, which is a tenth of the size."""
    marks_table_choices: bool = True
    """Whether a choice in a table of blanks is marked with scripts off."""


_FULLEST_FIRST = (
    _Layout(is_compact=False),
    _Layout(),
    _Layout(text_filters=("math",)),
    _Layout(text_filters=("math", "prose")),
    _Layout(text_filters=("math", "prose"), marks_table_choices=False),
)


def files(quiz: Quiz, advance: OnProgress) -> list[bytes]:
    count = sum(len(paper.problems) for paper in papers_in_use(quiz))
    if count > _MOST_PROBLEMS:
        raise QuizgenError(
            f"The variants have {count:,} problems in all, and the limit for a practice page is {_MOST_PROBLEMS:,}. "
            "Make fewer, or choose some with render --variant."
        )
    *fuller, smallest = (_page_texts(quiz, layout) for layout in _FULLEST_FIRST)
    page = next(filter(None, map(_if_small_enough, fuller)), None) or "".join(smallest).encode()
    advance(len(quiz.variants))
    return [page]


def _if_small_enough(texts: Iterator[str]) -> bytes | None:
    """Stops writing as soon as the page passes the limit."""
    page = bytearray()
    for text in texts:
        page += text.encode()
        if len(page) > _MOST_BYTES:
            return None
    return bytes(page)


def _page_texts(quiz: Quiz, layout: _Layout) -> Iterator[str]:
    """Nothing is prepared until the first text is taken, since most layouts are never tried."""
    tables = statistical_tables() if is_exam(quiz) else []
    template = _environment(layout.text_filters).get_template("page.html")
    yield from template.generate(
        quiz=quiz, papers=papers_in_use(quiz), tables=tables, layout=layout, script_data=ScriptData()
    )


@cache
def _environment(text_filters: tuple[str, ...]) -> Environment:
    math = partial(print_math, syntax=TEXT)
    as_text = {"math": math, "prose": lambda text: escape(print_prose(text, str, math))}
    jinja = environment("practice_page").overlay()
    jinja.filters = jinja.filters | {name: as_text[name] for name in text_filters}
    jinja.filters |= {
        "blank_hints": blank_hints,
        "directions_and_formulas": directions_and_formulas,
        "essential_blocks": essential_blocks,
        "fingerprint": _fingerprint,
        "offered_options": offered_options,
        "screen_prompt": screen_prompt,
        "table_hints": table_hints,
        "table_of_labels": _table_of_labels,
    }
    return jinja


def _table_of_labels(grid: Grid, problem: Problem) -> Table:
    rows = tuple(
        (row.caption, *("" if place is None else problem.parts[place].label for place in row.parts))
        for row in grid.rows
    )
    return Table(grid.header, rows, "l" + "r" * len(grid.header[1:]))


def _fingerprint(problem: Problem) -> str:
    """Saved answers are filed under this, so that they never turn up beside a problem that was drawn again."""
    return f"{crc32(msgspec.json.encode([problem.stem, [(part.prompt, part.answer) for part in problem.parts]])):x}"
