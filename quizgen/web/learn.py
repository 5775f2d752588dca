"""The lessons, and the tables that candidates are given."""

import random

from flask import Blueprint

from quizgen import catalogue
from quizgen.practice.drawing import fresh_seed
from quizgen.practice.exam import find_running
from quizgen.practice.history import NotFoundError
from quizgen.practice.lesson import lesson_for
from quizgen.practice.titles import is_built_in
from quizgen.web.pages import history, page

pages = Blueprint("learn", __name__, url_prefix="/learn")


@pages.get("")
def index() -> str:
    return page("lessons.html")


@pages.get("/tables")
def tables() -> str:
    from quizgen.render.statistical_tables import statistical_tables

    with history().reading() as transaction:
        return page("tables.html", tables=statistical_tables(), is_sitting=bool(find_running(transaction)))


@pages.get("/<name>")
def lesson(name: str) -> str:
    if not is_built_in(name):
        raise NotFoundError("There is no such lesson.")
    kind = catalogue.kind_named(name)
    with history().reading() as transaction:
        convention = transaction.preferences().convention
    seed = fresh_seed(random.Random())
    sections = lesson_for(kind, convention, seed)
    return page("lesson.html", kind=kind, sections=sections, convention=convention, seed=seed)
