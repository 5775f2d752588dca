"""What each part of a quiz is worth, and how points are rounded for display."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from quizgen.model.problem import Problem
from quizgen.model.quiz import QuizOf

Outline = QuizOf[Any]
"""A quiz whose problems may be undecoded, so that a large one is read a paper at a time."""
Points = int | Fraction
"""Fractions keep three thirds of a point equal to one. Whole points stay ints, which add up far sooner."""


class Scheme(NamedTuple):
    problems: Sequence[Problem]
    """Those of one paper. Every paper has the same labels and points."""
    worth: dict[str, Points]
    """By label, in order."""

    @property
    def written_labels(self) -> list[str]:
        return [part.label for problem in self.problems for part in problem.parts if part.type == "written"]

    def labels_under(self, label: str) -> list[str]:
        """The part that has this label, or else the parts of the problem that has this number."""
        if label in self.worth:
            return [label]
        return [part.label for problem in self.problems if str(problem.number) == label for part in problem.parts]

    @property
    def labels_in_words(self) -> str:
        labels = list(self.worth)
        return f"The quiz’s labels run from {labels[0]} to {labels[-1]}."


def scheme_of(problems: Sequence[Problem]) -> Scheme:
    worth: dict[str, Points] = {}
    for problem in problems:
        each = 1 if problem.points is None else Fraction(str(problem.points)) / len(problem.parts)
        worth |= {part.label: int(each) if each.denominator == 1 else each for part in problem.parts}
    return Scheme(problems, worth)


def rounded_points(points: Points | float, decimals: int = 2) -> int | float:
    """A whole number comes as an int, so that it prints without a decimal point."""
    rounded = round(float(points), decimals)
    return int(rounded) if rounded.is_integer() else rounded
