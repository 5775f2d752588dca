"""back-solve and threshold, whose answers pass through exp and through earlier rounded answers."""

import math
import re

import pytest

from quizgen.checker.marking import mark_part, mark_problem
from quizgen.maths.prose import plain
from quizgen.model.blocks import Steps
from quizgen.model.problem import NumberPart
from quizgen.render.terminal.problems import question_text
from tests.subjects.model_selection.drawing import drawn
from tests.support.sample import sample

both_kinds = pytest.mark.parametrize("kind", ["back-solve", "threshold"])


def numbers(problem):
    return [part for part in problem.parts if isinstance(part, NumberPart)]


def parts_with_an_earlier_input(kind):
    return [(p, part) for p in sample(kind, "open") for part in numbers(p) if part.working.sources]


def reworked(part, **changes):
    functions = {"log": math.log, "exp": math.exp, "pi": math.pi}
    return eval(part.working.routes[0], functions, part.working.inputs | changes)


@both_kinds
def test_a_question_that_needs_more_decimals_says_so(kind):
    problems = sample(kind, "open")
    assert {problem.working_decimals for problem in problems} == {4, 6}
    for problem in problems:
        assert ("Keep 6 decimals" in " ".join(question_text(problem).split())) == (problem.working_decimals == 6)


@both_kinds
def test_carrying_the_printed_key_forward_is_correct(kind):
    assert parts_with_an_earlier_input(kind)
    for problem, part in parts_with_an_earlier_input(kind):
        printed = {name: float(problem.parts[source.part].answer) for name, source in part.working.sources.items()}
        assert mark_part(problem, part.label, f"{reworked(part, **printed):.3f}").verdict == "correct"


@both_kinds
def test_carrying_a_wrong_answer_forward_earns_the_later_mark(kind):
    for problem, part in parts_with_an_earlier_input(kind):
        ((name, source),) = part.working.sources.items()
        earlier = problem.parts[source.part]
        wrong = f"{earlier.value * 0.93 + 0.001:.3f}" if earlier.decimals else f"{earlier.value + 7:.0f}"
        answers = {earlier.label: wrong, part.label: f"{reworked(part, **{name: float(wrong)}):.3f}"}
        marks = mark_problem(problem, answers)
        assert not marks[earlier.label].earns_mark
        assert marks[part.label].earns_mark


def test_back_solve_hides_every_input_in_turn_and_never_states_it():
    hidden = set()
    for problem in sample("back-solve", "open", 5):
        quantity = problem.parts[0].quantity
        hidden.add(quantity)
        assert quantity.replace("predictors", "coefficients") not in problem.givens
        if quantity == "n":
            assert f"n = {problem.parts[0].answer}" not in question_text(problem)
    assert hidden == {"rss", "sigma2", "n", "coefficients", "predictors", "implied-aic", "implied-bic"}


def test_feedback_on_a_missing_input_is_worded_for_working_back_and_keeps_the_key():
    for problem in sample("back-solve", "open", 5):
        part = problem.parts[0]
        if part.quantity in ("rss", "n"):
            for wrong in part.mistakes:
                assert part.answer not in re.findall(r"\d+(?:\.\d+)?", plain(wrong.feedback))
                assert part.quantity == "n" or not wrong.feedback.startswith("That is")


def test_the_quicker_way_reaches_the_same_break_even_point():
    checked = 0
    for problem in sample("threshold", "open"):
        lines = [step.math for block in problem.solution if isinstance(block, Steps) for step in block.lines]
        if quick := [line.split()[-1] for line in lines if line.startswith("RSS_2")]:
            keys = [part.answer for part in numbers(problem) if part.quantity.startswith("break-even")]
            # Frees's AIC has no shortcut, and comes first.
            assert [float(value) for value in quick] == pytest.approx(
                [float(key) for key in keys[-len(quick) :]], abs=0.000501
            )
            checked += 1
    assert checked > 30


def test_a_revealed_rss_is_possible_for_nested_models():
    for problem in sample("threshold", "open"):
        if rival := problem.givens.get("rival"):
            (known,) = problem.givens["models"]
            assert (rival["coefficients"] - known["coefficients"]) * (float(rival["rss"]) - float(known["rss"])) < 0


def test_one_criterion_may_be_found_from_the_other_by_way_of_a_rounded_rss():
    problems = drawn("back-solve", "medium", 80, convention="step")
    conversions = [problem for problem in problems if problem.givens.get("wanted") == "bic"]
    assert conversions
    for problem in conversions:
        n, k, aic = problem.givens["n"], problem.givens["coefficients"], float(problem.givens["scores"]["aic"])
        mean_square = round(math.exp(round((aic - 2 * k) / n, 4)), 4)
        bic = n * round(math.log(mean_square), 4) + k * round(math.log(n), 4)
        assert mark_part(problem, problem.parts[0].label, f"{bic:.3f}").verdict == "correct"
