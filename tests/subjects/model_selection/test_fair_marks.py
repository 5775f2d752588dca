"""What the kinds that chain their answers owe a student: one mark for one slip, and nothing for the impossible."""

import re

import pytest

from quizgen.checker.marking import mark_problem
from quizgen.maths.prose import plain
from quizgen.model.problem import ChoicePart, NumberPart
from quizgen.render.terminal.problems import question_text
from tests.oracles.criteria import score
from tests.subjects.model_selection.drawing import drawn
from tests.support.sample import sample

KINDS = ("adjusted-r2", "back-solve", "find-the-error", "log-likelihood", "partial-f", "regression-output", "threshold")


def sampled_at(level, kind):
    problems = [problem for problem in sample(kind, "open") if problem.level == level]
    assert problems
    return problems


def test_easy_adjusted_values_are_believable():
    values = [problem.parts[0].value for problem in drawn("adjusted-r2", "easy", 200)]
    assert 0 < sum(value < 0 for value in values) < 0.1 * len(values)
    assert sum(value > 0.7 for value in values) > 0.15 * len(values)


@pytest.mark.parametrize("kind", KINDS)
def test_no_model_is_named_like_an_option(kind):
    for problem in sample(kind, "open"):
        assert not re.search(r"\b[Mm]odel [A-E]\b", question_text(problem))
        assert not {part.model for part in problem.parts} & set("ABCDE")


@pytest.mark.parametrize("kind", ["back-solve", "log-likelihood", "regression-output"])
def test_a_zero_count_or_variance_is_impossible(kind):
    limited = ("n", "coefficients", "parameters", "sigma2", "rss")
    parts = [part for problem in sample(kind, "open") for part in problem.parts if part.quantity in limited]
    assert parts
    for part in parts:
        assert not part.is_possible(0)
        assert part.quantity != "n" or not part.is_possible(1)


def test_no_possible_pair_of_answers_has_as_many_coefficients_as_observations():
    for problem in sampled_at("easy", "regression-output"):
        n, k, *_ = problem.parts
        assert k.maximum < n.minimum


def test_no_option_has_more_coefficients_than_observations():
    problems = [p for p in sample("back-solve", "choice") if p.parts[0].quantity in ("coefficients", "predictors")]
    assert problems
    for problem in problems:
        assert all(0 <= int(text) < problem.givens["n"] for text in problem.parts[0].options.values())


def test_a_slip_on_top_of_a_wrong_count_is_named():
    for problem in sampled_at("easy", "log-likelihood"):
        count, aic = problem.parts[:2]
        own, loglik = int(count.value) + 5, float(problem.givens["fits"][0]["loglik"])
        followed, slipped = (
            mark_problem(problem, {count.label: str(own), aic.label: f"{fit * loglik + 2 * own:.3f}"})[aic.label]
            for fit in (-2, -1)
        )
        assert followed.verdict == "follow-through"
        assert "likelihood-not-doubled" in slipped.mistakes


def test_a_wrong_f_costs_one_mark():
    for problem in sampled_at("medium", "partial-f"):
        (small, large), f = problem.givens["sizes"], 0.5 if problem.parts[0].value > 1 else 7.5
        typed = (f, large + (large - small) * (f - 2), *(("falls", "rises") if f < 1 else ("rises", "falls")))
        marks = mark_problem(problem, {part.label: str(text) for part, text in zip(problem.parts, typed, strict=True)})
        assert [mark.earns_mark for mark in marks.values()] == [False, True, True, True]


def test_a_score_from_an_impossible_sample_size_earns_nothing():
    for problem in sampled_at("easy", "regression-output"):
        n, k, _, last = problem.parts
        inputs = {"rss": float(problem.givens["models"][0]["rss"]), "sigma2": float(problem.givens.get("sigma2", 1))}
        typed = f"{score(problem.convention, last.quantity, n=k.value + 1, k=k.value, **inputs):.3f}"
        assert not mark_problem(problem, {n.label: f"{k.value + 1:.0f}", last.label: typed})[last.label].earns_mark


def test_feedback_on_a_score_states_no_earlier_answer():
    for problem in sample("regression-output", "open"):
        names = {"n": "n", "coefficients": "k", "rss": "RSS"}
        feedback = " ".join(plain(wrong.feedback) for part in problem.parts for wrong in part.mistakes)
        for part in (part for part in problem.parts if isinstance(part, NumberPart) and part.quantity in names):
            assert not re.search(rf"\b{names[part.quantity]} = {part.answer}\b", feedback)
            assert part.quantity == "coefficients" or not re.search(rf"\b{part.answer}\b", feedback)


@pytest.mark.parametrize("kind", ["adjusted-r2", "partial-f"])
def test_the_words_of_the_question_are_read_as_answers(kind):
    problem = sampled_at("medium", kind)[0]
    part = next(part for part in problem.parts if isinstance(part, ChoicePart))
    verdicts = [
        mark_problem(problem, {part.label: word})[part.label].verdict for word in ("rise", "fall", "stay the same")
    ]
    assert sorted(verdicts) == ["correct", "incorrect", "incorrect"]


@pytest.mark.parametrize("kind", ["log-likelihood", "partial-f"])
def test_formulas_stand_only_where_a_closed_book_hides_them(kind):
    for problem in sample(kind, "open"):
        stated = [block for block in problem.stem if re.search(r"‹(AIC|BIC|LR|F|R2adj) = ", repr(block))]
        assert [block.is_formulas for block in stated] == [True]
