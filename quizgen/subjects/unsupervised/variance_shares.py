"""Questions on the proportion of variance that principal components explain."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from quizgen.authoring import (
    Asked,
    Axis,
    ChoiceRule,
    Compare,
    Draft,
    Draw,
    Exact,
    Formula,
    Guide,
    ListedOptions,
    Plot,
    Point,
    Quantity,
    Result,
    Series,
    counted,
    fixed,
    in_full,
    sift,
    smallest,
    solve,
    table,
)
from quizgen.subjects.unsupervised import mistakes
from quizgen.subjects.unsupervised.count_options import COUNT_OPTIONS, count_options
from quizgen.subjects.unsupervised.scenarios import NUMBER_WORDS, component_opening

SHARE = Formula("PVE", "sum(v_kept)/sum(v)")
CUMULATIVE = Quantity(
    "cumulative", "The components are uncorrelated, so what they explain adds up.", positive=True, maximum=1
)


def ask_shares(draft: Draft, draw: Draw) -> Asked:
    are_deviations, count, kept = draw.shape.chance(0.5), draw.integer(4, 5), draw.integer(2, 3)
    if are_deviations:
        shown = sorted(draw.sample(range(1, 13), count), reverse=True)
        variances = [deviation**2 for deviation in shown]
        misread = mistakes.DEVIATIONS_AS_VARIANCES, shown
    else:
        drawn = sift(lambda: draw.sample(range(1, 60), count), lambda each: sum(each) in (50, 80, 100, 125, 200))
        shown = variances = sorted(drawn, reverse=True)
        misread = mistakes.VARIANCES_SQUARED, [variance**2 for variance in variances]
    heading = "Standard deviation" if are_deviations else "Variance"
    draft.tell(
        f"{component_opening(draw, count)} The variables are centred but not scaled. The table "
        f"gives the {heading.lower()} of each component’s scores.",
        table({"Component": range(1, count + 1), heading: shown}, across=True),
    )
    draft.show_formulas(SHARE)
    draft.givens = {"deviations" if are_deviations else "variances": shown, "kept": kept}
    mistake, wrong = misread
    single = draft.ask_number(
        Quantity(
            "share", "The components share out the whole variance of the data among them.", positive=True, maximum=1
        ),
        f"Calculate the proportion of variance that component {kept} explains.",
        solve(SHARE, v_kept=[variances[kept - 1]], v=variances),
        [
            mistake.changes(v_kept=[wrong[kept - 1]], v=wrong),
            mistakes.SINGLE_FOR_CUMULATIVE.changes(v_kept=variances[:kept]),
            mistakes.WRONG_TOTAL.changes(v=variances[:kept]),
            mistakes.COMPONENTS_MISCOUNTED.changes(v_kept=[variances[kept]]),
            mistakes.COMPONENTS_MISCOUNTED.changes(v_kept=[variances[kept - 2]]),
        ],
    )
    cumulative = draft.ask_number(
        CUMULATIVE,
        f"Calculate the proportion of variance that the first {NUMBER_WORDS[kept - 1]} components explain together.",
        solve(SHARE, v_kept=variances[:kept], v=variances),
        [
            mistake.changes(v_kept=wrong[:kept], v=wrong),
            mistakes.SINGLE_FOR_CUMULATIVE.changes(v_kept=[variances[kept - 1]]),
            mistakes.COMPONENTS_MISCOUNTED.changes(v_kept=variances[: kept + 1]),
            mistakes.COMPONENTS_MISCOUNTED.changes(v_kept=variances[: kept - 1]),
            mistakes.WRONG_TOTAL.changes(
                "That leaves the last component out of the total.", v=variances[:-1]
            ).optional(),
            mistakes.SHARE_LEFT_OUT.changes(v_kept=variances[kept:]),
        ],
    )
    if are_deviations:
        draft.explain(
            "Square the standard deviations, because only variances add.",
            table({"Component": range(1, count + 1), "Variance": variances}, across=True),
            lead="The variances.",
        )
    draft.explain("Divide its variance by the total over all the components.", single, lead="One component.")
    draft.explain("Add their variances, and divide by the total over all the components.", cumulative, lead="Together.")
    draft.warn_of(cumulative, mistakes.DEVIATIONS_AS_VARIANCES, mistakes.SINGLE_FOR_CUMULATIVE)
    return draw.shape.pick((single, cumulative))


def _draw_percentages(draw: Draw) -> list[int]:
    """Six or seven falling shares of 100."""
    fall = draw.uniform(0.35, 0.75)
    weights = [fall**place * draw.uniform(0.8, 1.2) for place in range(draw.integer(6, 7))]
    later = sorted((max(1, round(100 * weight / sum(weights))) for weight in weights[1:]), reverse=True)
    return [100 - sum(later), *later]


def fewest_components(totals: Sequence[Exact | Result], percent: int) -> ChoiceRule:
    """The first count whose running total reaches the target."""
    reached = {str(count): Compare(total, "≥", Fraction(percent, 100)) for count, total in enumerate(totals, 1)}
    return smallest({count: int(count) for count in reached}, only_if=reached)


def ask_components_needed(draft: Draft, draw: Draw) -> ListedOptions:
    needed = draw.outcome.integer(1, COUNT_OPTIONS)

    def targets(percentages: list[int]) -> list[int]:
        totals = [0, *accumulate(percentages)]
        return [target for target in (50, 60, 70, 75, 80, 85, 90, 95) if totals[needed - 1] < target < totals[needed]]

    percentages = sift(lambda: _draw_percentages(draw), lambda drawn: drawn[0] > drawn[1] and targets(drawn))
    shares, target = [Fraction(each, 100) for each in percentages], draw.pick(targets(percentages))
    points = [Point(place, float(share), fixed(share, 2)) for place, share in enumerate(shares, 1)]
    draft.tell(
        f"{component_opening(draw, len(shares))} The variables are standardized, and the scree plot follows.",
        Plot(
            Axis("Principal component"), Axis("Proportion of variance explained", 0), [Series(points, style="joined")]
        ),
    )
    draft.givens = {"shares": [in_full(share) for share in shares], "target": target}
    two = draft.ask_number(
        CUMULATIVE,
        "Calculate the proportion of variance that the first two components explain together.",
        solve(Formula("PVE", "sum(p)"), p=shares[:2]),
        [mistakes.SINGLE_FOR_CUMULATIVE.changes(p=shares[1:2]), mistakes.SHARE_LEFT_OUT.changes(p=shares[2:])],
    )
    totals: list[Exact | Result] = [
        shares[0],
        two,
        *(solve(Formula("PVE", "a + sum(p)"), a=two, p=shares[2:end]) for end in range(3, len(shares) + 1)),
    ]
    running = list(accumulate(percentages))
    why = {
        count: f"With {counted(count, 'component')} the total is {total}%, "
        + ("which falls short." if count < needed else "but fewer already reach the target.")
        for count, total in enumerate(running, 1)
    }
    question = f"Determine the smallest number of components that together explain at least {target}% of the variance."
    hint = "The plot shows each component’s own share, so keep a running total."
    draft.ask_choice(
        Quantity("components", hint, "Add the heights from the left, and compare each total with the target."),
        question,
        fewest_components(totals, target),
        [mistakes.TARGET_MISSED.picks(str(count)) for count in why],
        aliases={word: str(count) for count, word in enumerate(NUMBER_WORDS[: len(shares)], 1)}
        | {counted(count, "component"): str(count) for count in why},
    )
    draft.explain("Add the first two heights.", two, lead="Two components.")
    draft.explain(
        f"The running total first reaches {target}% with {counted(needed, 'component')}.",
        _cumulative_plot(running, needed, target),
        lead="How many to keep.",
    )
    draft.warn_of(two, mistakes.SINGLE_FOR_CUMULATIVE)
    causes = {count: (mistakes.TARGET_MISSED, text) for count, text in why.items()}
    return count_options(question, needed, 1, causes, mistakes.TARGET_MISSED, hint)


def _cumulative_plot(running: Sequence[int], needed: int, target: int) -> Plot:
    """The running totals and the target are in percent."""
    points = [
        Point(count, total / 100, fixed(total / 100, 2), winner=count == needed)
        for count, total in enumerate(running, 1)
    ]
    axes = Axis("Components kept"), Axis("Cumulative proportion", 0, 1)
    return Plot(*axes, [Series(points, style="joined")], [Guide(y=target / 100, name="Target")])
