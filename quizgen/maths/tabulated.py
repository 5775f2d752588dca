"""Critical values for printed tables, which need hundreds of them at once.

With whole degrees of freedom a tail is a short sum (Abramowitz and Stegun, 26.4 and 26.7), so these need no mpmath.
They suit the few decimals and moderate tails of a table. For anything else, use distributions.py.
"""

import math
from collections.abc import Callable

_HIGHEST = 256.0
_HALVINGS = 32


def t_point(df: int, tail: float) -> float:
    """The t with this area above it."""
    return _point_by_halving(tail, lambda t: _t_tail(t, df))


def chi_square_point(df: int, tail: float) -> float:
    """The value with this area above it."""
    return _point_by_halving(tail, lambda x: _chi_square_tail(x, df))


def _t_tail(t: float, df: int) -> float:
    angle = math.atan(t / math.sqrt(df))
    cosine = math.cos(angle)
    term, total = cosine ** (df % 2), 0.0
    for power in range(df % 2, df - 1, 2):
        total += term
        term *= cosine * cosine * (power + 1) / (power + 2)
    total *= math.sin(angle)
    return (1 - (2 / math.pi * (angle + total) if df % 2 else total)) / 2


def _chi_square_tail(x: float, df: int) -> float:
    total = math.erfc(math.sqrt(x / 2)) if df % 2 else 0.0
    term = math.exp(-x / 2) * (math.sqrt(2 * x / math.pi) if df % 2 else 1)
    for degrees in range(2 + df % 2, df + 1, 2):
        total += term
        term *= x / degrees
    return total


def _point_by_halving(tail: float, area_above: Callable[[float], float]) -> float:
    low, high = 0.0, _HIGHEST
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if area_above(middle) > tail else (low, middle)
    return low
