"""Practice sets, answer keys and marking for SOA Exam SRM."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quizgen.api import check, check_all, generate, grade, key, redraw, roster, save
    from quizgen.catalogue import KINDS
    from quizgen.checker.marking import Mark
    from quizgen.errors import QuizgenError
    from quizgen.model.quiz import Quiz, Sheet
    from quizgen.model.store import load
    from quizgen.model.students import Student
    from quizgen.solver.data import solve_data
    from quizgen.solver.table import solve_table

__all__ = [
    "KINDS",
    "Mark",
    "Quiz",
    "QuizgenError",
    "Sheet",
    "Student",
    "check",
    "check_all",
    "generate",
    "grade",
    "key",
    "load",
    "redraw",
    "roster",
    "save",
    "solve_data",
    "solve_table",
]

# The names that are not listed here are in `api`.
_MODULE_OF = {
    "KINDS": "catalogue",
    "Mark": "checker.marking",
    "QuizgenError": "errors",
    "Quiz": "model.quiz",
    "Sheet": "model.quiz",
    "Student": "model.students",
    "load": "model.store",
    "solve_data": "solver.data",
    "solve_table": "solver.table",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Each name loads on first use, so that a quick command never pays for sympy."""
        if name not in __all__:
            raise AttributeError(f"module 'quizgen' has no attribute '{name}'")
        return getattr(import_module(f"quizgen.{_MODULE_OF.get(name, 'api')}"), name)
