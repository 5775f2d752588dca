"""A plot of Cp against model size: the lowest point, the line Cp = k, and the RSS behind a point.

- Easy: Five candidates and the line Cp = k.
- Medium: Seven candidates, those on or below the line, and the RSS behind a point.
- Hard: Eight candidates, no line, and an axis that counts predictors.
"""

from quizgen.authoring import (
    Asked,
    ChoiceOptions,
    Draft,
    Draw,
    Formula,
    Lesson,
    Mistake,
    MultipleChoice,
    Quantity,
    StatementOptions,
    kind,
    listed,
    solve,
)
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.claims import choice_claim
from quizgen.subjects.model_selection.conventions import MALLOWS
from quizgen.subjects.model_selection.cp_plots.chart import EXCESS, EXCESS_OVER_K, Chart, Dot, draw_chart
from quizgen.subjects.model_selection.cp_plots.rankings import (
    AXIS_IS_NOT_K,
    BEST_FIT,
    FULL_COUNTED,
    FURTHEST,
    HEIGHT_FOR_EXCESS,
    LOWEST,
    NEAREST,
    POINT_MISREAD,
    ask_ranking,
    explain_rankings,
    reason_for,
)
from quizgen.subjects.model_selection.study import Study
from quizgen.subjects.model_selection.wording import USE_MALLOWS
from quizgen.subjects.scenarios import draw_scenario
from quizgen.subjects.symbols import SYMBOLS

RSS_FROM_CP = Formula("RSS", "sigmahat2*(Cp + n - 2*k)")
RSS = Quantity("rss", "Read the model’s ‹Cp› and its size from the plot, then undo Mallows’ formula.", positive=True)
UNDER_LINE = Quantity(
    "at-or-below-line",
    "A model has ‹Cp ≤ k› exactly when its ‹RSS/(n - k)› is no larger than the full model’s.",
    "Leave out the full model, and list every other point that is on the line ‹Cp = k› or below it.",
)
EQUALITY_MISSED = Mistake("equality-missed", "A point on the line missed", "A model with ‹Cp = k› qualifies too.")


