"""The RSS at which a criterion changes its choice, or the sample size at which BIC does.

- Easy: Cp or adjusted R², and one added predictor.
- Medium: AIC or BIC with predictors added or dropped, or the n at which a fixed gain stops paying.
- Hard: AIC and BIC for a factor, or the n at which a growing gain starts to pay.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Lesson,
    Line,
    MultipleChoice,
    Quantity,
    Slip,
    comparison,
    counted,
    kind,
    require,
    solve,
    solved_for,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import (
    ADJUSTED_R2,
    AIC,
    BIC,
    CP,
    CRITERIA,
    Criterion,
    convention_of,
    formula_in_force,
    formulas_of,
    size_symbol,
)
from quizgen.subjects.model_selection.scores_from_answers import ask_score_from
from quizgen.subjects.model_selection.study import Candidate
from quizgen.subjects.model_selection.sums_of_squares import draw_scale
from quizgen.subjects.model_selection.wording import factor_in_words
from quizgen.subjects.model_selection.working_back import crossovers
from quizgen.subjects.model_selection.working_back.clean_fits import MORE_DECIMALS, Fit, draw_fit, needs_more_decimals
from quizgen.subjects.model_selection.working_back.inverse_slips import inverse_slips
from quizgen.subjects.scenarios import draw_scenario
from quizgen.subjects.symbols import SCORE_SYMBOLS, SYMBOLS

SAME_MEAN_SQUARE = Formula("RSS_2", "RSS_1*(n - k_2)/(n - k_1)")
BY_DIFFERENCE = Formula("RSS_2", "RSS_1 + 2*(k_1 - k_2)*sigmahat2")
BY_RATIO = Formula("RSS_2", "RSS_1*exp(2*(k_1 - k_2)/n)")
BREAK_EVEN = Quantity(
    "break-even-rss", "Give M2 the score that M1 has. Then solve for its RSS, using M2’s own size.", positive=True
)
PREFERRED = Quantity("preferred", "At the break-even RSS the models tie. Ask what a smaller RSS does to M2’s score.")
_SHARE_ABOUT_N = 0.4


@kind(
    "threshold",
    title="Where a criterion changes its choice",
    summary="The RSS or the sample size at which a criterion changes its choice",
    topic="model-selection",
    minutes=6,
    formulas=formulas_of(*CRITERIA.values()),
    symbols=SYMBOLS | crossovers.SYMBOLS | dict.fromkeys(SCORE_SYMBOLS, "the score to be matched"),
    mistakes=[
        mistakes.ONE_COEFFICIENT_CHARGED,
        mistakes.CHANGE_NOT_LEVEL,
        mistakes.WRONG_DIRECTION,
        *mistakes.score_mistakes_except(mistakes.FULL_MODEL_SIZE),
        mistakes.BASELINE_LEVEL_COUNTED,
        mistakes.PENALTY_SIGN,
        mistakes.RATIO_INVERTED,
        mistakes.SMALLEST_RSS,
        crossovers.WRONG_SIDE,
        crossovers.EXTRA_COEFFICIENT_CHARGED,
    ],
    lesson=Lesson(
        "A criterion prefers the larger of two models only if the gain in fit pays for the added coefficients. To find "
        "where its choice changes, set the two scores equal and solve.",
        "All that the two scores share cancels, so only the gain in fit and the number of added coefficients matter. "
        "BIC’s price for a coefficient grows with ‹log(n)›, so its choice can also change with the sample size.",
        "ISLR 6.1.3; Frees 5.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    if draw.level != "easy" and draw.shape.chance(_SHARE_ABOUT_N):
        ask = crossovers.ask_with_growing_gain if draw.level == "hard" else crossovers.ask_with_fixed_gain
        return ask(draft, draw)
    criteria = draw.shape.pick(draw.by_level(([CP], [ADJUSTED_R2]), ([AIC], [BIC]), ([AIC, BIC],)))
    if draw.style == "choice":
        criteria = [draw.shape.pick(criteria)]
    fit, other = _tell_models(draft, draw, criteria)
    thresholds = {criterion: _ask_threshold(draft, criterion, fit, other) for criterion in criteria}
    if draw.style == "open":
        _ask_verdicts(draft, _draw_actual_rss(draw, fit, thresholds), fit, thresholds)
    draft.explain(
        "A break-even point marks where a ranking turns. Passing it does not show that a term matters in truth, "
        "and it is not a significance test.",
        lead="What it shows.",
    )
    draft.warn_of(thresholds[criteria[-1]], mistakes.ONE_COEFFICIENT_CHARGED, mistakes.CHANGE_NOT_LEVEL)
    return thresholds[criteria[-1]]


def _draw_models(draw: Draw, formulas: Sequence[Formula]) -> tuple[Fit, Candidate]:
    """M1 is known. M2 has more terms or, in a reversed question, fewer."""
    scale, change = draw_scale(draw), draw.integer(*draw.by_level((1, 1), (1, 3), (2, 4)))
    is_reversed = draw.level != "easy" and draw.shape.chance(0.35)
    k = draw.integer(2, 5) + change * is_reversed
    # Whatever M2 needs, its RSS must stay above the full model's.
    excess = draw.uniform(0, 5) + (0 if is_reversed else change * (math.log(scale.n) + 1))
    study, model = draw_fit(draw, scale, formulas[0], Candidate("M1", k, 0), excess)
    used = {name for formula in formulas for name in formula.inputs}
    study = study._replace(
        tss=study.tss if "TSS" in used else None, sigma2=study.sigma2 if "sigmahat2" in used else None
    )
    return Fit(study, model), Candidate("M2", k - change if is_reversed else k + change, 0)


def _tell_models(draft: Draft, draw: Draw, criteria: Sequence[Criterion]) -> tuple[Fit, Candidate]:
    formulas = [formula_in_force(draft, criterion) for criterion in criteria]
    scenario, ((study, model), other) = draw_scenario(draw), _draw_models(draw, formulas)
    change, drops = abs(other.k - model.k), other.k < model.k
    size, terms = model.size_in_words, counted(change, "predictor")
    if draw.level == "easy":
        size = model.size_with_symbol(size_symbol(*formulas))
    elif draw.level == "hard":
        factor, numeric = draw.pick(scenario.factors), counted(min(model.k, other.k) - 1, "numeric predictor")
        size, terms = f"an intercept and {numeric}", factor_in_words(factor, change + 1)
        if drops:
            size, terms = f"an intercept, {numeric} and {terms}", f"“{factor}”"
            model = model._replace(terms=(*draw.sample(scenario.predictors, other.k - 1), factor))
        else:
            other = other._replace(terms=(*draw.sample(scenario.predictors, model.k - 1), factor))
    draft.tell(
        f"{scenario.opening(study.n)} Model M1 has {size}. Its RSS is {model.rss}. "
        f"Model M2 {'drops' if drops else 'adds'} {terms}, and is otherwise the same."
        + (f" The total sum of squares is ‹TSS = {study.tss}›." if study.tss else "")
        + (f" A larger, full model gives ‹sigmahat2 = {study.sigma2}›." if study.sigma2 else "")
    )
    if any(map(needs_more_decimals, formulas)):
        draft.keep_decimals(MORE_DECIMALS)
    draft.explain(f"M1 has {model.size_in_words}, and M2 has {other.size_in_words}.", lead="Set-up.")
    draft.givens = study.givens([model]) | {"rival": {"name": other.name, "coefficients": other.k}}
    return Fit(study, model), other


def _ask_threshold(draft: Draft, criterion: Criterion, fit: Fit, other: Candidate) -> Asked:
    study, model = fit
    score = ask_score_from(draft, criterion, study, model, {})
    score.allow_rounding()
    formula, inverse = score.formula, solved_for(score.formula, "RSS")
    inputs = {**study.inputs(other), formula.symbol: score, "RSS_1": model.rss, "k_1": model.k, "k_2": other.k}
    asked = draft.ask_number(
        BREAK_EVEN.of(criterion.name)._replace(maximum=float(study.tss) if study.tss else None),
        f"Calculate the RSS at which M2 would have the same {criterion.title} as M1.",
        solve(inverse, **inputs),
        _threshold_slips(draft, criterion, fit, other, inverse),
        model="M2",
    )
    draft.explain(
        f"Score M1 by {formula}. Then give M2 that score, with its own size, in the rearranged formula {inverse}.",
        Line(score, "M1"),
        Line(asked, "M2"),
        f"So {criterion.title} prefers M2 if its RSS is below {asked}, and M1 if it is above. That point is a "
        f"{'fall' if other.k > model.k else 'rise'} of about {abs(asked.value / model.rss - 1):.1%} from M1’s RSS.",
        lead=f"{criterion.heading}.",
    )
    if shortcut := _shortcut(criterion, formula):
        quick = solve(shortcut, **inputs)
        draft.explain(
            f"All that the two scores share cancels, so {shortcut}.",
            Line(quick, "M2", detailed=False),
            lead="A quicker way.",
        )
    return asked


def _shortcut(criterion: Criterion, formula: Formula) -> Formula | None:
    """M2's RSS straight from M1's. Frees's AIC has no such formula, since its logarithm holds the size too."""
    if criterion is ADJUSTED_R2:
        return SAME_MEAN_SQUARE
    if {"k", "d"} <= set(formula.inputs):
        return None
    shortcut = BY_DIFFERENCE if "sigmahat2" in formula.inputs else BY_RATIO
    return shortcut.altered("2*(", "log(n)*(") if criterion is BIC else shortcut


