"""The output formats.

Each is a module here whose `files(quiz, advance)` gives its files' contents, in order. It advances one step a variant.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import import_module
from types import ModuleType

from msgspec.structs import replace

from quizgen.errors import QuizgenError, unknown
from quizgen.maths.prose import listed
from quizgen.model.packing import packed_if_large
from quizgen.model.problem import Problem
from quizgen.model.quiz import Quiz, Variant
from quizgen.progress import OnProgress, no_progress
from quizgen.render.quiz_facts import is_exam, papers_in_use

FORMATS = {
    "html": ("questions.html", "answers.html"),
    "latex": ("questions.tex", "answers.tex"),
    "pdf": ("questions.pdf", "answers.pdf"),
    "docx": ("questions.docx", "answers.docx"),
    "latex-exam": ("exam.tex",),
    "web": ("practice.html",),
    "moodle": ("moodle.xml",),
    "canvas": ("canvas.zip",),
}
_MODULES = {
    "docx": "docx.package",
    "latex": "latex.booklets",
    "latex-exam": "latex.exam_class",
    "web": "practice_page.page",
    "pdf": "pdf.booklets",
    "moodle": "lms.moodle",
    "canvas": "lms.canvas",
}
"""Any other format's module has the format's name."""
PAPER_FORMATS = ("html", "pdf", "latex", "docx")
"""Their modules also have `papers(quiz)`, which gives a file for each student."""
PRINTED_FORMATS = (*PAPER_FORMATS, "latex-exam", "web")
MOODLE_UPLOAD_LIMIT = 2_000_000
"""In bytes. PHP as installed accepts a little more than this."""


def formats_named(names: Iterable[str]) -> list[str]:
    formats = list(dict.fromkeys(name.lower() for name in names))
    for name in formats:
        if name not in FORMATS:
            raise unknown("format", name, FORMATS)
    return formats


def require_among(allowed: Sequence[str], formats: Iterable[str], option: str) -> None:
    for name in formats_named(formats):
        if name not in allowed:
            raise QuizgenError(f"{option} does not apply to --format {name}. Use {listed(list(allowed), 'or')}.")


def _module(name: str) -> ModuleType:
    return import_module(f"quizgen.render.{_MODULES.get(name, name)}")


def _with_each_problem(quiz: Quiz, change: Callable[[Problem], Problem]) -> Quiz:
    papers = (
        replace(paper, problems=packed_if_large(map(change, paper.problems), paper.number)) for paper in quiz.variants
    )
    return replace(quiz, variants=tuple(papers))


def _as_shown(quiz: Quiz, name: str) -> Quiz:
    """An exam comes with the statistical tables in a printed format, but not in an export."""
    if not quiz.sheet.formulas:
        quiz = _with_each_problem(quiz, Problem.closed_book)
    if is_exam(quiz) and name in PRINTED_FORMATS:
        quiz = _with_each_problem(quiz, Problem.without_extracts)
    return quiz


def render_files(quiz: Quiz, formats: Iterable[str], advance: OnProgress = no_progress) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for name in formats_named(formats):
        contents = _module(name).files(_as_shown(quiz, name), advance)
        files |= zip(FORMATS[name], contents, strict=True)
    return files


def render_papers(quiz: Quiz, formats: Iterable[str], advance: OnProgress) -> Iterator[tuple[str, Variant, bytes]]:
    """Each student's questions, in each format."""
    for name in formats_named(formats):
        for variant, content in zip(papers_in_use(quiz), _module(name).papers(_as_shown(quiz, name)), strict=True):
            yield name, variant, content
            advance(1)
