import csv
import datetime
import html
import re

import openpyxl
import pytest

from quizgen import api
from quizgen.errors import QuizgenError
from quizgen.folder.file_names import file_stem
from quizgen.grading.grader import grade
from quizgen.grading.summary import summarise
from quizgen.model import store
from quizgen.model.students import Student
from tests.checker.problems import quiz_of
from tests.grading.classes import CLASS, FIRST, NAMES, QUIZ, rows_of, said, scores


def test_rows_keep_their_order_and_a_slip_costs_one_mark(responses):
    grades = grade(QUIZ, responses("student,1a,1k,1s\nZed,20,19/4,m3\nAmy,17.5,10,\nBob,,,\n,,,\n"))
    assert scores(grades) == [("Zed", 3), ("Amy", 1), ("Bob", 0)]
    assert (grades.out_of, grades.scripts[1].marks["1k"].verdict, grades.review) == (21, "follow-through", [])


def test_a_variant_is_found_by_number_or_by_roster_name(responses):
    text = "student,variant,1k\nzoë o’brien,,4.75\n'=1+1,,5.25\nAl,2.0,5.25\nBo,v1,5.25\nCy,'=1+1,5.25\nAbsent,,\n,2,\n"
    grades = grade(CLASS, responses(text))
    assert scores(grades) == [("Zoë O'Brien", 1), ("=1+1", 1), ("Al", 1), ("Bo", 0), ("Cy", 1), ("Absent", 0)]


def test_a_variant_that_contradicts_the_roster_is_used_and_noted(responses):
    grades = grade(CLASS, responses("student,variant,1k\nZoë O'Brien,2,5.25\n"))
    assert grades.scripts[0].score == 1
    assert "roster gives variant 1" in said(grades)


def test_answers_without_a_name_are_still_marked(responses):
    grades = grade(QUIZ, responses("student,1k\n,4.75\nAnn,4.75\n"))
    assert scores(grades) == [("No name (line 2)", 1), ("Ann", 1)]
    assert "Line 2 has no name" in said(grades)


def test_a_file_with_no_name_at_all_says_so(responses):
    assert "responses.csv: no names." in said(grade(QUIZ, responses("student,1k\n,4.75\n")))


@pytest.mark.parametrize(
    "units", [",-,-,", ",,dollars,", "(text),,(3 dp),(model)", "Units,,pts,pts", ",,[1 point],[1 point]", "Out of,,1,1"]
)
def test_a_row_of_units_is_not_a_student(responses, units):
    grades = grade(QUIZ, responses(f"student,variant,1k,1s\n{units}\nAnn,1,4.75,M3\n"))
    assert scores(grades) == [("Ann", 2)]
    assert "is left out: it is not a student" in said(grades)


def test_a_closing_average_is_not_a_student(responses):
    grades = grade(QUIZ, responses("student,1k,Remarks\nAnn,4.75,late\nAverage,4.75,\n"))
    assert (scores(grades), "Line 3, 'Average', is left out" in said(grades)) == ([("Ann", 1)], True)


def test_headings_are_read_as_forms_and_gradebooks_write_them(responses):
    text = "Quiz 3\n\nTimestamp;First name;Last name;Student ID;Q1A;(1k);X1d\n9:00;Ann;Lee;77;20;4,75;132,703\n"
    grades = grade(QUIZ, responses(text))
    assert scores(grades) == [("Ann Lee", 3)]
    assert "no column for 1b, 1c, 1e" in said(grades)


