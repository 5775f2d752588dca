"""The question that measures between two clusters of points under each linkage."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product

from quizgen.authoring import Asked, Draft, Draw, Exact, Formula, Quantity, Slip, require, solve, table
from quizgen.subjects.unsupervised import mistakes
from quizgen.subjects.unsupervised.linkages import CENTROID_LINKAGE, LINKAGE_WORDS, LINKAGES
from quizgen.subjects.unsupervised.points import (
    DISTANCE,
    Coordinates,
    centroid,
    coordinates_text,
    distance_slips,
    group_name,
    manhattan,
    point_name,
    points_table,
    scatter_plot,
    squared_distance,
)
from quizgen.subjects.unsupervised.scenarios import points_opening

FROM_SQUARES = {"complete": "sqrt(max(d2))", "single": "sqrt(min(d2))", "average": "sum(sqrt(d2))/m"}
_WHOLE_OFFSETS = ((3, 4), (4, 3), (6, 8), (8, 6), (5, 12), (12, 5), (9, 12), (12, 9), (8, 15), (15, 8))


def _draw_points(draw: Draw) -> tuple[list[Coordinates], int]:
    """The first cluster's points, the second's and one in neither, with the size of the first cluster."""
    x, y, sign = draw.integer(0, 9), draw.integer(0, 9), draw.pick((-1, 1))
    if draw.outcome.chance(0.5):
        # These all lie a whole distance from the lone point.
        size, points = 3, [(x + across, y + up) for across, up in draw.sample(_WHOLE_OFFSETS, 3)] + [(x, y)]
    else:
        corners = [(x, y)] * 2 + [(x + 5, y + 4)] * draw.integer(1, 2)
        size, points = 2, [(across + draw.integer(0, 4), up + draw.integer(0, 4)) for across, up in corners]
    points.append((x + draw.integer(0, 12), y + draw.integer(0, 12)))
    require(min(squared_distance(*pair) for pair in combinations(points, 2)) > 2)
    return [(across, up if sign > 0 else 24 - up) for across, up in points], size


def ask_linkages(draft: Draft, draw: Draw) -> Asked:
    points, size = _draw_points(draw)
    left, right, spare = range(size), range(size, len(points) - 1), len(points) - 1
    pairs = list(product(left, right))
    squares = _squared_distances(points, pairs)
    require(len(set(squares)) == len(pairs))
    clusters = f"{group_name(left)} and {group_name(right)}"
    draft.tell(
        f"{points_opening(draw)} Two clusters, {clusters}, are to be compared. Distance is Euclidean.",
        points_table(points),
        scatter_plot(points, {group_name(members): members for members in (left, right, [spare])}),
    )
    draft.show_formulas(*LINKAGES.values(), CENTROID_LINKAGE)
    draft.givens = {
        "points": [list(point) for point in points],
        "first": [place + 1 for place in left],
        "second": [place + 1 for place in right],
    }
    (x, y), (a, b) = centroid(points[:size]), centroid(points[size:spare])
    results = {
        linkage: solve(Formula(linkage, text), d2=squares, m=len(pairs)) for linkage, text in FROM_SQUARES.items()
    }
    results["centroid"] = solve(DISTANCE, x=x, y=y, a=a, b=b)
    answers = {}
    for linkage, result in results.items():
        slips = [
            mistakes.OTHER_LINKAGE.gives(other, f"That is {word} linkage.").optional()
            for word, other in results.items()
            if word != linkage
        ]
        if linkage == "centroid":
            hint = "Replace each cluster by a single point first."
            slips += distance_slips()
            slips += [
                mistakes.ONE_COORDINATE.uses(Formula("d", f"abs({gap})")).optional() for gap in ("x - a", "y - b")
            ]
        else:
            hint = "List the pairs that have one observation in each cluster."
            slips += _pair_slips(result.formula, points, left, right)
        if linkage == "average":
            slips += [mistakes.PAIRS_DIVISOR.changes(m=count) for count in (len(left) + len(right), 1)]
        prompt = f"Calculate the dissimilarity between {clusters} under {linkage} linkage."
        answers[linkage] = draft.ask_number(Quantity(linkage, hint, positive=True), prompt, result, slips)
    names = [f"{point_name(first)}, {point_name(second)}" for first, second in pairs]
    draft.explain(
        "For each pair with one observation from each cluster, square the differences in ‹x› and in ‹y›, and add.",
        table({"Pair": names, "‹d2›": squares}, across=True),
        lead="The squared distances.",
        about=[answers[linkage] for linkage in LINKAGES],
    )
    for linkage, words in LINKAGE_WORDS.items():
        draft.explain(f"Take {words} of the distances.", answers[linkage], lead=f"{linkage.capitalize()} linkage.")
    draft.explain(
        f"Measure between the clusters’ means, {coordinates_text((x, y))} and {coordinates_text((a, b))}.",
        answers["centroid"],
        lead="Centroid linkage.",
    )
    draft.warn_of(answers["complete"], mistakes.ROOT_OMITTED)
    return draw.shape.pick(list(answers.values()))


def _squared_distances(points: Sequence[Coordinates], pairs: Iterable[tuple[int, int]]) -> list[Exact]:
    return [squared_distance(points[first], points[second]) for first, second in pairs]


def _pair_slips(formula: Formula, points: Sequence[Coordinates], left: range, right: range) -> list[Slip]:
    """The slips in a linkage that ranges over pairs. The last of the points is in neither cluster."""
    pairs, spare = [(points[first], points[second]) for first, second in product(left, right)], len(points) - 1
    with_inner = _squared_distances(points, combinations(range(spare), 2))
    with_spare = _squared_distances(points, [*product(left, right), *product(left, [spare])])
    return [
        mistakes.ROOT_OMITTED.uses(formula.altered("sqrt", "")),
        mistakes.MANHATTAN.changes(d2=[manhattan(*pair) ** 2 for pair in pairs]),
        mistakes.WRONG_PAIRS.changes(
            "That includes pairs within a cluster.", d2=with_inner, m=len(with_inner)
        ).optional(),
        mistakes.WRONG_PAIRS.changes(
            f"That includes {point_name(spare)}, which is in neither cluster.", d2=with_spare, m=len(with_spare)
        ).optional(),
        *(
            mistakes.ONE_COORDINATE.changes(
                d2=[(first[axis] - second[axis]) ** 2 for first, second in pairs]
            ).optional()
            for axis in (0, 1)
        ),
    ]
