"""A mock exam: timed multiple choice, marked only when it ends."""

from typing import NamedTuple

from quizgen.practice import actions
from quizgen.practice.exam_paper import draw_up_to, drawn_round_ids, drawn_rounds
from quizgen.practice.history import History, HistoryTransaction, NotFoundError
from quizgen.practice.rounds import Round

SECONDS_PER_QUESTION = 6 * 60
LENGTHS = (5, 10, 20, 35)
"""Exam SRM itself has 35 questions."""
_QUESTIONS_DRAWN_AT_A_TIME = 5


class Exam(NamedTuple):
    id: int
    questions: int
    position: int
    """The question that was shown last."""
    started_at: float
    ends_at: float
    finished_at: float | None
    formulas: bool
    """Whether the formulas are shown."""

    def seconds_left(self, now: float) -> float:
        return min(max(self.ends_at - (self.finished_at or now), 0), self.questions * SECONDS_PER_QUESTION)

    @property
    def seconds_used(self) -> float:
        assert self.finished_at is not None
        return self.questions * SECONDS_PER_QUESTION - self.seconds_left(self.finished_at)


class Question(NamedTuple):
    """What the exam's navigation shows of a question."""

    number: int
    answered: bool = False
    flagged: bool = False


def find_running(transaction: HistoryTransaction) -> Exam | None:
    exam_id = transaction.value("SELECT id FROM exams WHERE finished_at IS NULL AND ends_at > ?", transaction.now)
    return None if exam_id is None else find(transaction, exam_id)


def hand_in_overdue(history: History) -> None:
    """The clock runs whether or not quizgen does, so whatever shows the history calls this first."""
    with history.reading() as transaction:
        query = "SELECT id FROM exams WHERE finished_at IS NULL AND ends_at <= ?"
        overdue = transaction.execute(query, (transaction.now,)).fetchall()
    for (exam_id,) in overdue:
        with history.writing() as transaction:
            hand_in(transaction, exam_id)


def questions_of(transaction: HistoryTransaction, exam: Exam) -> list[Question]:
    rows = transaction.execute(
        "SELECT coalesce(typed, '') != '', flagged FROM rounds LEFT JOIN blanks ON round = rounds.id"
        " WHERE exam = ? ORDER BY rounds.id",
        (exam.id,),
    )
    drawn = [Question(number, bool(answered), bool(flagged)) for number, (answered, flagged) in enumerate(rows, 1)]
    return drawn + [Question(number) for number in range(len(drawn) + 1, exam.questions + 1)]


def question_round(transaction: HistoryTransaction, exam: Exam, number: int) -> Round:
    if not 1 <= number <= exam.questions:
        raise NotFoundError(f"This exam has questions 1 to {exam.questions}.")
    draw_up_to(transaction, exam.id, number)
    return transaction.round(drawn_round_ids(transaction, exam.id)[number - 1])


def rounds_of(transaction: HistoryTransaction, exam: Exam) -> list[Round]:
    draw_up_to(transaction, exam.id, exam.questions)
    return drawn_rounds(transaction, exam.id)


def is_all_drawn(transaction: HistoryTransaction, exam: Exam) -> bool:
    return len(drawn_round_ids(transaction, exam.id)) >= exam.questions


def draw_ahead(transaction: HistoryTransaction, exam: Exam) -> None:
    """Draw a few more questions, so that no later step waits for them, and none waits long for this."""
    draw_up_to(transaction, exam.id, len(drawn_round_ids(transaction, exam.id)) + _QUESTIONS_DRAWN_AT_A_TIME)


def set_position(transaction: HistoryTransaction, exam_id: int, number: int) -> None:
    transaction.execute("UPDATE exams SET position = ? WHERE id = ? AND position != ?", (number, exam_id, number))


def set_flag(transaction: HistoryTransaction, round_: Round, *, flagged: bool) -> None:
    transaction.execute("UPDATE rounds SET flagged = ? WHERE id = ?", (flagged, round_.id))


def hand_in(transaction: HistoryTransaction, exam_id: int) -> None:
    exam = find(transaction, exam_id)
    with transaction.backdated_to(min(transaction.now, exam.ends_at)):
        for round_ in rounds_of(transaction, exam):
            actions.answer(transaction, round_, {})
            actions.finish(transaction, round_)
        transaction.execute(
            "UPDATE exams SET finished_at = ? WHERE id = ? AND finished_at IS NULL", (transaction.now, exam_id)
        )


def find(transaction: HistoryTransaction, exam_id: int) -> Exam:
    row = transaction.execute(f"SELECT {', '.join(Exam._fields)} FROM exams WHERE id = ?", (exam_id,)).fetchone()
    if row is None:
        raise NotFoundError(f"The practice history has no exam {exam_id}.")
    return Exam(*row)
