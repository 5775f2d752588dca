"""What a key prints beside a number, so that marking by hand accepts exactly what the checker does."""

from decimal import Decimal
from functools import lru_cache

from quizgen.maths.tolerance import accepted_units
from quizgen.model.problem import NumberPart, Part


def leeway(part: Part) -> str:
    """The other answers that are right at the decimals asked. It is empty if there are none."""
    if not isinstance(part, NumberPart) or not part.decimals:
        return ""
    return _leeway_text(part.answer, part.value, part.tolerance, part.decimals)


@lru_cache(maxsize=4096)
def _leeway_text(answer: str, value: float, tolerance: float, decimals: int) -> str:
    """The tolerance is centred on the exact value, so it may reach further on one side of the rounded key."""
    key = round(Decimal(answer).scaleb(decimals))
    low, high = accepted_units(value, tolerance, decimals)

    def decimal_text(units: int) -> str:
        return f"{Decimal(units).scaleb(-decimals):f}".replace("-", "−")

    below, above = max(key - low, 0), max(high - key, 0)
    if below == above:
        return f"±{decimal_text(above)}" if above else ""
    if below + above == 1:
        return f"or {decimal_text(key + above - below)}"
    return f"+{decimal_text(above)}/−{decimal_text(below)}"
