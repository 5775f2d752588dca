"""How far an honest student's answer can stray: the marking rule, carried through a formula."""

import math
from collections.abc import Callable, Mapping
from functools import lru_cache

from quizgen.expression.tree import Evaluator, evaluator, float_literal, parse

ANSWER_DECIMALS = 3
WORKING_DECIMALS = 4

Estimate = tuple[float, float]
"""A true value, and the most that a student's rounded copy of it can be off."""

_FLOAT_NOISE = 1e-13
_TINY = 1e-300


def band(routes: tuple[str, ...], inputs: Mapping[str, Estimate], decimals: int, working_decimals: int) -> Estimate:
    """A formula's value and tolerance: half a unit of the last place, plus the widest route's drift."""
    first, *others = _evaluators(routes, working_decimals)
    value, drift = first(inputs)
    for route in others:
        drift = max(drift, route(inputs)[1])
    return value, 0.5 * 10.0**-decimals + drift


def estimates(inputs: Mapping[str, float], working_decimals: int) -> dict[str, Estimate]:
    unit = 10.0**-working_decimals
    return {name: (value, _rounding_error(value, 0.0, unit)) for name, value in inputs.items()}


def within(typed: float, value: float, tolerance: float) -> bool:
    """The ends are included, whatever floats make of them."""
    return abs(typed - value) <= tolerance + _FLOAT_NOISE * (abs(value) + tolerance)


def overlap(first: Estimate, second: Estimate) -> bool:
    return within(first[0], second[0], first[1] + second[1])


def _rounding_error(value: float, carried: float, unit: float) -> float:
    """Writing a value down costs one more unit, unless it is exact and ends within the decimals kept."""
    if carried or (type(value) is not int and abs(math.remainder(value, unit)) > _FLOAT_NOISE * abs(value)):
        return carried + unit
    return 0.0


@lru_cache(maxsize=1024)
def _evaluators(routes: tuple[str, ...], working_decimals: int) -> list[Evaluator]:
    unit = 10.0**-working_decimals

    def literal(text: str) -> Estimate:
        value = float_literal(text)
        return value, _rounding_error(value, 0.0, unit)

    operations = _drifting_arithmetic(unit)
    return [evaluator(parse(route), literal, operations) for route in routes]


def _drifting_arithmetic(unit: float) -> dict[str, Callable[..., Estimate]]:
    def multiply(left: Estimate, right: Estimate) -> Estimate:
        (a, a_error), (b, b_error) = left, right
        carried = abs(a) * b_error + abs(b) * a_error + a_error * b_error
        # Like a sum, a whole multiple of a rounded value has no new decimals to lose.
        if type(a) is int or type(b) is int:
            return a * b, carried
        return a * b, _rounding_error(a * b, carried, unit)

    def divide(left: Estimate, right: Estimate) -> Estimate:
        (a, a_error), (b, b_error) = left, right
        value = a / b
        carried = (a_error or b_error) and (a_error + abs(value) * b_error) / max(abs(b) - b_error, _TINY)
        return value, _rounding_error(value, carried, unit)

    def power(left: Estimate, right: Estimate) -> Estimate:
        (a, a_error), (b, b_error) = left, right
        value = math.pow(a, b)
        carried = max(abs(math.pow(abs(a) + a_error, b + shift) - abs(value)) for shift in (b_error, -b_error))
        return value, _rounding_error(value, carried, unit)

    def monotonic(function: Callable[[float], float], steeper_above: bool) -> Callable[[Estimate], Estimate]:
        def apply(operand: Estimate) -> Estimate:
            a, error = operand
            value = function(a)
            carried = error and abs(function(a + error if steeper_above else max(a - error, _TINY)) - value)
            return value, _rounding_error(value, carried, unit)

        return apply

    return {
        "+": lambda left, right: (left[0] + right[0], left[1] + right[1]),
        "-": lambda left, right: (left[0] - right[0], left[1] + right[1]),
        "negate": lambda operand: (-operand[0], operand[1]),
        "*": multiply,
        "/": divide,
        "**": power,
        "log": monotonic(math.log, steeper_above=False),
        "log10": monotonic(math.log10, steeper_above=False),
        "sqrt": monotonic(math.sqrt, steeper_above=False),
        "exp": monotonic(math.exp, steeper_above=True),
    }
