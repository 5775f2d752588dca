"""The history file: where it lives, its schema, and transactions that report every failure plainly."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from importlib import import_module
from pathlib import Path

import msgspec
import platformdirs

from quizgen.errors import QuizgenError

HISTORY_FILE = "history.sqlite"
SCHEMA_VERSION = 2
_APPLICATION_ID = int.from_bytes(b"quiz")
_SECONDS_TO_WAIT_FOR_A_LOCK = 20
_SIGNS_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

# Users keep this file for years: a change here needs a new SCHEMA_VERSION and a migration.
# Times are seconds since 1970, UTC. Lists of mistake ids are JSON arrays.
_SCHEMA = f"""
CREATE TABLE documents (       -- 'preferences', 'learner', and 'exam N' while that mock is being drawn, as JSON
    name TEXT PRIMARY KEY,
    body TEXT NOT NULL
);
CREATE TABLE exams (
    id INTEGER PRIMARY KEY,
    questions INTEGER NOT NULL,
    position INTEGER NOT NULL DEFAULT 1,
    started_at REAL NOT NULL,
    ends_at REAL NOT NULL,
    finished_at REAL,
    formulas INTEGER NOT NULL    -- whether they are shown
);
CREATE TABLE rounds (          -- one for each problem that was put to the student
    id INTEGER PRIMARY KEY,
    place TEXT NOT NULL,         -- terminal, browser, exam or set
    kind TEXT NOT NULL,
    level TEXT NOT NULL,
    style TEXT NOT NULL,
    convention TEXT NOT NULL,    -- the student's; a kind may be tied to another
    reason TEXT NOT NULL,
    aim TEXT,                    -- the mistake that it was drawn to invite
    retry_of INTEGER REFERENCES rounds,
    exam INTEGER REFERENCES exams,
    started_at REAL NOT NULL,
    flagged INTEGER NOT NULL DEFAULT 0,
    revealed INTEGER NOT NULL DEFAULT 0,
    finished_at REAL,
    result TEXT,                 -- clean, close, missed or left
    made_good INTEGER NOT NULL DEFAULT 0,  -- a miss that has been retried
    source TEXT,                 -- for a set's problem, the set's code and a digest of the problem
    blamed TEXT NOT NULL DEFAULT '{{}}'  -- the mistakes that it is counted under
);
CREATE INDEX rounds_by_place ON rounds (place, id);
CREATE INDEX rounds_by_exam ON rounds (exam, result) WHERE exam IS NOT NULL;
CREATE UNIQUE INDEX rounds_by_source ON rounds (source) WHERE source IS NOT NULL;
CREATE INDEX open_rounds ON rounds (place) WHERE finished_at IS NULL;
CREATE INDEX misses ON rounds (id) WHERE result IN ('close', 'missed') AND NOT made_good;
CREATE TABLE problems (        -- whole, as in a quiz.json of this format
    round INTEGER PRIMARY KEY REFERENCES rounds,
    format INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE TABLE blanks (          -- what each part shows now
    round INTEGER NOT NULL REFERENCES rounds,
    part TEXT NOT NULL,
    typed TEXT NOT NULL,
    verdict TEXT NOT NULL,       -- empty until it is marked
    read_as TEXT NOT NULL,
    message TEXT NOT NULL,
    hints INTEGER NOT NULL,
    helped INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (round, part)
) WITHOUT ROWID;
CREATE TABLE attempts (        -- only ever added to
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL REFERENCES rounds,
    made_at REAL NOT NULL,
    part TEXT NOT NULL,
    typed TEXT NOT NULL,
    verdict TEXT NOT NULL,
    helped INTEGER NOT NULL,
    mistakes TEXT NOT NULL,
    UNIQUE (round, part, typed)
);
CREATE TABLE days (            -- by the student's own calendar
    day TEXT PRIMARY KEY,
    problems INTEGER NOT NULL,
    clean INTEGER NOT NULL,
    mastery REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE sets (            -- quizzes made on the Sheets page
    code TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    made_at REAL NOT NULL,
    body TEXT NOT NULL           -- its quiz.json
);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {SCHEMA_VERSION}"""


class HistoryError(QuizgenError):
    """The history file cannot be used."""


class NewerHistoryError(HistoryError):
    """A later release of quizgen wrote the history."""


def history_path() -> Path:
    home = os.environ.get("QUIZGEN_HOME")
    folder = Path(home).expanduser() if home else platformdirs.user_data_path("quizgen", appauthor=False)
    return folder / HISTORY_FILE


def verify(path: Path) -> None:
    """Look for damage anywhere in the file, so that nothing is ever written to a damaged one."""
    with open_transaction(path, writing=False) as connection:
        (finding,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if finding != "ok":
        raise _damage_error(path, finding.splitlines()[-1])


@contextmanager
def open_transaction(path: Path, *, writing: bool) -> Iterator[sqlite3.Connection]:
    """Its changes are on disk when it ends, or none is. Writers take turns. Reading creates and changes no file."""
    with _reporting_failures(path):
        if writing:
            path.parent.mkdir(parents=True, exist_ok=True)
        is_stored = writing or (path.exists() and path.stat().st_size > 0)
        where = path if is_stored else ":memory:"
        with ExitStack() as stack:
            connection = stack.enter_context(_connect(where))
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            version = _schema_version(connection, path) if is_stored else 0
            if 0 < version < SCHEMA_VERSION and not writing:
                # A reader upgrades a copy in memory, and leaves the file as it is.
                stored, connection = connection, stack.enter_context(_connect(":memory:"))
                stored.backup(connection)
                connection.execute("BEGIN")
            _bring_up_to_date(connection, version)
            yield connection
            connection.execute("COMMIT" if writing else "ROLLBACK")


def _bring_up_to_date(connection: sqlite3.Connection, version: int) -> None:
    if not version:
        for statement in _SCHEMA.split(";\n"):
            connection.execute(statement)
    elif version < SCHEMA_VERSION:
        # It is loaded by name because a migration may know a subject, and the engine may not import one.
        import_module(f"quizgen.migrations.schema_{version}").upgrade(connection)


@contextmanager
def _reporting_failures(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        # Text that is not UTF-8 is reported with no code.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _SIGNS_OF_DAMAGE:
            raise _damage_error(path, error) from error
        raise HistoryError(f"Cannot use the practice history at {path}: {error}.") from error
    except (msgspec.DecodeError, json.JSONDecodeError, UnicodeDecodeError) as error:
        raise _damage_error(path, error) from error
    except OSError as error:
        raise HistoryError(f"Cannot use the practice history at {path}: {error.strerror or error}.") from error


def newer_quizgen_error(what: object) -> HistoryError:
    return NewerHistoryError(f"{what} is from a newer quizgen, and has been left as it is. Upgrade quizgen to use it.")


def _connect(where: Path | str) -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(where, _SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None))


def _schema_version(connection: sqlite3.Connection, path: Path) -> int:
    """It is 0 only for an empty file. Any other file that lacks a schema is refused."""
    application, version = connection.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
    if not path.stat().st_size:
        return 0
    if application == _APPLICATION_ID and version > SCHEMA_VERSION:
        raise newer_quizgen_error(f"The practice history at {path}")
    if application != _APPLICATION_ID or version < 1:
        raise _damage_error(path, "it is not a quizgen history")
    return int(version)


def _damage_error(path: Path, cause: object) -> HistoryError:
    return HistoryError(
        f"The practice history at {path} is damaged ({cause}). It has been left as it is. "
        "Restore it from a backup, or move it away to start afresh."
    )
