"""Likelihood-ratio tests, from counts alone, of whether groups share one probability or one rate."""

import math
from collections.abc import Sequence
from fractions import Fraction

from quizgen.authoring import (
    Asked,
    ChoiceRule,
    Chosen,
    Compare,
    Draft,
    Draw,
    Formula,
    Line,
    ListedOptions,
    MultipleChoice,
    Quantity,
    counted,
    listed,
    sift,
    smallest,
    solve,
    table,
)
from quizgen.subjects.averages import summing_to_zero
from quizgen.subjects.critical_values import CHI_SQUARE, TAILS, printed
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.glm import mistakes
from quizgen.subjects.linear_models.glm.studies import COUNTS, EVENTS_WITH_INDICATOR
from quizgen.subjects.linear_models.least_squares.decisions import VERBS_FOR_NOT_REJECTING
from quizgen.subjects.model_selection.mistakes import BASE_10_LOG, WRONG_CUTOFF
from quizgen.subjects.model_selection.nested_tests.likelihood_ratio import (
    LIKELIHOOD_DOUBLED_TWICE,
    LIKELIHOOD_NOT_DOUBLED,
    RATIO,
)

GROUPED_LIKELIHOOD = Formula("ell", "sum(y*log(y/m) + (m - y)*log((m - y)/m))")
RATE_RATIO = Formula("LR", "2*sum(y*log(y/(rate*E)))")
_SHARED_RATE = Formula("rate", "sum(y)/sum(E)")
LEVELS = tuple(f"{tail}%" for tail in TAILS)
CRITICAL_VALUES = {df: tuple(printed(CHI_SQUARE[df], tail) for tail in TAILS) for df in (1, 2, 3)}
"""The chi-square points at those levels, for each number of degrees of freedom."""
NOT_REJECTED = "not rejected"


_SEPARATE = Quantity("separate-fit", "Each group’s fitted probability is its own observed share.", maximum=0)
_POOLED = Quantity("pooled-fit", "With one probability for all, the groups can be merged.", maximum=0)
_RATE = Quantity("shared-rate", "With one rate for all, the groups can be merged.", positive=True)
_STATISTIC = Quantity("likelihood-ratio", "Fit the groups apart and then together, and compare the fits.", minimum=0)
_LEVEL = Quantity("level", "Count the parameters that the null hypothesis removes. That gives the row of the table.")
# A level may be typed as a decimal, or as a percentage without its sign. No two of these readings clash.
_OTHER_SPELLINGS = {
    "10%": ("0.1", "0.10", "0.100"),
    "5%": ("0.05", "0.050"),
    "2.5%": ("0.025", "2.5"),
    "1%": ("0.01", "0.010"),
    "0.5%": ("0.005", "0.5"),
    NOT_REJECTED: ("none", "never", *VERBS_FOR_NOT_REJECTING),
}
_ALIASES = {spelling: level for level, spellings in _OTHER_SPELLINGS.items() for spelling in spellings}


def write_equal_probabilities(draft: Draft, draw: Draw) -> MultipleChoice:
    study = draw.pick(EVENTS_WITH_INDICATOR)
    y, m = _draw_events(draw)
    draft.tell(
        f"{study.opening(draw, 'a logistic regression')} It has an intercept and one predictor, which is whether "
        f"{study.indicator.meaning}. A likelihood-ratio test asks whether the two groups have the same probability.",
        table({study.indicator.name.capitalize(): ["No", "Yes"], "Observations": m, "Number with the event": y}),
    )
    draft.show_formulas(RATIO)
    draft.givens = as_givens("probabilities", events=y, sizes=m)
    slips = [
        mistakes.EVENTS_ONLY.uses(GROUPED_LIKELIHOOD.altered(" + (m - y)*log((m - y)/m)", "")),
        BASE_10_LOG.uses(GROUPED_LIKELIHOOD.altered("log", "log10")),
    ]
    prompt = "Calculate the greatest log-likelihood of the individual outcomes if {}."
    result = solve(GROUPED_LIKELIHOOD, y=y, m=m)
    separate = draft.ask_number(_SEPARATE, prompt.format("each group has its own probability"), result, slips)
    slips.append(
        mistakes.NULL_NOT_FITTED.gives(-sum(m) * math.log(2), "That assumes a probability of one half. Estimate it.")
    )
    result = solve(GROUPED_LIKELIHOOD, y=[sum(y)], m=[sum(m)])
    pooled = draft.ask_number(_POOLED, prompt.format("the groups share one probability"), result, slips)
    pearson = sum(m) * Fraction((y[0] * m[1] - y[1] * m[0]) ** 2, m[0] * m[1] * sum(y) * (sum(m) - sum(y)))
    slips = [
        LIKELIHOOD_NOT_DOUBLED.uses(RATIO.altered("2*", "")),
        LIKELIHOOD_DOUBLED_TWICE.uses(RATIO.altered("2*", "4*")),
        mistakes.PEARSON_FOR_DEVIANCE.gives(
            pearson, "That is Pearson’s statistic, not the likelihood ratio."
        ).optional(),
    ]
    prompt = "Calculate the likelihood-ratio statistic."
    statistic = draft.ask_number(_STATISTIC, prompt, solve(RATIO, ell_L=separate, ell_S=pooled), slips)
    draft.explain(
        "A fitted probability is the observed share. Each event adds its logarithm, and each other case adds the "
        "logarithm of its complement.",
        Line(separate, "Apart", detailed=False),
        Line(pooled, "Together", detailed=False),
        lead="The two fits.",
    )
    draft.explain("Double the gain from fitting the groups apart.", statistic, lead="The statistic.")
    return _offer_statistic_or_level(draft, draw, statistic, 1)


