"""A problem's givens, in the form in which they are stored."""

from fractions import Fraction
from typing import Any

from quizgen.authoring import in_full


def stored(form: str, **values: Any) -> dict[str, Any]:
    """A problem's givens, with every fraction as a decimal string."""
    return {"form": form} | {name: _stored(value) for name, value in values.items()}


def _stored(value: Any) -> Any:
    if isinstance(value, (list, tuple)):
        return [_stored(item) for item in value]
    return in_full(value) if isinstance(value, Fraction) else value
