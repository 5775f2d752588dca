from fractions import Fraction
from itertools import combinations, pairwise

import numpy as np
import pytest
import statsmodels.api as sm
import sympy

from quizgen.solver.data import solve_data


def csv(**columns):
    return "\n".join(",".join(map(str, row)) for row in [columns, *zip(*columns.values(), strict=True)])


def sample(seed=0, n=40, count=4):
    draw = np.random.default_rng(seed)
    x = (draw.normal(size=(n, count)) + draw.normal(size=(n, 1))).round(4)
    y = (x @ draw.normal(size=count) + draw.normal(size=n)).round(4)
    return {"y": y} | {f"x{place + 1}": x[:, place] for place in range(count)}


def ols(columns, terms):
    blocks = [np.ones(len(columns["y"]))]
    for term in terms:
        values = np.array(columns[term])
        blocks += [values == level for level in np.unique(values)[1:]] if values.dtype.kind == "U" else [values]
    return sm.OLS(columns["y"], np.column_stack(blocks)).fit(method="qr")


def terms_of(model):
    return [] if model["name"] == "null" else model["name"].split("+")


def with_factor(seed):
    columns = sample(seed) | {"zone": list("abcd" * 10)}
    return columns | {"y": columns["y"] + np.tile([0, 1, 0, 0.5], 10)}


def test_every_subset_agrees_with_statsmodels(solved):
    columns = with_factor(1)
    givens, parts = solved(csv(**columns), "--response", "Y", "--search", "all", "--convention", "statsmodels")
    assert len(givens["models"]) == 32
    for model in givens["models"]:
        fit = ols(columns, terms_of(model))
        assert (model["coefficients"], float(model["rss"])) == (fit.df_model + 1, pytest.approx(fit.ssr, rel=1e-9))
        for quantity, expected in (("aic", fit.aic), ("bic", fit.bic), ("adj-r2", fit.rsquared_adj)):
            assert float(sympy.sympify(parts[quantity, model["name"]]["exact"])) == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize("seed", range(4))
def test_best_subset_gives_the_best_fit_for_each_count_of_coefficients(solved, seed):
    columns = with_factor(seed)
    terms = list(columns)[1:]
    fits = [ols(columns, subset) for size in range(6) for subset in combinations(terms, size)]
    expected = [min(fit.ssr for fit in fits if fit.df_model == slopes) for slopes in range(8)]
    givens, _ = solved(csv(**columns), "--response", "y")
    assert [float(model["rss"]) for model in givens["models"]] == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize("search", ["forward", "backward"])
@pytest.mark.parametrize("seed", range(3))
def test_each_step_of_a_stepwise_search_is_the_best_by_aic(solved, search, seed):
    columns = with_factor(seed)
    givens, _ = solved(csv(**columns), "--response", "y", "--search", search)
    path = [set(terms_of(model)) for model in givens["models"]][:: 1 if search == "forward" else -1]
    for before, after in pairwise(path):
        moves = [before ^ {term} for term in before ^ path[-1]]
        assert after == min(moves, key=lambda terms: ols(columns, terms).aic)


def test_ill_conditioned_data_agrees_with_exact_arithmetic(solved):
    draw = np.random.default_rng(5)
    years = range(1990, 2020)
    columns = {"y": [f"{10**12 + int(step)}.{step % 7}" for step in draw.integers(0, 50, 30)]}
    columns |= {f"t{power}": [year**power for year in years] for power in (1, 2, 3)}
    columns["tiny"] = [f"{step}e-20" for step in draw.integers(1, 99, 30)]
    exact = {name: [sympy.Rational(Fraction(str(value))) for value in values] for name, values in columns.items()}
    for model in solved(csv(**columns), "--response", "y", "--search", "all")[0]["models"]:
        x, y = sympy.Matrix([[1] * 30, *(exact[term] for term in terms_of(model))]).T, sympy.Matrix(exact["y"])
        residuals = y - x * (x.T * x).solve(x.T * y)
        assert float(model["rss"]) == pytest.approx(float(residuals.dot(residuals)), rel=1e-9)


