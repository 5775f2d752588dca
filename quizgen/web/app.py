"""The pages as `quizgen serve` gives them: behind the checks that keep other sites out."""

import re
from collections.abc import Iterable

from flask import Flask, Response, abort, request

from quizgen.model.quiz import Quiz
from quizgen.practice.history import History
from quizgen.web.practice_app import practice_app

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)


def create_app(history: History, quizzes: Iterable[Quiz] = ()) -> Flask:
    app = practice_app(history, quizzes)
    app.before_request_funcs[None].insert(0, _refuse_other_sites)
    return app


def _refuse_other_sites() -> None:
    """A foreign Host is a rebound DNS name. A foreign Origin is another site's form or script."""
    host, headers = request.headers.get("Host", ""), request.headers
    is_foreign = not _OWN_HOST.fullmatch(host) or headers.get("Origin", f"http://{host}") != f"http://{host}"
    # Another site may link to a page, but not load one unseen, as an image would with no Origin.
    is_from_elsewhere = headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if is_foreign or (is_from_elsewhere and headers.get("Sec-Fetch-Dest") != "document"):
        abort(Response("quizgen answers only its own pages, at 127.0.0.1 or localhost.\n", 403, mimetype="text/plain"))
