"""Exact arithmetic. Rationals stay rational, and any other value is kept as the expression that spells it."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import msgspec

from quizgen.maths.tree import (
    ARITHMETIC,
    ATOM,
    BINDING,
    FUNCTIONS,
    PIECEWISE,
    POWER,
    SUM,
    evaluator,
    parse,
)

Exact = int | Fraction

# Floats decide a rounding or a ranking only when it is not close, and sympy settles the rest.
_CLOSE = 1e-12
DIGITS = 120
# Inputs have at most 30 digits, so two values that agree to 100 decimals are the same number.
_SAME = Fraction(1, 10**100)
_MOST_FACTORS = 4


class Irrational(msgspec.Struct, frozen=True, gc=False):
    """A value that has a logarithm, an exponential, a root or π in it."""

    approximation: float
    text: str
    binding: int
    scale: float
    """The size of the largest value on the way to it, which sets the noise in its approximation."""

    def __float__(self) -> float:
        return self.approximation

    def __str__(self) -> str:
        return self.text


Value = Exact | Irrational


def literal_value(text: str) -> Value:
    if text == "pi":
        return Irrational(math.pi, "pi", ATOM, math.pi)
    return int(text) if text.isdigit() else Fraction(text)


def noise(value: Value) -> float:
    """The most that the value's float can be off."""
    return _CLOSE * _scale(value)


def symbolic(value: Value) -> Any:
    """The value as a sympy expression. sympy is slow to load, so that waits until a call is close."""
    import sympy

    def number(text: str) -> Any:
        return sympy.pi if text == "pi" else sympy.Rational(text)

    return evaluator(parse(str(value)), number, symbolic_operations())({})


def symbolic_operations() -> dict[str, Callable[..., Any]]:
    import sympy

    return ARITHMETIC | {"log": sympy.log, "exp": sympy.exp, "sqrt": sympy.sqrt}


def settled(value: Value) -> Exact:
    """The value itself if it is rational, or else its first 120 digits."""
    return Fraction(str(symbolic(value).evalf(DIGITS))) if isinstance(value, Irrational) else value


def compare(first: Value, second: Value) -> int:
    """-1, 0 or 1 as the first is below, equal to or above the second."""
    if not isinstance(first, Irrational) and not isinstance(second, Irrational):
        ahead = first.numerator * second.denominator - second.numerator * first.denominator
        return (ahead > 0) - (ahead < 0)
    gap: Any = float(first) - float(second)
    if abs(gap) <= noise(first) + noise(second):
        gap = 0 if str(first) == str(second) else settled(first) - settled(second)
        if abs(gap) < _SAME:
            return 0
    return 1 if gap > 0 else -1


def _scale(value: Value) -> float:
    return value.scale if isinstance(value, Irrational) else abs(float(value))


def _spelled(value: Value, level: int) -> str:
    if isinstance(value, Irrational):
        return value.text if value.binding >= level else f"({value.text})"
    return str(value) if value.denominator == 1 and value >= 0 else f"({value})"


def _binary(sign: str, rational: Callable[[Any, Any], Exact]) -> Callable[[Value, Value], Value]:
    level, apply = BINDING[sign], ARITHMETIC[sign]
    joint = f" {sign} " if level == SUM else sign

    def operate(left: Value, right: Value) -> Value:
        if type(left) is not Irrational and type(right) is not Irrational:
            return rational(left, right)
        if (sign == "*" and not (left and right)) or (sign == "/" and not left) or (sign == "-" and left == right):
            return 0
        value = apply(float(left), float(right))
        text = _spelled(left, level) + joint + _spelled(right, level + 1)
        return Irrational(value, text, level, max(abs(value), _scale(left), _scale(right)))

    return operate


def _quotient(top: Exact, bottom: Exact) -> Exact:
    """A whole quotient stays an int, which is far quicker than a Fraction."""
    above, below = top.numerator * bottom.denominator, top.denominator * bottom.numerator
    return Fraction(above, below) if above % below else above // below


def _negate(value: Value) -> Value:
    if isinstance(value, Irrational):
        return Irrational(-value.approximation, f"-{_spelled(value, POWER)}", SUM, value.scale)
    return -value


def _function(name: str, rational_at: dict[int, int]) -> Callable[[Value], Value]:
    def apply(operand: Value) -> Value:
        if isinstance(operand, (int, Fraction)) and operand.denominator == 1 and operand.numerator in rational_at:
            return rational_at[operand.numerator]
        value = FUNCTIONS[name](float(operand))
        return Irrational(value, f"{name}({operand})", ATOM, max(abs(value), _scale(operand)))

    return apply


_add, _subtract, _multiply = (_binary(sign, ARITHMETIC[sign]) for sign in "+-*")
_divide = _binary("/", _quotient)
_log, _exp, _irrational_root = _function("log", {1: 0}), _function("exp", {0: 1}), _function("sqrt", {})


def _rational_root(value: Value, degree: int) -> Fraction | None:
    if isinstance(value, Irrational) or value < 0:
        return None
    root = Fraction(round(value.numerator ** (1 / degree)), round(value.denominator ** (1 / degree)))
    return root if root**degree == value else None


def _sqrt(value: Value) -> Value:
    root = _rational_root(value, 2)
    return _irrational_root(value) if root is None else root


def _power(base: Value, exponent: Value) -> Value:
    """An irrational power is spelled with products, exp and log, which every reader of a key can calculate."""
    if not isinstance(exponent, Irrational):
        top, bottom = exponent.numerator, exponent.denominator
        root = base if bottom == 1 else _sqrt(base) if bottom == 2 else _rational_root(base, bottom)
        if isinstance(root, (int, Fraction)):
            return root**top if top >= 0 else Fraction(root) ** top
        if root is not None and (0 < abs(top) <= _MOST_FACTORS or float(root) < 0):
            product: Value = root
            for _ in range(abs(top) - 1):
                product = _multiply(product, root)
            return product if top > 0 else _divide(1, product)
    return _exp(_multiply(exponent, _log(base)))


def _whole_valued(name: str) -> Callable[[Value], Value]:
    def apply(value: Value) -> Value:
        nearest = round(float(value))
        side = compare(value, nearest)
        return int(PIECEWISE[name](nearest + side / 2))

    return apply


EXACT_OPERATIONS: dict[str, Callable[..., Value]] = {
    "+": _add,
    "-": _subtract,
    "*": _multiply,
    "/": _divide,
    "**": _power,
    "negate": _negate,
    "log": _log,
    "log10": lambda value: _divide(_log(value), _log(10)),
    "exp": _exp,
    "sqrt": _sqrt,
    "abs": lambda value: _negate(value) if compare(value, 0) < 0 else value,
    "max": lambda left, right: left if compare(left, right) >= 0 else right,
    "min": lambda left, right: left if compare(left, right) <= 0 else right,
    **{name: _whole_valued(name) for name in ("floor", "ceil", "sign")},
}
