"""K-means by hand: centroids, one reassignment, and the within-cluster variation.

- Easy: Find two centroids, and an observation's distance from one of them.
- Medium: Reassign the observations once, and find a cluster's new size or centroid.
- Hard: Find the total within-cluster variation, or how much one iteration lowers it.
"""

from quizgen.authoring import (
    Asked,
    Chosen,
    Draft,
    Draw,
    Formula,
    Lesson,
    ListedOptions,
    MultipleChoice,
    Quantity,
    Result,
    counted,
    kind,
    require,
    sift,
    solve,
)
from quizgen.subjects.averages import median
from quizgen.subjects.unsupervised import mistakes
from quizgen.subjects.unsupervised.cluster_variation import VARIATION, ask_improvement, ask_variation
from quizgen.subjects.unsupervised.count_options import COUNT_OPTIONS, count_options
from quizgen.subjects.unsupervised.k_means_steps import (
    COORDINATE,
    MEANS,
    ONE_PASS,
    ask_centroids,
    ask_moves,
    cluster_name,
    cluster_plot,
    tell_start,
    wrong_passes,
)
from quizgen.subjects.unsupervised.partitions import Partition, draw_partition
from quizgen.subjects.unsupervised.points import DISTANCE, distance_slips, group_name, point_name


@kind(
    "k-means",
    title="K-means clustering",
    summary="Centroids, one reassignment, and within-cluster variation",
    topic="unsupervised",
    minutes=7,
    formulas=[*MEANS, DISTANCE, VARIATION],
    symbols={
        "x": "an observation’s first coordinate",
        "y": "an observation’s second coordinate",
        "m": "the cluster’s size",
        "I": "1 for an observation that is now in the cluster, and 0 for any other",
        "a": "the centroid’s first coordinate",
        "b": "its second",
        "xbar": "the cluster’s mean of ‹x›",
        "ybar": "its mean of ‹y›",
        "W": "a cluster’s variation",
        "W_before": "the total variation at the start",
        "W_after": "the total after one iteration",
    },
    mistakes=[
        mistakes.TWO_OMITTED,
        mistakes.SIZE_OMITTED,
        mistakes.DISTANCES_UNSQUARED,
        mistakes.MOVED_MID_PASS,
        mistakes.NOT_REASSIGNED,
        mistakes.NEAREST_MISSED,
        mistakes.CENTROID_DIVISOR,
        mistakes.MEDIAN_CENTROID,
        mistakes.OTHER_CENTROID,
        mistakes.COORDINATES_EXCHANGED,
        mistakes.ROOT_OMITTED,
        mistakes.MANHATTAN,
        mistakes.MEMBER_FOR_CENTROID,
        mistakes.SIZE_TWICE,
        mistakes.DOUBLED_TWICE,
    ],
    lesson=Lesson(
        "K-means looks for ‹K› clusters with the least total variation within them. It starts from any assignment, and "
        "repeats two steps: find each cluster’s centroid, which is its mean, and then move every observation to the "
        "nearest centroid. It stops when nothing moves, at a local optimum that depends on the start.",
        "ISLR defines a cluster’s variation as the squared distances over all its ordered pairs, divided by its size. "
        "That equals twice the sum of squared distances to the centroid, which is quicker to find. The mean makes that "
        "sum as small as it can be, and moving to a nearer centroid lowers it, so neither step can raise the total.",
        "ISLR 12.4.1",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms = draw.by_level((_distance,), (_new_size, _new_centroid), (ask_variation, ask_improvement))
    return draw.shape.pick(forms)(draft, draw)


def _distance(draft: Draft, draw: Draw) -> Asked:
    start = draw_partition(draw, [draw.integer(3, 4), draw.integer(3, 4)])
    place, cluster = draw.integer(0, len(start.points) - 1), draw.integer(0, 1)
    tell_start(draft, draw, start, "Distance is Euclidean.")
    draft.tell(cluster_plot(start))
    draft.givens |= {"observation": place + 1, "cluster": cluster + 1}
    centres, (x, y) = ask_centroids(draft, start), start.points[place]
    (a, b), (other_a, other_b) = centres[cluster], centres[1 - cluster]
    require(x != a.fraction and y != b.fraction)
    distance = draft.ask_number(
        Quantity("distance", "The two differences are the sides of a right-angled triangle.", minimum=0),
        f"Calculate the distance from {point_name(place)} to the centroid of {cluster_name(cluster)}.",
        solve(DISTANCE, x=x, y=y, a=a, b=b),
        [
            mistakes.OTHER_CENTROID.changes(a=other_a, b=other_b),
            *distance_slips(),
            mistakes.COORDINATES_EXCHANGED.changes(a=b, b=a).optional(),
            *(
                mistakes.MEMBER_FOR_CENTROID.changes(a=across, b=up).optional()
                for across, up in start.points_of(cluster)
                if (across, up) != (x, y)
            ),
        ],
    )
    for each, row in enumerate(centres):
        draft.explain(
            f"Average each coordinate over {group_name(start.members(each))}.", *row, lead=f"{cluster_name(each)}."
        )
    draft.explain(
        "K-means compares such distances to decide where each observation goes next.", distance, lead="The distance."
    )
    draft.warn_of(distance, mistakes.ROOT_OMITTED)
    return distance


def _memberships(chosen: list[Chosen], start: Partition, cluster: int) -> list[Result]:
    """1 for each observation that the student put in this cluster, and 0 for the others."""
    return [each.look_up({str(other + 1): int(other == cluster) for other in start.clusters}) for each in chosen]


def _new_size(draft: Draft, draw: Draw) -> ListedOptions:
    size = draw.outcome.integer(1, COUNT_OPTIONS)
    start = sift(
        lambda: draw_partition(draw, draw.shuffled([2, 3, 4])),
        lambda drawn: drawn.has_a_clear_step() and size in map(drawn.reassigned().labels.count, drawn.clusters),
    )
    after = start.reassigned()
    cluster = draw.pick([each for each in start.clusters if after.labels.count(each) == size])
    tell_start(draft, draw, start, ONE_PASS)
    draft.givens["cluster"] = cluster + 1
    chosen = ask_moves(draft, start, ask_centroids(draft, start))
    question = f"Determine the number of observations in {cluster_name(cluster)} after one iteration."
    hint = "Observations can join the cluster as well as leave it."
    # Where two mistakes give the same count, the commoner one is named.
    slips = reversed(wrong_passes(start))
    causes = {wrong.labels.count(cluster): (mistake, mistake.explanation) for mistake, wrong in slips}
    draft.ask_number(
        Quantity(
            "size",
            hint,
            "Count the observations whose nearest starting centroid is this cluster’s.",
            minimum=0,
            maximum=len(start.points),
            is_count=True,
        ),
        question,
        solve(Formula("m", "sum(I)"), I=_memberships(chosen, start, cluster)),
        [mistake.gives(count) for count, (mistake, _) in causes.items()],
    )
    draft.explain(
        f"{cluster_name(cluster)} is now {group_name(after.members(cluster))}, so it has "
        f"{counted(size, 'observation')}.",
        lead="The size.",
    )
    return count_options(question, size, 1, causes, mistakes.NEAREST_MISSED, hint)


def _new_centroid(draft: Draft, draw: Draw) -> Asked:
    start = sift(lambda: draw_partition(draw, draw.shuffled([3, 4])), Partition.has_a_clear_step)
    after, cluster, axis = start.reassigned(), draw.integer(0, 1), draw.integer(0, 1)
    members, column = after.members(cluster), [point[axis] for point in start.points]
    require(len(members) > 1)
    tell_start(draft, draw, start, ONE_PASS)
    draft.givens |= {"cluster": cluster + 1, "axis": axis}
    centres = ask_centroids(draft, start)
    inside, letter = _memberships(ask_moves(draft, start, centres), start, cluster), "xy"[axis]
    formula = Formula(f"{letter}bar", f"sum(I*{letter})/sum(I)")
    slips = [
        mistakes.NOT_REASSIGNED.gives(start.centroids()[cluster][axis]),
        mistakes.CENTROID_DIVISOR.uses(formula.altered("/sum(I)", "/m"), m=start.labels.count(cluster)),
        mistakes.MOVED_MID_PASS.gives(start.reassigned_one_by_one().centroids()[cluster][axis]),
        mistakes.OTHER_CENTROID.uses(formula.altered("I", "(1 - I)")),
        mistakes.COORDINATES_EXCHANGED.changes(**{letter: [point[1 - axis] for point in start.points]}),
        mistakes.MEDIAN_CENTROID.gives(median([column[place] for place in members])),
        mistakes.CENTROID_DIVISOR.uses(formula.altered("/sum(I)", "/m"), m=len(column)),
        mistakes.CENTROID_DIVISOR.uses(formula.altered("/sum(I)", "/(sum(I) - 1)")).optional(),
    ]
    coordinate = draft.ask_number(
        COORDINATE._replace(name="new-centroid", hint="The cluster has new members, and perhaps a new size."),
        f"Calculate the ‹{letter}› coordinate of the centroid of the observations that are in {cluster_name(cluster)} "
        "after one iteration.",
        solve(formula, I=inside, **{letter: column}),
        slips,
    )
    total = " + ".join(str(column[place]) for place in members)
    sign = "=" if coordinate.rounded(coordinate.part.decimals)[1] else "≈"
    draft.explain(
        f"{cluster_name(cluster)} is now {group_name(members)}, so "
        f"‹{formula.symbol} = ({total})/{len(members)} {sign} {coordinate}›.",
        lead="The new centroid.",
    )
    draft.warn_of(coordinate, mistakes.NOT_REASSIGNED)
    return coordinate
