"""What every page needs: the history, the templates and the form's fields."""

import re
from collections.abc import Collection
from typing import TypeVar

from flask import current_app, redirect, request, url_for
from markupsafe import Markup
from werkzeug.wrappers import Response

from quizgen import catalogue
from quizgen.authoring import Kind
from quizgen.errors import unknown
from quizgen.maths.prose import counted, plain
from quizgen.practice import titles, wording
from quizgen.practice.assistance import HINTS
from quizgen.practice.hints import hints_shown
from quizgen.practice.history import History
from quizgen.practice.rounds import Round
from quizgen.practice.schedule import declares_mistake
from quizgen.render import sheets
from quizgen.render.environment import environment
from quizgen.syllabus import Topic

Option = TypeVar("Option")

_FORMULA = re.compile(r"\(?<math>.*?</math>(?!<wbr>)[.,;:?)]*")
_NOTICES = {
    "finished": "That was not saved, because this problem had already been finished or put away in another tab.",
    "marked": "That was not saved, because the blank had already been marked right in another tab.",
    "handed-in": "That was not saved, because this exam had already been handed in, or its time had run out.",
}


def blank_id(round_: Round, label: str) -> str:
    """The id of a part's blank on a page. The ids of its notes and its hint begin with it."""
    return f"r{round_.id}-{label}"


def _kinds_by_topic() -> list[tuple[Topic, list[Kind]]]:
    return [(topic, catalogue.kinds_of(name)) for name, topic in catalogue.syllabus().topics.items()]


def _prose_with_whole_formulas(text: str) -> Markup:
    """A phone's short lines would often part a formula from its left side, or from the full stop after it."""
    return Markup(_FORMULA.sub(r'<span class="unbroken">\g<0></span>', str(_PROSE(text))))


_TEMPLATES = environment("web")
_PROSE = _TEMPLATES.filters["prose"]
_TEMPLATES.filters["prose"] = _prose_with_whole_formulas
_TEMPLATES.globals |= {
    "HINTS": HINTS,
    "blank_id": blank_id,
    "declares_mistake": declares_mistake,
    "kinds_by_topic": _kinds_by_topic,
    "syllabus": catalogue.syllabus,
    "counted": counted,
    "hints_shown": hints_shown,
    "titles": titles,
    "mistake_title": catalogue.mistake_title,
    "plain": plain,
    "sheets": sheets,
    "url_for": url_for,
    "wording": wording,
}


def history() -> History:
    found: History = current_app.extensions["history"]
    return found


def is_site() -> bool:
    """Whether the pages run in the student's browser, as `quizgen site` writes them."""
    return "IS_SITE" in current_app.config


def template(name: str, /, **values: object) -> str:
    return _TEMPLATES.get_template(name).render(values)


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
