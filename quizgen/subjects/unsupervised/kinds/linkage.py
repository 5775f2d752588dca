"""Hierarchical clustering: linkages between clusters, the heights of fusions, and cutting a dendrogram.

- Easy: Measure between two clusters of points under each of four linkages.
- Medium: Find the height of each fusion from a table of dissimilarities.
- Hard: Cut a dendrogram, which is given or must be built, and find where two observations join.
"""

from quizgen.authoring import Draft, Draw, Lesson, MultipleChoice, kind
from quizgen.subjects.unsupervised import mistakes
from quizgen.subjects.unsupervised.cluster_distances import ask_linkages
from quizgen.subjects.unsupervised.dendrogram_cuts import build_and_cut, read_and_cut
from quizgen.subjects.unsupervised.fusion_heights import ask_heights
from quizgen.subjects.unsupervised.linkages import CENTROID_LINKAGE, LINKAGES


@kind(
    "linkage",
    title="Hierarchical clustering",
    summary="Linkages, the heights of fusions, and cutting a dendrogram",
    topic="unsupervised",
    minutes=6,
    formulas=[*LINKAGES.values(), CENTROID_LINKAGE],
    symbols={
        "d": "the distance between a member of one cluster and a member of the other",
        "d2": "the squared distance of a pair with one member in each cluster",
        "m": "the number of such pairs",
        "u": "the gap between the clusters’ means of ‹x›",
        "v": "the gap between their means of ‹y›",
        "x": "the first coordinate of one cluster’s centroid",
        "y": "its second",
        "a": "the first coordinate of the other cluster’s centroid",
        "b": "its second",
    },
    mistakes=[
        mistakes.OTHER_LINKAGE,
        mistakes.ROOT_OMITTED,
        mistakes.SIZES_IGNORED,
        mistakes.ADJACENT_AS_CLOSE,
        mistakes.OTHER_FUSION,
        mistakes.WRONG_PAIRS,
        mistakes.PAIRS_DIVISOR,
        mistakes.MANHATTAN,
        mistakes.ONE_COORDINATE,
        mistakes.DIRECT_DISSIMILARITY,
        mistakes.FUSIONS_COUNTED,
        mistakes.LONE_LEAVES_MISSED,
        mistakes.CUT_MISREAD,
    ],
    lesson=Lesson(
        "Hierarchical clustering starts with every observation alone, and keeps fusing the two closest clusters. The "
        "linkage says how close two clusters are: complete takes the largest distance between their members, single "
        "the smallest, average the mean, and centroid the distance between their means. A dendrogram draws each fusion "
        "at that height.",
        "A cut across the dendrogram keeps the fusions below it and undoes those above, so each branch that it crosses "
        "is one cluster. The two sides of any fusion could be drawn either way round. So the order of the leaves means "
        "nothing, and only the height at which two observations join shows how alike they are.",
        "ISLR 12.4.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    return draw.shape.pick(draw.by_level((ask_linkages,), (ask_heights,), (read_and_cut, build_and_cut)))(draft, draw)
