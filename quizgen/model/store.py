"""Reads and encodes quiz.json."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import BinaryIO, cast

import msgspec
from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.model import lines
from quizgen.model.packing import packed_if_large
from quizgen.model.problem import Problem
from quizgen.model.quiz import FORMAT, Quiz, QuizOf, VariantOf

QUIZ_FILE = "quiz.json"
MAX_QUIZ_BYTES = 1_000_000_000
_BUFFER_BYTES = 2**16

AnyPath = str | os.PathLike[str]
_Outline = QuizOf[msgspec.Raw]


class _Version(msgspec.Struct):
    format: int


def quiz_path(where: AnyPath) -> Path:
    """A quiz is named by its folder or by its quiz.json."""
    path = Path(where)
    return path / QUIZ_FILE if path.is_dir() else path


def existing_quiz_path(where: AnyPath) -> Path:
    path = quiz_path(where)
    if not path.is_file():
        raise QuizgenError(f"There is no quiz at {path}. Give a quiz's folder or its {QUIZ_FILE}.")
    return path


def encode(quiz: Quiz) -> bytes:
    return b"".join(lines.pieces(quiz))


def load(where: AnyPath) -> Quiz:
    with paper_by_paper(where) as (outline, problems_of):
        papers, first_blanks = [], None
        for paper in outline.variants:
            problems = problems_of(paper)
            blanks = [part.label for problem in problems for part in problem.parts]
            if blanks != (first_blanks := first_blanks or blanks):
                raise msgspec.ValidationError(f"variant {paper.number} has other blanks than the first")
            papers.append(replace(paper, problems=packed_if_large(problems, paper.number)))
        quiz = cast(Quiz, replace(outline, variants=tuple(papers)))
        return quiz if quiz.format == FORMAT else _migration(quiz.format).upgraded_quiz(quiz)


def load_outline(where: AnyPath) -> _Outline:
    """All but the problems."""
    with paper_by_paper(where) as (outline, _):
        return outline


def load_problems(where: AnyPath, variant: str | int | None, number: int | None = None) -> tuple[str, list[Problem]]:
    """The code and one paper's problems, or just one of them. The rest of the file is not decoded."""
    with paper_by_paper(where) as (outline, problems_of):
        return outline.code, list(problems_of(outline.variant(variant), number))


@contextmanager
def paper_by_paper(where: AnyPath) -> Iterator[tuple[_Outline, Callable[..., tuple[Problem, ...]]]]:
    """The outline, and a function that decodes one paper of it, so that a large quiz is never in memory whole."""
    path = existing_quiz_path(where)
    if path.stat().st_size > MAX_QUIZ_BYTES:
        raise QuizgenError(f"{path} is over the limit of {MAX_QUIZ_BYTES // 10**6} MB for a quiz.")
    with path.open("rb", _BUFFER_BYTES) as file, _reporting_damage(path, data := lines.without_problems(file)):
        outline = msgspec.json.decode(data, type=_Outline)
        _require_format(outline.format, path)
        count = len(outline.plan) or max(len(paper.problems) for paper in outline.variants)
        for paper in outline.variants:
            if len(paper.problems) != count:
                raise msgspec.ValidationError(f"variant {paper.number} has {len(paper.problems)} of {count} problems")
        numbers = [paper.number for paper in outline.variants]
        if numbers != sorted(set(numbers)) or numbers[0] != 1:
            raise msgspec.ValidationError("its variants are not numbered in order from 1")
        yield outline, partial(_problems, file, outline.format)


def _problems(
    file: BinaryIO, version: int, paper: VariantOf[msgspec.Raw], only: int | None = None
) -> tuple[Problem, ...]:
    decode = msgspec.json.Decoder(Problem).decode if version == FORMAT else _migration(version).decoded_problem
    problems = []
    for number in range(1, len(paper.problems) + 1) if only is None else [only]:
        problems.append(decode(lines.problem_json(file, paper.problem(number))))
        if problems[-1].number != number:
            raise msgspec.ValidationError(f"variant {paper.number} has no problem {number} in its place")
    return tuple(problems)


def _migration(version: int) -> ModuleType:
    """Loaded by name, since a migration knows the subjects and the engine may not."""
    return import_module(f"quizgen.migrations.format_{version}.quiz")


def _require_format(version: int, path: Path) -> None:
    if version > FORMAT:
        raise QuizgenError(f"{path} has format {version}, from a newer quizgen. Upgrade quizgen to open it.")
    if version < 1:
        raise QuizgenError(f"{path} is damaged: there is no format {version}.")


@contextmanager
def _reporting_damage(path: Path, data: bytes) -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        # A newer file may fit none of today's records, and is not damaged for that.
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            _require_format(msgspec.json.decode(data, type=_Version).format, path)
        raise QuizgenError(f"{path} is damaged or is not a quiz: {error}.") from error
