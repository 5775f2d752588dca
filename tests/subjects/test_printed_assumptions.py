"""An assumption that is printed with one statement must not answer another on the same paper."""

import pytest

from quizgen.authoring.choosing_ideas import gives_away
from quizgen.subjects.time_series.statements import bank as time_series
from quizgen.subjects.trees.statements import bank as trees

STATEMENTS = {statement.name: statement for statement in (*time_series.STATEMENTS, *trees.STATEMENTS)}


@pytest.mark.parametrize(
    ("answered", "words"),
    [
        ("forest-draws", "predictors at a split"),
        ("fresh-predictors", "predictors at a split"),
        ("penalty-counts", "times the number of leaves"),
        ("ar-last-value", "beta_1*y[t - 1]"),
        ("smoothing-weights", "w*shat[t - 1]"),
        ("volatility-models", "the conditional variance is"),
    ],
)
def test_every_statement_that_prints_the_answer_is_kept_off_the_paper(answered, words):
    printers = [statement for statement in STATEMENTS.values() if words in statement.assumes]
    assert printers
    assert all(gives_away(statement, STATEMENTS[answered]) for statement in printers)
