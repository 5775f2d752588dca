"""What every K-means question shares: its starting clusters, their centroids, and one reassignment."""

from quizgen.authoring import (
    Asked,
    Chosen,
    Draft,
    Draw,
    Formula,
    Mistake,
    Plot,
    Quantity,
    Table,
    in_full,
    listed,
    smallest,
    solve,
)
from quizgen.subjects.averages import median
from quizgen.subjects.unsupervised import mistakes
from quizgen.subjects.unsupervised.partitions import Partition
from quizgen.subjects.unsupervised.points import (
    DISTANCE,
    coordinates_text,
    manhattan,
    point_name,
    points_table,
    scatter_plot,
)
from quizgen.subjects.unsupervised.scenarios import points_opening

MEANS = (Formula("xbar", "sum(x)/m"), Formula("ybar", "sum(y)/m"))
SQUARED_DISTANCE = Formula("d2", "(x - a)**2 + (y - b)**2")
COORDINATE = Quantity(
    "centroid", "Pick out this cluster’s observations, and take one coordinate at a time.", minimum=0, maximum=12
)
NEW_CLUSTER = Quantity(
    "new-cluster",
    "Its starting cluster has no special claim on it.",
    "Find its squared distance to each starting centroid, and take the smallest. No roots are needed.",
)
ONE_PASS = (
    "One iteration finds all the centroids, and then moves each observation to the cluster with the nearest "
    "centroid, by Euclidean distance."
)
Centres = list[list[Asked]]


def cluster_name(cluster: int) -> str:
    return f"Cluster {cluster + 1}"


def tell_start(draft: Draft, draw: Draw, start: Partition, convention: str) -> None:
    draft.tell(
        f"{points_opening(draw)} K-means clustering with ‹K = {len(start.clusters)}› starts from these clusters.",
        points_table(start.points, start.labels),
        convention,
    )
    draft.givens = {
        "points": [list(point) for point in start.points],
        "clusters": [label + 1 for label in start.labels],
    }


def cluster_plot(partition: Partition) -> Plot:
    return scatter_plot(
        partition.points, {cluster_name(cluster): partition.members(cluster) for cluster in partition.clusters}
    )


def _ask_coordinate(draft: Draft, start: Partition, cluster: int, axis: int) -> Asked:
    columns, letter = list(zip(*start.points_of(cluster), strict=True)), "xy"[axis]
    return draft.ask_number(
        COORDINATE.of(letter),
        f"Calculate the ‹{letter}› coordinate of {cluster_name(cluster)}’s starting centroid.",
        solve(MEANS[axis], **{letter: columns[axis]}, m=len(columns[axis])),
        [
            mistakes.CENTROID_DIVISOR.changes(m=len(start.points)),
            mistakes.MEDIAN_CENTROID.gives(median(columns[axis])),
            mistakes.COORDINATES_EXCHANGED.changes(**{letter: columns[1 - axis]}),
        ],
        model=cluster_name(cluster),
    )


def ask_centroids(draft: Draft, start: Partition) -> Centres:
    centres = [[_ask_coordinate(draft, start, cluster, axis) for axis in (0, 1)] for cluster in start.clusters]
    draft.grid(
        "Calculate the starting centroids.",
        ["", "‹xbar›", "‹ybar›"],
        [(cluster_name(cluster), row) for cluster, row in enumerate(centres)],
    )
    draft.show_formulas(*MEANS, DISTANCE)
    return centres


def explain_pass(draft: Draft, start: Partition) -> None:
    after, centres = start.reassigned(), start.centroids()
    rows = tuple(
        (point_name(place), *map(in_full, row), str(label + 1))
        for place, (row, label) in enumerate(zip(start.distances(), after.labels, strict=True))
    )
    header = ("Observation", *(f"To {coordinates_text(centre)}" for centre in centres), "New cluster")
    winners = tuple((place, label + 1) for place, label in enumerate(after.labels))
    moves = [
        f"{point_name(place)} moves to {cluster_name(new)}"
        for place, (old, new) in enumerate(zip(start.labels, after.labels, strict=True))
        if old != new
    ]
    draft.explain(
        "Averaging each cluster’s coordinates gives the centroids "
        f"{listed([coordinates_text(centre) for centre in centres])}. Hold them still, and compare squared distances, "
        "which rank as the distances do.",
        Table(header, rows, "l".ljust(len(header), "r"), winners),
        f"So {listed(moves)}.",
        cluster_plot(after),
        lead="Reassigning.",
    )


def wrong_passes(start: Partition) -> list[tuple[Mistake, Partition]]:
    """The clusters that each mistake leaves after one iteration. The commonest mistake comes first."""
    return [
        (mistakes.MOVED_MID_PASS, start.reassigned_one_by_one()),
        (mistakes.MANHATTAN, start.reassigned(manhattan)),
        (mistakes.NOT_REASSIGNED, start),
    ]


def ask_moves(draft: Draft, start: Partition, centres: Centres) -> list[Chosen]:
    chosen, slips = [], wrong_passes(start)
    aliases = {cluster_name(cluster): str(cluster + 1) for cluster in start.clusters}
    for place, (x, y) in enumerate(start.points):
        distances = {
            str(number): solve(SQUARED_DISTANCE, x=x, y=y, a=a, b=b) for number, (a, b) in enumerate(centres, 1)
        }
        prompt = f"Which cluster is {point_name(place)} in after one iteration?"
        picks = [mistake.picks(str(wrong.labels[place] + 1)) for mistake, wrong in slips]
        chosen.append(
            draft.ask_choice(NEW_CLUSTER, prompt, smallest(distances), picks, model=point_name(place), aliases=aliases)
        )
    draft.grid(
        "Give each observation’s cluster after one iteration.",
        ["", "Cluster"],
        [(point_name(place), [each]) for place, each in enumerate(chosen)],
    )
    explain_pass(draft, start)
    return chosen
