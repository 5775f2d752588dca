"""Finds out what a quiz's folder already holds, and what another quiz would lose of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.folder.lock import locked
from quizgen.model import store
from quizgen.model.enrolment import could_be_same
from quizgen.model.quiz import Quiz, Variant
from quizgen.render.formats import FORMATS

OUTPUT_FOLDER = Path("output")
FORCE_ADVICE = "Choose another --out, or give --force, which moves it to previous/."


def default_folder(quiz: Quiz) -> Path:
    return OUTPUT_FOLDER / quiz.code


def quiz_in(folder: Path) -> Quiz | None:
    if not (folder / store.QUIZ_FILE).exists():
        return None
    try:
        return store.load(folder)
    except QuizgenError as error:
        raise QuizgenError(f"{error} {FORCE_ADVICE}") from error


def code_in(folder: Path) -> str | None:
    """The code of the folder's quiz, found without decoding its problems."""
    return store.load_outline(folder).code if (folder / store.QUIZ_FILE).exists() else None


def require_no_other_quiz(folder: Path, code: str) -> None:
    if (found := code_in(folder)) not in (None, code):
        raise QuizgenError(f"{folder} holds a different quiz ({found}). Choose another --out.")


def formats_in(folder: Path) -> list[str]:
    return [name for name, files in FORMATS.items() if any((folder / file).exists() for file in files)]


@contextmanager
def locked_quiz(where: store.AnyPath) -> Iterator[tuple[Quiz, Path]]:
    """A saved quiz and its folder, which no other command can change meanwhile."""
    path = store.existing_quiz_path(where)
    with locked(path.parent):
        yield store.load(path), path.parent


def is_own_quiz(where: store.AnyPath, folder: Path) -> bool:
    """Whether this names the folder's quiz.json, and not a quiz under another name or in another place."""
    path = store.quiz_path(where)
    return path.name == store.QUIZ_FILE and path.parent.resolve() == folder.resolve()


def first_paper_lost(stored: Quiz, quiz: Quiz) -> Variant | None:
    """The first of the stored papers that `quiz` lacks, or gives to someone else."""
    papers = {paper.number: paper for paper in quiz.variants}
    for old in stored.variants:
        new = papers.get(old.number)
        if not new or new.problems != old.problems or (old.student and not could_be_same(old.owner, new.owner)):
            return old
    return None


def loss_in_words(stored: Quiz | None, quiz: Quiz, folder: Path) -> str:
    """What the folder holds that writing the quiz would lose. It is empty if nothing would be lost."""
    if stored is None:
        return f"sheets that have no {store.QUIZ_FILE} beside them" if formats_in(folder) else ""
    if stored.code != quiz.code:
        return f"a different quiz ({stored.code}), which may be in print"
    if lost := first_paper_lost(stored, quiz):
        return f"variant {lost.number}{f' for {lost.owner}' if lost.student else ''}, which this would lose"
    return ""
