"""Finds the kinds and the syllabus. The engine names no subject: it loads whatever the subjects' folders hold.

The kind `my-kind` of the topic `my-topic` is the file `subjects/my_topic/kinds/my_kind.py`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from quizgen.errors import AuthorError, unknown

if TYPE_CHECKING:
    from quizgen.authoring import Kind, Mistake
    from quizgen.syllabus import Exam, Syllabus, Topic

_SUBJECTS = "quizgen.subjects"


@cache
def syllabus() -> Syllabus:
    found: Syllabus = import_module(f"{_SUBJECTS}.syllabus").SYLLABUS
    return found


@cache
def _kind_files() -> dict[str, Path]:
    paths = sorted(Path(__file__).with_name("subjects").glob("*/kinds/[a-z]*.py"))
    return {path.stem.replace("_", "-"): path for path in paths}


def kind_names() -> list[str]:
    """These come from the files' names, so no kind is loaded."""
    return list(_kind_files())


def kind_named(name: str) -> Kind:
    if name.lower() not in _kind_files():
        raise unknown("kind", name, _kind_files())
    return _load_kind(name.lower())


@cache
def _load_kind(name: str) -> Kind:
    path = _kind_files()[name]
    return declared_kind(vars(import_module(f"{_SUBJECTS}.{path.parents[1].name}.kinds.{path.stem}")), path)


def declared_kind(namespace: Mapping[str, Any], path: Path) -> Kind:
    """The one kind that a file's own code declares."""
    from quizgen.authoring import Kind

    found = [item for item in namespace.values() if isinstance(item, Kind) and item.write.__globals__ is namespace]
    if len(found) != 1:
        raise AuthorError(f"{path} declares {len(found)} kinds. Put @kind(...) above exactly one function.")
    return found[0]


def kinds_of(topic: str) -> list[Kind]:
    """In teaching order, from the shortest to the longest."""
    folder = topic_named(topic).name.replace("-", "_")
    found = (_load_kind(name) for name, path in _kind_files().items() if path.parents[1].name == folder)
    return sorted(found, key=lambda kind: (kind.minutes, kind.name))


def kinds() -> list[Kind]:
    return [kind for topic in syllabus().topics for kind in kinds_of(topic)]


def suits(kind: Kind, convention: str) -> bool:
    """Whether a mixed set under this convention may hold the kind."""
    return kind.convention not in syllabus().clashes.get(convention, ())


@cache
def mistakes() -> dict[str, Mistake]:
    """Every mistake that a kind declares or the engine finds, by name."""
    from quizgen.authoring.mistakes import general_mistake
    from quizgen.model.general_mistakes import GENERAL_MISTAKES

    general = {name: general_mistake(name) for name in GENERAL_MISTAKES}
    return {mistake.name: mistake for kind in reversed(kinds()) for mistake in kind.mistakes} | general


def mistake_title(name: str) -> str:
    """For a mistake that is known by its name alone. One that no kind declares any more is spelled out."""
    return mistakes()[name].title if name in mistakes() else name.replace("-", " ").capitalize()


def topic_named(name: str) -> Topic:
    return syllabus().topics[_valid_name("topic", name, syllabus().topics)]


def exam_named(name: str) -> Exam:
    return syllabus().exams[_valid_name("exam", name, syllabus().exams)]


def convention_named(name: str | None) -> str:
    """The convention's name as it is stored. None gives the default."""
    return syllabus().default_convention if name is None else _valid_name("convention", name, syllabus().conventions)


def notation_named(name: str) -> Mapping[str, str]:
    return syllabus().notations[_valid_name("notation", name, syllabus().notations)]


def _valid_name(what: str, name: str, valid: Mapping[str, object]) -> str:
    if name.lower() not in valid:
        raise unknown(what, name, valid)
    return name.lower()


class _KindsByName(Mapping[str, "Kind"]):
    def __getitem__(self, name: str) -> Kind:
        if name not in _kind_files():
            raise KeyError(name)
        return _load_kind(name)

    def __iter__(self) -> Iterator[str]:
        return (kind.name for kind in kinds())

    def __len__(self) -> int:
        return len(_kind_files())


KINDS: Mapping[str, Kind] = _KindsByName()
"""Each kind is loaded when it is first looked at."""
