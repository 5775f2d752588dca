import json
import random
from decimal import Decimal
from fractions import Fraction

import mpmath
import pytest

from quizgen.checker.marking import mark_part
from quizgen.errors import QuizgenError
from quizgen.model import store
from quizgen.model.problem import NumberPart
from quizgen.solver.table import solve_table
from quizgen.subjects.model_selection.conventions import CONVENTIONS
from tests.support.sample import THOROUGH

COUNTS = "model,coefficients,rss\n"
NAMES = "model,predictors,rss\n"
FOUR = COUNTS + "M1,2,950\nM2,3,800\nM3,4,735\nM4,5,700\n"


def words(result):
    return " ".join(result.stdout.split())


def test_an_empty_search_is_refused(tmp_path):
    (tmp_path / "models.csv").write_text(FOUR)
    with pytest.raises(QuizgenError, match="Unknown search"):
        solve_table(tmp_path / "models.csv", n=40, search="")


def test_the_solution_says_which_model_is_full_and_what_is_left_out(solve, solved):
    text = words(solve(FOUR, "--n", 40))
    assert "M4, the largest, is taken as the full model." in text
    assert "Adjusted R², R² and the overall F are left out: each needs the total sum of squares" in text
    assert "Cp = 735/20 − 40 + 2(4) = 4.75" in text
    assert "decimals" not in text
    givens, parts = solved(FOUR, "--n", 40)
    assert (givens["full_model"], givens["sigma2"], list(givens["left_out"])) == (
        "M4",
        "20",
        ["adj-r2", "r2", "overall-f"],
    )
    assert parts["cp", "M4"]["answer"] == "5"


def test_two_largest_models_leave_cp_out_until_one_is_named(solved, refusal):
    table = COUNTS + "A,3,100\nB,3,90\n"
    givens, parts = solved(table, "--n", 13)
    assert "A and B are equally large" in givens["left_out"]["cp"]
    assert {quantity for quantity, _ in parts} == {"aic", "bic", "best:aic", "best:bic", "best:adj-r2"}
    assert solved(table, "--n", 13, "--full", "b")[0]["sigma2"] == "9"
    assert "Give --full or --sigma2" in refusal(table, "--n", 13, "--convention", "islr")


def test_an_intercept_only_model_gives_the_tss(solved):
    assert solved(NAMES + "A,none,340\nB,x+z,270\n", "--n", 18)[1]["adj-r2", "B"]["answer"] == "0.1"


def test_a_full_model_that_lacks_a_candidate_is_pointed_out(solved):
    givens, _ = solved(NAMES + "A,w,90\nB,x+z,80\n", "--n", 18)
    assert "B does not contain A" in givens["notes"][-1]


@pytest.mark.parametrize(
    "cells",
    [
        "0|1|3",
        "none|1|3.0",
        "|age|age + house size + x^2",
        'intercept only|age|"age, log(pay, 2), sex"',
        "y ~ 1|y ~ x1|y ~ 1 + x1 + x2 + x1:x2",
        "-|X1|X1 X2 X3",
    ],
)
def test_predictors_are_counted_from_a_count_or_from_names(solved, cells):
    rows = "".join(f"M{row},{cell},{90 - row}\n" for row, cell in enumerate(cells.split("|")))
    assert [model["coefficients"] for model in solved(NAMES + rows, "--n", 30)[0]["models"]] == [1, 2, 4]


@pytest.mark.parametrize("cell", ["a*b", "a + poly(b, 2)", "a + b - 1", "0 + a", "all", "a and b", "a b", "A + b", "2"])
def test_names_that_hide_their_count_need_a_coefficients_column(solved, refusal, cell):
    assert "line 3, model 'B': it is not clear how many" in refusal(NAMES + f'A,x,90\nB,"{cell}",80\n', "--n", 30)
    table = f'model,predictors,coefficients,rss\nA,x,2,90\nB,"{cell}",6,80\n'
    assert solved(table, "--n", 30)[0]["models"][1]["coefficients"] == 6


