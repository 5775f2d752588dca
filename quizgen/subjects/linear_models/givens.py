"""A problem's givens, in the form in which they are stored."""

from fractions import Fraction
from typing import Any

from quizgen.authoring import in_full


def as_givens(form: str, **values: Any) -> dict[str, Any]:
    """`form` names the sort of question. Every fraction becomes a decimal string."""
    return {"form": form} | {name: _as_json(value) for name, value in values.items()}


def _as_json(value: Any) -> Any:
    if isinstance(value, (list, tuple)):
        return [_as_json(item) for item in value]
    return in_full(value) if isinstance(value, Fraction) else value
