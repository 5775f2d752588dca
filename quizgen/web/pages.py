"""What every view needs to read its request and make its reply."""

from collections.abc import Collection
from typing import TypeVar

from flask import current_app, redirect, request, url_for
from werkzeug.wrappers import Response

from quizgen.errors import unknown
from quizgen.practice.history import History
from quizgen.practice.rounds import Round
from quizgen.web.rendering import template

Option = TypeVar("Option")

_NOTICES = {
    "finished": "That was not saved, because this problem had already been finished or put away in another tab.",
    "marked": "That was not saved, because the blank had already been marked right in another tab.",
    "handed-in": "That was not saved, because this exam had already been handed in, or its time had run out.",
}


def history() -> History:
    found: History = current_app.extensions["history"]
    return found


def is_site() -> bool:
    """Whether the pages run in the student's browser, as `quizgen site` writes them."""
    return "IS_SITE" in current_app.config


def page(name: str, /, **values: object) -> str:
    notice = _NOTICES.get(request.args.get("notice", ""))
    return template(name, section=request.blueprint, notice=notice, is_site=is_site(), **values)


def go_to(address: str) -> Response:
    """The reply to a form. The page that follows can be reloaded without sending the form again."""
    return redirect(address, 303)


def problem_address(round_: Round) -> str:
    return url_for("practice.problem", round_id=round_.id)


def reply_to_save(notice: str | None = None) -> Response:
    """The reply to the page's script, which saves each change: nothing, or why it was refused."""
    return Response(_NOTICES[notice], 409, mimetype="text/plain") if notice else Response(status=204)


def one_of(field: str, options: Collection[Option]) -> Option:
    """The option that a field of the form names."""
    by_name = {str(option): option for option in options}
    name = request.form.get(field, "")
    if name not in by_name:
        raise unknown(field, name, filter(None, by_name))
    return by_name[name]
