"""Checks the options that say what to work out, which are the same for a table and for a data set."""

from collections.abc import Sequence
from typing import NamedTuple

from quizgen.catalogue import convention_named
from quizgen.errors import QuizgenError, unknown
from quizgen.solver.options import Search
from quizgen.solver.solution.quantities import WANTED
from quizgen.subjects.model_selection.conventions import CONVENTIONS, CRITERIA, Convention

MAX_DECIMALS = 10
SEARCH_SENTENCES = {
    "best": "The candidates are the best subset of each size.",
    "forward": "The candidates are the steps of forward selection.",
    "backward": "The candidates are the steps of backward selection.",
    "all": "Every subset of the predictors is a candidate.",
}


class Settings(NamedTuple):
    convention: Convention
    ask: list[str]
    """The names of the results that are wanted. If there are none, all are."""
    decimals: int | None


def checked_settings(convention: str | None, ask: Sequence[str], decimals: int | None, search: Search) -> Settings:
    settings = Settings(CONVENTIONS[convention_named(convention)], _result_names(ask), decimals)
    if decimals is not None and (type(decimals) is not int or not 1 <= decimals <= MAX_DECIMALS):
        raise QuizgenError(f"--decimals is {decimals}, but must be a whole number from 1 to {MAX_DECIMALS}.")
    if search not in SEARCH_SENTENCES:
        raise unknown("search", search, SEARCH_SENTENCES)
    return settings


def _result_names(ask: Sequence[str]) -> list[str]:
    """Each item may itself be a list, such as `aic,bic`."""
    items = [ask] if isinstance(ask, str) else ask or ()
    names = [name.lower() for item in items for name in item.replace(",", " ").split()]
    valid = [*WANTED, *(f"best:{name}" for name in CRITERIA)]
    for name in names:
        if name not in valid:
            raise unknown("result", name, valid)
    return names
