"""Figures as PNG files, for Word, and for Canvas, which strips SVG."""

import json
from collections.abc import Iterator, Sequence

import typst

from quizgen.errors import QuizgenError
from quizgen.render.environment import TEMPLATES
from quizgen.render.figures.drawing import Drawing
from quizgen.render.lms.text import svg
from quizgen.render.pdf_fonts import fonts_for

_FIGURES_AT_ONCE = 8
"""typst keeps its last ten runs in memory, at over a megabyte a figure."""
_PIXELS_PER_INCH = 144


def pngs(figures: Sequence[Drawing], pixels_per_inch: int = _PIXELS_PER_INCH) -> Iterator[bytes]:
    for start in range(0, len(figures), _FIGURES_AT_ONCE):
        drawings = json.dumps([svg(figure) for figure in figures[start : start + _FIGURES_AT_ONCE]], ensure_ascii=False)
        try:
            fonts = fonts_for(drawings)
        except QuizgenError as error:
            raise QuizgenError(f"A figure is drawn with the PDF's fonts. {error}") from error
        compiler = typst.Compiler(TEMPLATES / "canvas" / "figures.typ", font_paths=fonts)
        pages = compiler.compile(format="png", ppi=pixels_per_inch, sys_inputs={"drawings": drawings})
        assert pages is not None
        yield from [pages] if isinstance(pages, bytes) else pages
