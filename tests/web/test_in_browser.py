"""Browser tests that use nothing but the pages at `base_url`, and so hold wherever the pages run."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import blank, press, saving, start_a_mock
from tests.support.practising import answers_of, carried_from, mistaken_answer, part_for

TABLE, WITH_A_VARIANCE, MULTIPLE_CHOICE, SECOND_TABLE, THIRD_TABLE = range(1, 6)


@pytest.fixture
def turn_to(page, base_url, quiz):
    def turn(number):
        page.goto(f"{base_url}sheets/{quiz.code}/1/{number}")
        return quiz.variants[0].problem(number)

    return turn


def fill(page, answers):
    for label, typed in answers.items():
        blank(page, label).fill(typed)


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    return other


def owed(page, base_url):
    page.goto(f"{base_url}progress")
    return page.locator("li:has(.chip.owed)")


def study_for(page, base_url, topic="Model selection"):
    page.goto(base_url)
    page.get_by_label(topic).check()
    press(page, "Study these topics")


def settle_on(page, **choices):
    page.get_by_text("Settings", exact=True).click()
    for name, value in choices.items():
        page.locator(f"select[name={name}]").select_option(value)
    press(page, "Apply")


def test_a_table_is_filled_in_corrected_and_finished_by_keyboard_alone(page, turn_to):
    problem = turn_to(TABLE)
    cp = problem.parts[1]
    wrong = mistaken_answer(problem, cp, "intercept-not-counted")
    for _ in range(15):
        page.keyboard.press("Tab")
        if page.locator("[name=part-1a]:focus").count():
            break
    for typed in (answers_of(problem) | {cp.label: wrong}).values():
        page.keyboard.insert_text(typed)
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    row = page.locator(f"tr:has([name=part-{cp.label}])")
    expect(row).to_contain_text(f"read as {float(wrong):g}")
    expect(row.locator("+ tr")).to_contain_text("That is Cp with k = 1")
    expect(blank(page, cp.label)).to_be_focused()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.type(cp.answer)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Solution")).to_be_visible()
    expect(page.get_by_role("button", name="Next problem")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Problem 2 of")).to_be_visible()


def test_what_a_hint_shows_earns_nothing_and_what_was_typed_before_it_still_counts(page, turn_to):
    problem = turn_to(TABLE)
    first, second, *rest = (part for part in problem.parts if part.quantity == "cp")
    choice = problem.parts[-1]
    fill(page, {first.label: first.answer})
    for part in (choice, choice, second):
        page.get_by_label("The blank to get a hint for").select_option(part.label)
        press(page, "Hint for")
    expect(page.locator(".hint", has_text=f"{choice.label} · Hint 2")).not_to_contain_text(
        str(first.working.inputs["RSS"])
    )
    fill(page, answers_of(problem))
    press(page, "Check")
    unaided = len(problem.parts) - len([second, *rest, choice])
    expect(page.locator("#outcome")).to_contain_text(f"{unaided} of {len(problem.parts)} right first time")


def test_typing_outlasts_a_reload_and_going_back_and_is_not_skipped_without_a_word(page, turn_to):
    typed = dict(list(answers_of(turn_to(TABLE)).items())[:12])
    fill(page, typed)
    page.reload()
    page.get_by_role("link", name="Progress").click()
    expect(page.get_by_role("heading", name="Progress")).to_be_visible()
    page.go_back()
    for label, text in typed.items():
        expect(blank(page, label)).to_have_value(text)
    press(page, "Skip")
    expect(page.get_by_text("You have 12 answers not yet checked.")).to_be_in_viewport()
    press(page, "Check")
    expect(page.locator(".blank.correct")).to_have_count(12)


def test_checking_in_a_second_tab_keeps_the_first_tabs_answers(page, turn_to):
    turn_to(TABLE)
    other = second_tab(page)
    with saving(page):
        fill(page, {"1a": "9999"})
    fill(other, {"1b": "8888"})
    press(other, "Check")
    expect(blank(other, "1a")).to_have_value("9999")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(blank(page, "1b")).to_have_value("8888")


def test_going_back_in_a_mock_shows_and_keeps_the_latest_answer(page, base_url):
    start_a_mock(page, base_url)
    for letter, button in (("A", "Next"), (None, "Previous"), ("B", "Next")):
        if letter:
            page.locator(f"[type=radio][value={letter}]").check()
        press(page, button)
    for _ in range(3):
        page.go_back()
    expect(page.locator("[type=radio][value=B]")).to_be_checked()
    press(page, "Next")
    press(page, "Previous")
    expect(page.locator("[type=radio][value=B]")).to_be_checked()


def test_a_mocks_later_questions_are_drawn_while_the_first_is_read(page, base_url):
    page.goto(f"{base_url}exam")
    with page.expect_response(lambda response: response.url.endswith("/draw") and response.status == 204):
        press(page, "Start the exam")
    press(page, "Next")
    expect(page.get_by_role("heading", name="Question 2 of 10")).to_be_visible()
    expect(page.locator("[data-draws-at]")).to_have_count(0)


def test_a_mock_hides_the_formulas_and_the_keys_and_says_when_an_answer_is_too_late(page, base_url):
    start_a_mock(page, base_url)
    with saving(page):
        page.get_by_label("Flag for review").check()
    other = second_tab(page)
    expect(other.get_by_label("Question 1, not answered, flagged")).to_be_visible()
    expect(other.locator(".formulas, .correct, .worked")).to_have_count(0)
    press(other, "Finish")
    press(other, "Hand in")
    expect(other.get_by_role("heading", name="You scored 0 of 5")).to_be_visible()
    expect(other.locator(".option.correct")).to_have_count(5)
    page.locator("[type=radio][value=A]").check()
    expect(page.get_by_role("alert")).to_contain_text("already been handed in")


def test_an_answer_that_followed_from_a_slip_can_be_redone_once_the_slip_is_mended(page, turn_to):
    problem = turn_to(WITH_A_VARIANCE)
    variance, cp = part_for(problem, "sigma2"), part_for(problem, "cp")
    wrong = {variance.label: str(variance.value + 3), cp.label: carried_from(variance.value + 3, cp)}
    for answers in (answers_of(problem) | wrong, {variance.label: variance.answer}):
        fill(page, answers)
        press(page, "Check")
    expect(page.get_by_text(f"{cp.label} · To redo")).to_be_in_viewport()
    fill(page, {cp.label: cp.answer})
    press(page, "Check")
    expect(page.get_by_role("button", name="Next problem")).to_be_visible()


@pytest.mark.parametrize("button", ["button[name=hint]", "button[value=hint]"])
def test_tabbing_from_a_wrong_blank_to_a_hint_button_gives_that_blanks_hint(page, turn_to, button):
    turn_to(TABLE)
    fill(page, {"1a": "9999"})
    press(page, "Check")
    expect(blank(page, "1a")).to_be_focused()
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.locator(f"{button}:focus").count():
            break
    page.keyboard.press("Enter")
    expect(page.locator(".hint", has_text="1a · Hint 1")).to_be_in_viewport(ratio=1)
    expect(blank(page, "1a")).to_be_focused()


def test_a_multiple_choice_hint_comes_into_view(page, turn_to):
    turn_to(MULTIPLE_CHOICE)
    for step in (1, 2):
        press(page, "Hint")
        expect(page.get_by_text(f"Hint {step}")).to_be_in_viewport()


def test_one_slip_is_one_mistake_and_reading_solutions_does_not_clear_it(page, base_url, turn_to):
    problem = turn_to(TABLE)
    fill(page, {part.label: mistaken_answer(problem, part, "intercept-not-counted") for part in problem.parts[:2]})
    press(page, "Check")
    expect(owed(page, base_url)).to_have_count(1)
    for number in (SECOND_TABLE, THIRD_TABLE):
        fill(page, {"1a": turn_to(number).parts[0].answer})
        press(page, "Solution")
        press(page, "Move on")
    expect(owed(page, base_url)).to_contain_text(["2 to pass"])


def test_a_retry_follows_the_settings_and_a_half_done_problem_waits(page, base_url, turn_to):
    turn_to(TABLE)
    fill(page, {"1a": "9999"})
    press(page, "Check")
    press(page, "Move on")
    study_for(page, base_url)
    settle_on(page, focus="aic-vs-bic", convention="islr", style="open")
    with saving(page):
        fill(page, {"1a": "12.5"})
    page.goto(f"{base_url}progress")
    page.get_by_role("button", name="Try another like it").click()
    expect(page.locator(".byline")).to_contain_text("ISLR")
    page.get_by_role("link", name="Go back to").click()
    expect(blank(page, "1a")).to_have_value("12.5")
    expect(blank(page, "1a")).to_be_editable()


def test_a_first_visit_asks_for_a_goal_and_the_exam_brings_closed_book_options(page, base_url):
    page.goto(base_url)
    press(page, "Study these topics")
    expect(page.get_by_role("alert")).to_have_text("Tick at least one topic.")
    press(page, "Study for Exam SRM")
    expect(page.get_by_role("radio")).to_have_count(5)
    settle_on(page, focus="aic-vs-bic")
    expect(page.locator(".formulas")).to_have_count(0)
    settle_on(page, formulas="shown")
    expect(page.locator(".formulas")).to_be_visible()
    page.get_by_role("link", name="Progress").click()
    expect(page.locator(".topic", has_text="Model selection").first).to_contain_text("of your goal")


def test_a_mistake_links_to_its_trap_in_the_lesson_and_the_lesson_to_practice(page, turn_to):
    problem = turn_to(TABLE)
    fill(page, {"1c": mistaken_answer(problem, problem.parts[2], "base-10-log")})
    press(page, "Check")
    page.get_by_role("link", name="See this trap").click()
    expect(page.locator(".trap", has_text=problem.title_of("base-10-log"))).to_be_in_viewport()
    example = page.locator("#example").inner_text()
    page.get_by_role("link", name="Another example").click()
    expect(page.locator("#example")).not_to_have_text(example, use_inner_text=True)
    press(page, "Practise this")
    expect(page.get_by_role("heading", level=1)).to_have_text(problem.title)


def test_practise_this_sets_what_the_advice_names(page, base_url, turn_to):
    problem = turn_to(TABLE)
    fill(page, {"1c": mistaken_answer(problem, problem.parts[2], "base-10-log")})
    press(page, "Check")
    page.goto(f"{base_url}progress")
    new = page.locator("li", has_text="Try something new")
    title = new.inner_text().split("“")[1].split("”")[0]
    new.get_by_role("button").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    page.goto(f"{base_url}progress")
    page.locator("li", has_text="Clear “").get_by_role("button").click()
    expect(page.get_by_text("Aimed at a mistake")).to_be_visible()
