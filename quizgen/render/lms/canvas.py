"""A QTI 1.2 package for Canvas, with an item for each blank."""

from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from quizgen.errors import QuizgenError
from quizgen.model.problem import Problem
from quizgen.model.quiz import Quiz, Variant
from quizgen.render import sheets
from quizgen.render.figures.drawing import Drawing
from quizgen.render.figures.layout import named_drawings
from quizgen.render.formats import OnProgress
from quizgen.render.lms.answers import listed_sets, options
from quizgen.render.lms.canvas_numbers import numeric
from quizgen.render.lms.pools import Pool, pools_of
from quizgen.render.lms.text import lms_environment, name, rules, write
from quizgen.render.raster import pngs

_FILES = "%24IMS-CC-FILEBASE%24/"
_LONGEST_STEM = 14_000
"""Canvas drops a question's text past 16,384 characters, counted after it adds the prompt and respaces the styles."""


class Assessment(NamedTuple):
    """What Canvas calls a quiz."""

    ident: str
    title: str
    pools: list[Pool]


class Drawn(NamedTuple):
    """One variant of a problem, with the HTML that all its items repeat."""

    variant: Variant
    problem: Problem
    stem: str
    solution: str


def files(quiz: Quiz, advance: OnProgress) -> list[bytes]:
    pools = pools_of(quiz, "Canvas")
    assessments, figures = _assessments(quiz, pools), dict(_figures(quiz, pools))
    helpers = {"numeric": numeric, "options": options, "listed_sets": listed_sets, "name": name, "drawn": _drawn}
    context = helpers | {"quiz": quiz, "assessments": assessments, "images": figures, "sheets": sheets}
    package = BytesIO()
    with ZipFile(package, "w") as archive:
        with archive.open(_entry("imsmanifest.xml"), "w") as entry:
            write("canvas", "manifest.xml", context, entry)
        for assessment in assessments:
            for stem, template in (("assessment_meta", "settings.xml"), (assessment.ident, "assessment.xml")):
                with archive.open(_entry(f"{assessment.ident}/{stem}.xml"), "w") as entry:
                    write("canvas", template, context | assessment._asdict(), entry)
        for path, png in zip(figures, pngs(list(figures.values())), strict=True):
            archive.writestr(_entry(path), png)
    advance(len(quiz.variants))
    return [package.getvalue()]


def _assessments(quiz: Quiz, pools: list[Pool]) -> list[Assessment]:
    """Canvas draws each blank apart from the rest. So where blanks share their numbers, each variant is a quiz."""
    ident, title = f"quizgen_{quiz.code}", quiz.sheet.title
    if not any(len(pool.draws) > 1 and len(pool.first.parts) > 1 for pool in pools):
        return [Assessment(ident, name(title), pools)]
    return [
        Assessment(
            f"{ident}_v{paper.number}",
            name(f"{sheets.variant_title(paper)} · {title}"),
            [Pool(points, draws[place : place + 1] or draws) for points, draws in pools],
        )
        for place, paper in enumerate(sheets.in_use(quiz))
    ]


def _entry(path: str) -> ZipInfo:
    """Dated 1980 and marked as made on Unix, so that one quiz always gives the same bytes."""
    entry = ZipInfo(path)
    entry.compress_type, entry.create_system, entry.external_attr = ZIP_DEFLATED, 3, 0o644 << 16
    return entry


def _images(quiz: Quiz, variant: Variant, problem: Problem, side: str) -> str:
    return f"images/{quiz.code}-{variant.number}-{problem.number}-{side}"


def _figures(quiz: Quiz, pools: list[Pool]) -> Iterator[tuple[str, Drawing]]:
    for pool in pools:
        for variant, problem in pool.draws:
            for side, blocks in (("q", problem.stem), ("a", problem.solution)):
                for place, drawing in named_drawings(blocks):
                    yield f"{_images(quiz, variant, problem, side)}{place}.png", drawing


def _drawn(quiz: Quiz, pool: Pool) -> list[Drawn]:
    return [_with_html(quiz, variant, problem) for variant, problem in pool.draws]


def _with_html(quiz: Quiz, variant: Variant, problem: Problem) -> Drawn:
    macros = vars(lms_environment("canvas").get_template("lms/blocks.html").module)
    stem = macros["preamble"](*rules(problem))
    stem += macros["blocks"](problem.stem, _FILES + _images(quiz, variant, problem, "q"), ".png")
    if len(stem) > _LONGEST_STEM:
        raise QuizgenError(
            f"Canvas cannot hold problem {problem.number}: its text comes to {len(stem):,} characters, and the limit "
            f"is {_LONGEST_STEM:,}. Compare fewer models, or choose another format."
        )
    solution = macros["blocks"](problem.solution, _FILES + _images(quiz, variant, problem, "a"), ".png")
    return Drawn(variant, problem, stem, solution)
