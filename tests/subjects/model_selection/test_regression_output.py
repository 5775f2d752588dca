"""Reads each printout as a student would, and checks it against itself and against the keys."""

import re

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from quizgen.checker.marking import mark_problem
from quizgen.model.blocks import Listing, Table
from tests.oracles.criteria import score
from tests.support.sample import sample


def printouts(opening):
    found = [
        (problem, block.text.splitlines())
        for problem in sample("regression-output", "open")
        for block in problem.stem
        if isinstance(block, Listing) and block.text.startswith(opening)
    ]
    assert found
    return found


def keys(problem):
    return {part.quantity: part.value for part in problem.parts}


def assert_printed(text, p_value):
    if p_value < 2.2e-16:
        assert text in ("2e-16", "2.2e-16")
    else:
        assert float(text) == pytest.approx(p_value, rel=0.01, abs=5e-6 if "e" not in text else 0)


def read_summary(lines):
    rows = {line.split()[0]: line.replace("< ", "").split()[1:] for line in lines[2 : lines.index("")]}
    s, freedom, r2, f, slopes, _, p_value = re.findall(r"\d[\d.]*(?:e-\d+)?", " ".join(lines[-3:]))
    return rows, float(s), int(freedom), float(r2), float(f), int(slopes), p_value


def test_listings_are_ascii_and_fit_the_page():
    for _, lines in printouts(""):
        assert all(line.isascii() and len(line) <= 72 for line in lines)


def test_a_summary_agrees_with_itself_and_with_the_keys():
    for problem, lines in printouts("Coefficients"):
        rows, s, freedom, r2, f, slopes, p_value = read_summary(lines)
        for estimate, error, t, p in rows.values():
            assert float(estimate) / float(error) == pytest.approx(float(t))
            assert_printed(p, 2 * stats.t.sf(abs(float(t)), freedom))
        assert slopes == len(rows) - 1
        assert f == pytest.approx(r2 / slopes / ((1 - r2) / freedom), rel=5e-4)
        assert_printed(p_value, stats.f.sf(f, slopes, freedom))
        n = freedom + len(rows)
        dropped = re.search(r"M1 without “(\w+)", problem.stem[-1].text)
        added = float(rows[dropped[1]][2]) ** 2 if dropped else 0
        assert keys(problem)["n"] == n
        assert keys(problem)["rss"] == pytest.approx(s * s * (freedom + added))
        assert keys(problem)["adj-r2"] == pytest.approx(1 - (1 - r2) * (n - 1) / freedom)


def data_that_give(rows, s, freedom, r2):
    """Real data for a summary. The estimates' correlation is the one that makes the regression explain enough."""
    (intercept, *slopes), (intercept_error, *errors), (_, *t) = np.array(list(rows.values()), float).T[:3]
    count, n, t = len(slopes), freedom + len(rows), np.array(t)
    signs = np.sign(t) * np.where(np.arange(count) == np.argmax(abs(t)), -1, 1)
    for weight in np.linspace(0, 0.99, 20000):
        correlation = (1 - weight) * np.eye(count) + weight * np.outer(signs, signs)
        if t @ np.linalg.solve(correlation, t) >= freedom * r2 / (1 - r2):
            break
    covariance = np.outer(errors, errors) * correlation
    basis = np.linalg.qr(np.column_stack([np.ones(n), np.random.default_rng(0).normal(size=(n, count + 1))]))[0]
    x = basis[:, 1:-1] @ np.linalg.cholesky(s * s * np.linalg.inv(covariance)).T
    x[:, 0] += np.sqrt(intercept_error**2 - s * s / n) / errors[0]
    return x, intercept + x @ slopes + basis[:, -1] * s * np.sqrt(freedom)


def test_real_data_can_give_a_summary():
    for _, lines in printouts("Coefficients")[::5]:
        rows, s, freedom, r2, *_ = read_summary(lines)
        x, y = data_that_give(rows, s, freedom, r2)
        fit = sm.OLS(y, sm.add_constant(x)).fit()
        printed = np.array([row[:3] for row in rows.values()], float)
        assert np.column_stack([fit.params, fit.bse, fit.tvalues]) == pytest.approx(printed)
        assert (fit.scale**0.5, fit.rsquared) == pytest.approx((s, r2), abs=2e-4)


def test_a_sequential_anova_agrees_with_itself_and_with_the_keys():
    for problem, lines in printouts("Analysis"):
        *terms, (_, freedom, rss, sigma2) = (line.replace("< ", "").split() for line in lines[4:])
        assert float(rss) / int(freedom) == float(sigma2)
        for _, df, squares, mean_square, f, p in terms:
            assert float(squares) / int(df) == float(mean_square)
            assert float(mean_square) / float(sigma2) == pytest.approx(float(f))
            assert_printed(p, stats.f.sf(float(f), int(df), int(freedom)))
        named = re.findall(r"\w+", problem.stem[2].text.partition("only")[2])
        kept = [term for term in terms if term[0] in named]
        assert kept == terms[: len(kept)]
        assert keys(problem)["n"] == 1 + int(freedom) + sum(int(term[1]) for term in terms)
        assert keys(problem)["coefficients"] == 1 + sum(int(term[1]) for term in kept)
        assert keys(problem)["rss"] == float(rss) + sum(float(term[2]) for term in terms[len(kept) :])
        assert float(problem.givens["tss"]) == float(rss) + sum(float(term[2]) for term in terms)


def test_tables_give_the_keys():
    headings = set()
    for problem in sample("regression-output", "open"):
        for table in (block for block in problem.stem if isinstance(block, Table)):
            headings.add(table.header[0])
            rows = [[float(cell) for cell in row[1:] if cell] for row in table.rows]
            if table.header[0] == "Source":
                regression, error, total = rows
                assert total == [regression[0] + error[0], regression[1] + error[1]]
                assert all(squares == freedom * mean for freedom, squares, mean in (regression, error))
                adjusted = 1 - error[2] / (total[1] / total[0])
            else:
                (predictors, r2), n = rows[0], problem.givens["n"]
                adjusted = 1 - (1 - r2) * (n - 1) / (n - predictors - 1)
            assert keys(problem)["adj-r2"] == pytest.approx(adjusted)
    assert headings == {"Source", "Model"}


def test_a_miscount_of_coefficients_follows_through_under_every_convention():
    for problem in (problem for problem in sample("regression-output", "open") if problem.level == "easy"):
        givens, (_, size, _, last) = problem.givens, problem.parts
        inputs = {"n": givens["n"], "rss": float(givens["models"][0]["rss"]), "sigma2": float(givens.get("sigma2", 1))}
        k = int(size.value) + 3
        typed = f"{score(problem.convention, last.quantity, k=k, **inputs):.3f}"
        assert mark_problem(problem, {size.label: str(k), last.label: typed})[last.label].verdict == "follow-through"
