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
    explain_sizes,
    penalty_and_slips,
    tell_candidates,
)
from quizgen.subjects.linear_models.shrinkage.methods import LASSO, OTHER, RIDGE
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
        mistakes.WHOLE_THRESHOLD,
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
    return draw.shape.pick(draw.by_level((_one_score,), (_best_score, _within_budget), estimates.FORMS))(draft, draw)


def _one_score(draft: Draft, draw: Draw) -> Asked:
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
            f"Add the {method.charge} of the slopes, leaving out the intercept. Then charge ‹lambda› for each unit.",
            penalty,
            score,
            lead=f"{method.title.capitalize()}.",
        )
        scores.append(score)
    asked = draw.shape.pick(scores)
    draft.warn_of(asked, mistakes.INTERCEPT_PENALISED)
    return asked


def _best_score(draft: Draft, draw: Draw) -> MultipleChoice:
    method, place_by_fit = draw.pick((RIDGE, LASSO)), draw.outcome.pick((0, 1, 1, 2, 2, 3))
    tuning = draw.pick((8, 10, 12, 16, 20, 24) if method is RIDGE else (30, 40, 50, 60, 80))

    def suits(drawn: dict[str, Candidate]) -> bool:
        rows = sorted(drawn.values(), key=lambda row: row.rss)
        scores = [row.rss + tuning * row.size(method) for row in rows]
        return len(set(scores)) == len({row.rss for row in rows}) == 4 and min(scores) == scores[place_by_fit]

    candidates = sift(lambda: draw_candidates(draw, 4), suits)
    intercept = tell_candidates(draft, draw, "best", candidates, tuning=tuning, method=method.name)
    draft.tell(
        f"The candidates are judged by the objective that {method.title} minimises, with ‹lambda = {tuning}›. The fit "
        "is measured by the residual sum of squares."
    )
    draft.show_formulas(*_BOTH_SCORES)
    sizes, scores = {}, {}
    for name, candidate in candidates.items():
        result, slips = penalty_and_slips(method, candidate, intercept)
        sizes[name] = draft.derive(result, *slips)
        scores[name] = ask_score(
            draft, _SCORE, f"Calculate the objective for {name}.", candidate, tuning, sizes[name], name
        )
    draft.grid(
        "Calculate the objective for each candidate.",
        ["Candidate", "Objective"],
        [(name, [score]) for name, score in scores.items()],
    )
    explain_sizes(draft, method, sizes)
    draft.explain(f"Use {SCORE}.", *(Line(score, name) for name, score in scores.items()), lead="The objectives.")
    rival = {name: row.rss + tuning * row.size(OTHER[method]) for name, row in candidates.items()}
    best = draft.ask_choice(
        _BEST,
        "Which candidate does the method prefer?",
        smallest(scores),
        [
            SMALLEST_RSS.picks(
                smallest(_fits(candidates)),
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


def _within_budget(draft: Draft, draw: Draw) -> MultipleChoice:
    method, winner = draw.pick((RIDGE, LASSO)), draw.outcome.integer(1, 3)

    def suits(drawn: dict[str, Candidate]) -> bool:
        """Every candidate that fits better than the winner has larger slopes, by enough for a budget between them."""
        rows = sorted(drawn.values(), key=lambda row: row.rss)
        room = min(row.size(method) for row in rows[:winner]) - rows[winner].size(method)
        return len({row.rss for row in rows}) == 5 and room >= 1 and min(row.size(method) for row in rows) > 0

    candidates = sift(lambda: draw_candidates(draw, 5), suits)
    rows = sorted(candidates.values(), key=lambda row: row.rss)
    budget = draw.decimal(
        float(rows[winner].size(method)) + 0.1, float(min(row.size(method) for row in rows[:winner])) - 0.1, 0.5
    )
    require(all(row.size(method) != budget for row in rows))
    intercept = tell_candidates(draft, draw, "budget", candidates, budget=budget, method=method.name)
    draft.tell(
        f"The coefficients are chosen by {method.title} in its constrained form, with a budget of {in_full(budget)} "
        "for its penalty."
    )
    draft.show_formulas(method.penalty)
    sizes = {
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
        [(name, [size]) for name, size in sizes.items()],
    )
    explain_sizes(draft, method, sizes)
    fits, within = _fits(candidates), {name: Compare(size, "≤", budget) for name, size in sizes.items()}
    picks = []
    for mistake, formula, extra in (
        (mistakes.PENALTIES_EXCHANGED, OTHER[method].penalty, []),
        (mistakes.INTERCEPT_PENALISED, method.penalty, [intercept]),
        (mistakes.SIGNS_KEPT, method.signed, []),
    ):
        tests = {
            name: Compare(solve(formula, b=[*extra, *row.slopes]), "≤", budget) for name, row in candidates.items()
        }
        picks.append(mistake.picks(smallest(fits, tests)))
    over = [name for name, row in candidates.items() if row.size(method) > budget]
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


def _fits(candidates: Mapping[str, Candidate]) -> dict[str, Fraction]:
    return {name: candidate.rss for name, candidate in candidates.items()}
