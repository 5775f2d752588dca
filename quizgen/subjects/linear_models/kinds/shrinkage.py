"""What ridge regression and the lasso minimise, which candidate they prefer, and the estimates that they give.

- Easy: Score one set of coefficients, as ridge regression and the lasso would.
- Medium: Choose among candidates, by a penalty or within a budget.
- Hard: Find the estimates when each observation has a coefficient of its own.
"""

from collections.abc import Mapping
from fractions import Fraction

from quizgen.authoring import (
    Asked,
    Compare,
    Draft,
    Draw,
    Formula,
    Lesson,
    Line,
    MultipleChoice,
    PairOptions,
    Quantity,
    in_full,
    kind,
    largest,
    listed,
    require,
    sift,
    smallest,
    solve,
)
from quizgen.subjects.linear_models.shrinkage import estimates, mistakes
from quizgen.subjects.linear_models.shrinkage.candidates import (
    SCORE,
    Candidate,
    ask_score,
    draw_candidates,
    explain_penalties,
    penalty_and_slips,
    tell_candidates,
)
from quizgen.subjects.linear_models.shrinkage.methods import LASSO, OTHER_METHOD, RIDGE
from quizgen.subjects.model_selection.mistakes import PENALTY_IGNORED, PENALTY_SIGN, SMALLEST_RSS, WRONG_DIRECTION
from quizgen.subjects.symbols import SYMBOLS

_BOTH_SCORES = (Formula("ridge", "RSS + lambda*sum(b**2)"), Formula("lasso", "RSS + lambda*sum(abs(b))"))

_PENALTY = Quantity(
    "penalty", "Ask which coefficients are shrunk, and whether a negative one should count for less.", minimum=0
)
_SCORE = Quantity(
    "score", "The objective trades the fit against the size of the slopes, at a price set by ‹lambda›.", positive=True
)
_BEST = Quantity("best", "The method accepts a worse fit if the slopes are enough smaller.")
_WITHIN = Quantity("within", "First rule out every candidate that is over the budget. Then only the fit matters.")


