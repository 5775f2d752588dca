import pytest

import quizgen
from quizgen.authoring.choosing_ideas import IDEAS
from tests.support.folders import blanks, right_answers, roster


@pytest.fixture(scope="module")
def quiz():
    sheet = quizgen.Sheet("Midterm", date="1 May", paper="a4")
    return quizgen.generate(count=8, convention="islr", students=["Ann", "Bo"], seed=4, sheet=sheet)


def test_redraw_replaces_one_problem_on_every_paper_and_keeps_its_blanks(quiz):
    once = quizgen.redraw(quiz, 3)
    twice = quizgen.redraw(once, 3)
    assert len({quiz.code, once.code, twice.code}) == 3
    for old, new in zip(quiz.variants, once.variants, strict=True):
        assert [a.number for a, b in zip(old.problems, new.problems, strict=True) if a != b] == [3]
        assert (new.student, blanks(new)) == (old.student, blanks(old))


def test_a_problem_redrawn_as_another_kind_reaches_a_late_student(quiz):
    changed = quizgen.roster(quizgen.redraw(quiz, 1, kind="four-criteria", level="hard"), ["Ann", "Bo", "Cy"])
    late = changed.variants[2].problems[0]
    assert (late.kind, late.level, changed.plan[0].points) == ("four-criteria", "hard", len(late.parts))


def test_papers_printed_before_a_redraw_are_marked_from_previous(run, folder, quiz):
    quizgen.save(quiz, folder)
    result = run("redraw", folder, 3)
    assert f"quiz {quiz.code} is now quiz {quizgen.load(folder).code}" in result.stdout
    assert right_answers(quizgen.load(folder / "previous/1"), "Bo") == right_answers(quiz, "Bo")
    assert "problems 1 to 8" in run("redraw", folder, 9).stderr


def test_a_make_up_has_the_same_blanks_and_points_and_none_of_the_numbers(run, folder, quiz):
    quizgen.save(quiz, folder)
    command = ("generate", "--like", folder, "--seed", 4, "--out", "make-up", "--roster")
    run(*command, roster("class.csv", "Cy"))
    assert "Joined: Di" in run(*command, roster("class.csv", "Cy", "Di")).stdout
    other = quizgen.load("make-up")
    assert (other.plan, other.convention, other.sheet) == (quiz.plan, "islr", quizgen.Sheet("Midterm", paper="a4"))
    assert [blanks(paper) for paper in other.variants] == [blanks(quiz.variants[0])] * 2
    # Statements have no numbers, and too few wordings never to repeat.
    used = [problem.givens for paper in quiz.variants for problem in paper.problems if IDEAS not in problem.givens]
    assert not [problem for paper in other.variants for problem in paper.problems if problem.givens in used]


def test_options_that_like_would_ignore_are_refused(quiz):
    with pytest.raises(quizgen.QuizgenError, match="leave out --count and --style"):
        quizgen.generate(like=quiz, count=3, style="open")


def test_a_make_up_in_its_own_exam_s_folder_is_refused_in_plain_words(run, tmp_path):
    run("generate", "--count", 1, "--out", tmp_path / "exam")
    said = " ".join(run("generate", "--like", tmp_path / "exam", "--out", tmp_path / "exam").stderr.split())
    assert "it differs in its problems." in said
