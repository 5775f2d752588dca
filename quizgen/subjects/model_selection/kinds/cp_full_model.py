"""The variance estimate from the full model, then Cp for one or two candidates.

- Easy: One candidate, with its size stated as the formula counts it.
- Medium: Two candidates, and the one that Cp prefers.
- Hard: The full model's R² is given in place of its RSS.
"""

from fractions import Fraction

from quizgen.authoring import Draft, Draw, Formula, Lesson, MultipleChoice, fixed, kind, require, solve
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.claims import winner_with_score
from quizgen.subjects.model_selection.conventions import CP, convention_of, formulas_of, size_symbol
from quizgen.subjects.model_selection.scoreboard import ask_scoreboard
from quizgen.subjects.model_selection.solution import explain_scoreboard
from quizgen.subjects.model_selection.study import Candidate, Study, candidate_table
from quizgen.subjects.model_selection.sums_of_squares import draw_scale, draw_tss
from quizgen.subjects.scenarios import draw_scenario
from quizgen.subjects.symbols import FULL_MODEL_SYMBOLS, SYMBOLS

RSS_FROM_R2 = Formula("RSS_F", "TSS*(1 - R2)")


@kind(
    "cp-full-model",
    title="Cp from the full model’s variance",
    summary="The variance estimate from the full model, then each candidate's Cp",
    topic="model-selection",
    minutes=5,
    formulas=formulas_of(CP),
    symbols=SYMBOLS | FULL_MODEL_SYMBOLS,
    mistakes=[
        *mistakes.MALLOWS_MISTAKES,
        mistakes.INTERCEPT_COUNTED,
        mistakes.VARIANCE_DIVISOR,
        mistakes.FULL_MODEL_SIZE,
        mistakes.WRONG_DIRECTION,
        mistakes.SMALLEST_RSS,
    ],
    lesson=Lesson(
        "‹Cp› needs an estimate of the error variance. Take it once, from the model with every predictor, and use it "
        "for all the candidates. ISLR and Exam SRM write ‹Cp = (RSS + 2*d*sigmahat2)/n›, and Mallows wrote "
        "‹Cp = RSS/sigmahat2 - n + 2*k›. The two forms give different values and the same ranking.",
        "A model that omits a real predictor has an inflated mean square, and the full model omits the least. If each "
        "candidate used its own estimate, a poor fit would be measured against its own poor yardstick.",
        "ISLR 6.1.3; Frees 5.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario = draw_scenario(draw)
    n, full, models = _draw_models(draw)
    tss = None
    if draw.level == "easy":
        size = size_symbol(convention_of(draft).cp)
        draft.tell(
            f"{scenario.opening(n)} The full model has {full.size_with_symbol(size, '_F')}, and ‹RSS_F = {full.rss}›. "
            f"Model M1 has {models[0].size_with_symbol(size)}, and ‹RSS = {models[0].rss}›."
        )
    else:
        fit = f"a residual sum of squares of {full.rss}"
        if draw.level == "hard":
            tss = draw_tss(draw, max(model.rss for model in models))
            r2 = Fraction(round(100 * (1 - full.rss / tss)), 100)
            rss = solve(RSS_FROM_R2, TSS=tss, R2=r2)
            full, fit = full._replace(rss=rss.fraction), f"‹R2 = {fixed(r2, 2)}›, with ‹TSS = {tss}›"
            draft.explain("Recover the full model’s RSS from its ‹R2›.", rss, lead="Set-up.")
        draft.tell(
            f"{scenario.opening(n)} The full model has {full.size_in_words}, and {fit}. Each candidate has an "
            "intercept and some of the full model’s predictors.",
            candidate_table(models, "predictors"),
        )
    require(all(model.rss > full.rss for model in models))
    study = Study.from_full(n, full, tss)
    draft.givens = study.givens(models)

    board = ask_scoreboard(draft, study, models, [CP])
    explain_scoreboard(draft, board, traps=(mistakes.OWN_VARIANCE, mistakes.VARIANCE_DIVISOR))
    return winner_with_score(board, CP) if board.choices and draw.shape.chance(0.5) else board.scores[CP]["M1"]


def _draw_models(draw: Draw) -> tuple[int, Candidate, list[Candidate]]:
    """The sample size, the full model and the candidates."""
    scale = draw_scale(draw, tidy=draw.level != "hard")
    sizes = sorted(draw.sample(range(2, 7), draw.by_level(1, 2, 2)))
    full_size = sizes[-1] + draw.integer(1, 3)
    best, winner = sizes[-1] + draw.uniform(-0.8, 3), draw.outcome.integer(0, len(sizes) - 1)
    models = [
        Candidate(f"M{row + 1}", k, scale.rss_for_cp(best + (row != winner) * draw.uniform(0.4, 3), k))
        for row, k in enumerate(sizes)
    ]
    return scale.n, Candidate("Full", full_size, scale.full_rss(draw, full_size)), models
