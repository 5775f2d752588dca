"""How an answer is reached from the givens and from earlier answers. Follow-through replays it with a student's own."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec

from quizgen.model.blocks import PartIndex
from quizgen.model.records import Record, Tagged

Relation = Literal["<", "≤", "=", "≥", ">"]
ORDERS: dict[Relation, tuple[int, ...]] = {"<": (-1,), "≤": (-1, 0), "=": (0,), "≥": (0, 1), ">": (1,)}
"""The signs of left minus right for which each relation holds."""


class Answer(Tagged, frozen=True):
    """The number that answers an earlier part."""

    part: PartIndex


class Lookup(Tagged, frozen=True):
    """A number that depends on the choice made in an earlier part."""

    part: PartIndex
    values: dict[str, Source]


class Working(Tagged, frozen=True):
    """A formula and its inputs. Each route is one way to arrange the formula, with its sums written out."""

    routes: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    inputs: dict[str, int | float]
    sources: dict[str, Answer | Lookup | Working] = {}
    """Where each input comes from, unless it is a given."""
    equation: str = ""
    """The formula as a student is shown it. It is empty for a number that is counted or read off."""

    def changed(self, changes: Mapping[str, Source], routes: tuple[str, ...]) -> Working:
        """The working of a student who makes a mistake in it."""
        numbers = {name: new for name, new in changes.items() if isinstance(new, (int, float))}
        sources = {name: source for name, source in self.sources.items() if name not in numbers}
        sources |= {name: new for name, new in changes.items() if not isinstance(new, (int, float))}
        return Working(routes or self.routes, self.inputs | numbers, sources)


Source = int | float | Answer | Lookup | Working


class Comparison(Tagged, frozen=True):
    left: Source
    relation: Relation
    right: Source


class Picked(Tagged, frozen=True):
    """Holds if the answer to an earlier part is one of these choices."""

    part: PartIndex
    choices: tuple[str, ...]


class Contender(Record, frozen=True):
    choice: str
    score: Source = 0
    conditions: tuple[Comparison | Picked, ...] = ()


class Rule(Record, frozen=True):
    """Of the contenders whose conditions hold, those with the smallest score are chosen."""

    contenders: tuple[Contender, ...]
    largest: bool = False

    @property
    def is_plain_ranking(self) -> bool:
        return not any(contender.conditions for contender in self.contenders)


def earlier_parts(*steps: Source | Rule | Contender | Comparison | Picked | None) -> list[int]:
    """The places of the answers that the steps are built on, however indirectly they use them."""
    places = []
    for step in steps:
        if isinstance(step, (Answer, Picked)):
            places.append(step.part)
        elif isinstance(step, Contender):
            places += earlier_parts(step.score, *step.conditions)
        elif isinstance(step, Working):
            places += earlier_parts(*step.sources.values())
        elif isinstance(step, Comparison):
            places += earlier_parts(step.left, step.right)
        elif isinstance(step, Lookup):
            places += step.part, *earlier_parts(*step.values.values())
        elif isinstance(step, Rule):
            places += earlier_parts(*step.contenders)
    return places
