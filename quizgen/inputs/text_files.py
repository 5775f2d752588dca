"""Reads a small text file that a user wrote."""

from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.tabular.encodings import decode

MAX_TEXT_BYTES = 1_000_000


def read_text(path: Path, what: str, encoding: str | None) -> str:
    if not path.is_file():
        raise QuizgenError(f"There is no {what} at {path}.")
    if path.stat().st_size > MAX_TEXT_BYTES:
        raise QuizgenError(f"{path} is over the limit of {MAX_TEXT_BYTES // 10**6} MB for a {what}.")
    text, _ = decode(str(path), path.read_bytes(), encoding)
    return text
