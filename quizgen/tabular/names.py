"""Checks the names that a file gives to students, models and columns, which sheets will print."""

import re
import unicodedata
from collections.abc import Iterable

from quizgen.errors import QuizgenError
from quizgen.maths.prose import MATH_MARKS, first_few, listed
from quizgen.model.students import name_key
from quizgen.tabular.cells import Row, quoted
from quizgen.tabular.reader import Table

MAX_NAME_LENGTH = 200

_OTHER_ENCODING = "give --encoding (such as cp1250, cp1251 or gbk), or save the file as CSV UTF-8"
# Windows-1252 turns a name in another code page into a word with a sign in it, or one of accented letters alone.
_GARBLED = re.compile(r"[^\W\d][¡-©¬¯-³µ¶¸¹¼-¿×÷]|[¡-©¬¯-³µ¶¸¹¼-¿×÷][^\W\d]|(?<!\w)[À-ÿ]{3,}(?!\w)")


def printable_name(cell: str, where: str) -> str:
    """The name as typed, but on one line."""
    name = " ".join(cell.split())
    if any(unicodedata.category(character) == "Cc" or character == "\ufffd" for character in name):
        raise QuizgenError(f"{where}: the name {quoted(cell)} holds a control character or a damaged one. Retype it.")
    if len(name) > MAX_NAME_LENGTH:
        raise QuizgenError(f"{where}: the name {quoted(cell)} is over the limit of {MAX_NAME_LENGTH} characters.")
    return name


def name_for_prose(cell: str, where: str) -> str:
    """A model's or a column's name, which must not be taken for a formula."""
    if any(mark in cell for mark in MATH_MARKS):
        raise QuizgenError(f"{where}: the name {quoted(cell)} holds ‹ or ›, which quizgen keeps for formulas.")
    return printable_name(cell, where)


def require_legible(name: str, table: Table, row: Row) -> None:
    if table.encoding.is_guess and _GARBLED.search(name):
        raise QuizgenError(
            f"{table.where(row)}: the name {quoted(name)} looks garbled as {table.encoding.name}. "
            f"To say what the encoding is, {_OTHER_ENCODING}."
        )


def encoding_note(table: Table, names: list[str]) -> list[str]:
    """A sentence that shows each name that the wrong encoding could have changed."""
    if not table.separator or not (shown := [quoted(name) for name in names if not name.isascii()]):
        return []
    advice = f" If any is wrong, {_OTHER_ENCODING}." if table.encoding.is_guess else ""
    return [f"Read as {table.encoding.name}: {', '.join(shown)}.{advice}"]


def require_distinct(table: Table, named: Iterable[tuple[str, Row]]) -> None:
    seen: dict[str, list[tuple[str, Row]]] = {}
    for name, row in named:
        seen.setdefault(name_key(name), []).append((name, row))
    repeats = [
        f"{quoted(uses[0][0])} is on {listed(first_few([table.place(row) for _, row in uses]))}"
        for uses in seen.values()
        if len(uses) > 1
    ]
    if repeats:
        raise QuizgenError(f"{table.source} repeats a name: {'; '.join(first_few(repeats))}. Make each name different.")
