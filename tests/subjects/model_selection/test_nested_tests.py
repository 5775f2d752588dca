"""partial-f and log-likelihood, which set the criteria beside a significance test."""

import math
from collections import Counter
from itertools import pairwise

from scipy import stats

from quizgen.maths.prose import plain
from quizgen.model.blocks import Items, Table
from tests.oracles import log_likelihood, partial_f
from tests.subjects.model_selection.drawing import drawn
from tests.support.sample import sample


def test_the_printed_chi_square_points_are_right():
    (extract,) = (
        block for block in drawn("log-likelihood", "hard", 1)[0].stem if isinstance(block, Table) and block.is_extract
    )
    assert list(extract.rows[-1][1:]) == [f"{stats.chi2.isf(0.05, df):.3f}" for df in range(1, 6)]


def test_the_printed_critical_f_is_right():
    for givens in (problem.givens for problem in sample("partial-f", "open") if problem.level == "hard"):
        small, large = givens["sizes"]
        assert givens["critical"] == f"{stats.f.isf(0.05, large - small, givens['n'] - large):.2f}"


def test_every_stretch_of_f_comes_up_about_equally():
    problems = drawn("partial-f", "hard", 200)
    verdicts = Counter(tuple(part.answer for part in problem.parts[-3:]) for problem in problems)
    assert len(verdicts) == 4
    assert min(verdicts.values()) > 0.175 * len(problems)


def test_log_likelihoods_are_those_that_nested_fits_can_have():
    families = set()
    for givens in (problem.givens for problem in sample("log-likelihood", "open")):
        families.add(givens["family"])
        logliks = [float(fit["loglik"]) for fit in givens["fits"]]
        assert all(smaller < larger < 0 for smaller, larger in pairwise(logliks))
        assert givens["family"] != "logistic" or logliks[0] > -givens["n"] * math.log(2)
    assert families == {"normal", "poisson", "logistic", "gamma"}


def is_true(statement, answers):
    words = statement.removesuffix(".").split()
    if "prefers" in words:
        return answers[f"preferred:{words[0].lower()}", None] == (words[-1],)
    if "5%" in words:
        return answers["significant", None] == ("no" if "not" in words else "yes",)
    if "than" in words:
        return (answers["partial-f", None] > float(words[-1])) == ("greater" in words)
    return answers["change:cp" if "Cp" in words else "change:adj-r2", None] == (words[-1],)


def test_statements_are_keyed_as_an_independent_computation_judges_them():
    for kind, oracle in (("partial-f", partial_f), ("log-likelihood", log_likelihood)):
        problems = [problem for problem in sample(kind, "choice") if problem.parts[0].quantity == "statements"]
        assert problems
        for problem in problems:
            (statements,) = (block.items for block in problem.stem if isinstance(block, Items))
            answers, (part,) = oracle.expected(problem), problem.parts
            true = {item.marker[:-1] for item in statements if is_true(plain(item.text), answers)}
            named = {
                letter: set(text.replace(",", "").split()) & {"I", "II", "III"} for letter, text in part.options.items()
            }
            assert part.answer == next((letter for letter in "ABCD" if named[letter] == true), "E")
