"""A number that a user gives, with the most that its rounding can hide."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from quizgen.errors import QuizgenError
from quizgen.maths.values import Exact
from quizgen.tabular.cells import quoted
from quizgen.tabular.numbers import parse_number

MAX_DIGITS = 30
SMALLEST, LARGEST = Decimal("1e-12"), Decimal("1e24")

Given = int | float | str | Decimal | Fraction


class Figure(NamedTuple):
    value: Exact
    slack: Fraction
    """Half a unit of its last place: how far rounding may have moved it."""

    def exceeds(self, other: "Figure") -> bool:
        """Whether it is larger by more than rounding can explain."""
        return self.value > other.value and self.value - other.value >= self.slack + other.slack

    def differs_from(self, other: "Figure") -> bool:
        return self.exceeds(other) or other.exceeds(self)


def simplest(value: Fraction) -> Exact:
    """A whole number becomes an int."""
    return value.numerator if value.denominator == 1 else value


def positive_figure(number: Decimal, what: str) -> Figure:
    """A sum of squares or a variance. `what` opens a message about it."""
    if number <= 0:
        raise QuizgenError(f"{what} must be above 0.")
    if not SMALLEST <= number <= LARGEST:
        raise QuizgenError(f"{what} must be between {SMALLEST:e} and {LARGEST:e}. Rescale the response.")
    return signed_figure(number, what)


def signed_figure(number: Decimal, what: str) -> Figure:
    """Any measure of fit. A likelihood may be very small."""
    if abs(number) > LARGEST:
        raise QuizgenError(f"{what} must be at most {LARGEST:e} in size.")
    _, digits, exponent = number.as_tuple()
    if len(digits) > MAX_DIGITS:
        raise QuizgenError(f"{what} must have at most {MAX_DIGITS} digits.")
    return Figure(simplest(Fraction(number)), Fraction(10) ** int(exponent) / 2)


def given_figure(given: Given, option: str) -> Figure:
    """An option's value: a number, or a fraction such as 175/9."""
    what = f"{option} is {quoted(str(given))}, but"
    top, slash, bottom = str(given).partition("/")
    if not slash:
        return positive_figure(_given_number(top, what), what)
    numerator, denominator = (positive_figure(_given_number(text, what), what).value for text in (top, bottom))
    value = Fraction(numerator) / denominator
    positive_figure(Decimal(value.numerator) / value.denominator, what)
    return Figure(simplest(value), Fraction(0))


def _given_number(text: str, what: str) -> Decimal:
    found = parse_number(text.strip())
    values = [value for value in found or () if value is not None]
    if not values:
        raise QuizgenError(f"{what} must be a number.")
    if "," in text and values[0] != values[-1]:
        raise QuizgenError(f"{what} its comma could mark thousands or decimals. Write {values[0]} or {values[-1]}.")
    return values[0]
