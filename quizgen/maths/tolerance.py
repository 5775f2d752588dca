"""How far an honest student's answer can stray: the marking rule, carried through a formula."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from quizgen.errors import QuizgenError
from quizgen.maths.drift import FLOAT_NOISE, NO_NUMBER, Estimate, Operate, drifting_arithmetic, rounding_error
from quizgen.maths.tree import float_literal
from quizgen.maths.worksheet import Routes, Worksheet, lay_out

ANSWER_DECIMALS = 3
WORKING_DECIMALS = 4

Inputs = Mapping[str, Estimate]

# A small difference of large terms carries the noise of those terms.
_STRETCH = 1 + 1e-7


def band(routes: Routes, inputs: Inputs, decimals: int | None, working_decimals: int) -> Estimate:
    """A formula's value and tolerance: half a unit of the last place, plus the widest route's drift.

    With no `decimals` the value is a step on the way, and has only its drift.
    """
    return bands([(routes, {})], inputs, decimals, working_decimals)[0]


def bands(
    formulas: Sequence[tuple[Routes, Inputs]], inputs: Inputs, decimals: int | None, working_decimals: int
) -> list[Estimate]:
    """The band of each formula, which comes with any inputs that it changes.

    A formula that leads to no number gets NaN, which is near nothing.
    """
    sheet, literals, steps = _prepared(tuple([(routes, tuple(own)) for routes, own in formulas]), working_decimals)
    cells = [changed for _, own in formulas for changed in own.values()]
    cells += map(inputs.__getitem__, sheet.inputs)
    cells += literals
    for operate, first, last in steps:
        try:
            cells.append(operate(cells[first], cells[last]))
        except (ArithmeticError, ValueError):
            cells.append(NO_NUMBER)
    half_unit, found = 0.0 if decimals is None else 0.5 * 10.0**-decimals, []
    for routes in sheet.results:
        widest = 0.0
        for cell in routes:
            if (drift := cells[cell][1]) > widest:
                widest = drift
        found.append((cells[routes[0]][0], half_unit + widest))
    return found


@lru_cache(maxsize=1024, typed=True)
def estimate(value: float, working_decimals: int) -> Estimate:
    return value, rounding_error(value, 0.0, 10.0**-working_decimals)


def estimates(inputs: Mapping[str, float], working_decimals: int) -> dict[str, Estimate]:
    return {name: estimate(value, working_decimals) for name, value in inputs.items()}


def within(typed: float, value: float, tolerance: float) -> bool:
    """The ends are included, whatever floats make of them."""
    return abs(typed - value) <= tolerance * _STRETCH + FLOAT_NOISE * abs(value)


def accepted_units(value: float, tolerance: float, places: int) -> tuple[int, int]:
    """The least and the greatest number that is `within` the band, in units of the last of these decimal places."""
    scale, reach = 10**places, tolerance * _STRETCH + FLOAT_NOISE * abs(value)
    low, high = round((value - reach) * scale), round((value + reach) * scale)
    return low + (not within(low / scale, value, tolerance)), high - (not within(high / scale, value, tolerance))


def overlap(first: Estimate, second: Estimate) -> bool:
    return within(first[0], second[0], first[1] + second[1])


@lru_cache(maxsize=1024)
def _prepared(
    formulas: tuple[tuple[Routes, tuple[str, ...]], ...], working_decimals: int
) -> tuple[Worksheet, list[Estimate], list[tuple[Operate, int, int]]]:
    sheet, operations = lay_out(formulas), drifting_arithmetic(10.0**-working_decimals)
    literals = [estimate(float_literal(text), working_decimals) for text in sheet.literals]
    if unknown := {operator for operator, _, _ in sheet.steps} - set(operations):
        raise QuizgenError(f"The quiz holds a damaged formula, with “{min(unknown)}” in it.")
    return sheet, literals, [(operations[operator], first, last) for operator, first, last in sheet.steps]
