"""The variance estimate from the full model, then Cp for one or two candidates."""

from fractions import Fraction

from quizgen.conventions import CP
from quizgen.expression.formula import Formula
from quizgen.expression.rounding import fixed
from quizgen.factory.claims import winner_with_score
from quizgen.factory.leads import Lead, ValueLead
from quizgen.factory.numbers import candidate_table, draw_scale, draw_tss
from quizgen.factory.plan import Plan
from quizgen.factory.settings import draw_setting
from quizgen.solver.draft import Draft
from quizgen.solver.exact import solve
from quizgen.solver.fairness import require
from quizgen.solver.scoreboard import ask_scoreboard
from quizgen.solver.solution import explain_scoreboard
from quizgen.solver.study import Candidate, Study

_RSS_FROM_R2 = Formula("RSS_F", "TSS*(1 - R2)")


def build(draft: Draft, plan: Plan) -> Lead:
    draw = plan.draw
    setting, scale = draw_setting(draw), draw_scale(draw, tidy=plan.level != "hard")
    sizes = sorted(draw.sample(range(2, 7), plan.by_level(1, 2, 2)))
    full_size = sizes[-1] + draw.integer(1, 3)
    full = Candidate("Full", full_size, scale.full_rss(draw, full_size))
    best = sizes[-1] + draw.uniform(-0.8, 3)
    winner = plan.outcome.integer(0, len(sizes) - 1)
    models = [
        Candidate("AB"[row], k, scale.rss_for_cp(best + (row != winner) * draw.uniform(0.4, 3), k))
        for row, k in enumerate(sizes)
    ]
    opening, tss = setting.opening(scale.n), None
    if plan.level == "easy":
        draft.tell(
            f"{opening} The full model has ‹k_F = {full.k}› coefficients and ‹RSS_F = {full.rss}›. Candidate A has "
            f"‹k = {models[0].k}› coefficients and ‹RSS = {models[0].rss}›. Both counts include the intercept."
        )
    else:
        fit = f"a residual sum of squares of {full.rss}"
        if plan.level == "hard":
            tss = draw_tss(draw, max(model.rss for model in models))
            r2 = Fraction(round(100 * (1 - full.rss / tss)), 100)
            result = solve(_RSS_FROM_R2, TSS=tss, R2=r2)
            full, fit = full._replace(rss=result.fraction), f"‹R2 = {fixed(r2, 2)}›, with ‹TSS = {tss}›"
            draft.explain("Recover the full model’s RSS from its ‹R2›.", lead="Set-up.")
            draft.work(draft.step(result))
        draft.tell(
            f"{opening} The full model has {full.size_in_words}, and {fit}. Each candidate has an intercept "
            "and some of the full model’s predictors.",
            candidate_table(models, "d"),
        )
    require(all(model.rss > full.rss for model in models))
    study = Study.from_full(scale.n, full, tss)
    draft.givens = study.givens(models)

    board = ask_scoreboard(draft, study, models, [CP])
    explain_scoreboard(draft, board, traps=("own-variance", "variance-divisor"))
    if board.choices and plan.shape.chance(0.5):
        return winner_with_score(board, CP)
    return ValueLead(board.scores[CP]["A"], above=0)
