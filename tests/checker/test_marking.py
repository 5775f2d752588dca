import math

import pytest
from msgspec.structs import replace

from quizgen.checker.diagnosis import joined_feedback, wrong_values
from quizgen.checker.marking import mark_part
from quizgen.errors import QuizgenError
from tests.checker.problems import number_problem, table_problem

TABLE = table_problem()
ISLR = table_problem("islr")
AIC_1, ADJUSTED_2, CP_3, AIC_3 = "1d", "1f", "1k", "1l"


@pytest.mark.parametrize(
    ("label", "typed", "verdict"),
    [
        (CP_3, "4.75", "correct"),
        (CP_3, "4.7505", "correct"),
        (CP_3, "4.7495", "correct"),
        (CP_3, "4.75051", "incorrect"),
        (CP_3, "4.74949", "incorrect"),
        (CP_3, "4.751", "incorrect"),
        (CP_3, "-4.75", "incorrect"),
        (CP_3, "4.8", "imprecise"),
        (CP_3, "4.000", "incorrect"),
        (AIC_1, "132.703", "correct"),
        (AIC_1, "132.7033012", "correct"),
        (AIC_1, "132.704", "correct"),
        (AIC_1, "133", "imprecise"),
        (AIC_1, "132.8", "imprecise"),
        (AIC_1, "132.9", "incorrect"),
        (AIC_3, "126.44", "correct"),
        (ADJUSTED_2, "0.156", "imprecise"),
        (ADJUSTED_2, "0.16", "imprecise"),
        (ADJUSTED_2, "16%", "imprecise"),
        (ADJUSTED_2, "15.7%", "correct"),
        (ADJUSTED_2, "15.7", "imprecise"),
        (CP_3, "$4.75", "correct"),
        (CP_3, "-$4.75", "incorrect"),
        (ADJUSTED_2, "0", "incorrect"),
        (ADJUSTED_2, "0.2", "incorrect"),
        (ADJUSTED_2, "zero point two", "unreadable"),
    ],
)
def test_the_tolerance_rule_gives_the_verdict(label, typed, verdict):
    assert mark_part(TABLE, label, typed).verdict == verdict


def test_either_rounding_of_a_half_passes():
    problem = number_problem("69/16")
    assert problem.parts[0].answer == "4.313"
    assert [mark_part(problem, "1", typed).earns_mark for typed in ("4.312", "4.313", "4.314")] == [True, True, False]


def test_zero_of_either_sign_passes_for_a_key_that_prints_as_zero():
    problem = number_problem("-9/20000")
    assert all(mark_part(problem, "1", typed).earns_mark for typed in ("0", "-0.000", "-0.00045"))


def test_a_count_must_be_exact_however_large():
    problem = number_problem("2**p", count=True, p=50)
    marks = [mark_part(problem, "1", typed) for typed in ("2^50", "1,125,899,906,842,624", "2^50 + 1", "1.126e15")]
    assert [mark.verdict for mark in marks] == ["correct", "correct", "incorrect", "incorrect"]
    assert "whole number" in mark_part(number_problem("4", count=True), "1", "4.0004").message


def test_an_ambiguous_comma_is_marked_both_ways_and_the_reading_is_told():
    right, wrong = mark_part(TABLE, AIC_1, "132,703"), mark_part(TABLE, AIC_1, "130,703")
    assert (right.verdict, right.read_as) == ("correct", "132.703")
    assert "decimals" in right.message
    assert "variance-not-counted" in wrong.mistakes
    assert "thousands" in mark_part(number_problem("1000"), "1", "1,000").message


@pytest.mark.parametrize(
    ("label", "typed", "advice"),
    [
        (ADJUSTED_2, "0.16", "rounded to 2 decimals, which is too few digits. Give 3 decimals"),
        (ADJUSTED_2, "0.156", "cut off, not rounded"),
        (AIC_1, "132.720", "ln(RSS/n) was rounded to 3 decimals. Keep 4"),  # 40(3.168) + 6
        (AIC_1, "132.680", "ln(RSS/n) was cut off at 3 decimals"),  # 40(3.167) + 6
        (AIC_1, "132.8", "ln(RSS/n) was rounded to 2 decimals"),  # 40(3.17) + 6
        (AIC_1, f"{40 * (6.86 - math.log(40)) + 6:.3f}", "ln(RSS) was rounded to 2 decimals"),
    ],
)
def test_an_imprecise_answer_is_told_what_was_rounded(label, typed, advice):
    mark = mark_part(TABLE, label, typed)
    assert (mark.verdict, mark.costs_attempt, mark.earns_mark) == ("imprecise", False, False)
    assert advice in mark.message


