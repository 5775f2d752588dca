"""A multiple-choice question on how strong the evidence is: between which levels a t test's p-value lies."""

from bisect import bisect
from itertools import pairwise

from quizgen.authoring import Draft, Draw, ListedOptions, Mistake, Text, distributions, in_full, solve
from quizgen.subjects import critical_values
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import mistakes
from quizgen.subjects.linear_models.least_squares.t_table import tell_t_table
from quizgen.subjects.linear_models.least_squares.t_test import STATISTIC, describe_hypotheses
from quizgen.subjects.linear_models.least_squares.wording import describe_estimate, describe_model_size, numbered_facts
from quizgen.subjects.scenarios import draw_scenario


def write(draft: Draft, draw: Draw) -> ListedOptions:
    scenario, n, k, tails = draw_scenario(draw), draw.integer(13, 28), draw.integer(3, 6), draw.shape.pick((2, 2, 1))
    name, se, null = draw.pick(scenario.predictors), draw.decimal(0.2, 2.6, 0.2), draw.decimal(1, 8, 0.5)
    # The four columns that are used cut the t axis into five ranges, and the range is chosen first.
    cuts, passed = critical_values.T[n - k][1:], draw.outcome.integer(0, 4)
    edges = (0.8, *cuts, 4.2)
    t = draw.pick((-1, 1)) * draw.decimal(edges[passed] + 0.02, edges[passed + 1] - 0.02, 0.05)
    b, side = null + t * se, 0 if tails == 2 else 1 if t > 0 else -1
    draft.givens = as_givens("p-value", n=n, k=k, side=side, null=null, estimate=b, se=se)
    draft.tell(
        scenario.opening(n),
        *numbered_facts(describe_model_size(k), describe_estimate(name, b, se)),
        describe_hypotheses("the coefficient", in_full(null), side),
    )
    tell_t_table(draft, draw, n, k)
    draft.show_formulas(STATISTIC)

    levels = [f"{tails * tail / 100:g}" for tail in reversed(critical_values.TAILS[1:])]
    ranges = [
        f"Less than {levels[0]}",
        *(f"Between {low} and {high}" for low, high in pairwise(levels)),
        f"More than {levels[-1]}",
    ]
    key, size = 4 - passed, abs(float(t))
    p_with_wrong_tails = (3 - tails) * distributions.t_tail(size, n - k)
    causes: dict[int, Mistake] = {
        4 - bisect(critical_values.NORMAL[1:], size): mistakes.NORMAL_FOR_T,
        4 - bisect(cuts, abs(float(b / se))): mistakes.NULL_IGNORED,
        bisect([float(level) for level in levels], p_with_wrong_tails): mistakes.WRONG_TAILS,
    }
    draft.explain(
        "Measure the estimate from the null value, in standard errors.",
        solve(STATISTIC, b=b, c=null, se=se),
        lead="The statistic.",
    )
    draft.explain(
        f"There are ‹n - k = {n - k}› degrees of freedom. In that row, ‹abs(t)› is {_describe_place(cuts, passed)}. "
        f"The p-value is {'twice ' * (tails == 2)}the area beyond it, so it is {ranges[key].lower()}.",
        lead="The table.",
    )
    mistake_for = [causes.get(place, mistakes.TABLE_MISREAD) for place in range(5)]
    options = [(text, mistake, mistake.explanation) for text, mistake in zip(ranges, mistake_for, strict=True)]
    return ListedOptions(
        "Determine the p-value of the test.",
        options,
        key,
        "Find the statistic, and place it between two entries in its row of the table. Then count the tails.",
    )


def _describe_place(cuts: critical_values.Row, passed: int) -> Text:
    """Where a statistic lies in its row of the table, if it is above that many of the entries."""
    sides = [(word, place) for word, place in (("above", passed - 1), ("below", passed)) if 0 <= place < len(cuts)]
    return " and ".join(
        f"{word} {cuts[place]:.3f}, which cuts off {critical_values.TAILS[place + 1] / 100:g}," for word, place in sides
    ).removesuffix(",")
