"""What is particular to the kinds on searching: model counts, all-subsets tables and step() output."""

import re
from collections import Counter
from fractions import Fraction
from math import log

import numpy as np
import pytest
from scipy import stats

from quizgen.authoring.draws import Draw
from quizgen.checker.marking import mark_part, mark_problem
from quizgen.factory.problems import draw_problem
from quizgen.model.blocks import Listing
from quizgen.subjects.model_selection.search_paths import backward_path, best_subset_path, forward_path
from quizgen.subjects.model_selection.stepwise.moves import STOP_WORDS
from quizgen.subjects.model_selection.stepwise.step_table import Row, StepTable, Term
from quizgen.subjects.model_selection.subsets.covariance import draw_covariance, unexplained_sums
from quizgen.subjects.scenarios import SCENARIOS
from tests.subjects.model_selection.drawing import drawn, parts_of
from tests.support.sample import LEVELS, sample


def listings(first_word):
    for problem in sample("step-output", "open"):
        (listing,) = (block for block in problem.stem if isinstance(block, Listing))
        if listing.text.startswith(first_word):
            yield problem, listing.text.splitlines()


def test_the_counts_are_what_the_real_searches_fit():
    searches = {"best-subset-fits": best_subset_path, "forward-fits": forward_path, "backward-fits": backward_path}
    checked = set()
    for problem in sample("model-count", "open"):
        terms = tuple(map(str, range(problem.givens.get("predictors", 99))))
        for part in problem.parts:
            if part.quantity in searches and len(terms) <= 12:
                fitted = {(), terms}
                searches[part.quantity](terms, lambda model, fitted=fitted: fitted.add(model) or 0)
                assert len(fitted) == part.value
                checked.add(part.quantity)
    assert checked == set(searches)


def test_counts_follow_through_from_a_miscounted_number_of_predictors():
    problem = draw_problem("model-count", "hard", "open", "gaussian", 1)
    p = int(problem.parts[0].answer) + 1
    marks = mark_problem(problem, {"1a": str(p), "1b": str(2**p)})
    assert [mark.verdict for mark in marks.values()] == ["incorrect", "follow-through"]


@pytest.mark.parametrize("proxy", [True, False])
def test_every_subsets_rss_is_that_of_least_squares_on_data_with_the_covariance(proxy):
    covariance = draw_covariance(Draw(5), 5, 3, proxy=proxy)
    values, vectors = np.linalg.eigh(covariance)
    data = (vectors * np.sqrt(values.clip(0))).T
    sums = unexplained_sums(covariance, "01234")
    assert len(sums) == 32
    for model, rss in sums.items():
        columns = data[:, [int(term) for term in model]]
        residuals = data[:, -1] - columns @ np.linalg.lstsq(columns, data[:, -1])[0]
        assert rss == pytest.approx(residuals @ residuals, abs=1e-8)


def test_no_subset_fits_better_than_one_that_contains_it():
    for problem in sample("subset-selection", "open"):
        rss = {frozenset(re.findall(r"x\d", m["name"])): Fraction(m["rss"]) for m in problem.givens["models"]}
        assert all(rss[large] <= rss[small] for small in rss for large in rss if small < large)


@pytest.mark.parametrize("level", LEVELS)
def test_the_procedures_usually_differ_but_not_always(level):
    problems = [parts_of(problem) for problem in drawn("subset-selection", level, 40)]
    for procedure in ("forward", "backward"):
        differ = sum(
            any(
                part.key != parts[name.replace(procedure, "best-subset")].key
                for name, part in parts.items()
                if name.startswith(procedure)
            )
            for parts in problems
        )
        assert 0.5 <= differ / len(problems) <= 0.95


def test_a_model_may_be_typed_in_any_order_and_another_procedures_choice_is_named():
    problems = drawn("subset-selection", "medium", 40)
    problem = next(one for one in problems if parts_of(one)["forward:2"].key != parts_of(one)["best-subset:2"].key)
    forward, best = parts_of(problem)["forward:2"], parts_of(problem)["best-subset:2"]
    assert mark_part(problem, forward.label, " + ".join(forward.answer.split("+")[::-1])).verdict == "correct"
    assert list(mark_part(problem, forward.label, best.answer).mistakes) == ["other-procedure"]


