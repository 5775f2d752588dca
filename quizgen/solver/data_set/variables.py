"""Reads a data set: a numeric response, and predictors that are numbers or factors."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quizgen.errors import QuizgenError
from quizgen.maths.prose import listed, literal
from quizgen.model.store import AnyPath
from quizgen.model.students import name_key
from quizgen.solver.data_set.file import by_position, read_data_table
from quizgen.solver.data_set.unused_columns import usable_columns
from quizgen.solver.summaries.removal import without_summaries
from quizgen.tabular.cells import MISSING, MISSING_NUMBER, Row, quoted
from quizgen.tabular.names import name_for_prose
from quizgen.tabular.numbers import DecimalMark, Numbers, parse_number
from quizgen.tabular.reader import Table

MAX_COEFFICIENTS = 120
_LARGEST_VALUE = 10**100
_ROWS_SAMPLED = 1000


class Variable(NamedTuple):
    name: str
    values: NDArray[np.float64]
    """A row for each observation. A factor has a column for each level but the first."""
    levels: tuple[str, ...] = ()
    origin: float = 0.0
    """The first value of a column of numbers, which has been subtracted from them all."""
    unit: float = 0.0
    """The size of the last place that its numbers are written to."""


class DataSet(NamedTuple):
    source: str
    response: Variable
    predictors: list[Variable]
    dropped: int
    """The number of rows that are dropped for missing values."""
    notes: list[str]


class Columns(NamedTuple):
    """The columns that a user names. With no `predictors`, they are all the others that could predict anything."""

    response: str
    predictors: Sequence[str]
    exclude: Sequence[str]
    factors: Sequence[str]


def read_data(
    path: AnyPath, named: Columns, decimal: DecimalMark | None, encoding: str | None, *, all_rows: bool
) -> DataSet:
    table, notes = read_data_table(path, named.response, encoding)
    if not table.rows:
        raise QuizgenError(f"{table.source} has no rows below its header.")
    target, factors = _column_named(table, named.response), _columns_named(table, named.factors)
    chosen, unwanted = _columns_named(table, named.predictors), _columns_named(table, named.exclude)
    if target in chosen or target in factors:
        raise QuizgenError(f"{quoted(named.response)} is the response, so it cannot be a predictor too.")
    others = [column for column in range(len(table.header.cells)) if column != target]
    offered = [column for column in chosen or others if column not in unwanted]
    numbers = Numbers(table, [target, *(column for column in offered if column not in factors)], decimal)
    sample = table._replace(rows=table.rows[:_ROWS_SAMPLED])
    if not any(numbers.parse(row.cells[target]) for row in table.rows):
        raise QuizgenError(
            f"{table.source}: the response {table.heading(target)} holds no numbers, and least squares needs them."
        )
    evidence = [target, *(column for column in others if _is_numeric(sample, column, numbers))]
    table, left_out = without_summaries(table, evidence, numbers, all_rows=all_rows)
    notes += left_out
    numeric = {target} | {column for column in offered if column not in factors and _is_numeric(table, column, numbers)}
    used, unused = usable_columns(table, offered, numeric, required=chosen or factors)
    notes += unused
    if not used:
        raise QuizgenError(" ".join([f"{table.source} has no column to use as a predictor.", *notes]))

    names = _variable_names(table, [target, *used])
    rows, note = _complete_rows(table, names, numeric)
    variables = [
        _numeric_variable(table, rows, column, name, numbers)
        if column in numeric
        else _factor_variable(table, rows, column, name, notes)
        for column, name in names.items()
    ]
    notes = [literal(sentence) for sentence in (*note, *notes)]
    return DataSet(table.source, variables[0], variables[1:], len(table.rows) - len(rows), notes)


def _column_named(table: Table, name: str) -> int:
    """A data set may have both `x` and `X`, so an exact match comes first."""
    column = table.header.cells.index(name) if name and table.header.cells.count(name) == 1 else table.column(name)
    if column is None and (column := by_position(table, name)) is None:
        raise QuizgenError(f"{table.source} has no column headed {quoted(name)}. Its columns are {table.headings}.")
    return column


def _columns_named(table: Table, names: Iterable[str]) -> list[int]:
    """Each name may be a list: `x1,x2` or `x1+x2`."""
    pieces = (piece for name in names for piece in ([name] if name in table.header.cells else re.split("[,+]", name)))
    return sorted({_column_named(table, piece.strip()) for piece in pieces if piece.strip()})


def _variable_names(table: Table, columns: Sequence[int]) -> dict[int, str]:
    where = table.where(table.header)
    names = {column: name_for_prose(table.header.cells[column], where) for column in columns}
    name, count = Counter(map(name_key, names.values())).most_common(1)[0]
    if count > 1:
        raise QuizgenError(f"{where}: {count} columns are headed {quoted(name)}, letter case aside. Rename one.")
    return names


def _is_numeric(table: Table, column: int, numbers: Numbers) -> bool:
    """Text among numbers is a slip to be reported, and must not make the column pass for a factor."""
    cells = [row.cells[column] for row in table.rows if row.cells[column].lower() not in MISSING_NUMBER]
    return 2 * sum(numbers.parse(cell) is not None for cell in cells) >= len(cells) > 0


def _complete_rows(table: Table, names: dict[int, str], numeric: Collection[int]) -> tuple[list[Row], list[str]]:
    """Every candidate must be fitted to the same observations, so a gap in any column drops the row for all."""
    incomplete: set[int] = set()
    gaps = []
    for column, name in names.items():
        missing = MISSING_NUMBER if column in numeric else MISSING
        lacking = [row.number for row in table.rows if row.cells[column].lower() in missing]
        if lacking:
            incomplete.update(lacking)
            gaps.append(f"{len(lacking)} in {name}")
    rows = [row for row in table.rows if row.number not in incomplete]
    if not rows:
        raise QuizgenError(f"{table.source}: every row has a missing value ({listed(gaps)}).")
    if not gaps:
        return rows, []
    dropped = f"{len(incomplete)} of the {len(table.rows)} rows {'is' if len(incomplete) == 1 else 'are'} dropped"
    return rows, [f"{dropped} for every model, for missing values ({listed(gaps)})."]


def _numeric_variable(table: Table, rows: Sequence[Row], column: int, name: str, numbers: Numbers) -> Variable:
    numbers.require_one_scale(rows, column)
    values = []
    for row in rows:
        value = numbers.at(row, column)
        if value is None or abs(value) > _LARGEST_VALUE:
            raise QuizgenError(
                f"{table.where(row)}: {quoted(name)} is {quoted(row.cells[column])}, but must be a number. "
                "Correct it, or empty the cell to drop the row. A predictor with categories needs --factor."
            )
        values.append(value)
    # The intercept absorbs any shift. Made in decimals, it keeps the digits that a float would lose from 1e12 + 0.1.
    shifted = np.array([[float(value - values[0])] for value in values])
    unit = min(numbers.estimate(row.cells[column])[1] for row in rows[:_ROWS_SAMPLED])
    return Variable(name, shifted, origin=float(values[0]), unit=unit)


def _factor_variable(table: Table, rows: Sequence[Row], column: int, name: str, notes: list[str]) -> Variable:
    spellings = {row.cells[column]: row for row in rows}
    keys = {spelling: _level_key(spelling) for spelling in spellings}
    levels: dict[str, str] = {}
    for spelling, key in keys.items():
        levels.setdefault(key, spelling)
    # R sorts the levels, and measures the others from the first.
    levels = dict(sorted(levels.items(), key=lambda level: (_numeric_order(level[1]), level[0])))
    if len(levels) > min(MAX_COEFFICIENTS, max(len(rows) // 2, 3)):
        raise QuizgenError(
            f"{table.source}: {quoted(name)} is text, such as {quoted(rows[0].cells[column])}, and its {len(levels)} "
            "values are too many for a factor. Write it as plain numbers, or leave it out with --exclude."
        )
    if len(levels) < len(spellings):
        notes.append(f"Values of {name} that differ only in case, spacing, a full stop or '.0' count as one level.")
    shown = tuple(name_for_prose(level, table.where(spellings[level])) for level in levels.values())
    codes = {key: code for code, key in enumerate(levels)}
    coded = np.array([codes[keys[row.cells[column]]] for row in rows])
    return Variable(name, (coded[:, None] == np.arange(1, len(levels))).astype(float), shown)


def _level_key(spelling: str) -> str:
    """Letter case, spacing and a final full stop make no new level, and nor does the .0 that programs add."""
    key = name_key(unicodedata.normalize("NFKC", spelling)).rstrip(".")
    return re.sub(r"^(-?\d+)\.0{1,2}$", r"\1", key)


def _numeric_order(level: str) -> Decimal:
    found = parse_number(level)
    return Decimal("inf") if found is None else found.point or found.comma or Decimal(0)
