"""Decides which round the browser's practice page shows, and begins new ones."""

import random

from quizgen import catalogue
from quizgen.errors import QuizgenError
from quizgen.practice import actions
from quizgen.practice.drawing import (
    Drawn,
    PracticeOptions,
    draw_again,
    draw_aimed,
    draw_next,
    draw_scheduled,
    kinds_in_topics,
)
from quizgen.practice.history import HistoryTransaction
from quizgen.practice.rounds import Round
from quizgen.practice.titles import is_built_in


def current_round(transaction: HistoryTransaction) -> Round:
    """The round that the browser began last, or a first one."""
    return transaction.latest_round("browser") or _begin_next(transaction)


def round_after(transaction: HistoryTransaction, done: Round) -> Round:
    """Finish a round, and give the next. A later round that is still open comes before any new one."""
    actions.finish(transaction, done)
    latest = current_round(transaction)
    return _begin_next(transaction) if latest.result else latest


def round_for_the_settings(transaction: HistoryTransaction) -> Round:
    """The latest round if it is open and the settings could have set it, and otherwise a new one."""
    latest, options = transaction.latest_round("browser"), _options(transaction)
    if latest and not latest.result:
        setup = latest.setup
        if (setup.style, setup.convention) == (options.style, options.convention) and setup.kind in options.weights():
            return latest
    return _begin_next(transaction)


def half_done_rounds(transaction: HistoryTransaction) -> list[Round]:
    """The rounds that were begun, and then put aside for another."""
    return [round_ for round_ in transaction.open_rounds("browser") if round_.is_begun]


def begin_kind(transaction: HistoryTransaction, kind: str) -> Round:
    options = _options(transaction)._replace(kinds=[kind])
    return _begin(transaction, draw_scheduled(transaction.learner, options, transaction.now, random.Random()))


def begin_aimed(transaction: HistoryTransaction, mistake: str) -> Round:
    options = _options(transaction)._replace(kinds=())
    if drawn := draw_aimed(transaction.learner, mistake, options, random.Random()):
        return _begin(transaction, drawn)
    raise QuizgenError("No problem for your goal and your formulas invites that mistake.")


def begin_retry(transaction: HistoryTransaction, missed: Round) -> Round:
    """A request that is sent twice begins one retry."""
    current = transaction.latest_round("browser")
    if current and current.setup.retry_of == missed.id and not current.result:
        return current
    if not is_built_in(missed.setup.kind):
        raise QuizgenError("That problem is of a teacher’s own kind, so it cannot be drawn again here.")
    return _begin(transaction, draw_again(missed, _options(transaction), random.Random()))


def _begin_next(transaction: HistoryTransaction) -> Round:
    return _begin(transaction, draw_next(transaction.learner, _options(transaction), transaction.now, random.Random()))


def _options(transaction: HistoryTransaction) -> PracticeOptions:
    chosen = transaction.preferences()
    topics = [chosen.focus] if chosen.focus in catalogue.syllabus().topics else []
    kinds = [chosen.focus] if is_built_in(chosen.focus) else kinds_in_topics(topics, chosen.convention)
    return PracticeOptions(chosen.style, chosen.convention, kinds, goal=chosen.goal)


def _begin(transaction: HistoryTransaction, drawn: Drawn) -> Round:
    """The round before stays open if the student has begun it, so that they can go back to it."""
    if (latest := transaction.latest_round("browser")) and not latest.is_begun:
        actions.finish(transaction, latest)
    return actions.begin(transaction, "browser", *drawn)
