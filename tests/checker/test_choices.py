import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.checker.marking import mark_part
from tests.checker.problems import choice_problem, option_problem
from tests.support.sample import THOROUGH

MODELS = choice_problem(["M1", "M2", "M3", "M12"], ["M3"])
LETTERS = choice_problem(["A", "B", "C"], ["C"])
PAIR = choice_problem(["A", "B"], ["A", "B"])
TERMS = choice_problem(["x1", "x2", "x1+x2", "x1+x2+x10", "age + car type"], ["x1+x2"])
CASED = choice_problem(["a", "A", "I"], ["I"])
WORDS = choice_problem(["below", "equal", "above"], ["above"], aliases={"over the line": "above"})
OR_TIE = choice_problem(["M1", "tie", "M2"], ["tie"])
SUBSETS = choice_problem(["intercept", "x1", "x1+x2"], ["x1"])
YES_NO = choice_problem(["yes", "no"], ["no"])
SIZES = choice_problem(["1", "2", "3", "12"], ["2"])
STATEMENTS = choice_problem(["I", "II", "III"], ["I", "III"], several=True)
VALUES = option_problem("‹-1.25›", "2.75", "4.75", "0.157", "1234")
PAIRS = option_problem("M1, ‹2.5›", "M2, ‹2.5›", "M2, ‹4.75›", "M3, ‹0.5›", "M3, ‹-0.5›")
SETS = option_problem("None", "I and II only", "I and III only", "II only", "The answer is not given by A, B, C or D")

READINGS = [
    (MODELS, "M3", ["M3", "m3", "M 3", "M_3", "M₃", "Ｍ３", "model 3", "Model M3", "model3", "3", "#3"]),
    (MODELS, "M3", ["(M3)", "M3.", "M-3", "$M_3$", r"M_{3}", "**M3**", "BIC: M3"]),
    (MODELS, "M3", ["Cp prefers M3", "the best model is M3"]),
    (MODELS, "M3", ["M = 3", "model = 3"]),
    (MODELS, "M12", ["m12", "12"]),
    (MODELS, "M1, M2", ["M1 and M2", "m2, m1", "M1 & M2", "M1 M2", "models 1 and 2", "both M1 and M2", "M1 = M2"]),
    (LETTERS, "C", ["c", "(c)", "C)", "model C", "'c'"]),
    (PAIR, "A, B", ["both", "A and B", "b, a", "tie", "a tie", "they tie", "either", "A/B", "A and B are tied"]),
    (PAIR, "A, B", ["A = B", "b=a"]),
    (TERMS, "x1+x2", ["x1+x2", "x2+x1", "X2 + X1", "x2, x1", "x1 x2", "x1 and x2", "{x1, x2}", "y ~ x2 + x1", "x₁+x₂"]),
    (TERMS, "x1+x2+x10", ["x10, x1, x2"]),
    (TERMS, "age + car type", ["Car Type + age", "car type, age", "car_type+age"]),
    (TERMS, "x1, x1+x2", ["x2+x1 and x1 tie"]),
    (CASED, "a", ["a"]),
    (CASED, "A", ["A"]),
    (CASED, "I", ["i", "model I"]),
    (WORDS, "above", ["Above", "above k", "it is above", "higher", "greater than k", ">", "Over the line"]),
    (WORDS, "below", ["Cp < k", "Cp is less than k"]),
    (WORDS, "equal", ["=", "the same", "equal to k"]),
    (OR_TIE, "tie", ["a tie", "both", "M2 and M1", "both M1 and M2", "neither", "they are equal"]),
    (SUBSETS, "x1+x2", ["intercept + x2 + x1"]),
    (SUBSETS, "intercept", ["Intercept only"]),
    (YES_NO, "no", ["No.", "n", "FALSE"]),
    (SIZES, "2", ["2", "size 2", "d = 2", "2 predictors"]),
    (STATEMENTS, "I, III", ["I and III", "iii, i", "I & III only", "I+III", "1 and 3", "I III", "Ⅰ, Ⅲ"]),
    (STATEMENTS, "I, III", ["statements I and III are true"]),
    (STATEMENTS, "none", ["none", "None of them", "neither"]),
    (STATEMENTS, "I, II, III", ["all", "all three", "I, II and III"]),
    (VALUES, "C", ["C", "c", "(c)", "C.", "c)", "[C]", "Ｃ", "option C", "Answer: C", "the answer is (C)", "**C**"]),
    (VALUES, "C", ["4.75", "4,75", "19/4", "4.750", "C) 4.75", "(c) 4.75", "C: 4.75", "Cp = 4.75"]),
    (VALUES, "A", ["a", "-1.25", "−1.25", "A. -1.25", "A -1.25"]),
    (VALUES, "D", [".157", "0.15676"]),
    (VALUES, "E", ["1,234"]),
    (PAIRS, "C", ["M2, 4.75", "m2 4.750", "model 2: 4.75"]),
    (PAIRS, "D", ["M3, .5"]),
    (SETS, "C", ["I and III", "III, I", "I and III only"]),
    (SETS, "A", ["none"]),
]  # fmt: skip

