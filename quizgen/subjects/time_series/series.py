"""The symbols, tables and plots that the time series kinds share."""

from collections.abc import Sequence

from quizgen.authoring import Axis, Exact, Plot, Series, Table, table

SYMBOLS = {"y": "the series", "t": "the time", "T": "the time of the last observation", "ell": "the lead"}


def series_table(values: Sequence[Exact], first: int = 1, name: str = "‹y_t›") -> Table:
    return table({"‹t›": range(first, first + len(values)), name: values}, across=True)


def series_line(values: Sequence[Exact], first: int = 1, name: str = "") -> Series:
    return Series.of(range(first, first + len(values)), values, name, "joined")


def series_plot(*lines: Series) -> Plot:
    return Plot(Axis("Time"), Axis("Value"), lines)
