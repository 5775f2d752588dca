"""A problem as finished, frozen data: its question, its parts with their keys, and its solution.

Whatever the checker, a hint or a sheet must know is stored here when the problem is drawn.
"""

from collections.abc import Sequence
from graphlib import TopologicalSorter
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from quizgen.maths.tolerance import ANSWER_DECIMALS, WORKING_DECIMALS
from quizgen.model.blocks import Ask, Block, Paragraph, PartIndex, Step, Table, Task, Text
from quizgen.model.general_mistakes import GENERAL_MISTAKES
from quizgen.model.records import Record, Tagged
from quizgen.model.working import Rule, Source, Working, earlier_parts

Level = Literal["easy", "medium", "hard"]
Style = Literal["open", "choice"]
Decimals = Annotated[int, msgspec.Meta(ge=0, le=100)]
NOT_EMPTY = msgspec.Meta(min_length=1)


class WrongValue(Record, frozen=True, array_like=True):
    """The number that a mistake leads to. Feedback never holds the key."""

    mistake: str
    value: float
    tolerance: float
    feedback: Text
    changes: dict[str, Source] | None = None
    """The inputs that the mistake changes. It is stored where the part rests on an earlier answer."""
    routes: tuple[str, ...] = ()
    """The mistaken formula, if it is the formula that changes."""


class WrongChoice(Record, frozen=True, array_like=True):
    """What a mistake leads a student to pick: the whole set of choices, or one option's letter."""

    mistake: str
    picked: tuple[str, ...]
    feedback: Text
    rule: Rule | None = None
    """The mistaken rule, where the part rests on an earlier answer."""


class BasePart(Tagged, frozen=True, kw_only=True):
    label: str
    quantity: str
    prompt: Text
    """Stands alone after the stem: it names its model and refers to no other part."""
    answer: str
    """The key as printed."""
    model: str | None = None
    """The model, row or case that the part is about."""


class NumberPart(BasePart, frozen=True, kw_only=True, tag="number"):
    exact: str
    value: float
    tolerance: float
    working: Working
    decimals: Decimals = ANSWER_DECIMALS
    """0 marks a count, which must be exact."""
    mistakes: tuple[WrongValue, ...] = ()
    minimum: float | None = None
    maximum: float | None = None
    in_percent: bool = False
    """The value is a number of percent, so a typed % sign is only its unit."""

    def is_possible(self, value: float) -> bool:
        """Whether the quantity could have this value, judged without doing the problem."""
        return (self.minimum is None or value >= self.minimum) and (self.maximum is None or value <= self.maximum)


class ChoicePart(BasePart, frozen=True, kw_only=True, tag="choice"):
    """Answered by naming one or more of `choices`, which are plain text."""

    choices: tuple[str, ...]
    key: tuple[str, ...]
    several: bool = False
    """The answer is a set, perhaps empty. Otherwise it is one choice, or those that tie."""
    aliases: dict[str, str] = {}
    """Other words for a choice: {"up": "rises"}."""
    rule: Rule | None = None
    mistakes: tuple[WrongChoice, ...] = ()


class OptionPart(BasePart, frozen=True, kw_only=True, tag="options"):
    """Multiple choice: `answer` is a letter."""

    options: dict[str, Text]
    exact: str | None = None
    mistakes: tuple[WrongChoice, ...] = ()
    open_part: NumberPart | ChoicePart | None = None
    """The same question without its options, for a student who types a value or a name in place of a letter."""
    spans: dict[str, tuple[float, float]] = {}
    """For each numeric option, the values that it stands for, from the first up to but not including the second."""
    double_slips: dict[str, tuple[str, ...]] = {}
    """For each option that takes two mistakes together, their names."""


class WrittenPart(BasePart, frozen=True, kw_only=True, tag="written"):
    """Answered in the student's own words, and marked by hand."""

    mistakes: tuple[WrongChoice, ...] = ()


Part = NumberPart | ChoicePart | OptionPart | WrittenPart


class Hint(Record, frozen=True):
    text: Text
    steps: tuple[Step, ...] = ()


class Problem(Record, frozen=True):
    number: int
    kind: str
    level: Level
    convention: str
    givens: dict[str, Any]
    formulas: tuple[Step, ...]
    """The convention's formulas that the problem needs, for the box at the top of the paper."""
    stem: tuple[Block, ...]
    tasks: tuple[Task, ...]
    parts: Annotated[tuple[Part, ...], NOT_EMPTY]
    solution: tuple[Block, ...]
    working_decimals: Decimals = WORKING_DECIMALS
    decimals: Decimals = ANSWER_DECIMALS
    title: str = ""
    topic: str = ""
    minutes: int = 0
    points: float | None = None
    """Shared equally by the parts. Without it, each part is worth 1."""
    formula_source: Text = ""
    """Completes "the formulas of …"."""
    symbols: dict[str, Text] = {}
    """What each symbol in the problem's formulas means."""
    hints: dict[str, tuple[Hint, ...]] = {}
    """One or two for each quantity."""
    mistake_titles: dict[str, str] = {}

    def __post_init__(self) -> None:
        if sorted(self.printed_order()) != list(range(len(self.parts))):
            raise ValueError("a problem's blanks do not match its parts")
        self.working_order()

    def working_order(self) -> Sequence[int]:
        """The parts' places, each after those that it is built on. Only a choice may rest on one printed later."""
        built_on = dict(enumerate(map(parts_built_on, self.parts)))
        ahead = [
            place
            for index, places in built_on.items()
            for other in places
            if other >= index
            for place in (index, other)
        ]
        if not ahead:
            return range(len(self.parts))
        if not all(place in built_on and isinstance(self.parts[place], ChoicePart) for place in ahead):
            raise ValueError("a part depends on one that does not come before it")
        return list(TopologicalSorter(built_on).static_order())

    def printed_order(self) -> list[int]:
        indexes: list[int] = []
        for task in self.tasks:
            if isinstance(task, Ask):
                indexes.append(task.part)
            else:
                indexes += [part for row in task.rows for part in row.parts if part is not None]
        return indexes

    def title_of(self, mistake: str) -> str:
        general = GENERAL_MISTAKES.get(mistake)
        return self.mistake_titles.get(mistake, general[0] if general else mistake)

    def closed_book(self) -> "Problem":
        """The problem with no formula on show. It still says whose formulas apply."""
        stem = tuple(block for block in self.stem if not (isinstance(block, Paragraph) and block.is_formulas))
        return replace(self, stem=stem, formulas=())

    def without_extracts(self) -> "Problem":
        """The problem for a student who has the whole statistical tables."""
        stem = tuple(block for block in self.stem if not (isinstance(block, (Paragraph, Table)) and block.is_extract))
        return replace(self, stem=stem)


def parts_built_on(part: Part) -> list[PartIndex]:
    """The earlier parts whose answers this one is built on."""
    if isinstance(part, NumberPart):
        return list(dict.fromkeys(earlier_parts(part.working))) if part.working.sources else []
    return list(dict.fromkeys(earlier_parts(part.rule))) if isinstance(part, ChoicePart) else []
