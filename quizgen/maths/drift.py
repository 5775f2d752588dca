"""Arithmetic on rounded values: each operation gives the true result, and how far rounding can move it."""

import math
from collections.abc import Callable

from quizgen.maths.tree import PIECEWISE

Estimate = tuple[float, float]
"""A true value, and the most that a student's rounded copy of it can be off."""
Operate = Callable[[Estimate, Estimate], Estimate]
"""A function of one operand is given it twice."""

NO_NUMBER = (math.nan, 0.0)
FLOAT_NOISE = 1e-13
_TINY = 1e-300
_FLOAT_DECIMALS = 10


def rounding_error(value: float, carried: float, unit: float) -> float:
    """Writing a value down costs one more unit, unless it is exact and ends within the decimals kept."""
    if carried or (type(value) is not int and abs(math.remainder(value, unit)) > FLOAT_NOISE * abs(value)):
        return carried + unit
    return 0.0


def drifting_arithmetic(unit: float) -> dict[str, Operate]:
    def multiply(left: Estimate, right: Estimate) -> Estimate:
        (a, a_error), (b, b_error) = left, right
        carried = abs(a) * b_error + abs(b) * a_error + a_error * b_error
        # Like a sum, a whole multiple of a rounded value has no new decimals to lose.
        if type(a) is int or type(b) is int:
            return a * b, carried
        return a * b, rounding_error(a * b, carried, unit)

    def divide(left: Estimate, right: Estimate) -> Estimate:
        (a, a_error), (b, b_error) = left, right
        value = a / b
        carried = (a_error or b_error) and (a_error + abs(value) * b_error) / max(abs(b) - b_error, _TINY)
        return value, rounding_error(value, carried, unit)

    def power(left: Estimate, right: Estimate) -> Estimate:
        (a, a_error), (b, b_error) = left, right
        value = math.pow(a, b)
        if type(a) is int and type(b) is int and b >= 0 and not (a_error or b_error):
            return a**b, 0.0
        carried = max(abs(math.pow(abs(a) + a_error, b + shift) - abs(value)) for shift in (b_error, -b_error))
        return value, rounding_error(value, carried, unit)

    def monotonic(function: Callable[[float], float], steeper_above: bool) -> Operate:
        def apply(operand: Estimate, _: Estimate) -> Estimate:
            a, error = operand
            value = function(a)
            carried = error and abs(function(a + error if steeper_above else max(a - error, _TINY)) - value)
            return value, rounding_error(value, carried, unit)

        return apply

    return {name: _whole_valued(PIECEWISE[name]) for name in ("floor", "ceil", "sign")} | {
        "abs": lambda operand, _: (abs(operand[0]), operand[1]),
        "max": _extreme(max),
        "min": _extreme(min),
        "+": lambda left, right: (left[0] + right[0], left[1] + right[1]),
        "-": lambda left, right: (left[0] - right[0], left[1] + right[1]),
        "negate": lambda operand, _: (-operand[0], operand[1]),
        "*": multiply,
        "/": divide,
        "**": power,
        "log": monotonic(math.log, steeper_above=False),
        "log10": monotonic(math.log10, steeper_above=False),
        "sqrt": monotonic(math.sqrt, steeper_above=False),
        "exp": monotonic(math.exp, steeper_above=True),
    }


def _whole_valued(function: Callable[[float], int]) -> Operate:
    def apply(operand: Estimate, _: Estimate) -> Estimate:
        a, error = round(operand[0], _FLOAT_DECIMALS), operand[1]
        return function(a), function(a + error) - function(a - error)

    return apply


def _extreme(function: Callable[[float, float], float]) -> Operate:
    def apply(left: Estimate, right: Estimate) -> Estimate:
        value = function(left[0], right[0])
        if math.isnan(left[0] + right[0]):
            return NO_NUMBER
        ends = (function(left[0] + sign * left[1], right[0] + sign * right[1]) for sign in (-1, 1))
        return value, max(abs(end - value) for end in ends)

    return apply
