"""Sets a mock exam. It is apart from the sitting of one, which needs no factory."""

import random

from msgspec.structs import replace

from quizgen.catalogue import exam_named
from quizgen.factory.quizzes import first_paper
from quizgen.model.quiz import Recipe, Sheet
from quizgen.practice import actions
from quizgen.practice.drawing import fresh_seed
from quizgen.practice.exam import SECONDS_PER_QUESTION, Exam, find, find_running
from quizgen.practice.history import HistoryTransaction
from quizgen.practice.preferences import Preferences
from quizgen.practice.rounds import Setup


def start(transaction: HistoryTransaction, questions: int, like: str = "", *, formulas: bool = False) -> Exam:
    """A mock of the real exam that `like` names, or else of the student's own topics, in their own convention.

    There is one exam at a time: while it runs, starting another returns it.
    """
    if current := find_running(transaction):
        return current
    recipe = _recipe(transaction.preferences(), questions, like)
    exam_id = transaction.execute(
        "INSERT INTO exams (questions, started_at, ends_at, formulas) VALUES (?, ?, ?, ?)",
        (questions, transaction.now, transaction.now + questions * SECONDS_PER_QUESTION, formulas),
    ).lastrowid
    assert exam_id is not None
    for problem in first_paper(recipe, Sheet(), lambda _: None).variants[0].problems:
        setup = Setup(problem.kind, problem.level, "choice", recipe.convention, "exam")
        actions.begin(transaction, "exam", setup, problem.without_extracts() if like else problem, exam_id)
    return find(transaction, exam_id)


def _recipe(chosen: Preferences, questions: int, like: str) -> Recipe:
    recipe = Recipe(fresh_seed(random.Random()), questions, (), None, "choice", chosen.convention)
    if not like:
        return replace(recipe, topics=chosen.goal_in_force.topics, level="medium")
    real = exam_named(like)
    return replace(recipe, exam=real.name, convention=real.convention, decimals=real.decimals)