def test_the_step_table_is_laid_out_as_r_lays_it_out():
    """The figures are R's for mtcars (Henderson and Velleman, 1981), with each RSS rounded to two decimals."""
    terms = [Term("wt", 1, True), Term("drat", 1, True), Term("qsec", 1, False), Term("hp", 1, False)]
    sums = map(Fraction, ("269.24", "603.57", "278.32", "183.52", "183.68"))
    rows = [Row(*row) for row in zip([None, *terms], (3, 2, 2, 4, 4), sums, strict=True)]
    lines = StepTable(32, "mpg", tuple(terms[:2]), rows).listing().text.splitlines()
    assert lines[:4] == ["Start:  AIC=74.16", "mpg ~ wt + drat", "", "       Df Sum of Sq    RSS    AIC"]
    assert lines[4:] == [
        "+ qsec  1     85.72 183.52 63.891",
        "+ hp    1     85.56 183.68 63.919",
        "- drat  1      9.08 278.32 73.217",
        "<none>              269.24 74.156",
        "- wt    1    334.33 603.57 97.988",
    ]


def test_the_numbers_of_a_printed_step_table_agree_with_each_other():
    for problem, lines in listings("Start"):
        n, current = problem.givens["n"], problem.givens["models"][0]
        scores = []
        for *move, rss, aic in map(str.split, lines[4:]):
            sign = {"-": -1, "+": 1}.get(move[0], 0)
            change, k = (Fraction(move[3]), int(move[2])) if sign else (0, 0)
            true_rss = Fraction(current["rss"]) - sign * change
            assert rss == "?" or Fraction(rss) == true_rss
            if aic != "?":
                scores.append(float(aic))
                assert scores[-1] == pytest.approx(
                    n * log(true_rss / n) + 2 * (current["coefficients"] + sign * k), abs=0.00501
                )
        assert scores == sorted(scores)
        assert max(map(len, lines)) <= 72


def test_printed_t_values_and_p_values_follow_from_the_estimates():
    printouts = list(listings("Coefficients"))
    assert printouts
    for problem, lines in printouts:
        for _, estimate, error, t, p in map(str.split, lines[2:]):
            ratio = float(estimate) / float(error)
            assert float(t) == pytest.approx(ratio, abs=0.000501)
            assert float(p) == pytest.approx(2 * stats.t.sf(abs(ratio), problem.givens["n"] - 6), abs=0.0000501)


def test_a_move_may_be_typed_as_r_prints_it_or_in_words():
    for problem in sample("step-output", "open")[::3]:
        part = parts_of(problem)["next-move"]
        verb, term = part.answer.split()
        spellings = {
            "stop": ("stop", "<none>", "none"),
            "drop": (term, f"- {term}", f"remove {term}"),
            "add": (term, f"+{term}"),
        }
        assert {mark_part(problem, part.label, typed).verdict for typed in spellings[verb]} == {"correct"}


def test_no_term_is_named_by_a_word_for_stopping():
    terms = {term for scenario in SCENARIOS for term in (*scenario.predictors, *scenario.factors)}
    assert not terms & {*STOP_WORDS}


def test_adding_a_term_is_never_taken_for_dropping_it():
    for problem in sample("step-output", "open")[::3]:
        part = parts_of(problem)["next-move"]
        verb, term = part.answer.split()
        for typed in {"drop": (f"add {term}", f"+ {term}"), "add": (f"drop {term}", f"- {term}"), "stop": ()}[verb]:
            assert mark_part(problem, part.label, typed).verdict != "correct"


def test_bic_often_changes_the_move_and_every_sort_of_move_occurs():
    problems = [parts_of(problem) for problem in drawn("step-output", "hard", 100)]
    moves = [(parts["next-move"].answer, parts["bic-move"].answer) for parts in problems if "bic-move" in parts]
    assert sum(aic != bic for aic, bic in moves) > 0.4 * len(moves)
    assert min(Counter(bic.split()[0] for _, bic in moves)[verb] for verb in ("add", "drop", "stop")) >= 0.05 * len(
        moves
    )
