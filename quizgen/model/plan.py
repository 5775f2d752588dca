"""What a quiz was asked to be, and the plan that every paper of it follows."""

from typing import Annotated

import msgspec

from quizgen.maths.tolerance import ANSWER_DECIMALS
from quizgen.model.problem import Decimals, Level, Style
from quizgen.model.records import Record

Seed = Annotated[int, msgspec.Meta(ge=0)]
Points = Annotated[float, msgspec.Meta(gt=0)]


class WantedProblem(Record, frozen=True):
    """One problem of a teacher's plan. What it leaves out is decided when the quiz is planned."""

    kind: str = ""
    topic: str = ""
    level: Level | None = None
    style: Style | None = None
    points: Points | None = None
    fixed: str = ""
    """The code of a problem that is not drawn: the teacher's own table, data or written question."""


class Recipe(Record, frozen=True):
    """What was asked for. It tells a repeated command from a request for a different quiz."""

    seed: Seed
    count: int
    kinds: tuple[str, ...]
    level: Level | None
    style: Style
    convention: str
    topics: tuple[str, ...] = ()
    exam: str = ""
    minutes_each: float = 0
    """The time that the exam allows for a question."""
    problems: tuple[WantedProblem, ...] = ()
    decimals: Decimals = ANSWER_DECIMALS
    like: str = ""
    """The code of the quiz whose plan this one has."""
    sheet_options: tuple[tuple[str, str | bool | float], ...] = ()
    """The fields of the sheet that were set then, as opposed to later."""


class PlannedProblem(Record, frozen=True):
    """One place on the paper, with all that is needed to fill it for one more student."""

    kind: str
    level: Level
    style: Style
    shape: Seed
    """The seed of the draws that decide which blanks there are."""
    points: Points | None = None
    """Shared equally by the blanks. A drawn quiz always states it: by default, it is 1 for each blank."""
    redraws: int = 0
    """How often it has been replaced. Each time, its numbers have a new seed."""
    is_fixed: bool = False
    """It is the same on every paper."""
    is_from_file: bool = False
    """Its kind is a teacher's own. The file is not stored, since opening a quiz must never run code."""