UNREADABLE = [
    (MODELS, ["", "M5", "M1 or M3", "not M3", "M3?", "M3abc", "both", "none", "3.5", "M1+M2", "M3 " * 100]),
    (MODELS, ["k = 3", "size 3", "the size is 3"]),
    (PAIR, ["A or B", "neither"]),
    (TERMS, ["x1+x3", "x1+x10", "x10", "x1*x2", "x1-x2"]),
    (CASED, ["(a)"]),
    (WORDS, ["not above", "4.75", "k > Cp", "k is less than Cp", "greater than Cp"]),
    (STATEMENTS, ["IV", "all but II", "none and I", "I is false"]),
    (VALUES, ["", "F", "A or C", "A, C", "AC", "C) 2.75", "4.7", "not C", "a guess"]),
    (PAIRS, ["M2", "2.5", "M1, 4.75"]),
    (SETS, ["II and III"]),
]


@pytest.mark.parametrize(
    ("problem", "typed", "echo"), [(problem, typed, echo) for problem, echo, forms in READINGS for typed in forms]
)
def test_a_choice_is_read_as_people_type_it(problem, typed, echo):
    mark = mark_part(problem, "1", typed)
    assert (mark.read_as, mark.verdict) == (echo, "correct" if echo == problem.parts[0].answer else "incorrect")


@pytest.mark.parametrize(("problem", "typed"), [(problem, typed) for problem, forms in UNREADABLE for typed in forms])
def test_a_hedge_or_an_unknown_name_is_unreadable(problem, typed):
    assert mark_part(problem, "1", typed).verdict == "unreadable"


def test_two_names_that_could_be_one_model_are_a_tie_where_that_is_right():
    tie = choice_problem(["x1", "x2", "x1+x2"], ["x1", "x2"])
    assert [mark_part(tie, "1", typed).verdict for typed in ("x2, x1", "x1+x2")] == ["correct", "incorrect"]


def test_half_of_a_tie_is_told_to_look_again():
    mark = mark_part(PAIR, "1", "A")
    assert (mark.verdict, mark.mistakes) == ("incorrect", ("tie-missed",))


def test_a_model_name_may_be_longer_than_the_limit_for_numbers():
    terms = [f"a_rather_long_predictor_{number}" for number in range(12)]
    problem = choice_problem(["+".join(terms), terms[0]], ["+".join(terms)])
    assert mark_part(problem, "1", " + ".join(reversed(terms))).verdict == "correct"


PIECES = ["M", "x", "1", "2", "3", "I", "A", "b", "C", "+", ",", " ", "and", "both", "none", "(", ")", "~", ".", "-"]


@settings(max_examples=6000 if THOROUGH else 200, derandomize=True, deadline=None)
@given(
    st.sampled_from([MODELS, PAIR, TERMS, STATEMENTS, VALUES, SETS]),
    st.text(max_size=220) | st.lists(st.sampled_from(PIECES), max_size=6).map("".join),
)
def test_any_text_gets_a_verdict_and_its_echo_gets_the_same(problem, typed):
    mark = mark_part(problem, "1", typed)
    if mark.verdict != "unreadable":
        assert mark_part(problem, "1", mark.read_as).verdict == mark.verdict
