"""Turns any figure into drawings."""

from functools import lru_cache
from string import ascii_uppercase

from quizgen.maths.prose import plain
from quizgen.model.figures import Dendrogram, Figure, Panel, Panels, Plot, Regions, Tree
from quizgen.render.figures.dendrograms import draw_dendrogram
from quizgen.render.figures.drawing import ROW, WIDTH, Caption, Drawing, wrapped_lines
from quizgen.render.figures.plots import draw_plot
from quizgen.render.figures.regions import draw_regions
from quizgen.render.figures.trees import draw_tree

_HALF_PAGE, _THIRD_OF_PAGE = 240, 164


@lru_cache(maxsize=64)
def drawings(figure: Figure, *, for_terminal: bool = False) -> list[Drawing]:
    """One for each panel. A format sets them side by side as far as its page allows. A terminal stacks them."""
    if not isinstance(figure, Panels):
        return [_draw_panel(figure, WIDTH, for_terminal)]
    width = WIDTH if for_terminal else _HALF_PAGE if len(figure.panels) in (1, 2, 4) else _THIRD_OF_PAGE
    titles = figure.titles or [f"({letter})" for letter in ascii_uppercase]
    return [
        _with_title(_draw_panel(panel, width, for_terminal), plain(title), width)
        for panel, title in zip(figure.panels, titles, strict=False)
    ]


def _draw_panel(figure: Panel, width: float, for_terminal: bool) -> Drawing:
    match figure:
        case Plot():
            return draw_plot(figure, width, for_terminal)
        case Tree():
            return draw_tree(figure, width)
        case Regions():
            return draw_regions(figure, width)
        case Dendrogram():
            return draw_dendrogram(figure, width, for_terminal)


def _with_title(drawing: Drawing, title: str, width: float) -> Drawing:
    """Narrow drawings are padded to one width, so that panels line up in columns."""
    lines, spare = wrapped_lines(title, 0.9 * width), max(width - drawing.width, 0)
    drawing.move(spare / 2, ROW * len(lines))
    drawing.width += spare / 2
    drawing.captions += [
        Caption(drawing.width / 2, ROW * row - 4, line, bold=True) for row, line in enumerate(lines, 1)
    ]
    drawing.description = f"Panel {title.rstrip('.')}. {drawing.description}"
    return drawing
