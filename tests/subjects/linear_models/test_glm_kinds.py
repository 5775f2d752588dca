"""What is particular to the kinds on generalized linear models."""

import math
from collections import Counter

import pytest
from scipy.stats import chi2, norm

from quizgen.catalogue import kind_named
from quizgen.checker.marking import mark_part, mark_problem
from quizgen.factory.problems import Slot, UsedProblems, draw_for_slot
from quizgen.model.verdict import Verdict
from quizgen.subjects.linear_models.glm.group_tests import CRITICAL_VALUES, LEVELS, NOT_REJECTED
from tests.oracles.linear_predictors import eta
from tests.subjects.linear_models.drawing import of_form
from tests.support.forms import drawn
from tests.support.sample import THOROUGH


def verdicts(problem, answers):
    marks = mark_problem(problem, {part.label: str(text) for part, text in zip(problem.parts, answers, strict=False)})
    return [marks[part.label].verdict for part in problem.parts[: len(answers)]]


def test_the_printed_chi_square_points_are_right():
    for freedom, points in CRITICAL_VALUES.items():
        assert points == tuple(f"{chi2.isf(float(level[:-1]) / 100, freedom):.3f}" for level in LEVELS)


def test_every_verdict_of_the_test_occurs_and_none_is_usual():
    keys = Counter(problem.parts[-1].answer for problem in drawn("deviance", "hard", count=60))
    assert set(keys) == {*LEVELS, NOT_REJECTED}
    assert max(keys.values()) <= 20


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("5%", "5%"),
        ("5 %", "5%"),
        ("0.05", "5%"),
        ("0.005", "0.5%"),
        ("2.5%", "2.5%"),
        ("0.010", "1%"),
        ("0.5", "0.5%"),
        ("2.5", "2.5%"),
        (".05", "5%"),
        (".5%", "0.5%"),
        (".1", "10%"),
        ("1", "1%"),
        ("5", "5%"),
        ("none", NOT_REJECTED),
        ("do not reject", NOT_REJECTED),
    ],
)
def test_a_level_may_be_typed_as_a_percentage_or_a_decimal(typed, key):
    one_for_each_key = {problem.parts[-1].answer: problem for problem in drawn("deviance", "hard", count=60)}
    for problem in one_for_each_key.values():
        part = problem.parts[-1]
        assert mark_part(problem, part.label, typed).earns_mark == (part.answer == key)


def test_the_level_follows_a_wrong_statistic():
    problem = next(p for p in of_form("deviance", "hard", "probabilities", seeds=60) if p.parts[-1].answer == "5%")
    answers = [part.answer for part in problem.parts[:2]]
    assert verdicts(problem, [*answers, 20, "0.5%"])[2:] == [Verdict.INCORRECT, Verdict.FOLLOW_THROUGH]


def test_a_wrong_linear_predictor_costs_one_mark():
    for problem in of_form("logit", "easy", "logit", seeds=15):
        wrong = round(problem.parts[0].value + 0.7, 1)
        assert verdicts(problem, [wrong, f"{1 / (1 + math.exp(-wrong)):.3f}"]) == [
            Verdict.INCORRECT,
            Verdict.FOLLOW_THROUGH,
        ]


def test_a_hurdle_mean_is_right_from_the_printed_chance_of_zero_or_the_exact_one():
    for problem in of_form("glm-distribution", "hard", "hurdle"):
        pi, mu = float(problem.givens["pi"]), float(problem.givens["mu"])
        for zero in (math.exp(-mu), round(math.exp(-mu), problem.working_decimals)):
            assert mark_part(problem, problem.parts[2].label, f"{(1 - pi) * mu / (1 - zero):.3f}").earns_mark


def test_a_predictor_that_is_solved_for_has_a_believable_value():
    for problem in drawn("glm-mean", "hard"):
        assert 1 <= problem.parts[-1].value / problem.givens["scale"] <= 7


@pytest.mark.parametrize("decimals", range(1, 7))
def test_a_probit_is_right_from_the_exact_normal_curve_as_well_as_from_the_table(decimals):
    slot = Slot(1, kind_named("logit"), "medium", "open", "islr", decimals=decimals)
    for seed in range(300 if THOROUGH else 8):
        problem = draw_for_slot(slot, seed, 0, (), UsedProblems())
        given, name = problem.givens, problem.givens["unknown"]
        value = (norm.ppf(float(given["target"])) - eta(given, {name: 0})) / float(given["coefficients"][name])
        for places in (problem.parts[0].decimals, problem.decimals, 8):
            typed = [f"{exact:.{places}f}" for exact in (norm.cdf(eta(given)), value)]
            assert verdicts(problem, typed) == [Verdict.CORRECT] * 2


def test_the_printed_formula_for_a_ratio_has_the_interaction_if_the_answer_does():
    problems = [problem for problem in drawn("glm-mean", "medium") if "change" in problem.givens]
    assert problems
    for problem in problems:
        assert "(beta_main + beta_interaction*z)*Deltax" in problem.stem[-1].text
