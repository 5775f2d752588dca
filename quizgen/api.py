"""What the commands do, as functions."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from quizgen import revising
from quizgen.checker.marking import Mark, mark_problem, problem_number
from quizgen.errors import QuizgenError
from quizgen.folder.lock import locked
from quizgen.folder.publish import publish, publish_chosen
from quizgen.folder.saved import code_in, default_folder, first_paper_lost, quiz_in
from quizgen.inputs.gathering import KindFiles, gathered_request, with_plan
from quizgen.model.problem import Level, Style
from quizgen.model.quiz import Quiz, Sheet
from quizgen.model.store import AnyPath
from quizgen.model.students import Student
from quizgen.render.key_json import key_json
from quizgen.request import generate_quiz, sheet_options
from quizgen.validation import as_list, checked_sheet, checked_spares, checked_students

if TYPE_CHECKING:
    from quizgen.grading.grades import Grades
    from quizgen.grading.resubmissions import Keep

Students = Sequence[str | Student]


def generate(
    *,
    count: int | None = None,
    kinds: Sequence[AnyPath] = (),
    topics: Sequence[str] = (),
    exam: str | None = None,
    plan: AnyPath | None = None,
    like: Quiz | AnyPath | None = None,
    level: Level | None = None,
    style: Style | None = None,
    convention: str | None = None,
    notation: str | Mapping[str, str] | None = None,
    decimals: int | None = None,
    seed: int | None = None,
    variants: int | None = None,
    students: Students = (),
    roster: AnyPath | None = None,
    spares: int | None = None,
    encoding: str | None = None,
    sheet: Sheet | None = None,
) -> Quiz:
    """Draw a quiz. Nothing is written until it is saved, so a plan's `out`, `format` and `force` do not apply."""
    options = with_plan(locals())
    for name in ("out", "formats", "force", "sheet"):
        options.pop(name, None)
    return generate_quiz(gathered_request(options | sheet_options(sheet or Sheet()))[0])


def roster(
    quiz: Quiz,
    students: Students | AnyPath = (),
    *,
    spares: int = 0,
    kinds: Sequence[AnyPath] = (),
    encoding: str | None = None,
) -> Quiz:
    """The quiz with a paper for each of the whole class, given as a list or a file. Those not listed are retired.

    `kinds` are the files of your own kinds, if the quiz has any.
    """
    if isinstance(students, str | PathLike):
        from quizgen.tabular.roster import read_roster

        students = read_roster(students, encoding).students
    return revising.with_roster(quiz, checked_students(students), checked_spares(spares), KindFiles(kinds).kinds)


def redraw(
    quiz: Quiz, problem: int, *, kind: AnyPath | None = None, level: Level | None = None, style: Style | None = None
) -> Quiz:
    """The quiz with one problem replaced on every paper, under a new code."""
    files = KindFiles()
    return revising.with_new_problem(quiz, problem, files.name_of(kind) if kind else None, level, style, files.kinds)


def save(
    quiz: Quiz,
    folder: AnyPath | None = None,
    formats: Iterable[str] = ("html",),
    *,
    force: bool = False,
    variants: Sequence[str | int] = (),
    split: bool = False,
    font_size: float | None = None,
) -> list[Path]:
    """Write quiz.json and the sheets, by default to output/CODE. With `variants`, write only those papers' sheets."""
    if isinstance(variants, str | int):
        raise QuizgenError("Give the variants as a list of numbers, names, IDs or emails.")
    target = default_folder(quiz) if folder is None else Path(folder)
    if font_size is not None:
        quiz = replace(quiz, sheet=checked_sheet(replace(quiz.sheet, font_size=font_size)))
    with locked(target):
        stored = None if force else quiz_in(target)
        quiz = _under_printed_code(quiz, stored)
        if variants:
            return publish_chosen(quiz, variants, target, as_list(formats), split=split).paths
        return publish(quiz, target, as_list(formats), force, split=split, stored=stored).paths


def _under_printed_code(quiz: Quiz, stored: Quiz | None) -> Quiz:
    """A quiz that only adds to the papers in print takes the code that they carry."""
    return replace(quiz, code=stored.code) if stored and not first_paper_lost(stored, quiz) else quiz


def key(quiz: Quiz, variant: str | int | None = None) -> dict[str, Any]:
    """What `quizgen key --json` prints."""
    return key_json(quiz.code, quiz.variant(variant).problems)


def check(quiz: Quiz, label: str, answer: str, variant: str | int | None = None) -> Mark:
    """Mark one typed answer on its own."""
    return check_all(quiz, {label: answer}, variant)[label]


def check_all(quiz: Quiz, answers: Mapping[str, str], variant: str | int | None = None) -> dict[str, Mark]:
    """Mark answers by label, with follow-through between the parts of a problem."""
    paper = quiz.variant(variant)
    by_problem: dict[int, dict[str, str]] = {}
    for label, answer in answers.items():
        by_problem.setdefault(problem_number(label), {})[label] = answer
    marks: dict[str, Mark] = {}
    for number, typed in by_problem.items():
        marks |= mark_problem(paper.problem(number), typed)
    return marks


def grade(
    quiz: Quiz,
    responses: AnyPath,
    folder: AnyPath | None = None,
    *,
    gradebook: AnyPath | None = None,
    overrides: AnyPath | None = None,
    keep: "Keep | None" = None,
    imprecise: float | None = None,
    encoding: str | None = None,
) -> "Grades":
    """Mark a CSV or Excel file of responses. With a folder, also read its overrides.csv and write the results there."""
    from quizgen.grading import grader
    from quizgen.grading.in_folder import grade_into

    options: dict[str, Any] = {"keep": keep, "imprecise": imprecise, "encoding": encoding}
    options["overrides"] = [] if overrides is None else [Path(overrides)]
    if folder is not None:
        book = None if gradebook is None else Path(gradebook)
        if code_in(Path(folder)) not in (None, quiz.code):
            quiz = _under_printed_code(quiz, quiz_in(Path(folder)))
        return grade_into(Path(folder), quiz, Path(responses), gradebook=book, **options)[0]
    if gradebook is not None:
        raise QuizgenError("A gradebook needs a folder, in which to write gradebook.csv.")
    return grader.grade(quiz, responses, **options)
