"""Prose with mathematics in it: "The total is ‹x = 4›". Everything outside the marks is literal text."""

import re
from collections.abc import Callable, Iterable, Mapping

from quizgen.maths.formula import INPUT
from quizgen.maths.printing import print_math
from quizgen.maths.syntaxes import TEXT

MATH_MARKS = "‹›"
_MATH = re.compile("‹([^‹›]+)›")
_BARE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")


def split_prose(text: str) -> list[str]:
    """Words at the even places and mathematics at the odd ones."""
    pieces = _MATH.split(text)
    if MATH_MARKS in text:
        pieces[::2] = [words.replace(MATH_MARKS, MATH_MARKS[0]) for words in pieces[::2]]
    return pieces


def literal(text: str) -> str:
    """A user's text as prose. An empty pair of marks stands for the opening mark itself."""
    return text.replace(MATH_MARKS[0], MATH_MARKS)


def print_prose(text: str, words: Callable[[str], str], math: Callable[[str], str]) -> str:
    if MATH_MARKS[0] not in text:
        return words(with_true_minus(text))
    pieces = split_prose(text)
    pieces[::2] = map(words, pieces[::2])
    pieces[1::2] = map(math, pieces[1::2])
    return "".join(pieces)


def with_true_minus(text: str) -> str:
    """A cell or a key that is just a negative number gets a minus sign in place of its hyphen."""
    return f"−{text[1:]}" if text[:1] == "-" and _BARE_NUMBER.fullmatch(text) else text


def plain(text: str) -> str:
    """Prose as plain Unicode, for a terminal or JSON. A bare number keeps its ASCII sign."""
    if MATH_MARKS[0] not in text:
        return text
    return print_prose(text, str, lambda line: print_math(line, TEXT))


def listed(items: list[str] | tuple[str, ...], conjunction: str = "and") -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def first_few(items: list[str], most: int = 10) -> list[str]:
    """Cuts a long list down to `most` items, of which the last counts those left off."""
    return items if len(items) <= most else [*items[: most - 1], f"{len(items) - most + 1} more"]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def legend(equations: Iterable[str], meanings: Mapping[str, str]) -> str:
    """A sentence that says what the symbols on the right of these equations mean."""
    used = {name for equation in equations for name in INPUT.findall(equation.partition(" = ")[2])}
    clauses = [f"‹{name}› is {meaning}" for name, meaning in meanings.items() if name in used]
    return f"Here {'; '.join(clauses)}." if clauses else ""
