"""Whatever a table gives, its results agree with statsmodels and with what books and programs print."""

from functools import cache
from itertools import cycle, product

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from quizgen import QuizgenError, solve_table
from quizgen.checker.marking import mark_part
from quizgen.subjects.model_selection.conventions import CONVENTIONS
from tests.solver import printouts
from tests.solver.printouts import lines
from tests.support.sample import THOROUGH

N = 45
FOUR = "model,coefficients,rss / M1,2,950 / M2,3,800 / M3,4,735 / M4,5,700"
LOGLIKS = "predictors,loglik / 0,-1126.91 / 2,-1122.41 / 3,-1121.91"
LEAST_SQUARES = {
    "rss": lambda fit: fit.ssr,
    "R-squared": lambda fit: fit.rsquared,
    "R² (%)": lambda fit: 100 * fit.rsquared,
    "Adj. R2": lambda fit: fit.rsquared_adj,
    "Residual standard error": lambda fit: fit.mse_resid**0.5,
    "MSE": lambda fit: fit.mse_resid,
    "F statistic": lambda fit: fit.fvalue,
}
LIKELIHOODS = {
    "logLik": lambda fit: fit.llf,
    "-2 Log L": lambda fit: -2 * fit.llf,
    "Negative log-likelihood": lambda fit: -fit.llf,
    "Likelihood": lambda fit: np.exp(fit.llf),
    "AIC": lambda fit: fit.aic,
    "Deviance": lambda fit: fit.deviance,
}
SIZES = {
    "predictors": lambda fit: fit.df_model,
    "coefficients": lambda fit: fit.df_model + 1,
    "parameters": lambda fit: fit.df_model + 1,
    "residual df": lambda fit: fit.df_resid,
}


@cache
def fits(is_logistic=False):
    draw = np.random.default_rng(3)
    x = sm.add_constant(draw.normal(size=(N, 5)))
    y = x @ [1, 1, 0.4, 0.3, 0, 0] + draw.normal(size=N)
    model = (lambda x: sm.GLM(y > 1, x, sm.families.Binomial())) if is_logistic else (lambda x: sm.OLS(y, x))
    return {f"M{k}": model(x[:, :k]).fit() for k in (2, 3, 4, 6)}


def table(models, size, heading, measure):
    rows = (f"{name},{SIZES[size](fit):g},{measure(fit):.13g}" for name, fit in models.items())
    return "\n".join([f"model,{size},{heading}", *rows])


def agrees(parts, quantity, model, expected):
    part = parts[quantity, model]
    return float(part["answer"]) == pytest.approx(expected, abs=0.51 * 10 ** -part["decimals"])


def found_test(givens, quantity, model):
    return next((t["df"], t["p_value"]) for t in givens["tests"] if (t["quantity"], t["model"]) == (quantity, model))


def with_sizes(headings):
    """Each measure of fit has the next way to give a size, or every way in a thorough run."""
    return list(product(headings, SIZES) if THOROUGH else zip(headings, cycle(SIZES)))


@pytest.mark.parametrize(("heading", "size"), with_sizes(LEAST_SQUARES))
def test_each_least_squares_conversion_agrees_with_statsmodels(solved, heading, size):
    full, text = fits()["M6"], table(fits(), size, heading, LEAST_SQUARES[heading])
    givens, parts = solved(text, "--n", N, "--tss", f"{full.centered_tss:.13g}", "--convention", "statsmodels")
    assert not givens["left_out"]
    for name, fit in fits().items():
        cp = fit.ssr / full.mse_resid - N + 2 * (fit.df_model + 1)
        expected = {"aic": fit.aic, "bic": fit.bic, "adj-r2": fit.rsquared_adj, "r2": fit.rsquared, "cp": cp}
        assert all(agrees(parts, q, name, value) for q, value in (expected | {"overall-f": fit.fvalue}).items())
        assert found_test(givens, "overall-f", name) == (
            [fit.df_model, fit.df_resid],
            pytest.approx(fit.f_pvalue, 1e-5),
        )
        if fit is not full:
            f, p, added = full.compare_f_test(fit)
            assert agrees(parts, "partial-f", name, f)
            assert found_test(givens, "partial-f", name) == ([added, full.df_resid], pytest.approx(p, 1e-5))


