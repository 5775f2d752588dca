"""Recognises a right method with too much rounding, in the answer or on the way to it."""

import math
from collections.abc import Callable, Iterator, Mapping, Set
from contextlib import suppress
from functools import lru_cache
from itertools import product

from quizgen.checker.numbers import Reading
from quizgen.maths.prose import counted, listed, plain
from quizgen.maths.tolerance import band, estimates, within
from quizgen.maths.tree import FLOAT_OPERATIONS, FUNCTIONS, Node, Number, Operation, applied, parse, spell
from quizgen.model.problem import NumberPart

_FEWEST_WORKING_DECIMALS = 2
# In a long sum, trying every step alone would make a check slow.
_MOST_SINGLE_STEPS = 24
_NUDGE = 1e-9
"""Keeps 4.35, which is 4.3499… as a float, from being cut to 4.34."""


def _round_half_up(value: float, decimals: int) -> float:
    return math.copysign(math.floor(abs(value) * 10.0**decimals + 0.5 + _NUDGE), value) / 10.0**decimals


def _cut_off(value: float, decimals: int) -> float:
    return math.copysign(math.floor(abs(value) * 10.0**decimals + _NUDGE), value) / 10.0**decimals


_WAYS_TO_SHORTEN = {"rounded to": _round_half_up, "cut off at": _cut_off}


def shortening(reading: Reading, value: float, asked: int) -> str | None:
    """How the value was shortened to give what was typed, if it was."""
    typed, decimals = reading.value, reading.decimals
    if decimals is None or not 0 <= decimals <= asked or not typed:
        return None
    if abs(typed - value) > 2 * 10.0**-decimals + _NUDGE * abs(value):
        return None  # Nearly every value that is tried is too far away to be worth shortening.
    return next((way for way, shorten in _WAYS_TO_SHORTEN.items() if within(typed, shorten(value, decimals), 0)), None)


def imprecision(part: NumberPart, reading: Reading, working_decimals: int) -> str | None:
    """What to tell a student whose only fault is rounding."""
    if not part.decimals:
        return None
    asked = counted(part.decimals, "decimal")
    could_be_share = not part.in_percent and 0.01 <= abs(part.value) < 1
    if could_be_share and within(reading.value / 100, part.value, part.tolerance):
        return "That looks like a percentage. Add the % sign, or give it as a decimal."
    way = shortening(reading, part.value, part.decimals)
    if way and reading.decimals != part.decimals:
        kept = counted(reading.decimals, "decimal") if reading.decimals else "a whole number"
        return f"That is the answer {way} {kept}, which is too few digits. Give {asked}."
    cause, keep = _early_rounding(part, reading, working_decimals), f"Keep {working_decimals} decimals in your working"
    if way and cause:
        return f"The last digit is cut off, not rounded, or else {cause}. {keep}, and round to {asked}."
    if way:
        return f"The last digit is cut off, not rounded. Round to {asked}."
    return cause and f"The method looks right, but {cause}. {keep}."


def _early_rounding(part: NumberPart, reading: Reading, working_decimals: int) -> str | None:
    routes, inputs = part.working.routes, part.working.inputs
    for decimals in range(working_decimals - 1, _FEWEST_WORKING_DECIMALS - 1, -1):
        with suppress(ArithmeticError, ValueError):  # So few decimals may leave nothing to divide by.
            if not within(reading.value, *band(routes, estimates(inputs, decimals), part.decimals - 1, decimals)):
                continue
            for (tree, steps), (way, shorten) in product(_steps_to_try(routes), _WAYS_TO_SHORTEN.items()):
                shortened: list[Node] = []
                value = _evaluate(tree, inputs, _shortener(steps, shorten, decimals, shortened))
                if shortened and _leads_to(reading, value, part.decimals):
                    names = [plain(f"‹{spell(step)}›") for step in dict.fromkeys(shortened)]
                    return f"{listed(names)} {'were' if names[1:] else 'was'} {way} {decimals} decimals"
    return None


def _leads_to(reading: Reading, value: float, asked: int) -> bool:
    has_enough_digits = (reading.decimals or 0) >= asked - 1
    return within(reading.value, value, 0.5 * 10.0**-asked) or bool(
        has_enough_digits and shortening(reading, value, asked)
    )


@lru_cache(maxsize=256)
def _steps_to_try(routes: tuple[str, ...]) -> list[tuple[Node, frozenset[Node]]]:
    """Which steps a student may have rounded: any one, all the logarithms, all the quotients, or everything."""
    trials = []
    for tree in map(parse, routes):
        steps = [step for step in dict.fromkeys(_steps(tree)) if step is not tree]
        quotients = {step for step in steps if isinstance(step, Operation) and step.operator == "/"}
        logarithms = {step for step in steps if isinstance(step, Operation) and step.operator in FUNCTIONS}
        innermost = {step for step in quotients if len(quotients.intersection(_steps(step))) == 1}
        groups: list[Set[Node]] = [{step} for step in steps[-_MOST_SINGLE_STEPS:]]
        groups += [logarithms, innermost, quotients, logarithms | quotients, set(steps)]
        trials += [(tree, group) for group in dict.fromkeys(frozenset(group) for group in groups) if group]
    return sorted(trials, key=lambda trial: len(trial[1]))


def _steps(node: Node) -> Iterator[Node]:
    """The values that could have more decimals than a student keeps. A sum adds none."""
    if isinstance(node, Operation):
        for operand in node.operands:
            yield from _steps(operand)
        if node.operator not in ("+", "-", "negate"):
            yield node
    elif not isinstance(node, Number):
        yield node


def _shortener(
    steps: frozenset[Node], shorten: Callable[[float, int], float], decimals: int, shortened: list[Node]
) -> Callable[[Node, float], float]:
    """Shortens the values of these steps, and notes in `shortened` those that lose something by it."""

    def write_down(node: Node, value: float) -> float:
        if node not in steps or within(written := shorten(value, decimals), value, 0):
            return value
        shortened.append(node)
        return written

    return write_down


def _evaluate(node: Node, inputs: Mapping[str, float], write_down: Callable[[Node, float], float]) -> float:
    if isinstance(node, Number):
        return float(node.text)
    if isinstance(node, Operation):
        operands = [_evaluate(operand, inputs, write_down) for operand in node.operands]
        return write_down(node, applied(FLOAT_OPERATIONS[node.operator], operands))
    return write_down(node, math.pi if node.text == "pi" else inputs[node.text])
