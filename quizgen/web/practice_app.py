"""The app that `quizgen serve` and the static site share: its pages, its assets and its error pages."""

from collections.abc import Iterable

from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException, NotFound
from werkzeug.routing import IntegerConverter

from quizgen.errors import QuizgenError
from quizgen.model.quiz import Quiz
from quizgen.practice.database import HistoryError
from quizgen.practice.exam import hand_in_overdue
from quizgen.practice.history import History, NotFoundError
from quizgen.web import exam, learn, practice, progress, sets, settings, sheets
from quizgen.web.pages import history as current_history
from quizgen.web.pages import page
from quizgen.web.rendering import template

# The types are stated because Windows looks them up in its registry, which may call a script plain text.
ASSETS = {"style.css": "text/css", "page.js": "text/javascript", "icon.svg": "image/svg+xml"}
_HEADERS = {
    # A figure states its width in a style attribute.
    "Content-Security-Policy": (
        "default-src 'self'; style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'self';"
        " frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # Going back must show the history as it is now.
}


class _RowId(IntegerConverter):
    regex = "[0-9]{1,18}"  # SQLite cannot hold a longer number.


def practice_app(history: History, quizzes: Iterable[Quiz] = ()) -> Flask:
    """`quizzes` are sets whose answers can be typed in, beside those that the history keeps."""
    app = Flask(__name__, static_folder=None)
    app.extensions["history"] = history
    app.extensions["quizzes"] = sets.by_code(quizzes)
    app.extensions["latest saves"] = {}
    app.url_map.converters["int"] = _RowId
    app.before_request(_hand_in_overdue_exams)
    app.after_request(_add_headers)
    app.register_error_handler(QuizgenError, _explain_failure)
    app.register_error_handler(HTTPException, _explain_refusal)
    app.add_url_rule("/static/<filename>", "static", _asset)
    for module in (practice, settings, learn, exam, progress, sets, sheets):
        app.register_blueprint(module.pages)
    return app


def _asset(filename: str) -> Response:
    if filename not in ASSETS:
        abort(404)
    return Response(template(f"static/{filename}"), mimetype=ASSETS[filename])


def _hand_in_overdue_exams() -> None:
    if request.blueprint:
        hand_in_overdue(current_history())


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _explain_failure(error: QuizgenError) -> tuple[str, int]:
    status = 500 if isinstance(error, HistoryError) else 404 if isinstance(error, NotFoundError) else 400
    return page("error.html", heading="That did not work", message=str(error)), status


def _explain_refusal(error: HTTPException) -> tuple[str, int]:
    message = "There is no such page." if isinstance(error, NotFound) else error.description
    return page("error.html", heading=error.name.capitalize(), message=message), error.code or 500
