"""The history in the browser's storage, and its export and import."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from quizgen.practice.history import History
from tests.support.browsing import blank, press, saving
from tests.support.hosting import stop_python
from tests.support.practising import begin, play, report_of

pytestmark = pytest.mark.slow

STARTING = 60_000


def study(page, base_url):
    page.goto(base_url)
    press(page, "Study for Exam SRM")


def finish_one(page):
    page.get_by_role("radio").first.check()
    press(page, "Solution")
    press(page, "On to the next")


def import_file(page, base_url, content):
    page.goto(f"{base_url}history")
    page.get_by_label("A history.sqlite file").set_input_files({"name": "mine", "mimeType": "", "buffer": content})
    press(page, "Import")


def export(page, base_url):
    page.goto(f"{base_url}history")
    with page.expect_download() as started:
        page.get_by_role("button", name="Export").click()
    assert started.value.suggested_filename == "history.sqlite"
    return Path(started.value.path())


@pytest.fixture
def served():
    """A history of two problems, as `quizgen serve` keeps it."""
    history = History()
    play(history, begin(history, "cp-single"))
    play(history, begin(history), "base-10-log")
    return history


def test_a_history_goes_from_serve_to_the_site_and_back(page, base_url, served):
    import_file(page, base_url, served.path.read_bytes())
    expect(page.get_by_text("It holds 2 finished problems.")).to_be_visible()
    study(page, base_url)
    finish_one(page)
    before, after = report_of(served), report_of(History(export(page, base_url)))
    assert (after.problems, after.attempts) == (3, before.attempts + 1)
    assert "base-10-log" in [mistake.id for mistake in after.mistakes]


def test_an_import_can_be_undone_after_several_more_and_sends_other_tabs_home(page, base_url, served):
    study(page, base_url)
    finish_one(page)
    other = page.context.new_page()
    other.goto(page.url)
    first = served.path.read_bytes()
    play(served, begin(served))
    import_file(page, base_url, served.path.read_bytes())
    other.wait_for_url(f"{base_url}goal")
    other.close()  # Each import would send it home again, and closing a tab on its way there can hang.
    for _ in range(3):
        import_file(page, base_url, first)
    stop_python(page)
    page.goto(f"{base_url}history")
    expect(page.get_by_text("It holds 2 finished problems.")).to_be_visible(timeout=STARTING)
    expect(page.locator(".rows span")).to_have_text(["3 finished problems", "1 finished problem"])
    with page.expect_navigation():
        page.get_by_role("button", name="Bring it back").last.click()
    expect(page.get_by_text("It holds 1 finished problem.")).to_be_visible()


def test_a_file_that_is_no_usable_history_changes_nothing(page, base_url, served):
    study(page, base_url)
    finish_one(page)
    whole = served.path.read_bytes()
    with closing(sqlite3.connect(served.path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    refusals = {
        b"": "empty",
        b"a,b\n": "not a quizgen history",
        whole[:9000]: "damaged",
        served.path.read_bytes(): "newer",
    }
    for content, words in refusals.items():
        import_file(page, base_url, content)
        expect(page.get_by_role("alert")).to_contain_text(words)
        expect(page.get_by_text("It holds 1 finished problem.")).to_be_visible()


def test_a_history_from_the_first_release_is_upgraded(page, base_url, tmp_path):
    with closing(sqlite3.connect(old := tmp_path / "old.sqlite")) as connection:
        connection.executescript((Path(__file__).parents[1] / "stored/format-1/history.sql").read_text("utf-8"))
    import_file(page, base_url, old.read_bytes())
    page.goto(f"{base_url}progress")
    expect(page.locator("dt:text('problems finished') + dd")).to_have_text(str(report_of(History(old)).problems))


def test_a_damaged_history_is_reported_and_can_still_be_exported_and_replaced(page, base_url, served):
    study(page, base_url)
    page.evaluate("""async () => {
        const [{name}] = await indexedDB.databases();
        const database = await new Promise(done => indexedDB.open(name).onsuccess = event => done(event.target.result));
        const store = database.transaction("history", "readwrite").objectStore("history");
        store.put(new Uint8Array(32768).fill(7), ["history.sqlite", 0]);
        await new Promise(done => store.put("damaged", "revision").onsuccess = done);
        database.close();
    }""")
    page.goto(f"{base_url}progress")
    expect(page.get_by_text("is damaged")).to_be_visible()
    assert export(page, base_url).read_bytes()[:3] == b"\7\7\7"
    import_file(page, base_url, served.path.read_bytes())
    expect(page.get_by_text("It holds 2 finished problems.")).to_be_visible()


def test_a_return_visit_shows_the_problem_as_it_was_left_before_python_runs(page, base_url):
    study(page, base_url)
    with saving(page):
        page.locator("[type=radio][value=C]").check()
    page.evaluate("""async () => {
        const [{name}] = await indexedDB.databases();
        const database = await new Promise(done => indexedDB.open(name).onsuccess = event => done(event.target.result));
        for (let counting; !counting?.result; await new Promise(done => setTimeout(done, 50))) {
            counting = database.transaction("history").objectStore("history").count("opening page");
            await new Promise(done => counting.onsuccess = done);
        }
        database.close();
    }""")
    stop_python(page)
    assert "Starting" not in page.goto(base_url).text()
    expect(page.locator("[type=radio][value=C]")).to_be_checked()
    press(page, "Check")
    expect(page.locator(".option.correct, .option.incorrect").first).to_be_visible()


def test_what_is_typed_just_before_a_tab_closes_is_kept_even_while_python_starts(page, base_url, quiz):
    address = f"{base_url}sheets/{quiz.code}/1/1"
    closing_tab = page.context.new_page()
    closing_tab.goto(address)
    blank(closing_tab, "1a").wait_for()
    stop_python(page)
    blank(closing_tab, "1a").press_sequentially("12.5")
    closing_tab.close(run_before_unload=True)
    # The worker may answer this tab before it hears from the one that is closing.
    for _ in range(20):
        page.goto(address)
        if blank(page, "1a").input_value(timeout=STARTING) == "12.5":
            break
    page.reload()
    expect(blank(page, "1a")).to_have_value("12.5")


def test_a_full_device_is_reported_at_once_and_the_answer_is_saved_when_there_is_room(page, base_url, quiz):
    page.goto(f"{base_url}sheets/{quiz.code}/1/1")
    blank(page, "1a").wait_for()
    (worker,) = page.context.service_workers
    worker.evaluate("""() => {
        self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    try:
        blank(page, "1a").fill("12.5")
        expect(page.get_by_role("alert")).to_contain_text("not saved. This browser has no room")
        other = page.context.new_page()
        other.goto(page.url)
        expect(blank(other, "1a")).to_have_value("")
        press(other, "Solution")
        expect(other.get_by_role("alert")).to_contain_text("not saved. This browser has no room")
    finally:
        worker.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    expect(page.get_by_role("alert")).to_be_hidden(timeout=15_000)
    other.goto(page.url)
    expect(blank(other, "1a")).to_have_value("12.5")
