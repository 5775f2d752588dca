"""Scree plots and dendrograms."""

from collections.abc import Sequence
from itertools import pairwise, product

from quizgen.authoring import Axis, Dendrogram, Draw, Exact, Plot, PlotQuestion, Reading, Series, counted, sift
from quizgen.subjects.unsupervised.fusions import Merge, dendrogram_root, draw_merges
from quizgen.subjects.unsupervised.points import point_name
from quizgen.subjects.unsupervised.statements import themes

_COMPONENTS = range(1, 10)
_OBSERVATIONS = 8


def _scree_plot(draw: Draw) -> Reading:
    counts = range(1, 6)
    kept = draw.outcome.pick(counts)
    variances = [
        30 + 6 * (kept - place) + draw.uniform(0, 4) if place <= kept else 6 - place / 2 for place in _COMPONENTS
    ]
    shares = [round(100 * variance / sum(variances), 1) for variance in variances]
    return Reading(
        "The scree plot is from a principal components analysis of nine variables. An analyst will keep the "
        "components that come before the plot’s flat tail, and none that belong to the tail.",
        Plot(
            Axis("Component", step=1),
            Axis("Variance explained (%)", low=0),
            [Series.of(_COMPONENTS, shares, style="joined")],
        ),
        "Determine how many components the analyst keeps.",
        {
            str(count): "Find the point from which each component explains about as little as the next."
            for count in counts
        },
        str(kept),
        f"The plot drops sharply after component {kept}. From component {kept + 1} on, each explains little, and about "
        f"as much as the next.",
    )


def _dendrogram(merges: Sequence[Merge]) -> tuple[str, Dendrogram]:
    caption = "The dendrogram is from a hierarchical clustering of eight observations, with complete linkage."
    return caption, Dendrogram(dendrogram_root(merges), Axis("Height", step=2))


def _cut(draw: Draw) -> Reading:
    counts, merges = range(2, 7), draw_merges(draw, _OBSERVATIONS)
    clusters = draw.outcome.pick(counts)
    height = int(merges[-clusters].height) + 1
    return Reading(
        *_dendrogram(merges),
        f"Determine how many clusters result from cutting the dendrogram at a height of {height}.",
        {
            str(count): "Count every branch that the cut crosses, even one that leads to one observation."
            for count in counts
        },
        str(clusters),
        f"The cut undoes the {counted(clusters - 1, 'fusion')} above it, and so crosses {clusters} branches. Each is a "
        f"cluster, even if it holds only one observation.",
    )


def _closest_pair(draw: Draw) -> Reading:
    """The right pair are not side by side in the dendrogram, and as many wrong pairs as possible are."""

    def attempt() -> tuple[list[Merge], dict[tuple[int, int], Exact]]:
        merges = draw_merges(draw, _OBSERVATIONS)
        heights = {pair: each.height for each in merges for pair in draw.shuffled([*product(each.left, each.right)])}
        adjacent = set(pairwise(merges[-1].members))
        best = next(pair for pair in heights if pair not in adjacent)
        higher = draw.shuffled([pair for pair in heights if heights[pair] > heights[best]])
        higher.sort(key=lambda pair: pair not in adjacent)
        return merges, {pair: heights[pair] for pair in (best, *higher[:4])}

    merges, heights = sift(attempt, lambda drawn: len(drawn[1]) == 5)
    named = {" and ".join(map(point_name, sorted(pair))): height for pair, height in heights.items()}
    right = next(iter(named))
    return Reading(
        *_dendrogram(merges),
        "Determine which of these pairs of observations is the first to be placed in the same cluster.",
        dict.fromkeys(draw.shuffled(list(named)), "Trace both upward until they meet. Only that height counts."),
        right,
        f"{right} first share a cluster at a height of {named[right]}, and each of the other pairs meets higher up. "
        f"Being side by side means nothing, since the two branches of any fusion can be exchanged.",
    )


PLOTS = (
    PlotQuestion("plot-of-variances", "easy", (themes.COMPONENT_COUNT,), _scree_plot, "ISLR 12.2.4"),
    PlotQuestion("plot-of-a-cut", "medium", (themes.DENDROGRAM,), _cut, "ISLR 12.4.2"),
    PlotQuestion("plot-of-pairs", "hard", (themes.DENDROGRAM,), _closest_pair, "ISLR 12.4.2"),
)
