"""The teacher's own marks, points, and what marks.csv shows of them."""

import pytest
from msgspec.structs import replace

from quizgen import api
from quizgen.errors import QuizgenError
from quizgen.grading.grader import grade
from quizgen.model import store
from quizgen.model.problem import WrittenPart
from tests.checker.problems import quiz_of
from tests.grading.classes import CHOICES, FIRST, QUIZ, ROSTER, problem_of, rows_of, said, scores

HEADER = "student,part,mark,comment\n"
ANSWERS = "student,1a,1f,1k\nAnn,20,0.16,6 or 4.75\nBo,17.5,0.157,\nCy,,,\n"


@pytest.mark.parametrize(
    ("rows", "expected", "out_of"),
    [
        ("ann,1K,0.5,", [1.5, 1, 0], 21),
        ('Ann,Q1k,"0,5",\nAnn,1f,25%,', [1.75, 1, 0], 21),
        ("Ann,1a,0,\nBo,1b,5E-01,", [0, 1.5, 0], 21),
        ("Ann,1(k),1,\nAnn,(1f).,1,\nBo,1.0,0,", [3, 0, 0], 21),
        ("Ann,1,10.5,", [10.5, 1, 0], 21),
        ("*,1a,1,\nAnn,1a,0,", [0, 2, 0], 21),
        ("*,1a,void,", [0, 1, 0], 20),
        ("all,1,VOID,\nAnn,1k,1,", [0, 0, 0], 0),
        ("Cy,1a,1,answered aloud", [1, 1, 1], 21),
    ],
)
def test_an_override_sets_the_mark_and_leaves_the_answer(responses, tmp_path, rows, expected, out_of):
    responses(HEADER + rows, "overrides.csv")
    grades = api.grade(QUIZ, responses(ANSWERS), tmp_path)
    assert ([script.score for script in grades.scripts], grades.out_of) == (expected, out_of)
    assert grades.scripts[0].answers["1k"] == "6 or 4.75"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Anne,1a,1,", "line 2: 'Anne' is neither in the responses nor on the roster"),
        ("Ann,9z,1,\nBo,1a,5,", "(?s)line 2: '9z' is not one part.*line 3: the mark '5' is not a number from 0 to 1"),
        ("Ann,1a,-1,", "not a number from 0 to 1"),
        ("Ann,,1,", "is not one part"),
        ("Ann,1a-1c,1,", "is not one part"),
        ("*,1 and 2,void,", "is not one part"),
        ("Ann,1.2,1,", "is not one part"),
        ("Ann,variant,,swapped", "needs one student, and the variant’s number"),
        ("Ann,1a,0,5", "a comma seems to have split a cell"),
        ("Ann,1a,1,\nann,1a,0,", "line 3: 1a already has another mark, in .*line 2"),
        ("Ann,1a,void,", "only for the whole class"),
        ("Ann,1a,1," + "x" * 2001, "limit of 2,000 characters"),
    ],
)
def test_a_faulty_override_stops_the_grading(responses, tmp_path, rows, message):
    responses(HEADER + rows, "overrides.csv")
    with pytest.raises(QuizgenError, match=message):
        api.grade(QUIZ, responses(ANSWERS), tmp_path)
    assert not (tmp_path / "marks.csv").exists()


def test_answers_to_review_are_written_ready_to_fill_in_and_the_marks_survive(responses, tmp_path):
    path, overrides = responses(ANSWERS), tmp_path / "overrides.csv"
    api.grade(QUIZ, path, tmp_path)
    assert [row[:7] for row in rows_of(overrides)] == [
        ["student", "part", "mark", "comment", "out_of", "typed", "key"],
        ["Ann", "1f", "", "", "1", "0.16", "0.157"],
        ["Ann", "1k", "", "", "1", "6 or 4.75", "4.75"],
    ]
    overrides.write_bytes(filled := overrides.read_bytes().replace(b"Ann,1k,,", b"Ann,1k,0.5,Choose <one>"))
    for _ in range(2):
        grades = api.grade(QUIZ, path, tmp_path)
        assert (scores(grades)[0], len(grades.review), overrides.read_bytes()) == (("Ann", 1.5), 1, filled)
    assert "Choose &lt;one&gt;" in (tmp_path / "feedback/Ann.html").read_text(encoding="utf-8")
    assert "answer to 1k is now '9'" in said(api.grade(QUIZ, responses(ANSWERS.replace("6 or 4.75", "9")), tmp_path))
    with pytest.raises(QuizgenError, match="line 3 is for quiz 'abc123'"):
        api.grade(replace(QUIZ, code="k7q2m4"), path, tmp_path)


