"""The progress page."""

import sys
from typing import NamedTuple

from flask import Blueprint

from quizgen.practice.advice import advice
from quizgen.practice.learner import MASTERED
from quizgen.practice.report import LATEST_MISSES, Day, misses, report
from quizgen.web.pages import history, page

pages = Blueprint("progress", __name__)

_FEWEST_DAYS_ACROSS = 7
_MISSES_TO_A_PAGE = 50


class Column(NamedTuple):
    """A day's place on the time axis, in percentages of its width."""

    day: Day
    middle: float
    width: float


@pages.get("/progress")
def show() -> str:
    with history().reading() as transaction:
        found, steps, preferences = report(transaction), advice(transaction), transaction.preferences()
        has_older = len(misses(transaction, LATEST_MISSES + 1)) > LATEST_MISSES
    return page(
        "progress.html",
        report=found,
        advice=steps,
        preferences=preferences,
        has_older=has_older,
        columns=_columns(found.days),
        mastered=MASTERED,
    )


@pages.get("/progress/misses")
@pages.get("/progress/misses/<int:before>")
def past_misses(before: int = sys.maxsize) -> str:
    with history().reading() as transaction:
        found = misses(transaction, _MISSES_TO_A_PAGE + 1, before)
    return page("misses.html", misses=found[:_MISSES_TO_A_PAGE], has_older=len(found) > _MISSES_TO_A_PAGE)


def _columns(days: list[Day]) -> list[Column]:
    if not days:
        return []
    width = 100 / max((days[-1].day - days[0].day).days + 1, _FEWEST_DAYS_ACROSS)
    return [Column(day, round(((day.day - days[0].day).days + 0.5) * width, 2), width) for day in days]
