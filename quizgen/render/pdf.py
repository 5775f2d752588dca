"""PDF sheets, set by typst. A long file is set in batches, side by side, which bounds memory and uses every core."""

import io
import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import NamedTuple

import msgspec
import typst

from quizgen.quiz import Quiz
from quizgen.render import pdf_content, sheets
from quizgen.render.environment import TEMPLATES
from quizgen.render.formats import Advance
from quizgen.render.pdf_fonts import fonts_for

BATCH_BYTES = 600_000
"""Of content, as JSON."""
_MOST_THREADS = 3
_PAPER_NAMES = {"a4": "a4", "letter": "us-letter"}


class Booklet(msgspec.Struct, rename="kebab"):
    """Pages that share a footer and are numbered from 1."""

    mark: str
    elements: list[msgspec.Raw]
    whole_sheets: bool
    """It ends on an even page, so that whatever follows starts on a new sheet."""

    @property
    def size(self) -> int:
        return sum(map(len, self.elements))


class Job(NamedTuple):
    title: str
    booklets: list[Booklet]


def files(quiz: Quiz, advance: Advance) -> list[bytes]:
    titles = quiz.sheet.title, f"Answers: {quiz.sheet.title}"
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        jobs = [
            [pool.submit(_set, quiz, title, batch) for batch in _batches(booklets)]
            for title, booklets in zip(titles, (_papers(quiz), _answers(quiz)), strict=True)
        ]
        parts = [[pdf for job in each for pdf in job.result()] for each in jobs]
    advance(len(quiz.variants))
    return [_joined(pdfs) for pdfs in parts]


def _booklet(quiz: Quiz, mark: str, elements: Iterable[pdf_content.Element]) -> Booklet:
    return Booklet(mark, [msgspec.Raw(msgspec.json.encode(each)) for each in elements], len(quiz.variants) > 1)


def _papers(quiz: Quiz) -> Iterator[Booklet]:
    for variant in quiz.variants:
        yield _booklet(quiz, sheets.page_mark(quiz, variant), pdf_content.paper(quiz, variant))


def _answers(quiz: Quiz) -> Iterator[Booklet]:
    key = pdf_content.key(quiz)
    if len(quiz.variants) == 1:
        yield _booklet(quiz, sheets.page_mark(quiz), chain(key, pdf_content.solutions(quiz, quiz.variants[0])))
        return
    yield _booklet(quiz, sheets.page_mark(quiz), key)
    for variant in quiz.variants:
        yield _booklet(quiz, sheets.page_mark(quiz, variant), pdf_content.solutions(quiz, variant))


def _batches(booklets: Iterable[Booklet]) -> Iterator[list[Booklet]]:
    batch: list[Booklet] = []
    size = 0
    for booklet in booklets:
        if batch and size + booklet.size > BATCH_BYTES:
            yield batch
            batch, size = [], 0
        batch.append(booklet)
        size += booklet.size
    yield batch


def _set(quiz: Quiz, title: str, booklets: list[Booklet]) -> list[bytes]:
    document = {"title": title, "paper": _PAPER_NAMES[quiz.sheet.paper], "pages-before": 0, "booklets": booklets}
    data = msgspec.json.encode(document).decode()
    template = str(TEMPLATES / "typst" / "sheet.typ")
    return [typst.compile(template, sys_inputs={"data": data}, font_paths=fonts_for(data), timestamp=0, pdf_tags=False)]


def _joined(pdfs: list[bytes]) -> bytes:
    if len(pdfs) == 1:
        return pdfs[0]
    import pikepdf

    whole, *others = (pikepdf.open(io.BytesIO(pdf)) for pdf in pdfs)
    for other in others:
        whole.pages.extend(other.pages)
    saved = io.BytesIO()
    whole.save(saved, deterministic_id=True)
    return saved.getvalue()
