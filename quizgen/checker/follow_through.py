"""Judges an answer by the student's own earlier ones, so that one slip costs one mark.

Numbers and choices work alike: the part's stored working or rule is replayed with the student's answers in it.
"""

import math
from collections.abc import Iterator, Mapping
from itertools import islice, product
from typing import NamedTuple

from quizgen.checker.numbers import Reading
from quizgen.maths.drift import Estimate
from quizgen.maths.tolerance import band, estimate, estimates, within
from quizgen.model.problem import ChoicePart, NumberPart, Part, Problem, WrongChoice, WrongValue, parts_built_on
from quizgen.model.working import ORDERS, Answer, Comparison, Lookup, Picked, Rule, Source, Working

# Each earlier answer may be carried in two ways, so the combinations double with every one. Only the first are tried.
_MOST_WAYS_TO_CARRY = 32


class EarlierAnswer(NamedTuple):
    """A student's readable answer to an earlier part."""

    is_correct: bool
    shows_work: bool
    """It is right, nearly right, or where a known mistake leads."""
    reading: Reading | None = None
    meant: float | None = None
    """The key or the mistake's value that the number was rounded from, if that is known."""
    picked: tuple[str, ...] = ()


EarlierAnswers = Mapping[int, EarlierAnswer]
"""By the part's place in its problem."""


