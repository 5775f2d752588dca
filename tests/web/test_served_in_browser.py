"""Browser tests that reach behind the pages, to the history, the clock or the server."""

import mimetypes
from itertools import cycle

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from quizgen.catalogue import KINDS
from quizgen.practice import actions, exam, exam_setting
from quizgen.web.app import create_app
from tests.support.browsing import listening, press, saving, start_a_mock
from tests.support.practising import begin, latest, make, play, report_of

SERIOUS = ("serious", "critical")
NEXT_FRAME = "new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
SHOW_INSTEAD = """markup => {
    const other = new DOMParser().parseFromString(markup, "text/html");
    document.querySelector("main").replaceWith(other.querySelector("main"));
    return [document.querySelector("h1").textContent, document.documentElement.scrollWidth];
}"""


def serious_faults(page):
    page.evaluate(NEXT_FRAME)
    violations = Axe().run(page).response["violations"]
    return [(found["id"], found["nodes"][0]["html"]) for found in violations if found["impact"] in SERIOUS]


def too_wide(page, selector):
    return page.eval_on_selector_all(selector, "all => all.filter(one => one.scrollWidth > one.clientWidth).length")


def test_a_mock_that_ran_out_while_quizgen_was_stopped_is_marked_and_in_progress(page, history, clock):
    with listening(create_app(history)) as address:
        start_a_mock(page, address)
        with history.reading() as transaction:
            key = transaction.round(1).problem.parts[0].answer
        with saving(page):
            page.locator(f"[type=radio][value={key}]").check()
        page.goto("about:blank")
    clock.now += 32 * 60
    with listening(create_app(history)) as address:
        page.goto(f"{address}progress")
        expect(page.get_by_text("1 of 5")).to_be_visible()
        page.get_by_role("link", name="Review exam 1").click()
        expect(page.get_by_text("Time ran out.")).to_be_visible()


def test_an_exam_hands_itself_in_when_its_clock_runs_out(page_with_a_clock, base_url, clock):
    page = page_with_a_clock
    start_a_mock(page, base_url)
    clock.now += 30 * 60
    page.clock.fast_forward("30:01")
    expect(page.get_by_text("Time ran out.")).to_be_visible()


def test_a_choice_that_could_not_be_saved_is_saved_when_it_is_chosen_again(page_with_a_clock, base_url):
    page = page_with_a_clock
    start_a_mock(page, base_url)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.route("**/exam/1/1", lambda route: route.abort())
    page.locator("[type=radio][value=B]").check()
    expect(page.get_by_role("alert")).to_contain_text("not saved")
    expect(page.get_by_label("Question 1, not answered")).to_be_visible()
    page.unroute("**/exam/1/1")
    with saving(page):
        page.locator("[type=radio][value=B]").click()
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.get_by_label("Question 1, answered")).to_be_visible()


