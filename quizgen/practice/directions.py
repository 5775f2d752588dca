"""The directions that go with one problem on a screen."""

from quizgen.model.blocks import Text
from quizgen.model.problem import NumberPart, Problem
from quizgen.render.sheets import directions


def rounding_directions(problem: Problem) -> Text:
    """They are empty unless the student must type a number with decimals."""
    has_decimals = any(isinstance(part, NumberPart) and part.decimals for part in problem.parts)
    return directions([problem]) if has_decimals else ""
