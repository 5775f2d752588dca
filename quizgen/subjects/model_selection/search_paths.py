"""The models that each selection procedure visits, from the empty model to the full one.

Every model lists its terms in the order given, and a tie goes to the earlier terms.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, combinations
from typing import NamedTuple

Model = tuple[str, ...]
Score = Callable[[Model], float]


class Drops(NamedTuple):
    """What it costs to drop some free terms from a model."""

    without: Sequence[float] = ()
    """The RSS without each one in turn."""
    rss: float = 0.0
    share: float = 0.0
    """Dropping several adds to the model's `rss` at least this share of what they add one at a time."""
    finalists: Sequence[tuple[float, list[int]]] = ()
    """Given instead, if every subset of the free terms was fitted: the RSS and terms of the best of each size."""


def best_subset_path(
    terms: Sequence[str],
    rss: Score,
    *,
    costs: Mapping[str, int] | None = None,
    drops: Callable[[list[int], list[int]], Drops] | None = None,
) -> list[Model]:
    """The model of each size that fits best. Size counts terms or, given each term's `costs`, coefficients.

    Dropping a term must never lower `rss`. Then a model that is beaten at every smaller size rules out all of its
    submodels, and few of the 2^p need fitting (Furnival and Wilson's leaps and bounds).

    `drops` is given the places of the kept terms and the free ones. It spares a fit for each, and rules out more.
    """
    prices = [costs[term] if costs else 1 for term in terms]
    best: dict[int, tuple[float, list[int]]] = {0: (math.inf, [])}
    for price in prices:
        best |= {size + price: (math.inf, []) for size in best}
    best, dearest = dict(sorted(best.items())), max(prices, default=1)

    def fit(places: list[int]) -> float:
        return rss(tuple(terms[place] for place in sorted(places)))

    def refit(kept: list[int], free: list[int]) -> Drops:
        return Drops([fit(kept + [other for other in free if other != place]) for place in free])

    def search(kept: list[int], free: list[int], size: int) -> None:
        """Every model made of all that is kept and not all that is free. Together they have this `size`."""
        found = (drops or refit)(kept, free)
        if found.finalists:
            for value, places in found.finalists:
                reached = sum(prices[place] for place in kept + places)
                best[reached] = min(best[reached], (value, sorted(kept + places)))
            return
        without = dict(zip(free, found.without, strict=True))
        for place, value in without.items():
            if value <= best[smaller := size - prices[place]][0]:
                best[smaller] = min(best[smaller], (value, sorted(other for other in kept + free if other != place)))
        # The largest branch then lacks the most useful term, and is the likeliest to be ruled out.
        free, least = sorted(free, key=without.__getitem__, reverse=True), size
        cheapest = [0, *accumulate(without[place] - found.rss for place in reversed(free))]
        for index in reversed(range(len(free))):
            value, price = without[free[index]], prices[free[index]]
            least, most = least - price, size - price
            for smaller in filter(best.__contains__, range(least, most)):
                further = cheapest[math.ceil((most - smaller) / dearest)]
                if max(value, found.rss + found.share * (value - found.rss + further)) <= best[smaller][0]:
                    search(kept + free[:index], free[index + 1 :], most)
                    break

    everything = list(range(len(terms)))
    best[sum(prices)] = (fit(everything), everything)
    search([], everything, sum(prices))
    return [tuple(terms[place] for place in places) for _, places in best.values()]


def forward_path(terms: Sequence[str], rss: Score) -> list[Model]:
    """Each step adds the term that lowers the RSS most. The path stops short if no larger model has a finite one."""
    path: list[Model] = [()]
    for _ in terms:
        step = min(additions(terms, path[-1]), key=rss)
        if rss(step) == math.inf:
            break
        path.append(step)
    return path


def additions(terms: Sequence[str], model: Model) -> list[Model]:
    """The models that have one more term."""
    held = set(model)
    return [tuple(term for term in terms if term in held or term == new) for new in terms if new not in held]


def backward_path(terms: Sequence[str], rss: Score) -> list[Model]:
    """Each step drops the term whose loss raises the RSS least."""
    path: list[Model] = [tuple(terms)]
    while path[-1]:
        path.append(min(combinations(path[-1], len(path[-1]) - 1), key=rss))
    return path[::-1]
