"""What is particular to the kinds on least squares, shrinkage and nearest neighbours."""

import re
from collections import Counter
from fractions import Fraction

import pytest
from scipy import stats

from quizgen.authoring import Draft, Draw
from quizgen.authoring.fairness import UnfairError
from quizgen.checker.marking import mark_part, mark_problem
from quizgen.maths.prose import plain
from quizgen.model.verdict import Verdict
from quizgen.subjects import critical_values
from quizgen.subjects.linear_models.diagnostics import breusch_pagan
from tests.oracles import knn
from tests.oracles.least_squares import numbers
from tests.subjects.linear_models.drawing import of_form
from tests.support.forms import seeded_problem
from tests.support.practising import part_for


def test_the_printed_tables_are_right():
    laws = [(stats.norm(), critical_values.NORMAL)]
    laws += [(stats.t(df), row) for df, row in critical_values.T.items()]
    laws += [(stats.chi2(df), row) for df, row in critical_values.CHI_SQUARE.items()]
    for law, row in laws:
        assert row == pytest.approx(law.isf([tail / 100 for tail in critical_values.TAILS]), abs=0.0005)


@pytest.mark.parametrize(
    ("kind", "level", "form", "quantity"),
    [
        ("simple-regression", "hard", "total", "tss"),
        ("simple-regression", "easy", "together", "gap"),
        ("coefficient-test", "hard", "r2", "r2"),
        ("coefficient-test", "hard", "sums", "f"),
        ("coefficient-test", "easy", "table", "predictors:listed"),
        ("intervals", "easy", "large", "lower"),
    ],
)
def test_each_samples_sort_of_question_is_drawn(kind, level, form, quantity):
    assert quantity in {problem.parts[0].quantity for problem in of_form(kind, level, form, "choice")}


def test_tables_of_coefficients_are_linear_or_logistic_and_ask_either_way():
    problems = of_form("coefficient-test", "easy", "table", "choice", seeds=80)
    assert len({(problem.givens["logistic"], problem.givens["drop"]) for problem in problems}) == 4


def test_the_keyed_range_holds_the_p_value():
    problems = of_form("coefficient-test", "easy", "p-value", "choice", seeds=120)
    for problem in problems:
        given, (part,) = numbers(problem.givens), problem.parts
        t, law = (given["estimate"] - given["null"]) / given["se"], stats.t(given["n"] - given["k"])
        p = law.sf(given["side"] * t) if given["side"] else 2 * law.sf(abs(t))
        text = part.options[part.answer]
        ends = [0] * text.startswith("Less") + [float(end) for end in re.findall(r"0\.\d+", text)] + [1]
        assert ends[0] < p < ends[1]
    assert {problem.parts[0].answer for problem in problems} == set("ABCDE")


def test_a_statement_on_a_vote_is_marked_true_only_if_it_is():
    for problem in of_form("knn", "medium", "vote", "choice", seeds=12):
        answers, true = knn.expected(problem), []
        for item in next(block for block in problem.stem if hasattr(block, "items")).items:
            k, claim = re.fullmatch(r"With (K = \d), .* is “?([\w.]+?)”?\.", plain(item.text)).groups()
            if claim in (answers["class", k][0], f"{answers['share', k]:g}"):
                true.append(item.marker.rstrip("."))
        assert tuple(true) == problem.parts[0].open_part.key


