"""Trees on two predictors that are easily taken for one another, and the regions that they cut."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from quizgen.authoring import Axis, Mistake, Region, Regions, Stream
from quizgen.subjects.trees.branches import Branch, Condition, Node, leaf_of, paths
from quizgen.subjects.trees.cases import Case
from quizgen.subjects.trees.mistakes import ANCESTOR_LOST, BOUNDARY_MISPLACED, BRANCHES_REVERSED

LEAVES = 5


class Variation(NamedTuple):
    """Three things that a reader can get wrong, each 0 or 1."""

    root_axis: int
    cuts_exchanged: int
    leaves_exchanged: int

    def mistake_for(self, other: "Variation") -> tuple[Mistake, str]:
        if self.root_axis != other.root_axis:
            return ANCESTOR_LOST, "Only the first split cuts right across the plane, and this is not the same one."
        if self.cuts_exchanged != other.cuts_exchanged:
            return BOUNDARY_MISPLACED, "The splits are on the right predictors, but not at the right cut points."
        return BRANCHES_REVERSED, "The cuts are right, but the two sides of one split are exchanged."


class Plane(NamedTuple):
    """Two predictors' values, cut into four boxes, of which one is cut again."""

    axes: dict[str, range]
    main_cuts: Sequence[Sequence[int]]
    """Two for each axis, near its middle."""
    divided: tuple[int, int]
    """The box that is cut again: 0 for the low side of each axis, and 1 for the high side."""
    last_axis: int
    relation: str

    def tree(self, variation: Variation) -> Branch:
        first, second = variation.root_axis, 1 - variation.root_axis
        cuts = [pair[::-1] if variation.cuts_exchanged else pair for pair in self.main_cuts]
        halves = []
        for side in (0, 1):
            boxes = [self._box((other, side) if first else (side, other), variation) for other in (0, 1)]
            halves.append(self._branch(second, cuts[second][side], boxes))
        return self._branch(first, cuts[first][0], halves)

    def regions(self, tree: Branch, labels: Sequence[int]) -> Regions:
        boxes = []
        for leaf, path in paths(tree).items():
            edges = {name: [values[0], values[-1]] for name, values in self.axes.items()}
            for (name, relation, cut), answer in path:
                assert isinstance(cut, int)
                edges[name][answer == (relation == "<")] = cut
            across, up = edges.values()
            boxes.append(Region(str(labels[leaf]), (across[0], across[1]), (up[0], up[1])))
        x, y = map(Axis, self.axes)
        return Regions(x, y, boxes)

    def inner_points(self) -> Iterator[Case]:
        """Points of the plane through which no cut passes."""
        for point in product(*(values[1::2] for values in self.axes.values())):
            yield dict(zip(self.axes, point, strict=True))

    def point_of_difference(self, first: Branch, second: Branch) -> Case:
        return next(case for case in self.inner_points() if leaf_of(first, case) != leaf_of(second, case))

    def _box(self, box: tuple[int, int], variation: Variation) -> Node:
        leaf = 2 * box[0] + box[1]
        if box != self.divided:
            return leaf
        values = list(self.axes.values())[self.last_axis]
        sides = [LEAVES - 1, leaf] if variation.leaves_exchanged else [leaf, LEAVES - 1]
        return self._branch(self.last_axis, values[8 if box[self.last_axis] else 2], sides)

    def _branch(self, axis: int, cut: int, low_and_high: Sequence[Node]) -> Branch:
        yes, no = low_and_high if self.relation == "<" else low_and_high[::-1]
        return Branch(Condition(list(self.axes)[axis], self.relation, cut), yes, no)


def draw_plane(draw: Stream, numeric: dict[str, range]) -> Plane:
    axes = {name: numeric[name] for name in draw.sample(list(numeric), 2)}
    cuts = [draw.shuffled([values[4], values[6]]) for values in axes.values()]
    # These boxes put the last split in the middle of each tree, which keeps it narrow enough for three in a row.
    divided = draw.pick(((0, 1), (1, 0)))
    return Plane(axes, cuts, divided, draw.integer(0, 1), draw.pick(("<", "<", "≥")))


def draw_variations(draw: Stream, count: int) -> list[Variation]:
    """Any of them may be made the key, so none stands out as the one that the others were made from."""
    return draw.sample([Variation(*bits) for bits in product((0, 1), repeat=3)], count)
