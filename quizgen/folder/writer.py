"""The one way to write in a quiz's folder. Whatever quizgen could not write again is kept in previous/."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from quizgen.errors import QuizgenError
from quizgen.folder.lock import locked
from quizgen.folder.staging import Content, change_files, next_previous
from quizgen.maths.prose import first_few, listed

CHECKSUMS_FILE = ".quizgen-checksums.json"
"""Holds the checksum of each file as quizgen wrote it. A file that differs, or is not listed, is someone's own."""


class Written(NamedTuple):
    paths: list[Path]
    """The files asked for, whether or not they had to change."""
    notes: list[str]
    """Sentences for the user, such as what was moved to previous/."""


def write_files(
    folder: Path,
    files: Mapping[str, Content],
    *,
    keep: Collection[str] = (),
    remove: Iterable[str] = (),
    unedited: Collection[str] = (),
) -> Written:
    """Write `files` and take away `remove`, all or nothing. A name may lead into a subfolder: "feedback/Ann.html".

    A file that is replaced or removed goes to previous/ if someone has edited it, or if it is named in `keep`.
    `unedited` names the files that the caller knows to be as quizgen wrote them, with or without a checksum.
    A file whose bytes would not change is left alone, but one that comes in pieces is always written.
    """
    with locked(folder):
        recorded = _checksums(folder)
        removed = _names_to_remove(folder, remove, files)
        checksums = {name: checksum for name, checksum in recorded.items() if name not in removed}
        changes: dict[str, Content | Path | None] = {}
        kept = []
        for name, content in {**files, **dict.fromkeys(sorted(removed))}.items():
            present = _checksum_at(folder / name)
            if callable(content):
                changes[name] = partial(_checksummed_pieces, content, name, checksums)
            else:
                if content is not None:
                    checksums[name] = hashlib.sha256(content).hexdigest()
                if present == checksums.get(name):
                    continue
                changes[name] = content
            if present is not None and (name in keep or (present != recorded.get(name) and name not in unedited)):
                kept.append(name)
        previous = next_previous(folder)
        if changes or checksums != recorded:
            # This comes last, when the checksums of the files that come in pieces are known.
            changes[CHECKSUMS_FILE] = lambda: [msgspec.json.encode(checksums, order="sorted")]
            change_files(folder, {f"{previous}/{name}": folder / name for name in kept} | changes)
    notes = [f"Moved the earlier {listed(first_few(kept))} to {folder / previous}."] if kept else []
    if not recorded and set(kept) - set(keep):
        notes[0] += " The folder had no record of which files are as quizgen wrote them, so none was discarded."
    return Written([folder / name for name in files], notes)


def files_under(folder: Path, subfolder: str) -> list[str]:
    """The names to `remove` so that a subfolder holds only what is being written."""
    return sorted(path.relative_to(folder).as_posix() for path in (folder / subfolder).rglob("*") if path.is_file())


def is_edited(folder: Path, name: str) -> bool:
    """Whether the file is there, and is not as quizgen wrote it."""
    return _checksum_at(folder / name) not in (None, _checksums(folder).get(name))


def _names_to_remove(folder: Path, names: Iterable[str], written: Collection[str]) -> set[str]:
    """On Windows and macOS, ann.html is the file that Ann.html replaces, so it must not then be removed."""
    twins = {name.casefold(): folder / name for name in written}

    def is_written(name: str) -> bool:
        path, twin = folder / name, twins.get(name.casefold())
        return name in written or bool(twin and twin.exists() and path.exists() and twin.samefile(path))

    return {name for name in names if not is_written(name)}


def _checksum_at(path: Path) -> str | None:
    if path.is_dir():
        raise QuizgenError(f"Cannot write {path}: a folder has that name.")
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise QuizgenError(f"Cannot replace {path}: {error.strerror or error}.") from error


def _checksummed_pieces(pieces: Callable[[], Iterable[bytes]], name: str, checksums: dict[str, str]) -> Iterator[bytes]:
    """Passes the pieces on, and then enters their checksum. So a large file is made only once."""
    digest = hashlib.sha256()
    for piece in pieces():
        digest.update(piece)
        yield piece
    checksums[name] = digest.hexdigest()


def _checksums(folder: Path) -> dict[str, str]:
    try:
        return msgspec.json.decode((folder / CHECKSUMS_FILE).read_bytes(), type=dict[str, str])
    except (OSError, msgspec.DecodeError, UnicodeDecodeError):
        return {}
