"""The ways in which questions state the facts of a regression."""

from collections.abc import Sequence
from fractions import Fraction

from quizgen.authoring import Exact, Item, Items, Table, Text, counted, in_full, table

_MARKERS = ("i)", "ii)", "iii)", "iv)", "v)", "vi)")


def facts(*lines: Text) -> tuple[Text, Items]:
    """Numbered facts, as the exam sets them out."""
    return "You are given:", Items(tuple(Item(marker, line) for marker, line in zip(_MARKERS, lines, strict=False)))


def equal(name: str, value: Exact) -> Text:
    return f"‹{name} = {in_full(value)}›"


def fitted_equation(intercept: Exact, slopes: dict[str, Fraction]) -> Text:
    terms = "".join(f" {'-' if slope < 0 else '+'} {in_full(abs(slope))}*{name}" for name, slope in slopes.items())
    return f"‹yhat = {in_full(intercept)}{terms}›".replace(" 1*", " ")


def model_size(k: int) -> Text:
    return f"The model has an intercept and {counted(k - 1, 'predictor')}."


def inverse_table(inverse: Sequence[Sequence[Fraction]]) -> tuple[Text, Table]:
    names = ["Intercept", "‹x_1›", "‹x_2›"]
    return "The inverse of the matrix ‹X**T*X› is:", table({"": names} | dict(zip(names, inverse, strict=True)))
