"""What is known of one candidate model, from a table or from a fit."""

from collections.abc import Mapping
from typing import NamedTuple

from quizgen.solver.figures import Figure

MAX_MODELS = 1024
MAX_OBSERVATIONS = 10**9


class Entry(NamedTuple):
    name: str
    figures: Mapping[str, Figure]
    """Its measures of fit, by their symbols."""
    k: int | None = None
    """Coefficients, counting the intercept. Unknown if the table gives only `freedom`, and n is not given."""
    freedom: int | None = None
    """Residual degrees of freedom."""
    parameters: int | None = None
    """All that was estimated, where the table counts that for a likelihood."""
    terms: tuple[str, ...] = ()
    """Its predictors as they were written, for printing."""
    members: frozenset[str] | None = None
    """Its predictors in a form that can be compared, if the table shows which they are."""
    where: str = ""
    """Opens a message about it."""

    @property
    def size(self) -> int:
        """Goes up by one for each coefficient, whichever count the table gives."""
        return self.parameters or self.k or -(self.freedom or 0)

    def counts(self, n: int | None) -> dict[str, int]:
        """Those that are known, by their symbols in formulas."""
        counts = {"n": n, "k": self.k, "d": self.k and self.k - 1, "df": self.freedom}
        return {symbol: count for symbol, count in counts.items() if count is not None}

    def contains(self, other: "Entry") -> bool:
        """Whether the names of their predictors show that this model has all of the other's."""
        if other.members is None or self.size < other.size:
            return False
        return other.members <= (self.members or frozenset())
