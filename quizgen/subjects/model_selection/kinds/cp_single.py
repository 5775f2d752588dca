"""One Cp from a stated variance estimate, and whether it is above or below the model's size.

- Easy: The question states k and σ̂².
- Medium: The size is given in predictors, beside a TSS that is not needed.
- Hard: RSS comes from a residual mean square, and σ̂² from a standard error.
"""

from fractions import Fraction

from quizgen.authoring import (
    Asked,
    Draft,
    Draw,
    Formula,
    Lesson,
    MultipleChoice,
    Quantity,
    comparison,
    in_full,
    kind,
    require,
    solve,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.calibration import describe_calibration
from quizgen.subjects.model_selection.conventions import CP, MALLOWS
from quizgen.subjects.model_selection.scoreboard import ask_score
from quizgen.subjects.model_selection.study import Candidate, Study
from quizgen.subjects.model_selection.sums_of_squares import draw_scale, draw_tss
from quizgen.subjects.model_selection.wording import USE_MALLOWS
from quizgen.subjects.scenarios import draw_scenario
from quizgen.subjects.symbols import SYMBOLS

RSS_FROM_MEAN_SQUARE = Formula("RSS", "s2*(n - k)")
RSS = Quantity("rss", "Work out which of the givens holds the residual sum of squares, and undo it.", positive=True)
SIDE = Quantity("side", "Compare ‹Cp› with the number of coefficients, counting the intercept once.")
SIDE_WORDS = dict.fromkeys(("under", "less", "lower"), "below") | dict.fromkeys(("over", "greater", "higher"), "above")


@kind(
    "cp-single",
    title="Mallows’ Cp for one model",
    summary="One Cp from a stated variance, set against the model's size",
    topic="model-selection",
    minutes=2,
    convention="gaussian",
    formulas=[MALLOWS],
    symbols=SYMBOLS | {"s2": "the model’s own residual mean square"},
    mistakes=[*mistakes.MALLOWS_MISTAKES, mistakes.VARIANCE_DIVISOR, mistakes.SIGMA_NOT_SQUARED],
    lesson=Lesson(
        "‹Cp› estimates how badly a model will predict new data, so smaller is better. It has two forms. Mallows’ is "
        f"{MALLOWS}. ISLR and Exam SRM use ‹Cp = (RSS + 2*d*sigmahat2)/n›, where ‹d› leaves out the intercept. They "
        "rank models alike, but only Mallows’ can be compared with ‹k›.",
        "A model that omits nothing has an RSS of about ‹(n - k)*sigmahat2›, so Mallows’ ‹Cp› is then about ‹k›. An "
        "omitted predictor inflates the RSS and pushes ‹Cp› above ‹k›. A value below ‹k› is only chance.",
        "ISLR 6.1.3; Frees 5.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    scenario, scale, k = draw_scenario(draw), draw_scale(draw), draw.integer(*draw.by_level((3, 6), (4, 8), (4, 8)))
    excess = draw.uniform(0.5, 7) if draw.outcome.chance(0.5) else -draw.uniform(0.4, min(k - 1, 3))
    n, model = scale.n, Candidate("M1", k, scale.rss_for_cp(k + excess, k))
    study = Study(n, sigma2=scale.sigma2)

    opening = f"{scenario.opening(n)} Model M1 has"
    if draw.level == "easy":
        draft.tell(
            f"{opening} {model.size_with_symbol('k')}, and ‹RSS = {model.rss}›. "
            f"The full model gives ‹sigmahat2 = {scale.sigma2}›."
        )
        cp = ask_score(draft, CP, study, model)
    elif draw.level == "medium":
        study = study._replace(tss=draw_tss(draw, model.rss))
        draft.tell(
            f"{opening} {model.size_in_words}. Its residual sum of squares is {model.rss}, and the total sum of "
            f"squares is {study.tss}. A larger, full model estimates the error variance as {scale.sigma2}."
        )
        cp = ask_score(draft, CP, study, model)
    else:
        sigma = draw.integer(3, 9)
        mean_square = Fraction(round(10 * sigma**2 * (1 + excess / (n - k))), 10)
        require(mean_square != sigma**2)
        draft.tell(
            f"{opening} {model.size_in_words}. Its residual mean square is ‹s2 = {in_full(mean_square)}›. "
            f"A larger, full model has a residual standard error of {sigma}."
        )
        rss = _ask_rss(draft, mean_square, n, k)
        model, study = model._replace(rss=rss.fraction), Study(n, sigma2=sigma**2)
        draft.explain(f"The variance estimate is the square of the standard error: ‹sigmahat2 = {sigma**2}›.")
        cp = ask_score(draft, CP, study, model, mistakes.SIGMA_NOT_SQUARED.changes(sigmahat2=sigma), RSS=rss)
    draft.tell(USE_MALLOWS)
    draft.show_formulas(MALLOWS)
    draft.givens = study.givens([model])

    sides = {"below": "below", "equal": "equal", "above": "above"}
    draft.ask_choice(
        SIDE,
        "Is M1’s ‹Cp› above or below its number of coefficients?",
        comparison(cp, k, **sides),
        [
            mistakes.INTERCEPT_NOT_COUNTED.picks(comparison(cp, k - 1, **sides)),
            mistakes.INTERCEPT_COUNTED_TWICE.picks(comparison(cp, k + 1, **sides)),
        ],
        model="M1",
        aliases=SIDE_WORDS,
    )
    draft.explain(f"M1 has {model.size_in_words}, so ‹k = {k}›. Use {MALLOWS}.", cp, lead="‹Cp›.")
    draft.explain(describe_calibration(model, cp), lead="What it shows.")
    draft.warn_of(cp, mistakes.SIGMA_NOT_SQUARED, mistakes.INTERCEPT_NOT_COUNTED)
    return cp


def _ask_rss(draft: Draft, mean_square: Fraction, n: int, k: int) -> Asked:
    slips = [
        mistakes.INTERCEPT_NOT_COUNTED.changes(k=k - 1),
        mistakes.VARIANCE_DIVISOR.changes("That multiplies by ‹n›. A mean square has the divisor ‹n - k›.", k=0),
    ]
    result = solve(RSS_FROM_MEAN_SQUARE, s2=mean_square, n=n, k=k)
    rss = draft.ask_number(RSS, "Calculate the RSS of M1.", result, slips, model="M1")
    draft.explain("Multiply the mean square by its degrees of freedom.", rss, lead="The RSS.")
    return rss
