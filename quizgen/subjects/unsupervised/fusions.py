"""Agglomerative clustering of a few observations, from their dissimilarities."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from quizgen.authoring import Draw, Exact, Fusion, sift
from quizgen.subjects.averages import mean
from quizgen.subjects.unsupervised.linkages import LINKAGE_RULES
from quizgen.subjects.unsupervised.points import point_name

Matrix = list[list[int]]
Group = tuple[int, ...]


class Merge(NamedTuple):
    """One fusion, with every observation of the two clusters that it joins."""

    left: Group
    right: Group
    height: Exact
    is_tied: bool = False

    @property
    def members(self) -> Group:
        return self.left + self.right


def cross_distances(matrix: Matrix, left: Group, right: Group) -> list[int]:
    """The dissimilarity of each pair with one member in each group."""
    return [matrix[first][second] for first in left for second in right]


def agglomerate(matrix: Matrix, linkage: str) -> list[Merge]:
    merges: list[Merge] = []
    while len(groups := clusters_after(merges, len(matrix))) > 1:
        pairs = sorted(
            (LINKAGE_RULES[linkage](cross_distances(matrix, *pair)), pair) for pair in combinations(groups, 2)
        )
        height, (left, right) = pairs[0]
        merges.append(Merge(left, right, height, len(pairs) > 1 and pairs[1][0] == height))
    return merges


def average_ignoring_sizes(matrix: Matrix, merges: Sequence[Merge], left: Group, right: Group) -> Exact:
    """The average linkage of a student who gives the two halves of every merged cluster equal weight."""
    for merge in merges:
        for whole, other in ((left, right), (right, left)):
            if merge.members == whole:
                return mean([average_ignoring_sizes(matrix, merges, half, other) for half in (merge.left, merge.right)])
    return matrix[left[0]][right[0]]


def merge_joining(merges: Sequence[Merge], first: int, second: int) -> Merge:
    """The fusion that first puts two observations together."""
    return next(merge for merge in merges if first in merge.members and second in merge.members)


def clusters_after(merges: Sequence[Merge], count: int) -> list[Group]:
    """What these fusions make of `count` observations."""
    absorbed = {side for merge in merges for side in (merge.left, merge.right)}
    groups = [*((place,) for place in range(count)), *(merge.members for merge in merges)]
    return sorted((group for group in groups if group not in absorbed), key=min)


def dendrogram_root(merges: Sequence[Merge]) -> Fusion:
    made: dict[Group, Fusion] = {}
    for merge in merges:
        left, right = (made.get(side, point_name(side[0])) for side in (merge.left, merge.right))
        made[merge.members] = Fusion(float(merge.height), left, right)
    return made[merges[-1].members]


def draw_matrix(draw: Draw, count: int) -> Matrix:
    """Distinct whole dissimilarities. Distances are rounded up, which keeps the triangle inequality."""

    def make() -> Matrix:
        points = [(draw.integer(0, 45), draw.integer(0, 45)) for _ in range(count)]
        return [[math.ceil(math.dist(first, second)) for second in points] for first in points]

    return sift(make, lambda matrix: len({entry for row in matrix for entry in row}) == math.comb(count, 2) + 1)


def draw_merges(draw: Draw, count: int) -> list[Merge]:
    """A dendrogram whose heights are distinct even numbers, so that a cut at an odd one is clear of them."""
    merges: list[Merge] = []
    for height in sorted(draw.sample(range(2, 22, 2), count - 1)):
        left, right = draw.sample(clusters_after(merges, count), 2)
        merges.append(Merge(left, right, height))
    return merges
