"""The mock exam: starting it, sitting it and reviewing it."""

from flask import Blueprint, request, url_for
from werkzeug.wrappers import Response

from quizgen.catalogue import syllabus
from quizgen.model.problem import OptionPart
from quizgen.practice import actions, exam, exam_setting
from quizgen.practice.history import HistoryTransaction
from quizgen.practice.report import exam_scores
from quizgen.web.answering import changed_answers
from quizgen.web.pages import go_to, history, one_of, page, reply_to_save
from quizgen.web.save_order import is_overtaken

pages = Blueprint("exam", __name__, url_prefix="/exam")


@pages.get("")
def start_page() -> str | Response:
    with history().reading() as transaction:
        if running := exam.find_running(transaction):
            return go_to(url_for(".question", exam_id=running.id, number=running.position))
        return page(
            "exam_start.html",
            lengths={length: length * exam.SECONDS_PER_QUESTION // 60 for length in exam.LENGTHS},
            preferences=transaction.preferences(),
            scores=exam_scores(transaction),
        )


@pages.post("")
def start() -> Response:
    questions, like = one_of("questions", exam.LENGTHS), one_of("like", ("", *syllabus().exams))
    with history().writing() as transaction:
        started = exam_setting.start(transaction, questions, like, formulas="formulas" in request.form)
    return go_to(url_for(".question", exam_id=started.id, number=started.position))


@pages.get("/<int:exam_id>/<int:number>")
def question(exam_id: int, number: int) -> str | Response:
    with history().writing() as transaction:
        sitting = exam.find(transaction, exam_id)
        if sitting.finished_at is not None:
            return go_to(url_for(".overview", exam_id=exam_id))
        round_ = exam.question_round(transaction, sitting, number)
        exam.set_position(transaction, exam_id, number)
        return _running_page("exam_question.html", transaction, sitting, round=round_, number=number)


@pages.post("/<int:exam_id>/draw")
def draw_ahead(exam_id: int) -> Response:
    """The page's script sends this while the student reads, and again for as long as the reply is 202."""
    with history().writing() as transaction:
        sitting = exam.find(transaction, exam_id)
        exam.draw_ahead(transaction, sitting)
        return Response(status=204 if exam.is_all_drawn(transaction, sitting) else 202)


@pages.post("/<int:exam_id>/<int:number>")
def choose(exam_id: int, number: int) -> Response:
    """`go` is a question's number, `clear` or `end`. The page's script saves each change with none."""
    go = request.form.get("go")
    with history().writing() as transaction:
        if is_overtaken():
            return reply_to_save()
        sitting = exam.find(transaction, exam_id)
        round_ = exam.question_round(transaction, sitting, number)
        (part,) = round_.problem.parts
        assert isinstance(part, OptionPart)
        one_of(f"part-{part.label}", ("", *part.options))
        answers = {part.label: ""} if go == "clear" else changed_answers(round_)
        is_late = actions.save_typing(transaction, round_, answers)
        flagged = "flagged" in request.form
        if flagged != bool(request.form.get("was-flagged")):
            exam.set_flag(transaction, round_, flagged=flagged)
    notice = "handed-in" if is_late else None
    if go is None:
        return reply_to_save(notice)
    if go == "end" or sitting.finished_at is not None:
        return go_to(url_for(".overview", exam_id=exam_id, notice=notice))
    following = number if go == "clear" else one_of("go", range(1, sitting.questions + 1))
    return go_to(url_for(".question", exam_id=exam_id, number=following))


@pages.get("/<int:exam_id>")
def overview(exam_id: int) -> str:
    """What is left to do while the exam runs, and the full review once it has ended."""
    with history().writing() as transaction:
        sitting = exam.find(transaction, exam_id)
        if sitting.finished_at is None:
            return _running_page("exam_overview.html", transaction, sitting)
        rounds = exam.rounds_of(transaction, sitting)
    return page("exam_review.html", exam=sitting, rounds=rounds)


@pages.post("/<int:exam_id>")
def hand_in(exam_id: int) -> Response:
    with history().writing() as transaction:
        exam.hand_in(transaction, exam_id)
    return go_to(url_for(".overview", exam_id=exam_id))


def _running_page(name: str, transaction: HistoryTransaction, sitting: exam.Exam, **values: object) -> str:
    questions, is_all_drawn = exam.questions_of(transaction, sitting), exam.is_all_drawn(transaction, sitting)
    return page(name, exam=sitting, questions=questions, is_all_drawn=is_all_drawn, now=transaction.now, **values)
