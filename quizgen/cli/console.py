"""Prints the commands' results, notes and progress on any console."""

import codecs
import io
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import msgspec

from quizgen.progress import OnProgress

_SPELLINGS = {
    "σ": "sigma", "\u0302": "-hat", "²": "^2", "ᵀ": "'", "μ": "mu", "π": "pi", "χ": "chi", "ℓ": "l", "Δ": "delta ",
    "−": "-", "–": "-", "—": "-", "×": "*", "√": "sqrt", "≈": "~", "≠": "!=", "≤": "<=", "≥": ">=",
    "‘": "'", "’": "'", "“": '"', "”": '"', "·": "|", "─": "-", "│": "|",
}  # fmt: skip


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    spelled = "".join(_SPELLINGS.get(character, character) for character in error.object[error.start : error.end])
    return unicodedata.normalize("NFKC", spelled).encode("ascii", "backslashreplace").decode(), error.end


def tolerate_any_encoding() -> None:
    """On a console that lacks σ or ≈, spell them out."""
    codecs.register_error("spell-out", _spell_out)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "spell-out"), (sys.stderr, "spell-out")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def echo_json(value: object) -> None:
    """JSON is UTF-8 whatever the console is."""
    click.echo(msgspec.json.format(msgspec.json.encode(value), indent=2))


def echo_notes(notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(note, err=True)


def echo_written(written: tuple[Iterable[Path], Iterable[str]]) -> None:
    """The paths are the result, and the notes go to standard error."""
    paths, notes = written
    click.echo("\n".join(map(str, paths)))
    echo_notes(notes)


@contextmanager
def progress_bar(label: str, total: int, *, shown: bool = True) -> Iterator[OnProgress]:
    """Yields a function that advances a bar on standard error."""
    with click.progressbar(length=total, label=label, file=sys.stderr, hidden=not shown) as bar:
        yield bar.update
