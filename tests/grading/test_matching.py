"""Whose each row is, and which paper it is marked on."""

import pytest
from msgspec.structs import replace

from quizgen.errors import QuizgenError
from quizgen.grading.grader import grade
from tests.grading.classes import CHOICES, ROSTER, said, scores, with_roster


@pytest.mark.parametrize(
    ("header", "row", "variant"),
    [
        ("id", "73", 3),
        ("Student number,name", "000072.0,Vivian", 2),
        ("email,name", "W2@Example.org,Wei Wang", 3),
        ("id,email", "72,w2@example.org", 2),
        ("student", "w1@example.org", 2),
        ("student", "0073", 3),
        ("name", "jose garcia", 1),
        ("First name,Last name", "SORENSEN,LUCJA", 4),
        ("name,variant", "Wang Wei,3", 3),
        ("name,variant", ",D", 4),
    ],
)
def test_a_student_is_found_by_id_then_email_then_name(responses, header, row, variant):
    grades = grade(ROSTER, responses(f"{header},1\n{row},{' ABCD'[variant]}\n"))
    assert [(script.owner, script.score) for script in grades.scripts] == [(ROSTER.variant(variant).owner, 1)]
    assert (len(grades.absent), grades.strangers) == (3, [])


def test_a_chinese_name_matches_with_or_without_its_space(responses):
    assert scores(grade(with_roster(["Ann"], ["王伟"]), responses("name,1\n伟 王,B"))) == [("王伟", 1)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,1\nWei Wang,B", r"could be Wei Wang \(0072\) or Wei Wang \(0073\)"),
        ("name,id,1\nJosé García,74,A", "the ID is that of Łucja Sørensen .*, but the name is 'José García'"),
        ("name,id,1\nJosé García,,A\nPepe,71,A", "is on line 2 and line 3. Give --keep first or --keep last"),
    ],
)
def test_a_row_that_could_be_someone_elses_is_refused(responses, text, message):
    with pytest.raises(QuizgenError, match=message):
        grade(ROSTER, responses(text))


def test_a_mistyped_id_is_noted_and_a_namesake_takes_nobodys_place(responses):
    text = "name,id,variant,1\nJosé García,17,,A\nLucja Sorensen,74,,D\nLucja Sorensen,99,2,B\n"
    grades = grade(ROSTER, responses(text))
    assert [script.owner.id for script in grades.scripts] == ["0071", "0074", "99"]
    assert "is taken for García, José (0071), though the ID differs" in said(grades)
    assert [student.id for student in grades.strangers] == ["99"]


def test_with_no_roster_only_the_same_student_is_a_repeat(responses):
    text = "name,id,1\nWei Li,1,C\nWei Li,2,A\nAnn Bo,,C\nBo Ann,,C\n"
    assert [script.score for script in grade(CHOICES, responses(text)).scripts] == [1, 0, 1, 1]


def test_absentees_are_named_but_not_those_who_left(responses):
    quiz = replace(ROSTER, variants=(*ROSTER.variants[:3], replace(ROSTER.variants[3], retired=True)))
    assert [student.id for student in grade(quiz, responses("id,1\n71,A\n72,\n")).absent] == ["0072", "0073"]


def test_copying_a_neighbours_variant_and_answers_earns_nothing(responses):
    path = responses("id,variant,1,2,3\n71,1,A,A,A\n74,1,A,A,A\n")
    grades = grade(ROSTER, path)
    assert [(script.variant, script.score) for script in grades.scripts] == [(1, 3), (4, 0)]
    assert "Łucja Sørensen (0074) (line 3) and García, José (0071) both give variant 1" in said(grades)
    vouched = grade(ROSTER, path, overrides=[responses("student,part,mark\n74,variant,1", "overrides.csv")])
    assert [script.score for script in vouched.scripts] == [3, 3]
    assert "are marked on the same variant, 1" in said(vouched)


def test_two_students_who_swapped_papers_are_marked_on_those_they_had(responses):
    assert [each.score for each in grade(ROSTER, responses("id,variant,1\n71,4,D\n74,1,A\n")).scripts] == [1, 1]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("2027/01/04 9:00:01 AM EST", "2027/01/04 1:00:01 PM EST"),
        ("2027/01/04 9:00:01 am GMT+1", "2027/01/04 10:00:01 am GMT+1"),
        ("12/31/2026 23:00:00", "1/4/2027 9:00:00"),
        ("31.12.26 23:00", "04.01.27 09:00"),
        ("9 January 2027  9:00 AM", "10 January 2027  8:00 AM"),
        ("2027-01-04T09:00:00.5Z", "2027-01-04 10:00:00 -0500"),
    ],
)
def test_keep_goes_by_time_however_the_file_is_sorted(responses, earlier, later):
    path = responses(f"Timestamp,Name,1\n{later},Ann One,C\n{earlier},ann one,A\n")
    assert [grade(CHOICES, path, keep=keep).scripts[0].score for keep in ("first", "last")] == [0, 1]
    with pytest.raises(QuizgenError, match=r"'Ann One' is on line 2 and line 3\. Give --keep"):
        grade(CHOICES, path)


def test_with_no_times_keep_goes_by_the_rows_and_an_empty_row_is_no_submission(responses):
    grades = grade(CHOICES, responses("Name,1\nAnn,A\nBo,\nAnn,C\nBo,C\nAnn,\n"), keep="last")
    assert scores(grades) == [("Ann", 1), ("Bo", 1)]
    assert "'Ann' is on line 2 and line 4. The last in the file is marked: line 4." in said(grades)


def test_dates_that_could_be_in_either_order_are_refused(responses):
    with pytest.raises(QuizgenError, match="day or the month first"):
        grade(CHOICES, responses("Timestamp,Name,1\n3/3/2027,Al,A\n1/2/2027,Bo,A\n2/1/2027,Bo,C\n"), keep="last")
