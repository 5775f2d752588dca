"""The pages' templates, and the functions that they may call."""

import re

from flask import url_for
from markupsafe import Markup

from quizgen import catalogue
from quizgen.authoring import Kind
from quizgen.maths.prose import counted, plain
from quizgen.practice import titles, wording
from quizgen.practice.assistance import HINTS
from quizgen.practice.directions import rounding_directions
from quizgen.practice.hints import hints_shown
from quizgen.practice.rounds import Round
from quizgen.practice.schedule import declares_mistake
from quizgen.render import sheets
from quizgen.render.environment import environment
from quizgen.render.quiz_facts import is_exam
from quizgen.syllabus import Topic

_TEMPLATES = environment("web")
_SHEETS_PROSE = _TEMPLATES.filters["prose"]
# A long formula is several elements, with <wbr> between them.
_FORMULA_WITH_PUNCTUATION = re.compile(r"\(?<math>.*?</math>(?!<wbr>)[.,;:?)]*")


def template(name: str, /, **values: object) -> str:
    return _TEMPLATES.get_template(name).render(values)


def blank_id(round_: Round, label: str) -> str:
    """The id of a part's blank on a page. The ids of its notes and its hint begin with it."""
    return f"r{round_.id}-{label}"


def _kinds_by_topic() -> list[tuple[Topic, list[Kind]]]:
    return [(topic, catalogue.kinds_of(name)) for name, topic in catalogue.syllabus().topics.items()]


def _prose_with_whole_formulas(text: str) -> Markup:
    """A phone's short lines would often part a formula from its left side, or from the full stop after it."""
    return Markup(_FORMULA_WITH_PUNCTUATION.sub(r'<span class="unbroken">\g<0></span>', str(_SHEETS_PROSE(text))))


_TEMPLATES.filters["prose"] = _prose_with_whole_formulas
_TEMPLATES.globals |= {
    "HINTS": HINTS,
    "blank_id": blank_id,
    "counted": counted,
    "declares_mistake": declares_mistake,
    "hints_shown": hints_shown,
    "is_exam": is_exam,
    "kinds_by_topic": _kinds_by_topic,
    "mistake_title": catalogue.mistake_title,
    "plain": plain,
    "rounding_directions": rounding_directions,
    "sheets": sheets,
    "syllabus": catalogue.syllabus,
    "titles": titles,
    "url_for": url_for,
    "wording": wording,
}
