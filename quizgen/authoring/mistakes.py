"""A mistake, and the ways that it can be made in a part."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from quizgen.maths.exact import Input, Result, Scalar, given
from quizgen.maths.formula import Formula
from quizgen.model.blocks import Text
from quizgen.model.general_mistakes import GENERAL_MISTAKES

if TYPE_CHECKING:
    from quizgen.authoring.rules import ChoiceRule


class Mistake(NamedTuple):
    """Something that students get wrong. Its name is stored in their history, so it never changes."""

    name: str
    title: str
    explanation: Text
    """A sentence or two, with none of a problem's numbers. It is the feedback wherever no other is given."""
    made_of: tuple[str, ...] = ()
    """The engine sets this, to the names of two mistakes that are made together."""

    def changes(self, feedback: Text = "", /, **inputs: Input) -> Slip:
        """The student puts these values into the right formula."""
        return Slip(self, feedback or self.explanation, inputs)

    def uses(self, formula: Formula, feedback: Text = "", /, **inputs: Input) -> Slip:
        """The student uses this formula, with any inputs that are new or changed."""
        return Slip(self, feedback or self.explanation, inputs, formula)

    def gives(self, value: Scalar, feedback: Text = "") -> Slip:
        """The student reaches this value, by some other way than one change to the formula."""
        result = value if isinstance(value, Result) else given(value)
        return Slip(self, feedback or self.explanation, result.inputs, result.formula)

    def picks(self, picked: str | Sequence[str] | ChoiceRule, feedback: Text = "") -> WrongPick:
        """The student makes this choice, or chooses by this rule.

        A rule is also tried on the student's own earlier answers, so its feedback must not name the choice.
        """
        return WrongPick(self, (picked,) if isinstance(picked, str) else picked, feedback or self.explanation)


class Slip(NamedTuple):
    """A mistake in a number, as the one thing that it changes: some of the inputs, or the formula."""

    mistake: Mistake
    feedback: Text
    changes: Mapping[str, Input]
    formula: Formula | None = None
    is_optional: bool = False

    def optional(self) -> Slip:
        """If it lands too near the key it is left out, where any other slip has the problem drawn again."""
        return Slip(self.mistake, self.feedback, self.changes, self.formula, is_optional=True)


class WrongPick(NamedTuple):
    mistake: Mistake
    picked: Sequence[str] | ChoiceRule
    feedback: Text


def general_mistake(name: str) -> Mistake:
    return Mistake(name, *GENERAL_MISTAKES[name])