@pytest.mark.parametrize(
    ("quiz", "text", "message"),
    [
        (QUIZ, "student,1a,9z\nAnn,20,\n", "line 1: unknown label '9z'"),
        (QUIZ, "student,1a,lk\nAnn,20,4.75\n", "line 1: unknown label 'lk'"),
        (QUIZ, "student,1a,,1k\nAnn,20,5,4.75\n", "column 3 has answers but no heading"),
        (QUIZ, "student,1a,1A\nAnn,20,20\n", "two columns are headed '1a'"),
        (QUIZ, "student,notes\nAnn,late\n", "no column is headed by a label"),
        (QUIZ, "1a,1k\n20,4.75\n", "no column of names"),
        (QUIZ, "student,1a\nAnn,20\nBob,1\nann ,20\n", "'Ann' is on line 2 and line 4"),
        (QUIZ, "student,1a\n,\n", "no students"),
        (QUIZ, "student,variant,1a\nAnn,2,20\n", "line 2: unknown variant '2'"),
        (
            CLASS,
            "student,variant,1a\nAnn,7,20\nBob,,20\n",
            "(?s)line 2: unknown variant '7'.*line 3: 'Bob' has no variant",
        ),
    ],
)
def test_a_fault_in_the_file_is_named_with_its_row(responses, quiz, text, message):
    with pytest.raises(QuizgenError, match=message):
        grade(quiz, responses(text))


@pytest.mark.parametrize(
    ("label", "typed", "reason"),
    [
        ("1k", "6 or 4.75", "stopped at 'or'"),
        ("1k", "#NAME?", "stopped at '#'"),
        ("1f", "0.16", "too few digits"),
        ("1d", "132703", "thousands separator"),
        ("1k", "46131", "date"),
        *[("1k", date, "date") for date in ("19-Apr", "Apr-19", "4/19/2026", "19.04.26", "2026-04-19 00:00:00")],
    ],
)
def test_doubtful_answers_are_listed_for_review(responses, label, typed, reason):
    (item,) = grade(QUIZ, responses(f"student,1a,{label}\nAnn,20,{typed}\n")).review
    assert (item.student, item.place, item.label, item.typed) == ("Ann", "line 2", label, typed)
    assert reason in item.reason


def test_a_workbooks_numbers_percents_text_and_dates_reach_the_checker(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["student", "variant", "1a", "1f", "1k", "1s"])
    book.active.append([1001, 1, 20.0, 0.157, "'19/4", 3])
    book.active.append(["Bob", 1, 20, "15.7%", datetime.date(2026, 4, 19), "M3"])
    book.active["D2"].number_format = "0.0%"
    book.save(tmp_path / "class.xlsx")
    grades = grade(CLASS, tmp_path / "class.xlsx")
    assert scores(grades) == [("1001", 4), ("Bob", 3)]
    assert [(item.place, item.label, "date" in item.reason) for item in grades.review] == [("row 3", "1k", True)]


def test_the_summary_counts_only_those_who_answered(responses):
    grades = grade(QUIZ, responses("student,1a,1g,1k\nA,20,4,2.75\nB,20,6,2.75\nC,20,6,4.75\nD,,,\n"))
    summary = summarise(grades)
    assert (summary.sat, summary.mean, summary.median, summary.lowest, summary.highest) == (3, 2, 2, 1, 3)
    assert [tuple(bar) for bar in summary.bars if bar.students] == [(0, 1, 1), (2, 3, 2)]
    assert summary.bars[-1].highest == 21
    assert (summary.difficulties[0].earned, summary.difficulties[0].blank) == pytest.approx((6 / 63, 54 / 63))
    assert summary.mistakes[0][:5] == ("intercept-not-counted", "Intercept not counted", 2, 3, ["1k", "1g"])


