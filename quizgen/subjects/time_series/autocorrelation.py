"""A short series with a tidy sample autocorrelation, and the parts that ask for it."""

import statistics
from collections.abc import Sequence
from fractions import Fraction

from quizgen.authoring import Asked, Draft, Draw, Formula, Quantity, Slip, sift, solve, table
from quizgen.subjects.averages import draw_deviations
from quizgen.subjects.model_selection.mistakes import OTHER_CONVENTION
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.scenarios import STEADY
from quizgen.subjects.time_series.series import series_table

AUTOCORRELATION = Formula("r_j", "sum((y[t - j] - ybar)*(y[t] - ybar))/sum((y[t] - ybar)**2)")
MEAN = Formula("ybar", "sum(y)/T")
PRODUCTS = Formula("P", "sum((u - ybar)*(v - ybar))")
SQUARES = Formula("Q", "sum((y - ybar)**2)")


def draw_series(draw: Draw, lag: int, *, in_tenths: bool = True) -> list[int]:
    """Its mean is whole. With `in_tenths`, its autocorrelation at this lag ends after one decimal."""
    count, sign = draw.integer(5, 7), draw.outcome.pick((-1, 1))

    def suits(drawn: Sequence[int]) -> bool:
        products, squares = sum(a * b for a, b in zip(drawn, drawn[lag:], strict=False)), sum(a * a for a in drawn)
        is_tidy = drawn[0] and abs(drawn[-1]) <= 7 and (not in_tenths or 10 * products % squares == 0)
        return bool(is_tidy and 0.2 <= sign * products / squares <= 0.7)

    mean = draw.integer(15, 80)
    return [mean + each for each in sift(lambda: draw_deviations(draw, count, 6), suits)]


def ask_autocorrelation(draft: Draft, draw: Draw, values: list[int], lag: int, prompt: str) -> tuple[Asked, Asked]:
    """Shows the series, and asks for its mean and then its autocorrelation."""
    count, earlier, later = len(values), values[:-lag], values[lag:]
    draft.tell(
        draw.pick(STEADY),
        series_table(values),
        "A sample autocorrelation uses one mean for the whole series, and every value in its denominator.",
    )
    draft.show_formulas(AUTOCORRELATION)
    draft.givens = {"y": values, "lag": lag}
    mean = draft.ask_number(
        Quantity("mean", "Every value counts, including the first.", minimum=min(values), maximum=max(values)),
        "Calculate the mean of the series.",
        solve(MEAN, y=values, T=count),
    )
    other = 2 if lag == 1 else 1
    products = draft.derive(
        solve(PRODUCTS, u=earlier, v=later, ybar=mean),
        mistakes.OTHER_LAG.changes(u=values[:-other], v=values[other:]),
        mistakes.PRODUCT_SIGNS.uses(Formula("P", "sum(abs((u - ybar)*(v - ybar)))")),
        mistakes.PAIR_MISSED.changes(u=earlier[:-1], v=later[:-1]),
    )
    squares = draft.derive(solve(SQUARES, y=values, ybar=mean))
    ratio = Formula(f"r_{lag}", "P/Q")
    correlation = draft.ask_number(
        Quantity(
            "autocorrelation", "Write down the deviations from the mean, and pair them off.", minimum=-1, maximum=1
        ),
        prompt,
        solve(ratio, P=products, Q=squares),
        _ratio_slips(ratio, values, lag, mean),
    )
    centred = table(
        {"‹t›": range(1, count + 1), "‹y_t - ybar›": [value - mean.fraction for value in values]}, across=True
    )
    draft.explain("One mean serves for the whole series.", mean, centred, lead="The deviations.")
    draft.explain(
        f"At lag {lag} there are {count - lag} pairs, whose products add up to ‹P›. All {count} squares add up to ‹Q›.",
        products,
        squares,
        correlation,
        lead="The autocorrelation.",
    )
    return mean, correlation


def _ratio_slips(ratio: Formula, values: list[int], lag: int, mean: Asked) -> list[Slip]:
    count, earlier, later = len(values), values[:-lag], values[lag:]
    shortened = Formula(ratio.symbol, f"P/{SQUARES.text}")
    uncentred = Fraction(sum(a * b for a, b in zip(earlier, later, strict=True)), sum(a * a for a in values))
    slips = [
        mistakes.DENOMINATOR_SHORTENED.uses(shortened, y=later, ybar=mean),
        mistakes.DENOMINATOR_SHORTENED.uses(shortened, y=earlier, ybar=mean).optional(),
        mistakes.SERIES_UNCENTRED.gives(uncentred).optional(),
        mistakes.SUMS_AVERAGED.uses(ratio.altered("P/Q", "(P/a)/(Q/b)"), a=count - lag, b=count).optional(),
        mistakes.SUMS_AVERAGED.uses(ratio.altered("P/Q", "(P/a)/(Q/b)"), a=count, b=count - 1).optional(),
    ]
    if len(set(earlier)) > 1 and len(set(later)) > 1:
        slips += [
            OTHER_CONVENTION.gives(
                round(statistics.correlation(earlier, later), 8),
                "Correlating the pairs gives the earlier and the later values their own means and spreads. Use one "
                "mean, and every square.",
            ).optional(),
            OTHER_CONVENTION.gives(
                round(statistics.linear_regression(earlier, later).slope, 8),
                "That is the exact regression on the earlier values. Use one mean, and every square.",
            ).optional(),
        ]
    return slips
