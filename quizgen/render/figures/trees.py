"""A decision tree, with each subtree pushed as close to its neighbour as their labels allow."""

from collections.abc import Iterator
from typing import NamedTuple

from quizgen.maths.prose import plain
from quizgen.model.figures import Split, Tree
from quizgen.render.figures.drawing import ROW, SOLID, Caption, Drawing, text_width, wrapped_lines

_BESIDE_BRANCH = 3
_LEAF_PADDING = 3
"""Keeps the numbers of neighbouring leaves from reading as one."""
_SPACINGS = ((150, 30), (150, 18), (150, 8), (150, 3), (96, 8), (66, 8), (48, 8))
"""The room for a label and the gap between subtrees. They narrow until the tree fits its width."""
_OVERHANG = 6
"""Three panels still share a row with this much more each, which often saves breaking their labels."""

_Outline = list[tuple[float, float]]
"""How far a subtree reaches to the left and right of its root, in each row of text from the root's down."""


class _Node(NamedTuple):
    label: list[str]
    outline: _Outline
    reach: float = 0
    """How far each child is to the side."""
    children: tuple["_Node", ...] = ()
    branches: tuple[list[str], ...] = ()

    @property
    def width(self) -> float:
        return max(right for _, right in self.outline) - min(left for left, _ in self.outline)


def draw_tree(tree: Tree, width: float) -> Drawing:
    layouts = [_layout(tree.root, room, gap) for room, gap in _SPACINGS]
    fitting = (node for node in layouts if node.width <= width + _OVERHANG)
    root = next(fitting, min(layouts, key=lambda node: node.width))
    drawing = Drawing(root.width + 4, ROW * (len(root.outline) + 0.75), " ".join(_sentences(tree.root)))
    _draw_node(drawing, root, 2 - min(left for left, _ in root.outline), ROW)
    return drawing


def _layout(node: Split | str, room: float, gap: float) -> _Node:
    label = wrapped_lines(plain(node if isinstance(node, str) else node.test), room) or [""]
    outline = [(-text_width(line) / 2, text_width(line) / 2) for line in label]
    if isinstance(node, str):
        return _Node(label, [(left - _LEAF_PADDING, right + _LEAF_PADDING) for left, right in outline])
    children = _layout(node.left, room, gap), _layout(node.right, room, gap)
    branches = tuple(wrapped_lines(plain(branch), room) for branch in node.branches)
    apart = max(left[1] - right[0] for left, right in zip(children[0].outline, children[1].outline, strict=False))
    reach = max((apart + gap) / 2, ROW)
    before, after = (max(map(text_width, lines), default=0) + _BESIDE_BRANCH for lines in branches)
    outline += [(-reach - before, reach + after)] * (1 + max(1, *map(len, branches)))
    for row in range(max(len(child.outline) for child in children)):
        edges = [
            edge + side * reach
            for side, child in zip((-1, 1), children, strict=True)
            if row < len(child.outline)
            for edge in child.outline[row]
        ]
        outline.append((min(edges), max(edges)))
    return _Node(label, outline, reach, children, branches)


def _draw_node(drawing: Drawing, node: _Node, x: float, y: float) -> None:
    for row, line in enumerate(node.label):
        drawing.captions.append(Caption(x, y + ROW * row, line, bold=not node.children))
    if not node.children:
        return
    bar = y + ROW * len(node.label)
    below = bar + ROW * (1 + max(1, *map(len, node.branches)))
    left, right = x - node.reach, x + node.reach
    drawing.line(SOLID, (x, bar), (x, bar - 5))
    drawing.line(SOLID, (left, below - 7), (left, bar), (right, bar), (right, below - 7))
    for side, child, branch in zip((-1, 1), node.children, node.branches, strict=True):
        for row, line in enumerate(branch, 1):
            beside = x + side * (node.reach + _BESIDE_BRANCH)
            drawing.write(beside, bar + ROW * row - 3, line, "end" if side < 0 else "start")
        _draw_node(drawing, child, x + side * node.reach, below)


def _sentences(root: Split) -> Iterator[str]:
    yield "Decision tree, starting at split 1."
    splits = [root]
    for number, split in enumerate(splits, 1):
        ways = []
        for side, branch, child in zip(("left", "right"), split.branches, (split.left, split.right), strict=True):
            if isinstance(child, Split):
                splits.append(child)
            end = f"split {len(splits)}" if isinstance(child, Split) else f"the leaf {plain(child)}"
            ways.append(f"{plain(branch) or 'one branch'} goes {side} to {end}")
        yield f"Split {number}, {plain(split.test)}: {'; '.join(ways)}."
