import io
import json
import re
import subprocess
import sys
from html import unescape

import pytest
from pypdf import PdfReader

from quizgen.catalogue import KINDS
from tests.support.practising import answers_of, begin, latest, play, report_of

SHEETS = {"count": "2", "variants": "1", "style": "open", "convention": "islr", "kind": ["aic-vs-bic", "cp-single"]}


def send(client, round_, action, answers=None, **fields):
    typed = {f"part-{label}": text for label, text in (answers or {}).items()}
    return client.post(f"/problems/{round_.id}", data={"action": action, **typed, **fields}, follow_redirects=True)


def downloads(page):
    return {name: unescape(link) for link, name in re.findall(r'href="(/sheets/\w+/(\w+\.\w+))"', page.text)}


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "quiz.example"},
        {"Host": "localhost.quiz.example"},
        {"Host": "quiz.example", "Origin": "http://quiz.example"},
        {"Origin": "http://quiz.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
    ],
)
def test_a_request_from_another_site_is_refused(client, history, headers):
    assert client.get("/", headers=headers).status_code == 403
    assert client.post("/preferences", data={"style": "choice"}, headers=headers).status_code == 403
    assert (latest(history), report_of(history).style) == (None, "open")


@pytest.mark.parametrize("host", ["localhost:8642", "127.0.0.1:9000"])
def test_its_own_pages_are_served_by_either_name(client, host):
    assert client.get("/goal", headers={"Host": host, "Origin": f"http://{host}"}).status_code == 200


@pytest.mark.parametrize("style", ["open", "choice"])
def test_every_kind_can_be_answered_and_reviewed(client, history, style):
    for kind in KINDS:
        round_ = begin(history, kind, "hard", style, "browser")
        names = set(re.findall(r' name="part-(\w+)"', client.get("/").text))
        assert names == {part.label for part in round_.problem.parts}
        assert "right first time" in send(client, round_, "check", answers_of(round_.problem)).text.lower()
        assert "Solution" in client.get(f"/problems/{round_.id}").text


def test_every_kind_has_a_lesson_that_the_list_links_to(client):
    links = re.findall(r'href="(/learn/[\w-]+)"', client.get("/learn").text)
    links.remove("/learn/tables")
    assert len(links) == len(KINDS)
    for link in links:
        assert "Its solution" in client.get(link).text, link
    assert client.get("/learn/nope").status_code == 404


@pytest.mark.parametrize("asked", [{}, {"formulas": "on"}])
def test_a_mock_shows_formulas_only_if_they_are_asked_for(client, asked):
    client.post("/exam", data={"questions": "20", "like": "", **asked})
    pages = "".join(client.get(f"/exam/1/{number}").text for number in range(1, 21))
    assert ("formula-list" in pages, "<b>Formula" in pages) == (bool(asked), bool(asked))


def test_a_mock_links_to_the_tables_and_they_link_back(client):
    assert "/learn/tables" in client.post("/exam", data={"questions": "5", "like": "srm"}, follow_redirects=True).text
    page = client.get("/learn/tables").text
    assert [words in page for words in ("0.9750", "2.228", "18.307", "Back to the exam")] == [True] * 4


@pytest.mark.parametrize("exam", ["srm", None])
def test_only_an_exam_papers_problems_link_to_the_tables(client, exam):
    address = client.post("/sheets/new", data={"count": 1, "variants": 1, "exam": exam}).location
    page = client.get(f"{address}/1/1").text
    assert ("Problem 1 of 1" in page, "/learn/tables" in page) == (True, bool(exam))


def test_no_key_is_sent_before_it_is_earned_or_asked_for(client, history):
    round_ = begin(history, level="hard", place="browser")
    keys = [part.answer for part in round_.problem.parts if part.quantity in ("aic", "bic", "adj-r2")]
    pages = [client.get("/"), send(client, round_, "check", dict.fromkeys(round_.blanks, "9999"))]
    for part in round_.problem.parts * 2:
        pages.append(send(client, round_, "hint", **{"hint-for": part.label, "hints-seen": len(pages) - 2}))
    pages += [client.get("/progress"), client.get(f"/problems/{round_.id}")]
    assert "Hint 2" in pages[-3].text
    assert not [key for key in keys for page in pages if key in page.text]
    solved = send(client, round_, "solution").text
    assert all(key in solved for key in keys)


