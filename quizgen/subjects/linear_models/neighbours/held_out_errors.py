"""Questions that choose K by its error on points that were held out."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Quantity,
    in_full,
    largest,
    listed,
    require,
    sift,
    smallest,
    solve,
    table,
)
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.neighbours import mistakes
from quizgen.subjects.model_selection.mistakes import WRONG_DIRECTION

ERROR_RATE = Formula("rate", "wrong/n")
MSE = Formula("MSE", "sum((y - yhat)**2)/n")

_RATE = Quantity(
    "rate",
    "Hide one point, let its nearest remaining points vote, and see whether they are right. Do that for each point.",
    minimum=0,
    maximum=1,
)
_MSE = Quantity("mse", "Predict each test point from the training points alone, and then compare.", minimum=0)
_BEST = Quantity("best", "The error on held-out points estimates the error on new ones.")
_OUTCOMES = (("policyholders", "lapsed"), ("drivers", "claimed"), ("borrowers", "defaulted"), ("customers", "renewed"))
_RESPONSES = (
    ("drivers", "annual premium, in tens of dollars"),
    ("members", "annual medical cost, in hundreds of dollars"),
    ("claimants", "time off work, in days"),
)
_POINT_COUNT = 10


def _draw_ages(draw: Draw) -> list[int]:
    """The ages ascend. Each has one nearest neighbour, and one set of three."""

    def make() -> list[int]:
        values = [draw.integer(18, 24)]
        for _ in range(_POINT_COUNT - 1):
            values.append(values[-1] + draw.integer(1, 8))
        return values

    def has_no_ties(values: list[int]) -> bool:
        distances = (sorted(abs(value - other) for other in values) for value in values)
        return all(row[1] != row[2] and row[3] != row[4] for row in distances)

    return sift(make, has_no_ties)


def _nearest(values: Sequence[int], at: int, k: int, *, redraws_ties: bool = True) -> list[int]:
    """The places of the k values nearest to `at`. A tie for the last place would leave a key in doubt."""
    places = sorted(range(len(values)), key=lambda place: abs(values[place] - at))
    if redraws_ties:
        require(abs(values[places[k - 1]] - at) != abs(values[places[k]] - at), "two points tied to be a neighbour")
    return places[:k]


def _predictions(ages: Sequence[int], is_yes: Sequence[bool], k: int, *, holds_out: bool = True) -> list[bool]:
    """Each point's vote. A point is the nearest to itself, so holding it out drops the first voter."""
    voters = (_nearest(ages, age, k + holds_out, redraws_ties=False)[holds_out:] for age in ages)
    return [2 * sum(is_yes[place] for place in places) > k for places in voters]


def _wrong_places(votes: Sequence[bool], is_yes: Sequence[bool]) -> list[int]:
    return [place for place, (vote, truth) in enumerate(zip(votes, is_yes, strict=True)) if vote != truth]


def _error_count(ages: Sequence[int], is_yes: Sequence[bool], k: int, *, holds_out: bool = True) -> int:
    return len(_wrong_places(_predictions(ages, is_yes, k, holds_out=holds_out), is_yes))


def _write_leave_one_out(draft: Draft, draw: Draw) -> Asked:
    (people, verb), ages, winner = draw.pick(_OUTCOMES), _draw_ages(draw), draw.outcome.pick((1, 3))

    def suits(is_yes: list[bool]) -> bool:
        errors = {k: _error_count(ages, is_yes, k) for k in (1, 3)}
        return 4 <= sum(is_yes) <= 6 and 2 <= errors[winner] < errors[4 - winner] <= 7

    is_yes = sift(lambda: [draw.chance(0.75 - 0.055 * place) for place in range(_POINT_COUNT)], suits)
    draft.givens = as_givens("leave-one-out", x=ages, y=is_yes)
    draft.tell(
        f"A K-nearest-neighbours classifier uses age to predict which {people} have {verb}. These are the data.",
        table({"Age": ages, verb.capitalize(): _yes_or_no(is_yes)}, across=True),
    )
    rates = {k: _ask_error_rate(draft, ages, is_yes, k) for k in (1, 3)}
    draft.warn_of(rates[3], mistakes.OWN_NEIGHBOUR)
    _ask_best(draft, rates)
    return rates[draw.shape.pick((3, 3, 1))]


