"""The directions of a question that stands alone on a screen, as in Moodle, Canvas and the practice page."""

import re

from quizgen.model.blocks import Grid, Text
from quizgen.model.problem import NumberPart, OptionPart, Part, Problem, WrittenPart
from quizgen.render import sheets

_DIRECTIONS_FOR_TYPING = (
    r"(List|Name) them all(, or write “none”)?",
    r"Answer “\w+”(,? or “\w+”| with a term)*",
    r"Give (its|their) numbers?(, from \d+ to \d+)?",
    r"Join its \w+ with \+, as the table does",
)
_HOW_TO_TYPE = re.compile(rf"(?<=[?.]) ({'|'.join(_DIRECTIONS_FOR_TYPING)})\.$")


def directions_and_formulas(problem: Problem) -> tuple[Text, sheets.Formulas | None]:
    """As much of the head of a printed paper as applies to this problem."""
    formulas = sheets.formulas_in_force([problem])
    has_numbers = any(
        isinstance(part, NumberPart) or (isinstance(part, OptionPart) and part.spans) for part in problem.parts
    )
    sentences = (sheets.directions([problem]) if has_numbers else "", formulas.source if formulas else "")
    return " ".join(filter(None, sentences)), formulas if problem.formulas else None


def screen_prompt(asked: Part | Grid) -> Text:
    """On a screen a choice is picked, so a last sentence that says only how to type one is left out."""
    prompt = asked.instruction if isinstance(asked, Grid) else asked.prompt
    return prompt if isinstance(asked, NumberPart | WrittenPart) else _HOW_TO_TYPE.sub("", prompt)
