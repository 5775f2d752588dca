"""A problem while it is being written: its question, its parts with their keys, and its solution."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from string import ascii_lowercase
from typing import Any, NamedTuple

from msgspec.structs import replace

from quizgen.blocks import Ask, Block, Grid, GridRow, Paragraph, Step, Steps, Task, Text
from quizgen.conventions import Convention, Criterion
from quizgen.expression import rounding
from quizgen.expression.formula import Formula
from quizgen.expression.tolerance import ANSWER_DECIMALS, WORKING_DECIMALS, band, estimates, overlap, within
from quizgen.quiz import (
    ChoicePart,
    Comparison,
    Level,
    NumberPart,
    Part,
    Problem,
    Ranking,
    Working,
    WrongChoice,
    WrongValue,
)
from quizgen.solver.exact import Exact, Result, preferred
from quizgen.solver.worked import worked_line

MAX_TOLERANCE = 0.05
# A winner leads by this many tolerances, so that no honest rounding can change a choice.
DECISIVE_LEAD = 5


class UnfairError(Exception):
    """These numbers make a poor problem. The factory draws again; `solve` asks for more decimals."""

    def __init__(self, quantity: str = "", *, more_working_helps: bool = False) -> None:
        self.quantity = quantity
        self.more_working_helps = more_working_helps


def require(condition: object) -> None:
    if not condition:
        raise UnfairError


class Slip(NamedTuple):
    """A mistake, as the one thing that it changes: some of the inputs, or the formula."""

    mistake: str
    feedback: Text
    changes: Mapping[str, Exact | float] = {}
    formula: Formula | None = None


class Asked(NamedTuple):
    place: int
    part: NumberPart
    result: Result
    slips: Sequence[Slip]

    def double_slips(self) -> Iterator[WrongValue]:
        """Where two of the part's mistakes lead together. They fill options that no single mistake can."""
        part = self.part
        listed = {wrong.feedback for wrong in part.mistakes}
        for first, second in combinations([slip for slip in self.slips if slip.feedback in listed], 2):
            formula = first.formula or second.formula or self.result.formula
            changes = {**first.changes, **second.changes}
            independent = len(changes) == len(first.changes) + len(second.changes) and not (
                first.formula and second.formula
            )
            if independent and set(changes) <= set(formula.inputs):
                numbers = {name: _as_number(value) for name, value in {**self.result.inputs, **changes}.items()}
                with suppress(ArithmeticError, ValueError):
                    value, tolerance = band(
                        formula.routes, estimates(numbers, WORKING_DECIMALS), part.decimals, WORKING_DECIMALS
                    )
                    feedback = f"Two mistakes together. First: {first.feedback} Second: {second.feedback}"
                    yield WrongValue("two-mistakes", value, tolerance, feedback)


class Chosen(NamedTuple):
    place: int
    part: ChoicePart


