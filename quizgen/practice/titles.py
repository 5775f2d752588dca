"""The titles that a student sees in place of names. A history may hold teachers' own kinds too."""

from quizgen import catalogue
from quizgen.model.problem import Problem


def kind_title(name: str) -> str:
    return catalogue.kind_named(name).title if is_built_in(name) else name.replace("-", " ").capitalize()


def problem_title(problem: Problem) -> str:
    return problem.title or kind_title(problem.kind)


def is_built_in(kind: str) -> bool:
    """Only a built-in kind has a lesson, and can be drawn again."""
    return kind in catalogue.kind_names()
