"""Questions that classify a new point by the vote of its neighbours."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from quizgen.authoring import (
    Axis,
    Chosen,
    Claim,
    Draft,
    Draw,
    Formula,
    MultipleChoice,
    Plot,
    Point,
    Quantity,
    Series,
    StatementOptions,
    comparison,
    in_full,
    listed,
    require,
    sift,
    solve,
    table,
)
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.neighbours import mistakes
from quizgen.subjects.linear_models.neighbours.points import (
    SQUARED_DISTANCE,
    TrainingPoints,
    describe_new_point,
    draw_points,
    explain_distances,
    manhattan,
)

SHARE = Formula("p", "m/K")

_SHARE = Quantity(
    "share", "Rank the points by squared distance, and then count among the nearest only.", minimum=0, maximum=1
)
_CLASS = Quantity("class", "The classifier picks the class with the larger estimated probability.")
_CLASSES = (
    ("A life insurer", "policy", "lapse", "renew", "the years in force", "the premium in hundreds"),
    ("A lender", "loan", "default", "repay", "the term in years", "the interest rate in per cent"),
    ("A claims team", "claim", "litigate", "settle", "the weeks taken to report", "the amount in thousands"),
)


def write_vote(draft: Draft, draw: Draw) -> MultipleChoice:
    who, case, event, other, first, second = draw.pick(_CLASSES)
    is_plotted, winners = draw.shape.chance(0.4), {k: draw.outcome.pick((event, other)) for k in (3, 5)}
    points = draw_points(draw, 8, draw.pick((3, 5)))
    ranked, by_manhattan = points.ranked(), points.ranked(manhattan)

    def suits(classes: dict[str, str]) -> bool:
        is_misled = any(
            _count_votes(classes, ranked[:k], event) != _count_votes(classes, by_manhattan[:k], event) for k in winners
        )
        return is_misled and all(
            (2 * _count_votes(classes, ranked[:k], event) > k) == (winner == event) for k, winner in winners.items()
        )

    classes = sift(lambda: {name: draw.pick((event, other)) for name in points.gaps}, suits)
    require(3 <= _count_votes(classes, ranked, event) <= 5)
    draft.givens = as_givens(
        "vote", x_1=points.column(0), x_2=points.column(1), y=list(classes.values()), at=points.target, event=event
    )
    draft.tell(
        f"{who} uses K-nearest neighbours to classify a {case} as “{event}” or “{other}”. The predictors are ‹x_1›, "
        f"{first}, and ‹x_2›, {second}.",
        _plot_points(points, classes, (event, other), (first, second))
        if is_plotted
        else table(
            {
                "Point": list(classes),
                "‹x_1›": points.column(0),
                "‹x_2›": points.column(1),
                "Class": list(classes.values()),
            }
        ),
        describe_new_point(points, case),
    )
    draft.show_formulas(SQUARED_DISTANCE)
    explain_distances(draft, points, "Class", list(classes.values()))
    if draw.style == "choice":
        return _statement_options(draw, points, classes, event, other)
    _ask_vote(draft, points, classes, 3, event, other)
    return _ask_vote(draft, points, classes, 5, event, other)


def _ask_vote(
    draft: Draft, points: TrainingPoints, classes: Mapping[str, str], k: int, event: str, other: str
) -> Chosen:
    ranked, by_manhattan = points.ranked(), points.ranked(manhattan)
    votes = _count_votes(classes, ranked[:k], event)
    share = draft.ask_number(
        _SHARE,
        f"With ‹K = {k}›, calculate the estimated probability of “{event}”.",
        solve(SHARE, m=votes, K=k),
        [
            mistakes.MANHATTAN.changes(m=_count_votes(classes, by_manhattan[:k], event)),
            mistakes.OTHER_CLASS.changes(m=k - votes),
            *(
                mistakes.WRONG_K.changes(m=_count_votes(classes, ranked[:size], event), K=size)
                for size in (k - 1, k + 1)
            ),
            mistakes.ALL_POINTS.changes(m=_count_votes(classes, ranked, event), K=len(ranked)),
        ],
        model=f"K = {k}",
    )
    chosen = draft.ask_choice(
        _CLASS,
        f"With ‹K = {k}›, which class is predicted?",
        comparison(share, Fraction(1, 2), below=other, equal=other, above=event),
        [mistakes.VOTE_MISJUDGED.picks(comparison(share, Fraction(1, 2), below=event, equal=event, above=other))],
        model=f"K = {k}",
    )
    draft.explain(
        _describe_vote(classes, ranked[:k], event), share, f"The majority gives “{chosen}”.", lead=f"‹K = {k}›."
    )
    draft.warn_of(share, mistakes.MANHATTAN)
    return chosen


def _count_votes(classes: Mapping[str, str], names: Sequence[str], event: str) -> int:
    return sum(classes[name] == event for name in names)


def _describe_vote(classes: Mapping[str, str], names: Sequence[str], event: str) -> str:
    if not names[1:]:
        return f"The nearest point is {names[0]}, whose class is “{classes[names[0]]}”."
    votes = _count_votes(classes, names, event) or "none"
    return f"The {len(names)} nearest are {listed(list(names))}, and the class “{event}” has {votes} of them."


def _statement_options(
    draw: Draw, points: TrainingPoints, classes: Mapping[str, str], event: str, other: str
) -> StatementOptions:
    ranked, claims = points.ranked(), []
    for k in (1, 3, 5):
        votes = _count_votes(classes, ranked[:k], event)
        if k == 5 and draw.shape.chance(0.5):
            wrong = draw.pick([count for count in (votes - 1, votes + 1) if 0 < count < k])
            true, false = (
                f"the estimated probability of “{event}” is {in_full(Fraction(m, k))}" for m in (votes, wrong)
            )
        else:
            true, false = (
                f"the predicted class is “{name}”" for name in ((event, other) if 2 * votes > k else (other, event))
            )
        reason, hint = (
            _describe_vote(classes, ranked[:k], event),
            "Rank all the points by squared distance, and count again.",
        )
        claims.append(
            Claim(f"With ‹K = {k}›, {true}.", f"With ‹K = {k}›, {false}.", reason, mistakes.VOTE_MISJUDGED, hint)
        )
    return StatementOptions(lambda: claims)


def _plot_points(
    points: TrainingPoints, classes: Mapping[str, str], labels: Sequence[str], predictors: Sequence[str]
) -> Plot:
    marks = [Point(*place) for place in zip(points.column(0), points.column(1), classes, strict=True)]
    series = [Series([point for point in marks if classes[point.label] == name], name) for name in labels]
    across, up = (Axis(name.removeprefix("the ").capitalize(), step=1) for name in predictors)
    return Plot(across, up, [*series, Series([Point(*points.target)], "new", marker="cross")], to_scale=True)