def write_equal_rates(draft: Draft, draw: Draw) -> MultipleChoice:
    study, groups = draw.pick(COUNTS), draw.shape.pick((2, 3))
    y, exposures = _draw_counts(draw, groups)
    draft.tell(
        f"{study.opening(draw, 'a Poisson regression')} It has an intercept, the factor “{study.factor}” and an offset "
        "for exposure. A likelihood-ratio test asks whether every level has the same yearly rate.",
        table({study.factor.capitalize(): study.levels[:groups], "Years of exposure": exposures, "Total count": y}),
    )
    draft.show_formulas(RATE_RATIO)
    draft.givens = as_givens("rates", counts=y, exposures=exposures)
    averaged = mistakes.NULL_NOT_FITTED.uses(
        Formula("rate", "sum(y/E)/g"), "That averages the levels’ rates. Pool the data.", g=groups
    )
    prompt = "Calculate the fitted yearly rate if every level has the same one."
    rate = draft.ask_number(_RATE, prompt, solve(_SHARED_RATE, y=y, E=exposures), [averaged.optional()])
    slips = [
        LIKELIHOOD_NOT_DOUBLED.uses(RATE_RATIO.altered("2*", "")),
        mistakes.NULL_NOT_FITTED.changes(
            "That expects the same count at each level. Allow for the exposures.",
            E=[Fraction(sum(exposures), groups)] * groups,
        ),
        BASE_10_LOG.uses(RATE_RATIO.altered("log", "log10")),
        LIKELIHOOD_DOUBLED_TWICE.uses(RATE_RATIO.altered("2*", "4*")),
        mistakes.PEARSON_FOR_DEVIANCE.uses(
            Formula("LR", "sum((y - rate*E)**2/(rate*E))"), "That is Pearson’s statistic, not the likelihood ratio."
        ).optional(),
    ]
    prompt = "Calculate the likelihood-ratio statistic."
    statistic = draft.ask_number(_STATISTIC, prompt, solve(RATE_RATIO, y=y, rate=rate, E=exposures), slips)
    draft.explain("Divide the total count by the total exposure.", rate, lead="The shared rate.")
    draft.explain(
        "With a rate for each level, the fitted totals are the observed ones. So the statistic is the deviance of the "
        "shared-rate fit to these totals, in which the terms ‹y - mu› add up to 0.",
        statistic,
        lead="The statistic.",
    )
    return _offer_statistic_or_level(draft, draw, statistic, groups - 1)


def smallest_level(statistic: Asked | float, df: int, scale: int = 1) -> ChoiceRule:
    """The smallest level whose critical value, times the `scale`, is below the statistic."""
    points = zip(LEVELS, CRITICAL_VALUES[df], strict=True)
    rejects = {level: Compare(statistic, ">", scale * Fraction(point)) for level, point in points}
    return smallest({level: -place for place, level in enumerate((NOT_REJECTED, *LEVELS))}, rejects)


def _offer_statistic_or_level(draft: Draft, draw: Draw, statistic: Asked, df: int) -> MultipleChoice:
    draft.warn_of(statistic, LIKELIHOOD_NOT_DOUBLED)
    if draw.style == "choice" and draw.shape.chance(0.5):
        return statistic
    columns: dict[str, Sequence[str]] = {"Degrees of freedom": list(map(str, CRITICAL_VALUES))}
    columns |= zip(LEVELS, zip(*CRITICAL_VALUES.values(), strict=True), strict=True)
    draft.tell(f"The test is made at five significance levels: {listed(LEVELS)}.")
    draft.show_extract("These are the critical values of ‹chi2›.", table(columns))
    question = "Determine the smallest of the five significance levels at which the null hypothesis is rejected"
    level = _ask_level(draft, statistic, df, f"{question}, or answer “{NOT_REJECTED}”.")
    return level if draw.style == "open" else _level_options(level, f"{question}.")


