"""Draws a mock exam's questions in order, as they are needed, so that starting one does not wait for them all.

Until the last is drawn, the history keeps the paper's recipe as a document.
"""

import msgspec

from quizgen.model.plan import Recipe
from quizgen.model.quiz import Variant
from quizgen.practice import actions
from quizgen.practice.history import HistoryTransaction
from quizgen.practice.rounds import Round, Setup


def keep_recipe(transaction: HistoryTransaction, exam_id: int, recipe: Recipe) -> None:
    transaction.save_document(_document_name(exam_id), recipe)


def drawn_round_ids(transaction: HistoryTransaction, exam_id: int) -> list[int]:
    rows = transaction.execute("SELECT id FROM rounds WHERE exam = ? ORDER BY id", (exam_id,))
    return [round_id for (round_id,) in rows]


def drawn_rounds(transaction: HistoryTransaction, exam_id: int) -> list[Round]:
    return [transaction.round(round_id) for round_id in drawn_round_ids(transaction, exam_id)]


def draw_up_to(transaction: HistoryTransaction, exam_id: int, last_number: int) -> None:
    """Draw whichever of the questions up to this one are not yet drawn."""
    stored = transaction.value("SELECT body FROM documents WHERE name = ?", _document_name(exam_id))
    if stored is None or len(drawn_round_ids(transaction, exam_id)) >= last_number:
        return
    # The progress report loads this module to hand in overdue exams, and seldom has anything to draw.
    from quizgen.factory.papers import PaperDrawer
    from quizgen.factory.planning import plan_for

    recipe = msgspec.json.decode(stored, type=Recipe)
    problems = [round_.problem for round_ in drawn_rounds(transaction, exam_id)]
    drawer = PaperDrawer(recipe, plan_for(recipe), (), (), {})
    drawer.avoid([Variant(1, tuple(problems))])
    for number in range(len(problems) + 1, min(last_number, recipe.count) + 1):
        problem = drawer.problem(number, 1, problems)
        problems.append(problem)
        setup = Setup(problem.kind, problem.level, "choice", recipe.convention, "exam")
        actions.begin(transaction, "exam", setup, problem.without_extracts() if recipe.exam else problem, exam_id)
    if len(problems) == recipe.count:
        transaction.execute("DELETE FROM documents WHERE name = ?", (_document_name(exam_id),))


def _document_name(exam_id: int) -> str:
    return f"exam {exam_id}"
