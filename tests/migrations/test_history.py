import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from quizgen.practice import actions, exam
from quizgen.practice.history import History
from quizgen.web.app import create_app
from tests.support.practising import begin, make, report_of

STORED = Path(__file__).parents[1] / "stored"
TABLES = ("rounds", "problems", "blanks", "attempts", "days")


def restored(path, folder, *changes):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("\n".join([(STORED / folder / "history.sql").read_text("utf-8"), *changes]))
    return path


def query(path, text):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(text).fetchall()


def layout(path):
    """Each table's columns and references, and each index's columns."""
    pragmas = ("table_info", "foreign_key_list", "index_info")
    names = query(path, "SELECT name FROM sqlite_master")
    return {name: [query(path, f"PRAGMA {pragma}({name})") for pragma in pragmas] for (name,) in names}


def written_to(path):
    with History(path).writing():
        return path


def test_schema_1_is_read_without_being_changed(tmp_path):
    path = restored(tmp_path / "old", "format-1")
    before = path.read_bytes()
    found = report_of(History(path))
    assert (found.attempts, found.goal, [(exam.score, exam.out_of) for exam in found.exams]) == (
        4, "Model selection", [(0, 5)]
    )  # fmt: skip
    assert [miss.mistakes for miss in found.misses] == [["evidence-misjudged"], ["intercept-not-counted"]]
    assert path.read_bytes() == before


def test_schema_1_becomes_todays_schema_and_keeps_every_row(tmp_path):
    path = restored(tmp_path / "old", "format-1")
    before = {table: query(path, f"SELECT * FROM {table}") for table in TABLES}
    assert layout(written_to(path)) == layout(written_to(tmp_path / "new"))
    for table, rows in before.items():
        assert [row[: len(rows[0])] for row in query(path, f"SELECT * FROM {table}")] == rows
    with History(path).reading() as transaction:
        assert exam.find(transaction, 1).seconds_used == pytest.approx(0.056, abs=0.001)
        assert "cp-single" in transaction.learner.mistakes["intercept-not-counted"].made_in


def test_a_problem_that_schema_1_left_open_can_be_finished(tmp_path):
    history = History(restored(tmp_path / "old", "format-1", "UPDATE rounds SET result = NULL WHERE id = 1;"))
    with history.reading() as transaction:
        round_ = transaction.round(1)
    assert make(history, round_, actions.answer, {"1a": round_.problem.parts[0].answer}).result == "missed"
    assert {found.id: found.times for found in report_of(history).mistakes}["intercept-not-counted"] == 1


@pytest.mark.parametrize("folder", ["format-1", "format-2"])
def test_every_page_of_a_stored_history_opens_and_it_takes_more(tmp_path, folder):
    history = History(restored(tmp_path / "stored", folder))
    client, attempts = create_app(history).test_client(), report_of(history).attempts
    pages = [f"/problems/{round_id}" for (round_id,) in query(history.path, "SELECT id FROM rounds WHERE result != ''")]
    assert len(pages) > 5
    for page in (*pages, "/", "/progress", "/exam/1", "/sheets"):
        assert client.get(page).status_code == 200, page
    make(history, begin(history), actions.answer, {"1a": "9999"})
    assert report_of(history).attempts == attempts + 1
