"""A student whose answers are the keys of a paper that they are not marked on."""

import pytest

from quizgen.grading.grader import grade
from tests.checker.problems import quiz_of, table_problem
from tests.grading.classes import FIRST, said

(OWN,), OTHER = FIRST, table_problem(sums=(910, 830, 745, 630))
WITH_A_SPARE = quiz_of([OWN], [OTHER], students=["Ann"])


@pytest.fixture
def keys_of_the_spare(responses):
    labels, keys = zip(*((part.label, part.answer) for part in OTHER.parts), strict=True)
    return responses(f"name,{','.join(labels)}\nAnn,{','.join(keys)}\n")


def test_the_other_paper_is_named_and_follow_through_waits_for_the_teacher(keys_of_the_spare):
    grades = grade(WITH_A_SPARE, keys_of_the_spare)
    (script,) = grades.scripts
    followed = [label for label, mark in script.marks.items() if mark.verdict == "follow-through"]
    assert "of their wrong answers are keys of variant 2" in said(grades)
    assert followed == list(script.review) != []
    assert script.score == sum(mark.verdict == "correct" for mark in script.marks.values())


@pytest.mark.parametrize("variant", [1, 2])
def test_a_variant_that_the_teacher_states_is_not_doubted(keys_of_the_spare, responses, variant):
    stated = responses(f"student,part,mark\nAnn,variant,{variant}", "overrides.csv")
    grades = grade(WITH_A_SPARE, keys_of_the_spare, overrides=[stated])
    assert ("keys of variant" in said(grades), grades.review) == (False, [])
    assert (grades.scripts[0].score == grades.out_of) == (variant == 2)


def test_a_slip_that_happens_to_be_another_papers_key_keeps_its_follow_through(responses):
    cps = ",".join(f"{rss / 18 - 40 + 2 * k:.3f}" for k, rss in enumerate((950, 800, 735, 700), 2))
    grades = grade(WITH_A_SPARE, responses(f"name,1a,1c,1g,1k,1o\nAnn,18,{cps}\n"))
    assert (OTHER.parts[0].answer, grades.scripts[0].score, "keys of" in said(grades)) == ("18", 4, False)
