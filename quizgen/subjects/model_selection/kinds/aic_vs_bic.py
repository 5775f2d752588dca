"""AIC and BIC for two models, and each one's choice. They often disagree.

- Easy: The table states each size as the formulas count it, and the models differ by one predictor.
- Medium: The table counts predictors, and the models differ by up to three.
- Hard: Residual standard errors are given in place of RSS.
"""

import math
from fractions import Fraction

from quizgen.authoring import Derived, Draft, Draw, Formula, Lesson, Line, MultipleChoice, kind, require, solve, table
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.claims import winner_with_score
from quizgen.subjects.model_selection.conventions import AIC, BIC, convention_of, formulas_of, size_symbol
from quizgen.subjects.model_selection.scoreboard import ask_scoreboard
from quizgen.subjects.model_selection.solution import explain_scoreboard
from quizgen.subjects.model_selection.study import Candidate, Study, candidate_table
from quizgen.subjects.model_selection.sums_of_squares import draw_scale, draw_tss
from quizgen.subjects.model_selection.wording import intercept_note
from quizgen.subjects.scenarios import draw_scenario
from quizgen.subjects.symbols import SYMBOLS

RSS_FROM_ERROR = Formula("RSS", "s**2*(n - k)")


@kind(
    "aic-vs-bic",
    title="AIC against BIC",
    summary="AIC and BIC for two models, and each one's choice",
    topic="model-selection",
    minutes=6,
    formulas=formulas_of(AIC, BIC),
    symbols=SYMBOLS | {"s": "the model’s residual standard error"},
    mistakes=[
        mistakes.INTERCEPT_NOT_COUNTED,
        mistakes.INTERCEPT_COUNTED,
        mistakes.INTERCEPT_COUNTED_TWICE,
        mistakes.OWN_VARIANCE,
        mistakes.VARIANCE_NOT_COUNTED,
        mistakes.VARIANCE_COUNTED,
        mistakes.ONLY_PREDICTORS_COUNTED,
        mistakes.BASE_10_LOG,
        mistakes.SWAPPED_PENALTY,
        mistakes.PENALTY_NOT_DOUBLED,
        mistakes.RSS_OVER_N,
        mistakes.OTHER_CONVENTION,
        mistakes.WRONG_DIRECTION,
        mistakes.SMALLEST_RSS,
        mistakes.SIGMA_NOT_SQUARED,
    ],
    lesson=Lesson(
        "AIC and BIC each add a penalty for size to a measure of misfit, and the smaller score wins. Only differences "
        "between models matter, which is why books can drop different constants and still rank alike.",
        "The two share their measure of fit. AIC charges 2 for a parameter, and BIC charges ‹log(n)›, which is more "
        "than 2 once ‹n› reaches 8. So where they disagree, BIC prefers the smaller model.",
        "ISLR 6.1.3; Frees 5.6 and 11.9",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario = draw_scenario(draw)
    supporters = draw.outcome.pick((0, 1, 1, 1, 2))
    study, models = _draw_models(draw, supporters)
    if "sigmahat2" not in convention_of(draft).aic.inputs:
        study = study._replace(sigma2=None)
    size = size_symbol(convention_of(draft).aic, convention_of(draft).bic)

    draft.tell(
        f"{scenario.opening(study.n)} Each of two candidates has an intercept"
        + (f", {intercept_note(size)}." if draw.level == "easy" else ".")
        + (f" The total sum of squares is {study.tss}." if study.tss else "")
        + (f" A full model that contains both gives ‹sigmahat2 = {study.sigma2}›." if study.sigma2 else "")
    )
    sums = None
    if draw.level == "hard":
        sums = _tell_standard_errors(draft, study.n, models)
        models = [model._replace(rss=sums[model.name].fraction) for model in models]
    else:
        draft.tell(candidate_table(models, size if draw.level == "easy" else "predictors"))
    draft.givens = study.givens(models)

    board = ask_scoreboard(draft, study, models, [AIC, BIC], sums)
    smaller = min(model.k for model in models)
    require(sum(board.winner(criterion).k > smaller for criterion in (AIC, BIC)) == supporters)
    traps = mistakes.VARIANCE_NOT_COUNTED, mistakes.INTERCEPT_COUNTED, mistakes.INTERCEPT_NOT_COUNTED
    asked = draw.shape.pick((AIC, BIC))
    explain_scoreboard(draft, board if draw.style == "open" else board.only(asked), traps)
    return winner_with_score(board, asked)


def _draw_models(draw: Draw, supporters: int) -> tuple[Study, list[Candidate]]:
    """`supporters` is how many of the two criteria are to prefer the larger model."""
    scale = draw_scale(draw, least_n=25)
    n, k, added = scale.n, draw.integer(2, 5), draw.integer(1, draw.by_level(1, 3, 3))
    low, high = ((0.3, 1.5), (2, math.log(n) - 0.2), (math.log(n) + 0.5, 8))[supporters]
    rss = scale.sum_of_squares((n - k - added) * draw.uniform(1, 1.04))
    fits = draw.outcome.shuffled([(k, rss + scale.sum_of_squares(added * draw.uniform(low, high))), (k + added, rss)])
    models = [Candidate(name, *fit) for name, fit in zip(("M1", "M2"), fits, strict=True)]
    tss = draw_tss(draw, max(model.rss for model in models)) if draw.level != "easy" else None
    return Study(n, tss, scale.sigma2), models


def _tell_standard_errors(draft: Draft, n: int, models: list[Candidate]) -> dict[str, Derived]:
    """Each model's RSS, as it follows from its standard error as printed."""
    errors = [Fraction(round(100 * math.sqrt(model.rss / (n - model.k))), 100) for model in models]
    require(errors[0] != errors[1], "two equal standard errors would look like a misprint")
    names, sizes = [model.name for model in models], [model.k - 1 for model in models]
    draft.tell(table({"Model": names, "Number of predictors": sizes, "Residual standard error, ‹s›": errors}))
    unsquared = mistakes.SIGMA_NOT_SQUARED.uses(RSS_FROM_ERROR.altered("**2", ""))
    sums = {
        model.name: draft.derive(solve(RSS_FROM_ERROR, s=error, n=n, k=model.k), unsquared)
        for model, error in zip(models, errors, strict=True)
    }
    lines = (Line(rss, name) for name, rss in sums.items())
    draft.explain(f"Recover each RSS from {RSS_FROM_ERROR}, where ‹k› counts the intercept.", *lines, lead="Set-up.")
    return sums
