"""Checks the single values that users give, such as a level, a title or a class list, against their limits."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar, get_args

from msgspec.structs import asdict, replace

from quizgen.catalogue import notation_named, syllabus
from quizgen.errors import QuizgenError, unknown
from quizgen.maths.formula import INPUT
from quizgen.maths.prose import listed
from quizgen.model.enrolment import could_be_same
from quizgen.model.problem import Level, Style
from quizgen.model.quiz import LEAST_FONT_SIZE, MOST_FONT_SIZE, Paper, Sheet
from quizgen.model.students import Student, id_key, name_key

MAX_RENAMED = 50
MAX_COUNT = 10_000
MAX_VARIANTS = 3_000
MAX_PROBLEMS = 30_000
_MAX_CHARACTERS = {"title": 300, "course": 300, "date": 100, "instructions": 5000, "header": 2000}
_MAX_NAME = 200
_SYMBOL = re.compile(r"(?=.{1,20}$)[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*")

Word = TypeVar("Word", bound=str)


def require_size(count: int, papers: int) -> None:
    for what, number, most in (("count", count, MAX_COUNT), ("number of variants", papers, MAX_VARIANTS)):
        if not 1 <= number <= most:
            raise QuizgenError(f"The {what} must be from 1 to {most:,}, not {number}.")
    if count * papers > MAX_PROBLEMS:
        raise QuizgenError(f"{papers} variants of {count} problems is over the limit of {MAX_PROBLEMS:,} problems.")


def checked_spares(spares: int) -> int:
    if not 0 <= spares <= MAX_VARIANTS:
        raise QuizgenError(f"The number of spares must be from 0 to {MAX_VARIANTS:,}, not {spares}.")
    return spares


def checked_level(level: str | Sequence[str] | None) -> Level | None:
    return _one_of("level", level, get_args(Level)) if level else None


def checked_style(style: str | Sequence[str] | None) -> Style | None:
    return _one_of("style", style, get_args(Style)) if style else None


def checked_sheet(sheet: Sheet) -> Sheet:
    for field, most in _MAX_CHARACTERS.items():
        require_text(field, getattr(sheet, field), most)
    if not (isinstance(sheet.font_size, int | float) and LEAST_FONT_SIZE <= sheet.font_size <= MOST_FONT_SIZE):
        raise QuizgenError(f"The font size must be from {LEAST_FONT_SIZE} to {MOST_FONT_SIZE} points.")
    return replace(sheet, font_size=float(sheet.font_size), paper=_one_of("paper size", sheet.paper, get_args(Paper)))


def checked_students(given: Sequence[str | Student]) -> tuple[Student, ...]:
    if isinstance(given, str):
        raise QuizgenError("Give the students as a list, not as one piece of text.")
    students = tuple(Student(student) if isinstance(student, str) else student for student in given)
    sharing: dict[tuple[str, str], list[Student]] = {}
    for student in students:
        for field, text in asdict(student).items():
            require_text(f"{field} {text[:20]!r}", text, _MAX_NAME)
        if not name_key(student.name):
            raise QuizgenError("Every student needs a name. For papers with none, ask for spares.")
        for field, key in (
            ("ID", id_key(student.id)),
            ("email", name_key(student.email)),
            ("name", name_key(student.name)),
        ):
            earlier = sharing.setdefault((field, key), [])
            if key and any(could_be_same(student, other) for other in earlier):
                cure = " Give each an ID or an email." if field == "name" else ""
                raise QuizgenError(f"Two students have the {field} '{getattr(student, field.lower())}'.{cure}")
            earlier.append(student)
    return students


def checked_notation(notation: str | Mapping[str, str]) -> Mapping[str, str]:
    if isinstance(notation, str):
        return notation_named(notation)
    if len(notation) > MAX_RENAMED:
        raise QuizgenError(f"A notation may rename up to {MAX_RENAMED} symbols.")
    known = {name.lower(): name for names in (syllabus().symbols, *syllabus().notations.values()) for name in names}
    for old, new in notation.items():
        for name in (old, new):
            if not (_SYMBOL.fullmatch(name) and INPUT.fullmatch(name)):
                raise QuizgenError(f"The notation has {name[:30]!r}, which is not a symbol such as SSE, p or SS_Res.")
        if known.get(old.lower(), old) != old:
            raise QuizgenError(f"The notation renames {old}, but that symbol is written {known[old.lower()]}.")
        if list(notation.values()).count(new) > 1 or (new in known.values() and new not in notation):
            raise QuizgenError(f"The notation would give {new} two meanings. Rename the other symbol too.")
    return notation


def require_text(what: str, text: str, most: int) -> None:
    if len(text) > most:
        raise QuizgenError(f"The {what} is over the limit of {most} characters.")
    for character in text:
        if unicodedata.category(character) in ("Cc", "Cs") and character not in "\n\r\t":
            raise QuizgenError(f"The {what} holds U+{ord(character):04X}, which is not a printable character.")


def _one_of(what: str, given: str | Sequence[str], valid: tuple[Word, ...]) -> Word:
    first, *others = dict.fromkeys(name.lower() for name in as_list(given))
    if others:
        raise QuizgenError(
            f"One {what} applies to the whole quiz, but {listed([first, *others])} were given. "
            "To give each problem its own, write a plan (--plan)."
        )
    for word in valid:
        if word == first:
            return word
    raise unknown(what, first, valid)


def as_list(names: str | Iterable[str]) -> list[str]:
    """One name may be given without its list."""
    return [names] if isinstance(names, str) else list(names)
