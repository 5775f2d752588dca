"""Checks the sizes that were counted from predictors' names, since a factor has one name and several coefficients."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from quizgen.errors import QuizgenError
from quizgen.solver.entries import Entry
from quizgen.solver.model_table.file import ModelTable
from quizgen.solver.model_table.fit_columns import is_percentage

_Freedom = Callable[[int, float, float], float]

# Each pair of measures gives the residual degrees of freedom, n − k.
_FREEDOMS: dict[tuple[str, str], _Freedom] = {
    ("RSS", "s2"): lambda n, rss, mean_square: rss / mean_square,
    ("RSS", "s"): lambda n, rss, error: rss / error**2,
    ("R2", "R2adj"): lambda n, plain, adjusted: (n - 1) * (1 - plain) / (1 - adjusted),
    ("R2", "F"): lambda n, plain, f: (n - 1) / (1 + plain / ((1 - plain) * f)),
}


def require_no_hidden_factor(found: ModelTable, entries: Sequence[Entry], n: int) -> None:
    """Stops where two columns agree on a whole count for every model, and one is more than its names allow."""
    for pair, freedom in _FREEDOMS.items():
        if not found.columns.keys() >= set(pair):
            continue
        counts = list(_possible_counts(found, pair, freedom, n))
        rows = [(entry, entry.k, each) for entry, each in zip(entries, counts, strict=True) if each is not None]
        if not all(each and k and k <= each[-1] for _, k, each in rows):
            continue  # A mean square may be a test error, or may divide by n.
        for entry, k, each in rows:
            if k not in each:
                first, second = (found.table.heading(found.columns[measure]) for measure in pair)
                raise QuizgenError(
                    f"{entry.where}: its predictors' names give {k} coefficients, but with n = {n} its {first} and "
                    f"{second} give {'at least ' * (len(each) > 1)}{each[0]}. If a predictor is a factor, add a "
                    "'coefficients' column. If not, check n."
                )


def _possible_counts(found: ModelTable, pair: tuple[str, str], freedom: _Freedom, n: int) -> Iterator[range | None]:
    """For each row, the counts of coefficients that its rounded figures allow. None if they show nothing."""
    for bounds in zip(*(_bounds(found, measure) for measure in pair), strict=True):
        try:
            sizes = [n - freedom(n, *corner) for corner in product(*bounds)]
            yield range(math.ceil(min(sizes) - 1e-9), math.floor(max(sizes) + 1e-9) + 1)
        except (ArithmeticError, ValueError):
            yield None


def _bounds(found: ModelTable, measure: str) -> list[tuple[float, float]]:
    """The least and the most that each figure in a column can stand for."""
    column = found.columns[measure]
    figures = [found.numbers.estimate(row.cells[column]) for row in found.table.rows]
    scale = 100 if measure in ("R2", "R2adj") and is_percentage(found.table, column, found.numbers) else 1
    return [((value - unit / 2) / scale, (value + unit / 2) / scale) for value, unit in figures]
