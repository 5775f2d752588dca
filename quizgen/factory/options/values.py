"""Options that are numbers, alone or paired with a choice."""

import math
from collections.abc import Iterable, Sequence

from quizgen.blocks import Text
from quizgen.expression.rounding import fixed
from quizgen.factory.leads import PairLead, ValueLead
from quizgen.factory.options.guessing import guard
from quizgen.factory.options.option import LETTERS, Option, Options
from quizgen.factory.plan import Plan
from quizgen.quiz import WrongValue
from quizgen.solver.draft import DECISIVE_LEAD, Asked, UnfairError, require

_ATTEMPTS = 48


def value_options(lead: ValueLead, plan: Plan, rank: int) -> Options:
    field = _Field(lead.asked, lead.above, lead.below, ())
    key = field.option(lead.asked.part.value)
    return field.fill(lead.asked.part.prompt, key, field.mistaken(lead.asked.part.mistakes, ""), plan, rank)


def pair_options(lead: PairLead, plan: Plan, rank: int) -> Options:
    chosen = lead.chosen.part
    require(len(chosen.key) == 1)
    winner = chosen.key[0]
    part = lead.values[winner].part
    field = _Field(lead.values[winner], lead.above, lead.below, list(lead.values))
    named = field.mistaken(part.mistakes, winner)
    for wrong in chosen.mistakes:
        rival = lead.values.get(wrong.picked[0]) if len(wrong.picked) == 1 else None
        if rival and field.looks_right(rival.part.value):
            named.append(field.option(rival.part.value, wrong.picked[0], ((wrong.mistake, wrong.feedback),)))
    return field.fill(lead.question, field.option(part.value, winner), named, plan, rank)


class _Field:
    """The numbers that look as good an answer as the key does."""

    def __init__(self, asked: Asked, above: float | None, below: float | None, choices: Sequence[str]) -> None:
        self.asked = asked
        self.part = part = asked.part
        self.choices = choices
        self.low = -math.inf if above is None else above
        self.high = math.inf if below is None else below
        self.decimals = len(part.answer.partition(".")[2])
        self.is_clean = math.isclose(float(part.answer), part.value, abs_tol=1e-12)
        self.unit = 10.0**-self.decimals
        if self.is_clean and part.answer[-1] == "5" and self.decimals:
            self.unit *= 5
        self.least_gap = max(DECISIVE_LEAD * part.tolerance, 1e-9)

    def looks_right(self, value: float) -> bool:
        on_grid = abs(value - round(value, self.decimals)) < 1e-9
        return self.low < value < self.high and (on_grid or not self.is_clean)

    def option(self, value: float, choice: str = "", causes: tuple[tuple[str, Text], ...] = ()) -> Option:
        is_key = value == self.part.value
        number = self.part.answer if is_key else fixed(round(float(value), 9), self.decimals)
        # A model called B must not be mistaken for option B.
        name = f"Model {choice}" if len(choice) == 1 and choice in LETTERS else choice
        return Option(f"{name}, ‹{number}›" if choice else number, causes, number, choice)

    def mistaken(self, mistakes: Iterable[WrongValue], choice: str) -> list[Option]:
        believable = (wrong for wrong in mistakes if self.looks_right(wrong.value))
        return [self.option(wrong.value, choice, ((wrong.mistake, wrong.feedback),)) for wrong in believable]

    def fill(self, question: Text, key: Option, named: list[Option], plan: Plan, rank: int) -> Options:
        """Put `rank` options below the key and the rest above, with as many named mistakes as the guard allows."""
        is_unguessable, named = guard(plan.outcome), _merged(named)
        steps, doubles = self._steps(named), self.mistaken(self.asked.double_slips(), key.choice)
        for attempt in range(2 * _ATTEMPTS):
            if attempt == _ATTEMPTS:
                is_unguessable = guard(plan.draw)  # Some allowances cannot be met with any mistake on show.
            room = {-1: rank, 1: len(LETTERS) - 1 - rank}
            options = [key]
            # Later attempts give up named mistakes for more freedom, but keep one until the very end.
            most = len(LETTERS) - attempt % _ATTEMPTS * (len(LETTERS) - 1) // _ATTEMPTS - (attempt > 1.9 * _ATTEMPTS)
            for option in plan.draw.shuffled(named) + plan.draw.shuffled(doubles):
                side = 1 if float(option.number) > self.part.value else -1
                if len(options) < most and room[side] and self._stands_apart(option, options):
                    options.append(option)
                    room[side] -= 1
            if self._pad(options, room, steps, named + doubles, plan):
                options.sort(key=lambda option: float(option.number))
                if is_unguessable(options, key):
                    return Options(question, options, rank)
        raise UnfairError

    def _steps(self, named: list[Option]) -> list[float]:
        """Gaps for unnamed options: those that the mistakes make, so that no gap marks the key out."""
        value = self.part.value
        size = min(max(abs(value), 10 * self.unit), value - self.low, self.high - value)
        gaps = {round(abs(float(option.number) - float(self.part.answer)), 9) for option in named}
        steps = sorted(gap for gap in gaps if self.least_gap <= gap <= size)[:3]
        finest = self.unit * max(1, round(float(f"{max(size / 15, 2 * self.least_gap):.1g}") / self.unit))
        return steps + ([finest] if len(steps) < 2 or steps[0] > size / 5 else [])

    def _pad(
        self, options: list[Option], room: dict[int, int], steps: list[float], named: list[Option], plan: Plan
    ) -> bool:
        draw = plan.draw
        for _ in range(40):
            if len(options) == len(LETTERS):
                break
            value = float(draw.pick(options).number) + draw.pick(steps) * draw.pick((-3, -2, -1, -1, 1, 1, 2, 3))
            side = 1 if value > self.part.value else -1
            if not (room[side] and self.low < round(value, 9) < self.high):
                continue
            option = self.option(value, draw.pick(self.choices) if self.choices else "")
            option = next((twin for twin in named if twin.text == option.text), option)
            if self._stands_apart(option, options):
                options.append(option)
                room[side] -= 1
        return len(options) == len(LETTERS)

    def _stands_apart(self, option: Option, others: list[Option]) -> bool:
        return all(abs(float(option.number) - float(other.number)) >= self.least_gap for other in others)


def _merged(options: list[Option]) -> list[Option]:
    """Mistakes that print alike make one option, which names them all."""
    merged: dict[str, Option] = {}
    for option in options:
        earlier = merged.get(option.text)
        merged[option.text] = option._replace(causes=earlier.causes + option.causes) if earlier else option
    return list(merged.values())
