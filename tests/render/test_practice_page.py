"""The one-file practice page, opened from disk in a browser at phone size."""

from decimal import Decimal

import pytest
from msgspec.structs import replace

from quizgen import api
from quizgen.checker.diagnosis import wrong_values
from quizgen.checker.marking import mark_part
from quizgen.errors import QuizgenError
from quizgen.model.blocks import Paragraph
from quizgen.model.problem import WrittenPart, WrongChoice, WrongValue
from quizgen.model.quiz import Sheet
from quizgen.render.formats import render_files
from quizgen.render.practice_page import page as writer
from tests.support.browsing import PHONE
from tests.support.lms import asking, choice, number, quiz_of

CHECK_ALL = """cases => cases.map(([label, typed]) => {
    const problem = `#p1-${parseInt(label)}`;
    if (location.hash !== problem) {
        history.replaceState(null, "", problem);
        dispatchEvent(new Event("hashchange"));
    }
    const form = document.forms[label];
    form.querySelector("input").value = typed;
    form.requestSubmit();
    return [form.dataset.verdict, form.querySelector(".verdict").textContent];
})"""


def html_of(quiz):
    return render_files(quiz, ["web"])["practice.html"]


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a quiz's page. Visits with the same settings share their storage, as tabs do."""
    contexts, errors = {}, []

    def open_page(quiz, scripts=True, before=""):
        (tmp_path / "practice.html").write_bytes(html_of(quiz))
        if scripts not in contexts:
            contexts[scripts] = browser.new_context(viewport=PHONE, java_script_enabled=scripts, offline=True)
        page = contexts[scripts].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        if before:
            page.add_init_script(before)
        page.goto((tmp_path / "practice.html").as_uri())
        if scripts:
            page.wait_for_selector("section.current")
        return page

    yield open_page
    for context in contexts.values():
        context.close()
    assert not errors


def form(page, label):
    return page.locator(f'form[name="{label}"]')


def verdict(page, label):
    return form(page, label).locator(".verdict").inner_text()


def test_numbers_get_the_checkers_verdicts_and_its_words_for_a_mistake(visit, monkeypatch):
    monkeypatch.setattr(writer, "_MOST_BYTES", 0)  # The other tests open a full page, and this one the smallest.
    quiz = api.generate(count=2, kinds=["four-criteria", "model-count"], level="medium", seed=1)
    cases = []
    for problem in quiz.variants[0].problems:
        for part in (part for part in problem.parts if part.type == "number"):
            unit = Decimal(1).scaleb(-part.decimals - 2)
            ends = [Decimal(part.value + side * part.tolerance).quantize(unit) for side in (-1, 1)]
            near = [f"{end + step * unit:f}" for end in ends for step in (-1, 0, 1)]
            typed = [part.answer, *near, *(f"{wrong.value:.3f}" for wrong in wrong_values(problem, part))]
            cases += [(part.label, text, mark_part(problem, part.label, text)) for text in typed]
    page = visit(quiz)
    shown = page.evaluate(CHECK_ALL, [case[:2] for case in cases])
    assert [kind == "right" for kind, _ in shown] == [mark.earns_mark for *_, mark in cases]
    named = [
        (mark.message, text) for (*_, mark), (_, text) in zip(cases, shown, strict=True) if len(mark.mistakes) == 1
    ]
    assert len(named) > 100
    assert [(message, text) for message, text in named if message not in text.replace("\u2060", "")] == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_numbers_are_read_as_people_type_them_or_not_at_all(visit):
    page = visit(quiz_of([asking(number(-4.75, 0.0005), number(1234.5, 0.0005), number(1234, 0, decimals=0))]))
    forms = (
        "-4,75",
        "−4.75",
        "– 4,750",
        " -4.75. ",
        "-19/4",
        "19 / −4",
        "-9,5/2",
        "-4 3/4",
        "-4¾",
        "－４．７５",
        "-475e-2",
    )
    expected = {("1a", typed): "right" for typed in forms}
    expected |= {("1b", typed): "right" for typed in ("1,234.5", "1.234,5", "1 234,5", "+1234,50")}
    expected |= {("1c", "1,234"): "right", ("1c", "1.234"): "wrong", ("1a", "4.75"): "wrong", ("1a", "-43/4"): "wrong"}
    junk = "", "four", "-4.75 or 5", "--4.75", "-4..75", "-4,7,5", "1/0", "-19/2/2", "-4 75", "10²", "0x10", "1e999"
    expected |= {("1a", typed): "unread" for typed in junk}
    shown = dict(zip(expected, page.evaluate(CHECK_ALL, list(expected)), strict=True))
    assert {case: kind for case, (kind, _) in shown.items()} == expected
    assert "Read as −4.75" in shown["1a", "-19/4"][1]
    assert "could not be read" in shown["1a", "four"][1]


