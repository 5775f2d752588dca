"""Options that are ranges. They suit mistakes whose values are too untidy to stand beside the key."""

import math
from bisect import bisect_right
from fractions import Fraction
from itertools import pairwise

from quizgen.expression.rounding import in_full
from quizgen.factory.leads import ValueLead
from quizgen.factory.options.option import LETTERS, Option, Options
from quizgen.solver.draft import DECISIVE_LEAD, UnfairError

_WIDTHS = [digit * Fraction(10) ** power for power in range(2, -4, -1) for digit in (5, 2, 1)]


def range_options(lead: ValueLead, rank: int) -> Options:
    """The widest round ranges that keep every mistake out of the key's, which comes at place `rank`."""
    part = lead.asked.part
    for width in _WIDTHS:
        if width > max(abs(part.value) / 4, 0.5 if abs(part.value) >= 1 else 0.02):
            continue
        for shift in (0, Fraction(1, 2)):
            floor = (math.floor(part.value / width - shift) + shift) * width
            edges = [floor + (place + 1 - rank) * width for place in range(len(LETTERS) - 1)]
            if _are_fair([float(edge) for edge in edges], lead, rank):
                return Options(f"{part.prompt} In which range does it lie?", _options(edges, lead), rank)
    raise UnfairError


def _are_fair(edges: list[float], lead: ValueLead, rank: int) -> bool:
    part = lead.asked.part
    return (
        (lead.above is None or edges[0] > lead.above)
        and (lead.below is None or edges[-1] < lead.below)
        and all(abs(part.value - edge) > DECISIVE_LEAD * part.tolerance for edge in edges)
        and all(
            bisect_right(edges, wrong.value + sign * wrong.tolerance) != rank
            for wrong in part.mistakes
            for sign in (-1, 1)
        )
    )


def _options(edges: list[Fraction], lead: ValueLead) -> list[Option]:
    bounds = [f"‹{in_full(edge)}›" for edge in edges]
    texts = [
        f"Less than {bounds[0]}",
        *(f"At least {low} but less than {high}" for low, high in pairwise(bounds)),
        f"At least {bounds[-1]}",
    ]
    causes: list[list[tuple[str, str]]] = [[] for _ in texts]
    part = lead.asked.part
    for wrong in sorted(part.mistakes, key=lambda wrong: abs(wrong.value - part.value)):
        found = causes[bisect_right(edges, round(wrong.value, 9))]
        if all(wrong.mistake != mistake for mistake, _ in found):
            found.append((wrong.mistake, f"One route here gives about ‹{wrong.value:.3f}›. {wrong.feedback}"))
    return [Option(text, tuple(found)) for text, found in zip(texts, causes, strict=True)]