def test_options_look_alike_until_they_are_marked(client, history):
    begin(history, style="choice", place="browser")
    openings = re.findall(r'<label class="option.*?>\s*<input.*?>', client.get("/").text)
    assert len(openings) == 5
    assert len({re.sub('value="[A-E]"', "", opening) for opening in openings}) == 1


def test_typed_text_stays_text(client, history):
    page = send(client, begin(history, place="browser"), "check", {"1a": '"><script>‹x'})
    assert "&#34;&gt;&lt;script&gt;‹x" in page.text
    assert "<script>" not in page.text


def test_a_formula_in_a_sentence_is_kept_in_one_piece_with_its_full_stop(client, history):
    begin(history, "partial-f", "medium", place="browser")
    page = client.get("/").text
    formulas = re.findall(r'<span class="unbroken">(\(?<math>.*?)</span>', page)
    assert any("<wbr>" in formula for formula in formulas)
    assert any(formula.endswith("</math>.") for formula in formulas)
    assert re.findall(r"&lt;m|</span><wbr>|</math></span>[.,;]", page) == []


def test_an_earlier_try_names_only_the_mistake_that_it_was_put_down_to(client, history):
    round_ = begin(history, place="browser")
    send(client, round_, "check", answers_of(round_.problem, "plain-r2"))
    assert len(latest(history).attempts[0].mistakes) > 1
    causes = re.findall(
        r"Earlier try:</b> \S+ \((.*)\)</p>", send(client, round_, "check", answers_of(round_.problem)).text
    )
    assert set(causes) == {round_.problem.title_of("plain-r2")}


def test_a_student_who_began_from_a_lesson_is_still_offered_a_goal(client):
    offer = 'until you <a href="/goal">choose one</a>'
    assert offer in client.post("/problems", data={"kind": "pca"}, follow_redirects=True).text
    assert offer in client.get("/progress").text
    assert offer not in client.post("/goal", data={"exam": "srm"}, follow_redirects=True).text


def test_asking_for_a_hint_keeps_what_was_typed_and_marks_none_of_it(client, history):
    page = send(client, begin(history, place="browser"), "hint", {"1b": "12.3"}, **{"hint-for": "1a"})
    assert 'value="12.3"' in page.text
    assert report_of(history).attempts == 0


@pytest.mark.parametrize("place", ["browser", "exam"])
def test_a_save_that_was_overtaken_does_not_undo_the_later_one(client, history, place):
    client.post("/goal", data={"exam": "srm"})
    address = client.post("/exam", data={"questions": 5}).location if place == "exam" else "/problems/1"
    client.get(address)
    (label,) = latest(history, place).blanks
    kept = []
    for page_id, number, letter in (("one", 2, "B"), ("one", 1, "A"), ("other", 1, "C"), ("one", 3, "D")):
        save = {"action": "save", "page-id": page_id, "save-number": number, f"part-{label}": letter}
        assert client.post(address, data=save).status_code == 204
        kept.append(latest(history, place).blanks[label].typed)
    assert kept == ["B", "B", "C", "D"]


def test_forms_that_are_sent_twice_act_once(client, history):
    round_ = begin(history, place="browser")
    for action in ("check", "check", "next", "next", "check"):
        assert send(client, round_, action, {"1a": "9999"}).status_code == 200
    assert latest(history).id == round_.id + 1
    for _ in range(2):
        client.post(f"/problems/{round_.id}/retry")
    assert (latest(history).id, report_of(history).attempts, report_of(history).problems) == (round_.id + 2, 1, 1)


def test_a_miss_is_retried_with_new_numbers_and_then_leaves_the_list(client, history):
    missed = play(history, begin(history), "base-10-log")
    assert f"/problems/{missed.id}/retry" in client.get("/progress").text
    client.post(f"/problems/{missed.id}/retry")
    again = latest(history)
    assert (again.problem.kind, again.setup.aim) == ("four-criteria", "base-10-log")
    assert again.problem.givens != missed.problem.givens
    play(history, again)
    assert report_of(history).misses == []


