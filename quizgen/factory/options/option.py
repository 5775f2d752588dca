"""The options of a multiple-choice question, before they are stored."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from quizgen.authoring import Asked, Chosen, Mistake
from quizgen.model.blocks import Text
from quizgen.model.problem import ChoicePart, NumberPart

LETTERS = "ABCDE"
WRONG_OPTIONS = len(LETTERS) - 1

Cause = tuple[Mistake, Text]
"""A mistake and its feedback."""


class Option(NamedTuple):
    text: Text
    causes: tuple[Cause, ...] = ()
    number: str = ""
    """The number in its text, if it has one."""
    choice: str = ""
    """The choice that is paired with that number."""


class OptionSet(NamedTuple):
    """Five options in the order printed, with the question that they answer."""

    question: Text
    options: Sequence[Option]
    key: int
    about: Sequence[Asked | Chosen] = ()
    """The answers that a student must work out."""
    open_part: NumberPart | ChoicePart | None = None
    """How to mark a value or a name that is typed in place of a letter."""
    spans: Mapping[str, tuple[float, float]] = {}
    """By letter, the values that each numeric option stands for."""
    hint: Text = ""
    """The first hint, where there is no answer to take one from."""


def causes_of(choice: str, chosen: Chosen) -> tuple[Cause, ...]:
    """The mistakes that lead a student to this one choice."""
    return tuple((slip.mistake, slip.feedback) for picked, slip in chosen.slips if picked == (choice,))
