"""The questions that are answered by naming one point of a Cp plot."""

from collections.abc import Callable
from typing import NamedTuple

from quizgen.authoring import Chosen, Draft, Mistake, Quantity, WrongPick, table
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.cp_plots.chart import Chart, Dot

FULL_COUNTED = Mistake("full-model-counted", "Full model not left out", "The question leaves the full model out.")
HEIGHT_FOR_EXCESS = Mistake(
    "height-for-excess", "Height taken for the gap from k", "That goes by height alone. Measure ‹Cp› from its own ‹k›."
)
POINT_MISREAD = Mistake("point-misread", "A point misread", "Read each point’s ‹Cp› and its size again.")
AXIS_IS_NOT_K = "That sets ‹Cp› beside the number of predictors. With the intercept, ‹k› is one more."
_HEIGHT_ABOVE_LINE = "A point’s height above the line ‹Cp = k› is ‹Cp - k›, where ‹k› counts the intercept."


class Ranking(NamedTuple):
    """A question whose answer is the point with the least `measure`."""

    quantity: Quantity
    heading: str
    has: str
    """Completes "Which model has …"."""
    measure: Callable[[Dot], int]
    reason: str
    """`{0}` is the winning point."""
    leaves_out_full: bool = False

    def worded(self, opening: str) -> str:
        """The `opening` is a model's name, or words such as "which model"."""
        words = f"apart from the full model, {opening}" if self.leaves_out_full else opening
        return f"{words[0].upper()}{words[1:]} has {self.has}"


LOWEST = Ranking(
    Quantity(
        "best:cp", "Go by height alone. The line ‹Cp = k› plays no part.", "Move a level line up from the bottom."
    ),
    "Smallest ‹Cp›.",
    "the smallest ‹Cp›",
    lambda dot: dot.cp,
    "The lowest point is {0.name}, with ‹Cp = {0.cp}›.",
)
NEAREST = Ranking(
    Quantity("nearest-line", _HEIGHT_ABOVE_LINE, "Find ‹Cp - k› for each, drop the signs, and take the smallest."),
    "Closest to ‹k›.",
    "the ‹Cp› closest to its own ‹k›",
    lambda dot: abs(dot.excess),
    "{0.name} has ‹Cp - k = {0.excess}›, the nearest to 0. The full model’s is 0 by construction, so it is left out.",
    leaves_out_full=True,
)
FURTHEST = Ranking(
    Quantity(
        "furthest-above", _HEIGHT_ABOVE_LINE, "Find ‹Cp - k› for each point above the line, and take the largest."
    ),
    "Furthest above the line.",
    "the ‹Cp› furthest above its own ‹k›",
    lambda dot: -dot.excess,
    "{0.name} has the largest ‹Cp - k›, {0.excess}, so it is the likeliest to omit something that matters.",
)
BEST_FIT = Ranking(
    Quantity("best-fit", "‹Cp› is fit plus penalty, so take the penalty back off.", "Rank the models by ‹Cp - 2*k›."),
    "Smallest RSS.",
    "the smallest RSS",
    lambda dot: dot.misfit,
    "‹Cp - 2*k› ranks the models as RSS does. Apart from the full model, {0.name} has the smallest, ‹{0.misfit}›.",
    leaves_out_full=True,
)


def reason_for(chart: Chart, ranking: Ranking) -> str:
    return ranking.reason.format(min(chart.subsets, key=ranking.measure))


def ask_ranking(draft: Draft, chart: Chart, ranking: Ranking, *, offers_full: bool) -> Chosen:
    """The full model is never the answer, so multiple choice does not offer it."""
    offered = {dot.name: dot for dot in (chart.dots if offers_full else chart.subsets)}
    wrong = [pick for pick in _wrong_picks(chart, ranking) if pick.picked in [(name,) for name in offered]]
    named = [pick.picked for pick in wrong]
    wrong += [
        POINT_MISREAD.picks(name, f"{name} has ‹Cp = {dot.cp}› and ‹k = {dot.k}›. Compare it with the others again.")
        for name, dot in offered.items()
        if (name,) not in named
    ]
    prompt, key = f"{ranking.worded('which model')}?", chart.least(ranking.measure)
    aliases = {"full": chart.full.name} if offers_full else {}
    return draft.ask_choice(ranking.quantity, prompt, key, wrong, choices=sorted(offered), aliases=aliases)


def _wrong_picks(chart: Chart, ranking: Ranking) -> list[WrongPick]:
    lowest, least_excess = chart.least(LOWEST.measure), chart.least(lambda dot: dot.excess)
    wrong = {
        LOWEST: [
            mistakes.CLOSEST_FOR_SMALLEST.picks(chart.least(NEAREST.measure)),
            mistakes.SMALLEST_RSS.picks(chart.full.name),
        ],
        NEAREST: [mistakes.SMALLEST_FOR_CLOSEST.picks(lowest)],
        FURTHEST: [HEIGHT_FOR_EXCESS.picks(chart.least(lambda dot: -dot.cp))],
        BEST_FIT: [
            mistakes.PENALTY_IGNORED.picks(lowest, "That is the smallest ‹Cp›, which includes the penalty ‹2*k›."),
            mistakes.PENALTY_NOT_DOUBLED.picks(least_excess, "That takes off ‹k›. The penalty is ‹2*k›."),
        ],
    }[ranking]
    if ranking is NEAREST and chart.by_predictors:
        wrong.append(mistakes.INTERCEPT_NOT_COUNTED.picks(chart.least(lambda dot: abs(dot.excess + 1)), AXIS_IS_NOT_K))
    if ranking.leaves_out_full:
        wrong.append(FULL_COUNTED.picks(chart.full.name))
    return [*wrong, mistakes.WRONG_DIRECTION.picks(chart.least(lambda dot: -ranking.measure(dot)))]


def explain_rankings(draft: Draft, chart: Chart, chosen: dict[Ranking, Chosen]) -> None:
    headings = ("Model", "‹k›", "‹Cp›", "‹Cp - k›", "‹Cp - 2*k›")[: 4 + chart.by_predictors]
    columns = zip(*((*dot, dot.excess, dot.misfit) for dot in chart.dots), strict=True)
    draft.explain(
        "The axis counts predictors, so add 1 for the intercept to get ‹k›. " * chart.by_predictors
        + "Read each point, and set its ‹Cp› beside its own ‹k›.",
        table(dict(zip(headings, columns, strict=False))),
        lead="The points.",
        about=list(chosen.values()),
    )
    for ranking, answer in chosen.items():
        draft.explain(reason_for(chart, ranking), lead=ranking.heading, about=answer)
