"""The student's goal and settings."""

from typing import get_args

from flask import Blueprint, request
from msgspec.structs import replace
from werkzeug.wrappers import Response

from quizgen import catalogue
from quizgen.model.problem import Style
from quizgen.practice import browser
from quizgen.practice.history import HistoryTransaction
from quizgen.practice.preferences import Preferences, exam_preferences
from quizgen.web.pages import go_to, history, one_of, page, problem_address

pages = Blueprint("settings", __name__)


@pages.get("/goal")
def goal(error: str = "") -> str:
    with history().reading() as transaction:
        return page("goal.html", goal=transaction.preferences().goal, error=error)


@pages.post("/goal")
def choose_goal() -> Response | tuple[str, int]:
    exam, topics = request.form.get("exam"), request.form.getlist("topic")
    if not (exam or topics):
        return goal("Tick at least one topic."), 400
    with history().writing() as transaction:
        return _apply(transaction, exam_preferences(exam) if exam else transaction.preferences().for_topics(topics))


@pages.post("/preferences")
def save_preferences() -> Response:
    """Fields that the form leaves out stay as they are."""
    syllabus = catalogue.syllabus()
    choices = {
        "focus": ["", *syllabus.topics, *catalogue.kind_names()],
        "style": list(get_args(Style)),
        "convention": list(syllabus.conventions),
    }
    changes: dict[str, object] = {name: one_of(name, valid) for name, valid in choices.items() if name in request.form}
    if "formulas" in request.form:
        changes["formulas"] = one_of("formulas", ("shown", "hidden")) == "shown"
    with history().writing() as transaction:
        return _apply(transaction, replace(transaction.preferences(), **changes))


def _apply(transaction: HistoryTransaction, preferences: Preferences) -> Response:
    transaction.save_preferences(preferences)
    return go_to(problem_address(browser.round_for_the_settings(transaction)))
