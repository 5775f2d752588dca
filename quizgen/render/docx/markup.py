"""The runs, paragraphs and cells that Word's templates are built from.

A long file has hundreds of thousands of them, and as Jinja2 macros they would take most of its time. Lengths are in
ems. A `look` is the XML of a run's properties. Word wants every element's properties in a fixed order.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

from markupsafe import Markup, escape

TWIPS_IN_A_POINT = 20


def markup_functions(font_size: float) -> dict[str, Callable[..., object]]:
    """By the names that the templates use."""
    sized = _SizedMarkup(font_size)
    return {
        "words": _words,
        "prose": _prose,
        "border": _border,
        "twips": sized.twips,
        "size": sized.size,
        "word_paragraph": sized.paragraph,
        "cell": sized.cell,
    }


def _words(text: str, look: str = "") -> Markup:
    return Markup(_run(escape(text), look))


@lru_cache(maxsize=8192)
def _prose(pieces: tuple[Markup, ...], look: str = "") -> Markup:
    """Words are at the even places, and equations at the odd ones."""
    return Markup("".join(piece if place % 2 or not piece else _run(piece, look) for place, piece in enumerate(pieces)))


def _run(text: Markup, look: str) -> str:
    return f'<w:r>{_wrapped("rPr", look)}<w:t xml:space="preserve">{text}</w:t></w:r>'


def _border(side: str, eighths: int = 4, colour: str = "B4BBC4", space: int = 0) -> Markup:
    """Its thickness is in eighths of a point."""
    return Markup(f'<w:{side} w:val="single" w:sz="{eighths}" w:space="{space}" w:color="{colour}"/>')


class _SizedMarkup:
    def __init__(self, font_size: float) -> None:
        self._font_size = font_size
        self._em = font_size * TWIPS_IN_A_POINT

    def twips(self, ems: float) -> int:
        return round(ems * self._em)

    def size(self, ems: float) -> Markup:
        return Markup(f'<w:sz w:val="{int(2 * ems * self._font_size)}"/>')

    def paragraph(
        self,
        content: str = "",
        style: str = "",
        *,
        keep: bool = False,
        new_page: bool = False,
        borders: str = "",
        tabs: Sequence[tuple[float, str]] = (),
        before: float | None = None,
        after: float | None = None,
        left: float = 0,
        hang: float = 0,
        right: float = 0,
    ) -> Markup:
        """`keep` holds it whole and on the same page as the next. Each tab has a position and a leader."""
        twips = self.twips
        stops = "".join(f'<w:tab w:val="left" w:leader="{leader}" w:pos="{twips(at)}"/>' for at, leader in tabs)
        gaps = (("before", before), ("after", after))
        spacing = "".join(f' w:{side}="{twips(gap)}"' for side, gap in gaps if gap is not None)
        indent = f'<w:ind w:left="{twips(left)}" w:right="{twips(right)}" w:hanging="{twips(hang)}"/>'
        properties = (
            _setting("pStyle", style),
            "<w:keepNext/><w:keepLines/>" if keep else "",
            "<w:pageBreakBefore/>" if new_page else "",
            _wrapped("pBdr", borders),
            _wrapped("tabs", stops),
            spacing and f"<w:spacing{spacing}/>",
            indent if left or right else "",
        )
        return Markup(f"<w:p><w:pPr>{''.join(properties)}</w:pPr>{escape(content)}</w:p>\n")

    def cell(
        self,
        content: str,
        width: float,
        keep: bool,
        align: str = "",
        fill: str = "",
        borders: str = "",
        span: int = 1,
        vertical_align: str = "",
    ) -> Markup:
        opening = _cell_opening(self.twips(width), keep, align, fill, borders, span, vertical_align)
        return Markup(f"{opening}{escape(content)}</w:p></w:tc>\n")


@lru_cache(maxsize=1024)
def _cell_opening(twips: int, keep: bool, align: str, fill: str, borders: str, span: int, vertical_align: str) -> str:
    properties = (
        f'<w:tcW w:w="{twips}" w:type="dxa"/>',
        _setting("gridSpan", str(span) if span > 1 else ""),
        _wrapped("tcBorders", borders),
        fill and f'<w:shd w:val="clear" w:color="auto" w:fill="{fill}"/>',
        _setting("vAlign", vertical_align),
    )
    paragraph = f'<w:pStyle w:val="Cell"/>{"<w:keepNext/>" if keep else ""}{_setting("jc", align)}'
    return f"<w:tc><w:tcPr>{''.join(properties)}</w:tcPr><w:p><w:pPr>{paragraph}</w:pPr>"


def _setting(tag: str, value: str) -> str:
    return f'<w:{tag} w:val="{value}"/>' if value else ""


def _wrapped(tag: str, content: str) -> str:
    return f"<w:{tag}>{content}</w:{tag}>" if content else ""
