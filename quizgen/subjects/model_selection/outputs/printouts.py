"""Regression output as books and R print it. Every number in a printout agrees with all the others."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Exact, Listing, Table, distributions, fixed, in_full, padded

_SMALLEST_P_VALUE = 2.2e-16


class Source(NamedTuple):
    """One row of an analysis of variance."""

    name: str
    freedom: int
    squares: Exact

    @property
    def mean_square(self) -> Fraction:
        return Fraction(self.squares) / self.freedom


class Estimate(NamedTuple):
    name: str
    error: Fraction
    t: Fraction
    """The estimate is exactly this times the standard error, so either gives the same answer."""


class Summary(NamedTuple):
    estimates: Sequence[Estimate]
    """The intercept's comes first."""
    s: Fraction
    """The residual standard error."""
    freedom: int
    r2: Fraction

    @property
    def slopes(self) -> int:
        return len(self.estimates) - 1

    @property
    def f(self) -> str:
        return _to_significant_digits(float(self.r2 / self.slopes / ((1 - self.r2) / self.freedom)), 4)


def anova_table(regression: Source, error: Source) -> Table:
    rows = [(row.name, str(row.freedom), in_full(row.squares), in_full(row.mean_square)) for row in (regression, error)]
    total = ("Total", str(regression.freedom + error.freedom), in_full(regression.squares + error.squares), "")
    return Table(("Source", "Degrees of freedom", "Sum of squares", "Mean square"), (*rows, total), "lrrr")


def anova_listing(response: str, terms: Sequence[Source], residuals: Source) -> Listing:
    """R's anova(), whose sums of squares are sequential."""
    rows = [*terms, residuals]
    ratios = [float(term.mean_square / residuals.mean_square) for term in terms]
    p_values = [
        distributions.f_tail(ratio, term.freedom, residuals.freedom) for ratio, term in zip(ratios, terms, strict=True)
    ]
    columns = [
        ["", *(row.name for row in rows)],
        ["Df", *(str(row.freedom) for row in rows)],
        ["Sum Sq", *padded([in_full(row.squares) for row in rows])],
        ["Mean Sq", *padded([in_full(row.mean_square) for row in rows])],
        ["F value", *(fixed(term.mean_square / residuals.mean_square, 4) for term in terms), ""],
        ["Pr(>F)", *map(_p_value, p_values), ""],
    ]
    return Listing("\n".join(["Analysis of Variance Table", "", f"Response: {response}", *aligned_lines(columns)]))


def summary_listing(summary: Summary, adjusted: str) -> Listing:
    """R's summary(), without its residuals and its stars."""
    rows, freedom = summary.estimates, summary.freedom
    numbers = padded([in_full(value) for row in rows for value in (row.error * row.t, row.error)])
    columns = [
        ["", *(row.name for row in rows)],
        ["Estimate", *numbers[::2]],
        ["Std. Error", *numbers[1::2]],
        ["t value", *(fixed(row.t, 3) for row in rows)],
        ["Pr(>|t|)", *(_coefficient_p_value(float(row.t), freedom) for row in rows)],
    ]
    p_value = distributions.f_tail(float(summary.f), summary.slopes, freedom)
    lines = [
        "Coefficients:",
        *aligned_lines(columns),
        "",
        f"Residual standard error: {in_full(summary.s)} on {freedom} degrees of freedom",
        f"Multiple R-squared:  {in_full(summary.r2)},    Adjusted R-squared:  {adjusted}",
        f"F-statistic: {summary.f} on {summary.slopes} and {freedom} DF,  p-value: {_p_value(p_value)}",
    ]
    return Listing("\n".join(lines))


def aligned_lines(columns: Sequence[Sequence[str]]) -> list[str]:
    """R sets the first column to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in columns]
    return [
        " ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        for name, *cells in zip(*columns, strict=True)
    ]


def _coefficient_p_value(t: float, freedom: int) -> str:
    """In a table of coefficients, R prints its smallest p-value with one digit fewer."""
    p = distributions.f_tail(t**2, 1, freedom)
    return "< 2e-16" if p < _SMALLEST_P_VALUE else _p_value(p)


def _p_value(p: float) -> str:
    if p < _SMALLEST_P_VALUE:
        return f"< {_SMALLEST_P_VALUE}"
    return f"{p:.2e}" if p < 1e-4 else f"{p:.5f}"


def _to_significant_digits(value: float, digits: int) -> str:
    return fixed(value, max(0, digits - 1 - math.floor(math.log10(value))))
