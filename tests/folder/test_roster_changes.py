import json
from pathlib import Path

import pytest
from msgspec.structs import replace

import quizgen
from quizgen import Student
from quizgen.factory import papers as drawing
from quizgen.factory import planning
from tests.support.folders import SMALL, blanks, contents, papers, right_answers, roster, rows_of, write_rows


def small(*students, **settings):
    return quizgen.generate(count=1, kinds=["cp-single"], seed=1, students=students, **settings)


def owners(quiz):
    return [(paper.student, paper.id, paper.retired) for paper in quiz.variants]


@pytest.mark.parametrize("again", [(*SMALL, "--out", "quiz", "--roster"), ("roster", "quiz")])
def test_one_student_leaves_and_another_joins(run, folder, again):
    run(*SMALL, "--roster", roster("class.csv", "Ann", "Bo", "Cy"), "--out", folder)
    before = quizgen.load(folder)
    result = run(*again, roster("class.csv", "Di", "Ann", "Bo"))
    after = quizgen.load(folder)
    assert "Joined: Di, with variant 4." in result.stdout
    assert "Left: Cy." in result.stdout
    assert after.code == before.code
    assert after.variants[:3] == (*before.variants[:2], replace(before.variants[2], retired=True))
    assert [(row["student"], row["variant"], row["quiz"]) for row in rows_of(folder / "responses.csv")] == [
        (name, number, before.code) for name, number in (("Ann", "1"), ("Bo", "2"), ("Di", "4"))
    ]
    unchanged = contents(folder)
    assert run(*again, "class.csv").exit_code == 0
    assert contents(folder) == unchanged
    assert "Returned: Cy" in run(*again, roster("class.csv", "Ann", "Bo", "Cy", "Di")).stdout
    assert papers(folder)["Cy"] == before.variants[2]


@pytest.mark.parametrize(
    ("arguments", "cause"), [(("--roster", "other.csv"), "other students"), (("--level", "hard"), "its level")]
)
def test_another_class_or_other_options_are_no_repeat(run, folder, arguments, cause):
    first = (*SMALL, "--roster", roster("class.csv", "Ann"), "--out", folder)
    run(*first)
    before = contents(folder)
    roster("other.csv", "Zed")
    result = run(*first, *arguments)
    assert (result.exit_code, contents(folder)) == (2, before)
    assert cause in result.stderr


def test_a_name_inserted_under_the_same_seed_gives_another_code():
    assert small("Ann", "Bo").code != small("Ann", "Al", "Bo").code


def test_a_code_and_a_number_lead_to_one_key_whoever_joined():
    one, other = (quizgen.roster(small("Ann"), ["Ann", *late]) for late in (["Bo", "Cy"], ["Di", "Bo"]))
    assert one.code == other.code
    assert [paper.problems for paper in one.variants] == [paper.problems for paper in other.variants]
    assert quizgen.roster(small(variants=2), spares=5).variants == small(variants=5).variants


def test_responses_to_another_quiz_are_not_marked(run, folder):
    for out in ("quiz", "other"):
        run(*SMALL, "--roster", roster("class.csv", "Ann"), "--out", out)
    (row,) = rows_of("quiz/responses.csv")
    write_rows("filled.csv", [row | right_answers(quizgen.load(folder), 1)])
    assert run("grade", "other", "filled.csv").exit_code == 2
    assert run("grade", "quiz", "filled.csv").exit_code == 0


def test_adding_a_student_keeps_what_render_saved(run, folder):
    command = (*SMALL, "--date", "1 May", "--roster", "class.csv", "--out", folder)
    roster("class.csv", "Ann")
    run(*command, "--title", "Quiz 3")
    run("render", folder, "--date", "8 May", "--instructions", "No notes.", "--paper", "a4")
    roster("class.csv", "Ann", "Bo")
    assert "Kept the date" in run(*command, "--title", "Quiz 4").stderr
    assert quizgen.load(folder).sheet == quizgen.Sheet("Quiz 4", date="8 May", instructions="No notes.", paper="a4")