def test_the_script_runs_where_the_system_calls_it_plain_text(page, base_url, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("page.js")[0] == "text/plain"
    start_a_mock(page, base_url)
    with saving(page):
        page.locator("[type=radio][value=A]").check()


def test_every_mock_mistake_and_miss_can_be_reached(page, base_url, history):
    round_ = begin(history, "cp-single")
    with history.writing() as transaction:
        for number in range(60):
            missed = actions.begin(transaction, "terminal", round_.setup, round_.problem)
            actions.answer(transaction, missed, {"1a": "9999"})
            actions.finish(transaction, missed)
            transaction.learner.count_mistake(f"slip-{number % 22}")
        transaction.save_learner()
        for _ in range(12):
            transaction.execute("INSERT INTO exams VALUES (NULL, 5, 1, :now, :now, :now, 0)", {"now": transaction.now})
    page.goto(f"{base_url}progress")
    expect(page.get_by_role("link", name="Review exam")).to_have_count(12)
    expect(page.locator(".chip.owed")).to_have_count(22)
    for link, listed in (("All past misses", 50), ("Older misses", 10)):
        page.get_by_role("link", name=link).click()
        expect(page.get_by_role("button", name="Try another")).to_have_count(listed)


def test_progress_plots_mastery_and_offers_a_miss_again(page, base_url, history):
    play(history, begin(history, "cp-single"))
    play(history, begin(history), "base-10-log")
    page.goto(f"{base_url}progress")
    expect(page.get_by_role("img", name="Overall mastery")).to_be_visible()
    expect(page.locator("li:has([value=cp-single]) .fill")).to_have_attribute("width", "35%")
    press(page, f"Try another like it: {KINDS['four-criteria'].title}")
    expect(page.get_by_text("Like one that you missed.")).to_be_visible()


def test_a_teacher_retitles_a_set_finds_it_by_its_code_and_downloads_both_sheets(page, base_url):
    page.goto(f"{base_url}sheets/new")
    page.get_by_label("Problems", exact=True).fill("3")
    page.get_by_label("Whose formulas").select_option("islr")
    page.get_by_text("Choose the topics or kinds").click()
    page.locator("[value=aic-vs-bic]").check()
    press(page, "Make the sheets")
    code = page.locator(".byline").inner_text().split()[1]
    page.get_by_text("Change the title").click()
    page.get_by_label("Title").fill("Week nine")
    press(page, "Save")
    page.get_by_role("link", name="Sheets").click()
    expect(page.get_by_role("link", name="Week nine")).to_be_visible()
    page.get_by_label("The code on the sheet").fill(f"Quiz {code.upper()}")
    press(page, "Find")
    for name in ("questions", "answers"):
        with page.expect_download() as started:
            page.get_by_role("link", name=f"Download the {name}").click()
        text = "".join(sheet.extract_text() for sheet in PdfReader(started.value.path()).pages)
        assert started.value.suggested_filename == f"{code}-{name}.pdf"
        assert [words in text for words in (code, "Week nine", "Problem 3", "Problem 4")] == [True, True, True, False]


def test_practice_needs_no_script(browser, base_url, history):
    answer = begin(history, style="choice", place="browser").problem.parts[0].answer
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(base_url)
        page.locator(f"[value={answer}]").check()
        press(page, "Check")
    assert report_of(history).clean == 1


def test_no_kind_is_wider_than_a_phone(page, base_url, history, client):
    """Each kind's page takes the place of the one that is open, which is far quicker than loading it."""
    page.set_viewport_size({"width": 320, "height": 740})
    page.goto(base_url)
    for kind in KINDS:
        make(history, begin(history, kind, "hard", place="browser"), actions.reveal)
        assert page.evaluate(SHOW_INSTEAD, client.get("/").text) == [KINDS[kind].title, 320]
        assert too_wide(page, ".answers th") == 0, kind


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_long_sum_wraps_on_a_phone(page, base_url, history, level):
    page.set_viewport_size({"width": 360, "height": 740})
    make(history, begin(history, "cross-validation", level, place="browser"), actions.reveal)
    page.goto(base_url)
    assert page.locator(".prose p, .steps > div").count() > 5
    assert too_wide(page, ".prose p, .steps > div") == 0


def test_a_table_says_that_it_scrolls_only_while_it_must(page, base_url):
    page.goto(f"{base_url}learn/tables")
    expect(page.locator(".scroll").first).to_contain_class("scrolls-sideways")
    page.set_viewport_size({"width": 1200, "height": 740})
    expect(page.locator(".scrolls-sideways")).to_have_count(0)


def test_mathematics_that_must_scroll_is_reached_by_keyboard_only_while_it_must(page, base_url, history):
    missed = play(history, begin(history, "partial-f"))
    page.set_viewport_size({"width": 240, "height": 740})
    page.goto(f"{base_url}problems/{missed.id}")
    page.eval_on_selector_all("details", "all => all.forEach(one => { one.open = true; })")
    assert too_wide(page, ".prose p, .steps > div") > 0
    assert serious_faults(page) == []
    page.set_viewport_size({"width": 1200, "height": 740})
    expect(page.locator("p[tabindex], .steps > [tabindex]")).to_have_count(0)


def test_axe_finds_no_serious_fault_on_any_page(page, base_url, history, quiz):
    """The pages share their colours and layout, so they take the two schemes and widths in turn."""
    looks = cycle([("dark", 360), ("light", 1200)])

    def inspect(path):
        scheme, width = next(looks)
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(base_url + path.removeprefix("/"))
        assert serious_faults(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path

    missed = play(history, begin(history), "plain-r2")
    round_ = begin(history, level="medium", place="browser")
    make(history, round_, actions.answer, {"1a": round_.problem.parts[0].answer, "1b": "what", "1c": "9999"})
    make(history, latest(history), actions.hint, "1c", 0)
    for path in (
        "/",
        f"/problems/{missed.id}",
        "/progress",
        "/goal",
        "/learn/four-criteria",
        "/exam",
        "/sheets",
        "/sheets/new",
        f"/sheets/{quiz.code}",
        "/nowhere",
    ):
        inspect(path)
    make(history, begin(history, "concepts", place="browser"), actions.answer, {"1a": "true", "1b": "false"})
    inspect("/")
    with history.writing() as transaction:
        rounds = exam.rounds_of(transaction, exam_setting.start(transaction, 5, "srm"))
        for round_, letter in zip(rounds, ("A", "B", "C", "D", ""), strict=True):
            actions.save_typing(transaction, round_, {round_.problem.parts[0].label: letter})
            exam.set_flag(transaction, round_, flagged=letter == "B")
    inspect("/exam/1/2")
    inspect("/exam/1")
    with history.writing() as transaction:
        exam.hand_in(transaction, 1)
    inspect("/exam/1")