@pytest.mark.parametrize(
    ("kind", "level", "form", "quantity"),
    [
        ("coefficient-test", "easy", "estimate", "decision"),
        ("coefficient-test", "medium", "matrix", "decision"),
        ("influence", "medium", "standardized", "outlier"),
        ("assumption-checks", "easy", "regressions", "severe"),
        ("assumption-checks", "hard", "scaled", "decision"),
        ("shrinkage", "medium", "budget", "within"),
        ("knn", "hard", "leave-one-out", "best"),
    ],
)
def test_no_answer_to_a_choice_is_nearly_always_right(kind, level, form, quantity):
    keys = Counter(part_for(problem, quantity).key for problem in of_form(kind, level, form, seeds=80))
    assert max(keys.values()) < 0.72 * keys.total()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, "reject") for typed in ("Reject", "reject H0", "reject the null", "yes")),
        *(
            (typed, "do not reject")
            for typed in (
                "Do not reject",
                "don't reject",
                "fail to reject H0",
                "do not reject the null hypothesis",
                "no",
                "accept H0",
                "retain the null",
                "cannot reject the null hypothesis",
            )
        ),
    ],
)
def test_a_decision_is_read_as_students_write_it(typed, meant):
    for problem in of_form("coefficient-test", "easy", "estimate", seeds=12):
        part = part_for(problem, "decision")
        verdict = Verdict.CORRECT if part.answer == meant else Verdict.INCORRECT
        assert mark_part(problem, part.label, typed).verdict is verdict


def test_the_wrong_column_of_the_table_costs_one_mark():
    for problem in of_form("intervals", "easy", "coefficient", seeds=9):
        given = numbers(problem.givens)
        t = round(stats.t.ppf(given["level"] / 100, given["n"] - given["k"]), 3)
        margin = t * given["se"]
        typed = [f"{value:.3f}" for value in (t, margin, given["b"] - margin, given["b"] + margin)]
        first, *rest = mark_problem(
            problem, dict(zip((part.label for part in problem.parts), typed, strict=True))
        ).values()
        assert "wrong-tails" in first.mistakes
        assert [mark.verdict for mark in rest] == [Verdict.FOLLOW_THROUGH] * 3


def test_one_wrong_neighbour_costs_one_mark():
    for problem in of_form("knn", "easy", "mean", seeds=9):
        *neighbours, prediction = problem.parts
        names = [part.answer for part in neighbours]
        stranger = next(name for name in neighbours[0].choices if name not in names)
        names = [stranger, *names[:-1]]
        mean = sum(problem.givens["y"][int(name[1:]) - 1] for name in names) / len(names)
        answers = {part.label: name for part, name in zip(neighbours, names, strict=True)}
        marks = mark_problem(problem, answers | {prediction.label: f"{mean:.3f}"})
        assert [mark.earns_mark for mark in marks.values()] == [False] + [True] * len(names)


def test_a_left_tailed_test_says_that_the_table_value_has_no_sign():
    problems = [p for p in of_form("coefficient-test", "medium", "matrix", seeds=60) if p.givens["side"] == -1]
    assert problems
    for problem in problems:
        part = part_for(problem, "critical")
        assert part.value > 0
        assert "with no sign" in part.prompt


def test_a_mean_response_is_never_more_precise_than_a_sample_mean():
    # These seeds first draw a sample too small for its standard error.
    for problem in [seeded_problem("intervals", "medium", "open", seed) for seed in (150, 223, 305)]:
        given = numbers(problem.givens)
        assert given["se_mean"] >= given["s"] / given["n"] ** 0.5


def test_a_second_regression_that_explains_more_than_its_total_is_drawn_again():
    with pytest.raises(UnfairError):
        breusch_pagan._ask_from_scaled_squares(Draft(1, "islr"), Draw(0), 30, 6, "age", Fraction(100))


@pytest.mark.parametrize(
    ("kind", "level", "form", "quantity", "spellings"),
    [
        ("influence", "medium", "standardized", "outlier", {"yes": "an outlier", "no": "Not an outlier"}),
        ("assumption-checks", "easy", "regressions", "severe", {"yes": "severe", "no": "not severe"}),
        ("knn", "easy", "mean", "neighbour:1", {f"P{number}": f"Point {number}" for number in range(1, 8)}),
    ],
)
def test_a_choice_may_be_typed_in_the_questions_own_words(kind, level, form, quantity, spellings):
    for problem in of_form(kind, level, form, seeds=9):
        part = part_for(problem, quantity)
        for choice in part.choices:
            assert mark_part(problem, part.label, spellings[choice]).earns_mark == (choice == part.answer)