def test_namesakes_each_get_a_paper_and_are_found_by_id(run, folder):
    rows = ("Wei Wang,007,ww@example.edu,A", "Wei Wang,008,,B")
    run(*SMALL, "--roster", roster("class.csv", *rows, header="name,id,email,section"), "--out", folder)
    quiz = quizgen.load(folder)
    assert [quiz.variant(wanted).number for wanted in ("007", "8", "WW@example.edu")] == [1, 2, 1]
    assert [row["id"] for row in rows_of(folder / "responses.csv")] == ["007", "008"]
    assert "2 for Wei Wang (008)" in run("key", folder, "--variant", "wei wang").stderr


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ([("Ann Lee", "1")], [("Ann Roy", "001")], [("Ann Roy", "001", False)]),
        ([("Ann", "", "a@x.edu")], [("Anne", "7", "A@x.edu")], [("Anne", "7", False)]),
        ([("Ann", "1")], [("ANN",)], [("ANN", "1", False)]),
        ([("Ann",)], [("Ann", "1")], [("Ann", "1", False)]),
        ([("Ann", "1")], [("Ann", "2")], [("Ann", "1", True), ("Ann", "2", False)]),
        ([("Ann", "1"), ("Bo", "2")], [("Ann", "2"), ("Bo", "1")], [("Bo", "1", False), ("Ann", "2", False)]),
    ],
)
def test_students_are_matched_by_id_then_email_then_name(before, after, expected):
    quiz = small(*(Student(*fields) for fields in before))
    assert owners(quizgen.roster(quiz, [Student(*fields) for fields in after])) == expected


@pytest.mark.parametrize("sides", [slice(None), slice(None, None, -1)])
def test_namesakes_that_cannot_be_told_apart_are_refused(sides):
    before, after = [["Wei"], [Student("Wei", "1"), Student("Wei", "2")]][sides]
    with pytest.raises(quizgen.QuizgenError, match="Two students are called Wei"):
        quizgen.roster(small(*before), after)


def test_spares_stay_nameless_and_are_not_added_twice(run, folder):
    run(*SMALL, "--roster", roster("class.csv", "Ann"), "--spares", 2, "--out", folder)
    run("roster", folder, roster("class.csv", "Ann", "Bo"), "--spares", 2)
    assert list(papers(folder)) == ["Ann", 2, 3, "Bo"]
    run("roster", folder, "--spares", 3)
    assert list(papers(folder)) == ["Ann", 2, 3, "Bo", 5]


def test_a_script_that_draws_again_with_a_longer_roster_keeps_the_printed_code(folder):
    quizgen.save(first := small("Ann"), folder)
    quizgen.save(small("Ann", "Bo"), folder)
    assert (quizgen.load(folder).code, list(papers(folder))) == (first.code, ["Ann", "Bo"])
    with pytest.raises(quizgen.QuizgenError, match="variant 2 for Bo"):
        quizgen.save(quizgen.roster(first, ["Ann", "Cy"]), folder)


def test_a_late_student_is_added_after_the_list_of_kinds_has_changed(run, folder, monkeypatch):
    run("generate", "--count", 4, "--variants", 2, "--out", folder)
    monkeypatch.setattr(planning, "usual_mix", lambda *asked: pytest.fail("planned again"))
    assert run("generate", "--count", 4, "--variants", 3, "--out", folder).exit_code == 0
    assert blanks(papers(folder)[3]) == blanks(papers(folder)[1])


def test_a_late_student_gets_the_same_blanks_though_the_shapes_have_changed():
    quiz = quizgen.generate(count=6, kinds=["back-solve", "threshold"], level="medium", seed=2)
    shifted = replace(quiz, plan=tuple(replace(planned, shape=77) for planned in quiz.plan))
    first, late = (longer := quizgen.roster(shifted, spares=2)).variants
    assert blanks(late) == blanks(first)
    assert {planned.shape for planned in longer.plan} != {77}


def test_blanks_that_a_kind_no_longer_gives_are_refused(run, folder, monkeypatch):
    run(*SMALL, "--out", folder)
    path = folder / "quiz.json"
    stored = json.loads(path.read_bytes())
    stored["variants"][0]["problems"][1]["parts"][0]["quantity"] = "withdrawn"
    Path(path).write_text(json.dumps(stored))
    monkeypatch.setattr(drawing, "MAX_SHAPES", 5)
    result = run("roster", folder, "--spares", 2)
    assert (result.exit_code, list(papers(folder))) == (2, [1])
    assert "Problem 2 cannot be drawn again" in result.stderr
    assert run("redraw", folder, 2).exit_code == run("roster", folder, "--spares", 2).exit_code == 0
