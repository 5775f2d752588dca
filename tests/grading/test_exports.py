"""Responses as forms, Moodle and scanners export them."""

import openpyxl
import pytest
from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.grading.grader import grade
from tests.checker.problems import number_problem, quiz_of
from tests.grading.classes import CHOICES, CLASS, QUIZ, ROSTER, choice_paper, said, scores

MOODLE = "Last name,First name,Email address,State,Started on,Completed,Time taken,Grade/10.00"
ATTEMPT = "Lee,Ann,a@example.org,Finished,4 January 2027  9:00 AM,4 January 2027  9:20 AM,20 mins,0.00"
EXPORTS = {
    "Google Forms": "Timestamp,Email Address,Your name,1. Your answer,2. A or B?,Question 3: which?\n"
    "2027/01/04 9:00:01 AM EST,a@example.org,Ann Lee,C,A,D",
    "a Google quiz": "Timestamp,Username,Total score,Name,Name [Score],Name [Feedback],1,1 [Score],1 [Feedback],2,3\n"
    "1/4/2027 9:00:01,a@example.org,0.00 / 3,Ann Lee,-- / 0,,C,0.00 / 1,,A,D",
    "a Google grid": "Timestamp,What is your full name?,Answers [1],Answers [Q2],Answers [3],I did this alone\n"
    "1/4/2027 9:00:01,Ann Lee,C,A,D,Yes",
    "Microsoft Forms": "ID,Start time,Completion time,Email,Name,Total points,Quiz feedback,Last modified time,Name2,"
    "Points - Name2,1,Points - 1,Feedback - 1,2,3\n1,1/4/27 9:00:00,1/4/27 9:20:00,anonymous,,0,,,Ann Lee,,C,0,,A,D",
    "Moodle": f"{MOODLE},Response 1,Response 2,Response 3\n{ATTEMPT},12.5,A,-\nOverall average,,,,,,,0.00,,,",
    "Moodle with its keys": f"{MOODLE},Question 1,Response 1,Right answer 1,Response 2,Response 3\n"
    f"{ATTEMPT},Which?,12.5,12.5,10.5,13.5",
    "ZipGrade": "QuizName,QuizClass,FirstName,LastName,StudentID,CustomID,Earned Points,Possible Points,PercentCorrect,"
    "QuizCreated,DataExported,Key Version,Stu1,PriKey1,Points1,Mark1,Stu2,PriKey2,Stu3,Stu4,PriKey4\n"
    "Quiz,A,Ann,Lee,7,,0,3,0,2027-01-04,2027-01-05,A,C,E,0,X,A,E,D,,",
    "ZipGrade in full": "Quiz Name,Class,Student First Name,Student Last Name,Student ID,#1 Student Response,"
    "#1 Primary Answer,#1 Grade Mark,#1 Points Earned,#2 Student Response,#3 Student Response\n"
    "Quiz,A,Ann,Lee,0,C,E,X,0,A,",
    "a scanner with scores": "Name,Which variant did you get?,Question 1 Score,Question 1 Student Response(s),"
    "Question 1 Correct Response,Q2_points,Q2,Q3\nAnn Lee,1,0,C,E,0,A,",
    "a scanner with digits": "Name,Test Form,Item 01,Item 02,Item 03,Item 04\nKEY,A,3,1,2,\nAnn Lee,A,3,1,BLANK,BLANK",
}


@pytest.mark.parametrize("export", EXPORTS)
def test_an_export_is_graded_as_it_comes(responses, export):
    grades = grade(CHOICES, responses(EXPORTS[export]))
    assert (scores(grades), grades.review) == ([("Ann Lee", 2)], [])


@pytest.mark.parametrize(
    "heading", ["1k. Your answer", "1(k)", "1.k", "1 k", "Q1K:", "Problem 1 (k) Cp of M3", "Grid [1k]", "Response 1k"]
)
def test_a_label_is_found_in_a_longer_heading(responses, heading):
    assert scores(grade(QUIZ, responses(f"Your name,{heading}\nAnn,4.75\n"))) == [("Ann", 1)]


def test_the_counter_of_microsoft_forms_is_no_students_id(responses):
    text = "ID,Start time,Completion time,Email,Name,1\n71,,,ls@example.org,,D\n"
    assert scores(grade(ROSTER, responses(text))) == [("Łucja Sørensen", 1)]


def test_moodles_embedded_answers_are_split_into_their_parts(responses):
    cell = "; ".join(f"part {n}: {text}" for n, text in enumerate(["20", "", "7", "132,703"], 1))
    (script,) = grade(QUIZ, responses(f'{MOODLE},Response 1\n{ATTEMPT},"{cell}"')).scripts
    assert (script.answers, script.score) == ({"1a": "20", "1c": "7", "1d": "132,703"}, 2)


def test_digits_are_not_letters_where_the_options_are_counts(responses):
    (problem,) = choice_paper("A")
    counts = replace(problem.parts[0], options=dict(zip("ABCDE", "32145", strict=True)))
    assert scores(grade(quiz_of([replace(problem, parts=(counts,))]), responses("name,1\nAnn,3"))) == [("Ann", 1)]


@pytest.mark.parametrize(
    ("quiz", "text", "message"),
    [
        (CHOICES, f"{MOODLE},Q. 1 /1.00\n{ATTEMPT},1.00", "Download its Responses report"),
        (CLASS, f"{MOODLE},Response 1\n{ATTEMPT},part 1: 20", "which variant Moodle drew"),
        (CHOICES, "name,1,2,3,4\nAnn,A,B,C,D", "unknown label '4'"),
        (CHOICES, "quiz,name,1\nabc123,Ann,A\nk7q2m4,Bo,A", "line 3 is for quiz 'k7q2m4', but this is quiz abc123"),
    ],
)
def test_a_file_that_would_be_marked_wrongly_is_refused(responses, quiz, text, message):
    with pytest.raises(QuizgenError, match=message):
        grade(quiz, responses(text))


@pytest.mark.parametrize(
    ("code", "cell"), [("abc123", "ABC123"), ("abc123", ""), ("023456", "23456"), ("2345e6", "2.35E+09")]
)
def test_the_code_still_matches_when_a_spreadsheet_has_rewritten_it(responses, code, cell):
    assert scores(grade(replace(CHOICES, code=code), responses(f"student,quiz,1\nAnn,{cell},C"))) == [("Ann", 1)]


def test_a_formula_with_no_saved_value_is_for_review(tmp_path):
    book = openpyxl.Workbook()
    for row in (["student", "1a", "1k"], ["Ann", 20, "=19/4"]):
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    (item,) = grade(QUIZ, tmp_path / "class.xlsx").review
    assert (item.label, item.typed, "no value" in item.reason) == ("1k", "=19/4", True)


def test_responses_take_an_encoding(responses):
    path = responses("name,1\nJānis,C", encoding="cp1257")
    assert "'Jânis'. If any is wrong, give --encoding" in said(grade(CHOICES, path))
    assert scores(grade(CHOICES, path, encoding="cp1257")) == [("Jānis", 1)]


def test_a_percentage_that_a_workbook_holds_as_a_share_is_for_review(tmp_path):
    problem, book = number_problem("45/2"), openpyxl.Workbook()
    for row in (["student", "1"], ["Ann", 0.225], ["Bo", 0.3]):
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    quiz = quiz_of([replace(problem, parts=(replace(problem.parts[0], in_percent=True),))])
    (item,) = grade(quiz, tmp_path / "class.xlsx").review
    assert (item.student, "% sign" in item.reason) == ("Ann", True)
