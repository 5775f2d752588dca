"""Options that are ranges of equal width. None is open-ended: "less than 3" would take in key and mistakes alike."""

import math
from bisect import bisect_right
from fractions import Fraction
from itertools import pairwise

from quizgen.authoring import Asked, ValueOptions
from quizgen.authoring.fairness import DECISIVE_LEAD
from quizgen.factory.options.option import LETTERS, Cause, Option, OptionSet
from quizgen.maths.rounding import in_full, padded, shown

_WIDTHS = [digit * 10.0**power for power in range(2, -3, -1) for digit in (5, 2, 1)]
_FEWEST_NAMED = 3


def range_options(asks: ValueOptions, rank: int) -> OptionSet | None:
    """Round ranges with the key's at place `rank`, if there are any that keep the mistakes apart from it."""
    asked, part = asks.asked, asks.asked.part
    for width in _WIDTHS:
        floor = math.floor(part.value / width)
        edges = [round((floor + place - rank) * width, 9) for place in range(len(LETTERS) + 1)]
        if _are_fair(edges, asked, rank):
            question = f"{asks.question or part.prompt} In which range does it lie?"
            spans = dict(zip(LETTERS, pairwise(edges), strict=True))
            return OptionSet(question, _options(edges, asked), rank, [asked], part, spans)
    return None


def _are_fair(edges: list[float], asked: Asked, rank: int) -> bool:
    part = asked.part
    places = {
        bisect_right(edges, wrong.value + sign * wrong.tolerance) - 1 for wrong in part.mistakes for sign in (-1, 1)
    }
    return (
        rank not in places
        and len(places.intersection(range(len(LETTERS)))) >= _FEWEST_NAMED
        and part.is_possible(edges[0])
        and part.is_possible(edges[-1])
        and all(abs(part.value - edge) > DECISIVE_LEAD * part.tolerance for edge in edges)
    )


def _options(edges: list[float], asked: Asked) -> list[Option]:
    bounds = padded([in_full(Fraction(str(edge))) for edge in edges])
    return [
        Option(f"At least ‹{bounds[place]}› but less than ‹{bounds[place + 1]}›", _causes_between(low, high, asked))
        for place, (low, high) in enumerate(pairwise(edges))
    ]


def _causes_between(low: float, high: float, asked: Asked) -> tuple[Cause, ...]:
    """A mistake that leads to several values in the range is explained once."""
    causes: dict[str, Cause] = {}
    for slip, wrong, _ in asked.outcomes:
        if low <= round(wrong.value, 9) < high and slip.mistake.name not in causes:
            value = shown(Fraction(f"{wrong.value:.9f}"))
            causes[slip.mistake.name] = slip.mistake, f"A wrong value of ‹{value}› lies here. {wrong.feedback}"
    return tuple(causes.values())
