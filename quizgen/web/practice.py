"""Practice: one problem at a time, and the review of a past one."""

from functools import partial

from flask import Blueprint, request, url_for
from werkzeug.wrappers import Response

from quizgen.catalogue import kind_names
from quizgen.practice import browser
from quizgen.practice.history import HistoryTransaction, NotFoundError
from quizgen.practice.rounds import Round
from quizgen.web.answering import handle_form, problem_page
from quizgen.web.pages import go_to, history, one_of, page, problem_address

pages = Blueprint("practice", __name__)


@pages.get("/")
def current() -> str | Response:
    with history().writing() as transaction:
        if not (transaction.preferences().goal or transaction.latest_round("browser")):
            return go_to(url_for("settings.goal"))
        return _practice_page(transaction, browser.current_round(transaction))


@pages.get("/problems/<int:round_id>")
def problem(round_id: int) -> str:
    with history().reading() as transaction:
        round_ = transaction.round(round_id)
        if round_.place == "browser":
            return _practice_page(transaction, round_)
    return page("review.html", round=_require_finished(round_))


@pages.post("/problems/<int:round_id>")
def act(round_id: int) -> Response:
    with history().writing() as transaction:
        round_ = transaction.round(round_id)
        if round_.place != "browser":
            raise NotFoundError("That problem was not set on this page.")
        here = partial(url_for, ".problem", round_id=round_id)
        return handle_form(transaction, round_, here, lambda: problem_address(browser.round_after(transaction, round_)))


@pages.post("/problems")
def set_problem() -> Response:
    """One problem of a kind, or aimed at a mistake. The settings stay as they are."""
    with history().writing() as transaction:
        if "kind" in request.form:
            return go_to(problem_address(browser.begin_kind(transaction, one_of("kind", kind_names()))))
        return go_to(problem_address(browser.begin_aimed(transaction, one_of("mistake", transaction.learner.mistakes))))


@pages.post("/problems/<int:round_id>/retry")
def retry(round_id: int) -> Response:
    with history().writing() as transaction:
        return go_to(problem_address(browser.begin_retry(transaction, _require_finished(transaction.round(round_id)))))


def _practice_page(transaction: HistoryTransaction, round_: Round) -> str:
    return problem_page(
        "practice.html",
        round_,
        preferences=transaction.preferences(),
        half_done=[other for other in browser.half_done_rounds(transaction) if other.id != round_.id],
    )


def _require_finished(round_: Round) -> Round:
    if not round_.result:
        raise NotFoundError("That problem is not finished, so it cannot be reviewed yet.")
    return round_
