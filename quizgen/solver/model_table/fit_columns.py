"""Reads the measures of fit from the columns of a table of models."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

from quizgen.errors import QuizgenError
from quizgen.solver.figures import Figure, positive_figure, signed_figure
from quizgen.solver.measures import LIKELIHOODS, MEASURE_NAMES, MEASURES, SCALES, SHARES
from quizgen.tabular.cells import MISSING_NUMBER, Row, quoted
from quizgen.tabular.numbers import Numbers
from quizgen.tabular.reader import Table

# The ratio of two likelihoods must fit in a float.
_SMALLEST_LIKELIHOOD = Decimal("1e-250")


def measures_used(table: Table, columns: Mapping[str, int], numbers: Numbers) -> list[str]:
    """The most direct column of each sort that is filled in, or else all that are partly so."""

    def filled(measure: str) -> int:
        return sum(numbers.parse(row.cells[columns[measure]]) is not None for row in table.rows)

    present = [measure for measure in MEASURES if measure in columns]
    # Beside residual degrees of freedom and RSS, as in R's anova(), F tests a row against the one above.
    if (
        len(present) > 1
        and "F" in present
        and ("freedom" in columns or "entered" in columns or filled("F") < len(table.rows))
    ):
        present.remove("F")
    whole = [measure for measure in present if filled(measure) == len(table.rows)]
    if not whole or ("RSS" in present and not set(SCALES) & set(whole)):
        return [measure for measure in present if measure in (*SCALES, *SHARES)] or present[:1]
    sorts = (SCALES, SHARES) if set(SCALES) & set(whole) else (SHARES, LIKELIHOODS)
    used = [found[0] for sort in sorts if (found := [measure for measure in sort if measure in whole])]
    # One model's standard error, beside every model's R², gives the TSS.
    partial = [measure for measure in present if measure in SCALES and filled(measure)]
    return partial[:1] + used if used[0] in SHARES else used


def is_percentage(table: Table, column: int, numbers: Numbers) -> bool:
    """Whether a column of R² is in percent."""
    numbers.require_one_scale(table.rows, column)
    cells = [row.cells[column] for row in table.rows]
    found = [pair for pair in map(numbers.estimate, cells) if pair[0] > 0]
    if any("%" in cell for cell in cells):
        return True
    if "%" in table.header.cells[column]:
        if not table.separator and found and max(found)[0] < 1:
            raise QuizgenError(
                f"{table.source}: every value of {table.heading(column)} is below 1, and a workbook stores 72% as "
                "0.72. If the cells show %, take it out of the heading. If not, save the table as CSV."
            )
        return True
    above, below = ([unit for value, unit in found if (value > 1) == side] for side in (True, False))
    if above and below and (max(found)[0] < 2 or min(below) < min(above)):
        raise QuizgenError(
            f"{table.source}: {table.heading(column)} has values on both sides of 1. Write them all as shares of 1, "
            "or put % in the heading."
        )
    return bool(above)


class MeasureReader:
    def __init__(self, table: Table, columns: Mapping[str, int], numbers: Numbers) -> None:
        """`columns` has just the measures to be used."""
        self._table, self._columns, self._numbers = table, columns, numbers
        self.percentages = [m for m in ("R2", "R2adj") if m in columns and is_percentage(table, columns[m], numbers)]

    def figures(self, row: Row, where: str) -> dict[str, Figure]:
        """A cell may be empty if another column gives the model's fit, or if an F has no slope to test."""
        found = {}
        for measure, column in self._columns.items():
            cell = row.cells[column]
            if cell.lower() in MISSING_NUMBER and (len(self._columns) > 1 or measure == "F"):
                continue
            what = f"{where}: its {MEASURE_NAMES[measure]} is {quoted(cell)}, but"
            if (number := self._numbers.at(row, column)) is None:
                raise QuizgenError(f"{what} must be a number.")
            found[measure] = _within_bounds(measure, number.scaleb(-2) if measure in self.percentages else number, what)
        return found


def _within_bounds(measure: str, number: Decimal, what: str) -> Figure:
    if measure in SCALES:
        return positive_figure(number, what)
    if measure == "L" and number <= 0:
        raise QuizgenError(f"{what} must be above 0. If the column holds logarithms, head it 'loglik'.")
    if measure == "L" and number < _SMALLEST_LIKELIHOOD:
        raise QuizgenError(f"{what} must be at least {_SMALLEST_LIKELIHOOD:e}. Give its logarithm under 'loglik'.")
    if measure in ("R2", "F", "D") and number < 0:
        raise QuizgenError(f"{what} cannot be below 0.")
    if measure in ("R2", "R2adj") and number >= 1:
        raise QuizgenError(f"{what} must be below 1, or 100%. A perfect fit leaves no error to compare models by.")
    found = signed_figure(number, what)
    # A share of exactly 0 belongs to the intercept alone, and is not rounded.
    return Figure(0, Fraction(0)) if measure in SHARES and not number else found
