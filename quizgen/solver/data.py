"""Finds the candidates in a data set by subset selection, and solves them."""

import math
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, takewhile

from quizgen.authoring import Draft, counted
from quizgen.catalogue import convention_named
from quizgen.errors import QuizgenError, unknown
from quizgen.model.blocks import Text
from quizgen.model.quiz import Quiz, name_key
from quizgen.model.store import AnyPath
from quizgen.solver.coefficients import explain_coefficients
from quizgen.solver.comparison import Comparison, compared
from quizgen.solver.determined import wanted_names
from quizgen.solver.entries import Entry
from quizgen.solver.facts import Givens
from quizgen.solver.fitting import Fits
from quizgen.solver.inputs import MAX_MODELS, figure
from quizgen.solver.labels import labelled, names_by_label
from quizgen.solver.precision import require_decimals
from quizgen.solver.table_search import CANDIDATES, Search
from quizgen.solver.variables import Columns, DataSet, read_data
from quizgen.subjects.model_selection.conventions import CONVENTIONS
from quizgen.subjects.model_selection.search_paths import Model, backward_path, best_subset_path, forward_path
from quizgen.tabular.numbers import DecimalMark

KIND = "own-data"

MOST_PREDICTORS = {"best": 20, "forward": 100, "backward": 100, "all": MAX_MODELS.bit_length() - 1}
_EMPTY_MODEL = "null"
_MOST_LEVELS_NAMED = 12
_MOST_DESCRIBED = 4
# Every RSS is printed to the decimals that give the smallest this many digits, and none to more than a fit can bear.
_FEWEST_DIGITS, _MOST_DIGITS = 10, 13


def solve_data(
    path: AnyPath,
    *,
    response: str,
    ask: Sequence[str] = (),
    predictors: Sequence[str] = (),
    exclude: Sequence[str] = (),
    factors: Sequence[str] = (),
    search: Search = "best",
    decimals: int | None = None,
    convention: str | None = None,
    decimal: DecimalMark | None = None,
    encoding: str | None = None,
    all_rows: bool = False,
) -> Quiz:
    """Fit the candidates that `search` finds, and compare them as a quiz of one problem.

    `factors` names columns whose numbers stand for categories. Columns of text are factors in any case.
    """
    formulas, wanted = CONVENTIONS[convention_named(convention)], wanted_names(ask)
    require_decimals(decimals)
    if search not in CANDIDATES:
        raise unknown("search", search, CANDIDATES)
    chosen, unwanted, coded = ([names] if isinstance(names, str) else names for names in (predictors, exclude, factors))
    data = read_data(path, Columns(response, chosen, unwanted, coded), decimal, encoding, all_rows=all_rows)
    _require_searchable(data, search)
    fits = Fits(data, needs_full=search != "forward")
    named = _candidates(data, fits, _search(fits, search))
    models = labelled(named)
    originals = {model.name: full for model, full in zip(models, named, strict=True)}

    def describe(draft: Draft, labels: Sequence[str]) -> None:
        for label in labels[:_MOST_DESCRIBED]:
            explain_coefficients(draft, fits, label, originals[label].name, originals[label].terms)

    ending = "The last, with every predictor, is the full model."
    if not fits.has_full:
        ending = f"They stop at {counted(models[-1].size, 'coefficient')}, since more would leave no error."
    opening = f"Models for {data.response.name} are fitted by least squares to ‹n = {fits.n}› observations."
    comparison = Comparison(
        KIND,
        Givens(models, fits.n, models[0].figures["RSS"].value, full=models[-1] if fits.has_full else None),
        [f"{opening} {CANDIDATES[search]} {ending}", *_about_factors(data, search)],
        data.notes,
        no_variance="the variance estimate of the model with every predictor, and there are too few rows to fit that",
        details={"response": data.response.name, "search": search, "rows_dropped": data.dropped},
        full_names=names_by_label(models, named),
        describe=describe,
    )
    return compared(comparison, formulas, wanted, decimals)


def _require_searchable(data: DataSet, search: Search) -> None:
    count, limit = len(data.predictors), MOST_PREDICTORS[search]
    if count > limit:
        stepwise = ", or use --search forward or --search backward" if count <= MOST_PREDICTORS["forward"] else ""
        raise QuizgenError(
            f"{data.source} has {count} predictors, and --search {search} takes at most {limit}. "
            f"Choose some with --predictors{stepwise}."
        )


def _search(fits: Fits, search: Search) -> list[Model]:
    terms = list(fits.costs)
    if search == "all":
        return [model for size in range(len(terms) + 1) for model in combinations(terms, size)]
    if search == "best":
        return best_subset_path(terms, fits.rss, costs=fits.costs, drops=fits.drops)

    def charged(model: Model) -> float:
        """Ranks as AIC does, and so as RSS does among models of one size. RSS alone would favour wide factors."""
        return fits.rss(model) * math.exp(2 * fits.coefficients(model) / fits.n)

    if search == "backward":
        return backward_path(terms, charged)
    # With more predictors than rows, a step may fit exactly, and then has no logarithm.
    return list(takewhile(lambda model: fits.has_full or not fits.is_exact(model), forward_path(terms, charged)))


def _candidates(data: DataSet, fits: Fits, found: Sequence[Model]) -> list[Entry]:
    """The key comes from each RSS as printed, so that it can be reached from the question alone."""
    sums = [Decimal(fits.rss(model)) for model in found]
    last_place = min(sums).adjusted() - _FEWEST_DIGITS + 1
    models = []
    for terms, rss in zip(found, sums, strict=True):
        name = "+".join(terms) or _EMPTY_MODEL
        printed = rss.quantize(Decimal(1).scaleb(max(last_place, rss.adjusted() - _MOST_DIGITS + 1)))
        value = figure(printed, f"{data.source}: the RSS of {name} is {printed:.3e}, but")
        k = fits.coefficients(terms)
        models.append(Entry(name, {"RSS": value}, k, fits.n - k, terms=terms, members=frozenset(terms)))
    if len({name_key(model.name) for model in models}) < len(models):
        raise QuizgenError(f"{data.source}: rename the column that is headed '{_EMPTY_MODEL}' or has + in its heading.")
    return models


def _about_factors(data: DataSet, search: Search) -> Iterator[Text]:
    for name, _, levels, *_ in data.predictors:
        if count := len(levels):
            named = f" ({', '.join(levels)})" if count <= _MOST_LEVELS_NAMED else ""
            yield f"The predictor {name} is a factor with {count} levels{named}, so it adds {count - 1} to ‹k›."
    if search in ("forward", "backward") and any(len(variable.levels) > 2 for variable in data.predictors):
        yield "Since predictors differ in size, each step is the one with the smallest AIC, as in R’s step()."
