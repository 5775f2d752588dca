"""Helpers for tests of a quiz's folder."""

import csv
import errno
from contextlib import contextmanager
from pathlib import Path

import pytest

import quizgen

SMALL = ("generate", "--count", 2, "--kind", "cp-full-model")


def contents(folder):
    """Every file, hidden ones too, by its name within the folder."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def top_files(folder):
    """The files directly in the folder that are not hidden, by name."""
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*") if path.is_file()}


def blanks(paper):
    return [[(part.label, part.quantity) for part in problem.parts] for problem in paper.problems]


def papers(folder):
    return {variant.student or variant.number: variant for variant in quizgen.load(folder).variants}


def roster(path, *rows, header="student"):
    Path(path).write_text("\n".join([header, *rows]), encoding="utf-8")
    return path


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_rows(path, rows):
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def right_answers(quiz, variant):
    return {part["label"]: part["answer"] for item in quizgen.key(quiz, variant)["problems"] for part in item["parts"]}


@contextmanager
def held_open(path):
    """As on Windows, where a file that is open in Excel can be neither replaced nor removed."""
    replace, unlink = Path.replace, Path.unlink

    def refuse(*touched):
        if path.resolve() in [Path(each).resolve() for each in touched]:
            raise PermissionError(errno.EACCES, "Access is denied")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", lambda source, target: refuse(source, target) or replace(source, target))
        patch.setattr(Path, "unlink", lambda file, **settings: refuse(file) or unlink(file, **settings))
        yield