class OwnWorking:
    """The problem as it stands once the student's earlier answers replace the true ones."""

    def __init__(self, problem: Problem, part: Part, earlier: EarlierAnswers) -> None:
        self._problem, self._part = problem, part
        self._built_on = parts_built_on(part) if earlier else []
        self._answers = {place: earlier[place] for place in self._built_on if place in earlier}
        self.answered = sorted(self._answers)
        """The places of the parts that this one is built on, and that the student has answered."""
        self.slipped = [place for place in self.answered if not earlier[place].is_correct]

    def leads_to(self, value: float, mistake: WrongValue | None = None) -> bool:
        """Whether the part's formula, or a mistaken form of it, leads from the student's answers to the value."""
        part, decimals = self._part, self._problem.working_decimals
        assert isinstance(part, NumberPart)
        if not self.answered or not all(map(self._is_possible, self.slipped)):
            return False
        working = part.working.changed(mistake.changes or {}, mistake.routes) if mistake else part.working
        for carried in self._ways_to_carry():
            centre, tolerance = band(working.routes, self._inputs(working, carried), part.decimals, decimals)
            # An earlier answer near zero, as a divisor, would give a band wide enough to hold any guess.
            tolerance = min(tolerance, max(abs(centre) / 100, 100 * part.tolerance))
            if within(value, centre, tolerance) if part.decimals else value.is_integer() and abs(value - centre) <= 0.5:
                return True
        return False

    def picked_by(self, rule: Rule | None) -> set[str] | None:
        """What a rule chooses from the student's answers. None if those cannot honestly decide it."""
        part = self._part
        assert isinstance(part, ChoicePart)
        if rule is None or not self.slipped or len(self.answered) < len(self._built_on):
            return None
        numbers = {place: own for place, own in self._answers.items() if own.reading}
        is_guesswork = len(numbers) > 1 and not any(own.shows_work for own in numbers.values())
        if is_guesswork or not all(map(self._is_possible, self.slipped)):
            return None
        typed = {
            place: (own.reading.value, 0.0) for place, own in numbers.items() if own.reading and not own.is_correct
        }
        scores = {
            contender.choice: self._value(contender.score, typed)[0]
            for contender in rule.contenders
            if all(self._holds(condition, typed) for condition in contender.conditions)
        }
        if any(map(math.isnan, scores.values())):
            return None
        best = (max if rule.largest else min)(scores.values(), default=0)
        picked = {choice for choice, score in scores.items() if _order(score, best) == 0}
        return picked if part.several or len(picked) == 1 else None

    def further_mistakes_giving(self, value: float) -> list[WrongValue]:
        """The mistakes that lead to the value when they are made on top of the student's wrong answers."""
        assert isinstance(self._part, NumberPart)
        on_top = (wrong for wrong in self._part.mistakes if wrong.changes is not None)
        return [wrong for wrong in on_top if self.leads_to(value, wrong)] if self.slipped else []

    def further_mistakes_picking(self, picked: set[str]) -> list[WrongChoice]:
        assert isinstance(self._part, ChoicePart)
        return [wrong for wrong in self._part.mistakes if self.picked_by(wrong.rule) == picked]

    def _is_possible(self, place: int) -> bool:
        part, own = self._problem.parts[place], self._answers[place]
        if isinstance(part, NumberPart) and own.reading:
            return part.is_possible(own.reading.value) and bool(part.decimals or own.reading.value.is_integer())
        return len(own.picked) == 1 or (isinstance(part, ChoicePart) and part.several)

    def _ways_to_carry(self) -> Iterator[dict[int, Estimate]]:
        """A student may use each number as they typed it, or a longer one that it stands for."""
        ways = {place: self._values_carried(place) for place, own in self._answers.items() if own.reading}
        yield {place: forms[-1] for place, forms in ways.items()}
        for forms in islice(product(*ways.values()), _MOST_WAYS_TO_CARRY):
            yield dict(zip(ways, forms, strict=True))

    def _values_carried(self, place: int) -> list[Estimate]:
        part, own = self._problem.parts[place], self._answers[place]
        assert isinstance(part, NumberPart)
        assert own.reading
        value, typed_decimals = own.reading.value, own.reading.decimals or 0
        if not part.decimals:
            return [(int(value), 0.0)]
        # An answer that is one decimal short may have been rounded from a longer one. A rounder one is taken as it is.
        is_one_short = typed_decimals == part.decimals - 1 > 0
        error = 0.5 * 10.0**-typed_decimals if is_one_short else 10.0 ** -max(typed_decimals, part.decimals)
        as_typed = [] if within(value, part.value, 0) else [(value, error)]
        return as_typed + ([] if own.meant is None else [estimate(own.meant, self._problem.working_decimals)])

    def _inputs(self, working: Working, carried: Mapping[int, Estimate]) -> dict[str, Estimate]:
        own = {name: self._value(source, carried) for name, source in working.sources.items()}
        return estimates(working.inputs, self._problem.working_decimals) | own

    def _value(self, source: Source, carried: Mapping[int, Estimate]) -> Estimate:
        decimals = self._problem.working_decimals
        if isinstance(source, Answer):
            part = self._problem.parts[source.part]
            assert isinstance(part, NumberPart)
            return carried.get(source.part) or estimate(part.value if part.decimals else round(part.value), decimals)
        if isinstance(source, Lookup):
            return self._value(source.values.get(self._choice(source.part), math.nan), carried)
        if isinstance(source, Working):
            return band(source.routes, self._inputs(source, carried), None, decimals)
        return (source, 0.0) if math.isnan(source) else estimate(source, decimals)

    def _choice(self, place: int) -> str:
        part = self._problem.parts[place]
        assert isinstance(part, ChoicePart)
        return next(iter(self._answers[place].picked if place in self._answers else part.key), "")

    def _holds(self, condition: Comparison | Picked, typed: Mapping[int, Estimate]) -> bool:
        if isinstance(condition, Picked):
            return self._choice(condition.part) in condition.choices
        left, right = (self._value(side, typed)[0] for side in (condition.left, condition.right))
        # An equality among wrong values is a tie that the student has made, and earns nothing.
        return (
            condition.relation != "="
            and not math.isnan(left - right)
            and _order(left, right) in ORDERS[condition.relation]
        )


def _order(first: float, second: float) -> int:
    """The sign of the difference, which is 0 within the noise of floats."""
    return 0 if math.isclose(first, second, rel_tol=1e-11, abs_tol=1e-11) else 1 if first > second else -1
