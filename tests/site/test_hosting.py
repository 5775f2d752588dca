"""What happens between the browser and the host: links, broken downloads and upgrades."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from quizgen.site.build import public_quizzes, site_files
from tests.support.browsing import blank, phone, press, saving
from tests.support.hosting import FIRST_PAGE, first_visit, hosting

pytestmark = pytest.mark.slow

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise(done => setTimeout(done, 50));
    return worker.state;
}"""


@pytest.fixture
def tab(browser):
    with phone(browser) as context:
        yield context.new_page()


def test_a_link_to_a_set_works_on_a_first_visit_and_an_upgrade_keeps_the_history(tab, runtime, files, quiz):
    hosted, asked = files | {"notes.txt": b"The teacher's own file."}, []
    with hosting(hosted, asked) as address:
        first_visit(tab, f"{address}sheets/{quiz.code}/1/1", "Problem 1 of")
        with saving(tab):
            blank(tab, "1a").fill("12.5")
        assert tab.evaluate("fetch('../../../notes.txt').then(reply => reply.text())") == "The teacher's own file."

        retitled = replace(quiz, sheet=replace(quiz.sheet, title="Week nine"))
        newer = site_files(runtime, public_quizzes([retitled]))
        hosted["quizgen-worker.js"] = newer["quizgen-worker.js"]
        assert tab.evaluate(UPDATE) == "redundant", "A site that is half uploaded must not take over."
        hosted |= newer
        asked.clear()
        assert tab.evaluate(UPDATE) == "activated"
        assert [name for name in asked if name.endswith(".bin")] == ["runtime/quizzes.bin"]
    press(tab, "Check")
    expect(blank(tab, "1a")).to_have_value("12.5")
    tab.get_by_role("link", name="Sheets").click()
    expect(tab.get_by_role("link", name="Week nine")).to_be_visible()


def test_a_broken_download_says_so_and_goes_on_where_it_stopped(tab, files):
    hosted, asked = files | {"runtime/libraries.bin": files["runtime/libraries.bin"][:-9]}, []
    with hosting(hosted, asked) as address:
        tab.goto(address)
        expect(tab.get_by_role("alert")).to_contain_text("libraries.bin is missing or has changed", timeout=60_000)
        hosted |= files
        tab.get_by_role("button", name="Try again").click()
        expect(tab.get_by_role("heading", name=FIRST_PAGE)).to_be_visible(timeout=90_000)
    assert asked.count("runtime/quizzes.bin") == 1


@pytest.mark.parametrize(
    "refusal",
    [
        "delete Navigator.prototype.serviceWorker",
        "caches.open = () => Promise.reject(new DOMException('', 'SecurityError'))",
    ],
)
def test_a_browser_that_will_not_store_is_told_before_any_download(tab, files, refusal):
    tab.add_init_script(refusal)
    with hosting(files, asked := []) as address:
        tab.goto(address)
        expect(tab.get_by_role("alert")).to_contain_text("will not store your history")
    assert not any(name.endswith(".bin") for name in asked)


def test_a_site_opened_from_the_disk_says_that_it_needs_a_host(tab, files, tmp_path):
    (tmp_path / "index.html").write_bytes(files["index.html"])
    tab.goto((tmp_path / "index.html").as_uri())
    expect(tab.get_by_role("alert")).to_contain_text("https://")
