"""One option of a multiple-choice question."""

from typing import NamedTuple

from quizgen.blocks import Text

LETTERS = "ABCDE"


class Option(NamedTuple):
    text: Text
    causes: tuple[tuple[str, Text], ...] = ()
    """The id and the feedback of each mistake that leads here."""
    number: str = ""
    choice: str = ""


class Options(NamedTuple):
    """Five, in the order printed."""

    question: Text
    options: list[Option]
    key: int
