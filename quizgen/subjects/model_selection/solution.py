"""The worked solution of a scoreboard. Every claim in it is computed from the scores."""

import math
from collections.abc import Iterator, Mapping, Sequence

from quizgen.authoring import Asked, Chosen, Draft, Line, Mistake, Table, Text, in_full, listed, padded
from quizgen.subjects.model_selection import mistakes
from quizgen.subjects.model_selection.calibration import describe_calibration, explain_cp_plot
from quizgen.subjects.model_selection.conventions import (
    ADJUSTED_R2,
    AIC,
    BIC,
    CP,
    MALLOWS,
    VARIANCE,
    Criterion,
    convention_of,
    size_symbol,
)
from quizgen.subjects.model_selection.scoreboard import Scoreboard
from quizgen.subjects.model_selection.study import Study
from quizgen.subjects.model_selection.wording import ONE_SCORE_ALONE

# More lines of working than this would only bury the result.
MOST_WORKED_MODELS = 16
_TRAPS = (
    mistakes.INTERCEPT_NOT_COUNTED,
    mistakes.INTERCEPT_COUNTED,
    mistakes.OWN_VARIANCE,
    mistakes.PLAIN_R2_GIVEN,
    mistakes.BASE_10_LOG,
)


def explain_scoreboard(draft: Draft, board: Scoreboard, traps: Sequence[Mistake] = _TRAPS) -> None:
    """The whole solution: working, summary, plot, what it shows and the trap."""
    explain_working(draft, board)
    if board.choices:
        verdict = verdict_of({criterion: board.winners(criterion) for criterion in board.choices})
        size = size_symbol(*map(convention_of(draft).formula, board.scores))
        draft.explain(verdict, _summary_table(board, size), lead="Decision.", about=list(board.choices.values()))
    explain_findings(draft, board, traps)


def explain_findings(draft: Draft, board: Scoreboard, traps: Sequence[Mistake] = _TRAPS) -> None:
    """What follows the decision: the plot, what it shows and the trap."""
    if CP in board.choices and convention_of(draft).cp is MALLOWS and len(board.candidates) > 2:
        explain_cp_plot(draft, board.candidates, board.scores[CP], board.winners(CP))
    draft.explain(" ".join(_findings(draft, board)), lead="What it shows.", about=_final_answers(board))
    criterion = CP if CP in board.scores else next(iter(board.scores))
    draft.warn_of(board.scores[criterion][board.winner(criterion).name], *traps)


def _final_answers(board: Scoreboard) -> list[Asked | Chosen]:
    return [*board.choices.values()] or [asked for column in board.scores.values() for asked in column.values()]


def explain_variance(draft: Draft, study: Study, variance: Asked) -> None:
    assert study.full is not None
    draft.explain(
        f"The full model has {study.full.size_in_words}, so ‹k_F = {study.full.k}›. "
        f"Its residual mean square, ‹{VARIANCE.text}›, serves every candidate.",
        variance,
        lead="Variance estimate.",
    )


def explain_working(draft: Draft, board: Scoreboard) -> None:
    """Each criterion's formula, then its numbers substituted for each model."""
    if board.variance:
        explain_variance(draft, board.study, board.variance)
    for criterion, column in board.scores.items():
        formula, lead = convention_of(draft).formula(criterion), f"{criterion.heading}."
        if criterion is AIC and CP in board.scores and convention_of(draft).aic_is_cp:
            same = f"Here {formula}, the same as ‹Cp›, so the values are those above."
            draft.explain(same, lead=lead, about=list(column.values()))
            continue
        worked, note = list(column), ""
        if len(worked) > MOST_WORKED_MODELS:
            worked, note = [board.winner(criterion).name], " The other models are worked in the same way."
        lines = (Line(column[name], name, detailed=name == worked[0]) for name in worked)
        draft.explain(f"Use {formula}{_size_clause(formula.inputs)}.{note}", *lines, lead=lead)


def _size_clause(inputs: Sequence[str]) -> Text:
    if "k" in inputs:
        return ", where ‹k› counts the intercept" + (" and ‹d› does not" if "d" in inputs else "")
    return ", where ‹d› leaves the intercept out"


def _summary_table(board: Scoreboard, size: str) -> Table:
    models = board.candidates
    columns = [padded([column[model.name].part.answer for model in models]) for column in board.scores.values()]
    sums = padded([in_full(model.rss) for model in models])
    rows = {model.name: row for row, model in enumerate(models)}
    return Table(
        ("Model", f"‹{size}›", "RSS", *(criterion.heading for criterion in board.scores)),
        tuple(zip(rows, (str(board.study.inputs(model)[size]) for model in models), sums, *columns, strict=True)),
        "lrr" + "r" * len(columns),
        tuple(
            (rows[name], column)
            for column, criterion in enumerate(board.scores, start=3)
            for name in board.winners(criterion)
        ),
    )


def verdict_of(winners: Mapping[Criterion, tuple[str, ...]]) -> Text:
    """A sentence for each winner, which names the criteria that prefer it."""
    supporters: dict[tuple[str, ...], list[Criterion]] = {}
    for criterion, names in winners.items():
        supporters.setdefault(names, []).append(criterion)
    sentences = []
    for names, criteria in supporters.items():
        who = listed([criteria[0].heading, *(criterion.title for criterion in criteria[1:])])
        ending = "s" if len(criteria) == 1 else ""
        tie = f"rank{ending} {listed(names)} equal first"
        sentences.append(f"{who} {tie if len(names) > 1 else f'prefer{ending} {names[0]}'}.")
    return " ".join(sentences)


def _findings(draft: Draft, board: Scoreboard) -> Iterator[Text]:
    if CP in board.scores and convention_of(draft).cp is MALLOWS:
        model = board.winner(CP)
        is_full = model == board.study.full or model.name == board.study.full_name
        yield describe_calibration(model, board.scores[CP][model.name], is_full=is_full)
    if not board.choices:
        yield ONE_SCORE_ALONE
        return
    sizes = {criterion: board.winner(criterion).k for criterion in board.choices}
    if AIC in sizes and BIC in sizes and sizes[BIC] < sizes[AIC] and math.log(board.study.n) > 2:
        n = board.study.n
        # Frees's AIC charges 1 directly, and about 1 more by dividing RSS by n - k.
        aic = "about 2" if "n - k" in convention_of(draft).aic.text else "2"
        yield f"BIC picks a smaller model than AIC: it charges ‹log({n}) ≈ {math.log(n):.2f}› where AIC charges {aic}."
    others = [k for criterion, k in sizes.items() if criterion is not ADJUSTED_R2]
    if others and sizes.get(ADJUSTED_R2, 0) > max(others):
        yield "Adjusted ‹R2› is the most lenient here: it keeps any addition that lowers ‹RSS/(n - k)›."
    yield "Each choice is the best of these candidates on these data. None shows that a model is true."
