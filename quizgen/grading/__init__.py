"""Marks a class's responses, and reports on them."""

from quizgen.grading.scripts import Grades, Review, Script, grade

__all__ = ["Grades", "Review", "Script", "grade"]
