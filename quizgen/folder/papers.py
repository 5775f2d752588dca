"""Sheets beside the class's own: a file for each student, and the sheets of a few chosen papers."""

from collections.abc import Collection, Iterable
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from quizgen.folder.file_names import PAPERS_FOLDER, file_stem
from quizgen.folder.writer import files_under
from quizgen.model.quiz import Quiz, Variant
from quizgen.progress import OnProgress
from quizgen.render.formats import FORMATS, PAPER_FORMATS, render_papers

_MOST_NUMBERS_IN_A_NAME = 5


def paper_files(quiz: Quiz, formats: Iterable[str], advance: OnProgress) -> dict[str, bytes]:
    """Each holds one student's questions, and nothing of anyone else's."""
    return {_paper_name(paper, name): content for name, paper, content in render_papers(quiz, formats, advance)}


def updated_papers(
    quiz: Quiz, stored: Quiz | None, folder: Path, skipped_formats: Collection[str], advance: OnProgress
) -> tuple[dict[str, bytes], list[str]]:
    """The files that bring papers/ up to date with the quiz, and the names of those there that are out of date.

    A change of roster leaves the other students' files alone, and so keeps one that was made in large print.
    """
    present = _papers_in(folder)
    formats = [name for name in dict.fromkeys(present.values()) if name not in skipped_formats]
    current = present.keys() & {_paper_name(paper, name) for name in formats for paper in _same_papers(stored, quiz)}
    in_use = [paper for paper in quiz.variants if not paper.retired]
    files: dict[str, bytes] = {}
    for name in formats:
        if numbers := {paper.number for paper in in_use if _paper_name(paper, name) not in current}:
            files |= paper_files(only_papers(quiz, numbers), [name], advance)
    return files, [file for file in present if file not in current]


def _same_papers(stored: Quiz | None, quiz: Quiz) -> list[Variant]:
    """The papers that print as they did. A lone paper does not, since it gains a number when another is added."""
    if not stored or stored.sheet != quiz.sheet or len(stored.variants) == 1:
        return []
    return [new for old, new in zip(stored.variants, quiz.variants, strict=False) if old == new and not new.retired]


def _papers_in(folder: Path) -> dict[str, str]:
    """The files of papers/ that are named as papers are, with their formats."""
    formats = {_suffix(name): name for name in PAPER_FORMATS}
    paths = map(PurePosixPath, files_under(folder, PAPERS_FOLDER))
    return {
        str(path): formats[path.suffix] for path in paths if path.suffix in formats and path.match("*variant-[0-9]*")
    }


def only_papers(quiz: Quiz, numbers: Collection[int]) -> Quiz:
    """The quiz as it would print if all its other students had left. Its pages still break as the class's do."""
    return replace(quiz, variants=tuple(replace(paper, retired=paper.number not in numbers) for paper in quiz.variants))


def chosen_sheet_name(file: str, quiz: Quiz) -> str:
    """A name such as questions-variant-7.pdf, which cannot be taken for the whole class's."""
    numbers = [str(paper.number) for paper in quiz.variants if not paper.retired]
    if len(numbers) > _MOST_NUMBERS_IN_A_NAME:
        numbers[1:] = [f"and-{len(numbers) - 1}-more"]
    return file.replace(".", f"-variant-{'-'.join(numbers)}.")


def chosen_sheets_in(folder: Path) -> list[str]:
    patterns = (file.replace(".", "-variant-*.") for files in FORMATS.values() for file in files)
    return sorted(path.name for pattern in patterns for path in folder.glob(pattern))


def _paper_name(paper: Variant, format_name: str) -> str:
    owner = f"{file_stem(paper.owner)}-" if paper.student else ""
    return f"{PAPERS_FOLDER}/{owner}variant-{paper.number}{_suffix(format_name)}"


def _suffix(format_name: str) -> str:
    return PurePosixPath(FORMATS[format_name][0]).suffix
