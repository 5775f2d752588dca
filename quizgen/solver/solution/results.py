"""Works out every result that the givens determine, and what each of the others would need."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from quizgen.authoring import Formula, Result, Text, given, solve
from quizgen.errors import QuizgenError
from quizgen.solver.measures import SCALES, SHARES
from quizgen.solver.solution.facts import Facts, Known, converted_symbols, suffixed
from quizgen.solver.solution.nesting import Pair, against_largest
from quizgen.solver.solution.quantities import (
    OVERALL_F,
    PARTIAL_F,
    RATIO,
    STEP_F,
    STEP_RATIO,
    TESTS,
    WANTED,
    Wanted,
    formulas_for,
    relative_scores_for,
)
from quizgen.subjects.model_selection.conventions import Criterion

_NEEDS = {
    "n": "the number of observations, which --n gives",
    "TSS": "the total sum of squares, which --tss gives",
}


class Column(NamedTuple):
    """One result, for each model that has it."""

    wanted: Wanted
    formula: Formula
    results: Mapping[str, Result]
    is_asked: bool = True
    """If not, the question asks only which model the criterion prefers."""
    pairs: Mapping[str, Pair] = {}
    """For a test, the two models behind each result."""

    @property
    def is_relative(self) -> bool:
        """Whether the results only rank the models as the criterion does, and are not its values."""
        return self.formula.symbol == "score"

    @property
    def is_given(self) -> bool:
        return all(result.is_given for result in self.results.values())

    @property
    def largest_wins(self) -> bool:
        return isinstance(self.wanted, Criterion) and self.wanted.largest_wins and not self.is_relative


class Results(NamedTuple):
    columns: list[Column]
    left_out: dict[Wanted, Text]
    """For each result that the givens do not determine, what it needs."""


def work_out_results(facts: Facts, ask: Collection[str], sequence: Sequence[Pair], no_variance: Text) -> Results:
    """`no_variance` completes "it needs …", for givens that lack a variance estimate."""
    found = Results([], {})
    nested = {pair.smaller.name: pair for pair in against_largest(facts.givens.entries, facts.givens.full)}
    steps = {pair.larger.name: pair for pair in sequence}
    is_least_squares = any(known.keys() & {*SCALES, *SHARES} for known in facts.known.values())
    tests = (PARTIAL_F, STEP_F) if is_least_squares else (RATIO, STEP_RATIO)
    for name, wanted in WANTED.items():
        is_named, is_usual = name in ask or f"best:{name}" in ask, wanted not in TESTS or wanted in tests
        if not (is_named if ask else is_usual):
            continue
        pairs = steps if wanted in (STEP_F, STEP_RATIO) else nested
        inputs = _inputs_by_model(facts, wanted, pairs)
        column = _column(wanted, formulas_for(wanted, facts.convention), inputs)
        if column is None and (inputs or ask or (wanted is tests[0] and len(facts.givens.entries) > 1)):
            found.left_out[wanted] = _givens_needed(facts, wanted, inputs, no_variance)
        if column is None and isinstance(wanted, Criterion) and len(inputs) > 1:
            column = _column(wanted, relative_scores_for(wanted, facts.convention), inputs)
        if column is not None:
            is_asked = not column.is_relative and (not ask or name in ask)
            found.columns.append(column._replace(is_asked=is_asked, pairs=pairs if wanted in TESTS else {}))
    if len(facts.givens.entries) == 1 and not all(column.is_asked for column in found.columns):
        raise QuizgenError("There is only one model, so there is no choice to ask for.")
    return found


def _inputs_by_model(facts: Facts, wanted: Wanted, pairs: Mapping[str, Pair]) -> dict[str, Known]:
    if wanted not in TESTS:
        return {e.name: facts.of(e) for e in facts.givens.entries if wanted is not OVERALL_F or e.k != 1}
    last = suffixed(facts.known[facts.givens.entries[-1].name], "F")
    return {
        name: facts.known[pair.smaller.name] | suffixed(facts.known[pair.larger.name], "L") | last | {"q": pair.added}
        for name, pair in pairs.items()
    }


def _column(wanted: Wanted, formulas: Iterable[Formula], inputs: Mapping[str, Known]) -> Column | None:
    formula = _first_usable(formulas, _shared_symbols(inputs.values())) if inputs else None
    if formula is None:
        return None
    results = {name: _result(formula, known) for name, known in inputs.items()}
    if wanted in TESTS or wanted is OVERALL_F:
        # A larger model that fits worse cannot contain the smaller, or else rounding has swamped the gain.
        results = {name: result for name, result in results.items() if result.value >= 0}
    return Column(wanted, formula, results) if results else None


def _result(formula: Formula, known: Known) -> Result:
    if formula.text not in known:
        return solve(formula, **{name: known[name] for name in formula.inputs})
    value = known[formula.text]
    return value if isinstance(value, Result) else given(value)


def _shared_symbols(inputs: Iterable[Known]) -> set[str]:
    return set.intersection(*map(set, inputs))


def _first_usable(formulas: Iterable[Formula], symbols: set[str]) -> Formula | None:
    return next((formula for formula in formulas if symbols.issuperset(formula.inputs)), None)


def _givens_needed(facts: Facts, wanted: Wanted, inputs: Mapping[str, Known], no_variance: Text) -> Text:
    """The fewest further givens with which some formula would serve."""
    if not inputs:
        if wanted is OVERALL_F:
            return "a model with a predictor"
        return "three or more models, each within the next" if wanted in (STEP_F, STEP_RATIO) else "nested models"
    formulas = formulas_for(wanted, facts.convention)
    if _first_usable(formulas, _shared_symbols(inputs.values())):
        return "a model that fits at least as well as a smaller one"
    needs = _NEEDS | {"sigmahat2": no_variance}
    for count in range(1, len(needs) + 1):
        for further in combinations(needs, count):
            if _first_usable(formulas, _symbols_with(facts, further)):
                return ", and also ".join(needs[symbol] for symbol in further)
    return "each model’s log-likelihood or deviance" if wanted in (RATIO, STEP_RATIO) else _fit_needed(facts, wanted)


def _fit_needed(facts: Facts, wanted: Wanted) -> Text:
    symbols = _shared_symbols(facts.known.values())
    if wanted.name in ("aic", "bic") and "D" in symbols:
        also = "" if "n" in symbols or wanted.name == "aic" else f", and even its choice needs {_NEEDS['n']}"
        return f"a log-likelihood, which a deviance gives only up to a constant{also}"
    return "the RSS or ‹R2› of each least-squares fit"


def _symbols_with(facts: Facts, further: Collection[str]) -> set[str]:
    """The symbols that would be known of every model, and of those that it is set against."""
    each = []
    for known in facts.known.values():
        symbols = {*known, *further}
        if "n" in symbols and symbols & {"k", "df"}:
            symbols |= {"k", "d", "df", "p"}
        each.append(converted_symbols(symbols))
    symbols = set.intersection(*each)
    has_full = facts.givens.full is not None and facts.givens.sigma2 is None
    if facts.givens.sigma2 is not None or (has_full and symbols >= {"RSS", "n"}):
        symbols.add("sigmahat2")
    suffixes = ("L", "F") if has_full else ("L",)
    return symbols | {"q"} | {f"{symbol}_{suffix}" for symbol in symbols for suffix in suffixes}
