"""Which parts can earn a mark: none that a hint has helped with, and none that a teacher marks by hand."""

from collections.abc import Mapping

from quizgen.model.problem import Part, Problem, WrittenPart

HINTS = 2
"""A part has this many hints. The next step is the whole solution."""
KEY_SHOWN = HINTS + 1
"""A part stores this as its number of hints if the student saw its key and took no hint."""


def markable_parts(problem: Problem) -> list[Part]:
    return [part for part in problem.parts if not isinstance(part, WrittenPart)]


def helped_parts(problem: Problem, hints_taken: Mapping[str, int]) -> set[str]:
    """The labels of the parts that the hints bear on. A hint for one model's value is a hint for every model's.

    A hint works no other part: one that rests on an earlier answer shows it only once the student has found it.
    """
    quantities = {part.quantity for part in problem.parts if 0 < hints_taken.get(part.label, 0) < KEY_SHOWN}
    return {part.label for part in problem.parts if part.quantity in quantities or hints_taken.get(part.label)}
