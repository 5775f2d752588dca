"""Draws one problem: writes it, and draws again until it is fair and new."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import msgspec

from quizgen.authoring import Draft, Draw, Kind, Stream
from quizgen.authoring.choosing_ideas import IDEAS
from quizgen.authoring.fairness import UnfairError
from quizgen.catalogue import convention_named, kind_named
from quizgen.errors import QuizgenError
from quizgen.factory.kind_files import errors_located_in
from quizgen.factory.options.option import LETTERS
from quizgen.factory.options.question import set_as_multiple_choice
from quizgen.maths.exact import NoValueError
from quizgen.maths.tolerance import ANSWER_DECIMALS
from quizgen.model.problem import Level, Problem, Style

MAX_ATTEMPTS = 2000
# An outcome that this many draws cannot meet is given up for another.
_ATTEMPTS_PER_OUTCOME = 25
_ATTEMPTS_PER_RANK = 50
# After this many repeats in a row, the kind is taken to have run out.
_REPEATS_TO_RUN_OUT = 100
# After this many draws whose mistakes crowd the key, the problem asks for one more decimal.
_CROWDED_DRAWS_PER_DECIMAL = 4
_SHAPE, _OUTCOME, _NUMBERS = range(1, 4)


class Slot(NamedTuple):
    """A place on the paper. Every variant fills it with the same kind of problem and the same blanks."""

    number: int
    kind: Kind
    level: Level
    style: Style
    convention: str
    shape: int | None = None
    """The seed of the draws that decide the blanks. By default it is the quiz's seed."""
    decimals: int = ANSWER_DECIMALS
    formulas_on_paper: Collection[str] = ()
    pattern: Problem | None = None


class UsedProblems:
    """The problems that a quiz has used, by their numbers alone: a new setting does not make a new problem."""

    def __init__(self) -> None:
        self._by_kind: dict[str, set[bytes]] = {}

    def is_new(self, problem: Problem) -> bool:
        """Also notes the problem as used."""
        earlier = self._by_kind.setdefault(problem.kind, set())
        givens = msgspec.json.encode(problem.givens or [problem.stem, [part.prompt for part in problem.parts]])
        is_new = givens not in earlier
        earlier.add(givens)
        return is_new

    def start_again(self, kind: str) -> None:
        self._by_kind.pop(kind, None)


def formulas_on_paper(kinds: Collection[Kind], convention: str) -> frozenset[str]:
    symbols = frozenset(formula.symbol for kind in kinds for formula in kind.formulas_under(convention))
    return symbols | {kind.name for kind in kinds}


def draw_for_slot(slot: Slot, seed: int, paper: int, earlier: Sequence[Problem], used: UsedProblems) -> Problem:
    """`paper` picks the variant's own random streams."""
    draw = Draw(seed, _NUMBERS, slot.number, paper)
    draw.level, draw.style = slot.level, slot.style
    draw.earlier, draw.formulas_on_paper, draw.pattern = earlier, slot.formulas_on_paper, slot.pattern
    draw.shape = Stream(seed if slot.shape is None else slot.shape, _SHAPE, slot.number)
    reasons: Counter[str] = Counter()
    repeats = crowded = 0
    with errors_located_in(slot.kind.write.__code__.co_filename):
        for attempt in range(MAX_ATTEMPTS):
            if attempt % _ATTEMPTS_PER_RANK == 0:
                # The key's place comes before the numbers, so that neither letter nor rank points to it.
                rank = draw.integer(0, len(LETTERS) - 1)
            if attempt % _ATTEMPTS_PER_OUTCOME == 0:
                draw.outcome = Stream(seed, _OUTCOME, slot.number, paper, attempt)
            try:
                decimals = min(slot.decimals + crowded // _CROWDED_DRAWS_PER_DECIMAL, ANSWER_DECIMALS)
                problem = _attempt(slot, draw, rank, decimals)
            except (UnfairError, NoValueError) as error:
                reasons[str(error)] += 1
                crowded += isinstance(error, UnfairError) and bool(error.quantity)
                continue
            if repeats == _REPEATS_TO_RUN_OUT:
                used.start_again(problem.kind)
            # Variants are meant to test the same ideas, and a paper keeps its own ideas apart.
            if IDEAS in problem.givens or used.is_new(problem):
                return problem
            repeats += 1
    raise QuizgenError(
        f"Found no fair {slot.level} {slot.kind.name} problem in {MAX_ATTEMPTS} draws. "
        f"Most often, {reasons.most_common(1)[0][0]}."
    )


def _attempt(slot: Slot, draw: Draw, rank: int, decimals: int) -> Problem:
    kind = slot.kind
    draft = Draft(slot.number, kind.convention or slot.convention, slot.decimals)
    draft.keep_decimals(working=0, answer=decimals)
    draw.shape.rewind()
    draw.outcome.rewind()
    asked = kind.write(draft, draw)
    if slot.style == "choice":
        set_as_multiple_choice(draft, asked, draw, rank)
    return draft.finish(kind.name, slot.level, kind.symbols, title=kind.title, topic=kind.topic, minutes=kind.minutes)


def draw_problem(kind: str | Kind, level: Level, style: Style, convention: str, seed: int) -> Problem:
    """One problem on its own, numbered 1."""
    slot = Slot(1, kind_named(kind) if isinstance(kind, str) else kind, level, style, convention_named(convention))
    return draw_for_slot(slot, seed, 0, (), UsedProblems())
