"""The models that each selection procedure visits, from the empty model to the full one.

Every model lists its terms in the order given, and a tie goes to the earlier term.
"""

from collections.abc import Callable, Sequence
from itertools import combinations

Model = tuple[str, ...]
Score = Callable[[Model], float]


def best_subset_path(terms: Sequence[str], rss: Score) -> list[Model]:
    """For each number of terms, the model that fits best."""
    return [min(combinations(terms, size), key=rss) for size in range(len(terms) + 1)]


def forward_path(terms: Sequence[str], rss: Score) -> list[Model]:
    """Each step adds the term that lowers the RSS most."""
    path: list[Model] = [()]
    for _ in terms:
        held = set(path[-1])
        larger = (tuple(term for term in terms if term in held or term == new) for new in terms if new not in held)
        path.append(min(larger, key=rss))
    return path


def backward_path(terms: Sequence[str], rss: Score) -> list[Model]:
    """Each step drops the term whose loss raises the RSS least."""
    path: list[Model] = [tuple(terms)]
    while path[-1]:
        path.append(min(combinations(path[-1], len(path[-1]) - 1), key=rss))
    return path[::-1]
