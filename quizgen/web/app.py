"""Puts the pages together, behind the checks that keep other sites out."""

import re

from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException
from werkzeug.routing import IntegerConverter

from quizgen.errors import QuizgenError
from quizgen.practice.database import HistoryError
from quizgen.practice.exam import forgive_downtime
from quizgen.practice.history import History, NotFoundError
from quizgen.render.environment import TEMPLATES
from quizgen.web import exam, practice, progress, sheets
from quizgen.web.pages import page, template

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # Going back must show the history as it is now.
}


class _RowId(IntegerConverter):
    regex = "[0-9]{1,18}"  # All that SQLite can hold.


def create_app(history: History) -> Flask:
    with history.writing() as ledger:
        forgive_downtime(ledger)
    app = Flask(__name__, static_folder=TEMPLATES / "web" / "static")
    app.extensions["history"] = history
    app.url_map.converters["int"] = _RowId
    app.before_request(_refuse_other_sites)
    app.after_request(_add_headers)
    app.register_error_handler(QuizgenError, _explain_failure)
    app.register_error_handler(HTTPException, _explain_refusal)
    app.add_url_rule("/style.css", "style", lambda: Response(template("style.css"), mimetype="text/css"))
    for module in (practice, exam, progress, sheets):
        app.register_blueprint(module.pages)
    return app


def _refuse_other_sites() -> None:
    """A foreign Host is a rebound DNS name. A foreign Origin is another site's form or script."""
    host, headers = request.headers.get("Host", ""), request.headers
    is_foreign = not _OWN_HOST.fullmatch(host) or headers.get("Origin", f"http://{host}") != f"http://{host}"
    # Another site may link to a page, but not load one unseen, as an image would with no Origin.
    is_from_elsewhere = headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if is_foreign or (is_from_elsewhere and headers.get("Sec-Fetch-Dest") != "document"):
        abort(Response("quizgen answers only its own pages, at 127.0.0.1 or localhost.\n", 403, mimetype="text/plain"))


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _explain_failure(error: QuizgenError) -> tuple[str, int]:
    status = 500 if isinstance(error, HistoryError) else 404 if isinstance(error, NotFoundError) else 400
    return page("error.html", heading="That did not work", message=str(error)), status


def _explain_refusal(error: HTTPException) -> tuple[str, int]:
    return page("error.html", heading=error.name, message=error.description), error.code or 500
