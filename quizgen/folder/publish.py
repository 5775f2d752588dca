"""Writes a quiz's folder, and never loses a quiz whose sheets may already be printed."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.folder.file_names import (
    FEEDBACK_FOLDER,
    GRADEBOOK_FILE,
    MARKS_FILE,
    OVERRIDES_FILE,
    PAPERS_FOLDER,
    REPORT_FILE,
    RESPONSES_FILE,
    SPARE_RESPONSES_FILE,
)
from quizgen.folder.lock import locked
from quizgen.folder.moodle_parts import MOODLE_FILE, PARTS_FOLDER, PARTS_NOTE, moodle_parts
from quizgen.folder.papers import chosen_sheet_name, chosen_sheets_in, only_papers, paper_files, updated_papers
from quizgen.folder.responses import blank_responses
from quizgen.folder.saved import FORCE_ADVICE, formats_in, loss_in_words, quiz_in, require_no_other_quiz
from quizgen.folder.staging import Content
from quizgen.folder.writer import Written, files_under, write_files
from quizgen.model import lines, store
from quizgen.model.quiz import Quiz
from quizgen.progress import OnProgress, no_progress
from quizgen.render.formats import PAPER_FORMATS, PRINTED_FORMATS, formats_named, render_files, require_among

# These would be taken for the new quiz's if they stayed when a quiz is replaced.
_RESULT_FILES = (MARKS_FILE, REPORT_FILE, OVERRIDES_FILE, GRADEBOOK_FILE)
_RESULT_FOLDERS = (FEEDBACK_FOLDER, PAPERS_FOLDER)


def publish(
    quiz: Quiz,
    folder: Path,
    formats: Iterable[str] = ("html",),
    force: bool = False,
    advance: OnProgress = no_progress,
    *,
    split: bool = False,
    stored: Quiz | None = None,
) -> Written:
    """Sheets of other formats that are in the folder are written again if they would be left out of date.

    `stored` is the folder's own quiz, if the caller has already read it under the folder's lock.
    """
    formats = formats_named(formats)
    split_formats = formats if split else []
    require_among(PAPER_FORMATS, split_formats, "--split")
    with locked(folder):
        stored, is_displaced = _stored_to_replace(quiz, folder, stored, force=force)
        is_unchanged = stored == quiz
        sheets = render_files(quiz, [*formats, *([] if is_unchanged else formats_in(folder))], advance)
        parts, blanks = moodle_parts(sheets.get(MOODLE_FILE, b"")), blank_responses(quiz, stored, folder)
        files: dict[str, Content] = {} if is_unchanged else {store.QUIZ_FILE: partial(lines.pieces, quiz)}
        files |= sheets | parts | blanks | paper_files(quiz, split_formats, advance)
        outdated = _results_in(folder) if is_displaced else []
        if not is_unchanged:
            papers, old_papers = updated_papers(quiz, None if is_displaced else stored, folder, split_formats, advance)
            files |= papers
            outdated += old_papers
        keep = {*files, *outdated} - {RESPONSES_FILE, SPARE_RESPONSES_FILE} if is_displaced else ()
        outdated += files_under(folder, PARTS_FOLDER) if MOODLE_FILE in files else []
        paths, notes = write_files(folder, files, keep=keep, remove=outdated, unedited=blanks)
    notes += [PARTS_NOTE] * bool(parts)
    if folder / SPARE_RESPONSES_FILE in paths and folder / RESPONSES_FILE not in paths:
        notes.append(f"{RESPONSES_FILE} has been written in, so it stays. The new blank one is {SPARE_RESPONSES_FILE}.")
    return Written([folder / store.QUIZ_FILE] * is_unchanged + paths, notes)


def publish_chosen(
    quiz: Quiz, wanted: Sequence[str | int], folder: Path, formats: Iterable[str], *, split: bool = False
) -> Written:
    """Write the sheets of a few papers. Neither quiz.json nor the class's own sheets change."""
    formats, chosen = formats_named(formats), only_papers(quiz, {quiz.variant(name).number for name in wanted})
    require_among(PAPER_FORMATS if split else PRINTED_FORMATS, formats, "--split" if split else "--variant")
    with locked(folder):
        require_no_other_quiz(folder, quiz.code)
        files = paper_files(chosen, formats, no_progress) if split else render_files(chosen, formats)
        has_quiz = (folder / store.QUIZ_FILE).exists()
        if has_quiz and not split:
            files = {chosen_sheet_name(name, chosen): content for name, content in files.items()}
        # With no quiz.json beside them, the sheets that are replaced may be all that is left of another quiz.
        return write_files(folder, files, keep=() if has_quiz else files)


def _stored_to_replace(quiz: Quiz, folder: Path, stored: Quiz | None, *, force: bool) -> tuple[Quiz | None, bool]:
    """The folder's own quiz, and whether the new one displaces it. Without `force`, that is refused."""
    try:
        stored = stored or quiz_in(folder)
    except QuizgenError:
        if force:
            return None, True
        raise
    if (loss := loss_in_words(stored, quiz, folder)) and not force:
        raise QuizgenError(f"{folder} holds {loss}. {FORCE_ADVICE}")
    return stored, bool(loss)


def _results_in(folder: Path) -> list[str]:
    return [
        *_RESULT_FILES,
        *chosen_sheets_in(folder),
        *(name for subfolder in _RESULT_FOLDERS for name in files_under(folder, subfolder)),
    ]
