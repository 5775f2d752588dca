"""Sets made beforehand: finding one, and typing in its answers."""

from collections.abc import Iterable
from functools import partial

from flask import Blueprint, current_app, request, url_for
from werkzeug.wrappers import Response

from quizgen.errors import QuizgenError
from quizgen.model.quiz import Quiz
from quizgen.practice import actions, sets
from quizgen.practice.history import HistoryTransaction, NotFoundError
from quizgen.web.answering import handle_form, problem_page
from quizgen.web.pages import go_to, history, page

pages = Blueprint("sets", __name__, url_prefix="/sheets")


def by_code(quizzes: Iterable[Quiz]) -> dict[str, Quiz]:
    found: dict[str, Quiz] = {}
    for quiz in quizzes:
        if found.setdefault(quiz.code, quiz) != quiz:
            raise QuizgenError(f"Two of these quizzes have the code {quiz.code}, and differ. Give only one of them.")
    return found


def given_quizzes() -> dict[str, Quiz]:
    quizzes: dict[str, Quiz] = current_app.extensions["quizzes"]
    return quizzes


def quiz_with(transaction: HistoryTransaction, code: str) -> Quiz:
    if quiz := given_quizzes().get(code) or sets.kept_quiz(transaction, code):
        return quiz
    raise NotFoundError(f"No set here has the code “{code[:40]}”. The code is printed on each page of a sheet.")


@pages.get("")
def index() -> tuple[str, int] | Response:
    # A student may copy the whole of "Quiz k7q2m4" from the sheet.
    wanted, error = request.args.get("code", "").lower().strip().removeprefix("quiz").strip(), ""
    with history().reading() as transaction:
        if wanted:
            try:
                return go_to(url_for(".show", code=quiz_with(transaction, wanted).code))
            except NotFoundError as refusal:
                error = str(refusal)
        kept = [one for one in sets.kept_sets(transaction) if one.code not in given_quizzes()]
    return page("sets.html", given=given_quizzes().values(), kept=kept, error=error), 404 if error else 200


@pages.get("/<code>")
def show(code: str) -> str:
    with history().reading() as transaction:
        quiz = quiz_with(transaction, code)
        wanted = request.args.get("variant")
        variant = quiz.variant(wanted or None) if wanted or len(quiz.variants) == 1 else None
        rounds = [sets.round_so_far(transaction, code, problem) for problem in variant.problems] if variant else []
    return page("set.html", quiz=quiz, variant=variant, rounds=rounds, is_kept=code not in given_quizzes())


@pages.route("/<code>/<int:variant>/<int:number>", methods=["GET", "POST"])
def problem(code: str, variant: int, number: int) -> str | Response:
    with history().writing() as transaction:
        quiz = quiz_with(transaction, code)
        paper = quiz.variant(variant)
        round_ = sets.round_for(transaction, code, paper.problem(number))
        address = partial(url_for, ".problem", code=code, variant=variant)
        if request.method != "POST":
            return problem_page("set_problem.html", round_, quiz=quiz, variant=paper, number=number)

        def move_on() -> str:
            actions.move_on(transaction, round_)
            is_last = number == len(paper.problems)
            return url_for(".show", code=code, variant=variant) if is_last else address(number=number + 1)

        return handle_form(transaction, round_, partial(address, number=number), move_on)