def test_a_table_as_a_spreadsheet_saves_it_gives_the_clean_result(solved):
    saved = "\ufeffHomework\r\n\r\n;Number of predictors;SSE\r\nA;1;1.950,5\r\n;;\r\nB;2;1.800\r\n"
    assert solved(saved, "--n", 40) == solved(COUNTS + "A,2,1950.5\nB,3,1800\n", "--n", 40)


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (COUNTS + "A,10,5", "", "line 2, model 'A': it has 10 coefficients, counting the intercept, but n is 10"),
        (COUNTS + "A,2,0", "", "model 'A': its RSS is '0', but must be above 0"),
        (COUNTS + "A,2,-3", "", "its RSS is '-3', but must be above 0"),
        (COUNTS + "A,2,lots", "", "its RSS is 'lots', but must be a number"),
        (COUNTS + "A,2,1e99", "", "must be between"),
        (COUNTS + "A,2,1." + "1" * 40, "", "at most 30 digits"),
        (COUNTS + "A,2,101", "--tss 100", "its RSS is 101, above the TSS of 100"),
        (COUNTS + "A,1,90", "--tss 100", "head it 'predictors'"),
        (COUNTS + "A,1,90\nB,2,95", "", "model 'B': its RSS is 95, above the 90 of 'A'"),
        (COUNTS + "A,0,90", "", "'coefficients' is '0', but must be a whole number, 1 or more"),
        (COUNTS + "A,2.5,90", "", "'coefficients' is '2.5'"),
        (COUNTS + "A,2,90\na,3,80", "", "'A' is on line 2 and line 3"),
        (COUNTS + "‹k›,2,90", "", "holds ‹ or ›"),
        (COUNTS + "x,2,90\nx+z,3,91", "", "above the 90 of 'x', which it contains"),
        (NAMES + "A,x,90\nB,X+z,91", "", "above the 90 of 'A', which it contains"),
        (NAMES + "A,x+z,90\nB,z+x,80", "", "which has the same predictors"),
        (NAMES + "A,x+x,90", "", "names a predictor twice"),
        (NAMES + "A,,90\nB,2,80", "", "'predictors' is ''"),
        ("model,predictors,coefficients,rss\nA,2,2,90", "", "3 or more, since it counts the intercept"),
        ("model,p,rss\nA,2,90", "", "books differ on what 'p' counts"),
        ("model,K,rss\nA,2,90", "", "books differ on what 'K' counts"),
        ("model,coefficients,ssr\nA,2,90", "", "the regression one in others"),
        ("model,n,coefficients,rss\nA,10,2,90\nB,9,3,80", "", "model 'B': its n is '9', but --n is 10"),
        (COUNTS + "".join(f"M{row},2,90\n" for row in range(1025)), "", "The limit is 1,024"),
        (FOUR, "--full M9", "Unknown model 'M9'. Choose from: M1"),
        (FOUR, "--full M4 --sigma2 3", "not both"),
        (FOUR, "--tss 1,000", "Write 1000 or 1.000"),
        (FOUR, "--sigma2 1/0", "must be above 0"),
        (FOUR, "--search forward", "--search needs its predictors by name"),
        (FOUR, "--format pdf", "--format needs --out"),
    ],
    ids=lambda value: value[-30:],
)
def test_impossible_input_is_refused_with_the_model_the_cell_and_the_cause(refusal, table, options, message):
    assert message in refusal(table, "--n", 10, *options.split())


def test_rounding_in_a_published_table_is_not_impossible(solved):
    table = NAMES + "A,none,2715.763\nB,x,48\nC,x+z,48.2\n"
    assert solved(table, "--n", 13, "--tss", "2715.76")[1]["best:aic", None]["answer"] == "B"


def test_a_slightly_negative_adjusted_r2_prints_as_zero(solved):
    _, parts = solved(COUNTS + "A,2,900.405\n", "--n", 11, "--tss", 1000, "--sigma2", 90)
    assert (parts["adj-r2", "A"]["exact"], parts["adj-r2", "A"]["answer"]) == ("-9/20000", "0.000")


def test_tiny_scores_keep_four_digits_and_the_question_says_so(solve, solved):
    arguments = COUNTS + "A,2,0.00095\nB,3,0.0008\nC,5,0.0007\n", "--n", 40, "--convention", "islr"
    assert solved(*arguments)[1]["bic", "B"]["answer"] == "0.00002369"
    assert "to 8 decimals. Keep" in words(solve(*arguments))


