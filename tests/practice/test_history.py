import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from quizgen.practice import actions
from quizgen.practice.database import HistoryError, history_path
from quizgen.practice.history import History
from tests.support.practising import begin, make, play, report_of


def alter(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


def scramble_the_last_pages(path):
    path.write_bytes(path.read_bytes()[:-8192] + b"\xa5" * 8192)


def replace_with_another_database(path):
    path.unlink()
    alter(path, "CREATE TABLE recipes (name)")


DAMAGE = {
    "text": lambda path: path.write_text("my notes\n" * 200),
    "one byte": lambda path: path.write_text("x"),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:10_000]),
    "scrambled": scramble_the_last_pages,
    "foreign": replace_with_another_database,
    "bad record": lambda path: alter(path, "UPDATE documents SET body = '[1'"),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("command", [["progress"], ["practice", "--style", "choice"], ["serve", "--port", "0"]])
def test_a_damaged_history_is_reported_and_left_as_it_is(run, history, damage, command):
    play(history, begin(history))
    DAMAGE[damage](history.path)
    before = history.path.read_bytes()
    result = run(*command, input="A\n")
    assert result.exit_code == 2
    assert f"{history.path} is damaged" in result.stderr
    assert {file.name: file.read_bytes() for file in history.path.parent.iterdir()} == {history.path.name: before}


def test_a_newer_history_is_refused_and_left_as_it_is(run, history):
    begin(history)
    alter(history.path, "PRAGMA user_version = 99")
    before = history.path.read_bytes()
    assert "Upgrade quizgen" in run("practice").stderr
    assert history.path.read_bytes() == before


def test_a_problem_in_a_newer_format_is_refused(history):
    round_ = begin(history)
    alter(history.path, "UPDATE problems SET format = 99")
    with pytest.raises(HistoryError, match="newer quizgen"), history.reading() as transaction:
        transaction.round(round_.id)


def test_a_home_that_cannot_be_made_gets_a_plain_message(run, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("QUIZGEN_HOME", str(tmp_path / "file" / "home"))
    result = run("practice")
    assert result.exit_code == 2
    assert "Cannot use the practice history" in result.stderr


def test_reading_creates_no_file(run):
    assert run("progress").exit_code == 0
    assert not history_path().exists()


def test_an_action_that_fails_part_way_leaves_no_trace(history):
    def interrupted(transaction, round_):
        actions.answer(transaction, round_, {"1a": "9999"})
        raise KeyboardInterrupt

    round_ = begin(history)
    with pytest.raises(KeyboardInterrupt):
        make(history, round_, interrupted)
    assert report_of(history).attempts == 0


def test_writers_that_start_together_lose_nothing_and_count_nothing_twice():
    def practise(seed):
        history = History()
        return len(play(history, begin(history, seed=seed)).attempts)

    with ThreadPoolExecutor(6) as pool:
        attempts = sum(pool.map(practise, range(12)))
        shared = begin(History())
        list(pool.map(lambda _: play(History(), shared), range(6)))
    found = report_of(History())
    assert (found.attempts, found.problems) == (attempts + len(shared.problem.parts), 13)
