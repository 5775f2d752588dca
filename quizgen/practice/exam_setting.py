"""Starts a mock exam, and decides what its paper covers."""

import random

from msgspec.structs import replace

from quizgen.catalogue import exam_named
from quizgen.model.plan import Recipe
from quizgen.practice.drawing import fresh_seed
from quizgen.practice.exam import SECONDS_PER_QUESTION, Exam, find, find_running
from quizgen.practice.exam_paper import keep_recipe
from quizgen.practice.history import HistoryTransaction
from quizgen.practice.preferences import Preferences


def start(transaction: HistoryTransaction, questions: int, like: str = "", *, formulas: bool = False) -> Exam:
    """A mock of the real exam that `like` names, or else of the student's own topics, in their own convention.

    There is one exam at a time: while it runs, starting another returns it.
    """
    if current := find_running(transaction):
        return current
    exam_id = transaction.execute(
        "INSERT INTO exams (questions, started_at, ends_at, formulas) VALUES (?, ?, ?, ?)",
        (questions, transaction.now, transaction.now + questions * SECONDS_PER_QUESTION, formulas),
    ).lastrowid
    assert exam_id is not None
    keep_recipe(transaction, exam_id, _recipe(transaction.preferences(), questions, like))
    return find(transaction, exam_id)


def _recipe(chosen: Preferences, questions: int, like: str) -> Recipe:
    recipe = Recipe(fresh_seed(random.Random()), questions, (), None, "choice", chosen.convention)
    if not like:
        return replace(recipe, topics=chosen.goal_in_force.topics, level="medium")
    real = exam_named(like)
    return replace(recipe, exam=real.name, convention=real.convention, decimals=real.decimals)