def test_close_candidates_print_differently(solved):
    _, parts = solved(COUNTS + "A,2,100.0001\nB,2,100\n", "--n", 30, "--sigma2", 4)
    assert [parts["cp", name]["answer"] for name in "AB"] == ["-0.99998", "-1"]
    assert parts["best:cp", None]["answer"] == "B"


def test_a_lead_too_small_to_print_is_settled_exactly(solve):
    text = words(solve(COUNTS + f"A,2,100.{'0' * 20}1\nB,2,100\n", "--n", 30))
    assert "AIC prints alike for B and A, but exact arithmetic puts B ahead." in text


def test_a_variance_may_be_a_fraction(solved):
    assert solved(COUNTS + "A,3,700\n", "--n", 40, "--sigma2", "175/9")[1]["cp", "A"]["answer"] == "2"


def test_a_saved_solution_is_a_quiz_with_literal_names(solve, run, tmp_path):
    name, out = "<b>R&D_1</b> 100% $x$", tmp_path / "quiz"
    result = solve(COUNTS + f"{name},2,950\nB,3,800\n", "--n", 40, "--out", out, "--json")
    assert json.loads(result.stdout) == json.loads(run("key", out, "--json").stdout)
    assert store.load(out).recipe is None
    assert "&lt;b&gt;R&amp;D_1&lt;/b&gt; 100% $x$" in (out / "questions.html").read_text(encoding="utf-8")
    assert "holds a different quiz" in solve(FOUR, "--n", 40, "--out", out).stderr
    assert solve(FOUR, "--n", 40, "--out", out, "--force").exit_code == 0


def reference(convention, quantity, n, k, rss, tss, variance):
    log, fit, constant = mpmath.log, n * mpmath.log(rss / n), n * (mpmath.log(2 * mpmath.pi) + 1)
    price = log(n) if quantity == "bic" else 2
    if quantity == "adj-r2":
        return 1 - rss / tss * (n - 1) / (n - k)
    if quantity == "r2":
        return 1 - rss / tss
    if quantity in ("overall-f", "partial-f"):
        full = variance * (n - 5)
        return (
            (tss - rss) / (k - 1) / (rss / (n - k))
            if quantity == "overall-f"
            else (rss - full) / (5 - k or 1) / variance
        )
    if convention == "islr":
        return (rss + price * (k - 1) * variance) / n
    if quantity == "cp":
        return rss / variance - n + 2 * k
    if (convention, quantity) == ("frees", "aic"):
        return n * log(rss / (n - k)) + constant + 2 + k
    parameters = k if convention in ("step", "statsmodels") else k + 1
    return fit + price * parameters + (0 if convention in ("gaussian", "step") else constant)


@pytest.mark.parametrize("seed", range(120 if THOROUGH else 18))
def test_tables_of_any_scale_are_keyed_and_marked_rightly(tmp_path, seed):
    draw = random.Random(seed)
    convention, n = list(CONVENTIONS)[seed % 6], draw.choice([7, 12, 40, 500, 10**4, 10**6, 10**9])
    scale, spread = draw.randint(-17, 16), draw.choice([10, 10**3, 10**6, 9 * 10**6])
    tss, *sums = (Decimal(10**7 - drop).scaleb(scale) for drop in [0, *sorted(draw.choices(range(spread), k=4))])
    (tmp_path / "t.csv").write_text(COUNTS + "".join(f"M{k},{k},{rss}\n" for k, rss in enumerate(sums, 2)))
    (problem,) = solve_table(tmp_path / "t.csv", n=n, tss=tss, convention=convention).variants[0].problems
    with mpmath.workdps(60):
        total, *exact = (mpmath.mpf(str(value)) for value in (tss, *sums))
        for part in problem.parts[1:]:
            assert mark_part(problem, part.label, part.answer).verdict == "correct"
            quantity = part.quantity.removeprefix("best:")
            scores = {
                f"M{k}": reference(convention, quantity, n, k, rss, total, exact[-1] / (n - 5))
                for k, rss in enumerate(exact, 2)
            }
            if isinstance(part, NumberPart):
                error = abs(Fraction(part.answer) - Fraction(str(scores[part.model])))
                assert error <= Fraction(500_001, 10 ** (part.decimals + 6))
                assert part.tolerance <= 0.05
            else:
                assert (max if quantity == "adj-r2" else min)(scores, key=scores.get) in part.key
