"""Adjusted R²: one value, or whether added predictors raise it.

- Easy: One value, with k stated. It may be negative.
- Medium: The values before and after one predictor is added.
- Hard: An added factor, untidy numbers and the break-even RSS.
"""

import math

from quizgen.authoring import (
    Asked,
    Chosen,
    Draft,
    Draw,
    Formula,
    Lesson,
    Line,
    MultipleChoice,
    PairOptions,
    Quantity,
    Slip,
    comparison,
    in_full,
    kind,
    require,
    solve,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.conventions import (
    ADJUSTED_R2,
    PLAIN_R2,
    convention_of,
    formula_in_force,
    formulas_of,
)
from quizgen.subjects.model_selection.scores_from_answers import score_quantity, score_slips
from quizgen.subjects.model_selection.study import Candidate, Study
from quizgen.subjects.model_selection.sums_of_squares import draw_scale
from quizgen.subjects.model_selection.wording import CHANGE_WORDS
from quizgen.subjects.scenarios import draw_scenario
from quizgen.subjects.symbols import SYMBOLS

BREAK_EVEN = Formula("RSS", "RSS_1*(n - k_2)/(n - k_1)", "(RSS_1/(n - k_1))*(n - k_2)", "RSS_1*((n - k_2)/(n - k_1))")
DIRECTION = Quantity("direction", "The two models share their TSS, so compare their residual mean squares.")
BREAK_EVEN_RSS = Quantity(
    "break-even-rss",
    "The two models share their TSS, so work with their residual mean squares and not with a rounded score.",
    positive=True,
)
_SHARE_NEGATIVE = 0.04


@kind(
    "adjusted-r2",
    title="Adjusted R²",
    summary="Adjusted R², and whether an added predictor raises it",
    topic="model-selection",
    minutes=4,
    formulas=formulas_of(ADJUSTED_R2),
    symbols=SYMBOLS | {"RSS_1": "M1’s RSS", "k_1": "M1’s number of coefficients", "k_2": "M2’s number of coefficients"},
    mistakes=[
        mistakes.INTERCEPT_NOT_COUNTED,
        mistakes.PLAIN_R2_GIVEN,
        mistakes.INTERCEPT_COUNTED_TWICE,
        mistakes.COMPLEMENT_NOT_TAKEN,
        mistakes.TOTAL_DIVISOR,
        mistakes.VARIANCE_DIVISOR,
        mistakes.RATIO_INVERTED,
        mistakes.FACTOR_COUNTED_ONCE,
        mistakes.BASELINE_LEVEL_COUNTED,
        mistakes.CHANGE_NOT_LEVEL,
        mistakes.WRONG_DIRECTION,
    ],
    lesson=Lesson(
        "Plain ‹R2› never falls when a predictor is added, so it cannot compare models of different sizes. Adjusted "
        "‹R2› charges for each coefficient, and the larger value wins. It can fall, and it can be negative.",
        "It divides each sum of squares by its degrees of freedom, so it compares two variances. The TSS is the same "
        "for every model, so adjusted ‹R2› rises exactly when ‹RSS/(n - k)› falls.",
        "ISLR 6.1.3; Frees 3.3",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario, (study, models) = draw_scenario(draw), _draw_models(draw)
    small = models[0]
    size = small.size_with_symbol("k") if draw.level == "easy" else small.size_in_words
    draft.tell(
        f"{scenario.opening(study.n)} The total sum of squares is ‹TSS = {study.tss}›. "
        f"Model M1 has {size}, and ‹RSS = {in_full(small.rss)}›."
    )
    draft.givens = study.givens(models)
    first = _ask_adjusted(draft, study, small)
    if draw.level == "easy":
        draft.explain(_beside_plain_r2(first), lead="What it shows.")
        draft.warn_of(first, mistakes.INTERCEPT_NOT_COUNTED, mistakes.PLAIN_R2_GIVEN)
        return first

    large, addition, miscounts = models[1], "one numeric predictor", []
    if draw.level == "hard":
        addition = f"“{draw.pick(scenario.factors)}”, a factor with {large.k - small.k + 1} levels"
        miscounts = [
            mistakes.FACTOR_COUNTED_ONCE.changes(k=small.k + 1),
            mistakes.BASELINE_LEVEL_COUNTED.changes(k=large.k + 1),
        ]
    draft.tell(f"Model M2 adds {addition}, and has ‹RSS = {in_full(large.rss)}›.")
    second = _ask_adjusted(draft, study, large, *miscounts)
    direction = _ask_direction(draft, first, second)
    draft.warn_of(second, mistakes.PLAIN_R2_GIVEN)
    if draw.level == "hard":
        return _ask_break_even(draft, study.n, small, large)
    if draw.shape.chance(0.5):
        question = "Determine whether adjusted ‹R2› rises or falls from M1 to M2, and its value for M2."
        return PairOptions(question, direction, {"falls": second, "rises": second})
    return second


def _draw_models(draw: Draw) -> tuple[Study, list[Candidate]]:
    scale, k = draw_scale(draw, tidy=draw.level != "hard", most_n=45), draw.integer(3, 6)
    small = Candidate("M1", k, scale.full_rss(draw, k))
    if draw.level == "easy" and draw.outcome.chance(_SHARE_NEGATIVE):
        return Study(scale.n, small.rss + scale.sum_of_squares((k - 1) * draw.uniform(0.2, 0.8))), [small]
    r2 = draw.uniform(0.4, 0.92)
    study = Study(scale.n, 10 * math.ceil(small.rss / (1 - r2) / 10))
    if draw.level == "easy":
        return study, [small]
    added = draw.by_level(1, 1, draw.integer(2, 4))
    gain = draw.uniform(1.3, 4) if draw.outcome.chance(0.5) else draw.uniform(0.1, 0.7)
    large = Candidate("M2", k + added, small.rss - scale.sum_of_squares(gain * added))
    require(2 * large.rss > small.rss)
    return study, [small, large]


def _ask_adjusted(draft: Draft, study: Study, model: Candidate, *more_slips: Slip) -> Asked:
    result = solve(formula_in_force(draft, ADJUSTED_R2), **study.inputs(model))
    slips = [*more_slips, *score_slips(convention_of(draft), ADJUSTED_R2, study, model, {})]
    prompt = f"Calculate adjusted ‹R2› for {model.name}."
    asked = draft.ask_number(score_quantity(ADJUSTED_R2), prompt, result, slips, model=model.name)
    has = f"{model.name} has {model.k - 1} slopes and an intercept, so ‹k = {model.k}›."
    draft.explain(f"{has} Use {result.formula}.", Line(asked, model.name), lead=f"{model.name}’s score.")
    return asked


def _beside_plain_r2(adjusted: Asked) -> str:
    plain, is_exact = solve(PLAIN_R2, **adjusted.inputs).rounded(3)
    return f"It is below plain ‹R2 {'=' if is_exact else '≈'} {plain}›. " + (
        "A negative value is no error: the predictors explain less than as many useless ones would on average."
        if adjusted.value < 0
        else "The gap is the charge for the coefficients. Neither value shows that the model is the right one."
    )


def _ask_direction(draft: Draft, first: Asked, second: Asked) -> Chosen:
    moves = {"below": "falls", "equal": "unchanged", "above": "rises"}
    direction = draft.ask_choice(
        DIRECTION,
        "From M1 to M2, does adjusted ‹R2› rise, fall or stay the same?",
        comparison(second, first, **moves),
        [
            mistakes.PLAIN_R2_GIVEN.picks("rises", "Plain ‹R2› goes up with any drop in RSS. Adjusted ‹R2› need not."),
            mistakes.WRONG_DIRECTION.picks(comparison(first, second, **moves), "That is the change from M2 to M1."),
        ],
        model="M2",
        aliases=CHANGE_WORDS,
    )
    require(direction.key != ("unchanged",))
    enough = "is" if direction.key == ("rises",) else "is not"
    draft.explain(
        f"Adjusted ‹R2› {direction}: the drop in RSS {enough} enough to lower ‹RSS/(n - k)›. "
        "A rise needs only a partial ‹F› above 1, so a rise does not show significance.",
        lead="What it shows.",
        about=direction,
    )
    return direction


def _ask_break_even(draft: Draft, n: int, small: Candidate, large: Candidate) -> Asked:
    result = solve(BREAK_EVEN, RSS_1=small.rss, n=n, k_1=small.k, k_2=large.k)
    slips = [
        mistakes.FACTOR_COUNTED_ONCE.changes(k_2=small.k + 1),
        mistakes.INTERCEPT_NOT_COUNTED.changes("That leaves the intercept out of both counts.", n=n + 1),
        mistakes.BASELINE_LEVEL_COUNTED.changes(k_2=large.k + 1),
        mistakes.INTERCEPT_COUNTED_TWICE.changes("That counts the intercept twice in both models.", n=n - 1),
        mistakes.CHANGE_NOT_LEVEL.uses(BREAK_EVEN.altered("(n - k_2)", "(k_2 - k_1)")),
        mistakes.VARIANCE_DIVISOR.changes("That divides M1’s RSS by ‹n›, and not by ‹n - k›.", k_1=0),
        mistakes.PLAIN_R2_GIVEN.changes("That RSS gives the two models the same plain ‹R2›.", k_2=small.k),
    ]
    prompt = "Calculate the RSS that would give M2 exactly the same adjusted ‹R2› as M1."
    asked = draft.ask_number(BREAK_EVEN_RSS._replace(maximum=float(small.rss)), prompt, result, slips)
    draft.explain(
        f"The TSS is shared, so the scores tie when the two values of ‹RSS/(n - k)› do. M1 has ‹k_1 = {small.k}›. "
        f"The factor takes one coefficient fewer than it has levels, so ‹k_2 = {large.k}›.",
        asked,
        lead="Break-even.",
    )
    return asked