@pytest.mark.parametrize("convention", CONVENTIONS)
@pytest.mark.parametrize("heading", ["R-squared", "Adj. R2", "F statistic"])
def test_shares_with_no_tss_give_every_choice_and_no_value_that_needs_it(solved, heading, convention):
    options = "--n", N, "--convention", convention
    _, whole = solved(
        table(fits(), "predictors", "rss", LEAST_SQUARES["rss"]), *options, "--tss", fits()["M2"].centered_tss
    )
    givens, parts = solved(table(fits(), "predictors", heading, LEAST_SQUARES[heading]), *options)
    assert set(givens["left_out"]) == {"aic", "bic"} | ({"cp"} if convention == "islr" else set())
    assert all("--tss" in reason for reason in givens["left_out"].values())
    assert {quantity for quantity, _ in whole.keys() - parts.keys()} == {"sigma2", *givens["left_out"]}
    for key, part in parts.items():
        assert part["answer"] == whole[key]["answer"] or float(part["answer"]) == pytest.approx(
            float(whole[key]["answer"]), abs=6e-4
        )


@pytest.mark.parametrize(("heading", "size"), with_sizes(LIKELIHOODS))
def test_each_likelihood_conversion_agrees_with_statsmodels(solved, heading, size):
    models = fits(is_logistic=True)
    givens, parts = solved(table(models, size, heading, LIKELIHOODS[heading]), "--n", N, "--convention", "statsmodels")
    for quantity, attribute in (("aic", "aic"), ("bic", "bic_llf")):
        expected = {name: getattr(fit, attribute) for name, fit in models.items()}
        assert parts[f"best:{quantity}", None]["answer"] == min(expected, key=expected.get)
        if heading == "Deviance":
            assert "only up to a constant" in givens["left_out"][quantity]
        else:
            assert all(agrees(parts, quantity, name, value) for name, value in expected.items())
    for name in ("M2", "M3", "M4"):
        ratio, added = 2 * (models["M6"].llf - models[name].llf), 6 - int(name[1])
        assert agrees(parts, "lr", name, ratio)
        assert found_test(givens, "lr", name) == ([added], pytest.approx(stats.chi2.sf(ratio, added), 1e-5))


def answers(parts, quantity):
    return [part["answer"] for (name, _), part in parts.items() if name == quantity]


def test_minitabs_rounded_figures_give_its_cp_to_the_digits_that_they_support(solved):
    _, parts = solved(lines("Vars,R-Sq,S / 1,72.1,12.328 / 2,85.9,8.9321 / 5,89.9,8.0390"), "--n", 29)
    assert answers(parts, "cp") == ["38.50", "9.10", "6"]
    assert answers(parts, "r2") == ["0.721", "0.859", "0.899"]


def test_one_models_r2_gives_its_adjusted_r2(solved):
    assert answers(solved(lines("predictors,r2 / 12,0.7406"), "--n", 506)[1], "adj-r2") == ["0.7343"]


def test_log_likelihoods_need_no_n_but_for_bic(solved):
    givens, parts = solved(lines(LOGLIKS))
    assert (answers(parts, "aic"), answers(parts, "best:aic")) == (["2257.82", "2252.82", "2253.82"], ["2"])
    assert (parts["lr", "0"]["answer"], found_test(givens, "lr", "0")[0]) == ("10", [3])
    assert "--n" in givens["left_out"]["bic"]
    assert "n" not in givens


def test_a_test_counts_parameters_alike_for_the_intercept_alone(solved):
    givens, _ = solved(lines("predictors,parameters,loglik / none,2,-50 / a+b,4,-45"))
    assert found_test(givens, "lr", "none")[0] == [2]


def test_one_standard_error_beside_every_r2_gives_the_scale(solved):
    givens, parts = solved(lines("model,predictors,r2,s / A,1,0.5, / B,2,0.75,5"), "--n", 23)
    assert (givens["tss"], givens["models"][0]["rss"], parts["cp", "A"]["answer"][:2]) == ("2000", "1000", "21")


@pytest.mark.parametrize(
    ("text", "quantity", "statistics", "p_values"),
    [
        (printouts.R_ANOVA, "step-f", [13.9846, 2.8776], [0.0008777, 0.0736450]),
        (printouts.R_DEVIANCES, "lr", [9.117], [0.002532]),
        (printouts.R_TERM_DEVIANCES, "step-lr", [24.054, 9.117], [9.369e-07, 0.002532]),
    ],
    ids=["lm", "glm", "terms"],
)
def test_a_pasted_anova_gives_the_tests_that_r_printed(solved, text, quantity, statistics, p_values):
    givens, parts = solved(text)
    assert list(map(float, answers(parts, quantity))) == pytest.approx(statistics, abs=2e-3)
    assert [t["p_value"] for t in givens["tests"] if t["quantity"] == quantity] == pytest.approx(p_values, rel=2e-3)


