"""Training points on a whole-number grid, and their distances from a new point."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from quizgen.authoring import Draft, Formula, Stream, Table, sift, table

SQUARED_DISTANCE = Formula("D2", "(x_1 - u_1)**2 + (x_2 - u_2)**2")

Gap = tuple[int, int]
"""How far across and how far up a point is from the new one."""
_GAPS = [(across, up) for across in range(-5, 6) for up in range(-5, 6) if 4 <= across**2 + up**2 <= 41]


def squared_distance(gap: Gap) -> int:
    """It ranks points as the Euclidean distance does."""
    return gap[0] ** 2 + gap[1] ** 2


def manhattan(gap: Gap) -> int:
    return abs(gap[0]) + abs(gap[1])


class TrainingPoints(NamedTuple):
    target: tuple[int, int]
    """The new point."""
    gaps: dict[str, Gap]
    """Each named point's position, measured from the target."""

    def column(self, axis: int) -> list[int]:
        return [self.target[axis] + gap[axis] for gap in self.gaps.values()]

    def ranked(self, distance: Callable[[Gap], int] = squared_distance) -> list[str]:
        """A tie by another distance goes to the nearer point, so that it is never counted as a mistake."""
        return sorted(self.gaps, key=lambda name: (distance(self.gaps[name]), squared_distance(self.gaps[name])))

    def distance_table(self, heading: str, responses: Sequence[str]) -> Table:
        """The points from the nearest to the furthest, for a solution."""
        names, values = self.ranked(), dict(zip(self.gaps, responses, strict=True))
        squares = [
            f"‹{abs(self.gaps[name][0])}**2 + {abs(self.gaps[name][1])}**2 = {squared_distance(self.gaps[name])}›"
            for name in names
        ]
        return table({"Point": names, "Squared distance": squares, heading: [values[name] for name in names]})


def draw_points(draw: Stream, size: int, k: int) -> TrainingPoints:
    """No two are equally far from the new point, and Manhattan distance would choose another set of k."""

    def make() -> TrainingPoints:
        by_distance = {squared_distance(gap): gap for gap in draw.sample(_GAPS, 2 * size)}
        return TrainingPoints(
            (0, 0), {f"P{number}": gap for number, gap in enumerate(list(by_distance.values())[:size], 1)}
        )

    points = sift(
        make, lambda points: len(points.gaps) == size and set(points.ranked()[:k]) != set(points.ranked(manhattan)[:k])
    )
    return points._replace(target=(draw.integer(6, 9), draw.integer(6, 9)))


def describe_new_point(points: TrainingPoints, case: str) -> str:
    first, second = points.target
    return f"A new {case} has ‹x_1 = {first}› and ‹x_2 = {second}›. Use Euclidean distance, without any rescaling."


def explain_distances(draft: Draft, points: TrainingPoints, heading: str, responses: Sequence[str]) -> None:
    draft.explain(
        "Square each point’s two gaps from the new point, and add. Roots would not change the order, so leave them "
        "out.",
        points.distance_table(heading, responses),
        lead="The distances.",
    )
