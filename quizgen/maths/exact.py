"""A formula's exact value at given inputs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from quizgen.maths import rounding, values
from quizgen.maths.drift import Estimate
from quizgen.maths.formula import Formula, Lengths, written_out
from quizgen.maths.tolerance import ANSWER_DECIMALS, band, estimate
from quizgen.maths.tree import Evaluator, evaluator, parse
from quizgen.maths.values import EXACT_OPERATIONS, Exact, Irrational, Value

_GIVEN = Formula("value", "value")
_FLOAT_DIGITS = 12


class NoValueError(ArithmeticError):
    """The inputs lead to a division by zero, or to a logarithm or a root of a negative number."""


class Result:
    """A formula's exact value. It can be an input of another formula, and it prints as its rounded value."""

    def __init__(self, formula: Formula, inputs: Mapping[str, Input]) -> None:
        self.formula = formula
        self.inputs = inputs
        self.scalars, self.lengths = without_lists(formula, inputs)
        self.terms = terms_of(formula, self.scalars, self.lengths)
        self.steps: list[Result] = []
        """The inputs that are themselves worked out."""
        given = {}
        for name in self.terms.inputs:
            number = self.scalars[name]
            given[name] = exact_value(number)
            if isinstance(number, Result):
                self.steps.append(number)
        try:
            self.number: Value = _exact_evaluator(self.terms.text)(given)
        except (ArithmeticError, ValueError) as error:
            raise NoValueError(f"“{formula.equation}” has no value: {error}") from error
        self.value = float(self.number)
        self._printed: dict[int, tuple[str, bool]] = {}
        self._drifts: dict[int, float] = {}

    def __str__(self) -> str:
        return self.rounded(ANSWER_DECIMALS)[0]

    def __float__(self) -> float:
        return self.value

    @property
    def exact(self) -> str:
        return str(self.number)

    @property
    def fraction(self) -> Fraction:
        """The value, if it is rational."""
        if isinstance(self.number, Irrational):
            raise self.formula.fault(f"the value {self.exact} is not a fraction. Use the result itself as the input")
        return Fraction(self.number)

    @property
    def is_given(self) -> bool:
        """Whether it is a bare number, with no working behind it."""
        return self.formula.text == _GIVEN.text

    def drift(self, working_decimals: int) -> float:
        """The most that a student's value can be off, if they keep this many decimals on the way to it."""
        if working_decimals not in self._drifts:
            inputs = {name: estimate_of(self.scalars[name], working_decimals) for name in self.terms.inputs}
            self._drifts[working_decimals] = band(self.terms.routes, inputs, None, working_decimals)[1]
        return self._drifts[working_decimals]

    def symbolic(self) -> Any:
        """The value as a sympy expression."""
        return values.symbolic(self.number)

    def rounded(self, decimals: int) -> tuple[str, bool]:
        """The value as printed, and whether that is all of it."""
        if decimals not in self._printed:
            self._printed[decimals] = self._round(decimals)
        return self._printed[decimals]

    def _round(self, decimals: int) -> tuple[str, bool]:
        number = self.number
        if isinstance(number, Irrational):
            half_units = self.value * 2 * 10**decimals
            if abs(half_units - round(half_units)) > values.noise(number) * 10**decimals:
                return rounding.fixed(self.value, decimals), False
            nearest = Fraction(round(half_units), 2 * 10**decimals)
            if values.compare(number, nearest):
                return rounding.fixed(values.settled(number), decimals), False
            number = nearest
        return rounding.shown(number, decimals), rounding.ends_within(number, decimals)

    def compare(self, other: Scalar) -> int:
        """-1, 0 or 1 as this value is below, equal to or above the other."""
        return values.compare(self.number, exact_value(other))


Scalar = Exact | float | Result
Input = Scalar | Sequence[Scalar]


def exact_value(number: Scalar) -> Value:
    """A float stands for the decimal that it prints as, so 0.1 is one tenth."""
    if type(number) is int:
        return number
    if isinstance(number, Result):
        return number.number
    return Fraction(f"{number:.{_FLOAT_DIGITS}g}") if isinstance(number, float) else number


def as_number(number: Scalar) -> float:
    """Whole numbers stay `int`, which tells the tolerance rule that nobody rounds them."""
    value = number.number if isinstance(number, Result) else number
    if type(value) is int:
        return value
    return value.numerator if type(value) is Fraction and value.denominator == 1 else float(value)


def estimate_of(number: Scalar, working_decimals: int) -> Estimate:
    if type(number) is int:
        return number, 0.0
    if isinstance(number, Result):
        return as_number(number), number.drift(working_decimals)
    return estimate(as_number(number), working_decimals)


def without_lists(formula: Formula, inputs: Mapping[str, Input]) -> tuple[dict[str, Scalar], Lengths]:
    """The inputs with a name for each item of a list, and each list's length. `lambda_` names the input `lambda`."""
    scalars: dict[str, Scalar] = {}
    lengths = []
    for name, value in inputs.items():
        name = name.removesuffix("_")
        if type(value) is int or isinstance(value, (Result, float, Fraction, int)):
            scalars[name] = value
        elif isinstance(value, (list, tuple, range)):
            lengths.append((name, len(value)))
            scalars |= {f"{name}_{place}": item for place, item in enumerate(value, start=1)}
        else:
            raise formula.fault(f"{name} is given {value!r}, which is neither a number nor a list of numbers")
    return scalars, tuple(lengths)


def terms_of(formula: Formula, scalars: Mapping[str, Scalar], lengths: Lengths) -> Formula:
    """The formula with its sums written out. Every term must have a value."""
    terms = written_out(formula, lengths)
    for name in terms.inputs:
        if name not in scalars:
            raise formula.fault(f"{name} has no value. Give one, as in solve(formula, {name}=3)")
    return terms


@cache
def _exact_evaluator(text: str) -> Evaluator:
    return evaluator(parse(text), values.literal_value, EXACT_OPERATIONS)


def solve(formula: Formula, /, **inputs: Input) -> Result:
    """The formula's exact value. Inputs that it does not use are kept, because its mistakes may use them."""
    return Result(formula, inputs)


def given(value: Scalar) -> Result:
    """A number that no formula gives, such as one that is counted or read from a plot."""
    return Result(_GIVEN, {"value": value})


def preferred(scores: Mapping[str, Scalar], *, largest: bool = False) -> tuple[str, ...]:
    """The name of the smallest or largest score, or the names of all that truly tie for it."""
    (first, best), *others = [(name, exact_value(score)) for name, score in scores.items()]
    names = [first]
    for name, score in others:
        order = values.compare(score, best)
        if order == 0:
            names.append(name)
        elif (order > 0) == largest:
            names, best = [name], score
    return tuple(names)
