import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from quizgen.catalogue import KINDS
from quizgen.practice import exam, moves
from tests.support.practising import answers_of, begin, latest, make, mistaken_answer, play, report_of, served

SERIOUS = ("serious", "critical")
NEXT_FRAME = "new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))"


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        page, complaints = context.new_page(), []
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda message: "Content Security Policy" in message.text and complaints.append(message))
        yield page
        assert complaints == []


@pytest.fixture
def address(history):
    with served(history) as (_, address):
        yield address


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def serious_faults(page):
    page.evaluate(NEXT_FRAME)
    violations = Axe().run(page).response["violations"]
    return [(found["id"], found["nodes"][0]["html"]) for found in violations if found["impact"] in SERIOUS]


def too_wide(page, selector):
    return page.eval_on_selector_all(selector, "all => all.filter(one => one.scrollWidth > one.clientWidth).length")


def exam_keys(history):
    with history.reading() as ledger:
        return [round_.problem.parts[0].answer for round_ in exam.rounds_of(ledger, 1)]


def test_a_table_is_filled_in_corrected_and_finished_by_keyboard_alone(page, address, history):
    problem = begin(history, place="browser").problem
    cp = problem.parts[1]
    wrong = mistaken_answer(problem, cp, "intercept-not-counted")
    page.goto(address)
    for _ in range(15):
        page.keyboard.press("Tab")
        if page.locator("[name=part-1a]:focus").count():
            break
    for typed in (answers_of(problem) | {cp.label: wrong}).values():
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    row = page.locator(f"tr:has([name=part-{cp.label}])")
    expect(row).to_contain_text(f"read as {float(wrong):g}")
    expect(row.locator("+ tr")).to_contain_text("That is Cp with k = 1")
    expect(page.locator(f"[name=part-{cp.label}]")).to_be_focused()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.type(cp.answer)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Solution")).to_be_visible()
    expect(page.get_by_role("button", name="Next problem")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Aimed at a mistake")).to_be_visible()


def test_the_hint_is_for_the_blank_that_the_student_is_in(page, address, history):
    begin(history, place="browser")
    page.goto(address)
    page.locator("[name=part-1g]").focus()
    press(page, "Hint for")
    expect(page.get_by_text("1g · Hint 1")).to_be_visible()
    expect(page.locator("[name=part-1g]")).to_be_focused()


def test_a_mock_exam_survives_a_reload_and_a_restart_and_ends_in_a_review(page, history):
    with served(history) as (_, address):
        page.goto(f"{address}/exam")
        page.get_by_label("5 questions", exact=False).first.check()
        press(page, "Start the exam")
        expect(page.get_by_role("timer")).to_contain_text("0:29:5")
        keys = exam_keys(history)
        page.locator(f"[type=radio][value={keys[0]}]").check()
        press(page, "Question 4, not answered")
        for choice in (page.locator(f"[type=radio]:not([value={keys[3]}])").first, page.get_by_label("Flag for")):
            with page.expect_response("**/exam/1/4"):
                choice.check()
        page.reload()
        expect(page.locator("[type=radio]:checked")).to_have_count(1)
    with served(history) as (_, address):
        page.goto(f"{address}/exam")
        expect(page.get_by_role("heading", name="Question 4 of 5")).to_be_visible()
        expect(page.get_by_label("Question 4, answered, flagged")).to_be_visible()
        expect(page.locator(".correct, .incorrect:visible, .worked")).to_have_count(0)
        press(page, "Finish")
        press(page, "Hand in")
        expect(page.get_by_role("heading", name="You scored 1 of 5")).to_be_visible()
        expect(page.locator(".option.correct > b")).to_have_text(keys)
        expect(page.locator("#question-4 .note")).to_contain_text("Incorrect")


def test_an_exam_hands_itself_in_when_its_clock_runs_out(page, address, history):
    with history.writing() as ledger:
        exam.start(ledger, 5, "islr")
        ledger.execute("UPDATE exams SET seconds_left = 2")
    page.goto(f"{address}/exam/1/1")
    expect(page.get_by_text("Time ran out.")).to_be_visible(timeout=15_000)


def test_progress_plots_mastery_and_offers_a_miss_again(page, address, history):
    play(history, begin(history, "cp-single"))
    play(history, begin(history), "base-10-log")
    page.goto(f"{address}/progress")
    expect(page.get_by_role("img", name="Overall mastery")).to_be_visible()
    expect(page.locator("tr:has-text('cp-single') .fill")).to_have_attribute("width", "35%")
    press(page, "Retry with new numbers: four-criteria")
    expect(page.get_by_text("A past miss, with new numbers.")).to_be_visible()


def test_a_teacher_downloads_both_sheets_of_one_quiz(page, address):
    page.goto(f"{address}/sheets")
    page.get_by_label("Problems", exact=True).fill("3")
    page.get_by_label("Formulas").select_option("islr")
    page.get_by_text("Choose the kinds").click()
    page.get_by_label("aic-vs-bic").check()
    press(page, "Make the sheets")
    code = page.get_by_role("heading", name="is ready").inner_text().split()[1]
    for name in ("questions", "answers"):
        with page.expect_download() as started:
            page.get_by_role("link", name=f"Download the {name}").click()
        text = "".join(sheet.extract_text() for sheet in PdfReader(started.value.path()).pages)
        assert started.value.suggested_filename == f"{code}-{name}.pdf"
        assert (code in text, "Problem 3" in text, "Problem 4" in text) == (True, True, False)


def test_practice_needs_no_script(browser, address, history):
    answer = begin(history, style="choice", place="browser").problem.parts[0].answer
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(address)
        page.locator(f"[value={answer}]").check()
        press(page, "Check")
    assert report_of(history).clean == 1


def test_no_kind_is_wider_than_a_phone(page, address, history):
    page.set_viewport_size({"width": 320, "height": 740})
    for kind in KINDS:
        make(history, begin(history, kind, "hard", place="browser"), moves.reveal)
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, kind


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_long_sum_wraps_on_a_phone(page, address, history, level):
    page.set_viewport_size({"width": 360, "height": 740})
    make(history, begin(history, "cross-validation", level, place="browser"), moves.reveal)
    page.goto(address)
    assert page.locator(".prose p, .steps > div").count() > 5
    assert too_wide(page, ".prose p, .steps > div") == 0


def test_mathematics_that_must_scroll_is_reached_by_keyboard_only_while_it_must(page, address, history):
    missed = play(history, begin(history, "partial-f"))
    page.set_viewport_size({"width": 240, "height": 740})
    page.goto(f"{address}/problems/{missed.id}")
    page.eval_on_selector_all("details", "all => all.forEach(one => { one.open = true; })")
    assert too_wide(page, ".prose p, .steps > div") > 0
    assert serious_faults(page) == []
    page.set_viewport_size({"width": 1200, "height": 740})
    expect(page.locator("p[tabindex], .steps > [tabindex]")).to_have_count(0)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_axe_finds_no_serious_fault_on_any_page(page, address, history, scheme, width):
    def inspect(path):
        page.goto(address + path)
        assert serious_faults(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path

    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    missed = play(history, begin(history), "plain-r2")
    round_ = begin(history, level="medium", place="browser")
    make(history, round_, moves.answer, {"1a": round_.problem.parts[0].answer, "1b": "what", "1c": "9999"})
    make(history, latest(history), moves.hint, "1c", 0)
    for path in (
        "/",
        f"/problems/{missed.id}",
        "/progress",
        "/exam",
        "/sheets?count=1&seed=1&kind=concepts",
        "/nowhere",
    ):
        inspect(path)
    make(history, begin(history, "concepts", place="browser"), moves.answer, {"1a": "true", "1b": "false"})
    inspect("/")
    with history.writing() as ledger:
        exam.start(ledger, 5, "islr")
        for round_, letter in zip(exam.rounds_of(ledger, 1), ("A", "B", "C", "D", ""), strict=True):
            exam.choose(ledger, round_, letter, flagged=letter == "B")
    inspect("/exam/1/2")
    inspect("/exam/1")
    with history.writing() as ledger:
        exam.hand_in(ledger, 1)
    inspect("/exam/1")