class Draft:
    def __init__(self, number: int, convention: Convention, working_decimals: int = WORKING_DECIMALS) -> None:
        self.number = number
        self.convention = convention
        self.working_decimals = working_decimals
        self.decimals: dict[str, int] = {}
        """The quantities that are asked to other than three decimals."""
        self.lenient: set[str] = set()
        """Quantities that cannot be redrawn: any tolerance stands, and a mistake too near the key is dropped."""
        self.close_calls_stand = False
        """Set where the numbers are a user's, so that a winner need not lead by much, or at all."""
        self.givens: dict[str, Any] = {}
        self.stem: list[Block] = []
        self.parts: list[Part] = []
        self.solution: list[Block] = []
        self._formulas: dict[str, Step] = {}
        self._grids: list[Grid] = []

    def tell(self, *content: Text | Block) -> None:
        """Add to the question. What is to be found belongs in the parts' prompts, not here."""
        self.stem += [Paragraph(item) if isinstance(item, str) else item for item in content]

    def explain(self, *content: Text | Block, lead: Text = "") -> None:
        """Add to the solution. It names models and quantities, never labels, so that it serves both styles."""
        for item in content:
            self.solution.append(Paragraph(item, lead) if isinstance(item, str) else item)
            lead = ""

    def work(self, *steps: Step) -> None:
        self.solution.append(Steps(steps))

    def step(self, source: Asked | Result, label: Text = "", *, detailed: bool = True) -> Step:
        """The worked line of an answer, or of a value on the way to one."""
        result, decimals = (
            (source.result, source.part.decimals) if isinstance(source, Asked) else (source, self.working_decimals)
        )
        return Step(label, worked_line(result, decimals, self.working_decimals, detailed=detailed))

    def formula(self, criterion: Criterion) -> Formula:
        """The convention's formula, which the sheet will now list."""
        formula = self.convention.formula(criterion)
        if criterion.name not in self._formulas:
            self._formulas[criterion.name] = Step(f"{criterion.best} is best", formula.equation)
        return formula

    def ask_number(
        self,
        quantity: str,
        prompt: Text,
        result: Result,
        slips: Iterable[Slip] = (),
        *,
        model: str | None = None,
        feeds: Mapping[str, Asked] | None = None,
        count: bool = False,
    ) -> Asked:
        """`feeds` names the formula's inputs that are earlier answers. A `count` must be given exactly."""
        formula, working = result.formula, self.working_decimals
        decimals = self.decimals.get(quantity, ANSWER_DECIMALS)
        numbers = {name: _as_number(value) for name, value in result.inputs.items()}
        inputs = estimates(numbers, working)
        key = (result.value, band(formula.routes, inputs, decimals, working)[1])
        if key[1] > MAX_TOLERANCE and quantity not in self.lenient:
            raise UnfairError(quantity, more_working_helps=True)
        mistakes, slips = [], list(slips)
        for mistake, feedback, changes, other_formula in slips:
            changed = inputs | estimates({n: _as_number(v) for n, v in changes.items()}, working) if changes else inputs
            try:
                wrong = band((other_formula or formula).routes, changed, decimals, working)
            except (ArithmeticError, ValueError):
                continue  # The mistake leads to no number at all.
            if not overlap(key, wrong):
                mistakes.append(WrongValue(mistake, float(wrong[0]), wrong[1], feedback))
            elif not within(wrong[0], key[0], 10.0 ** -(decimals + 8)) and quantity not in self.lenient:
                raise UnfairError(quantity, more_working_helps=abs(wrong[0] - key[0]) > 1.2 * 10.0**-decimals)
        part = NumberPart(
            label=self._next_label(),
            quantity=quantity,
            prompt=prompt,
            model=model,
            answer=result.rounded(decimals)[0],
            exact=result.exact,
            value=key[0],
            tolerance=0.0 if count else key[1],
            decimals=0 if count else decimals,
            working=Working(
                formula.routes,
                {name: numbers[name] for name in formula.inputs},
                {name: asked.place for name, asked in feeds.items() if name in formula.inputs} if feeds else {},
            ),
            mistakes=tuple(mistakes),
        )
        self.parts.append(part)
        return Asked(len(self.parts) - 1, part, result, slips)

    def ask_choice(
        self,
        quantity: str,
        prompt: Text,
        choices: Sequence[str],
        key: Sequence[str],
        mistakes: Iterable[WrongChoice] = (),
        *,
        model: str | None = None,
        rule: Ranking | Comparison | None = None,
        several: bool = False,
        aliases: Mapping[str, str] | None = None,
    ) -> Chosen:
        """A mistake that happens to lead to the key is left out."""
        part = ChoicePart(
            label=self._next_label(),
            quantity=quantity,
            prompt=prompt,
            model=model,
            answer=", ".join(key) or "none",
            choices=tuple(choices),
            key=tuple(key),
            several=several,
            aliases=dict(aliases or {}),
            rule=rule,
            mistakes=tuple(wrong for wrong in mistakes if set(wrong.picked) != set(key)),
        )
        self.parts.append(part)
        return Chosen(len(self.parts) - 1, part)

    def ask_best(
        self,
        quantity: str,
        prompt: Text,
        scores: Mapping[str, Asked],
        mistakes: Iterable[WrongChoice] = (),
        *,
        largest: bool = False,
        tie_is_the_lesson: bool = False,
    ) -> Chosen:
        """Ask which of some earlier answers is the smallest, or the largest."""
        winners = preferred({name: asked.result for name, asked in scores.items()}, largest=largest)
        best = scores[winners[0]].part
        if not self.close_calls_stand:
            require(len(winners) == 1 or tie_is_the_lesson)
            for name, asked in scores.items():
                lead = DECISIVE_LEAD * max(best.tolerance, asked.part.tolerance)
                require(name in winners or abs(asked.part.value - best.value) >= lead)
        rule = Ranking({name: asked.place for name, asked in scores.items()}, largest)
        return self.ask_choice(quantity, prompt, list(scores), winners, mistakes, rule=rule)

    def ask_comparison(
        self,
        quantity: str,
        prompt: Text,
        subject: Asked,
        against: Asked | Exact,
        outcomes: tuple[str, str, str],
        mistakes: Iterable[WrongChoice] = (),
        *,
        aliases: Mapping[str, str] | None = None,
    ) -> Chosen:
        """`outcomes` are the answers for the subject being below, equal to and above the other value."""
        if isinstance(against, Asked):
            other, rule = against.result, Comparison(subject.place, outcomes, other_part=against.place)
        else:
            other, rule = (
                Result(_CONSTANT, {"c": against}),
                Comparison(subject.place, outcomes, constant=float(against)),
            )
        order = subject.result.compare(other)
        require(order == 0 or abs(subject.result.value - other.value) >= DECISIVE_LEAD * subject.part.tolerance)
        choices, key = list(dict.fromkeys(outcomes)), [outcomes[order + 1]]
        return self.ask_choice(
            quantity, prompt, choices, key, mistakes, model=subject.part.model, rule=rule, aliases=aliases
        )

    def grid(
        self, instruction: Text, header: Sequence[Text], rows: Iterable[tuple[Text, Sequence[Asked | Chosen | None]]]
    ) -> None:
        """Lay parts out as a table of blanks. Ask them in reading order. Any other part gets a line of its own."""
        laid_out = tuple(GridRow(caption, tuple(cell and cell.place for cell in cells)) for caption, cells in rows)
        self._grids.append(Grid(instruction, tuple(header), laid_out))

    def warn_of(self, asked: Asked, *mistakes: str) -> None:
        """End the solution with the trap: the first of these mistakes that the part invites, with its numbers."""
        part = asked.part
        for mistake in mistakes:
            for wrong in part.mistakes:
                if wrong.mistake == mistake:
                    value = rounding.fixed(wrong.value, part.decimals)
                    if within(float(value), wrong.value, 10.0 ** -(part.decimals + 8)) and "." in value:
                        value = value.rstrip("0").rstrip(".")
                    whose = f" for {part.model}" if part.model else ""
                    text = f"Did you get ‹{value}›{whose}, in place of ‹{part.answer}›? {wrong.feedback}"
                    self.explain(text, lead="The trap.")
                    return

    def ask_only(self, part: Part) -> None:
        """Replace every part with this one."""
        self.parts, self._grids = [part], []

    def finish(self, kind: str, level: Level) -> Problem:
        parts = self.parts if len(self.parts) > 1 else [replace(self.parts[0], label=str(self.number))]
        return Problem(
            number=self.number,
            kind=kind,
            level=level,
            convention=self.convention.name,
            givens=self.givens,
            formulas=tuple(self._formulas.values()),
            stem=tuple(self.stem),
            tasks=self._tasks(),
            parts=tuple(parts),
            solution=tuple(self.solution),
            working_decimals=self.working_decimals,
        )

    def _tasks(self) -> tuple[Task, ...]:
        tasks: dict[int, Task] = {}
        loose = set(range(len(self.parts)))
        for grid in self._grids:
            places = [place for row in grid.rows for place in row.parts if place is not None]
            tasks[min(places)] = grid
            loose.difference_update(places)
        tasks |= {place: Ask(place) for place in loose}
        return tuple(tasks[place] for place in sorted(tasks))

    def _next_label(self) -> str:
        return f"{self.number}{_letters(len(self.parts))}"


_CONSTANT = Formula("c", "c")


def _letters(index: int) -> str:
    """a to z, then aa, ab and so on."""
    turns, letter = divmod(index, len(ascii_lowercase))
    return (_letters(turns - 1) if turns else "") + ascii_lowercase[letter]


def _as_number(value: Exact | float) -> float:
    if isinstance(value, int | float):
        return value
    return value.numerator if value.denominator == 1 else value.numerator / value.denominator
