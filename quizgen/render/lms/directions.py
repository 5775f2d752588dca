"""The directions of a question that stands alone on a screen, as in Moodle, Canvas and the practice page."""

import re

from quizgen.model.blocks import Text
from quizgen.model.problem import NumberPart, OptionPart, Problem
from quizgen.render import sheets

_HOW_TO_TYPE = re.compile(r"(?<=[?.]) (?:(?:List|Name) them all|Answer “|Give (?:its|their) number|Join its )[^?]*$")


def directions_and_formulas(problem: Problem) -> tuple[Text, sheets.Formulas | None]:
    """As much of the head of a printed paper as applies to this problem."""
    formulas = sheets.formulas_in_force([problem])
    has_numbers = any(
        isinstance(part, NumberPart) or (isinstance(part, OptionPart) and part.spans) for part in problem.parts
    )
    sentences = (sheets.directions([problem]) if has_numbers else "", formulas.source if formulas else "")
    return " ".join(filter(None, sentences)), formulas if problem.formulas else None


def screen_prompt(prompt: Text) -> Text:
    """On a screen a choice is picked, so the prompt loses any directions for typing one."""
    return _HOW_TO_TYPE.sub("", prompt)
