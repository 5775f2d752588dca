"""The linkages, by which the distance between two clusters is measured."""

from collections.abc import Callable, Sequence

from quizgen.authoring import Exact, Formula
from quizgen.subjects.averages import mean

LINKAGES = {
    "complete": Formula("complete", "max(d)"),
    "single": Formula("single", "min(d)"),
    "average": Formula("average", "sum(d)/m"),
}
"""Each ranges over the distances between the members of two clusters."""
CENTROID_LINKAGE = Formula("centroid", "sqrt(u**2 + v**2)")
LINKAGE_WORDS = {"complete": "the largest", "single": "the smallest", "average": "the mean"}
LINKAGE_RULES: dict[str, Callable[[Sequence[int]], Exact]] = {"complete": max, "single": min, "average": mean}
"""These give the values of `LINKAGES` quickly, for running a whole clustering."""
