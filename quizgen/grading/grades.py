"""The result of grading a class."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from quizgen.grading.overrides import Overrides
from quizgen.grading.scheme import Points, Scheme, rounded_points
from quizgen.grading.scripts import Review, Script
from quizgen.model.problem import Problem
from quizgen.model.students import Student


class Grades(NamedTuple):
    problems: Sequence[Problem]
    """Those of one paper that was marked."""
    worth: dict[str, Points]
    """By label. Void parts are left out."""
    scripts: list[Script]
    """In the order of the file's rows."""
    absent: list[Student]
    strangers: list[Student]
    """Those who answered but are not on the quiz's roster."""
    notes: list[str]
    mistake_titles: dict[str, str]
    overrides: Overrides

    @property
    def labels(self) -> list[str]:
        return [part.label for problem in self.problems for part in problem.parts]

    @property
    def out_of(self) -> int | float:
        return rounded_points(sum(self.worth.values()), 4)

    @property
    def review(self) -> list[Review]:
        return [item for script in self.scripts for item in script.review.values()]

    @property
    def written_to_mark(self) -> Counter[str]:
        """For each written question, how many students have no mark for it yet."""
        written = Scheme(self.problems, self.worth).written_labels
        return Counter(label for script in self.scripts for label in written if label in script.review)

    def counted_labels(self, problem: Problem) -> list[str]:
        return [part.label for part in problem.parts if part.label in self.worth]

    def worth_of(self, problem: Problem) -> Points:
        return sum(self.worth.get(part.label, 0) for part in problem.parts)
