import pytest

from quizgen import api
from quizgen.errors import QuizgenError
from quizgen.grading.gradebook import MAX_GRADEBOOK_ROWS
from tests.grading.classes import CHOICES, ROSTER, rows_of, said

ANSWERS = "id,1,2,3\n71,A,A,A\n73,C,C,A\n74,,,\n"
# Each export, where its new column goes, and what that column holds from its heading down.
EXPORTS = {
    "Canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Section,Homework (51),Assignments Current Score,Final Score\n"
        ",,,,,Manual Posting,,\n    Points Possible,,,,,10.00,(read only),(read only)\n"
        '"García, José",73,0071,jg,A,-1.00,90,90\n"Wang, Wei",72,0072,w1,A,,,\n"Wang, Wei",71,0073,w2,B,EX,,\n'
        '"Sørensen, Łucja",70,0074,ls,B,,,\n"Student, Test",99,,f00,A,,,\n',
        6,
        ["Quiz abc123", "", "3", "3", "", "2", "", ""],
    ),
    "Moodle": (
        "First name,Last name,ID number,Email address,Course total (Real),Last downloaded from this course\n"
        "Wei,Wang,,w2@example.org,-,1799\nWei,Wang,,w1@example.org,-,1799\nJosé,García,,jg@example.org,8.00,1799\n",
        5,
        ["Quiz abc123", "2", "", "3"],
    ),
    "Blackboard": (
        "Last Name\tFirst Name\tUsername\tStudent ID\tLast Access\tAvailability\tTotal [Total Pts: 10 Score] |11\n"
        "García\tJosé\tjg\t71\t\tYes\t9\nWang\tWei\tw1\t72\t\tYes\t\nWang\tWei\tw2\t73\t\tYes\t\n",
        7,
        ["Quiz abc123 [Total Pts: 3 Score]", "3", "", "2"],
    ),
    "Brightspace": (
        "OrgDefinedId,Username,End-of-Line Indicator\n#0071,#jg,#\n#0073,#w2,#\n#0074,#ls,#\n",
        2,
        ["Quiz abc123 Points Grade <Numeric MaxPoints:3>", "3", "2", ""],
    ),
}


@pytest.mark.parametrize("system", EXPORTS)
def test_a_gradebook_comes_back_as_it_was_with_one_more_column(responses, tmp_path, system):
    text, column, expected = EXPORTS[system]
    form = ("utf-16", "\t") if system == "Blackboard" else ("utf-8", ",")
    export = responses(text, "export.csv", form[0])
    assert f"for {system}" in said(api.grade(ROSTER, responses(ANSWERS), tmp_path, gradebook=export))
    rows = rows_of(tmp_path / "gradebook.csv", *form)
    assert [row.pop(column) for row in rows] == expected
    assert rows == rows_of(export, *form)


def test_a_regrade_fills_the_same_column_with_the_files_own_decimal_mark(responses, tmp_path):
    export = responses("Name;ID;Quiz abc123 (77);Essay\nJosé García;71;1,00;7,50\n=1+1;5;;\n", "export.csv")
    responses("student,part,mark\n71,1,0.5", "overrides.csv")
    grades = api.grade(ROSTER, responses(ANSWERS), tmp_path, gradebook=export)
    assert rows_of(tmp_path / "gradebook.csv", separator=";")[1:] == [
        ["José García", "71", "2,5", "7,50"],
        ["'=1+1", "5", "", ""],
    ]
    assert "has no row for Wei Wang (0073)" in said(grades)
    assert "not brought up to date" in said(api.grade(ROSTER, responses(ANSWERS), tmp_path))


def test_a_score_never_goes_to_a_namesake_or_by_a_chance_number(responses, tmp_path):
    export = responses("Name,Student ID,ID\nJosé García,71,1\nWei Wang,99,2\nAl Roe,98,73\n", "export.csv")
    api.grade(ROSTER, responses(ANSWERS), tmp_path, gradebook=export)
    assert [row[3] for row in rows_of(tmp_path / "gradebook.csv")[1:]] == ["3", "", ""]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("export.csv", "Name,ID\nAnn,1\nAnn,2\n", "not clear whether Ann is the student on line 2 or line 3"),
        ("export.csv", "Name,ID\nBo,1\n", "none of the students who answered"),
        ("export.csv", "a,b\n1,2\n", "no column headed 'student'"),
        ("export.csv", "Name\n" + "Bo\n" * (MAX_GRADEBOOK_ROWS + 1), "limit of 20,000 rows"),
        ("gradebook.csv", "Name\nAnn\n", "would overwrite"),
    ],
    ids=range(5),
)
def test_a_gradebook_that_cannot_be_filled_is_refused_and_nothing_is_written(responses, tmp_path, name, text, message):
    with pytest.raises(QuizgenError, match=message):
        api.grade(CHOICES, responses("name,1\nAnn,C"), tmp_path, gradebook=responses(text, name))
    assert not (tmp_path / "marks.csv").exists()


def test_a_regrade_after_a_void_brings_the_columns_total_up_to_date(responses, tmp_path):
    export = responses("Name,Last Access,Quiz abc123 [Total Pts: 3 Score] |77\nAnn,,2\n", "export.csv")
    answers = responses("name,1,2\nAnn,C,A\n")
    assert "out of" not in said(api.grade(CHOICES, answers, tmp_path, gradebook=export))
    responses("student,part,mark\n*,1,void", "overrides.csv")
    assert "Blackboard has the scores out of 2" in said(api.grade(CHOICES, answers, tmp_path, gradebook=export))
    assert [row[2] for row in rows_of(tmp_path / "gradebook.csv")] == ["Quiz abc123 [Total Pts: 2 Score] |77", "1"]


def test_the_row_of_totals_and_a_column_headed_by_the_code_alone_are_found(responses, tmp_path):
    export = responses("SIS User ID,Student,abc123 (7)\n,Points Possible,9\n5,Ann,0\n", "export.csv")
    api.grade(CHOICES, responses("name,1\nAnn,C"), tmp_path, gradebook=export)
    assert [row[2:] for row in rows_of(tmp_path / "gradebook.csv")] == [["abc123 (7)"], ["3"], ["1"]]
