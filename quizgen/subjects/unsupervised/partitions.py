"""Observations split into clusters, and the steps of K-means on them."""

from collections.abc import Callable
from typing import NamedTuple

from quizgen.authoring import Draw, Exact
from quizgen.subjects.unsupervised.points import Coordinates, centroid, squared_distance


class Partition(NamedTuple):
    points: list[Coordinates]
    labels: list[int]
    """Each observation's cluster, from 0."""

    @property
    def clusters(self) -> range:
        return range(max(self.labels) + 1)

    def members(self, cluster: int) -> list[int]:
        return [place for place, label in enumerate(self.labels) if label == cluster]

    def points_of(self, cluster: int) -> list[Coordinates]:
        return [self.points[place] for place in self.members(cluster)]

    def centroids(self) -> list[Coordinates]:
        return [centroid(self.points_of(cluster)) for cluster in self.clusters]

    def distances(self, measure: Callable[[Coordinates, Coordinates], Exact] = squared_distance) -> list[list[Exact]]:
        """From each observation to each centroid."""
        centres = self.centroids()
        return [[measure(point, centre) for centre in centres] for point in self.points]

    def reassigned(self, measure: Callable[[Coordinates, Coordinates], Exact] = squared_distance) -> "Partition":
        return self._replace(labels=[row.index(min(row)) for row in self.distances(measure)])

    def reassigned_one_by_one(self) -> "Partition":
        """The pass of a student who moves the centroids after each observation."""
        moving = self._replace(labels=list(self.labels))
        centres = moving.centroids()
        for place, point in enumerate(self.points):
            row = [squared_distance(point, centre) for centre in centres]
            nearest, own = row.index(min(row)), moving.labels[place]
            if nearest != own and moving.labels.count(own) > 1:
                moving.labels[place] = nearest
                centres = moving.centroids()
        return moving

    def has_a_clear_step(self) -> bool:
        """Some observation moves, none is tied between centroids, and no cluster is left empty."""
        rows = self.distances()
        labels = [row.index(min(row)) for row in rows]
        return (
            all(row.count(min(row)) == 1 for row in rows) and labels != self.labels and set(labels) == set(self.labels)
        )


def draw_partition(draw: Draw, sizes: list[int]) -> Partition:
    """Distinct whole points, in clusters whose centroids are whole."""
    points: list[Coordinates] = []
    for size in sizes:
        while True:
            x, y = draw.integer(3, 9), draw.integer(3, 9)
            drawn = [(x + draw.integer(-3, 3), y + draw.integer(-3, 3)) for _ in range(size - 1)]
            drawn.append((size * x - sum(point[0] for point in drawn), size * y - sum(point[1] for point in drawn)))
            if len({*drawn, *points}) == size + len(points) and all(0 <= each <= 12 for each in drawn[-1]):
                break
        points += drawn
    return Partition(points, [cluster for cluster, size in enumerate(sizes) for _ in range(size)])
