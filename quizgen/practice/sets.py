"""Sets: quizzes made beforehand, whose answers count in the history as those of fresh problems do."""

import hashlib
from datetime import date
from typing import NamedTuple

import msgspec

from quizgen.model.problem import OptionPart, Problem, Style
from quizgen.model.quiz import Quiz
from quizgen.model.store import encode
from quizgen.practice import actions
from quizgen.practice.history import HistoryTransaction
from quizgen.practice.rounds import Round, Setup


class KeptSet(NamedTuple):
    code: str
    title: str
    day: date


def keep(transaction: HistoryTransaction, quiz: Quiz) -> None:
    transaction.execute(
        "INSERT INTO sets VALUES (?, ?, ?, ?)"
        " ON CONFLICT (code) DO UPDATE SET title = excluded.title, body = excluded.body",
        (quiz.code, quiz.sheet.title, transaction.now, encode(quiz).decode()),
    )


def kept_sets(transaction: HistoryTransaction) -> list[KeptSet]:
    rows = transaction.execute("SELECT code, title, made_at FROM sets ORDER BY made_at DESC")
    return [KeptSet(code, title, date.fromtimestamp(made_at)) for code, title, made_at in rows]


def kept_quiz(transaction: HistoryTransaction, code: str) -> Quiz | None:
    body = transaction.value("SELECT body FROM sets WHERE code = ?", code)
    return None if body is None else msgspec.json.decode(body, type=Quiz)


def round_so_far(transaction: HistoryTransaction, code: str, problem: Problem) -> Round | None:
    round_id = transaction.value("SELECT id FROM rounds WHERE source = ?", _source(code, problem))
    return None if round_id is None else transaction.round(round_id)


def round_for(transaction: HistoryTransaction, code: str, problem: Problem) -> Round:
    """A set's problem has one round, so it counts once, however often and wherever it is answered."""
    style: Style = "choice" if isinstance(problem.parts[0], OptionPart) else "open"
    setup = Setup(problem.kind, problem.level, style, problem.convention, "set")
    return round_so_far(transaction, code, problem) or actions.begin(
        transaction, "set", setup, problem, source=_source(code, problem)
    )


def _source(code: str, problem: Problem) -> str:
    """Two folders with one code may number their papers differently, so a problem is known by what it holds."""
    content = msgspec.json.encode([problem.givens, [(part.label, part.answer) for part in problem.parts]])
    return f"{code} {hashlib.sha256(content).hexdigest()[:16]}"