def test_feedback_uses_the_problems_numbers():
    mark = mark_part(TABLE, CP_3, "2.75")
    assert mark.mistakes == ("intercept-not-counted",)
    assert mark.message == "That is Cp with k = 3. M3 has 3 predictors and an intercept, so k = 4."


def test_every_cause_that_fits_is_named_and_none_is_said_twice():
    mark = mark_part(TABLE, AIC_1, "130.703")
    assert mark.mistakes == ("intercept-not-counted", "variance-not-counted", "other-convention")
    assert mark.message.count("That is AIC with") == 1
    assert all(words in mark.message for words in ("an intercept", "error variance", "'step'"))


@pytest.mark.parametrize(
    ("feedbacks", "joined"),
    [
        (["Square it.", "Square it. An earlier step slips too.", "Divide."], "Square it. / Divide."),
        (["Square it.", "Look earlier. Square it."], "Square it."),
        (["Look earlier. Square it.", "Square it."], "Look earlier. Square it."),
        (["Look earlier. Use ‹n›.", "Look earlier. Divide.", "Add."], "Look earlier. Use ‹n›. / Divide."),
    ],
)
def test_joined_feedback_repeats_no_sentence_and_no_cause(feedbacks, joined):
    assert joined_feedback(feedbacks, 2) == joined.replace("/", "Another possible cause:")


def test_a_key_that_is_already_in_percent_is_not_taken_for_a_share():
    problem = number_problem("1/2")
    in_percent = replace(problem, parts=(replace(problem.parts[0], in_percent=True),))
    assert [mark_part(each, "1", "50").verdict for each in (problem, in_percent)] == ["imprecise", "incorrect"]


def test_a_choice_that_several_criteria_make_is_explained_in_one_sentence():
    problem = table_problem(sums=(950, 760, 715, 700))
    assert "That is the choice of adjusted R², Cp and AIC." in mark_part(problem, "1u", "M3").message


def test_no_cause_is_claimed_where_none_fits():
    assert mark_part(TABLE, CP_3, "4.57").mistakes == ()


def test_a_mistake_is_still_named_when_it_is_given_to_few_decimals():
    assert "base-10-log" in mark_part(TABLE, AIC_1, "61.0").mistakes


@pytest.mark.parametrize(
    ("problem", "label", "value", "words"),
    [
        (TABLE, AIC_1, 40 * (math.log(2 * math.pi * 950 / 40) + 1) + 6, ["'r'", "keeps the constant"]),
        (TABLE, AIC_1, 40 * (math.log(2 * math.pi * 950 / 40) + 1) + 4, ["'statsmodels'", "does not count"]),
        (TABLE, AIC_1, 40 * math.log(2 * math.pi * 950 / 38) + 44, ["'frees'", "divides RSS by n − k"]),
        (TABLE, CP_3, (735 + 2 * 3 * 20) / 40, ["'islr'", "divides by n", "This problem uses Cp = RSS/σ̂² − n + 2k"]),
        (ISLR, CP_3, 4.75, ["Mallows"]),
    ],
)
def test_another_conventions_value_is_told_so_with_the_difference(problem, label, value, words):
    mark = mark_part(problem, label, f"{value:.3f}")
    assert mark.mistakes == ("other-convention",)
    assert all(word in mark.message for word in words)


def test_another_rows_value_is_told_whose_it_is():
    mark = mark_part(TABLE, CP_3, "11.5")
    assert (mark.mistakes, "M1" in mark.message) == (("other-model",), True)


def test_a_row_with_the_same_value_as_the_key_is_no_mistake():
    problem = table_problem(sums=(950, 775, 735, 700))  # M2 and M3 both have Cp = 4.75.
    values = [wrong.value for wrong in wrong_values(problem, problem.parts[10]) if wrong.mistake == "other-model"]
    assert values == [11.5, 5]


def test_labels_match_in_any_case_and_an_unknown_one_is_an_error():
    assert mark_part(TABLE, "1K", "4.75").part == "1k"
    with pytest.raises(QuizgenError, match="parts 1a to 1u"):
        mark_part(TABLE, "1z", "4.75")
