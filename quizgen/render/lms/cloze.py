"""Moodle's embedded answers: each blank of a problem as a field such as {1:NUMERICAL:=4.75:0.0005}."""

from functools import lru_cache

from quizgen.model.problem import ChoicePart, NumberPart, OptionPart, Part, Problem
from quizgen.render.lms.answers import Describe, accepted, decimal, explained, most_places, named, options, traps

# Moodle sizes a blank by its longest alternative, so a long wrong one hides the length of the key.
_PADDING = "~9999999999"


def fields(problem: Problem, points: float, is_brief: bool) -> list[str]:
    """One for each part, as HTML. Brief ones name a mistake without explaining it."""
    share = points / len(problem.parts)
    weight = int(share) if share >= 1 and share % 1 == 0 else 1  # Moodle reads only whole weights.
    describe = named(problem) if is_brief else explained
    return [f"{{{weight}:{_field(problem, part, describe)}}}" for part in problem.parts]


def _field(problem: Problem, part: Part, describe: Describe) -> str:
    if isinstance(part, NumberPart):
        return f"NUMERICAL:{_right(part)}{_wrong(problem, part, describe)}{_PADDING}"
    if isinstance(part, OptionPart):
        form, penalty = "MULTICHOICE_V", "%0%"
    else:
        assert isinstance(part, ChoicePart)
        form, penalty = ("MULTIRESPONSE", "%-100%") if part.several else ("MULTICHOICE", "%0%")
    # A wrong option states its weight, or one that starts with = would be read as right.
    alternatives = "~".join(
        ("=" if is_right else penalty) + _escaped(text) + (feedback and f"#{_escaped(feedback)}")
        for text, is_right, feedback in options(part, describe)
    )
    return f"{form}:{alternatives}"


def _right(part: NumberPart) -> str:
    """Moodle shows the first alternative as the correct answer, so the printed key comes before its band."""
    places = min(part.decimals + 2, most_places(part, "Moodle"))
    low, high = accepted(part, places)
    centre, margin = decimal(5 * (low + high), places + 1), decimal(5 * (high - low), places + 1)
    return f"={centre}:{margin}" if centre == part.answer else f"={part.answer}~={centre}:{margin}"


def _wrong(problem: Problem, part: NumberPart, describe: Describe) -> str:
    bands = traps(problem, part)
    return "".join([f"~{value:.14g}:{margin:.14g}#{_escaped(describe(causes))}" for value, margin, causes in bands])


@lru_cache(maxsize=8192)
def _escaped(html: str) -> str:
    """Moodle decodes a field's entities once, so they are escaped twice. The HTML holds no bare ~."""
    return html.replace("&", "&amp;").replace("#", r"\#").replace("}", r"\}")
