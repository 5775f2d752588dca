"""Ways to pick an option without doing the problem, and how far a set of options is open to them."""

import math
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from quizgen.authoring import Stream

_SHARE_ALLOWED_TO_POINT = 0.25
_ENDING_NUMBER = re.compile(r"(?:^|, )(-?[\d.]*\d)$")


class Appearance:
    """What can be seen of five options at a glance. If they have numbers, those are in ascending order."""

    def __init__(self, texts: Sequence[str], numbers: Sequence[str] = ()) -> None:
        self.lengths = list(map(len, texts))
        self.openings = [text.partition(" ")[0] for text in texts]
        tails = [number.partition(".")[2] for number in numbers]
        self.scale = 10 ** max(map(len, tails), default=0)
        self.values = [round(float(number) * self.scale) for number in numbers]
        """Each number, in units of the last decimal printed."""
        self.tails = [tail.rstrip("0") for tail in tails]
        self.places = list(map(len, self.tails))
        self.gaps = [sorted([abs(value - other) for other in self.values])[1:] for value in self.values]
        """Each number's distances from the others, nearest first."""


class Strategy(NamedTuple):
    name: str
    scores: Callable[[Appearance], Sequence[float]]
    """The guesser takes one of the highest."""
    weight: float = 1
    """How much it matters. Those that a key most often falls to weigh more."""
    always_points: bool = False
    """It singles out some option in nearly every set, so it has to lead to the key now and then."""

    def short_list(self, seen: Appearance) -> list[int]:
        return _highest(self.scores(seen))


def _highest(scores: Sequence[float]) -> list[int]:
    best = max(scores)
    return [place for place, score in enumerate(scores) if score == best]


def _frequencies(features: Sequence[object]) -> list[int]:
    return list(map(features.count, features))


def _nearness(values: Sequence[int], centre: float) -> list[float]:
    return [-abs(value - centre) for value in values]


BY_TEXT = (
    Strategy("the longest", lambda seen: seen.lengths, 2),
    Strategy("the shortest", lambda seen: [-length for length in seen.lengths], 2),
    Strategy("the commonest first word", lambda seen: _frequencies(seen.openings)),
    Strategy("the rarest first word", lambda seen: [-count for count in _frequencies(seen.openings)]),
)
BY_NUMBER = (
    Strategy("most neighbours two away", lambda seen: [near.count(2 * seen.scale) for near in seen.gaps], 1.5),
    Strategy("midway between two", lambda seen: [-len(set(near)) for near in seen.gaps]),
    Strategy("the commonest decimals", lambda seen: _frequencies(seen.tails)),
    Strategy("the commonest number of decimals", lambda seen: _frequencies(seen.places)),
    Strategy("the fewest decimals", lambda seen: [-count for count in seen.places]),
    Strategy("the most decimals", lambda seen: seen.places),
    Strategy("one that ends in 0 or 5", lambda seen: [value % 5 == 0 for value in seen.values]),
    Strategy("one with the nearest neighbour", lambda seen: [-near[0] for near in seen.gaps], 0.6, True),
    Strategy("the centre of the tightest three", lambda seen: [-near[0] - near[1] for near in seen.gaps], 0.4, True),
    Strategy("nearest the mean", lambda seen: _nearness(seen.values, sum(seen.values) / 5), 0.4, True),
    Strategy(
        "nearest the mid-range", lambda seen: _nearness(seen.values, (seen.values[0] + seen.values[-1]) / 2), 0.4, True
    ),
    Strategy("the one furthest from its neighbours", lambda seen: [near[0] for near in seen.gaps], 0.4, True),
)


def numbers_in(texts: Sequence[str]) -> list[str]:
    """The number that each option is or ends with, if they all have one."""
    numbers = [found[1] for text in texts if (found := _ENDING_NUMBER.search(text))]
    return numbers if len(numbers) == len(texts) else []


class ClueCounter:
    """Counts the clues that lead to the key. A few, drawn before any set is made, are allowed and not counted.

    Were a clue never to lead to the key, ruling it out would be a clue too.
    """

    def __init__(self, draw: Stream, strategies: Sequence[Strategy], share_allowed: float) -> None:
        self._counted = [
            strategy
            for strategy in strategies
            if not draw.chance(_SHARE_ALLOWED_TO_POINT if strategy.always_points else share_allowed)
        ]

    def clue_weight(self, seen: Appearance, key: int, enough: float = math.inf) -> float:
        """The total weight of the counted clues that lead to the key. Counting stops at `enough`."""
        total = 0.0
        for strategy in self._counted:
            scores = strategy.scores(seen)
            if scores[key] == max(scores) > min(scores):
                picks = _highest(scores)
                # A guesser may settle a short list by taking its first or its last.
                # A clue that says nothing leaves them with A or E anyway, so there it adds nothing.
                is_picked_anyway = key in (0, len(scores) - 1) and not strategy.always_points
                is_settled = key in (picks[0], picks[-1]) and not is_picked_anyway
                total += strategy.weight * (1 if is_settled else 1 / len(picks) - 1 / len(scores))
                if total >= enough:
                    break
        return total
