"""Measures text in a terminal's columns, and wraps it to the screen."""

import shutil
import textwrap
import unicodedata
from functools import lru_cache

from quizgen.maths.printing import print_math
from quizgen.maths.prose import print_prose
from quizgen.maths.syntaxes import TEXT
from quizgen.model.blocks import Text

INDENT = "  "
_WIDEST_LINE = 100
_LONGEST_UNBROKEN_MATH = 24
_UNBREAKABLE_SPACE = "\ue000"
"""It stands for a space while a line is wrapped. It is a private character, so no text holds it."""


def line_width() -> int:
    return min(shutil.get_terminal_size().columns, _WIDEST_LINE)


def letter_width(letter: str) -> int:
    """An accent shares its letter's column, and a wide letter takes two."""
    if unicodedata.combining(letter):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in "WF" else 1


@lru_cache(maxsize=4096)
def text_width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(letter_width, text))


def padded(text: str, width: int, align: str = "l") -> str:
    space = " " * (width - text_width(text))
    return text + space if align == "l" else space + text


def wrapped(text: Text, first_indent: str = "", later_indent: str = "") -> str:
    return textwrap.fill(
        print_prose(text, str, _math),
        width=line_width(),
        initial_indent=first_indent,
        subsequent_indent=later_indent,
        break_long_words=False,
        break_on_hyphens=False,
    ).replace(_UNBREAKABLE_SPACE, " ")


def after_marker(marker: str, text: Text) -> str:
    """Wraps the text so that its later lines start under its first, clear of the marker."""
    return wrapped(text, marker, " " * text_width(marker))


def _math(line: str) -> str:
    """A long line may break before a relation, and a short one nowhere."""
    joint = "\n" if len(line) > _LONGEST_UNBROKEN_MATH else ""
    unbreakable = print_math(line, TEXT, before_relation=joint).replace(" ", _UNBREAKABLE_SPACE)
    return unbreakable.replace(f"\n{_UNBREAKABLE_SPACE}", " ")
