"""The progress page."""

from typing import NamedTuple

from flask import Blueprint

from quizgen.practice.learner import MASTERED
from quizgen.practice.report import Day, report
from quizgen.web.pages import history, page

pages = Blueprint("progress", __name__)

_FEWEST_DAYS_ACROSS = 7


class Column(NamedTuple):
    """A day's place on the time axis, in percentages of its width."""

    day: Day
    middle: float
    width: float


@pages.get("/progress")
def show() -> str:
    with history().reading() as ledger:
        found = report(ledger)
    return page("progress.html", report=found, columns=_columns(found.days), mastered=MASTERED)


def _columns(days: list[Day]) -> list[Column]:
    if not days:
        return []
    width = 100 / max((days[-1].day - days[0].day).days + 1, _FEWEST_DAYS_ACROSS)
    return [Column(day, round(((day.day - days[0].day).days + 0.5) * width, 2), width) for day in days]