def test_nearly_collinear_columns_agree_with_statsmodels(solved):
    columns = sample(2)
    columns["x2"] = columns["x1"] + 1e-7 * columns["x2"]
    full = solved(csv(**columns), "--response", "y")[0]["models"][-1]
    assert float(full["rss"]) == pytest.approx(ols(columns, terms_of(full)).ssr, rel=1e-7)


def test_a_row_with_a_gap_is_dropped_for_every_model_and_counted(solved):
    columns = sample()
    gappy = columns | {"y": ["NA", *columns["y"][1:]], "x4": [*columns["x4"][:-2], "", "n/a"]}
    givens, _ = solved(csv(**gappy), "--response", "y")
    assert givens["models"] == solved(csv(**{k: v[1:-2] for k, v in columns.items()}), "--response", "y")[0]["models"]
    assert (givens["n"], givens["rows_dropped"]) == (37, 3)
    assert givens["notes"] == ["3 of the 40 rows are dropped for every model, for missing values (1 in y and 2 in x4)."]
    assert solved(csv(**gappy), "--response", "y", "--predictors", "x1,x2")[0]["n"] == 39


def test_columns_that_cannot_predict_are_left_out_by_name(solved):
    rows = range(40)
    labels = {"": rows, "ID": rows, "who": [f"P{row}" for row in rows], "day": ["2026-01-02", "2026-01-03"] * 20}
    givens, _ = solved(csv(**labels, **sample(), unit=[7] * 40, remark=["odd"] + [""] * 39), "--response", "y")
    assert givens["models"][-1]["name"] == "x1+x2+x3+x4"
    assert [note.split()[1] for note in givens["notes"]] == ["1", "ID", "who", "day", "unit", "remark"]


def test_predictors_are_picked_left_out_or_made_factors(tmp_path):
    (tmp_path / "d.csv").write_text(
        csv(**sample(), zone=[1, 2, 3, 4, 1.0, 2.0, 3.0, 4.0] * 5, smoker=["Yes", "yes", "No", "no."] * 10)
    )

    def full(**options):
        model = solve_data(tmp_path / "d.csv", response="y", **options).variants[0].problems[0].givens["models"][-1]
        return model["name"], model["coefficients"]

    assert full(predictors=["zone", "X1+x3"]) == ("x1+x3+zone", 4)
    assert full(predictors="zone", factors=["zone"]) == ("zone", 4)
    assert full(exclude=["x1,x2", "zone"]) == ("x3+x4+smoker", 4)


def test_long_names_get_labels_on_the_sheet_and_either_is_an_answer(solve, solved, run, tmp_path):
    text = csv(
        **dict(zip(["y", "vehicle_value", "credit_score", "prior_claims"], sample(count=3).values(), strict=True))
    )
    givens, parts = solved(text, "--response", "y")
    assert givens["full_model"] == "vehicle_value+credit_score+prior_claims"
    assert parts["cp", givens["full_model"]]["answer"] == "4"
    assert "  M3  Cp" in solve(text, "--response", "y", "--out", tmp_path / "quiz").stdout
    best = parts["best:bic", None]
    for model in givens["models"]:
        for typed in (model["name"], model["label"]):
            status = run("check", tmp_path / "quiz", best["label"], typed).exit_code
            assert status == (0 if model["name"] == best["answer"] else 1)


BASE = sample()


