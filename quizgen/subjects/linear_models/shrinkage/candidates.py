"""Candidate coefficients, and the steps that score them by ridge regression or the lasso."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Asked, Draft, Draw, Formula, Line, Quantity, Result, Slip, solve, table
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.shrinkage import mistakes
from quizgen.subjects.linear_models.shrinkage.methods import OTHER_METHOD, RIDGE, Method
from quizgen.subjects.model_selection.mistakes import PENALTY_IGNORED, PENALTY_SIGN

SCORE = Formula("score", "RSS + lambda*P")
_SCENARIOS = (
    ("An actuary", "claim costs", "wages mileage fuel repairs rainfall"),
    ("A health insurer", "medical spending", "age visits copay income enrolment"),
    ("A valuer", "house prices", "rates income supply migration rents"),
    ("A pension consultant", "a fund’s assets", "equities yields fees inflows maturity"),
    ("A life insurer", "new business", "commission agents premium advertising rates"),
)


class Candidate(NamedTuple):
    slopes: list[Fraction]
    rss: Fraction

    def penalty(self, method: Method) -> Fraction:
        return sum((abs(slope) ** (2 if method is RIDGE else 1) for slope in self.slopes), Fraction())


def draw_candidates(draw: Draw, count: int) -> dict[str, Candidate]:
    """Each shrinks the same least-squares slopes in its own way. Its RSS grows with its squared distance from them."""
    fitted = [sign * draw.integer(2, 5) for sign in draw.shuffled((1, -1, draw.pick((1, -1))))]
    least_rss, weight = draw.integer(150, 400), 4 * draw.integer(3, 5)
    candidates = {}
    for number in range(1, count + 1):
        slopes = [Fraction(draw.integer(min(0, 2 * slope), max(0, 2 * slope)), 2) for slope in fitted]
        distance = sum((slope - best) ** 2 for slope, best in zip(slopes, fitted, strict=True))
        candidates[f"M{number}"] = Candidate(slopes, Fraction(least_rss + weight * distance))
    return candidates


def tell_candidates(draft: Draft, draw: Draw, form: str, candidates: Mapping[str, Candidate], **givens: object) -> int:
    """Returns the intercept. With standardized predictors it is the mean response, whatever the slopes."""
    (who, response, predictors), intercept = draw.pick(_SCENARIOS), draw.integer(3, 9)
    names, rows = draw.sample(predictors.split(), 3), list(candidates.values())
    draft.givens = as_givens(
        form, intercept=intercept, slopes=[row.slopes for row in rows], rss=[row.rss for row in rows], **givens
    )
    columns = {name: [row.slopes[place] for row in rows] for place, name in enumerate(names)}
    sort = "candidate" if rows[1:] else "trial"
    draft.tell(
        f"{who} models the yearly percentage change in {response} with three standardized predictors. These are {sort} "
        "values of the coefficients, with the residual sum of squares that they give.",
        table(
            ({"Candidate": list(candidates)} if rows[1:] else {})
            | {"Intercept": [intercept] * len(rows), **columns, "RSS": [row.rss for row in rows]}
        ),
    )
    return intercept


def penalty_and_slips(method: Method, candidate: Candidate, intercept: int) -> tuple[Result, list[Slip]]:
    slips = [
        mistakes.INTERCEPT_PENALISED.changes(b=[intercept, *candidate.slopes]),
        mistakes.PENALTIES_EXCHANGED.uses(OTHER_METHOD[method].penalty),
        mistakes.SIGNS_KEPT.uses(method.signed),
    ]
    if method is RIDGE:
        slips.append(mistakes.NORM_ROOTED.uses(Formula("P", f"sqrt({RIDGE.penalty.text})")).optional())
    return solve(method.penalty, b=candidate.slopes), slips


def explain_penalties(draft: Draft, method: Method, penalties: Mapping[str, Result]) -> None:
    lines = (Line(penalty, name, detailed=False) for name, penalty in penalties.items())
    draft.explain(
        f"For {method.title}, add the {method.terms} of the slopes. The intercept is left out.",
        *lines,
        lead="The penalties.",
    )


def ask_score(
    draft: Draft,
    quantity: Quantity,
    prompt: str,
    candidate: Candidate,
    tuning: int,
    penalty: Result,
    model: str | None = None,
) -> Asked:
    slips = [
        mistakes.LAMBDA_MISPLACED.changes("That leaves out ‹lambda›, which multiplies the penalty.", lambda_=1),
        mistakes.LAMBDA_MISPLACED.changes("That squares ‹lambda›. It multiplies the penalty once.", lambda_=tuning**2),
        mistakes.LAMBDA_MISPLACED.uses(Formula("score", "lambda*(RSS + P)")).optional(),
        PENALTY_IGNORED.changes("That is the RSS alone. The objective adds the penalty.", lambda_=0).optional(),
        PENALTY_SIGN.uses(SCORE.altered("+", "-")).optional(),
    ]
    return draft.ask_number(
        quantity, prompt, solve(SCORE, RSS=candidate.rss, lambda_=tuning, P=penalty), slips, model=model
    )
