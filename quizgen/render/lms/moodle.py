"""Moodle XML: a category for each problem, holding a question for each variant."""

import re
from collections.abc import Iterator

from markupsafe import escape

from quizgen.model.quiz import Quiz
from quizgen.progress import OnProgress
from quizgen.render import sheets
from quizgen.render.formats import MOODLE_UPLOAD_LIMIT
from quizgen.render.lms.moodle_questions import description, question
from quizgen.render.lms.pools import Pool, pools_of, variant_label
from quizgen.render.lms.text import entity, short_name

# Moodle strips tags from a name and shows what is left as HTML.
_UNSAFE_IN_A_NAME = re.compile("[<>\U00010000-\U0010ffff]|&(?=#?\\w+;)")
_LONGEST_ESCAPED_NAME = 240
_LARGEST_FULL_FILE = 0.9 * MOODLE_UPLOAD_LIMIT
"""The size is estimated from one variant, and the others may be longer."""


def files(quiz: Quiz, advance: OnProgress) -> list[bytes]:
    """A file that would be too large to upload is made brief."""
    pools = pools_of(quiz, "Moodle")
    file = _file(quiz, pools, _must_be_brief(quiz, pools))
    advance(len(quiz.variants))
    return [file]


def _must_be_brief(quiz: Quiz, pools: list[Pool]) -> bool:
    """The brief form is measured first. It has few plots to draw, and if it is too large then so is the full one."""
    variants = max(len(pool.draws) for pool in pools)
    sample = [Pool(points, draws[:1]) for points, draws in pools]
    sizes = (variants * len(_file(quiz, sample, is_brief)) for is_brief in (True, False))
    return variants > 1 and any(size > _LARGEST_FULL_FILE for size in sizes)


def _file(quiz: Quiz, pools: list[Pool], is_brief: bool) -> bytes:
    return b"".join(map(str.encode, _elements(quiz, pools, is_brief)))


def _elements(quiz: Quiz, pools: list[Pool], is_brief: bool) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n'
    path = _category_path(quiz)
    if quiz.sheet.instructions:
        yield _category(path) + description(quiz.sheet)
    for pool in pools:
        label = f"Problem {pool.first.number:0{len(str(len(pools)))}}"
        yield _category(f"{path}/{label} ({_name(pool.first.kind)}, {sheets.worth(pool.points)})")
        for variant, problem in pool.draws:
            name = _name(f"{label} · {variant_label(variant)}") if len(pool.draws) > 1 else label
            yield question(name, problem, pool.points, is_brief)
    yield "</quiz>"


def _category(path: str) -> str:
    return f'<question type="category"><category><text>{escape(path)}</text></category></question>\n'


def _category_path(quiz: Quiz) -> str:
    """A slash in a category's name is doubled, and must not touch the one that comes before the name."""
    title = _name(quiz.sheet.title).replace("/", "//")
    return f"$course$/top/{' ' * title.startswith('/')}{title} ({quiz.code})"


def _name(text: str) -> str:
    escaped = _UNSAFE_IN_A_NAME.sub(entity, short_name(text))
    return escaped if len(escaped) <= _LONGEST_ESCAPED_NAME else _name(f"{text[: len(text) * 3 // 4]}…")
