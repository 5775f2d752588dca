"""Moodle's embedded answers: each blank of a problem as a field such as {1:NUMERICAL:=4.75:0.0005}."""

from functools import lru_cache

from quizgen.model.general_mistakes import GENERAL_MISTAKES
from quizgen.model.problem import ChoicePart, NumberPart, OptionPart, Part, Problem
from quizgen.render.lms.answers import (
    Causes,
    FeedbackWriter,
    accepted_range,
    decimal_text,
    full_feedback,
    offered_options,
    trusted_decimals,
    wrong_numbers,
)
from quizgen.render.lms.text import words_html

# Moodle sizes a blank by its longest alternative, so a long wrong one hides the length of the key.
_PADDING = "~9999999999"


def fields(problem: Problem, points: float, is_brief: bool) -> list[str]:
    """One for each part, as HTML. Brief ones name a mistake without explaining it."""
    share = points / len(problem.parts)
    weight = int(share) if share >= 1 and share % 1 == 0 else 1  # Moodle reads only whole weights.
    feedback = _brief_feedback_writer(problem) if is_brief else _escaped_full_feedback
    return [f"{{{weight}:{_field(problem, part, feedback)}}}" for part in problem.parts]


def _field(problem: Problem, part: Part, feedback: FeedbackWriter) -> str:
    if isinstance(part, NumberPart):
        wrong = [
            f"~{value:.14g}:{_margin_text(margin)}#{feedback(causes)}"
            for value, margin, causes in wrong_numbers(problem, part)
        ]
        return f"NUMERICAL:{_right_alternatives(part)}{''.join(wrong)}{_PADDING}"
    if isinstance(part, OptionPart):
        form, penalty = "MULTICHOICE_V", "%0%"
    else:
        assert isinstance(part, ChoicePart)
        form, penalty = ("MULTIRESPONSE", "%-100%") if part.several else ("MULTICHOICE", "%0%")
    # A wrong option states its weight, or one that starts with = would be read as right.
    alternatives = [
        f"{'=' if is_right else penalty}{_escaped(text)}{why and '#'}{why}"
        for text, is_right, why in offered_options(part, feedback)
    ]
    return f"{form}:{'~'.join(alternatives)}"


def _right_alternatives(part: NumberPart) -> str:
    """Moodle shows the first alternative as the correct answer, so the printed key comes before its range."""
    places = min(part.decimals + 2, trusted_decimals(part, "Moodle"))
    low, high = accepted_range(part, places)
    centre, margin = decimal_text(5 * (low + high), places + 1), decimal_text(5 * (high - low), places + 1)
    return f"={centre}:{margin}" if centre == part.answer else f"={part.answer}~={centre}:{margin}"


@lru_cache(maxsize=1024)
def _margin_text(margin: float) -> str:
    """A pool has tens of thousands of wrong numbers, but few different margins."""
    return f"{margin:.14g}"


def _escaped_full_feedback(causes: Causes) -> str:
    return _escaped(full_feedback(causes))


def _brief_feedback_writer(problem: Problem) -> FeedbackWriter:
    titles = {name: _titles_html(problem.title_of(name)) for name in (*GENERAL_MISTAKES, *problem.mistake_titles)}

    def brief_feedback(causes: Causes) -> str:
        alone = titles.get(causes[0].mistake) if len(causes) == 1 else None
        return alone or _titles_html(*[problem.title_of(cause.mistake) for cause in causes])

    return brief_feedback


@lru_cache(maxsize=1024)
def _titles_html(*titles: str) -> str:
    return _escaped(words_html(" Or: ".join(f"{title}." for title in dict.fromkeys(titles))))


@lru_cache(maxsize=8192)
def _escaped(html: str) -> str:
    """Moodle decodes a field's entities once, so they are escaped twice. The HTML holds no bare ~."""
    return html.replace("&", "&amp;").replace("#", r"\#").replace("}", r"\}")
