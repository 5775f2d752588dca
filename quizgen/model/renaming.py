"""Gives a problem's symbols other names, wherever they are printed or used. No value changes."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

from quizgen.maths.formula import INPUT
from quizgen.maths.prose import plain, split_prose
from quizgen.model.problem import Problem

_MATHEMATICS = frozenset(("math", "routes", "equation"))
_BY_SYMBOL = frozenset(("inputs", "sources", "feeds", "symbols", "changes"))
_FOR_PROGRAMS = frozenset(
    ("type", "kind", "topic", "convention", "givens", "quantity", "model", "exact", "answer", "align")
) | frozenset(("choices", "choice", "key", "aliases", "double_slips"))
_FIGURES = frozenset(("plot", "tree", "regions", "dendrogram", "panels"))
_PIECES = re.compile(r"(Delta(?=\w)|Expected|)([^_]+)(.*)")
_ABBREVIATION = re.compile(r"\b[A-Z]{3,}\b")


class Renaming:
    """Works on a problem as JSON holds it, so that it serves every stored format."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = names
        self.seen: set[str] = set()
        """The names met so far, without their subscripts."""

    def of(self, stored: Any, field: str = "") -> Any:
        if field in _FOR_PROGRAMS or not isinstance(stored, (str, list, dict)):
            return stored
        if isinstance(stored, str):
            return self._mathematics(stored) if field in _MATHEMATICS else self._prose(stored)
        if isinstance(stored, list):
            return [self._mistake(item) if field == "mistakes" else self.of(item, field) for item in stored]
        if field in _BY_SYMBOL:
            return {self._name(name): self.of(value) for name, value in stored.items()}
        if field == "mistake_titles":
            return {name: plain(self._prose(title)) for name, title in stored.items()}
        if stored.get("type") == "listing":
            return stored
        if stored.get("type") in _FIGURES:
            return self._figure(stored)
        is_a_record = field not in ("hints", "options", "values") or "text" in stored
        return {name: self.of(value, name if is_a_record else "") for name, value in stored.items()}

    def _mistake(self, stored: list[Any]) -> list[Any]:
        is_a_choice = isinstance(stored[1], list)
        fields = ("quantity", "choices", "", "") if is_a_choice else ("quantity", "", "", "", "changes", "routes")
        return [self.of(value, field) for value, field in zip(stored, fields, strict=False)]

    def _figure(self, stored: Any) -> Any:
        """A figure's captions are plain text, with their symbols unmarked."""
        if isinstance(stored, dict):
            return {name: self._figure(value) for name, value in stored.items()}
        if isinstance(stored, list):
            return [self._figure(item) for item in stored]
        if not isinstance(stored, str):
            return stored
        return INPUT.sub(lambda word: plain(f"‹{self._names[word[0]]}›") if word[0] in self._names else word[0], stored)

    def _name(self, name: str) -> str:
        found = _PIECES.fullmatch(name)
        if found is None or name in self._names:
            return self._names.get(name, name)
        prefix, stem, subscript = found.groups()
        self.seen.add(stem)
        return prefix + self._names.get(stem, stem) + subscript

    def _mathematics(self, line: str) -> str:
        return INPUT.sub(lambda name: self._name(name[0]), line)

    def _prose(self, text: str) -> str:
        if "‹›" in text:
            return text  # It is a user's own.
        pieces = split_prose(text)
        pieces[::2] = (_ABBREVIATION.sub(lambda word: self._word(word[0]), words) for words in pieces[::2])
        pieces[1::2] = (f"‹{self._mathematics(line)}›" for line in pieces[1::2])
        return "".join(pieces)

    def _word(self, word: str) -> str:
        new = self._names.get(word, word)
        return new if new.isalpha() else f"‹{new}›"


def in_notation(problem: Problem, names: Mapping[str, str], usual_meanings: Mapping[str, str]) -> Problem:
    """The problem in a course's own letters. A symbol to which the problem gives an unusual meaning is left alone."""
    names = {
        old: new for old, new in names.items() if old not in usual_meanings or _is_usual(old, problem, usual_meanings)
    }
    stored = msgspec.json.decode(msgspec.json.encode(problem))
    survey = Renaming({})
    survey.of(stored)
    # A letter that the problem already uses for something else takes the place of the one that it gives way to.
    displaced = {new: old for old, new in names.items() if {old, new} <= survey.seen and new not in names}
    return msgspec.convert(Renaming(names | _freed(displaced, names)).of(stored), Problem)


def _is_usual(name: str, problem: Problem, usual_meanings: Mapping[str, str]) -> bool:
    """A single letter means many things, so the problem must say that it has its usual meaning."""
    meaning = problem.symbols.get(name, "" if len(name) == 1 else usual_meanings[name])
    # What follows a comma only qualifies the meaning.
    return meaning.partition(",")[0] == usual_meanings[name].partition(",")[0]


def _freed(displaced: Mapping[str, str], names: Mapping[str, str]) -> dict[str, str]:
    """Follows a chain such as d to k to p back to the letter that nothing takes over."""
    takes_over = {new: old for old, new in names.items()}
    freed = {}
    for letter, vacated in displaced.items():
        while vacated in takes_over:
            vacated = takes_over[vacated]
        freed[letter] = vacated
    return freed
