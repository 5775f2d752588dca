"""Drawings as image files: SVG for Moodle, and PNG for Word and for Canvas, which strips SVG."""

from collections.abc import Iterator, Sequence
from itertools import repeat

import msgspec

from quizgen.errors import QuizgenError
from quizgen.render.environment import environment
from quizgen.render.figures.drawing import Drawing
from quizgen.render.figures.vectors import vectors
from quizgen.render.template_folder import TEMPLATES
from quizgen.render.xml_text import xml_safe

POINTS_IN_AN_INCH = 72
_THREADS = 3
_DRAWINGS_AT_ONCE = 8
"""typst keeps its last ten runs in memory, at over a megabyte a drawing."""


def svg(drawing: Drawing) -> str:
    return xml_safe(environment("html").get_template("figure.svg").render(drawing=drawing))


def pngs(drawings: Sequence[Drawing], pixels_in_a_unit: float) -> Iterator[bytes]:
    """typst takes longer over the pixels than all else in an export, and it can work on several cores."""
    from concurrent.futures import ThreadPoolExecutor

    batches = (drawings[start : start + _DRAWINGS_AT_ONCE] for start in range(0, len(drawings), _DRAWINGS_AT_ONCE))
    with ThreadPoolExecutor(_THREADS) as pool:
        for batch in pool.map(_png_batch, batches, repeat(pixels_in_a_unit)):
            yield from batch


def _png_batch(drawings: Sequence[Drawing], pixels_in_a_unit: float) -> list[bytes]:
    import typst

    from quizgen.render.pdf.fonts import fonts_for

    data = msgspec.json.encode(list(map(vectors, drawings))).decode()
    try:
        fonts = fonts_for(data)
    except QuizgenError as error:
        raise QuizgenError(f"A figure is drawn with the PDF's fonts. {error}") from error
    compiler = typst.Compiler(TEMPLATES / "typst" / "images.typ", font_paths=fonts)
    pages = compiler.compile(format="png", ppi=POINTS_IN_AN_INCH * pixels_in_a_unit, sys_inputs={"drawings": data})
    assert pages is not None
    return [pages] if isinstance(pages, bytes) else pages
