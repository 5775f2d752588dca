"""Changes several files at once: either all of them change, or none does.

New files are written in full under a hidden folder, beside copies of those that they replace. A list of their names
then marks the change as ready, and they are moved into place. A failure puts the copies back. After a kill, the next
command finishes a change that was ready, since its sheets may have been printed, and discards one that was not.
"""

import filecmp
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import msgspec

from quizgen.errors import QuizgenError

PREVIOUS = "previous"
_STAGING_FOLDER = ".quizgen-staging"
_READY_FILE = "ready.json"

Content = bytes | Callable[[], Iterable[bytes]]
"""A file that may be too large for memory comes as a function that gives its pieces. It is called once."""


def next_previous(folder: Path) -> str:
    """Each command that keeps something has a numbered folder of its own, so nothing kept is ever replaced."""
    return next(name for number in count(1) if not (folder / (name := f"{PREVIOUS}/{number}")).exists())


def change_files(folder: Path, files: Mapping[str, Content | Path | None]) -> None:
    """Give each name, in order, its content or a copy of another file, or remove it. The folder must be locked."""
    stage = folder / _STAGING_FOLDER
    try:
        for name, content in files.items():
            with _errors_naming(folder / name):
                _stage(folder, name, content)
        with _errors_naming(folder):
            (stage / _READY_FILE).write_bytes(msgspec.json.encode({name: files[name] is not None for name in files}))
        for name, content in files.items():
            with _errors_naming(folder / name):
                _put_in_place(folder, name, is_written=content is not None)
    except BaseException:
        # If even this fails, the staged files stay for the next command to finish with.
        if (stage / _READY_FILE).exists():
            for name in reversed(list(files)):
                with _errors_naming(folder / name):
                    _put_back(folder, name, is_written=files[name] is not None)
        _discard(stage)
        raise
    _discard(stage)


def finish_interrupted(folder: Path) -> None:
    stage = folder / _STAGING_FOLDER
    if not stage.exists():
        return
    try:
        names = msgspec.json.decode((stage / _READY_FILE).read_bytes(), type=dict[str, bool])
    except (FileNotFoundError, msgspec.DecodeError):
        names = {}
    for name, is_written in names.items():
        target, old = folder / name, stage / "old" / name
        if Path(name).anchor or ".." in Path(name).parts or (is_written and not (stage / "new" / name).exists()):
            continue
        with _errors_naming(target):
            if target.exists() and not (old.exists() and filecmp.cmp(target, old, shallow=False)):
                _move(target, folder / next_previous(folder) / name)  # It was edited after the kill.
            _put_in_place(folder, name, is_written=is_written)
    _discard(stage)


def _stage(folder: Path, name: str, content: Content | Path | None) -> None:
    target, old, new = folder / name, folder / _STAGING_FOLDER / "old" / name, folder / _STAGING_FOLDER / "new" / name
    for path in (old, new):
        path.parent.mkdir(parents=True, exist_ok=True)
    if target.exists():
        shutil.copy2(target, old)
    if isinstance(content, Path):
        shutil.copy2(content, new)
    elif content is not None:
        with new.open("wb") as file:
            file.writelines(_pieces_of(content))
        if target.exists():
            shutil.copymode(target, new)


def _pieces_of(content: Content) -> Iterable[bytes]:
    return [content] if isinstance(content, bytes) else content()


def _put_in_place(folder: Path, name: str, *, is_written: bool) -> None:
    if is_written:
        _move(folder / _STAGING_FOLDER / "new" / name, folder / name)
    else:
        _remove(folder, name)


def _put_back(folder: Path, name: str, *, is_written: bool) -> None:
    old, new = folder / _STAGING_FOLDER / "old" / name, folder / _STAGING_FOLDER / "new" / name
    is_untouched = new.exists() if is_written else (folder / name).exists()
    if old.exists() and not is_untouched:
        _move(old, folder / name)
    elif not old.exists() and not (is_untouched and (folder / name).exists()):
        _remove(folder, name)  # The file is new, and any subfolder that was made for it goes too.


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def _remove(folder: Path, name: str) -> None:
    """Subfolders that this leaves empty go too."""
    if (folder / name).exists():
        (folder / name).unlink()
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def _discard(stage: Path) -> None:
    with suppress(OSError):
        (stage / _READY_FILE).unlink()
    shutil.rmtree(stage, ignore_errors=True)


@contextmanager
def _errors_naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = " If it is open in another program, close it." if isinstance(error, PermissionError) else ""
        raise QuizgenError(f"Cannot write {path}: {error.strerror or error}.{advice}") from error
