"""What is particular to the kinds on least squares, shrinkage and nearest neighbours."""

import re
from collections import Counter
from fractions import Fraction

import pytest
from scipy import stats

from quizgen.authoring import solve
from quizgen.checker.marking import mark_part, mark_problem
from quizgen.factory.problems import draw_problem
from quizgen.maths.prose import plain
from quizgen.model.verdict import Verdict
from quizgen.subjects.linear_models import critical_values
from quizgen.subjects.linear_models.kinds import simple_regression
from quizgen.subjects.linear_models.least_squares import (
    coefficient_table,
    explained_shares,
    fit_quality,
    interval_steps,
    line_steps,
)
from quizgen.subjects.linear_models.least_squares.formulas import SXX
from tests.oracles import knn
from tests.oracles.least_squares import numbers


def drawn(kind, level, form, style="open", seeds=30):
    problems = [draw_problem(kind, level, style, "islr", seed) for seed in range(seeds)]
    found = [problem for problem in problems if problem.givens["form"] == form]
    assert found
    return found


def part_of(problem, quantity):
    return next(part for part in problem.parts if part.quantity == quantity)


def test_the_printed_tables_are_right():
    laws = [(stats.norm(), critical_values.NORMAL)]
    laws += [(stats.t(df), row) for df, row in critical_values.T.items()]
    laws += [(stats.chi2(df), row) for df, row in critical_values.CHI_SQUARE.items()]
    for law, row in laws:
        assert row == pytest.approx(law.isf([tail / 100 for tail in critical_values.TAILS]), abs=0.0005)


def test_sample_18_the_total_from_r2():
    assert solve(fit_quality.TSS_FROM_R2, RSS=230, R2=0.64).value == pytest.approx(638.888889)


def test_sample_23_two_small_cases_against_one_large():
    x, y = [12, 16, 20], [1.0, 1.2, 1.4]
    sxy, sxx = solve(line_steps.SXY, x=x, y=y, xbar=16, ybar=1.2), solve(SXX, x=x, xbar=16)
    slope = solve(line_steps.SLOPE, Sxy=sxy, Sxx=sxx)
    intercept = solve(line_steps.INTERCEPT, ybar=1.2, b_1=slope, xbar=16)
    gap = solve(simple_regression.TOTAL_LESS_SINGLE, m=2, b_0=intercept, b_1=slope, x_1=24, x_2=48)
    assert [str(result) for result in (slope, intercept, gap)] == ["0.05", "0.4", "0.4"]


def test_sample_24_r2_from_f():
    df = solve(explained_shares.RESIDUAL_DF, n=105, k=5)
    r2 = solve(explained_shares.R2_FROM_F, k=5, F=20, df=df)
    assert r2.fraction == Fraction(4, 9)
    assert solve(explained_shares.F_FROM_R2, R2=r2, k=5, df=df).fraction == 20


@pytest.mark.parametrize(
    ("rows", "df", "ratios", "significant"),
    [
        pytest.param(
            [(513280.76, 233143.23), (280148.46, 483001.55), (38.64, 6.42)],
            44,
            [2.201568, 0.580016, 6.018692],
            [True, False, True],
            id="sample 27",
        ),
        pytest.param(
            [(0.257, 0.102), (-0.955, 0.542), (0.103, 0.069), (-0.516, 0.157)],
            None,
            [2.519608, -1.761993, 1.492754, -3.286624],
            [True, False, False, True],
            id="sample 72",
        ),
    ],
)
def test_the_samples_with_a_table_of_coefficients(rows, df, ratios, significant):
    found = [solve(coefficient_table.T_RATIO, b=b, se=se) for b, se in rows]
    assert [t.value for t in found] == pytest.approx(ratios, abs=1e-6)
    assert [coefficient_table.p_value(t.fraction, df) < 0.05 for t in found] == significant


def test_sample_44_f_from_the_sums_of_squares():
    assert solve(explained_shares.F_FROM_SUMS, TSS=490000, RSS=250000, k=2, df=98).fraction == Fraction("94.08")


def test_sample_72s_p_values():
    ratios = (Fraction(257, 102), Fraction(-955, 542), Fraction(103, 69), Fraction(-516, 157))
    found = [coefficient_table.p_value(t, None) for t in ratios]
    assert found == pytest.approx([0.011749, 0.078071, 0.135502, 0.001014], abs=1e-6)


def test_sample_62_an_interval_for_a_slope():
    margin = solve(interval_steps.MARGIN, t_df=2, se=0.06)
    assert [str(solve(end, estimate=-1.03, margin=margin)) for end in interval_steps.ENDS.values()] == [
        "-1.15",
        "-0.91",
    ]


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
    assert quantity in {problem.parts[0].quantity for problem in drawn(kind, level, form, "choice")}


def test_tables_of_coefficients_are_linear_or_logistic_and_ask_either_way():
    problems = drawn("coefficient-test", "easy", "table", "choice", seeds=80)
    assert len({(problem.givens["logistic"], problem.givens["drop"]) for problem in problems}) == 4


def test_the_keyed_range_holds_the_p_value():
    problems = drawn("coefficient-test", "easy", "p-value", "choice", seeds=120)
    for problem in problems:
        given, (part,) = numbers(problem.givens), problem.parts
        t, law = (given["estimate"] - given["null"]) / given["se"], stats.t(given["n"] - given["k"])
        p = law.sf(given["side"] * t) if given["side"] else 2 * law.sf(abs(t))
        text = part.options[part.answer]
        ends = [0] * text.startswith("Less") + [float(end) for end in re.findall(r"0\.\d+", text)] + [1]
        assert ends[0] < p < ends[1]
    assert {problem.parts[0].answer for problem in problems} == set("ABCDE")


def test_a_statement_on_a_vote_is_marked_true_only_if_it_is():
    for problem in drawn("knn", "medium", "vote", "choice"):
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
    keys = Counter(part_of(problem, quantity).key for problem in drawn(kind, level, form, seeds=80))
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
            )
        ),
    ],
)
def test_a_decision_is_read_as_students_write_it(typed, meant):
    for problem in drawn("coefficient-test", "easy", "estimate", seeds=12):
        part = part_of(problem, "decision")
        verdict = Verdict.CORRECT if part.answer == meant else Verdict.INCORRECT
        assert mark_part(problem, part.label, typed).verdict is verdict


def test_the_wrong_column_of_the_table_costs_one_mark():
    for problem in drawn("intervals", "easy", "coefficient", seeds=9):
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
    for problem in drawn("knn", "easy", "mean", seeds=9):
        *neighbours, prediction = problem.parts
        names = [part.answer for part in neighbours]
        stranger = next(name for name in neighbours[0].choices if name not in names)
        names = [stranger, *names[:-1]]
        mean = sum(problem.givens["y"][int(name[1:]) - 1] for name in names) / len(names)
        answers = {part.label: name for part, name in zip(neighbours, names, strict=True)}
        marks = mark_problem(problem, answers | {prediction.label: f"{mean:.3f}"})
        assert [mark.earns_mark for mark in marks.values()] == [False] + [True] * len(names)


def test_a_left_tailed_test_says_that_the_table_value_has_no_sign():
    problems = [p for p in drawn("coefficient-test", "medium", "matrix", seeds=60) if p.givens["side"] == -1]
    assert problems
    for problem in problems:
        part = part_of(problem, "critical")
        assert part.value > 0
        assert "with no sign" in part.prompt
