"""Three to six nested models: all four criteria for each, and each criterion's choice.

- Easy: Three models, with their sizes and σ̂² stated.
- Medium: Four or five models, with predictors to count and σ̂² to find.
- Hard: Five or six models, with a factor, and TSS from the response's variance.
"""

import math
from fractions import Fraction
from typing import NamedTuple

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
from quizgen.subjects.model_selection.conventions import (
    ADJUSTED_R2,
    AIC,
    CP,
    CRITERIA,
    Convention,
    Criterion,
    convention_of,
    formulas_of,
    size_symbol,
)
from quizgen.subjects.model_selection.mistakes import CHOICE_MISTAKES, SCORE_MISTAKES
from quizgen.subjects.model_selection.scoreboard import ask_scoreboard
from quizgen.subjects.model_selection.solution import explain_scoreboard
from quizgen.subjects.model_selection.study import Candidate, Study, candidate_table
from quizgen.subjects.model_selection.sums_of_squares import draw_scale, draw_tss, nested_rss
from quizgen.subjects.model_selection.wording import intercept_note, only_factor_note
from quizgen.subjects.scenarios import RegressionScenario, draw_scenario
from quizgen.subjects.symbols import FULL_MODEL_SYMBOLS, SYMBOLS

TSS_FROM_VARIANCE = Formula("TSS", "(n - 1)*s2_y")


class Factor(NamedTuple):
    name: str
    levels: int


@kind(
    "four-criteria",
    title="Four criteria compared",
    summary="Adjusted R², Cp, AIC and BIC for nested models, and each one's choice",
    topic="model-selection",
    minutes=18,
    formulas=formulas_of(*CRITERIA.values()),
    symbols=SYMBOLS | FULL_MODEL_SYMBOLS,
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
    count, criteria = _draw_shape(draw, convention_of(draft))
    scenario = draw_scenario(draw)
    study, models, factor = _draw_models(draw, scenario, count)
    size = size_symbol(*map(convention_of(draft).formula, criteria))

    opening, full = f"{scenario.opening(study.n)} Each of these nested models has an intercept", models[-1].name
    total = f"The total sum of squares is ‹TSS = {study.tss}›."
    if factor:
        variance = Fraction(math.ceil((study.tss or 0) * 10 / (study.n - 1)), 10)
        tss = solve(TSS_FROM_VARIANCE, n=study.n, s2_y=variance)
        study = study._replace(tss=tss.fraction)
        total = (
            f"{only_factor_note(*factor)} "
            f"The response has sample variance ‹s2_y = {in_full(variance)}› (with divisor ‹n - 1›)."
        )
        sizes = ", ".join(str(study.inputs(model)[size]) for model in models)
        set_up = f"The factor takes {factor.levels - 1} coefficients, so the models have ‹{size}› = {sizes}."
        draft.explain(set_up, *[tss] * (ADJUSTED_R2 in criteria), lead="Set-up.")
    if draw.level == "easy":
        study = study._replace(full=None, full_name=full)
        estimate = f"The full model, {full}, gives ‹sigmahat2 = {study.sigma2}›."
        draft.tell(f"{opening}, {intercept_note(size)}. {total} {estimate}", candidate_table(models, size))
    else:
        draft.tell(f"{opening}, and {full} is the full model. {total}", candidate_table(models, "terms"))
    draft.givens = study.givens(models)

    board = ask_scoreboard(draft, study, models, criteria)
    explain_scoreboard(draft, board)
    if len(criteria) == 1:
        return winner_with_score(board, criteria[0])
    return StatementOptions(lambda: list(winner_claims(board.scores, board.choices, draw)))


def _draw_shape(draw: Draw, convention: Convention) -> tuple[int, list[Criterion]]:
    """The number of models, and the criteria to ask for."""
    count, criteria = draw.shape.pick(draw.by_level((3,), (4, 4, 4, 5), (5, 6))), list(CRITERIA.values())
    if draw.style == "open":
        return count, criteria
    # Where Cp and AIC have one formula, a statement about either would settle one about the other.
    if convention.aic_is_cp:
        criteria.remove(draw.shape.pick((CP, AIC)))
    # Six minutes allow one criterion in full, or the choices of three over a short table.
    criteria = sorted(draw.shape.sample(criteria, draw.shape.pick((1, 3))), key=criteria.index)
    return count if len(criteria) == 1 else min(count, 4), criteria


def _draw_models(draw: Draw, scenario: RegressionScenario, count: int) -> tuple[Study, list[Candidate], Factor | None]:
    """Each model adds one term to the one before. In a hard problem, one of those terms is a factor."""
    is_hard = draw.level == "hard"
    scale = draw_scale(draw, tidy=not is_hard, least_n=30 if is_hard else 0, most_n=64)
    terms, costs, factor = draw.sample(scenario.predictors, count), [1] * count, None
    if is_hard:
        place, factor = draw.integer(1, count - 1), Factor(draw.pick(scenario.factors), draw.integer(3, 4))
        terms[place], costs[place] = factor.name, factor.levels - 1
    sizes = [1 + sum(costs[: row + 1]) for row in range(count)]
    gains = _draw_gains(draw, _draw_winning_rows(draw.outcome, count), costs[1:], scale.n, sizes[-1])
    sums = nested_rss(scale, scale.full_rss(draw, sizes[-1]), gains)
    models = [Candidate(f"M{row + 1}", sizes[row], sums[row], tuple(terms[: row + 1])) for row in range(count)]
    # A large TSS and a large n each press the adjusted R² values together, so a larger n gets a smaller TSS.
    tss = draw_tss(draw, sums[0], most_times=max(1.5, 75 / scale.n))
    return Study.from_full(scale.n, models[-1], tss), models, factor


def _draw_winning_rows(outcome: Stream, count: int) -> tuple[int, int, int]:
    """The rows that BIC, Cp and adjusted R² are to choose: usually not all one, and seldom at the ends."""
    inner = range(1, count - 1)
    cp_row = outcome.pick([0, *inner, *inner, count - 1])
    bic_row = max(cp_row - outcome.chance(0.65), 0)
    adjusted_row = min(cp_row + outcome.chance(0.6), count - 1)
    return bic_row, cp_row, adjusted_row


def _draw_gains(draw: Stream, winners: tuple[int, int, int], costs: list[int], n: int, full_size: int) -> list[float]:
    """Each row's fall in RSS from the row above, in units of the variance. `costs` count the coefficients added.

    For each coefficient, adjusted R² asks for a gain of about 1, Cp and AIC about 2, and BIC about ln n.
    """
    bic_row, cp_row, adjusted_row = winners
    bic_price = math.log(n) * (n - full_size + 2) / n
    gains = []
    for row, cost in enumerate(costs, start=1):
        if row <= bic_row:
            gain = draw.uniform(math.log(n) + 1, 8 + 5 * (bic_row - row))
        elif row <= cp_row:
            gain = draw.uniform(2.2, max(bic_price - 0.2, 2.3))
        else:
            gain = draw.uniform(1.35, 1.7) if row <= adjusted_row else draw.uniform(0.1, 0.6)
        gains.append(gain * cost)
    return gains
