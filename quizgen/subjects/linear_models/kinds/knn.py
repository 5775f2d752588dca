"""K-nearest neighbours: a mean, a vote, and the error that chooses K.

- Easy: Predict a number from the nearest points.
- Medium: Classify a point, from a table or a plot.
- Hard: Find the error on points that were held out, and choose between two values of K.
"""

from collections.abc import Sequence

from quizgen.authoring import (
    Asked,
    Chosen,
    Draft,
    Draw,
    Formula,
    Lesson,
    MultipleChoice,
    Quantity,
    kind,
    listed,
    sift,
    smallest,
    solve,
    table,
)
from quizgen.subjects.averages import median
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.neighbours import held_out_errors, mistakes
from quizgen.subjects.linear_models.neighbours.points import (
    SQUARED_DISTANCE,
    TrainingPoints,
    describe_new_point,
    draw_points,
    explain_distances,
    manhattan,
    squared_distance,
)
from quizgen.subjects.linear_models.neighbours.votes import SHARE, write_vote
from quizgen.subjects.model_selection.mistakes import WRONG_DIRECTION

MEAN = Formula("yhat", "sum(y)/K")

_NEIGHBOUR = Quantity(
    "neighbour",
    "Squared distances rank the points as distances do, so no roots are needed.",
    "For each point, square its gap from the new one in each predictor, and add the two squares.",
)
_PREDICTION = Quantity(
    "prediction",
    "Rank the points by squared distance. The neighbours then count equally, however near each is.",
    positive=True,
)
_ORDINALS = ("nearest", "second nearest", "third nearest", "fourth nearest")
_AMOUNTS = (
    ("An actuary", "claim", "the cost of a claim in hundreds", "the vehicle’s age", "the driver’s years insured"),
    ("A valuer", "house", "the price of a house in ten thousands", "its number of rooms", "its miles from the centre"),
    (
        "A health insurer",
        "member",
        "a member’s cost in hundreds",
        "the number of visits",
        "the number of prescriptions",
    ),
    ("A crop insurer", "farm", "a farm’s yield in bushels an acre", "the inches of spring rain", "the days of frost"),
)