def test_the_aic_that_r_prints_gives_its_bic(solved):
    assert answers(solved(printouts.R_AIC, "--n", 32)[1], "bic") == ["170.427", "162.515"]


def test_the_figures_of_exam_questions_reach_the_published_answers(solved):
    _, parts = solved(lines("predictors,rss / 1,250000"), "--n", 100, "--tss", 490000)
    assert answers(parts, "overall-f") == ["94.08"]
    _, parts = solved(lines("model,parameters,loglik / Equal,1,-13.862944 / Apart,2,-10.008048"), "--decimals", 2)
    assert answers(parts, "lr") == ["7.71"]


def test_models_that_are_not_nested_get_no_test(solved):
    givens, _ = solved(lines("predictors,rss / a,90 / b,80 / a+c,70 / b+d,60"), "--n", 20)
    assert [(t["smaller"], t["larger"]) for t in givens["tests"]] == [("a", "a+c"), ("b", "b+d")]
    assert "nested" in solved(lines("predictors,rss / a,90 / b+c,80"), "--n", 20)[0]["left_out"]["partial-f"]


@pytest.mark.parametrize("heading", LEAST_SQUARES)
@pytest.mark.parametrize("digits", [3, 5])
def test_rounding_never_makes_true_fits_impossible(solved, heading, digits):
    rows = [
        f"{'+'.join('abcde'[: int(fit.df_model)])},{LEAST_SQUARES[heading](fit):.{digits}g},{fit.ssr:.{digits}g}"
        for fit in fits().values()
    ]
    options = "--n", N, "--tss", f"{fits()['M6'].centered_tss:.{digits}g}", "--ask", "best:bic"
    for second in ("note", "SSEp"):
        _, parts = solved("\n".join([f"predictors,{heading},{second}", *rows]), *options)
        best = min(fits().values(), key=lambda fit: fit.bic)
        assert parts["best:bic", None]["answer"].count("+") + 1 == best.df_model


def test_a_symbol_with_a_subscript_is_explained_in_full(tmp_path):
    (tmp_path / "t.csv").write_text(lines(FOUR))
    (problem,) = solve_table(tmp_path / "t.csv", n=40).variants[0].problems
    assert problem.symbols["RSS_L"] == "the residual sum of squares of the larger model"


def test_percentages_under_1_show_no_factor(solved):
    givens, _ = solved(lines("predictors,R2 (%),adj-r2 (%) / age,0.50,0.40 / age+pay,0.90,0.70"), "--n", 1000)
    assert [(model["coefficients"], model["r2"]) for model in givens["models"]] == [(2, "0.005"), (3, "0.009")]


def test_a_test_that_rounding_swamps_is_left_out_for_the_true_reason(solved):
    givens, _ = solved(lines("predictors,rss / a,48 / a+b,48.2"), "--n", 13)
    assert "fits at least as well" in givens["left_out"]["partial-f"]


def test_a_heading_is_explained_only_if_it_does_not_explain_itself(solved):
    for heading, is_explained in (("Residual standard error", False), ("s", True)):
        givens, _ = solved(lines(f"predictors,{heading} / 1,5.12 / 2,4.80"), "--n", 40)
        assert any(note.startswith("Column") for note in givens["notes"]) == is_explained


def test_other_results_come_after_the_four_criteria(solved):
    _, parts = solved(lines(FOUR), "--n", 40, "--tss", 1000)
    assert (parts["aic", "M1"]["label"], parts["best:bic", None]["label"]) == ("1d", "1u")
    assert [quantity for quantity, _ in parts][21:] == ["r2", "overall-f"] * 4 + ["partial-f"] * 3


def test_decimals_let_a_books_answer_be_checked_as_printed(solve, run, tmp_path):
    text = lines("model,predictors,rss / I,1,183663.30 / II,2,8826.47 / III,6,8319.59")
    result = solve(text, "--n", 100, "--convention", "islr", "--ask", "aic", "--decimals", 2, "--out", tmp_path / "q")
    assert "Give each answer to 2 decimals." in result.stdout
    assert [run("check", tmp_path / "q", "1c", typed).exit_code for typed in ("91.84", "91.843", "91.86")] == [0, 0, 1]


def test_a_choice_that_rounding_could_change_is_said_to_be_in_doubt(solve):
    text = " ".join(solve(lines("model,predictors,r2 / A,1,0.50 / B,2,0.53"), "--n", 20).stdout.split())
    assert "By adjusted R², the rounding of the givens could put A ahead instead." in text