@kind(
    "shrinkage",
    title="Ridge regression and the lasso",
    summary="Penalised scores, budgets, and the ridge and lasso estimates",
    topic="linear-models",
    minutes=5,
    formulas=[*_BOTH_SCORES, estimates.RIDGE_ESTIMATE, estimates.LASSO_ESTIMATE],
    symbols={
        "RSS": SYMBOLS["RSS"],
        "lambda": "the tuning parameter",
        "b": "a coefficient other than the intercept",
        "P": "the penalty, before it is multiplied by ‹lambda›",
        "y": "the observation, which is also the least-squares estimate",
        "b_ridge": "the ridge estimate",
    },
    mistakes=[
        mistakes.INTERCEPT_PENALISED,
        mistakes.PENALTIES_EXCHANGED,
        mistakes.THRESHOLD_NOT_HALVED,
        mistakes.PAST_ZERO,
        mistakes.SIGNS_KEPT,
        mistakes.LAMBDA_MISPLACED,
        mistakes.NORM_ROOTED,
        SMALLEST_RSS,
        mistakes.BUDGET_IGNORED,
        mistakes.BUDGET_MINIMISED,
        mistakes.RIDGE_DIVISOR,
        mistakes.AWAY_FROM_ZERO,
        mistakes.NOT_SHRUNK,
        mistakes.SHRINKAGE_GIVEN,
        PENALTY_IGNORED,
        PENALTY_SIGN,
        WRONG_DIRECTION,
    ],
    lesson=Lesson(
        "Ridge regression and the lasso minimise the RSS plus a charge for large slopes. That adds some bias, and can "
        "remove much more variance. Ridge charges for squares and the lasso for absolute values, and neither charges "
        "for the intercept. Each ‹lambda› matches a budget for the penalty, within which the RSS is minimised.",
        "The pull of a square fades as a slope nears zero, so ridge shrinks in proportion and never gets there. The "
        "pull of an absolute value stays the same, so the lasso takes off a fixed amount and sets small slopes to "
        "exactly zero. The two formulas for the estimates show this, and hold when each observation has a "
        "coefficient of its own. Predictors are standardized first, since the charge would depend on their units.",
        "ISLR 6.2.1 and 6.2.2",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    forms = draw.by_level((_write_one_score,), (_write_best_score, _write_within_budget), estimates.FORMS)
    return draw.shape.pick(forms)(draft, draw)


def _write_one_score(draft: Draft, draw: Draw) -> Asked:
    tuning = draw.pick((2, 3, 4, 5, 6, 8, 10))
    candidates = sift(lambda: draw_candidates(draw, 1), lambda drawn: all(drawn["M1"].slopes))
    intercept, candidate = tell_candidates(draft, draw, "score", candidates, tuning=tuning), candidates["M1"]
    draft.tell(f"The tuning parameter is ‹lambda = {tuning}›, and the fit is measured by the residual sum of squares.")
    draft.show_formulas(*_BOTH_SCORES)
    scores = []
    for method in (RIDGE, LASSO):
        prompt = f"Calculate the penalty for {method.title}, before it is multiplied by ‹lambda›."
        penalty = draft.ask_number(_PENALTY.of(method.name), prompt, *penalty_and_slips(method, candidate, intercept))
        prompt = f"Calculate the value of the objective that {method.title} minimises."
        score = ask_score(draft, _SCORE.of(method.name), prompt, candidate, tuning, penalty)
        draft.explain(
            f"Add the {method.terms} of the slopes, leaving out the intercept. Then charge ‹lambda› for each unit.",
            penalty,
            score,
            lead=f"{method.title.capitalize()}.",
        )
        scores.append(score)
    asked = draw.shape.pick(scores)
    draft.warn_of(asked, mistakes.INTERCEPT_PENALISED)
    return asked


def _write_best_score(draft: Draft, draw: Draw) -> MultipleChoice:
    method, place_by_fit = draw.pick((RIDGE, LASSO)), draw.outcome.pick((0, 1, 1, 2, 2, 3))
    tuning = draw.pick((8, 10, 12, 16, 20, 24) if method is RIDGE else (30, 40, 50, 60, 80))

    def suits(drawn: dict[str, Candidate]) -> bool:
        rows = sorted(drawn.values(), key=lambda row: row.rss)
        scores = [row.rss + tuning * row.penalty(method) for row in rows]
        return len(set(scores)) == len({row.rss for row in rows}) == 4 and min(scores) == scores[place_by_fit]

    candidates = sift(lambda: draw_candidates(draw, 4), suits)
    intercept = tell_candidates(draft, draw, "best", candidates, tuning=tuning, method=method.name)
    draft.tell(
        f"The candidates are judged by the objective that {method.title} minimises, with ‹lambda = {tuning}›. The fit "
        "is measured by the residual sum of squares."
    )
    draft.show_formulas(*_BOTH_SCORES)
    penalties, scores = {}, {}
    for name, candidate in candidates.items():
        result, slips = penalty_and_slips(method, candidate, intercept)
        penalties[name] = draft.derive(result, *slips)
        scores[name] = ask_score(
            draft, _SCORE, f"Calculate the objective for {name}.", candidate, tuning, penalties[name], name
        )
    draft.grid(
        "Calculate the objective for each candidate.",
        ["Candidate", "Objective"],
        [(name, [score]) for name, score in scores.items()],
    )
    explain_penalties(draft, method, penalties)
    draft.explain(f"Use {SCORE}.", *(Line(score, name) for name, score in scores.items()), lead="The objectives.")
    rival = {name: row.rss + tuning * row.penalty(OTHER_METHOD[method]) for name, row in candidates.items()}
    best = draft.ask_choice(
        _BEST,
        "Which candidate does the method prefer?",
        smallest(scores),
        [
            SMALLEST_RSS.picks(
                smallest(_rss_by_name(candidates)),
                "That candidate has the smallest RSS, but the method also charges for the size of its slopes.",
            ),
            mistakes.PENALTIES_EXCHANGED.picks(smallest(rival)),
            WRONG_DIRECTION.picks(largest(scores)),
        ],
    )
    draft.explain(
        f"{best} has the smallest objective, so it strikes the best balance between fit and size.",
        lead="The choice.",
        about=best,
    )
    draft.warn_of(best, SMALLEST_RSS, mistakes.PENALTIES_EXCHANGED)
    return PairOptions("Determine the best of the candidates, and its value of the objective.", best, scores)


def _write_within_budget(draft: Draft, draw: Draw) -> MultipleChoice:
    method, winner = draw.pick((RIDGE, LASSO)), draw.outcome.integer(1, 3)

    def suits(drawn: dict[str, Candidate]) -> bool:
        """Every candidate that fits better than the winner has larger slopes, by enough for a budget between them."""
        rows = sorted(drawn.values(), key=lambda row: row.rss)
        room = min(row.penalty(method) for row in rows[:winner]) - rows[winner].penalty(method)
        return len({row.rss for row in rows}) == 5 and room >= 1 and min(row.penalty(method) for row in rows) > 0

    candidates = sift(lambda: draw_candidates(draw, 5), suits)
    rows = sorted(candidates.values(), key=lambda row: row.rss)
    budget = draw.decimal(
        float(rows[winner].penalty(method)) + 0.1, float(min(row.penalty(method) for row in rows[:winner])) - 0.1, 0.5
    )
    require(all(row.penalty(method) != budget for row in rows))
    intercept = tell_candidates(draft, draw, "budget", candidates, budget=budget, method=method.name)
    draft.tell(
        f"The coefficients are chosen by {method.title} in its constrained form, with a budget of {in_full(budget)} "
        "for its penalty."
    )
    draft.show_formulas(method.penalty)
    penalties = {
        name: draft.ask_number(
            _PENALTY,
            f"Calculate how much of the budget {name} needs.",
            *penalty_and_slips(method, row, intercept),
            model=name,
        )
        for name, row in candidates.items()
    }
    draft.grid(
        "Calculate how much of the budget each candidate needs.",
        ["Candidate", "Penalty"],
        [(name, [penalty]) for name, penalty in penalties.items()],
    )
    explain_penalties(draft, method, penalties)
    fits, within = (
        _rss_by_name(candidates),
        {name: Compare(penalty, "≤", budget) for name, penalty in penalties.items()},
    )
    picks = []
    for mistake, formula, extra in (
        (mistakes.PENALTIES_EXCHANGED, OTHER_METHOD[method].penalty, []),
        (mistakes.INTERCEPT_PENALISED, method.penalty, [intercept]),
        (mistakes.SIGNS_KEPT, method.signed, []),
    ):
        tests = {
            name: Compare(solve(formula, b=[*extra, *row.slopes]), "≤", budget) for name, row in candidates.items()
        }
        picks.append(mistake.picks(smallest(fits, tests)))
    over = [name for name, row in candidates.items() if row.penalty(method) > budget]
    picks += [(mistakes.BUDGET_IGNORED if name in over else mistakes.BUDGET_MINIMISED).picks(name) for name in fits]
    best = draft.ask_choice(
        _WITHIN, "Determine which of the candidates the method prefers.", smallest(fits, within), picks
    )
    draft.explain(
        f"The budget of {in_full(budget)} rules out {listed(over)}. Of the rest, {best} has the smallest RSS.",
        lead="The choice.",
        about=best,
    )
    draft.warn_of(best, mistakes.BUDGET_IGNORED)
    return best


def _rss_by_name(candidates: Mapping[str, Candidate]) -> dict[str, Fraction]:
    return {name: candidate.rss for name, candidate in candidates.items()}
