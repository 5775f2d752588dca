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
    """What it costs to drop some of a model's free terms, which are those that a branch of the search may drop."""

    without: Sequence[float] = ()
    """The RSS without each one in turn."""
    rss: float = 0.0
    share: float = 0.0
    """Dropping several adds to the model's `rss` at least this share of what they add one at a time."""
    finalists: Sequence[tuple[float, list[int]]] = ()
    """Given instead, if every subset of the free terms was fitted: the RSS and terms of the best of each size."""


FindDrops = Callable[[list[int], list[int]], Drops]
"""It is given the places of the terms that must be kept, and those of the free ones."""


def best_subset_path(
    terms: Sequence[str], rss: Score, *, costs: Mapping[str, int] | None = None, drops: FindDrops | None = None
) -> list[Model]:
    """The model of each size that fits best. Size counts terms or, given each term's `costs`, coefficients.

    Dropping a term must never lower `rss`. Then a model that is beaten at every smaller size rules out all of its
    submodels, and few of the 2^p need fitting (Furnival and Wilson's leaps and bounds).

    With `drops`, the search needs no separate fit for each dropped term, and it can rule out more.
    """

    def model_at(places: list[int]) -> Model:
        return tuple(terms[place] for place in sorted(places))

    def fit_each_drop(kept: list[int], free: list[int]) -> Drops:
        return Drops([rss(model_at(kept + [other for other in free if other != place])) for place in free])

    search = _BranchAndBound([costs[term] if costs else 1 for term in terms], drops or fit_each_drop)
    everything, full_size = list(range(len(terms))), sum(search.costs)
    search.best[full_size] = (rss(tuple(terms)), everything)
    search.explore([], everything, full_size)
    return [model_at(places) for _, places in search.best.values()]


class _BranchAndBound:
    """A search over the terms' places. `best` holds the RSS and the places of the best model so far of each size."""

    def __init__(self, costs: list[int], find_drops: FindDrops) -> None:
        self.costs = costs
        self._find_drops = find_drops
        self._largest_cost = max(costs, default=1)
        sizes = {0}
        for cost in costs:
            sizes |= {size + cost for size in sizes}
        self.best: dict[int, tuple[float, list[int]]] = dict.fromkeys(sorted(sizes), (math.inf, []))

    def explore(self, kept: list[int], free: list[int], size: int) -> None:
        """Search the models that have every kept term and lack some free one. With all of both, the size is `size`."""
        best, costs, drops = self.best, self.costs, self._find_drops(kept, free)
        if drops.finalists:
            for rss, places in drops.finalists:
                reached = sum(costs[place] for place in kept + places)
                best[reached] = min(best[reached], (rss, sorted(kept + places)))
            return
        without = dict(zip(free, drops.without, strict=True))
        for place, rss in without.items():
            if rss <= best[smaller := size - costs[place]][0]:
                best[smaller] = min(best[smaller], (rss, sorted(other for other in kept + free if other != place)))
        # Each branch drops one term and keeps those before it. In this order the largest branch lacks the most useful
        # term, and is the likeliest to be ruled out.
        free, smallest = sorted(free, key=without.__getitem__, reverse=True), size
        least_rises = [0, *accumulate(without[place] - drops.rss for place in reversed(free))]
        for index, place in reversed(list(enumerate(free))):
            smallest, largest = smallest - costs[place], size - costs[place]
            if self._may_improve(range(smallest, largest), without[place], drops, least_rises):
                self.explore(kept + free[:index], free[index + 1 :], largest)

    def _may_improve(self, sizes: range, rss: float, drops: Drops, least_rises: Sequence[float]) -> bool:
        """Whether a submodel of one that has this `rss` could be the best at any of the `sizes` below its own.

        `least_rises[m]` is the smallest total of the rises in RSS from dropping m terms, each on its own.
        """
        for size in filter(self.best.__contains__, sizes):
            further_rise = least_rises[math.ceil((sizes.stop - size) / self._largest_cost)]
            if max(rss, drops.rss + drops.share * (rss - drops.rss + further_rise)) <= self.best[size][0]:
                return True
        return False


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
    present = set(model)
    return [tuple(term for term in terms if term in present or term == new) for new in terms if new not in present]


def backward_path(terms: Sequence[str], rss: Score) -> list[Model]:
    """Each step drops the term whose loss raises the RSS least."""
    path: list[Model] = [tuple(terms)]
    while path[-1]:
        path.append(min(combinations(path[-1], len(path[-1]) - 1), key=rss))
    return path[::-1]
