"""The fusions of hierarchical clustering, beside an axis of heights."""

from collections.abc import Iterator

from quizgen.maths.prose import listed, plain
from quizgen.model.figures import Dendrogram, Fusion
from quizgen.render.figures.axes import (
    Frame,
    Scale,
    draw_frame,
    frame_width,
    height_in_whole_rows,
    usual_height,
    vertical_scale,
)
from quizgen.render.figures.drawing import (
    GUIDE_PENS,
    ROW,
    SOLID,
    Caption,
    Drawing,
    Place,
    number_text,
    text_width,
    wrapped_lines,
)

_USUAL_LEAF = 48
_NARROWEST_LEAF = ROW


def draw_dendrogram(figure: Dendrogram, width: float, for_terminal: bool) -> Drawing:
    leaves = [plain(leaf) for leaf in figure.root.leaves()]
    heights = [0.0, *(fusion.height for fusion in _fusions(figure.root)), figure.cut or 0.0]
    y = vertical_scale(figure.axis, heights, usual_height(width), floor=0)
    height = height_in_whole_rows(y, usual_height(width)) if for_terminal else usual_height(width)
    room = frame_width(y, height, width)
    widest = max(map(text_width, leaves))
    spacing = min(max(room / len(leaves), _NARROWEST_LEAF), max(_USUAL_LEAF, widest + 4))
    drawing = Drawing(width - room + spacing * len(leaves), description=_description(figure))
    frame = draw_frame(drawing, Scale("", -0.5, len(leaves) - 0.5, ()), y, height, has_horizontal_axis=False)
    _draw_cluster(drawing, frame, figure.root, iter(range(len(leaves))))
    if figure.cut is not None:
        drawing.line(GUIDE_PENS[0], (frame.left, frame.down(figure.cut)), (frame.right, frame.down(figure.cut)))
    _draw_leaf_names(drawing, frame, leaves, spacing)
    return drawing


def _draw_leaf_names(drawing: Drawing, frame: Frame, leaves: list[str], spacing: float) -> None:
    """If any name is too wide for its place, all are turned on their sides."""
    names = [wrapped_lines(leaf, spacing - 2) for leaf in leaves]
    if all(text_width(line) <= spacing - 2 for name in names for line in name):
        for place, name in enumerate(names):
            for row, line in enumerate(name):
                drawing.write(frame.across(place), frame.bottom + 9 + ROW * row, line)
        drawing.height = frame.bottom + 7 + ROW * max(map(len, names))
    else:
        for place, leaf in enumerate(leaves):
            drawing.captions.append(Caption(frame.across(place), frame.bottom + 7, leaf, "end", upright=False))
        drawing.height = frame.bottom + 7 + max(map(text_width, leaves))


def _draw_cluster(drawing: Drawing, frame: Frame, cluster: Fusion | str, places: Iterator[int]) -> Place:
    """Returns the top of the cluster, where its stem starts."""
    if isinstance(cluster, str):
        return frame.place(next(places), 0)
    left, right = (_draw_cluster(drawing, frame, side, places) for side in (cluster.left, cluster.right))
    y = frame.down(cluster.height)
    drawing.line(SOLID, left, (left[0], y), (right[0], y), right)
    return (left[0] + right[0]) / 2, y


def _fusions(cluster: Fusion | str) -> Iterator[Fusion]:
    if isinstance(cluster, Fusion):
        yield from _fusions(cluster.left)
        yield from _fusions(cluster.right)
        yield cluster


def _cluster_text(cluster: Fusion | str) -> str:
    return plain(cluster) if isinstance(cluster, str) else f"({', '.join(map(plain, cluster.leaves()))})"


def _description(figure: Dendrogram) -> str:
    height = plain(figure.axis.label) or "Height"
    sentences = [f"Dendrogram. From left to right the leaves are {listed(list(map(plain, figure.root.leaves())))}."]
    for fusion in sorted(_fusions(figure.root), key=lambda fusion: fusion.height):
        left, right = _cluster_text(fusion.left), _cluster_text(fusion.right)
        sentences.append(f"{height} {number_text(round(fusion.height, 4))}: {left} joins {right}.")
    if figure.cut is not None:
        sentences.append(f"A dashed line cuts across at {number_text(round(figure.cut, 4))}.")
    return " ".join(sentences)
