"""Reads and writes the student's history, a transaction at a time."""

import math
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

from quizgen.errors import QuizgenError
from quizgen.model.problem import Problem
from quizgen.model.quiz import FORMAT
from quizgen.model.verdict import Verdict
from quizgen.practice.database import history_path, newer_quizgen_error, open_transaction, verify
from quizgen.practice.learner import Learner
from quizgen.practice.preferences import Preferences
from quizgen.practice.rounds import Attempt, Blame, Blank, Place, Round, Setup, empty_blanks

Document = TypeVar("Document")


class NotFoundError(QuizgenError):
    """The history holds no such round, exam or set."""


class HistoryTransaction:
    """The history during one transaction, all of which happens at the moment `now`."""

    def __init__(self, connection: sqlite3.Connection, now: float) -> None:
        self.execute = connection.execute
        self.now = now

    @contextmanager
    def backdated_to(self, moment: float) -> Iterator[None]:
        """Record what fell due while quizgen was not running as if it had happened on time."""
        now, self.now = self.now, moment
        yield
        self.now = now

    def value(self, query: str, *parameters: object) -> Any:
        """The first value of the first row, or None if there is no row."""
        row = self.execute(query, parameters).fetchone()
        return row[0] if row else None

    @cached_property
    def learner(self) -> Learner:
        return self._document("learner", Learner)

    def save_learner(self) -> None:
        self.save_document("learner", self.learner)

    def preferences(self) -> Preferences:
        return self._document("preferences", Preferences)

    def save_preferences(self, preferences: Preferences) -> None:
        self.save_document("preferences", preferences)

    def round(self, round_id: int) -> Round:
        row = self.execute(
            "SELECT place, exam, flagged, revealed, result, blamed, format, body,"
            " kind, level, style, convention, reason, aim, retry_of"
            " FROM rounds JOIN problems ON round = id WHERE id = ?",
            (round_id,),
        ).fetchone()
        if row is None:
            raise NotFoundError(f"The practice history has no problem {round_id}.")
        place, exam, flagged, revealed, result, blamed, version, body, *setup = row
        problem = _decode_problem(version, body)
        blanks = empty_blanks(problem) | self._blanks(round_id)
        attempts, blame = self._attempts(round_id), msgspec.json.decode(blamed, type=Blame)
        return Round(
            round_id, place, Setup(*setup), problem, blanks, attempts, exam, flagged > 0, revealed > 0, result, blame
        )

    def _blanks(self, round_id: int) -> dict[str, Blank]:
        query = "SELECT part, typed, verdict, read_as, message, hints, helped FROM blanks WHERE round = ?"
        return {
            label: Blank(typed, Verdict(verdict) if verdict else None, read_as, message, hints, bool(helped))
            for label, typed, verdict, read_as, message, hints, helped in self.execute(query, (round_id,))
        }

    def _attempts(self, round_id: int) -> list[Attempt]:
        query = "SELECT part, typed, verdict, helped, mistakes FROM attempts WHERE round = ? ORDER BY id"
        return [
            Attempt(label, typed, Verdict(verdict), bool(helped), msgspec.json.decode(mistakes, type=tuple[str, ...]))
            for label, typed, verdict, helped, mistakes in self.execute(query, (round_id,))
        ]

    def latest_round(self, place: Place) -> Round | None:
        round_id = self.value("SELECT max(id) FROM rounds WHERE place = ?", place)
        return None if round_id is None else self.round(round_id)

    def open_rounds(self, place: Place, started_before: float = math.inf) -> list[Round]:
        query = (
            "SELECT id FROM rounds INDEXED BY open_rounds WHERE place = ? AND finished_at IS NULL AND started_at < ?"
        )
        return [self.round(round_id) for (round_id,) in self.execute(query, (place, started_before)).fetchall()]

    def add_round(self, place: Place, setup: Setup, problem: Problem, exam: int | None, source: str | None) -> Round:
        round_id = self.execute(
            "INSERT INTO rounds"
            " (kind, level, style, convention, reason, aim, retry_of, place, exam, source, started_at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (*astuple(setup), place, exam, source, self.now),
        ).lastrowid
        assert round_id is not None
        self.execute("INSERT INTO problems VALUES (?, ?, ?)", (round_id, FORMAT, _json(problem)))
        return Round(round_id, place, setup, problem, empty_blanks(problem), [], exam)

    def set_blank(self, round_: Round, label: str, blank: Blank) -> None:
        round_.blanks[label] = blank
        typed, verdict, *rest = astuple(blank)
        row = (round_.id, label, typed, verdict or "", *rest)
        self.execute("REPLACE INTO blanks VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)

    def set_blame(self, round_: Round, blamed: Blame) -> None:
        round_.blamed = blamed
        self.execute("UPDATE rounds SET blamed = ? WHERE id = ?", (_json(blamed), round_.id))
        self.save_learner()

    def add_attempt(self, round_: Round, attempt: Attempt) -> None:
        """An answer that this part has already had is not a new attempt."""
        *fields, mistakes = astuple(attempt)
        query = "INSERT OR IGNORE INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)"
        if self.execute(query, (round_.id, self.now, *fields, _json(mistakes))).rowcount:
            round_.attempts.append(attempt)

    def reveal(self, round_: Round) -> None:
        round_.revealed = True
        self.execute("UPDATE rounds SET revealed = 1 WHERE id = ?", (round_.id,))

    def close_round(self, round_: Round) -> None:
        round_.result = round_.result_so_far()
        self.execute("UPDATE rounds SET finished_at = ?, result = ? WHERE id = ?", (self.now, round_.result, round_.id))
        if round_.result == "left":
            return
        # A retry takes its original's place in the list of misses, or clears it.
        self.execute("UPDATE rounds SET made_good = 1 WHERE id = ?", (round_.setup.retry_of,))
        mastery = self.learner.mastery(self.preferences().weights, self.now)
        self.execute(
            "INSERT INTO days VALUES (?, 1, ?, ?) ON CONFLICT (day) DO UPDATE"
            " SET problems = problems + 1, clean = clean + excluded.clean, mastery = excluded.mastery",
            (date.fromtimestamp(self.now).isoformat(), round_.result == "clean", mastery),
        )

    def _document(self, name: str, shape: type[Document]) -> Document:
        return msgspec.json.decode(self.value("SELECT body FROM documents WHERE name = ?", name) or "{}", type=shape)

    def save_document(self, name: str, document: object) -> None:
        self.execute("REPLACE INTO documents VALUES (?, ?)", (name, _json(document)))


class History:
    """The history file. Nothing is kept in memory, so any number of threads and processes can share it."""

    def __init__(self, path: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.path = path or history_path()
        self._clock = clock
        verify(self.path)
        with self.reading() as transaction:  # SQLite cannot see damage within a document.
            _ = transaction.learner, transaction.preferences()

    @contextmanager
    def reading(self) -> Iterator[HistoryTransaction]:
        with open_transaction(self.path, writing=False) as connection:
            yield HistoryTransaction(connection, self._clock())

    @contextmanager
    def writing(self) -> Iterator[HistoryTransaction]:
        with open_transaction(self.path, writing=True) as connection:
            yield HistoryTransaction(connection, self._clock())


def _decode_problem(version: int, body: str | bytes) -> Problem:
    if version > FORMAT:
        raise newer_quizgen_error("This problem")
    if version < FORMAT:
        # It is loaded by name because a migration may know a subject, and the engine may not import one.
        migration = import_module(f"quizgen.migrations.format_{version}.problem")
        body = msgspec.json.encode(migration.upgraded_problem(msgspec.json.decode(body)))
    return msgspec.json.decode(body, type=Problem)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
