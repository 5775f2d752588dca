"""What the commands do, as functions."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from quizgen.conventions import DEFAULT_CONVENTION
from quizgen.order import fill, place_order
from quizgen.publish import default_folder, publish
from quizgen.quiz import Level, Quiz, Sheet, Style
from quizgen.store import AnyPath


def generate(
    *,
    count: int = 10,
    kinds: Sequence[str] = (),
    level: Level | None = None,
    style: Style = "open",
    convention: str = DEFAULT_CONVENTION,
    seed: int | None = None,
    variants: int | None = None,
    students: Sequence[str] = (),
    sheet: Sheet | None = None,
) -> Quiz:
    """Draw a quiz. Nothing is written until it is saved."""
    order = place_order(
        count=count,
        kinds=kinds,
        level=level,
        style=style,
        convention=convention,
        seed=seed,
        variants=variants,
        students=students,
        sheet=sheet,
    )
    return fill(order)


def save(
    quiz: Quiz, folder: AnyPath | None = None, formats: Iterable[str] = ("html",), *, force: bool = False
) -> list[Path]:
    """Write quiz.json and the sheets, by default to output/CODE."""
    return publish(quiz, default_folder(quiz) if folder is None else Path(folder), formats, force)