@pytest.mark.parametrize(
    ("columns", "options", "message"),
    [
        (BASE | {"sum": (BASE["x1"] + BASE["x3"]).round(4)}, "", "'sum' is collinear with 'x1' and 'x3'"),
        (BASE | {"a": list("uv" * 20), "b": list("pqrs" * 10)}, "", "'b' is collinear with 'a'"),
        (BASE | {"c": [1] * 40}, "--predictors c,x1", "'c' is constant"),
        (BASE | {"y": [1] * 40}, "", "'y' is constant"),
        (BASE | {"twice": 2 * BASE["y"]}, "", "'y' is fitted exactly by 'twice'"),
        (sample(n=5), "", "has 5 coefficients and needs at least 6 rows, but there are only 5"),
        (sample(n=5), "", "or use --search forward"),
        (sample(count=21), "", "takes at most 20. Choose some with --predictors, or use --search forward"),
        (sample(count=11), "--search all", "takes at most 10"),
        (BASE | {"x1": ["1.2.3", *BASE["x1"][1:]]}, "", "line 2: 'x1' is '1.2.3', but must be a number"),
        (BASE | {"y": list("ab" * 20)}, "", "the response 'y' holds no numbers"),
        (BASE | {"w": [f"{row % 30} kg" for row in range(40)]}, "", "its 30 values are too many for a factor"),
        (BASE | {"null": range(40)}, "--search all", "rename the column"),
        (BASE, "--predictors x9", "no column headed 'x9'. Its columns are 'y', 'x1'"),
        (BASE, "--predictors y", "is the response"),
        (BASE, "--n 40", "--n is for a table"),
        ({"y": BASE["y"]}, "", "no column to use as a predictor"),
    ],
)
def test_data_that_cannot_be_fitted_is_refused_by_name(refusal, columns, options, message):
    assert message in refusal(csv(**columns), "--response", "y", *options.split())


def test_forward_selection_takes_the_steps_that_few_rows_allow(solved):
    columns = sample(n=5)
    givens, parts = solved(csv(**columns), "--response", "y", "--search", "forward")
    assert [model["coefficients"] for model in givens["models"]] == [1, 2, 3, 4]
    assert "too few rows" in givens["left_out"]["cp"]
    for model in givens["models"]:
        assert float(parts["adj-r2", model["name"]]["answer"]) == pytest.approx(
            ols(columns, terms_of(model)).rsquared_adj, abs=5e-4
        )


def test_forward_selection_passes_over_a_copy_when_predictors_outnumber_rows(solved):
    columns = sample(n=6, count=9)
    columns |= {f"copy{place}": columns[f"x{place}"] for place in range(1, 10)}
    for model in solved(csv(**columns), "--response", "y", "--search", "forward")[0]["models"]:
        assert float(model["rss"]) == pytest.approx(ols(columns, terms_of(model)).ssr, rel=1e-7)


def test_the_chosen_models_coefficients_agree_with_statsmodels(solve, solved):
    columns = with_factor(1) | {"zone": list("dbca" * 10)}
    columns["x1"] = columns["x1"] + 1000
    givens, parts = solved(csv(**columns), "--response", "y")
    assert set(givens["estimates"]) == {part["answer"] for (q, _), part in parts.items() if q.startswith("best:")}
    assert any("zoneb" in [row["term"] for row in rows] for rows in givens["estimates"].values())
    for name, rows in givens["estimates"].items():
        fit = ols(columns, name.split("+"))
        for field, expected in (("estimate", fit.params), ("std_error", fit.bse), ("p_value", fit.pvalues)):
            assert [row[field] for row in rows] == pytest.approx(expected, rel=1e-6)
    text = solve(csv(**columns), "--response", "y").stdout
    assert text.index("* preferred") < text.index("Decision.") < text.index("Std. Error") < text.index("Use Cp")


@pytest.mark.parametrize("few_columns", [0, 4, 11])
@pytest.mark.parametrize("seed", range(3))
def test_best_subset_of_many_close_rivals_is_what_fitting_them_all_finds(solved, monkeypatch, seed, few_columns):
    monkeypatch.setattr("quizgen.solver.data_set.subsets._FEW_COLUMNS", few_columns)
    draw = np.random.default_rng(seed)
    x = (draw.normal(size=(30, 7)) + seed * draw.normal(size=(30, 1))).round(3)
    zone = np.array(list("abc" * 10))
    y = (x.sum(axis=1) + 2 * (zone == "b") + draw.normal(size=30)).round(3)
    blocks = [*x.T[:, :, None], np.column_stack([zone == "b", zone == "c"])]
    designs = [np.hstack([np.ones((30, 1)), *s]) for size in range(9) for s in combinations(blocks, size)]
    best = [min(np.linalg.lstsq(d, y)[1][0] for d in designs if d.shape[1] == k) for k in range(1, 11)]
    text = csv(y=y, **{f"x{place}": x[:, place] for place in range(7)}, zone=zone)
    assert [float(m["rss"]) for m in solved(text, "--response", "y", "--ask", "aic")[0]["models"]] == pytest.approx(
        best
    )
