"""The ways in which questions state the facts of a regression."""

from fractions import Fraction

from quizgen.authoring import Draft, Exact, Item, Items, Text, counted, in_full, table
from quizgen.subjects.linear_models.least_squares.clean_fits import Plane

_MARKERS = ("i)", "ii)", "iii)", "iv)", "v)", "vi)")


def numbered_facts(*lines: Text) -> tuple[Text, Items]:
    """The facts, as the exam sets them out."""
    return "You are given:", Items(tuple(Item(marker, line) for marker, line in zip(_MARKERS, lines, strict=False)))


def equation(name: str, value: Exact) -> Text:
    return f"‹{name} = {in_full(value)}›"


def fitted_equation(intercept: Exact, slopes: dict[str, Fraction]) -> Text:
    terms = "".join(f" {'-' if slope < 0 else '+'} {in_full(abs(slope))}*{name}" for name, slope in slopes.items())
    return f"‹yhat = {in_full(intercept)}{terms}›".replace(" 1*", " ")


def describe_model_size(k: int) -> Text:
    return f"The model has an intercept and {counted(k - 1, 'predictor')}."


def describe_estimate(predictor: str, b: Exact, se: Exact) -> Text:
    return f"The coefficient of {predictor} is estimated as ‹{in_full(b)}›, with a standard error of {in_full(se)}."


def tell_plane(draft: Draft, opening: Text, plane: Plane, intercept: int, slopes: dict[str, Fraction]) -> None:
    names = ["Intercept", "‹x_1›", "‹x_2›"]
    draft.tell(
        f"{opening} The fitted model is {fitted_equation(intercept, slopes)}, and its residual sum of squares is "
        f"{in_full(plane.rss)}.",
        "The inverse of the matrix ‹X**T*X› is:",
        table({"": names} | dict(zip(names, plane.inverse, strict=True))),
    )
