import random

import numpy as np
import pytest
from msgspec.structs import replace

from quizgen.grading.grader import grade
from quizgen.grading.summary import summarise
from tests.checker.problems import number_problem, quiz_of
from tests.grading.classes import CHOICES, ROSTER, choice_paper


def test_discrimination_and_option_counts_agree_with_a_direct_count(responses):
    draw = random.Random(3)
    picks = np.array([draw.choices("ABCD", k=3) for _ in range(40)])
    rows = "".join(f"S{n},{','.join(row)}\n" for n, row in enumerate(picks))
    summary, right = summarise(grade(CHOICES, responses(f"name,1,2,3\n{rows}"))), picks == np.array(list("CAB"))
    expected = [np.corrcoef(right[:, place], right.sum(axis=1) - right[:, place])[0, 1] for place in range(3)]
    assert [row.discrimination for row in summary.difficulties] == pytest.approx(expected)
    assert [(choice.letter, choice.students, choice.is_key) for choice in summary.choices["2"]] == [
        (letter, (picks[:, 1] == letter).sum(), letter == "A") for letter in "ABCDE"
    ]


def test_across_variants_options_are_counted_by_meaning_and_a_few_scores_give_no_correlation(responses):
    summary = summarise(grade(ROSTER, responses("id,1,2\n71,A,A\n72,B,A\n73,A,C\n74,,D\n")))
    assert [choice[1:3] for choice in summary.choices["1"]] == [("The key", 2), ("Another option", 1), ("No option", 1)]
    assert summary.difficulties[0].discrimination is None


def test_a_value_that_is_not_on_offer_counts_as_no_option(responses):
    (problem,) = choice_paper("A")
    part = replace(problem.parts[0], open_part=number_problem("21/2").parts[0])
    summary = summarise(grade(quiz_of([replace(problem, parts=(part,))]), responses("name,1\nAnn,A\nBo,99.5\n")))
    counted = [(choice.meaning, choice.students) for choice in summary.choices["1"] if choice.students]
    assert counted == [("The key", 1), ("No option", 1)]
