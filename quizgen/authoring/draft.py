"""A problem while it is being written: its question, its parts with their keys, and its solution."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import Any

from msgspec.structs import replace

from quizgen.authoring.answers import Asked, Chosen, Derived, working_of
from quizgen.authoring.fairness import require
from quizgen.authoring.kind import Quantity
from quizgen.authoring.mistakes import Mistake, Slip, WrongPick
from quizgen.authoring.parts import fair_outcomes, least_possible, stored_rule, with_the_key_unquoted
from quizgen.authoring.rules import ChoiceRule
from quizgen.authoring.solution import Content, Solution, Subject, require_content
from quizgen.authoring.wrong_values import key_and_outcomes
from quizgen.errors import AuthorError
from quizgen.maths.exact import Result, Scalar, given
from quizgen.maths.formula import Formula
from quizgen.maths.prose import legend
from quizgen.maths.tolerance import ANSWER_DECIMALS, WORKING_DECIMALS
from quizgen.model.blocks import Ask, Block, Grid, GridRow, Paragraph, Step, Table, Task, Text
from quizgen.model.problem import ChoicePart, Hint, Level, NumberPart, OptionPart, Part, Problem, WrongChoice


class Draft:
    """A kind tells the givens, asks the parts and explains the solution, in any order."""

    def __init__(self, number: int, convention: str, decimals: int = ANSWER_DECIMALS) -> None:
        self.number = number
        self.convention = convention
        self.decimals = decimals
        self.working_decimals = self._paper_working_decimals = max(WORKING_DECIMALS, decimals + 1)
        self.givens: dict[str, Any] = {}
        """Every number that the question gives, for `key --json`. Problems with the same givens count as repeats."""
        self.decimals_of: dict[str, int] = {}
        """The quantities that are asked to other decimals, which the question must then state."""
        self.lenient: set[str] = set()
        """Quantities that cannot be redrawn: any tolerance stands, and a mistake too near the key is dropped."""
        self.close_calls_stand = False
        """Set where the numbers are a user's, so that a winner need not lead by much, or at all."""
        self.stem: list[Block] = []
        self.parts: list[Part] = []
        self.solution = Solution()
        self.hints: dict[str, tuple[Hint, ...]] = {}
        self.mistakes: dict[str, Mistake] = {}
        self.paper_decimals = decimals
        self._own_formulas: dict[Formula, None] = {}
        self._shared_formulas: dict[Formula, Step] = {}
        self._formula_source: Text = ""
        self._grids: list[Grid] = []
        self._needed: Collection[Subject] | None = None

    def tell(self, *content: Text | Block) -> None:
        """Add to the question. What is to be found belongs in the parts' prompts, not here."""
        require_content(content, "tell")
        self.stem += [Paragraph(item) if isinstance(item, str) else item for item in content]

    def show_extract(self, caption: Text, extract: Table) -> None:
        """Add values from the normal, t or chi-square table. An exam has those tables whole, and leaves this out."""
        self.tell(Paragraph(caption, is_extract=True), replace(extract, is_extract=True))

    def show_formulas(self, *formulas: Formula) -> None:
        """Print these under the question, unless the paper is closed-book."""
        self._own_formulas |= dict.fromkeys(formulas)

    def list_formula(self, formula: Formula, source: Text) -> None:
        """Put one of the convention's formulas in the box at the top of the paper. `source` says whose it is."""
        self._shared_formulas[formula] = Step("", formula.equation)
        self._formula_source = source

    def keep_decimals(self, working: int, answer: int = 0) -> None:
        """Have students keep more decimals than the paper asks, and tell them so. Call it before asking any part."""
        self.decimals = max(self.decimals, answer)
        self.working_decimals = max(self.working_decimals, working, self.decimals + 1)

    def derive(self, result: Result | Scalar, *slips: Slip) -> Derived:
        """A step that is not asked for. Its mistakes carry into the parts that use it."""
        result = _as_result(result)
        return Derived(result, key_and_outcomes(result, slips, None, self.working_decimals)[1])

    def ask_number(
        self,
        quantity: Quantity,
        prompt: Text,
        result: Result | Scalar,
        slips: Iterable[Slip] = (),
        *,
        model: str | None = None,
    ) -> Asked:
        """Ask for a number. List the commonest slip first. `model` names the row or the case that it is about."""
        result = _as_result(result)
        decimals = self.decimals_of.get(quantity.name, max(self.decimals, quantity.is_count * ANSWER_DECIMALS))
        key, outcomes = key_and_outcomes(result, list(slips), decimals, self.working_decimals)
        answer = result.rounded(decimals)[0]
        if quantity.is_count and "." in answer:
            raise AuthorError(f"The quantity “{quantity.name}” is a count, but its answer is {answer}.")
        outcomes = fair_outcomes(quantity, key, outcomes, decimals, is_strict=quantity.name not in self.lenient)
        outcomes = with_the_key_unquoted(outcomes, answer)
        part = NumberPart(
            label=self._label(len(self.parts)),
            quantity=quantity.name,
            prompt=prompt,
            model=model,
            answer=answer,
            exact=result.exact,
            value=key[0],
            tolerance=0.0 if quantity.is_count else key[1],
            decimals=0 if quantity.is_count else decimals,
            working=working_of(result),
            mistakes=tuple([outcome.wrong for outcome in outcomes]),
            minimum=least_possible(quantity),
            maximum=quantity.maximum,
            in_percent=quantity.in_percent,
        )
        is_possible = part.is_possible(round(part.value, 12)) or self.close_calls_stand
        require(is_possible, f"the answer to “{quantity.name}” was outside its own limits")
        self._add(quantity, len(self.parts), part, [outcome.slip.mistake for outcome in outcomes])
        return Asked(result, outcomes, quantity, len(self.parts) - 1, part)

    def ask_choice(
        self,
        quantity: Quantity,
        prompt: Text,
        key: ChoiceRule | str | Sequence[str],
        mistakes: Iterable[WrongPick] = (),
        *,
        choices: Sequence[str] = (),
        model: str | None = None,
        several: bool = False,
        ties: bool = False,
        aliases: Mapping[str, str] | None = None,
        place: int | None = None,
    ) -> Chosen:
        """Ask for a choice. A rule as the key brings its own `choices`, and gives follow-through.

        With `several` the answer is a set, perhaps empty. Otherwise a tie is drawn again, unless `ties` are the lesson.
        Where choices are worked in another order than they are printed, give each its `place` among the parts, from 0.
        """
        place = len(self.parts) if place is None else place
        key = (key,) if isinstance(key, str) else key
        if isinstance(key, ChoiceRule):
            choices, picked = choices or key.choices, key.picks()
            if not self.close_calls_stand:
                require(several or len(picked) == 1 or (picked and ties), f"“{quantity.name}” had no single answer")
                key.require_clear(self.working_decimals)
        else:
            picked = tuple(key)
        if not set(picked) <= set(choices):
            raise AuthorError(f"The answer to “{quantity.name}”, {picked}, is not among its choices, {tuple(choices)}.")
        rule, slips, stored = stored_rule(key), [], []
        for mistake, how, feedback in mistakes:
            wrong = how.picks() if isinstance(how, ChoiceRule) else tuple(how)
            if set(wrong) != set(picked) and (wrong or several):
                slips.append((wrong, mistake.changes(feedback)))
                stored.append(WrongChoice(mistake.name, wrong, feedback, rule and stored_rule(how)))
        part = ChoicePart(
            label=self._label(place),
            quantity=quantity.name,
            prompt=prompt,
            model=model,
            answer=", ".join(picked) or "none",
            choices=tuple(choices),
            key=picked,
            several=several,
            aliases=dict(aliases or {}),
            rule=rule,
            mistakes=tuple(stored),
        )
        self._add(quantity, place, part, (slip.mistake for _, slip in slips))
        return Chosen(quantity, place, part, slips, key.rests_on() if isinstance(key, ChoiceRule) else ())

    def grid(
        self, instruction: Text, header: Sequence[Text], rows: Iterable[tuple[Text, Sequence[Asked | Chosen | None]]]
    ) -> None:
        """Lay parts out as a table of blanks. Ask them in reading order. Any other part gets a line of its own."""
        laid_out = tuple(
            GridRow(caption, tuple(cell.place if cell else None for cell in cells)) for caption, cells in rows
        )
        self._grids.append(Grid(instruction, tuple(header), laid_out))

    def explain(self, *content: Content, lead: Text = "", about: Subject | Sequence[Subject] = ()) -> None:
        """Add a passage to the solution. A result in it is printed as its worked line.

        In multiple choice a passage is kept only if the answers that it works, or is `about`, lead to the one asked.
        So it names quantities, never labels.
        """
        self.solution.add(content, lead, [about] if isinstance(about, (Result, Chosen)) else about)

    def warn_of(self, answer: Asked | Chosen, *mistakes: Mistake) -> None:
        """End the solution with the trap: the first of these mistakes that the part invites, with its numbers."""
        self.solution.traps.append((answer, mistakes))

    def ask_only(self, part: OptionPart, needed: Collection[Subject]) -> None:
        """Replace every part with this one, and cut the solution to what the `needed` answers take."""
        self.parts, self._grids, self._needed = [part], [], needed

    def finish(self, kind: str, level: Level, symbols: Mapping[str, Text], **details: Any) -> Problem:
        """The stored problem. `details` are its title, topic and minutes."""
        parts = self.parts if len(self.parts) > 1 else [replace(self.parts[0], label=str(self.number))]
        solution = list(self.solution.blocks(self.working_decimals, self._needed))
        if self._needed is None:
            solution += self.solution.trap_blocks()
        return Problem(
            number=self.number,
            kind=kind,
            level=level,
            convention=self.convention,
            givens=self.givens,
            formulas=tuple(self._shared_formulas.values()),
            stem=(*self.stem, *self._closing_notes(symbols)),
            tasks=self._tasks(),
            parts=tuple(parts),
            solution=tuple(solution),
            working_decimals=self.working_decimals,
            decimals=self.decimals,
            formula_source=self._formula_source,
            symbols=dict(symbols),
            hints=self.hints,
            mistake_titles={name: mistake.title for name, mistake in self.mistakes.items()},
            **details,
        )

    def _add(self, quantity: Quantity, place: int, part: Part, mistakes: Iterable[Mistake]) -> None:
        # A part that is asked ahead of its place also holds the places before it, until they are asked.
        self.parts += [part] * (place + 1 - len(self.parts))
        self.parts[place] = part
        self.hints[quantity.name] = _hints(quantity.hint, quantity.next_hint)
        for mistake in mistakes:
            self.mistakes[mistake.name] = mistake

    def _closing_notes(self, symbols: Mapping[str, Text]) -> Iterable[Block]:
        notes = []
        if self.working_decimals > self._paper_working_decimals:
            notes.append(f"Keep {self.working_decimals} decimals in your working.")
        if self.decimals > self.paper_decimals and self._needed is None:
            notes.append(f"Give answers to {self.decimals} decimals.")
        if notes:
            yield Paragraph(" ".join(notes))
        if formulas := list(self._own_formulas):
            text = f"{'; '.join(map(str, formulas))}. {legend([formula.equation for formula in formulas], symbols)}"
            yield Paragraph(text.strip(), "Formulas." if formulas[1:] else "Formula.", is_formulas=True)

    def _tasks(self) -> tuple[Task, ...]:
        tasks: dict[int, Task] = {}
        loose = set(range(len(self.parts)))
        for grid in self._grids:
            places = [place for row in grid.rows for place in row.parts if place is not None]
            tasks[min(places)] = grid
            loose.difference_update(places)
        tasks |= {place: Ask(place) for place in loose}
        return tuple(tasks[place] for place in sorted(tasks))

    def _label(self, place: int) -> str:
        return f"{self.number}{_letters(place)}"


def _as_result(number: Scalar) -> Result:
    return number if type(number) is Result else given(number)


@lru_cache(maxsize=1024)
def _hints(*texts: Text) -> tuple[Hint, ...]:
    return tuple(Hint(text) for text in texts if text)


@cache
def _letters(index: int) -> str:
    """a to z, then aa, ab and so on."""
    turns, letter = divmod(index, len(ascii_lowercase))
    return (_letters(turns - 1) if turns else "") + ascii_lowercase[letter]
