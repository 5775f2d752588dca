"""A quiz as finished, frozen data. Marking and printing need nothing else, so every release agrees on them."""

from collections.abc import Sequence
from typing import Annotated, Generic, Literal, TypeVar

import msgspec

from quizgen.errors import QuizgenError
from quizgen.model.plan import PlannedProblem, Recipe
from quizgen.model.problem import NOT_EMPTY, Problem
from quizgen.model.records import Record
from quizgen.model.students import Student, id_key, name_key

FORMAT = 2

LEAST_FONT_SIZE, USUAL_FONT_SIZE, MOST_FONT_SIZE = 8, 10.5, 24

Paper = Literal["a4", "letter"]


class Sheet(Record, frozen=True):
    """The teacher's own words and page settings. All of it is literal text, but for the `header` template."""

    title: str = "Model selection practice"
    course: str = ""
    date: str = ""
    instructions: str = ""
    header: str = ""
    paper: Paper = "letter"
    formulas: bool = True
    font_size: Annotated[float, msgspec.Meta(ge=LEAST_FONT_SIZE, le=MOST_FONT_SIZE)] = USUAL_FONT_SIZE
    """In points."""


StoredProblem = TypeVar("StoredProblem")


class VariantOf(Record, Generic[StoredProblem], frozen=True):
    number: int
    problems: Annotated[Sequence[StoredProblem], NOT_EMPTY]
    student: str = ""
    """The name on the paper. A spare, or a paper made by number, has none."""
    id: str = ""
    email: str = ""
    section: str = ""
    retired: bool = False
    """The student has left the roster. The paper may be in print, so it stays and can be marked."""

    @property
    def owner(self) -> Student:
        return Student(self.student, self.id, self.email, self.section)

    def problem(self, number: int) -> StoredProblem:
        if not 1 <= number <= len(self.problems):
            raise QuizgenError(f"There is no problem {number}: this quiz has problems 1 to {len(self.problems)}.")
        return self.problems[number - 1]


class QuizOf(Record, Generic[StoredProblem], frozen=True):
    """Generic so that `check` can leave every problem but one undecoded."""

    format: int
    code: Annotated[str, msgspec.Meta(pattern="^[a-z0-9]+$")]
    convention: str
    sheet: Sheet
    variants: Annotated[tuple[VariantOf[StoredProblem], ...], NOT_EMPTY]
    recipe: Recipe | None = None
    """None for a user's own table."""
    plan: tuple[PlannedProblem, ...] = ()
    """One for each problem, or none for a user's own table."""
    notation: dict[str, str] = {}
    """The course's own name for each symbol that it renames."""
    first_papers: int = 0
    """How many papers there were before any was added, or 0. Only those decide where the pages break."""

    def required_recipe(self) -> Recipe:
        if self.recipe is None or not self.plan:
            raise QuizgenError(f"Quiz {self.code} was made from your own table or data, so none of it can be drawn.")
        return self.recipe

    def variant(self, wanted: str | int | None = None) -> VariantOf[StoredProblem]:
        """Find a paper by its number, or by its student's ID, email or name. With only one paper, none is needed."""
        count = len(self.variants)
        if wanted is None:
            if count > 1:
                raise QuizgenError(f"This quiz has {count} variants. Give --variant with a number or a name.")
            return self.variants[0]
        name, student_id = name_key(str(wanted)), id_key(str(wanted))
        found = (
            [paper for paper in self.variants if str(paper.number) == name]
            or [paper for paper in self.variants if paper.id and id_key(paper.id) == student_id]
            or [paper for paper in self.variants if name and name in (name_key(paper.email), name_key(paper.student))]
        )
        if not found:
            raise QuizgenError(f"No variant is called '{wanted}'. Give a number from 1 to {count}, or a roster name.")
        if len(found) > 1:
            each = ", ".join(f"{paper.number} for {paper.owner}" for paper in found)
            raise QuizgenError(f"Several papers are for '{wanted}'. Give the variant's number: {each}.")
        return found[0]


Variant = VariantOf[Problem]
Quiz = QuizOf[Problem]
