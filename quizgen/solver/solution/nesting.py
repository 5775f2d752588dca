"""Which of a table's models can be tested against which."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from quizgen.solver.entries import Entry


class Pair(NamedTuple):
    smaller: Entry
    larger: Entry

    @property
    def added(self) -> int:
        return self.larger.size - self.smaller.size

    @property
    def is_assumed(self) -> bool:
        """Whether the table leaves it open that the larger model contains the smaller."""
        return not self.larger.contains(self.smaller)

    @property
    def may_nest(self) -> bool:
        return self.added > 0 and (not self.is_assumed or None in (self.smaller.members, self.larger.members))


def against_largest(entries: Sequence[Entry], full: Entry | None) -> list[Pair]:
    """Pairs each model with the full one or, failing that, with the largest that is known to contain it."""
    by_size, pairs = sorted(entries, key=lambda entry: -entry.size), []
    for entry in entries:
        if full is not None and Pair(entry, full).may_nest:
            pairs.append(Pair(entry, full))
        elif larger := next((one for one in by_size if one.size > entry.size and one.contains(entry)), None):
            pairs.append(Pair(entry, larger))
    return pairs


def in_sequence(entries: Sequence[Entry], *, is_anova: bool) -> list[Pair]:
    """Pairs each model with the next, if there are three or more and each is within the next, as in R's anova()."""
    pairs = [Pair(*two) for two in pairwise(entries)]
    is_chain = all(pair.may_nest and (is_anova or not pair.is_assumed) for pair in pairs)
    return pairs if is_chain and len(pairs) > 1 else []