def test_a_running_exam_cannot_be_marked_hinted_or_reviewed_by_the_practice_pages(client, history):
    client.post("/exam", data={"questions": "5", "like": "srm"})
    client.get("/exam/1/1")
    first = latest(history, "exam")
    assert send(client, first, "solution").status_code == 404
    assert client.get(f"/problems/{first.id}").status_code == 404
    assert client.post(f"/problems/{first.id}/retry").status_code == 404


def test_an_answer_after_handing_in_changes_nothing(client, history):
    client.post("/exam", data={"questions": "5", "like": "srm"})
    client.post("/exam/1")
    page = client.post("/exam/1/1", data={"part-1": "A", "go": "2"}, follow_redirects=True).text
    assert ("You scored 0 of 5" in page, "That was not saved" in page) == (True, True)
    assert report_of(history).attempts == 0


@pytest.mark.parametrize(
    ("path", "form", "status"),
    [
        ("/preferences", {"convention": "nope"}, 400),
        ("/goal", {"topic": "nope"}, 400),
        ("/goal", {"exam": "nope"}, 400),
        ("/problems", {"mistake": "nope"}, 400),
        ("/exam", {"questions": "100000", "like": "srm"}, 400),
        ("/problems/7", {"action": "check"}, 404),
        (f"/problems/{10**30}", {"action": "check"}, 404),
        ("/exam/7/1", {}, 404),
        ("/sheets/new", SHEETS | {"count": "ten"}, 400),
        ("/sheets/new", SHEETS | {"count": "500", "variants": "500"}, 400),
        ("/sheets/new", SHEETS | {"kind": "nope"}, 400),
    ],
)
def test_a_bad_request_gets_a_page_that_says_so(client, path, form, status):
    page = client.post(path, data=form, follow_redirects=True)
    assert page.status_code == status
    assert "<h1>" in page.text


def test_damage_while_serving_is_reported_and_left_as_it_is(client, history):
    history.path.write_text("not a database, but a page of notes")
    page = client.get("/")
    assert (page.status_code, "is damaged" in page.text) == (500, True)
    assert history.path.read_text() == "not a database, but a page of notes"


def test_the_pages_that_the_site_runs_load_nothing_that_a_browser_lacks():
    script = "import sys, quizgen.web.practice_app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "quizgen.web.sets" in loaded
    assert not {"waitress", "typst", "filelock", "numpy", "quizgen.folder"} & set(loaded)


def test_sheets_makes_an_exam_paper_and_says_when_the_kinds_do_not_fit(client):
    page = client.post("/sheets/new", data={"exam": "srm", "count": "6", "variants": "1"}, follow_redirects=True)
    quiz = json.loads(client.get(downloads(page)["quiz.json"]).data)
    assert (quiz["convention"], quiz["sheet"]["formulas"], quiz["recipe"]["style"]) == ("islr", False, "choice")
    refused = client.post("/sheets/new", data=SHEETS | {"count": "1", "title": "Kept"})
    assert (refused.status_code, "do not fit" in refused.text, 'value="Kept"' in refused.text) == (400, True, True)


def test_the_downloads_are_of_one_quiz_as_ordered(client):
    links = downloads(client.post("/sheets/new", data=SHEETS | {"title": "R&D <1>"}, follow_redirects=True))
    quiz = json.loads(client.get(links["quiz.json"]).data)
    assert [problem["kind"] for problem in quiz["variants"][0]["problems"]] == SHEETS["kind"]
    assert quiz["convention"] == "islr"
    for name in ("questions.pdf", "answers.pdf"):
        text = PdfReader(io.BytesIO(client.get(links[name]).data)).pages[0].extract_text()
        assert quiz["code"] in text
        assert "R&D <1>" in text
    assert downloads(client.post("/sheets/new", data=SHEETS | {"title": "R&D <1>"}, follow_redirects=True)) != links