def test_new_rows_go_below_the_teachers_own_in_the_teachers_layout(responses, tmp_path):
    responses("Appeals\nMark;Student;Part;Comment;Mine\n0,5;Bo;1a;Très bien;x\n", "overrides.csv", "cp1252")
    for _ in range(2):
        assert scores(api.grade(QUIZ, responses(ANSWERS.replace("6 or", "=6 or")), tmp_path))[1] == ("Bo", 1.5)
    title, _, own, *added = rows_of(tmp_path / "overrides.csv", separator=";")
    assert (title, own) == (["Appeals"], ["0,5", "Bo", "1a", "Très bien", "x"])
    assert [[*row[:3], row[6]] for row in added] == [["", "Ann", "1f", "0.16"], ["", "Ann", "1k", "'=6 or 4.75"]]


def test_namesakes_are_told_apart_and_an_absentee_gets_no_score(responses, tmp_path):
    path = responses("id,1\n72,A or B\n73,C\n")
    api.grade(ROSTER, path, tmp_path)
    assert rows_of(tmp_path / "overrides.csv")[1][:2] == ["0072", "1"]
    responses(HEADER + "72,1,1,\nw2@example.org,2,0.5,\nJosé García,1,1,", "overrides.csv")
    assert "overrides for José García are not used" in said(api.grade(ROSTER, path, tmp_path))
    assert rows_of(tmp_path / "marks.csv") == [
        ["student", "score", "out_of", "1", "2", "3", "id", "email", "section", "problem_1", "problem_2", "problem_3"],
        ["Wei Wang", "1", "3", "1", "0", "0", "0072", "w1@example.org", "A", "1", "0", "0"],
        ["Wei Wang", "1.5", "3", "1", "0.5", "0", "0073", "w2@example.org", "B", "1", "0.5", "0"],
    ]
    responses(HEADER + "Wei Wang,1,1,", "overrides.csv")
    with pytest.raises(QuizgenError, match="Give the ID or the email"):
        api.grade(ROSTER, path, tmp_path)


def test_the_quizs_overrides_are_read_when_the_results_go_elsewhere(run, responses, tmp_path):
    (tmp_path / "quiz.json").write_bytes(store.encode(CHOICES))
    responses(HEADER + "*,2,void,", "overrides.csv")
    assert run("grade", tmp_path, responses("name,1,2,3\nAnn,C,A,A"), "--out", tmp_path / "out").exit_code == 0
    assert rows_of(tmp_path / "out/marks.csv")[1][:6] == ["Ann", "1", "2", "1", "void", "0"]


@pytest.mark.parametrize(("share", "score"), [(0.5, 1.5), ("25%", 1.25), (0, 1)])
def test_an_imprecise_answer_can_earn_a_stated_share(responses, share, score):
    grades = grade(QUIZ, responses(ANSWERS), imprecise=share)
    assert (grades.scripts[0].score, [item.label for item in grades.review]) == (score, ["1k"])


@pytest.mark.parametrize("share", [50, -0.5, "half", float("nan")])
def test_a_share_is_between_0_and_1(responses, share):
    with pytest.raises(QuizgenError, match="a share from 0 to 1"):
        grade(QUIZ, responses(ANSWERS), imprecise=share)


def test_a_problems_points_are_shared_by_its_blanks_and_add_up_exactly(responses, tmp_path):
    (problem,) = FIRST
    keys = ",".join(f'"{part.answer}"' for part in problem.parts)
    path = responses(f"name,{','.join(part.label for part in problem.parts)}\nAnn,{keys}\nBo,20\nCy,1\n")
    responses(HEADER + "Cy,1a,0.33,\nCy,1b,100%,\nCy,1c,0.333,", "overrides.csv")
    grades = api.grade(quiz_of([replace(problem, points=7)]), path, tmp_path)
    assert (scores(grades), grades.out_of) == ([("Ann", 7), ("Bo", 0.3333), ("Cy", 1)], 7)


