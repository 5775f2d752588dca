"""Best subset, forward and backward selection among the fits that a table lists."""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from quizgen.authoring import listed
from quizgen.errors import QuizgenError
from quizgen.model.students import name_key
from quizgen.solver.entries import Entry
from quizgen.solver.measures import misfit
from quizgen.solver.options import Search
from quizgen.solver.solution.facts import Facts, Known
from quizgen.subjects.model_selection.search_paths import Model, additions

_MOST_NAMED = 6


class Route(NamedTuple):
    entries: list[Entry]
    """From the smallest model to the largest."""
    needed: list[str]
    """Fits that the search needs next, and the table lacks."""
    notes: list[str]


def search_table(source: str, facts: Facts, search: Search) -> Route:
    subsets = _Subsets(facts)
    found, needed = subsets.best() if search == "best" else subsets.stepwise(is_forward=search == "forward")
    names = ["+".join(subsets.spellings[term] for term in model) or "the intercept alone" for model in needed]
    # The search stops listing fits soon after it has enough to name, so the rest are not counted.
    named = names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], "others"]
    lack = f"needs the fit of {listed(named)} next" if named else ""
    method = "Best subset selection" if search == "best" else f"{search.capitalize()} selection"
    if needed and not any(0 < len(entry.members or ()) < len(subsets.spellings) for entry in found):
        raise QuizgenError(f"{source}: {method.lower()} {lack}, which the table lacks.")
    route = f"{method} {'gives' if search == 'best' else 'goes through'} {listed([entry.name for entry in found])}."
    notes = [route, *([f"It {lack}, which the table lacks, so only these are compared."] if needed else [])]
    return Route(sorted(found, key=lambda entry: len(entry.members or ())), names[:_MOST_NAMED], notes + subsets.ties)


class _Subsets:
    """The table's models, by their sets of predictors."""

    def __init__(self, facts: Facts) -> None:
        entries = facts.givens.entries
        for entry in entries:
            if entry.members is None:
                raise QuizgenError(f"{entry.where}: --search needs its predictors by name, in a column 'predictors'.")
        self._entries = {entry.members: entry for entry in reversed(entries)}
        terms = [term for entry in entries for term in entry.terms or sorted(entry.members or ())]
        self.spellings = {name_key(term): term for term in terms}
        # Numbered predictors are put in the order of their numbers, and any others stay in the table's order.
        if len({term.rstrip("0123456789") for term in self.spellings}) == 1:
            self.spellings = dict(sorted(self.spellings.items(), key=lambda item: (len(item[0]), item[0])))
        self._facts = facts
        self.ties: list[str] = []

    def best(self) -> tuple[list[Entry], list[Model]]:
        """Each size whose subsets are all in the table, and the first few missing of the first size that lacks some."""
        found, needed = [], list[Model]()
        for size in range(len(self.spellings) + 1):
            listed_here = [entry for members, entry in self._entries.items() if len(members or ()) == size]
            if len(listed_here) == math.comb(len(self.spellings), size):
                found.append(self._best_of(listed_here))
            elif size and not needed:
                needed = list(islice(self._lacking(combinations(self.spellings, size)), _MOST_NAMED + 1))
        return found, needed

    def stepwise(self, *, is_forward: bool) -> tuple[list[Entry], list[Model]]:
        """The intercept alone is on the path if it is in the table, but no step depends on its fit."""
        terms = tuple(self.spellings)
        found = [self._entries[frozenset()]] if is_forward and frozenset() in self._entries else []
        moves = additions(terms, ()) if is_forward else [terms]
        while moves and (moves != [()] or frozenset() in self._entries):
            if needed := list(self._lacking(moves)):
                return found, needed
            found.append(self._best_of([self._entries[frozenset(move)] for move in moves]))
            model = tuple(term for term in terms if term in (found[-1].members or ()))
            moves = additions(terms, model) if is_forward else _removals(model)
        return found, []

    def _lacking(self, models: Iterable[Model]) -> Iterable[Model]:
        return (model for model in models if frozenset(model) not in self._entries)

    def _best_of(self, entries: Sequence[Entry]) -> Entry:
        scores = [self._score(entry, entries) for entry in entries]
        tied = [entry for entry, score in zip(entries, scores, strict=True) if score == min(scores)]
        if len(tied) > 1:
            self.ties.append(f"{listed([entry.name for entry in tied])} fit equally well, and the first is taken.")
        return tied[0]

    def _score(self, entry: Entry, rivals: Sequence[Entry]) -> float:
        known = self._facts.known[entry.name]
        if len({rival.size for rival in rivals}) == 1:
            # Among models of one size, every measure ranks alike.
            measure = next((m for m in entry.figures if all(m in rival.figures for rival in rivals)), None)
            if measure is not None:
                return float(misfit(entry.figures, measure).value)
        if len(rivals) == 1:
            return 0
        if (score := _aic_ranking(known, entry.size)) is None:
            raise QuizgenError(f"{entry.where}: to rank models that differ in size, --search needs --n.")
        return score


def _removals(model: Model) -> list[Model]:
    return list(combinations(model, len(model) - 1)) if model else []


def _aic_ranking(known: Known, size: int) -> float | None:
    """Ranks as AIC does. The fit alone would favour a factor with many levels."""
    values = {symbol: float(value) for symbol, value in known.items()}
    if "n" in values and values.keys() & {"RSS", "R2"}:
        return values["n"] * math.log(values.get("RSS") or 1 - values["R2"]) + 2 * size
    if "L" in values:
        values["ell"] = math.log(values["L"])
    deviance = -2 * values["ell"] if "ell" in values else values.get("D")
    return values.get("AIC") if deviance is None else deviance + 2 * size