def _level_options(level: Chosen, question: str) -> ListedOptions:
    """The five levels ascend, and each wrong one takes the first mistake that leads to it."""
    ascending, causes = LEVELS[::-1], dict(reversed(level.slips))
    slips = [causes.get((text,), level.slips[0][1]) for text in ascending]
    options = [(text, slip.mistake, slip.feedback) for text, slip in zip(ascending, slips, strict=True)]
    return ListedOptions(question, options, ascending.index(level.key[0]), _LEVEL.hint, [level])


def _ask_level(draft: Draft, statistic: Asked, df: int, prompt: str) -> Chosen:
    rule, order = smallest_level(statistic, df), (NOT_REJECTED, *LEVELS)
    place = order.index(rule.picks()[0])
    too_large = "The statistic passes the critical value of a smaller level than that."
    wrong = [
        mistakes.WRONG_TEST_DF.picks(smallest_level(statistic, df + 1)),
        LIKELIHOOD_NOT_DOUBLED.picks(smallest_level(statistic, df, scale=2)),
        *(WRONG_CUTOFF.picks(level, too_large if level != NOT_REJECTED else "") for level in order[:place]),
        *(
            WRONG_CUTOFF.picks(level, "The statistic is below that level’s critical value.")
            for level in order[place + 1 :]
        ),
    ]
    level = draft.ask_choice(_LEVEL, prompt, rule, wrong, aliases=_ALIASES)
    points = CRITICAL_VALUES[df]
    chain = " < ".join([*points[:place][-1:], str(statistic), *points[place:][:1]])
    verdict = f"The smallest level that rejects is {level}." if place else "The hypothesis is not rejected even at 10%."
    draft.explain(
        f"The null hypothesis removes {counted(df, 'parameter')}, so read that row: ‹{chain}›. {verdict}",
        lead="The test.",
        about=level,
    )
    return level


def _draw_events(draw: Draw) -> tuple[list[int], list[int]]:
    """Returns two groups' numbers of events, and their sizes."""
    low, high = _draw_statistic_range(draw, 1)

    def make() -> tuple[list[int], list[int]]:
        sizes = [draw.pick((10, 20, 25, 40, 50)) for _ in range(2)]
        groups = [(draw.integer(2, size - 2), size) for size in sizes]
        # Every study's indicator is a risk, so the group that has it has the larger share of events.
        groups.sort(key=lambda group: group[0] / group[1])
        return [events for events, _ in groups], [size for _, size in groups]

    def suits(counts: tuple[list[int], list[int]]) -> bool:
        events, sizes = counts
        return low < 2 * (sum(map(_log_likelihood, events, sizes)) - _log_likelihood(sum(events), sum(sizes))) < high

    return sift(make, suits)


def _draw_counts(draw: Draw, groups: int) -> tuple[list[int], list[int]]:
    """Returns each group's count and exposure. The rate that they share comes out as a whole number of tenths."""
    low, high = _draw_statistic_range(draw, groups - 1)

    def make() -> tuple[list[int], list[int], list[int]]:
        exposures, tenths = draw.sample(range(20, 101, 10), groups), draw.integer(2, 6)
        mu = [exposure * tenths // 10 for exposure in exposures]
        misses = [round(draw.uniform(-2.8, 2.8) * math.sqrt(mean)) for mean in mu[:-1]]
        return [mean + miss for mean, miss in zip(mu, summing_to_zero(misses), strict=True)], mu, exposures

    def suits(drawn: tuple[list[int], list[int], list[int]]) -> bool:
        y, mu, _ = drawn
        return min(y) > 0 and low < 2 * sum(n * math.log(n / mean) for n, mean in zip(y, mu, strict=True)) < high

    y, _, exposures = sift(make, suits)
    return y, exposures


def _draw_statistic_range(draw: Draw, df: int) -> tuple[float, float]:
    """Each verdict is equally likely. Multiple choice has no option for “not rejected”, so it never draws that."""
    edges = [1, *map(float, CRITICAL_VALUES[df]), 15]
    place = draw.outcome.integer(int(draw.style == "choice"), len(LEVELS))
    return edges[place] + 0.15, edges[place + 1] - 0.15


def _log_likelihood(events: int, size: int) -> float:
    """A float is quicker than the exact formula, and is enough for choosing among draws."""
    return sum(count * math.log(count / size) for count in (events, size - events))