@kind(
    "cp-plot",
    title="Reading a Cp plot",
    summary="Read a plot of Cp against model size",
    topic="model-selection",
    minutes=3,
    convention="gaussian",
    formulas=[MALLOWS],
    symbols=SYMBOLS | {"Cp": "Mallows’ statistic"},
    mistakes=[
        mistakes.INTERCEPT_NOT_COUNTED,
        mistakes.CLOSEST_FOR_SMALLEST,
        mistakes.SMALLEST_FOR_CLOSEST,
        HEIGHT_FOR_EXCESS,
        FULL_COUNTED,
        EQUALITY_MISSED,
        POINT_MISREAD,
        mistakes.WRONG_DIRECTION,
        mistakes.SMALLEST_RSS,
        mistakes.PENALTY_IGNORED,
        mistakes.PENALTY_NOT_DOUBLED,
        mistakes.SIGN_REVERSED,
        mistakes.INTERCEPT_COUNTED_TWICE,
    ],
    lesson=Lesson(
        "On a plot of ‹Cp› against size, the lowest point is the model that is expected to predict best. A point well "
        "above the line ‹Cp = k› suggests bias. A point on or below the line is consistent with an adequate model.",
        "An unbiased model has a ‹Cp› of about ‹k›. The full model supplies the variance estimate, so it lies on the "
        "line whatever the data, and that says nothing about its fit.",
        "ISLR 6.1.3; Frees 5.6",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    chart = draw_chart(draw)
    axis = "predictors, which leaves out" if chart.by_predictors else "coefficients, ‹k›, which counts"
    draft.tell(
        f"{draw_scenario(draw).opening(chart.n)} The full model, {chart.full.name}, gives "
        f"‹sigmahat2 = {chart.sigma2}›, and each other model drops some of its predictors but keeps the intercept. "
        f"The plot shows each model’s ‹Cp›, a whole number, against its number of {axis} the intercept.",
        chart.plot(),
        USE_MALLOWS + " A model’s ‹k› is its number of coefficients." * chart.by_predictors,
    )
    draft.show_formulas(MALLOWS)
    draft.givens = Study(chart.n, sigma2=chart.sigma2).givens([chart.candidate(dot) for dot in chart.dots])

    rankings = [LOWEST, *draw.by_level((FURTHEST, NEAREST), (NEAREST, FURTHEST), (NEAREST, BEST_FIT))]
    chosen = {ranking: ask_ranking(draft, chart, ranking, offers_full=draw.style == "open") for ranking in rankings}
    explain_rankings(draft, chart, chosen)
    subject = draw.pick([dot for dot in chart.subsets if dot.excess])
    if draw.level == "easy":
        number = _ask_excess(draft, subject)
    else:
        _ask_under_line(draft, chart)
        number = _ask_rss(draft, chart, subject)
    agreement = "they have the same answer" if chosen[LOWEST].key == chosen[NEAREST].key else "their answers differ"
    draft.explain(
        f"“Smallest ‹Cp›” and “‹Cp› closest to ‹k›” are different questions, and here {agreement}. "
        "A ‹Cp› near or below ‹k› is consistent with an adequate model. It does not prove that the model is right.",
        lead="What it shows.",
        about=chosen[NEAREST],
    )
    draft.warn_of(number, mistakes.INTERCEPT_NOT_COUNTED)

    if draw.level != "easy" and draw.shape.chance(0.3):
        return number
    if draw.shape.chance(0.5):
        asked = draw.shape.pick(rankings[1:])
        return ChoiceOptions(chosen[asked], f"{asked.worded('determine which model')}.")
    return StatementOptions(
        lambda: [choice_claim(chosen[one], f"{one.worded('{}')}.", reason_for(chart, one), draw) for one in rankings]
    )


def _ask_under_line(draft: Draft, chart: Chart) -> None:
    """The hard level asks this by way of adjusted R², which is at least the full model's exactly when Cp ≤ k."""
    key = sorted(dot.name for dot in chart.subsets if dot.excess <= 0)
    below = sorted(dot.name for dot in chart.subsets if dot.excess < 0)
    wrong = [
        FULL_COUNTED.picks([*key, chart.full.name]),
        mistakes.WRONG_DIRECTION.picks([dot.name for dot in chart.subsets if dot.excess > 0], "Those have ‹Cp > k›."),
        EQUALITY_MISSED.picks(below),
    ]
    condition, why = "‹Cp ≤ k›", ""
    if chart.by_predictors:
        condition = "an adjusted ‹R2› at least as large as the full model’s"
        why = "Adjusted ‹R2› is at least the full model’s when ‹RSS/(n - k) ≤ sigmahat2›, which is when ‹Cp ≤ k›. "
        wrong.append(mistakes.INTERCEPT_NOT_COUNTED.picks(below, AXIS_IS_NOT_K))
    prompt = f"Apart from the full model, which models have {condition}? List them all, or write “none”."
    names, aliases = sorted(dot.name for dot in chart.dots), {"full": chart.full.name}
    chosen = draft.ask_choice(UNDER_LINE, prompt, key, wrong, choices=names, several=True, aliases=aliases)
    found = f"‹Cp ≤ k› holds for {listed(key)}" if key else "no model has ‹Cp ≤ k›"
    draft.explain(f"{why}Apart from the full model, {found}.", lead="At or below ‹k›.", about=chosen)


def _ask_excess(draft: Draft, dot: Dot) -> Asked:
    slips = (
        mistakes.INTERCEPT_NOT_COUNTED.changes("That takes 1 off the size. The axis gives ‹k› itself.", k=dot.k - 1),
        HEIGHT_FOR_EXCESS.changes(k=0),
        mistakes.SIGN_REVERSED.changes("That is ‹k - Cp›. Above the line, the gap is positive.", k=dot.cp, Cp=dot.k),
    )
    prompt = f"Calculate ‹Cp - k› for {dot.name}, with its sign."
    asked = draft.ask_number(EXCESS, prompt, solve(EXCESS_OVER_K, Cp=dot.cp, k=dot.k), slips, model=dot.name)
    draft.explain(f"For {dot.name}, subtract ‹k› from ‹Cp›.", asked, lead="One model’s excess.")
    return asked


def _ask_rss(draft: Draft, chart: Chart, dot: Dot) -> Asked:
    has = f"{dot.name} has {chart.candidate(dot).size_in_words}, so ‹k = {dot.k}›."
    slips = (
        mistakes.INTERCEPT_NOT_COUNTED.changes(f"That uses ‹k = {dot.k - 1}›. {has}", k=dot.k - 1),
        mistakes.INTERCEPT_COUNTED_TWICE.changes(f"That uses ‹k = {dot.k + 1}›. {has}", k=dot.k + 1),
        mistakes.PENALTY_NOT_DOUBLED.uses(RSS_FROM_CP.altered("2*k", "k")),
        mistakes.SIGN_REVERSED.uses(RSS_FROM_CP.altered("- 2", "+ 2"), "That adds ‹2*k›, which must be taken off."),
        mistakes.SIGN_REVERSED.changes("That subtracts ‹Cp›. A larger ‹Cp› means a larger RSS.", Cp=-dot.cp),
        HEIGHT_FOR_EXCESS.changes("That puts in the height above the line. Use ‹Cp› itself.", Cp=dot.excess),
    )
    result = solve(RSS_FROM_CP, Cp=dot.cp, n=chart.n, k=dot.k, sigmahat2=chart.sigma2)
    asked = draft.ask_number(RSS, f"Calculate the RSS of {dot.name}.", result, slips, model=dot.name)
    reading = f"{has} Its ‹Cp› is {dot.cp}. Rearranged, Mallows’ formula is {RSS_FROM_CP}."
    draft.explain(reading, asked, lead=f"RSS of {dot.name}.")
    return asked
