"""Three to six nested models: all four criteria for each, and each criterion's choice.

- Easy: Three models, with k and σ̂² stated.
- Medium: Four or five models, with predictors to count and σ̂² to find.
- Hard: Five or six models, with a factor, and TSS from the response's variance.
"""

import math
from fractions import Fraction

from quizgen.authoring import (
    Draft,
    Draw,
    Formula,
    Lesson,
    MultipleChoice,
    StatementOptions,
    Stream,
    in_full,
    kind,
    solve,
)
from quizgen.subjects.model_selection.claims import winner_claims, winner_with_score
from quizgen.subjects.model_selection.conventions import ADJUSTED_R2, AIC, CP, CRITERIA, convention_of, formulas_of
from quizgen.subjects.model_selection.mistakes import CHOICE_MISTAKES, SCORE_MISTAKES
from quizgen.subjects.model_selection.scoreboard import ask_scoreboard
from quizgen.subjects.model_selection.solution import explain_scoreboard
from quizgen.subjects.model_selection.study import Candidate, Study
from quizgen.subjects.model_selection.sums_of_squares import candidate_table, draw_scale, draw_tss, nested_rss
from quizgen.subjects.scenarios import Setting, draw_setting
from quizgen.subjects.symbols import SYMBOLS

TSS_FROM_VARIANCE = Formula("TSS", "(n - 1)*s2_y")


@kind(
    "four-criteria",
    title="Four criteria compared",
    summary="Adjusted R², Cp, AIC and BIC for nested models, and each one's choice",
    topic="model-selection",
    minutes=18,
    formulas=formulas_of(*CRITERIA.values()),
    symbols=SYMBOLS,
    mistakes=[*SCORE_MISTAKES, *CHOICE_MISTAKES],
    lesson=Lesson(
        "Adding a predictor never raises the RSS, so the RSS alone would always choose the largest model. Each "
        "criterion sets that gain in fit against a price for every coefficient. Adjusted ‹R2› is maximised, and the "
        "other three are minimised.",
        "A useless predictor lowers the RSS by about one error variance. Adjusted ‹R2› keeps a predictor that gains "
        "more than that. ‹Cp› and AIC ask for about twice as much, and BIC for about ‹log(n)› times as much. So "
        "adjusted ‹R2› tends to choose the largest model of the four, and BIC the smallest.",
        "ISLR 6.1.3; Frees 5.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    count, criteria = draw.shape.pick(draw.by_level((3,), (4, 4, 4, 5), (5, 6))), list(CRITERIA.values())
    if draw.style == "choice":
        # Where Cp and AIC have one formula, a statement about either would settle one about the other.
        if convention_of(draft).cp.text == convention_of(draft).aic.text:
            criteria.remove(draw.shape.pick((CP, AIC)))
        # Six minutes allow one criterion in full, or the choices of three over a short table.
        criteria = sorted(draw.shape.sample(criteria, draw.shape.pick((1, 3))), key=criteria.index)
        count = count if len(criteria) == 1 else min(count, 4)
    setting = draw_setting(draw)
    study, models, factor, levels = _draw_models(draw, setting, count)

    opening, full = f"{setting.opening(study.n)} Each of these nested models has an intercept", models[-1].name
    total = f"The total sum of squares is ‹TSS = {study.tss}›."
    if draw.level == "easy":
        study = study._replace(full=None, stated_by=full)
        variance = f"The full model, {full}, gives ‹sigmahat2 = {study.sigma2}›."
        draft.tell(f"{opening}, and ‹k› includes it. {total} {variance}", candidate_table(models, "k"))
    else:
        if factor:
            spread = Fraction(math.ceil((study.tss or 0) * 10 / (study.n - 1)), 10)
            tss = solve(TSS_FROM_VARIANCE, n=study.n, s2_y=spread)
            study = study._replace(tss=tss.fraction)
            total = (
                f"The predictor “{factor}” is a factor with {levels} levels; the others are numeric. "
                f"The response has sample variance ‹s2_y = {in_full(spread)}› (with divisor ‹n - 1›)."
            )
            sizes = ", ".join(str(model.k) for model in models)
            set_up = f"The factor takes {levels - 1} coefficients, so the models have ‹k› = {sizes}."
            draft.explain(set_up, *[tss] * (ADJUSTED_R2 in criteria), lead="Set-up.")
        terms = [", ".join(model.terms) for model in models]
        draft.tell(f"{opening}, and {full} is the full model. {total}", candidate_table(models, "", terms=terms))
    draft.givens = study.givens(models)

    board = ask_scoreboard(draft, study, models, criteria)
    explain_scoreboard(draft, board)
    if len(criteria) == 1:
        return winner_with_score(board, criteria[0])
    return StatementOptions(lambda: list(winner_claims(board, draw)))


def _draw_models(draw: Draw, setting: Setting, count: int) -> tuple[Study, list[Candidate], str, int]:
    """The study and its models, with the name and the levels of the factor that a hard problem has."""
    hard = draw.level == "hard"
    scale = draw_scale(draw, tidy=not hard, least_n=30 if hard else 0, most_n=64)
    terms, costs, factor, levels = draw.sample(setting.predictors, count), [1] * count, "", 0
    if hard:
        place, factor, levels = draw.integer(1, count - 1), draw.pick(setting.factors), draw.integer(3, 4)
        terms[place], costs[place] = factor, levels - 1
    sizes = [1 + sum(costs[: row + 1]) for row in range(count)]
    gains = _gains(draw, _stopping_points(draw.outcome, count), costs[1:], scale.n, sizes[-1])
    sums = nested_rss(scale, scale.full_rss(draw, sizes[-1]), gains)
    models = [Candidate(f"M{row + 1}", sizes[row], sums[row], tuple(terms[: row + 1])) for row in range(count)]
    # A large TSS and a large n each press the adjusted R² values together, so one gives way to the other.
    tss = draw_tss(draw, sums[0], most_times=max(1.5, 75 / scale.n))
    return Study.from_full(scale.n, models[-1], tss), models, factor, levels


def _stopping_points(outcome: Stream, count: int) -> tuple[int, int, int]:
    """The rows that BIC, Cp and adjusted R² are to choose: usually not all one, and seldom at the ends."""
    inner = range(1, count - 1)
    middle = outcome.pick([0, *inner, *inner, count - 1])
    strict = max(middle - outcome.chance(0.65), 0)
    lenient = min(middle + outcome.chance(0.6), count - 1)
    return strict, middle, lenient


def _gains(draw: Stream, stops: tuple[int, int, int], costs: list[int], n: int, full_size: int) -> list[float]:
    """Per coefficient, adjusted R² asks for a gain of about 1, Cp and AIC about 2, and BIC about ln n."""
    strict, middle, lenient = stops
    bic_price = math.log(n) * (n - full_size + 2) / n
    gains = []
    for row, cost in enumerate(costs, start=1):
        if row <= strict:
            gain = draw.uniform(math.log(n) + 1, 8 + 5 * (strict - row))
        elif row <= middle:
            gain = draw.uniform(2.2, max(bic_price - 0.2, 2.3))
        else:
            gain = draw.uniform(1.35, 1.7) if row <= lenient else draw.uniform(0.1, 0.6)
        gains.append(gain * cost)
    return gains
