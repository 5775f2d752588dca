"""Grades a class and saves the results, with the folder's overrides."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from quizgen.errors import QuizgenError
from quizgen.folder.file_names import FEEDBACK_FOLDER, GRADEBOOK_FILE, MARKS_FILE, OVERRIDES_FILE, REPORT_FILE
from quizgen.folder.lock import locked
from quizgen.folder.saved import require_no_other_quiz
from quizgen.folder.writer import files_under, write_files
from quizgen.grading.feedback import feedback_files
from quizgen.grading.gradebook import filled_gradebook, read_gradebook
from quizgen.grading.grader import grade
from quizgen.grading.grades import Grades
from quizgen.grading.report import marks_file, report_file
from quizgen.grading.scheme import Outline
from quizgen.grading.to_review import with_answers_to_review


def grade_into(
    folder: Path,
    quiz: Outline,
    responses: Path,
    *,
    gradebook: Path | None = None,
    overrides: Sequence[Path] = (),
    encoding: str | None = None,
    **options: Any,
) -> tuple[Grades, list[Path]]:
    """The folder's own overrides.csv is read as well as any other. `options` are those of `grade`."""
    _refuse_to_overwrite(folder, [responses, *filter(None, [gradebook])], (MARKS_FILE, REPORT_FILE, GRADEBOOK_FILE))
    _refuse_to_overwrite(folder, [responses], (OVERRIDES_FILE,))
    own = folder / OVERRIDES_FILE
    exported = read_gradebook(gradebook, encoding) if gradebook else None  # A bad one is refused before any marking.
    with locked(folder):
        require_no_other_quiz(folder, quiz.code)
        sources = [path for path in overrides if path.resolve() != own.resolve()] + [own] * own.exists()
        grades = grade(quiz, responses, overrides=sources, encoding=encoding, **options)
        files = {MARKS_FILE: marks_file(grades), REPORT_FILE: report_file(quiz, grades)}
        if (to_review := with_answers_to_review(quiz.code, grades, own)) is not None:
            files[OVERRIDES_FILE] = to_review
            if own.exists():
                grades.notes.append(f"{own} keeps all its rows, and has the new answers to review below them.")
        if exported:
            files[GRADEBOOK_FILE], notes = filled_gradebook(quiz, grades, exported)
            grades.notes.extend(notes)
        elif (folder / GRADEBOOK_FILE).exists():
            grades.notes.append(f"{folder / GRADEBOOK_FILE} is not brought up to date. For that, give --gradebook.")
        feedback = feedback_files(quiz, grades)
        gone = [
            name for name in files_under(folder, FEEDBACK_FOLDER) if name.endswith(".html") and name not in feedback
        ]
        # Earlier marks may come from responses that are gone, as when one late student is graded alone.
        kept = {MARKS_FILE, *gone, *([REPORT_FILE, GRADEBOOK_FILE] if gone else [])}
        grades.notes.extend(write_files(folder, files | feedback, keep=kept, remove=gone).notes)
    return grades, [folder / name for name in [*files, *[FEEDBACK_FOLDER] * bool(feedback)]]


def _refuse_to_overwrite(folder: Path, inputs: list[Path], names: tuple[str, ...]) -> None:
    for source in filter(Path.exists, inputs):
        for target in filter(Path.exists, (folder / name for name in names)):
            if source.samefile(target):
                raise QuizgenError(f"Writing {target} would overwrite {source}. Rename it, or choose another --out.")
