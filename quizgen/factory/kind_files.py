"""Loads a teacher's own kind. Only a file that the user names is ever run: a stored quiz never leads here."""

import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from quizgen.authoring import Kind
from quizgen.catalogue import declared_kind, kind_names
from quizgen.errors import AuthorError, QuizgenError


def kind_in_file(path: Path) -> Kind:
    if not path.is_file():
        raise QuizgenError(f"There is no kind's file at {path}.")
    module = sys.modules[f"quizgen_kind_{path.stem}"] = ModuleType(f"quizgen_kind_{path.stem}")
    module.__file__ = str(path)
    with errors_located_in(str(path)):
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    kind = declared_kind(vars(module), path)
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", kind.name):
        raise AuthorError(f"{path}: a kind's name is made of small letters, digits and hyphens, unlike “{kind.name}”.")
    if kind.name in kind_names():
        raise AuthorError(f"{path}: quizgen already has a kind called “{kind.name}”. Choose another name.")
    return kind


@contextmanager
def errors_located_in(file: str) -> Iterator[None]:
    """Reports any failure inside a kind by its line in the kind's own file."""
    try:
        yield
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
        where = f"{file}, line {lines[-1]}" if lines else file
        cause = str(error) if isinstance(error, QuizgenError) else f"{type(error).__name__}: {error}"
        raise AuthorError(f"{where}: {cause}") from error
