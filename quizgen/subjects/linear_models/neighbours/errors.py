"""Questions that choose K by its error on points that were held out."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Line,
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
from quizgen.subjects.linear_models.neighbours.points import draw_line, nearest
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
_SIZE = 10


def _votes(ages: Sequence[int], is_yes: Sequence[bool], k: int, *, holds_out: bool = True) -> list[bool]:
    """A point is the nearest to itself, so holding it out drops the first."""
    voters = (nearest(ages, age, k + holds_out, is_clear=False)[holds_out:] for age in ages)
    return [2 * sum(is_yes[place] for place in places) > k for places in voters]


def _misses(votes: Sequence[bool], is_yes: Sequence[bool]) -> list[int]:
    return [place for place, (vote, truth) in enumerate(zip(votes, is_yes, strict=True)) if vote != truth]


def _leave_one_out(draft: Draft, draw: Draw) -> Asked:
    (people, verb), ages, winner = draw.pick(_OUTCOMES), draw_line(draw, _SIZE), draw.outcome.pick((1, 3))

    def suits(is_yes: list[bool]) -> bool:
        errors = {k: len(_misses(_votes(ages, is_yes, k), is_yes)) for k in (1, 3)}
        return 4 <= sum(is_yes) <= 6 and 2 <= errors[winner] < errors[4 - winner] <= 7

    is_yes = sift(lambda: [draw.chance(0.75 - 0.055 * place) for place in range(_SIZE)], suits)
    draft.givens = as_givens("leave-one-out", x=ages, y=is_yes)
    draft.tell(
        f"A K-nearest-neighbours classifier uses age to predict which {people} have {verb}. These are the data.",
        table({"Age": ages, verb.capitalize(): _words(is_yes)}, across=True),
    )
    rates = {}
    for k in (1, 3):
        votes = _votes(ages, is_yes, k)
        misses = _misses(votes, is_yes)
        slips = [
            mistakes.OWN_NEIGHBOUR.changes(wrong=len(_misses(_votes(ages, is_yes, k, holds_out=False), is_yes))),
            mistakes.ACCURACY.uses(ERROR_RATE.altered("wrong", "(n - wrong)")),
            *(
                mistakes.WRONG_K.changes(wrong=len(_misses(_votes(ages, is_yes, other), is_yes)))
                for other in (4 - k, 5)
            ),
            *(
                mistakes.ONE_CLASS.changes(wrong=sum(is_yes[place] == side for place in misses))
                for side in (True, False)
            ),
            mistakes.ALL_POINTS.changes(wrong=len(_misses(_votes(ages, is_yes, _SIZE - 1), is_yes))),
        ]
        prompt = f"Calculate the leave-one-out cross-validation error rate for ‹K = {k}›, as a proportion."
        rates[k] = draft.ask_number(
            _RATE, prompt, solve(ERROR_RATE, wrong=len(misses), n=_SIZE), slips, model=f"K = {k}"
        )
        neighbours = [listed([str(ages[place]) for place in sorted(nearest(ages, age, k + 1)[1:])]) for age in ages]
        draft.explain(
            "Predict each point from "
            f"{'the nearest other point' if k == 1 else 'a vote of the three nearest other points'}.",
            table(
                {
                    "Age": ages,
                    "Neighbours’ ages" if k > 1 else "Neighbour’s age": neighbours,
                    "Predicted": _words(votes),
                    "Actual": _words(is_yes),
                }
            ),
            f"The prediction is wrong at the ages {listed([str(ages[place]) for place in misses])}.",
            rates[k],
            lead=f"‹K = {k}›.",
        )
    draft.warn_of(rates[3], mistakes.OWN_NEIGHBOUR)
    _ask_best(draft, rates)
    return rates[draw.shape.pick((3, 3, 1))]


def _words(answers: Sequence[bool]) -> list[str]:
    return ["yes" if answer else "no" for answer in answers]


def _test_set(draft: Draft, draw: Draw) -> Asked:
    (people, response), k, winner = draw.pick(_RESPONSES), draw.shape.pick((2, 3)), draw.outcome.integer(0, 1)
    ages = sorted(draw.sample(range(20, 66), 9))
    tested = sorted(draw.sample(ages[1:-1], 2))
    trained = [age for age in ages if age not in tested]
    y, actual = ([age // 2 + 10 + draw.integer(-7, 7) for age in group] for group in (trained, tested))

    def predicted(count: int, *, is_clear: bool = False) -> list[Fraction]:
        return [
            Fraction(sum(y[place] for place in nearest(trained, age, count, is_clear=is_clear)), count)
            for age in tested
        ]

    for age in tested:  # The last neighbour's response is nudged, so that the mean is whole.
        places = nearest(trained, age, k)
        y[places[-1]] -= sum(y[place] for place in places) % k
    fits = {count: predicted(count, is_clear=True) for count in (1, k)}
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
            f"{listed([str(trained[place]) for place in sorted(nearest(trained, age, count))])}, "
            f"so the prediction is {'their mean response' if count > 1 else 'its response'}, {in_full(fit)}."
            for age, fit in zip(tested, fitted, strict=True)
        )
        draft.explain(" ".join(steps), Line(errors[count]), lead=f"‹K = {count}›.")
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


FORMS = (_leave_one_out, _test_set)
