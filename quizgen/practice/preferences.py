"""A student's remembered settings."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from quizgen import catalogue
from quizgen.model.problem import Style
from quizgen.practice.goal import Goal, default_goal, exam_goal, kind_weights, topics_goal


class Preferences(msgspec.Struct, frozen=True):
    convention: str = msgspec.field(default_factory=lambda: catalogue.convention_named(None))
    style: Style = "open"
    focus: str = ""
    """The one kind or topic that the browser keeps to, if any."""
    formulas: bool = True
    """Whether they are shown with a problem."""
    goal: Goal | None = None
    """None until the student has chosen."""

    @property
    def goal_in_force(self) -> Goal:
        return self.goal or default_goal()

    @property
    def weights(self) -> dict[str, float]:
        return kind_weights(self.goal_in_force, self.convention)

    def for_topics(self, topics: Sequence[str]) -> "Preferences":
        return replace(self, goal=topics_goal(topics), focus="")

    def with_topics_added(self, topics: Sequence[str]) -> "Preferences":
        known = self.goal.topics if self.goal else ()
        return self if set(topics) <= set(known) else self.for_topics([*known, *topics])


def exam_preferences(name: str) -> Preferences:
    """They make problems like the exam's: its formulas, five options, and a closed book."""
    return Preferences(catalogue.exam_named(name).convention, "choice", formulas=False, goal=exam_goal(name))
