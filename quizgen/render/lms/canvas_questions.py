"""Each blank of a problem as a Canvas question that stands alone."""

from typing import NamedTuple

from markupsafe import Markup, escape

from quizgen.errors import QuizgenError
from quizgen.maths.rounding import fixed
from quizgen.maths.tolerance import ANSWER_DECIMALS
from quizgen.model.problem import NumberPart, OptionPart, Part, Problem, WrittenPart
from quizgen.render.lms.answers import (
    Option,
    accepted_range,
    decimal_text,
    full_feedback,
    offered_options,
    trusted_decimals,
    wrong_numbers,
    wrong_sets_html,
)
from quizgen.render.lms.blocks import blocks_html, mistakes_html, stem_html
from quizgen.render.lms.directions import screen_prompt
from quizgen.render.lms.text import prose_html

_MOST_DECIMALS = 4
"""Canvas keeps no more of a range's ends."""
_LONGEST_STEM = 14_000
"""Canvas drops a question's text past 16,384 characters, counted after it adds the prompt and respaces the styles."""
_FIRST_OPTION_ID = 1001


class Answers(NamedTuple):
    """How a blank is answered and marked. Its texts are HTML."""

    sort: str
    """Canvas's name for the sort of question."""
    directions: str = ""
    accepted: tuple[str, str] | None = None
    """A value with a margin would lose its ends, since the importer of New Quizzes finds the margin in floats."""
    options: tuple[tuple[int, Option], ...] = ()
    """Each follows its id."""
    mistakes: str = ""
    """It is shown after any wrong answer, since Canvas would take a listed wrong number as right."""


class Question(NamedTuple):
    label: str
    stem: Markup
    """It and the solution are HTML that is escaped for XML already, since every blank of a problem repeats them."""
    prompt: str
    answers: Answers
    solution: Markup


def questions_of(problem: Problem, stem_images: str, solution_images: str) -> list[Question]:
    """The last two arguments are image addresses, as `blocks_html` takes them."""
    stem = stem_html(problem, stem_images)
    if len(stem) > _LONGEST_STEM:
        raise QuizgenError(
            f"Canvas cannot hold problem {problem.number}: its text comes to {len(stem):,} characters, and the limit "
            f"is {_LONGEST_STEM:,}. Compare fewer models, or choose another format."
        )
    escaped_stem, solution = escape(stem), escape(blocks_html(problem.solution, solution_images))
    return [
        Question(part.label, escaped_stem, _bold(prose_html(screen_prompt(part))), _answers(problem, part), solution)
        for part in problem.parts
    ]


def _answers(problem: Problem, part: Part) -> Answers:
    if isinstance(part, NumberPart):
        return _numerical_answers(problem, part)
    if isinstance(part, WrittenPart):
        return Answers("essay")
    options = offered_options(part)
    if isinstance(part, OptionPart):
        lettered = zip(part.options, options, strict=True)
        options = [option._replace(text=f"({letter}) {option.text}") for letter, option in lettered]
    numbered = tuple(enumerate(options, _FIRST_OPTION_ID))
    if isinstance(part, OptionPart) or not part.several:
        return Answers("multiple_choice", options=numbered)
    return Answers("multiple_answers", options=numbered, mistakes=_mistakes(wrong_sets_html(part)))


def _numerical_answers(problem: Problem, part: NumberPart) -> Answers:
    """An answer that needs too many decimals is typed multiplied by a power of ten."""
    power = part.decimals - ANSWER_DECIMALS if part.decimals > _MOST_DECIMALS else 0
    decimals = part.decimals - power
    trusted_decimals(part, "Canvas", power)
    low, high = (decimal_text(units, _MOST_DECIMALS) for units in accepted_range(part, _MOST_DECIMALS + power))
    mistakes = [
        (_as_typed(causes[0].value * 10**power, decimals), full_feedback(causes))
        for _, _, causes in sorted(wrong_numbers(problem, part))
    ]
    scaling = _bold(rf"Multiply your answer by \(10^{{{power}}}\), and type the result to {decimals} decimals.")
    return Answers("numerical", scaling if power else "", (low, high), mistakes=_mistakes(mistakes))


def _as_typed(value: float, decimals: int) -> str:
    places = decimals or ANSWER_DECIMALS  # A mistaken count need not be whole.
    return fixed(float(value), places).rstrip("0").rstrip(".").replace("-", "−")


def _mistakes(mistakes: list[tuple[str, str]]) -> str:
    return mistakes_html("Is your answer one of these?", mistakes) if mistakes else ""


def _bold(html: str) -> str:
    return f"<p><b>{html}</b></p>"
