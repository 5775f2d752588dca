"""Solves a table of candidates from a textbook or from homework."""

from collections.abc import Iterator, Sequence

from quizgen.errors import QuizgenError, unknown
from quizgen.maths.prose import first_few, listed, literal
from quizgen.maths.rounding import in_full
from quizgen.model.blocks import Text
from quizgen.model.quiz import Quiz
from quizgen.model.store import AnyPath
from quizgen.model.students import name_key
from quizgen.solver.entries import Entry
from quizgen.solver.figures import Figure, Given, given_figure, positive_figure
from quizgen.solver.labels import names_by_label, prefixed_if_numbers
from quizgen.solver.measures import common_measure, misfit
from quizgen.solver.model_table.consistency import require_possible
from quizgen.solver.model_table.file import ModelTable, read_model_table
from quizgen.solver.model_table.hidden_factors import require_no_hidden_factor
from quizgen.solver.model_table.observations import number_of_observations, with_both_counts
from quizgen.solver.model_table.search import search_table
from quizgen.solver.model_table.sizes import NAMES_COUNTED, read_entries
from quizgen.solver.options import Search
from quizgen.solver.solution.comparison import Comparison, comparison_quiz
from quizgen.solver.solution.facts import Facts, Givens, exactly
from quizgen.solver.solution.nesting import in_sequence
from quizgen.solver.solution.settings import SEARCH_SENTENCES, checked_settings
from quizgen.tabular.numbers import DecimalMark

KIND = "own-table"
_MOST_NAMED = 4


def solve_table(
    path: AnyPath,
    *,
    n: int | None = None,
    ask: Sequence[str] = (),
    tss: Given | None = None,
    sigma2: Given | None = None,
    full: str | None = None,
    search: Search | None = None,
    decimals: int | None = None,
    convention: str | None = None,
    decimal: DecimalMark | None = None,
    encoding: str | None = None,
    all_rows: bool = False,
) -> Quiz:
    """Every result that the givens determine, or those named in `ask`, as a quiz of one problem.

    The shared variance estimate is `sigma2`, or comes from the model named `full`, or else from the one largest.
    """
    settings = checked_settings(convention, ask, decimals, "all" if search is None else search)
    if sigma2 is not None and full is not None:
        raise QuizgenError("Give --sigma2 or --full, not both: each one sets the variance estimate.")
    found = read_model_table(path, decimal, encoding, all_rows=all_rows)
    if found.is_likelihood and (tss is not None or sigma2 is not None):
        raise QuizgenError(f"--tss and --sigma2 are for least-squares fits, and {found.table.source} has likelihoods.")
    total = _total(found, tss)
    variance = None if sigma2 is None else given_figure(sigma2, "--sigma2").value
    named, n, reading_notes = checked_entries(found, n, total)

    entries = prefixed_if_numbers(named)
    largest = _largest(entries) if full is None else [_entry_named(entries, named, full)]
    full_model = largest[0] if len(largest) == 1 else None
    givens = Givens(entries, n, total and total.value, variance, full_model)
    notes, opening, details = list(map(literal, reading_notes)), [], {}
    sequence = in_sequence(entries, is_anova="freedom" in found.columns)
    if search is not None and search != "all":
        facts = Facts(givens, settings.convention)
        route = search_table(found.table.source, facts, search)
        # An unfinished path may stop short of the intercept alone, whose RSS is the TSS all the same.
        tss_value = exactly(facts.tss) if facts.tss_source not in route.entries else givens.tss
        givens, sequence = givens._replace(entries=route.entries, tss=tss_value), []
        notes += route.notes
        opening.append(SEARCH_SENTENCES[search])
        details = {"search": search, "needed": route.needed}
    if full_model and variance is None and len(entries) > 1 and not found.is_likelihood:
        opening += _about_full(full_model, entries, is_assumed=full is None)
    comparison = Comparison(
        KIND,
        givens,
        [_about_fitting(len(givens.entries), n, is_likelihood=found.is_likelihood), *opening],
        notes,
        no_variance=f"a variance estimate, and {_names_listed(largest)} are equally large, so none is clearly the full "
        "model. Give --full or --sigma2",
        sequence=sequence,
        details=details,
        full_names=names_by_label(entries, named),
    )
    return comparison_quiz(comparison, settings)


def checked_entries(found: ModelTable, n: int | None, tss: Figure | None) -> tuple[list[Entry], int | None, list[str]]:
    """The models, the number of observations if it is known, and sentences on how the table was read."""
    entries, notes = read_entries(found, tss)
    n = number_of_observations(found, entries, n)
    entries = entries if n is None else [with_both_counts(entry, n) for entry in entries]
    if n and NAMES_COUNTED in notes:
        require_no_hidden_factor(found, entries, n)
    require_possible(entries, n, tss)
    return entries, n, notes


def _total(found: ModelTable, tss: Given | None) -> Figure | None:
    """The TSS comes from --tss or from a column that repeats it. If both give it, they must agree."""
    given = None if tss is None else given_figure(tss, "--tss")
    if (column := found.columns.get("TSS")) is None:
        return given
    values = {value for row in found.table.rows if (value := found.numbers.at(row, column)) is not None}
    what = f"{found.table.source}: {found.table.heading(column)}"
    if len(values) > 1:
        raise QuizgenError(f"{what} differs between models. They can be compared only on the same response.")
    stated = positive_figure(values.pop(), what) if values else None
    if given and stated and given.differs_from(stated):
        raise QuizgenError(f"{what} is {in_full(stated.value)}, but --tss is {tss}. Correct one of them.")
    return given or stated


def _about_fitting(count: int, n: int | None, *, is_likelihood: bool) -> Text:
    method = "maximum likelihood" if is_likelihood else "least squares"
    observations = f"‹n = {n}› observations" if n else "the same observations"
    return f"{'One model is' if count == 1 else f'{count} models are'} fitted by {method} to {observations}."


def _largest(entries: Sequence[Entry]) -> list[Entry]:
    most = max(entry.size for entry in entries)
    return [entry for entry in entries if entry.size == most]


def _entry_named(entries: Sequence[Entry], originals: Sequence[Entry], name: str) -> Entry:
    for entry, original in zip(entries, originals, strict=True):
        if name_key(name) in (name_key(entry.name), name_key(original.name)):
            return entry
    raise unknown("model", name, (entry.name for entry in originals))


def _about_full(full: Entry, entries: Sequence[Entry], *, is_assumed: bool) -> Iterator[Text]:
    name = full.name
    yield f"{name}, the largest, is taken as the full model." if is_assumed else f"{name} is the full model."
    measure = common_measure([entry.figures for entry in entries])
    outside = [
        entry
        for entry in entries
        if entry.size > full.size
        or (measure and misfit(full.figures, measure).exceeds(misfit(entry.figures, measure)))
        or (entry.members and full.members and not entry.members <= full.members)
    ]
    if outside:
        yield f"A full model usually contains every candidate, but {name} does not contain {_names_listed(outside)}."


def _names_listed(entries: Sequence[Entry]) -> Text:
    return listed(first_few([entry.name for entry in entries], _MOST_NAMED))