@kind(
    "knn",
    title="K-nearest neighbours",
    summary="A prediction or a vote from the nearest points, and the error that chooses K",
    topic="linear-models",
    minutes=5,
    formulas=[SQUARED_DISTANCE, MEAN, SHARE],
    symbols={
        "x_1": "a training point’s first predictor",
        "x_2": "its second",
        "u_1": "the new point’s first predictor",
        "u_2": "its second",
        "y": "a response",
        "yhat": "its prediction",
        "K": "the number of neighbours",
        "m": "the number of them in the class",
        "wrong": "the number of points classified wrongly",
        "n": "the number of points predicted",
    },
    mistakes=[
        mistakes.MANHATTAN,
        mistakes.WRONG_K,
        mistakes.OWN_NEIGHBOUR,
        mistakes.ONE_PREDICTOR,
        mistakes.ALL_POINTS,
        mistakes.MEDIAN,
        mistakes.NOT_AVERAGED,
        mistakes.OTHER_CLASS,
        mistakes.VOTE_MISJUDGED,
        mistakes.ACCURACY,
        mistakes.ONE_CLASS,
        mistakes.ERRORS_UNSQUARED,
        mistakes.ERRORS_SUMMED,
        WRONG_DIRECTION,
    ],
    lesson=Lesson(
        "K-nearest neighbours fits no equation. To predict at a new point, it finds the ‹K› training points closest to "
        "it. For a number it gives their mean response, and for a class it gives their commonest class.",
        "Points that are close should have similar means, so their average estimates the mean at the new point. A "
        "small ‹K› stays close, with little bias and much variance, and a large ‹K› does the reverse. With ‹K = 1› "
        "every training point predicts itself, so ‹K› must be chosen on points that were held out. Distance depends "
        "on units, so in practice the predictors are usually standardized first.",
        "ISLR 2.2.3 and 3.5",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    return draw.shape.pick(draw.by_level((_write_mean,), (write_vote,), held_out_errors.FORMS))(draft, draw)


def _write_mean(draft: Draft, draw: Draw) -> Asked:
    (who, case, response, first, second), k = draw.pick(_AMOUNTS), draw.shape.pick((2, 3, 3, 4))
    points = draw_points(draw, k + 3, k)
    ranked = points.ranked()
    y = sift(
        lambda: dict(zip(points.gaps, draw.sample(range(20, 75), k + 3), strict=True)),
        lambda y: sum(y[name] for name in ranked[:k]) in range(42 * k, 53 * k, k),
    )
    draft.givens = as_givens(
        "mean", x_1=points.column(0), x_2=points.column(1), y=list(y.values()), at=points.target, k=k
    )
    draft.tell(
        f"{who} predicts ‹y›, {response}, by K-nearest-neighbours regression with ‹K = {k}›. The predictors are "
        f"‹x_1›, {first}, and ‹x_2›, {second}.",
        table({"Point": list(y), "‹x_1›": points.column(0), "‹x_2›": points.column(1), "‹y›": list(y.values())}),
        describe_new_point(points, case),
    )
    draft.show_formulas(SQUARED_DISTANCE, MEAN)
    explain_distances(draft, points, "‹y›", [str(value) for value in y.values()])
    neighbours = _ask_neighbours(draft, points, k)

    def responses_of(names: Sequence[str], count: int = k) -> list[int]:
        return [y[name] for name in names[:count]]

    prediction = draft.ask_number(
        _PREDICTION._replace(minimum=min(y.values()), maximum=max(y.values())),
        f"Calculate the prediction for the new {case}.",
        solve(MEAN, y=[neighbour.look_up(y) for neighbour in neighbours], K=k),
        [
            mistakes.MANHATTAN.changes(y=responses_of(points.ranked(manhattan))),
            *(
                mistakes.WRONG_K.changes(y=responses_of(ranked, count), K=count)
                for count in dict.fromkeys((k + 1, k - 1, 1))
            ),
            mistakes.ONE_PREDICTOR.changes(y=responses_of(points.ranked(lambda gap: abs(gap[0])))),
            mistakes.ONE_PREDICTOR.changes(y=responses_of(points.ranked(lambda gap: abs(gap[1])))),
            mistakes.MEDIAN.gives(median(responses_of(ranked))),
            mistakes.ALL_POINTS.changes(y=list(y.values()), K=len(y)),
            mistakes.WRONG_K.gives(
                y[ranked[k - 1]], "That is the response of the last neighbour alone. Average all ‹K› of them."
            ),
            mistakes.NOT_AVERAGED.changes(K=1),
        ],
    )
    draft.explain(
        f"The {k} nearest are {listed(ranked[:k])}. Average their responses.", prediction, lead="The prediction."
    )
    draft.warn_of(prediction, mistakes.MANHATTAN)
    return prediction


def _ask_neighbours(draft: Draft, points: TrainingPoints, k: int) -> list[Chosen]:
    """Each is the nearest of those not yet named, so that one wrong neighbour costs one mark."""
    distances = {name: squared_distance(gap) for name, gap in points.gaps.items()}
    others = {name: [other for other in distances if other != name] for name in distances}
    aliases = {alias: name for name in distances for alias in (name[1:], f"point {name[1:]}", f"point {name}")}
    found: list[Chosen] = []
    for place, ordinal in enumerate(_ORDINALS[:k]):
        rule = smallest(distances, {name: [earlier.is_one_of(others[name]) for earlier in found] for name in distances})
        prompt = f"Which training point is the {ordinal}?"
        picks = [mistakes.MANHATTAN.picks(points.ranked(manhattan)[place])]
        found.append(
            draft.ask_choice(
                _NEIGHBOUR.of(place + 1),
                prompt,
                rule,
                picks,
                aliases=aliases,
            )
        )
    return found
