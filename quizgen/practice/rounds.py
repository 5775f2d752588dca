"""A round: one problem, and all that the student has done with it."""

from typing import Literal

import msgspec

from quizgen.model.problem import Level, Part, Problem, Style
from quizgen.model.verdict import Verdict
from quizgen.practice.assistance import KEY_SHOWN, helped_parts, markable_parts

Place = Literal["terminal", "browser", "exam", "set"]
Reason = Literal["new", "due", "weak", "chosen", "mistake", "retry", "exam", "set"]
Result = Literal["clean", "close", "missed", "left"]

Blame = dict[str, tuple[int, int]]
"""The mistakes that a round is counted under, each with the times made and the passes owed before it."""

_SHARE_THAT_IS_CLOSE = 0.75


class Setup(msgspec.Struct, frozen=True):
    """What was drawn, and why."""

    kind: str
    level: Level
    style: Style
    convention: str
    reason: Reason
    aim: str | None = None
    """The mistake that the problem was drawn to invite."""
    retry_of: int | None = None


class Blank(msgspec.Struct, frozen=True):
    """What a part shows now. Text with no verdict has been typed and not yet marked."""

    typed: str = ""
    verdict: Verdict | None = None
    read_as: str = ""
    message: str = ""
    hints: int = 0
    helped: bool = False
    """It was typed after a hint that bears on it."""

    @property
    def hints_seen(self) -> int:
        return 0 if self.hints == KEY_SHOWN else self.hints

    @property
    def is_right(self) -> bool:
        return self.verdict is not None and self.verdict.earns_mark

    @property
    def is_outdated(self) -> bool:
        """It followed from an answer that has since changed, as its message says."""
        return self.verdict is None and bool(self.message)


class Attempt(msgspec.Struct, frozen=True):
    part: str
    typed: str
    verdict: Verdict
    helped: bool
    mistakes: tuple[str, ...]


def empty_blanks(problem: Problem) -> dict[str, Blank]:
    return {part.label: Blank() for part in markable_parts(problem)}


class Round(msgspec.Struct):
    id: int
    place: Place
    setup: Setup
    problem: Problem
    blanks: dict[str, Blank]
    """One for every part that can be marked, by label."""
    attempts: list[Attempt]
    exam: int | None = None
    flagged: bool = False
    revealed: bool = False
    """The student asked for the whole solution."""
    result: Result | None = None
    """None while the round is open."""
    blamed: Blame = {}

    @property
    def parts(self) -> list[Part]:
        return markable_parts(self.problem)

    @property
    def unsolved(self) -> list[Part]:
        return [part for part in self.parts if not self.blanks[part.label].is_right]

    @property
    def hints_taken(self) -> int:
        """A key counts as one, and so does the solution."""
        return sum(blank.hints_seen or blank.hints == KEY_SHOWN for blank in self.blanks.values()) + self.revealed

    @property
    def is_untouched(self) -> bool:
        """Nothing has been marked, and no help has been taken."""
        return not (self.attempts or self.hints_taken)

    @property
    def unmarked(self) -> list[str]:
        return [label for label, blank in self.blanks.items() if blank.typed and not (blank.verdict or blank.message)]

    @property
    def is_begun(self) -> bool:
        """Something has been done with it, if only typing."""
        return not self.is_untouched or any(blank.typed for blank in self.blanks.values())

    @property
    def mistakes(self) -> list[str]:
        return list(self.blamed)

    @property
    def first_attempts(self) -> dict[str, Attempt]:
        return {attempt.part: attempt for attempt in reversed(self.attempts)}

    @property
    def clean_parts(self) -> list[Part]:
        """The parts that were right at the first attempt, unaided."""
        clean = {label for label, first in self.first_attempts.items() if first.verdict.earns_mark and not first.helped}
        return [part for part in self.parts if part.label in clean]

    @property
    def clean_share(self) -> float:
        return len(self.clean_parts) / max(len(self.parts), 1)

    def earlier_misses(self, label: str) -> list[Attempt]:
        """Wrong answers to a part, other than the one that it shows now."""
        wrong = (attempt for attempt in self.attempts if attempt.part == label and attempt.verdict.costs_attempt)
        return [attempt for attempt in wrong if attempt.typed != self.blanks[label].typed]

    def is_helped(self, label: str) -> bool:
        hints = {other: blank.hints for other, blank in self.blanks.items()}
        return self.revealed or label in helped_parts(self.problem, hints)

    def result_so_far(self) -> Result:
        """`left` is a problem given up early with nothing wrong, which says nothing about the student."""
        if self.clean_share == 1:
            return "clean"
        if self.hints_taken:
            return "missed"
        if self.clean_share >= _SHARE_THAT_IS_CLOSE:
            return "close"
        return "left" if len(self.clean_parts) == len(self.first_attempts) else "missed"
