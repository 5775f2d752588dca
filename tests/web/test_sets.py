import re

import pytest
from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.factory.problems import draw_problem
from quizgen.model import store
from quizgen.model.blocks import Ask
from quizgen.model.problem import WrittenPart
from quizgen.practice.history import History
from quizgen.web.app import create_app
from tests.checker.problems import quiz_of
from tests.support.practising import report_of


@pytest.fixture(scope="module")
def problems():
    return [draw_problem("cp-single", "easy", "open", "gaussian", seed) for seed in (1, 2)]


def check(client, address, problem):
    answers = {f"part-{part.label}": part.answer for part in problem.parts}
    return client.post(address, data={"action": "check", **answers}, follow_redirects=True).text


def test_each_paper_is_marked_by_its_own_key(history, problems):
    client = create_app(history, [quiz_of(problems[:1], problems[1:], students=["Ann", "<Bo>"])]).test_client()
    assert "Variant 2: &lt;Bo&gt;" in client.get("/sheets/abc123").text
    assert "Incorrect" in check(client, "/sheets/abc123/1/1", problems[1])
    assert "right first time" in check(client, "/sheets/abc123/2/1", problems[1])
    assert "2 of 2 unaided" in client.get("/sheets/abc123?variant=2").text


def test_a_problem_counts_once_between_the_terminal_and_the_page(run, tmp_path, problems):
    quiz, history = quiz_of(problems[:1]), History()
    (tmp_path / "quiz.json").write_bytes(store.encode(quiz))
    run("check", tmp_path, input=f"{problems[0].parts[0].answer}\nquit\n")
    client = create_app(history, [store.load(tmp_path)]).test_client()
    assert "All 2 right first time" in check(client, "/sheets/abc123/1/1", problems[0])
    assert (report_of(history).attempts, report_of(history).problems) == (2, 1)


def test_a_teachers_own_problems_are_shown_and_never_offered_again(run, history, tmp_path, problems):
    essay = WrittenPart(label="2", quantity="essay", prompt="Say why.", answer="Because.")
    own = replace(problems[0], kind="mine", title="My own", topic="")
    quiz = quiz_of([own, replace(own, number=2, parts=(essay,), tasks=(Ask(0),))])
    client = create_app(history, [quiz]).test_client()
    client.post("/sheets/abc123/1/1", data={"action": "solution", "part-1a": "9999"})
    page = client.post("/sheets/abc123/1/1", data={"action": "next"}, follow_redirects=True).text
    assert ("Your teacher marks this one." in page, "Because." in page, ">Hint<" in page) == (True, False, False)
    assert client.post("/sheets/abc123/1/2", data={"action": "next"}, follow_redirects=True).status_code == 200
    progress = client.get("/progress").text
    assert ("Past misses" in progress, "Try another" in progress, report_of(history).problems) == (True, False, 1)
    (tmp_path / "quiz.json").write_bytes(store.encode(quiz))
    assert "Score: 0 of 2" in run("check", tmp_path, "--no-record", input="next\n").stdout


@pytest.mark.parametrize("address", ["/sheets?code=nope", "/sheets/nope", "/sheets/abc123/9/1", "/sheets/abc123/1/9"])
def test_what_is_not_there_gets_a_page_that_says_so(history, problems, address):
    page = create_app(history, [quiz_of(problems[:1])]).test_client().get(address)
    assert (page.status_code in (400, 404), "<h1>" in page.text) == (True, True)


def test_two_different_quizzes_with_one_code_are_refused(history, problems):
    with pytest.raises(QuizgenError, match="abc123"):
        create_app(history, [quiz_of(problems[:1]), quiz_of(problems[1:])])


def test_every_address_stays_under_a_sub_path(history, quiz):
    client, root = create_app(history, [quiz]).test_client(), "http://localhost/course/srm"
    assert client.post("/goal", base_url=root, data={"exam": "srm"}).location.startswith("/course/srm/problems/")
    pages = ["/", "/goal", "/learn", "/learn/cp-single", "/exam", "/progress", "/sheets", "/sheets/abc123/1/1"]
    links = [
        link
        for page in pages
        for link in re.findall(r'(?:href|src|action)="([^#"]+)', client.get(page, base_url=root).text)
    ]
    assert len(links) > 50
    assert [link for link in links if not link.startswith("/course/srm/")] == []
