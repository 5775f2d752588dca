"""Solves a table of candidates from a textbook or from homework."""

from collections.abc import Iterator, Sequence

from quizgen.catalogue import convention_named
from quizgen.errors import QuizgenError, unknown
from quizgen.maths.prose import first_few, listed
from quizgen.model.blocks import Text
from quizgen.model.quiz import Quiz, name_key
from quizgen.model.store import AnyPath
from quizgen.solver.comparison import Comparison, compared
from quizgen.solver.determined import wanted_names
from quizgen.solver.entries import Entry, common_measure, misfit
from quizgen.solver.factors import require_no_hidden_factor
from quizgen.solver.facts import Facts, Givens, exactly
from quizgen.solver.headings import LIKELIHOODS
from quizgen.solver.inputs import Figure, Given, figure, given_figure, literal_note
from quizgen.solver.labels import lettered, names_by_label
from quizgen.solver.nesting import in_sequence
from quizgen.solver.possible import require_possible, with_n
from quizgen.solver.precision import require_decimals
from quizgen.solver.sizes import NAMES_COUNTED, read_entries
from quizgen.solver.table_file import ModelTable, read_model_table
from quizgen.solver.table_search import CANDIDATES, Search, searched
from quizgen.subjects.model_selection.conventions import CONVENTIONS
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
    formulas, wanted = CONVENTIONS[convention_named(convention)], wanted_names(ask)
    require_decimals(decimals)
    if search is not None and search not in CANDIDATES:
        raise unknown("search", search, CANDIDATES)
    if sigma2 is not None and full is not None:
        raise QuizgenError("Give --sigma2 or --full, not both: each one sets the variance estimate.")
    found = read_model_table(path, decimal, encoding, all_rows=all_rows)
    is_likelihood = set(found.measures) <= set(LIKELIHOODS)
    if is_likelihood and (tss is not None or sigma2 is not None):
        raise QuizgenError(f"--tss and --sigma2 are for least-squares fits, and {found.table.source} has likelihoods.")
    total = _total(found, tss)
    variance = None if sigma2 is None else given_figure(sigma2, "--sigma2").value
    read, reading_notes = read_entries(found, total)
    named, n = with_n(found, read, n)
    require_possible(named, total)
    if n and NAMES_COUNTED in reading_notes:
        require_no_hidden_factor(found, named, n)

    entries = lettered(named)
    references = _largest(entries) if full is None else [_named(entries, named, full)]
    reference = references[0] if len(references) == 1 else None
    givens = Givens(entries, n, total and total.value, variance, reference)
    notes, opening, details = [literal_note(note) for note in reading_notes], [], {}
    sequence = in_sequence(entries, is_anova="freedom" in found.columns)
    if search is not None and search != "all":
        facts = Facts(givens, formulas)
        route = searched(found.table.source, facts, search)
        # An unfinished path may stop short of the intercept alone, whose RSS is the TSS all the same.
        tss_value = exactly(facts.tss) if facts.tss_source not in route.entries else givens.tss
        givens, sequence = givens._replace(entries=route.entries, tss=tss_value), []
        notes += route.notes
        opening.append(CANDIDATES[search])
        details = {"search": search, "needed": route.needed}
    if reference and variance is None and len(entries) > 1 and not is_likelihood:
        opening += _about_full(reference, entries, is_assumed=full is None)
    no_variance = (
        f"a variance estimate, and {_names_listed(references)} are equally large, so none is clearly the full model. "
        "Give --full or --sigma2"
    )
    opening.insert(0, _opening(len(givens.entries), n, is_likelihood=is_likelihood))
    comparison = Comparison(
        KIND, givens, opening, notes, no_variance, sequence, details, names_by_label(entries, named)
    )
    return compared(comparison, formulas, wanted, decimals)


def _total(found: ModelTable, tss: Given | None) -> Figure | None:
    """From --tss, or else from a column that repeats it."""
    if tss is not None or "TSS" not in found.columns:
        return None if tss is None else given_figure(tss, "--tss")
    values = {found.numbers.at(row, found.columns["TSS"]) for row in found.table.rows} - {None}
    what = f"{found.table.source}: {found.table.heading(found.columns['TSS'])}"
    if len(values) > 1:
        raise QuizgenError(f"{what} differs between models. They can be compared only on the same response.")
    return next((figure(value, what) for value in values if value is not None), None)


def _opening(count: int, n: int | None, *, is_likelihood: bool) -> Text:
    method = "maximum likelihood" if is_likelihood else "least squares"
    observations = f"‹n = {n}› observations" if n else "the same observations"
    return f"{'One model is' if count == 1 else f'{count} models are'} fitted by {method} to {observations}."


def _largest(entries: Sequence[Entry]) -> list[Entry]:
    most = max(entry.size for entry in entries)
    return [entry for entry in entries if entry.size == most]


def _named(entries: Sequence[Entry], originals: Sequence[Entry], name: str) -> Entry:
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
