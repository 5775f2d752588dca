"""Finds the candidates in a data set by subset selection, and solves them."""

import math
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations, takewhile

from quizgen.authoring import Draft, counted
from quizgen.errors import QuizgenError
from quizgen.model.blocks import Text
from quizgen.model.quiz import Quiz
from quizgen.model.store import AnyPath
from quizgen.model.students import name_key
from quizgen.solver.data_set.coefficients import explain_coefficients
from quizgen.solver.data_set.fitting import Fits
from quizgen.solver.data_set.variables import Columns, DataSet, read_data
from quizgen.solver.entries import MAX_MODELS, Entry
from quizgen.solver.figures import positive_figure
from quizgen.solver.labels import labelled_if_long, names_by_label
from quizgen.solver.options import Search
from quizgen.solver.solution.comparison import Comparison, comparison_quiz
from quizgen.solver.solution.facts import Givens
from quizgen.solver.solution.settings import SEARCH_SENTENCES, checked_settings
from quizgen.subjects.model_selection.search_paths import Model, backward_path, best_subset_path, forward_path
from quizgen.tabular.numbers import DecimalMark

KIND = "own-data"

MOST_PREDICTORS = {"best": 20, "forward": 100, "backward": 100, "all": MAX_MODELS.bit_length() - 1}
_EMPTY_MODEL = "null"
_MOST_LEVELS_NAMED = 12
_MOST_DESCRIBED = 4
# Every RSS is printed to the place that gives the smallest one this many digits.
_FEWEST_DIGITS = 10
# A fit in floats is not accurate to more digits than this.
_MOST_DIGITS = 13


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
    settings = checked_settings(convention, ask, decimals, search)
    chosen, unwanted, coded = ([names] if isinstance(names, str) else names for names in (predictors, exclude, factors))
    data = read_data(path, Columns(response, chosen, unwanted, coded), decimal, encoding, all_rows=all_rows)
    _require_searchable(data, search)
    fits = Fits(data, needs_full=search != "forward")
    named = _candidates(data, fits, _models_found(fits, search))
    models = labelled_if_long(named)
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
        [f"{opening} {SEARCH_SENTENCES[search]} {ending}", *_about_factors(data, search)],
        data.notes,
        no_variance="the variance estimate of the model with every predictor, and there are too few rows to fit that",
        details={"response": data.response.name, "search": search, "rows_dropped": data.dropped},
        full_names=names_by_label(models, named),
        describe=describe,
    )
    return comparison_quiz(comparison, settings)


def _require_searchable(data: DataSet, search: Search) -> None:
    count, limit = len(data.predictors), MOST_PREDICTORS[search]
    if count > limit:
        stepwise = ", or use --search forward or --search backward" if count <= MOST_PREDICTORS["forward"] else ""
        raise QuizgenError(
            f"{data.source} has {count} predictors, and --search {search} takes at most {limit}. "
            f"Choose some with --predictors{stepwise}."
        )


def _models_found(fits: Fits, search: Search) -> list[Model]:
    terms = list(fits.costs)
    if search == "all":
        return [model for size in range(len(terms) + 1) for model in combinations(terms, size)]
    if search == "best":
        return best_subset_path(terms, fits.rss, costs=fits.costs, drops=fits.drops)

    def penalised_rss(model: Model) -> float:
        """Ranks as AIC does, and so as RSS does among models of one size. RSS alone would favour wide factors."""
        return fits.rss(model) * math.exp(2 * fits.coefficients(model) / fits.n)

    if search == "backward":
        return backward_path(terms, penalised_rss)
    # With more predictors than rows, a step may fit exactly, and then has no logarithm.
    return list(takewhile(lambda model: fits.has_full or not fits.is_exact(model), forward_path(terms, penalised_rss)))


def _candidates(data: DataSet, fits: Fits, found: Sequence[Model]) -> list[Entry]:
    """The key comes from each RSS as printed, so that it can be reached from the question alone."""
    sums = [Decimal(fits.rss(model)) for model in found]
    last_place = min(sums).adjusted() - _FEWEST_DIGITS + 1
    models = []
    for terms, rss in zip(found, sums, strict=True):
        name = "+".join(terms) or _EMPTY_MODEL
        printed = rss.quantize(Decimal(1).scaleb(max(last_place, rss.adjusted() - _MOST_DIGITS + 1)))
        value = positive_figure(printed, f"{data.source}: the RSS of {name} is {printed:.3e}, but")
        k = fits.coefficients(terms)
        models.append(Entry(name, {"RSS": value}, k, fits.n - k, terms=terms, members=frozenset(terms)))
    if len({name_key(model.name) for model in models}) < len(models):
        raise QuizgenError(f"{data.source}: rename the column that is headed '{_EMPTY_MODEL}' or has + in its heading.")
    return models


def _about_factors(data: DataSet, search: Search) -> Iterator[Text]:
    for variable in data.predictors:
        name, levels = variable.name, variable.levels
        if count := len(levels):
            named = f" ({', '.join(levels)})" if count <= _MOST_LEVELS_NAMED else ""
            yield f"The predictor {name} is a factor with {count} levels{named}, so it adds {count - 1} to ‹k›."
    if search in ("forward", "backward") and any(len(variable.levels) > 2 for variable in data.predictors):
        yield "Since predictors differ in size, each step is the one with the smallest AIC, as in R’s step()."
