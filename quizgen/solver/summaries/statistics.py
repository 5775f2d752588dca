"""Whether a row of numbers is a statistic of other rows, and how likely an ordinary row is to look like one."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
_FLOAT_NOISE = 1e-13
_FEWEST_WHOLE_ROWS = 5
# Two small numbers agree with one of so many statistics too easily, so their chance is raised by this factor.
_FACTOR_FOR_FEW_NUMBERS = 5
_EXTREMES = ("largest value", "smallest value")
_MIDDLES = ("median", "lower quartile", "upper quartile")
_SUM, _MEAN, _LARGEST, _SMALLEST = range(4)


class Match(NamedTuple):
    statistic: str
    chance: float
    """The chance that an ordinary row would agree as well by accident."""
    is_whole: bool
    """Whether every number of the row agrees."""
    is_telling: bool
    """Whether it is good evidence. A median or a rounded mean is not, since many a row lies near the middle."""

    @property
    def counts_every_row(self) -> bool:
        """Whether one more row would have changed it."""
        return self.statistic not in (*_EXTREMES, *_MIDDLES, "range")


def _statistics(values: Floats) -> dict[str, Floats]:
    """Each is NaN for a column with fewer than two numbers. `Body` relies on the order of the first four."""
    count = np.sum(~np.isnan(values), axis=0).astype(float)
    ordered, last = np.sort(values, axis=0), np.maximum(count - 1, 0)
    count[count < 2] = np.nan
    # Adding 0 * count carries its NaNs over.
    total = np.nansum(values, axis=0) + 0 * count
    squares = np.nansum((values - total / count) ** 2, axis=0)
    positions = np.outer([0, 0.25, 0.5, 0.75, 1], last)
    below, above = (np.take_along_axis(ordered, end(positions).astype(int), 0) for end in (np.floor, np.ceil))
    low, lower, median, upper, high = below + (above - below) * (positions % 1) + 0 * count
    return {
        "sum": total,
        "mean": total / count,
        "largest value": high,
        "smallest value": low,
        "standard deviation": np.sqrt(squares / (count - 1)),
        "variance": squares / (count - 1),
        "population standard deviation": np.sqrt(squares / count),
        "population variance": squares / count,
        "standard error": np.sqrt(squares / (count - 1) / count),
        "sum of squares": squares + total**2 / count,
        "count": count,
        "range": high - low,
        "median": median,
        "lower quartile": lower,
        "upper quartile": upper,
    }


class Body:
    """Rows that another row may summarise. An empty cell is NaN."""

    def __init__(self, values: Floats, units: Floats) -> None:
        """`units` holds the size of each number's last place."""
        self._values, self.count = values, len(values)
        found = _statistics(values)
        self._names, self._statistics = list(found), np.array(list(found.values()))
        # A spreadsheet adds up digits that its saved file no longer shows.
        self._hidden_rounding = np.sqrt(np.sum(np.where(units < 1, units, 0) ** 2, axis=0)) / 2

    def match(self, row: Floats, units: Floats) -> Match | None:
        """The statistic that the row agrees with best."""
        gaps = np.abs(self._statistics - row) - _FLOAT_NOISE * np.abs(row)
        gaps[_SUM] -= np.where(units < 1, self._hidden_rounding, 0) * (gaps[_SUM] > units / 2)
        agreeing, exact = gaps <= units / 2, gaps <= 0
        given, found = int(np.sum(~np.isnan(row))), []
        # A zero is no evidence. It is common in data, and it is the spread of any column that is constant.
        is_evidence = row != 0
        for place in np.flatnonzero(agreeing.sum(axis=1) == given):
            name = self._names[place]
            # A value that is picked from the rows is copied whole.
            agrees = exact[place] if name in (*_EXTREMES, "count", "range") else agreeing[place]
            if given and agrees.sum() == given:
                is_rounded = np.all(units[agrees] >= 1) and not exact[place][agrees].all()
                is_telling = name not in (*_MIDDLES, "range") and not is_rounded and np.sum(agrees & is_evidence) > 1
                found.append(Match(name, self._chance(row, units, agrees & is_evidence), True, bool(is_telling)))
        # A row of totals may average some columns, and skip others.
        agrees = agreeing[_SUM] | (agreeing[_MEAN] & (units < 1))
        if not found and agrees.any() and 2 * agrees.sum() >= given:
            name = "sum or mean" if agreeing[_MEAN][agrees].any() else "sum"
            agrees &= is_evidence
            found.append(Match(name, self._chance(row, units, agrees) * 2**given, False, agrees.sum() > 1))
        return min(found, key=lambda match: (not match.is_telling, match.chance), default=None)

    def is_outside(self, row: Floats, widths: int) -> bool:
        """Whether most of the row's numbers lie outside their columns, by so many times the columns' width."""
        high, low = self._statistics[_LARGEST], self._statistics[_SMALLEST]
        margin = widths * (high - low)
        return bool(2 * np.sum((row > high + margin) | (row < low - margin)) > np.sum(~np.isnan(row)))

    def is_only_one_with_fractions(self, row: Floats) -> bool:
        """Whether the row has fractions in two columns of whole numbers, as a ratio or a correlation would."""
        are_whole = ~np.any(self._values % 1 > 0, axis=0)
        return self.count >= _FEWEST_WHOLE_ROWS and bool(np.sum(are_whole & (row % 1 > 0)) > 1)

    def _chance(self, row: Floats, units: Floats, agrees: NDArray[np.bool_]) -> float:
        if not agrees.any():
            return 1.0
        chance, repeating = 1.0, np.ones(len(row))
        for place in np.flatnonzero(agrees):
            column, value = self._values[~np.isnan(self._values[:, place]), place], row[place]
            width, outside = np.ptp(column), max(value - column.max(), column.min() - value, 0)
            # Values spread evenly over the column's width, and thin out beyond it.
            anywhere = units[place] * (width + units[place]) / (width + outside + units[place]) ** 2
            repeating[place] = _chance_of_repeat(column[:, None], row[[place]])
            chance *= max(anywhere, repeating[place])
        # Columns move together, so the cells that the row shares with any one earlier row count as one coincidence.
        shared = self._values == row
        nearest = shared[shared.sum(axis=1).argmax()]
        together = repeating[nearest].min(initial=1) * repeating[~nearest].prod()
        chance *= _FACTOR_FOR_FEW_NUMBERS if agrees.sum() < 3 else 1
        return float(max(chance, together, _chance_of_repeat(self._values[:, agrees], row[agrees])))


def _chance_of_repeat(rows: Floats, row: Floats) -> float:
    """The chance of meeting this row again, by how often it and the others have come up (Good and Turing's rule)."""
    seen = int(np.all(rows == row, axis=1).sum())
    if not seen:
        return 0.0
    repeats = len(rows) - len(np.unique(rows, axis=0))
    return (seen - 1 + (repeats + 0.5) / len(rows)) / len(rows)