def test_a_set_is_right_only_as_a_whole_and_a_known_wrong_one_is_explained(visit):
    mistake = WrongChoice("a", ("C", "A"), "Those are above the line.")
    page = visit(quiz_of([asking(choice(("A", "B", "C"), ("A", "B"), several=True, mistakes=(mistake,)))]))
    shown = []
    for toggled in ("", "A", "C", "CB"):
        for name in toggled:
            page.get_by_role("checkbox", name=name, exact=True).click()
        page.get_by_role("button", name="Check 1a").click()
        shown.append(verdict(page, "1a"))
    starts = "Choose an answer", "✗ That is not right. It matches", "✗ That is not right. Those are", "✓"
    assert all(map(str.startswith, shown, starts))


def test_work_done_by_keyboard_survives_a_reload_and_a_second_tab_but_not_a_redraw(visit):
    first = asking(number(1.5, 0.0005), number(2.5, 0.0005))
    essay = WrittenPart(label="2", quantity="w", prompt="Why?", answer="by hand")
    second = replace(asking(essay), number=2, parts=(essay,))
    page = visit(quiz_of([first, second]))
    for key in ("Tab", "Tab", "1", ",", "5", "Enter", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    other = visit(quiz_of([first, second]))
    form(other, "1b").locator("input").fill("2.4")
    page.get_by_role("link", name="Next").press("Enter")
    page.locator("textarea").fill("Because.")
    page.reload()
    assert page.get_by_role("textbox").input_value() == "Because."
    page.get_by_role("link", name="Previous").click()
    form(page, "1a").wait_for()
    assert [box.input_value() for box in page.get_by_role("textbox").all()] == ["1,5", "2.4"]
    assert (verdict(page, "1a")[0], verdict(page, "1b")) == ("✓", "")
    assert form(page, "1a").get_by_text("Another hint").is_visible()
    redrawn = visit(quiz_of([asking(number(7.5, 0.0005)), second]))
    assert redrawn.get_by_role("textbox").input_value() == ""
    redrawn.on("dialog", lambda dialog: dialog.accept())
    redrawn.get_by_text("All problems").click()
    redrawn.get_by_role("button", name="Clear my answers").click()
    assert redrawn.locator("textarea").input_value() == ""


def test_a_browser_that_will_not_save_says_so_and_still_marks(visit):
    refuse = "Storage.prototype.setItem = () => { throw new Error('full') }"
    page = visit(quiz_of([asking(number(1.5, 0.0005))]), before=refuse)
    assert "will not save" in page.get_by_role("alert").inner_text()
    assert page.evaluate(CHECK_ALL, [("1a", "1.5")])[0][0] == "right"


def test_choices_hints_and_solutions_work_with_scripts_off(visit):
    quiz = api.generate(count=2, kinds=["cp-single"], style="choice", seed=1)
    problem = quiz.variants[0].problems[1]
    (part,) = problem.parts
    page = visit(quiz, scripts=False)
    assert page.get_by_text("contains the answer key").is_visible()
    assert page.locator(".choices small:visible").count() == 0
    for letter, radio in zip(part.options, form(page, "2").get_by_role("radio").all(), strict=True):
        radio.check()
        why, mark = page.locator(".choices small:visible"), mark_part(problem, "2", letter)
        assert (why.get_attribute("class") == "right") == mark.earns_mark
        assert why.inner_text() == (mark.message if mark.mistakes else "")
    for name in ("Hint", "Another hint", "Solution"):
        page.locator("#p1-2").get_by_text(name, exact=True).click()
    assert page.locator("#p1-2 .hint details p").first.is_visible()
    assert page.locator(".key:visible").inner_text().split() == ["Key.", part.answer]


def test_a_compact_page_keeps_its_choices_hints_and_solutions_with_scripts_on_or_off(visit, monkeypatch):
    quiz = api.generate(count=2, kinds=["four-criteria"], level="easy", seed=1)
    problem = quiz.variants[0].problems[1]
    monkeypatch.setattr(writer, "_MOST_BYTES", len(html_of(quiz)) - 1)

    page = visit(quiz, scripts=False)
    section, preferred = page.locator("#p1-2"), problem.parts[-1]
    form(page, preferred.label).get_by_role("radio", name=preferred.answer).check()
    assert page.locator(".choices small:visible").get_attribute("class") == "right"
    for name in ("Hint", "Another hint", "Solution"):
        section.get_by_text(name, exact=True).click()
    labels = section.locator(".hint .steps > span").all_inner_texts()
    assert sorted(labels) == [part.label for part in problem.parts if part.type == "number"]
    assert "Decision." in section.locator(".solution").inner_text()
    methods = page.locator(section.locator(".hint a").get_attribute("href")).text_content()
    assert "Work the fit and the penalty apart." in methods

    page = visit(quiz)
    assert page.evaluate(CHECK_ALL, [("2a", problem.parts[0].answer)])[0][0] == "right"
    assert page.locator("#p1-2 form > .hint").count() == len(problem.parts)
    assert page.locator("#p1-2 .solution svg").count() == 1
    page.goto(page.url.replace("#p1-2", "#p1-1"))
    page.reload()
    page.wait_for_selector("#p1-1.current")
    assert page.locator(".number").nth(1).get_attribute("aria-label") == "Problem 2, begun"


@pytest.mark.parametrize("most_bytes", [writer._MOST_BYTES, 0], ids=["full", "smallest"])
def test_a_users_text_stays_text(visit, monkeypatch, most_bytes):
    monkeypatch.setattr(writer, "_MOST_BYTES", most_bytes)
    name = '</script><img src=x>"&amp;{{ 1 }}'
    parts = (
        number(1.0, 0.0005, 3, (WrongValue("a", 2.0, 0.0005, name),)),
        choice((name, "B"), ("B",), mistakes=(WrongChoice("a", (name,), name),)),
    )
    sheet = Sheet(title=name, course=name, instructions=name)
    page = visit(quiz_of([asking(*parts, stem=(Paragraph(name),))], sheet=sheet))
    page.evaluate(CHECK_ALL, [("1a", "2")])
    page.get_by_role("radio").first.check()
    page.keyboard.press("Enter")
    assert page.title() == name
    assert page.locator("main").inner_text().count(name) == 7
    page.evaluate(CHECK_ALL, [("1a", name)])
    assert page.locator("img").count() == 0


def test_the_page_names_no_student_and_leaves_out_retired_papers():
    quiz = api.generate(count=1, kinds=["cp-single"], seed=1, students=["Ann Lee", "Bo Ng", "Cy Oh"])
    first, second, third = quiz.variants
    text = html_of(replace(quiz, variants=(first, replace(second, retired=True), third))).decode()
    assert [word in text for word in ("Variant 1", "Variant 2", "Variant 3", "Ann Lee")] == [True, False, True, False]


@pytest.mark.parametrize("kinds", [["four-criteria"], []])
def test_a_hundred_hard_problems_stay_under_one_and_a_half_megabytes(kinds):
    assert len(html_of(api.generate(count=100, kinds=kinds, level="hard", seed=1))) < 1_500_000


def test_too_many_problems_are_refused():
    with pytest.raises(QuizgenError, match="1,001 problems"):
        html_of(quiz_of(*[[asking(number(1.0, 0.0005))]] * 1001))
