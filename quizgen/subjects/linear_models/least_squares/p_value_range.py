"""A multiple-choice question on how strong the evidence is: between which levels a t test's p-value lies."""

from bisect import bisect
from itertools import pairwise

from quizgen.authoring import Draft, Draw, Formula, ListedOptions, Mistake, Text, distributions, in_full, solve
from quizgen.subjects.linear_models import critical_values
from quizgen.subjects.linear_models.givens import as_givens
from quizgen.subjects.linear_models.least_squares import mistakes
from quizgen.subjects.linear_models.least_squares.t_table import tell_t_table
from quizgen.subjects.linear_models.least_squares.wording import facts, model_size
from quizgen.subjects.scenarios import draw_setting


def write(draft: Draft, draw: Draw, statistic: Formula) -> ListedOptions:
    setting, n, k, tails = draw_setting(draw), draw.integer(13, 28), draw.integer(3, 6), draw.shape.pick((2, 2, 1))
    name, se, null = draw.pick(setting.predictors), draw.decimal(0.2, 2.6, 0.2), draw.decimal(1, 8, 0.5)
    # The four columns that are used cut the t axis into five ranges, and the range is chosen first.
    cuts, passed = critical_values.T[n - k][1:], draw.outcome.integer(0, 4)
    edges = (0.8, *cuts, 4.2)
    t = draw.pick((-1, 1)) * draw.decimal(edges[passed] + 0.02, edges[passed + 1] - 0.02, 0.05)
    b = null + t * se
    draft.givens = as_givens(
        "p-value", n=n, k=k, side=(tails == 1) * (1 if t > 0 else -1), null=null, estimate=b, se=se
    )
    alternative = "is not" if tails == 2 else "is greater than" if t > 0 else "is less than"
    draft.tell(
        setting.opening(n),
        *facts(
            model_size(k),
            f"The coefficient of {name} is estimated as ‹{in_full(b)}›, with a standard error of {in_full(se)}.",
        ),
        f"The null hypothesis is that the coefficient is {in_full(null)}. The alternative is that it {alternative} "
        f"{in_full(null)}.",
    )
    tell_t_table(draft, draw, n, k)
    draft.show_formulas(statistic)

    levels = [f"{tails * tail / 100:g}" for tail in reversed(critical_values.TAILS[1:])]
    ranges = [
        f"Less than {levels[0]}",
        *(f"Between {low} and {high}" for low, high in pairwise(levels)),
        f"More than {levels[-1]}",
    ]
    key, size = 4 - passed, abs(float(t))
    mistailed = (3 - tails) * distributions.t_tail(size, n - k)
    causes: dict[int, Mistake] = {
        4 - bisect(critical_values.NORMAL[1:], size): mistakes.NORMAL_FOR_T,
        4 - bisect(cuts, abs(float(b / se))): mistakes.NULL_IGNORED,
        bisect([float(level) for level in levels], mistailed): mistakes.WRONG_TAILS,
    }
    draft.explain(
        "Measure the estimate from the null value, in standard errors.",
        solve(statistic, b=b, c=null, se=se),
        lead="The statistic.",
    )
    draft.explain(
        f"There are ‹n - k = {n - k}› degrees of freedom. In that row, ‹abs(t)› is {_between(cuts, passed)}. "
        f"The p-value is {'twice ' * (tails == 2)}the area beyond it, so it is {ranges[key].lower()}.",
        lead="The table.",
    )
    named = [causes.get(place, mistakes.TABLE_MISREAD) for place in range(5)]
    options = [(text, mistake, mistake.explanation) for text, mistake in zip(ranges, named, strict=True)]
    return ListedOptions(
        "Determine the p-value of the test.",
        options,
        key,
        "Find the statistic, and place it between two entries in its row of the table. Then count the tails.",
    )


def _between(cuts: critical_values.Row, passed: int) -> Text:
    sides = [(word, place) for word, place in (("above", passed - 1), ("below", passed)) if 0 <= place < len(cuts)]
    return " and ".join(
        f"{word} {cuts[place]:.3f}, which cuts off {critical_values.TAILS[place + 1] / 100:g}," for word, place in sides
    ).removesuffix(",")
