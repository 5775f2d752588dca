"""The normal, t and chi-square tables that go with a closed-book exam."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from quizgen.maths.distributions import normal_critical, normal_tail
from quizgen.maths.tabulated import chi_square_point, t_point
from quizgen.model.blocks import Table, Text
from quizgen.render import elements, fit
from quizgen.render.fit import Frame
from quizgen.render.heights import text_height
from quizgen.render.typesetting import Typesetter

_T_DEGREES = (*range(1, 31), 40, 50, 60, 120)
_T_TAILS = (0.1, 0.05, 0.025, 0.01, 0.005)
_CHI_SQUARE_DEGREES = (*range(1, 31), 40, 50, 60)
_CHI_SQUARE_TAILS = (0.995, 0.99, 0.975, 0.95, 0.1, 0.05, 0.025, 0.01, 0.005)
_HEADING_HEIGHT = 4.5


class StatisticalTable(NamedTuple):
    title: str
    how_to_read: Text
    table: Table


def statistical_tables() -> list[StatisticalTable]:
    return [_normal_table(), _t_table(), _chi_square_table()]


def table_pages(setter: Typesetter, frame: Frame) -> Iterator[elements.Page]:
    """In large print a table is cut into parts, each with its own headings, so that its type need not shrink."""
    for title, how_to_read, table in statistical_tables():
        most_rows = int((frame.height - _HEADING_HEIGHT - text_height(how_to_read, frame.width)) / fit.ROW) - 1
        for part in _page_sized_parts(table, most_rows, frame):
            body = [elements.Section(setter.prose(title)), elements.Paragraph("", setter.prose(how_to_read))]
            yield elements.Page([*body, setter.table(part, frame, elements.Lookup)], frame.height)


def _page_sized_parts(table: Table, most_rows: int, frame: Frame) -> Iterator[Table]:
    first, *others = fit.table_columns(table, frame._replace(width=999)).widths
    across = len(others) if first + sum(others) <= frame.width / 0.95 else int((frame.width - first) / max(others))
    across = math.ceil(len(others) / math.ceil(len(others) / across))  # The parts share the columns evenly.
    for left in range(1, len(table.header), across):
        header, *rows = [(row[0], *row[left : left + across]) for row in (table.header, *table.rows)]
        for start in range(0, len(rows), most_rows):
            yield _table(header, rows[start : start + most_rows])


def _table(header: tuple[Text, ...], rows: list[tuple[Text, ...]]) -> Table:
    return Table(header, tuple(rows), "r" * len(header))


def _normal_table() -> StatisticalTable:
    rows = []
    for tenths in range(35):
        areas = (1 - normal_tail((10 * tenths + hundredths) / 100) for hundredths in range(10))
        rows.append((f"{tenths / 10:.1f}", *(f"{area:.4f}" for area in areas)))
    points = "; ".join(f"{normal_critical(tail):.3f} for {1 - tail:g}" for tail in _T_TAILS)
    how_to_read = (
        "Each entry is the area to the left of ‹z›. The row gives ‹z› to one decimal, and the column adds the second. "
        f"For the usual areas, ‹z› is {points}."
    )
    header = ("‹z›", *(f"0.0{hundredths}" for hundredths in range(10)))
    return StatisticalTable("Standard normal distribution", how_to_read, _table(header, rows))


def _t_table() -> StatisticalTable:
    rows = [_row(str(df), (t_point(df, tail) for tail in _T_TAILS)) for df in _T_DEGREES]
    rows.append(_row("∞", map(normal_critical, _T_TAILS)))
    return StatisticalTable("Student’s t distribution", _how_to_read("‹t›"), _table(_row("df", _T_TAILS), rows))


def _chi_square_table() -> StatisticalTable:
    rows = [_row(str(df), (chi_square_point(df, tail) for tail in _CHI_SQUARE_TAILS)) for df in _CHI_SQUARE_DEGREES]
    table = _table(_row("df", _CHI_SQUARE_TAILS), rows)
    return StatisticalTable("Chi-square distribution", _how_to_read("chi-square"), table)


def _row(heading: Text, values: Iterable[float]) -> tuple[Text, ...]:
    return heading, *(f"{value:.3f}" for value in values)


def _how_to_read(statistic: Text) -> Text:
    return f"Each entry is the value of {statistic} with the column’s area to its right, on df degrees of freedom."