@pytest.mark.parametrize(
    ("answers", "typed"), [("name,1a\nAnn,20\nBo,", ""), ("name,1a,2\nAnn,20,3 May\nBo,,", "3 May")]
)
def test_a_written_question_waits_for_the_teachers_mark(responses, tmp_path, answers, typed):
    written = problem_of(2, WrittenPart(label="2", quantity="text", prompt="Why?", answer="A secret."), points=4)
    quiz, path = quiz_of([*FIRST, written]), responses(answers)
    assert [item[:4] for item in api.grade(quiz, path, tmp_path).review] == [("Ann", "line 2", "2", typed)]
    feedback = (tmp_path / "feedback/Ann.html").read_text(encoding="utf-8")
    assert [text in feedback for text in ("Still to be marked", "A secret", "like a date")] == [True, False, False]
    responses(HEADER + "Ann,2,3.5,", "overrides.csv")
    grades = api.grade(quiz, path, tmp_path)
    assert (scores(grades), grades.out_of, grades.review) == ([("Ann", 4.5), ("Bo", 0)], 25, [])


def test_a_paper_of_written_questions_alone_gets_rows_to_fill_in(responses, tmp_path):
    quiz = quiz_of([problem_of(1, WrittenPart(label="1", quantity="text", prompt="Why?", answer=""), points=4)])
    path, overrides = responses("name,1\nAnn,\nBo,\n"), tmp_path / "overrides.csv"
    api.grade(quiz, path, tmp_path)
    overrides.write_bytes(overrides.read_bytes().replace(b"Ann,1,,", b"Ann,1,3,"))
    grades = api.grade(quiz, path, tmp_path)
    assert (scores(grades), [student.name for student in grades.absent]) == ([("Ann", 3), ("Bo", 0)], ["Bo"])


def test_a_mark_of_0_is_not_rounded_up_where_a_part_is_worth_very_little(responses, tmp_path):
    responses(HEADER + "Ann,1a,0,", "overrides.csv")
    assert scores(api.grade(quiz_of([replace(FIRST[0], points=0.1)]), responses(ANSWERS), tmp_path))[0] == ("Ann", 0)


def test_the_row_for_a_student_called_all_does_not_stand_for_the_class(responses, tmp_path):
    path, overrides = responses("name,1\nAll,A or B\nBo,A\n"), tmp_path / "overrides.csv"
    api.grade(CHOICES, path, tmp_path)
    overrides.write_bytes(overrides.read_bytes().replace(b",1,,", b",1,1,"))
    assert scores(api.grade(CHOICES, path, tmp_path)) == [("All", 1), ("Bo", 0)]


def test_two_variants_for_one_student_are_refused(responses, tmp_path):
    responses(HEADER + "71,variant,2,\n71,variant,3,", "overrides.csv")
    with pytest.raises(QuizgenError, match="line 3: another row gives this student variant 2"):
        api.grade(ROSTER, responses("id,1\n71,B\n"), tmp_path)


def test_another_folder_gets_its_own_rows_to_review_unless_it_holds_another_quiz(run, responses, tmp_path):
    (tmp_path / "quiz.json").write_bytes(store.encode(CHOICES))
    command, out = ("grade", tmp_path, responses("name,1\nAnn,A or B")), tmp_path / "out"
    assert run(*command).exit_code == run(*command, "--out", out).exit_code == 0
    assert rows_of(out / "overrides.csv")[1][:2] == ["Ann", "1"]
    (out / "quiz.json").write_bytes(store.encode(replace(CHOICES, code="k7q2m4")))
    assert "holds a different quiz (k7q2m4)" in run(*command, "--out", out).stderr


def test_the_overrides_in_another_quizs_folder_are_never_applied(run, responses, tmp_path):
    (tmp_path / "quiz.json").write_bytes(store.encode(replace(QUIZ, code="k7q2m4")))
    (copy := tmp_path / "copy.json").write_bytes(store.encode(CHOICES))
    responses(HEADER + "*,1,void,", "overrides.csv")
    answers = responses("name,1\nAnn,C")
    with pytest.raises(QuizgenError, match="holds a different quiz"):
        api.grade(CHOICES, answers, tmp_path)
    assert "holds a different quiz" in run("grade", copy, answers).stderr
    assert run("grade", copy, answers, "--out", tmp_path / "out").exit_code == 0
    assert rows_of(tmp_path / "out/marks.csv")[1][:3] == ["Ann", "1", "3"]


def test_a_quiz_that_was_saved_under_the_folders_code_is_graded_under_it(responses, tmp_path):
    (tmp_path / "quiz.json").write_bytes(store.encode(replace(CHOICES, code="k7q2m4")))
    assert scores(api.grade(CHOICES, responses("name,1,quiz\nAnn,C,k7q2m4"), tmp_path)) == [("Ann", 1)]