def _ask_error_rate(draft: Draft, ages: Sequence[int], is_yes: Sequence[bool], k: int) -> Asked:
    votes = _predictions(ages, is_yes, k)
    misses = _wrong_places(votes, is_yes)
    slips = [
        mistakes.OWN_NEIGHBOUR.changes(wrong=_error_count(ages, is_yes, k, holds_out=False)),
        mistakes.ACCURACY.uses(ERROR_RATE.altered("wrong", "(n - wrong)")),
        *(mistakes.WRONG_K.changes(wrong=_error_count(ages, is_yes, other)) for other in (4 - k, 5)),
        *(mistakes.ONE_CLASS.changes(wrong=sum(is_yes[place] == side for place in misses)) for side in (True, False)),
        mistakes.ALL_POINTS.changes(wrong=_error_count(ages, is_yes, _POINT_COUNT - 1)),
    ]
    prompt = f"Calculate the leave-one-out cross-validation error rate for ‹K = {k}›, as a proportion."
    rate = draft.ask_number(
        _RATE, prompt, solve(ERROR_RATE, wrong=len(misses), n=_POINT_COUNT), slips, model=f"K = {k}"
    )
    neighbours = [listed([str(ages[place]) for place in sorted(_nearest(ages, age, k + 1)[1:])]) for age in ages]
    draft.explain(
        "Predict each point from "
        f"{'the nearest other point' if k == 1 else 'a vote of the three nearest other points'}.",
        table(
            {
                "Age": ages,
                "Neighbours’ ages" if k > 1 else "Neighbour’s age": neighbours,
                "Predicted": _yes_or_no(votes),
                "Actual": _yes_or_no(is_yes),
            }
        ),
        f"The prediction is wrong at the ages {listed([str(ages[place]) for place in misses])}.",
        rate,
        lead=f"‹K = {k}›.",
    )
    return rate


def _yes_or_no(answers: Sequence[bool]) -> list[str]:
    return ["yes" if answer else "no" for answer in answers]


def _write_test_set(draft: Draft, draw: Draw) -> Asked:
    (people, response), k, winner = draw.pick(_RESPONSES), draw.shape.pick((2, 3)), draw.outcome.integer(0, 1)
    ages = sorted(draw.sample(range(20, 66), 9))
    tested = sorted(draw.sample(ages[1:-1], 2))
    trained = [age for age in ages if age not in tested]
    y, actual = ([age // 2 + 10 + draw.integer(-7, 7) for age in group] for group in (trained, tested))

    def predicted(count: int, *, redraws_ties: bool = False) -> list[Fraction]:
        return [
            Fraction(sum(y[place] for place in _nearest(trained, age, count, redraws_ties=redraws_ties)), count)
            for age in tested
        ]

    for age in tested:  # The last neighbour's response is nudged, so that the mean is whole.
        places = _nearest(trained, age, k)
        y[places[-1]] -= sum(y[place] for place in places) % k
    fits = {count: predicted(count, redraws_ties=True) for count in (1, k)}
    squares = [sum((value - fit) ** 2 for value, fit in zip(actual, fitted, strict=True)) for fitted in fits.values()]
    require(all(fit.denominator == 1 for fit in fits[k]) and 6 <= squares[winner] < squares[1 - winner])
    draft.givens = as_givens("test-set", x=trained, y=y, test_x=tested, test_y=actual, k=k)
    draft.tell(
        f"A K-nearest-neighbours regression for {people} uses age to predict ‹y›, the {response}. These are the "
        "training data.",
        table({"Age": trained, "‹y›": y}, across=True),
        f"The test set has two {people}. One is aged {tested[0]}, with ‹y = {actual[0]}›. The other is aged "
        f"{tested[1]}, with ‹y = {actual[1]}›.",
    )
    draft.show_formulas(MSE)
    errors = {}
    for count, fitted in fits.items():
        slips = [
            *(mistakes.WRONG_K.changes(yhat=predicted(other)) for other in (count + 1, count - 1) if other),
            mistakes.ERRORS_SUMMED.changes(n=1),
            mistakes.ERRORS_UNSQUARED.uses(MSE.altered("(y - yhat)**2", "abs(y - yhat)")),
            mistakes.ALL_POINTS.changes(yhat=[Fraction(sum(y), len(y))] * 2),
        ]
        if count > 1:
            with_itself = [
                (value + (count - 1) * fit) / count for value, fit in zip(actual, predicted(count - 1), strict=True)
            ]
            slips.insert(0, mistakes.OWN_NEIGHBOUR.changes(yhat=with_itself))
        prompt = f"Calculate the test mean squared error for ‹K = {count}›."
        errors[count] = draft.ask_number(
            _MSE, prompt, solve(MSE, y=actual, yhat=fitted, n=2), slips, model=f"K = {count}"
        )
        steps = (
            f"At age {age}, the nearest training {'ages are' if count > 1 else 'age is'} "
            f"{listed([str(trained[place]) for place in sorted(_nearest(trained, age, count))])}, "
            f"so the prediction is {'their mean response' if count > 1 else 'its response'}, {in_full(fit)}."
            for age, fit in zip(tested, fitted, strict=True)
        )
        draft.explain(" ".join(steps), errors[count], lead=f"‹K = {count}›.")
    draft.warn_of(errors[k], mistakes.OWN_NEIGHBOUR)
    _ask_best(draft, errors)
    return errors[k]


def _ask_best(draft: Draft, errors: Mapping[int, Asked]) -> None:
    scores = {str(k): error for k, error in errors.items()}
    best = draft.ask_choice(
        _BEST,
        "Which of those two values of ‹K› should be chosen?",
        smallest(scores),
        [WRONG_DIRECTION.picks(largest(scores))],
    )
    draft.explain(
        f"‹K = {best}› has the smaller error on points that it has not seen. The training error cannot choose, "
        "because it is always zero at ‹K = 1›.",
        lead="The choice.",
        about=best,
    )


FORMS = (_write_leave_one_out, _write_test_set)
