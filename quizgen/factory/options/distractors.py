"""The numbers that could stand beside a key: where its mistakes lead, and then decoys."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from quizgen.authoring import Asked, Derived, Draft, Stream
from quizgen.authoring.answers import Outcome, steps_to
from quizgen.authoring.fairness import UnfairError
from quizgen.authoring.mistakes import general_mistake
from quizgen.authoring.wrong_values import double_slips
from quizgen.factory.options.option import WRONG_OPTIONS, Cause
from quizgen.maths.tolerance import ANSWER_DECIMALS
from quizgen.model.general_mistakes import EARLIER_STEP, OTHER_MODEL
from quizgen.model.problem import NumberPart

# A value this many times the key's size is ruled out at a glance.
_MOST_TIMES_THE_KEY = 30
_FEWEST_DIGITS = 2
# A decoy nearer to the key than this share of it would test rounding, not method.
_LEAST_DECOY_GAP = 0.012
_SHARE_OF_NAMED_SWAPS = 0.6


class Distractor(NamedTuple):
    units: int
    """Its value, in units of the last decimal printed."""
    causes: tuple[Cause, ...] = ()


class DistractorPool:
    """Every number is rounded as the key is, so that none looks cleaner than another."""

    def __init__(self, draft: Draft, asked: Asked, *, rows_first: bool = False) -> None:
        """`rows_first` puts the other rows' values ahead of all but the commonest mistake."""
        self._part = part = asked.part
        self.decimals = _decimals_to_print(part)
        self._scale: int = 10**self.decimals
        self.key = self.units(part.value)
        self._size = max(abs(self.key), 10)
        # Rounded working must leave a student nearer to their own option than to any other.
        self.least_gap: int = math.floor(3 * asked.drift(draft.working_decimals) * self._scale) + 1
        self._causes: dict[int, tuple[Cause, ...]] = {}
        self._draft, self._asked = draft, asked
        ahead = 1 if rows_first else len(asked.outcomes)
        self._add(asked.outcomes[:ahead])
        self._add_other_values()
        self._add(asked.outcomes[ahead:])
        self._has_doubles = False
        self.commonest = next((Distractor(*first) for first in self._causes.items()), None)

    def units(self, value: float) -> int:
        return int(math.copysign(math.floor(abs(value) * self._scale + 0.5 + 1e-7), value))

    def printed(self, five: Sequence[Distractor]) -> list[str]:
        """All with the same decimals, and no more than some of them need."""
        decimals, common = self.decimals, math.gcd(*[item.units for item in five])
        while decimals and common % 10 == 0:
            decimals, common = decimals - 1, common // 10
        return [f"{item.units / self._scale:.{decimals}f}" for item in five]

    def likeliest(self, rank: int, draw: Stream) -> list[Distractor]:
        """The key at `rank` among the likeliest mistakes, in ascending order. Decoys fill any places left."""
        five = [Distractor(self.key)]
        for side, places in ((-1, rank), (1, WRONG_OPTIONS - rank)):
            for _ in range(places):
                found = next(iter(self._unused(side, five)), None) or self._decoy(side, five, draw)
                if found is None:
                    raise UnfairError("the answer was too near its limits to have wrong options on both sides")
                five.append(found)
        return sorted(five)

    def with_a_swap(self, five: Sequence[Distractor], draw: Stream) -> list[Distractor]:
        """The same, with one wrong option changed for another on its side of the key."""
        old = draw.pick([item for item in five if item.units != self.key])
        side = 1 if old.units > self.key else -1
        unused, others = self._unused(side, five), [item for item in five if item is not old]
        new = draw.pick(unused) if unused and draw.chance(_SHARE_OF_NAMED_SWAPS) else self._decoy(side, others, draw)
        return sorted([*others, new or old])

    def _unused(self, side: int, taken: Sequence[Distractor]) -> list[Distractor]:
        """There are many double slips to work out, so that waits until single slips run short."""
        on_that_side = [units for units in self._causes if (units - self.key) * side > 0]
        found = [Distractor(units, self._causes[units]) for units in on_that_side if self._stands_apart(units, taken)]
        if found or self._has_doubles:
            return found
        self._has_doubles = True
        self._add(
            double_slips(self._asked, self._part.decimals or ANSWER_DECIMALS, self._draft.working_decimals),
            only_new=True,
        )
        return self._unused(side, taken)

    def _stands_apart(self, units: int, others: Sequence[Distractor]) -> bool:
        return min([abs(units - other.units) for other in others]) >= self.least_gap

    def _is_believable(self, units: int) -> bool:
        is_near = self.least_gap <= abs(units - self.key) <= _MOST_TIMES_THE_KEY * self._size
        return is_near and self._part.is_possible(units / self._scale)

    def _decoy(self, side: int, taken: Sequence[Distractor], draw: Stream) -> Distractor | None:
        """A value below the key (side -1) or above it (1). Some repeat a gap that a mistake makes."""
        gaps = sorted(abs(units - self.key) for units in self._causes)[:WRONG_OPTIONS]
        # A key that ends in 0 or 5 needs company that does too.
        is_round = self.key % 5 == 0 and draw.chance(0.7)
        grain, starts = (5, [self.key]) if is_round else (1, [item.units for item in taken])
        for _ in range(24):
            step = draw.pick(gaps) if gaps and draw.chance(0.3) else draw.uniform(0.1, 0.6) ** 2 * self._size
            units = draw.pick(starts) + draw.pick((side, side, -side)) * grain * max(1, round(step / grain))
            if (
                (units - self.key) * side > self._size * _LEAST_DECOY_GAP
                and self._stands_apart(units, taken)
                and self._is_believable(units)
            ):
                return Distractor(units, self._causes.get(units, ()))
        return None

    def _add(self, outcomes: Iterable[Outcome], *, only_new: bool = False) -> None:
        for slip, wrong, _ in outcomes:
            self._offer(wrong.value, (slip.mistake, wrong.feedback), only_new=only_new)

    def _offer(self, value: float, cause: Cause, *, only_new: bool) -> None:
        units = self.units(value)
        is_whole_enough = self._part.decimals or abs(value - units) < 1e-6
        if is_whole_enough and self._is_believable(units) and not (only_new and units in self._causes):
            self._causes[units] = (*self._causes.get(units, ()), cause)

    def _add_other_values(self) -> None:
        """Another row's answer, or a step on the way, is what many students would hand in."""
        part = self._part
        for other in self._draft.parts:
            if isinstance(other, NumberPart) and other.quantity == part.quantity and other.model != part.model:
                feedback = f"That is the value for {other.model}."
                self._offer(other.value, (general_mistake(OTHER_MODEL), feedback), only_new=True)
        for step in steps_to(self._asked)[:-1]:
            is_a_count = isinstance(step, Asked) and step.quantity.is_count and part.decimals
            if (
                isinstance(step, Derived)
                and not (step.is_given or is_a_count)
                and 0.1 < abs(step.value / (part.value or 1)) < 10
            ):
                feedback = f"That is ‹{step.formula.symbol}›, which is only a step on the way."
                self._offer(step.value, (general_mistake(EARLIER_STEP), feedback), only_new=True)


def _decimals_to_print(part: NumberPart) -> int:
    """As many as the key has, or enough for two digits if the mistakes need them."""
    decimals = len(part.answer.partition(".")[2])
    is_coarse = any(abs(round(wrong.value, decimals) - wrong.value) > 1e-9 for wrong in part.mistakes)
    while is_coarse and decimals < part.decimals and abs(part.value) * 10**decimals < 10 ** (_FEWEST_DIGITS - 1):
        decimals += 1
    return decimals