def _threshold_slips(
    draft: Draft, criterion: Criterion, fit: Fit, other: Candidate, inverse: Formula
) -> Iterator[Slip]:
    k, change = fit.model.k, other.k - fit.model.k
    step = 1 if change > 0 else -1
    if abs(change) > 1:
        yield mistakes.ONE_COEFFICIENT_CHARGED.changes(k=k + step, d=k + step - 1)
    feedback = "That moves the RSS the wrong way. The larger model needs the smaller RSS."
    yield mistakes.WRONG_DIRECTION.changes(feedback, k=k - change, d=k - change - 1)
    if fit.model.terms or other.terms:
        yield mistakes.BASELINE_LEVEL_COUNTED.changes(k=other.k + step, d=other.k + step - 1)
    yield from inverse_slips(convention_of(draft), criterion, fit.study, other, "RSS")
    feedback = f"That is the change in RSS. Apply it to M1’s RSS of {fit.model.rss}."
    yield mistakes.CHANGE_NOT_LEVEL.uses(Formula("RSS", f"abs({inverse.text} - RSS_1)"), feedback)


def _draw_actual_rss(draw: Draw, fit: Fit, thresholds: Mapping[Criterion, Asked]) -> int:
    """M2's RSS. The verdicts are chosen first, by choosing which break-even points it lies between."""
    rss = float(fit.model.rss)
    points = sorted((asked.value for asked in thresholds.values()), key=lambda value: abs(value - rss))
    start, end = draw.outcome.pick(list(pairwise([rss, *points, points[-1] + (points[0] - rss) * 0.6])))
    actual = round(start + (end - start) * draw.uniform(0.2, 0.8))
    require(min(start, end) < actual < max(start, end))
    return actual


def _ask_verdicts(draft: Draft, actual: int, fit: Fit, thresholds: Mapping[Criterion, Asked]) -> None:
    draft.givens["rival"]["rss"] = str(actual)
    verdicts = []
    for criterion, asked in thresholds.items():
        backwards = "That reads the break-even point backwards. A model gains when its own RSS is below that point."
        chosen = draft.ask_choice(
            PREFERRED.of(criterion.name),
            f"M2’s RSS turns out to be {actual}. Which model does {criterion.title} prefer?",
            comparison(asked, actual, below="M1", equal="tie", above="M2"),
            [
                mistakes.SMALLEST_RSS.picks("M2" if actual < fit.model.rss else "M1"),
                mistakes.WRONG_DIRECTION.picks(
                    comparison(asked, actual, below="M2", equal="tie", above="M1"), backwards
                ),
            ],
            model="M2",
        )
        side = "below" if actual < asked.value else "above"
        verdicts.append(f"An RSS of {actual} is {side} {asked}, so {criterion.title} prefers {chosen}.")
    draft.explain(" ".join(verdicts), lead="Decision.")