def test_the_command_writes_marks_and_lists_what_to_review(run, responses, tmp_path):
    (tmp_path / "quiz.json").write_bytes(store.encode(QUIZ))
    result = run("grade", tmp_path, responses("student,1a,1b,1c\n=1+1,20,=HYPERLINK(1),7\nZoë,,,\n"))
    assert result.exit_code == 0
    assert "=1+1 (line 2), 1b: '=HYPERLINK(1)'" in result.stdout
    assert (tmp_path / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert [row[:6] for row in rows_of(tmp_path / "marks.csv")] == [
        ["student", "score", "out_of", "1a", "1b", "1c"],
        ["'=1+1", "1", "21", "1", "review", "0"],
        ["Zoë", "0", "21", "0", "0", "0"],
    ]


@pytest.mark.parametrize("name", ["marks.csv", "report.html"])
def test_an_input_file_is_never_overwritten(run, responses, tmp_path, name):
    (tmp_path / "quiz.json").write_bytes(store.encode(QUIZ))
    source = responses("student,1a\nAnn,20\n").rename(tmp_path / name)
    before = source.read_bytes()
    result = run("grade", tmp_path, source)
    assert (result.exit_code, "would overwrite" in result.output, source.read_bytes()) == (2, True, before)
    assert run("grade", tmp_path, source, "--out", tmp_path / "graded").exit_code == 0


@pytest.mark.parametrize("style", ["open", "choice"])
def test_the_blank_file_filled_in_with_the_keys_gets_full_marks(run, tmp_path, style):
    quiz = api.generate(count=2, kinds=["four-criteria"], style=style, seed=5, students=NAMES)
    api.save(quiz, tmp_path)
    assert "6 answered nothing" in run("grade", tmp_path, tmp_path / "responses.csv").stdout
    header, *rows = rows_of(tmp_path / "responses.csv")
    keys = [[part.answer for problem in paper.problems for part in problem.parts] for paper in quiz.variants]
    with (tmp_path / "responses.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([header, *(row[:2] + key for row, key in zip(rows, keys, strict=True))])
    assert scores(grade(quiz, tmp_path / "responses.csv")) == [(name, len(header) - 3) for name in NAMES]


@pytest.fixture
def graded(responses, tmp_path):
    quiz = quiz_of(FIRST, title="R&D_1: 100% #2 {A} ~^\\ <i>")
    rows = "".join(f'"{name}",17.5,2.75,"<script>alert(1)</script>"\n' for name in NAMES)
    (tmp_path / "overrides.csv").write_text("student,part,mark,comment\n*,,,<script>alert(2)</script>\n")
    api.grade(quiz, responses(f"student,1a,1k,1d\n{rows}"), tmp_path)
    return tmp_path


def test_each_students_feedback_is_a_file_with_no_key_and_nobody_else(graded):
    report = (graded / "report.html").read_text(encoding="utf-8")
    assert ("132.703" in report, "<article" in report) == (True, False)
    pages = [html.unescape(path.read_text(encoding="utf-8")) for path in (graded / "feedback").iterdir()]
    assert sorted([name for name in NAMES if name in page] for page in pages) == [[name] for name in sorted(NAMES)]
    for page in pages:
        assert "so k = 4" in page
        assert not re.search(r"4\.75|132\.703", page)


def test_feedback_files_have_safe_and_different_names(responses, tmp_path):
    api.grade(QUIZ, responses("student,1a\n../../up,20\nCON,20\nAnn Lee,20\nann-lee,20\n???,20\n"), tmp_path)
    names = sorted(path.stem for path in (tmp_path / "feedback").iterdir())
    assert names == ["Ann-Lee", "ann-lee-2", "student", "student-CON", "up"]


def test_a_files_name_leaves_out_letters_that_the_system_cannot_encode(monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "latin-1")
    assert [file_stem(Student(name, "7")) for name in ("Zoë Wałęsa", "王伟")] == ["Zoë-Wasa-7", "7"]


def test_grading_one_late_student_loses_nothing_of_the_class(responses, tmp_path):
    api.grade(QUIZ, responses("student,1a\nAnn,20\n"), tmp_path)
    api.grade(QUIZ, responses("student,1a\nBo,20\n"), tmp_path)
    assert [path.name for path in (tmp_path / "feedback").iterdir()] == ["Bo.html"]
    (earlier,) = (tmp_path / "previous").rglob("marks.csv")
    assert (rows_of(earlier)[1][:2], (earlier.parent / "feedback/Ann.html").exists()) == (["Ann", "1"], True)


def test_the_pages_keep_users_text_as_text_need_nothing_else_and_fit_a_phone(graded, browser):
    page, requests = browser.new_page(viewport={"width": 375, "height": 700}), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((graded / "report.html").as_uri())
    assert page.locator("h1").text_content() == "Report: R&D_1: 100% #2 {A} ~^\\ <i>"
    assert page.locator(".scores bdi").all_text_contents() == NAMES
    for _ in ("report", "feedback"):
        assert page.locator("script").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        if page.locator(".scores").count():
            page.locator(".scores a").nth(2).click()
            page.wait_for_selector("article")
    assert (page.locator("h1 bdi").text_content(), len(requests)) == (NAMES[2], 2)
    page.close()
