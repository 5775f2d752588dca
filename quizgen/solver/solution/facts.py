"""All that is known of each model, by its symbol: what the table gives, and what that converts to."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from quizgen.authoring import Exact, Formula, Result, given, solve
from quizgen.maths.exact import Scalar
from quizgen.solver.entries import Entry
from quizgen.solver.figures import Figure, simplest
from quizgen.solver.measures import SCALES, SHARES, TO_PLAIN_MEASURES
from quizgen.subjects.model_selection.conventions import PLAIN_R2, VARIANCE, Convention

Known = dict[str, Scalar]

RSS_FROM_TOTAL = Formula("RSS", "(1 - R2)*TSS")
# Each is tried in turn, and gives its symbol a value if that has none yet.
CONVERSIONS = (*TO_PLAIN_MEASURES.values(), RSS_FROM_TOTAL, PLAIN_R2, Formula("ell", "-G/2"), Formula("ell", "-H"))
TOTAL = Formula("TSS", "RSS/(1 - R2)")
SYMBOL_OF = {"loglik": "ell", "minus_2loglik": "G", "minus_loglik": "H"}


class Rounded(Result):
    """A given whose last place was rounded."""

    def __init__(self, figure: Figure) -> None:
        bare = given(figure.value)
        super().__init__(bare.formula, bare.inputs)
        self.slack = figure.slack


class Givens(NamedTuple):
    entries: Sequence[Entry]
    n: int | None
    tss: Exact | None = None
    sigma2: Exact | None = None
    full: Entry | None = None
    """The model that the others are tested against and, without `sigma2`, the source of the variance estimate."""


class Facts:
    def __init__(self, givens: Givens, convention: Convention) -> None:
        self.givens, self.convention = givens, convention
        entries = [*givens.entries, *([givens.full] if givens.full and givens.full not in givens.entries else [])]
        self.known = {entry.name: self._stated(entry) for entry in entries}
        self.tss: Scalar | None = givens.tss
        self.tss_source: Entry | None = None
        """The model that the TSS was worked out from, if it was not given."""
        for known in self.known.values():
            _convert(known)
        if self.tss is None:
            self._find_total(entries)
        if self.tss is not None:
            for known in self.known.values():
                known["TSS"] = self.tss
                _convert(known)
        self.variance = givens.sigma2 or self._full_variance()

    def of(self, entry: Entry) -> Known:
        """The model's own facts, the shared variance estimate, and the full model's facts as `RSS_F` and so on."""
        known = dict(self.known[entry.name])
        if self.variance is not None:
            known["sigmahat2"] = self.variance
        # A stated variance is in the response's units, so the full model's R² cannot stand in for it.
        if self.givens.full is not None and self.givens.sigma2 is None:
            known |= suffixed(self.known[self.givens.full.name], "F")
        return known

    def exact(self, entry: Entry, symbol: str) -> Exact | None:
        return exactly(self.known[entry.name].get(symbol))

    def _stated(self, entry: Entry) -> Known:
        known: Known = {}
        has_both = self.givens.tss is not None and any(measure in entry.figures for measure in SCALES)
        for measure, figure in entry.figures.items():
            # An RSS or a whole number is taken as exact, since exercises make those up and round the others.
            is_exact = measure == "RSS" or not figure.slack or figure.slack >= Fraction(1, 2)
            if not (has_both and measure in SHARES):
                known[SYMBOL_OF.get(measure, measure)] = figure.value if is_exact else Rounded(figure)
        if entry.k == 1 and (not entry.figures or entry.figures.keys() & {*SHARES}):
            known["R2"] = 0
        counts = entry.counts(self.givens.n)
        # A model with a scaled deviance has no variance to estimate.
        counts_variance = self.convention.counts_variance and "D" not in known
        if parameters := entry.parameters or (entry.k and entry.k + counts_variance):
            counts["p"] = parameters
        return known | counts

    def _find_total(self, entries: Iterable[Entry]) -> None:
        with_rss = [entry for entry in entries if "RSS" in self.known[entry.name]]
        if empty := next((entry for entry in with_rss if entry.k == 1), None):
            self.tss, self.tss_source = self.known[empty.name]["RSS"], empty
            return
        # Where every model has both an RSS and an R², the TSS would add nothing but rounding.
        both = [entry for entry in with_rss if "R2" in self.known[entry.name]]
        if both and len(both) < len(self.known):
            self.tss, self.tss_source = solve(TOTAL, **self.known[both[0].name]), both[0]

    def _full_variance(self) -> Result | None:
        inputs = {} if self.givens.full is None else suffixed(self.known[self.givens.full.name], "F")
        inputs |= {} if self.givens.n is None else {"n": self.givens.n}
        return solve(VARIANCE, **inputs) if inputs.keys() >= set(VARIANCE.inputs) else None


def _convert(known: Known) -> None:
    for formula in CONVERSIONS:
        if formula.symbol not in known and known.keys() >= set(formula.inputs):
            known[formula.symbol] = solve(formula, **{name: known[name] for name in formula.inputs})


def converted_symbols(symbols: Iterable[str]) -> set[str]:
    """The symbols that would have a value if these had."""
    found = set(symbols)
    for formula in CONVERSIONS:
        if found >= set(formula.inputs):
            found.add(formula.symbol)
    return found


def suffixed(known: Mapping[str, Scalar], suffix: str) -> Known:
    return {f"{symbol}_{suffix}": value for symbol, value in known.items()}


def exactly(number: Scalar | None) -> Exact | None:
    return None if number is None else simplest(number.fraction if isinstance(number, Result) else Fraction(number))


def uncertainty(result: Result) -> float:
    """The most that the rounding of the givens can have moved the result."""
    return sum(abs(float(_nudged(result, figure)) - result.value) for figure in _rounded_in(result))


def _rounded_in(number: Scalar) -> set[Rounded]:
    if isinstance(number, Rounded):
        return {number}
    if isinstance(number, Result):
        return set().union(*(_rounded_in(number.scalars[name]) for name in number.terms.inputs))
    return set()


def _nudged(number: Scalar, figure: Rounded) -> Scalar:
    """The number as it would be if this given were as high as its rounding allows."""
    if number is figure:
        return figure.fraction + figure.slack
    if not isinstance(number, Result) or isinstance(number, Rounded):
        return number
    return solve(number.formula, **{name: _nudged(number.scalars[name], figure) for name in number.terms.inputs})