@pytest.mark.parametrize(
    "text",
    [FOUR, LOGLIKS, printouts.MINITAB, printouts.SAS_STEPS, printouts.R_TERM_DEVIANCES, "predictors,F / 0, / 2,9.5"],
    ids=lambda text: text[:20],
)
@pytest.mark.parametrize("decimals", [None, 1])
def test_every_key_is_marked_right_and_a_near_miss_is_not(tmp_path, text, decimals):
    (tmp_path / "t.csv").write_text(lines(text), encoding="utf-8")
    (problem,) = solve_table(tmp_path / "t.csv", n=32, decimals=decimals).variants[0].problems
    for part in problem.parts:
        assert mark_part(problem, part.label, part.answer).verdict == "correct"
        if hasattr(part, "value"):
            assert mark_part(problem, part.label, f"{part.value + 0.21:.4f}").verdict != "correct"


def test_ask_gives_only_what_is_named(tmp_path):
    (tmp_path / "t.csv").write_text(lines(FOUR))

    def quantities(*ask):
        (problem,) = solve_table(tmp_path / "t.csv", n=40, ask=ask).variants[0].problems
        return {part.quantity for part in problem.parts}

    assert quantities("AIC", "bic") == {"aic", "bic", "best:aic", "best:bic"}
    assert quantities("partial-f,best:cp") == {"partial-f", "best:cp"}
    with pytest.raises(QuizgenError, match="R² is out of reach: it needs the total sum of squares"):
        quantities("aic", "r2")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (FOUR, "", "the number of observations, which --n gives"),
        ("predictors,r2 / 1,0.5 / 2,0.6", "", "which --n gives"),
        (FOUR, "--n 40 --decimals 0", "from 1 to 10"),
        (FOUR, "--n 40 --ask gini", "Unknown result 'gini'"),
        (FOUR, "--n 40 --ask lr", "log-likelihood or deviance"),
        (LOGLIKS, "--tss 5", "are for least-squares fits"),
        ("predictors,r2 / 1,0.8 / 2,1.2", "--n 9", "on both sides of 1"),
        ("predictors,r2 / 1,0.8 / 2,1", "--n 9", "must be below 1"),
        ("coefficients,r2 / 1,0.8", "--n 9", "head it 'predictors'"),
        ("predictors,r2 / a,0.8 / a+b,0.6", "--n 9", "below the 0.8 of 'a', which it contains"),
        ("predictors,likelihood / 1,-40", "", "head it 'loglik'"),
        ("coefficients,residual df,rss / 2,8,90 / 3,6,80", "", "add up to 9, but n is 10"),
        ("n,coefficients,residual df,rss / 40,2,38,90 / 35,3,37,80", "", "its n is '35', but n is 40"),
        ("n,coefficients,residual df,rss / 40,2,33,90 / 40,3,37,80", "", "add up to 35, but n is 40"),
        ("predictors,s / 1,5.0 / 2,4.9", "--n 30 --tss 100", "is 5, which puts its RSS above the TSS of 100"),
        ("predictors,s / 0,5.0 / 2,4.9", "--n 30 --tss 900", "so its RSS must be the TSS of 900"),
        ("predictors,s / 0,5.0 / 2,5.9", "--n 30", "is 5.9, so it fits worse than '0', which it contains"),
        ("predictors,mse / a,5.0 / a+b,9.0", "--n 30", "is 9, so it fits worse than 'a'"),
        ("predictors,adj-r2 / a,0.90 / a+b,0.20", "--n 30", "is 0.2, so it fits worse than 'a'"),
        ("predictors,F / a,90.0 / a+b,20.0", "--n 30", "is 20, so it fits worse than 'a'"),
        ("predictors,aic / a,90.0 / a+b,95.0", "", "is 95, so it fits worse than 'a'"),
        ("predictors,adj-r2 / 1,-0.5 / 2,0.2", "--n 30", "which puts its R² below 0"),
        ("predictors,r2,rss / 1,0.50,90 / 2,0.60,72", "--n 30 --tss 900", "TSS of 900 gives it an R² of 0.9"),
        ("predictors,rss,tss / 1,90,200 / 2,80,200", "--n 30 --tss 100", "'tss' is 200, but --tss is 100"),
        ("predictors,likelihood / 1,1e-400 / 2,1e-390", "", "Give its logarithm under 'loglik'"),
        ("predictors,RMSE / 1,5.1", "--n 9", "divides by n or by n − k"),
        ("y,a / 1,2 / 3,4", "", "If it is a data set, give --response"),
        ("Source,df,RSS / Regression,2,90 / Residual,9,80", "", "one model's sums of squares"),
    ],
)
def test_givens_that_determine_nothing_or_cannot_be_are_refused(refusal, text, options, message):
    assert message in refusal(lines(text), *options.split())
