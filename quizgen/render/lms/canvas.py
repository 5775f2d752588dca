"""A QTI 1.2 package for Canvas: its quizzes, their groups of questions, and their images."""

from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

from quizgen.model.problem import Problem
from quizgen.model.quiz import Quiz, Variant
from quizgen.progress import OnProgress
from quizgen.render.archives import add_png, add_rendered
from quizgen.render.environment import environment
from quizgen.render.figures.drawing import Drawing
from quizgen.render.images import pngs
from quizgen.render.lms.blocks import instructions_html, named_drawings
from quizgen.render.lms.canvas_questions import Question, questions_of
from quizgen.render.lms.pools import Pool, pools_of, variant_label
from quizgen.render.lms.text import short_name
from quizgen.render.quiz_facts import papers_in_use

_PACKAGE_ADDRESS = "%24IMS-CC-FILEBASE%24/"
_IMAGE_PIXELS_IN_A_UNIT = 2


class _Assessment(NamedTuple):
    """What Canvas calls a quiz."""

    ident: str
    title: str
    pools: list[Pool]


class _Group(NamedTuple):
    """The variants of one blank, from which Canvas draws one."""

    ident: str
    title: str
    points: str
    questions: list[tuple[int, str, Question]]
    """Each follows its variant's number and its title."""


def files(quiz: Quiz, advance: OnProgress) -> list[bytes]:
    pools, template = pools_of(quiz, "Canvas"), environment("canvas").get_template
    assessments = _assessments(quiz, pools)
    images: dict[str, Drawing] = {}
    package = BytesIO()
    with ZipFile(package, "w") as archive:
        for assessment in assessments:
            ident, groups = assessment.ident, _groups(quiz, assessment, images)
            context = assessment._asdict() | {"code": quiz.code, "instructions": instructions_html(quiz.sheet)}
            add_rendered(archive, f"{ident}/assessment_meta.xml", template("settings.xml"), context)
            add_rendered(archive, f"{ident}/{ident}.xml", template("assessment.xml"), context | {"groups": groups})
        contents = {"code": quiz.code, "assessments": assessments, "images": images}
        add_rendered(archive, "imsmanifest.xml", template("manifest.xml"), contents)
        for path, png in zip(images, pngs(list(images.values()), _IMAGE_PIXELS_IN_A_UNIT), strict=True):
            add_png(archive, path, png)
    advance(len(quiz.variants))
    return [package.getvalue()]


def _assessments(quiz: Quiz, pools: list[Pool]) -> list[_Assessment]:
    """Canvas draws each blank apart from the rest. So where blanks share their numbers, each variant is a quiz."""
    ident, title = f"quizgen_{quiz.code}", quiz.sheet.title
    if not any(len(pool.draws) > 1 and len(pool.first.parts) > 1 for pool in pools):
        return [_Assessment(ident, short_name(title), pools)]
    return [
        _Assessment(
            f"{ident}_v{paper.number}",
            short_name(f"{variant_label(paper)} · {title}"),
            [Pool(points, draws[place : place + 1] or draws) for points, draws in pools],
        )
        for place, paper in enumerate(papers_in_use(quiz))
    ]


def _groups(quiz: Quiz, assessment: _Assessment, images: dict[str, Drawing]) -> Iterator[_Group]:
    """Adds to `images` each drawing that the questions refer to, under its path."""
    for pool in assessment.pools:
        points = f"{pool.points / len(pool.first.parts):.10g}"
        papers = [paper for paper, _ in pool.draws]
        endings = [f" · {variant_label(paper)}" for paper in papers] if len(papers) > 1 else [""]
        by_paper = [_questions(quiz, paper, problem, images) for paper, problem in pool.draws]
        for place, questions in enumerate(zip(*by_paper, strict=True), 1):
            title = f"Problem {questions[0].label}"
            titled = [
                (paper.number, short_name(title + ending), question)
                for paper, ending, question in zip(papers, endings, questions, strict=True)
            ]
            yield _Group(f"{assessment.ident}_{pool.first.number}_{place}", title, points, titled)


def _questions(quiz: Quiz, paper: Variant, problem: Problem, images: dict[str, Drawing]) -> list[Question]:
    addresses = []
    for side, blocks in (("q", problem.stem), ("a", problem.solution)):
        path = f"images/{quiz.code}-{paper.number}-{problem.number}-{side}{{}}.png"
        images |= {path.format(name): drawing for name, drawing in named_drawings(blocks)}
        addresses.append(_PACKAGE_ADDRESS + path)
    return questions_of(problem, *addresses)
