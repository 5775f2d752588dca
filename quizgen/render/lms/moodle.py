"""Moodle XML: a category for each problem, holding a question for each variant."""

import re
from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO

from quizgen.model.blocks import Block, Paragraph
from quizgen.model.figures import Plot
from quizgen.model.quiz import Quiz
from quizgen.render import sheets
from quizgen.render.figures.drawing import Drawing
from quizgen.render.formats import MOODLE_UPLOAD_LIMIT, OnProgress
from quizgen.render.lms.answers import listed_sets, options
from quizgen.render.lms.cloze import fields
from quizgen.render.lms.pools import Pool, pools_of
from quizgen.render.lms.text import entity, name, rules, svg, write

# Moodle strips tags from a name and shows what is left as HTML.
_UNSAFE_IN_A_NAME = re.compile("[<>\U00010000-\U0010ffff]|&(?=#?\\w+;)")
_LONGEST_ESCAPED_NAME = 240
_NEARLY = 0.9
"""The size is foreseen from one variant, and the others may be longer."""


def files(quiz: Quiz, advance: OnProgress) -> list[bytes]:
    """A file that would be too large to upload is made brief."""
    pools = pools_of(quiz, "Moodle")
    variants = max(len(pool.draws) for pool in pools)
    sample = _file(quiz, [Pool(points, draws[:1]) for points, draws in pools], is_brief=False)
    is_brief = len(sample) * variants > _NEARLY * MOODLE_UPLOAD_LIMIT
    whole = _file(quiz, pools, is_brief) if variants > 1 else sample
    advance(len(quiz.variants))
    return [whole]


def _file(quiz: Quiz, pools: list[Pool], is_brief: bool) -> bytes:
    helpers = {"options": options, "listed_sets": listed_sets, "rules": rules, "encoded": _encoded, "name": _name}
    context = {"quiz": quiz, "pools": pools, "sheets": sheets, "path": _path(quiz), "is_brief": is_brief}
    file = BytesIO()
    write("moodle", "quiz.xml", helpers | context | {"fields_of": fields, "without_plots": _without_plots}, file)
    return file.getvalue()


def _without_plots(solution: Sequence[Block]) -> Sequence[Block]:
    """A plot stays if the words refer to one."""
    if any(isinstance(block, Paragraph) and "plot" in block.text for block in solution):
        return solution
    return [block for block in solution if not isinstance(block, Plot)]


def _path(quiz: Quiz) -> str:
    """A slash in a category's name is doubled, and must not touch the one that comes before the name."""
    title = _name(quiz.sheet.title).replace("/", "//")
    return f"$course$/top/{' ' * title.startswith('/')}{title} ({quiz.code})"


def _name(text: str) -> str:
    escaped = _UNSAFE_IN_A_NAME.sub(entity, name(text))
    return escaped if len(escaped) <= _LONGEST_ESCAPED_NAME else _name(f"{text[: len(text) * 3 // 4]}…")


def _encoded(drawing: Drawing) -> str:
    return b64encode(svg(drawing).encode()).decode()
