"""Drawn problems of one form, which the tests of these kinds share."""

from tests.support.forms import drawn


def of_form(kind, level, form, style="open", seeds=30):
    found = [problem for problem in drawn(kind, level, style, seeds) if problem.givens["form"] == form]
    assert found
    return found
