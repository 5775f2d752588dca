"""Observations in a plane: their names, centroids and distances, and their table and plot."""

from collections.abc import Mapping, Sequence

from quizgen.authoring import Axis, Exact, Formula, Plot, Point, Series, Slip, Table, in_full, table
from quizgen.subjects.averages import mean
from quizgen.subjects.unsupervised import mistakes

Coordinates = tuple[Exact, Exact]

DISTANCE = Formula("d", "sqrt((x - a)**2 + (y - b)**2)")


def point_name(place: int) -> str:
    return f"P{place + 1}"


def group_name(members: Sequence[int]) -> str:
    return point_name(members[0]) if len(members) == 1 else f"{{{', '.join(map(point_name, sorted(members)))}}}"


def coordinates_text(point: Coordinates) -> str:
    return f"(‹{in_full(point[0])}›, ‹{in_full(point[1])}›)"


def centroid(points: Sequence[Coordinates]) -> Coordinates:
    x, y = map(mean, zip(*points, strict=True))
    # Whole numbers keep the search for tidy data quick.
    return (x.numerator, y.numerator) if x.denominator == y.denominator == 1 else (x, y)


def squared_distance(first: Coordinates, second: Coordinates) -> Exact:
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2


def manhattan(first: Coordinates, second: Coordinates) -> Exact:
    return sum(max(pair) - min(pair) for pair in zip(first, second, strict=True))


def distance_slips() -> list[Slip]:
    """The ways of getting `DISTANCE` wrong."""
    return [
        mistakes.ROOT_OMITTED.uses(DISTANCE.altered("sqrt", "")),
        mistakes.MANHATTAN.uses(Formula("d", "abs(x - a) + abs(y - b)")),
    ]


def points_table(points: Sequence[Coordinates], labels: Sequence[int] = ()) -> Table:
    xs, ys = zip(*points, strict=True)
    rows = {"Observation": [point_name(place) for place in range(len(points))], "‹x›": xs, "‹y›": ys}
    return table(rows | ({"Cluster": [label + 1 for label in labels]} if labels else {}), across=True)


def scatter_plot(points: Sequence[Coordinates], groups: Mapping[str, Sequence[int]]) -> Plot:
    series = [
        Series([Point(float(points[place][0]), float(points[place][1]), point_name(place)) for place in members], title)
        for title, members in groups.items()
    ]
    return Plot(Axis("‹x›"), Axis("‹y›"), series, to_scale=True)
