"""Finds the rows that summarise others. Their numbers are the evidence, and their labels back it up."""

from collections.abc import Sequence
from itertools import dropwhile, groupby, pairwise
from typing import NamedTuple

import numpy as np

from quizgen.errors import QuizgenError
from quizgen.solver.summaries.labels import Labels, caption
from quizgen.solver.summaries.statistics import Body, Match
from quizgen.tabular.cells import quoted
from quizgen.tabular.numbers import Numbers
from quizgen.tabular.reader import Table

_MOST_COLUMNS = 12
_MOST_CLOSING_ROWS = 16
_ROWS_IN_A_LARGE_TABLE = 500
# A row is taken for a summary if an ordinary one would agree with a statistic less often than this.
_PROOF = 0.002
# Below this chance, the row is in doubt.
_SUSPICION = 0.01
_UNLIKE = "is unlike the rows above, in its label and in its numbers"


class _Verdict(NamedTuple):
    reason: str
    """Completes "it …"."""
    is_certain: bool = True


class SummaryFinder:
    """A row is given by its place. `side` says whether the rows that it may summarise are above it or below."""

    def __init__(self, table: Table, columns: Sequence[int], numbers: Numbers, *, are_models: bool) -> None:
        """Observations resemble each other. Models need not, and the label of one may list its predictors."""
        self._are_models = are_models
        self._table, self._labels = table, Labels(table.rows, columns, numbers)
        cells = [[numbers.estimate(row.cells[column]) for row in table.rows] for column in columns[:_MOST_COLUMNS]]
        values, units = np.array(cells, dtype=float).T
        # Squares must neither overflow nor vanish. A number past these bounds is dealt with later, by name.
        self._values, self._units = np.clip(values, -1e100, 1e100), np.clip(units, 1e-100, 1e100)
        self._reasons: dict[int, str] = {}
        """Why each summary that has been found so far is one, by its place."""

    def summaries(self) -> dict[int, str]:
        """Why each summary is one, by its line."""
        gaps = np.isnan(self._values)
        places = np.flatnonzero(~gaps.all(axis=1)).tolist()
        self._find_subtotals(places, "above")
        self._find_closing_block(places, "above")
        # A stray row with gaps in it must not hide the summaries above it.
        whole = list(dropwhile(lambda place: place in self._reasons or gaps[place].any(), reversed(places)))[::-1]
        if any(place not in self._reasons for place in places[len(whole) :]):
            self._find_closing_block(whole, "above")
        self._require_none_after_totals([place for place in places if place in self._reasons or not gaps[place].any()])
        places = [place for place in reversed(places) if place not in self._reasons]
        self._find_subtotals(places, "below")
        self._find_closing_block(places, "below")
        return {self._table.rows[place].number: reason for place, reason in self._reasons.items()}

    def _find_subtotals(self, places: list[int], side: str) -> None:
        """Finds rows anywhere that sum up their group, or all the other rows."""
        first, slack = np.nan_to_num(self._values[:, 0]), np.nan_to_num(self._units[:, 0])
        suspects = self._labels.called_summaries | set(
            np.flatnonzero(np.abs(2 * first - first.sum()) <= slack).tolist()
        )
        kept: list[int] = []
        start, running = 0, 0.0
        for index, (place, value, unit) in enumerate(zip(places, first[places], slack[places], strict=True)):
            if place in suspects or (value and abs(running - value) <= unit):
                groups = {f"the rows {side}": kept[start:], f"all the rows {side}": kept if start else []}
                if 0 < index < len(places) - 1 and side == "above":
                    groups["the other rows"] = kept + places[index + 1 :]
                if reason := self._as_subtotal(place, groups):
                    self._reasons[place], start, running = reason, len(kept), 0.0
                    continue
            kept.append(place)
            running += value

    def _as_subtotal(self, place: int, groups: dict[str, list[int]]) -> str:
        """Why the row is a total or a mean of one of these groups. It is empty if the row is not."""
        for whose, group in groups.items():
            match = self._best_match(place, self._body(group)) if len(group) > 1 else None
            if match is None or not match.statistic.startswith(("sum", "mean")):
                continue
            # Every row has been tried, so an accident is that much likelier.
            is_rare = match.statistic == "sum" and match.is_whole and match.chance * len(self._values) < _PROOF
            if (place in self._labels.called_summaries and match.is_whole) or (is_rare and match.is_telling):
                return f"holds the {match.statistic} of {whose}"
        return ""

    def _find_closing_block(self, places: list[int], side: str, *, is_next_to_summary: bool = False) -> None:
        """Finds the block of statistics that ends the table or, read upwards, opens it."""
        doubt: tuple[int, str] | None = None
        for end in range(max(len(places) - _MOST_CLOSING_ROWS, 2), len(places)):
            rows = [place for place in places[:end] if place not in self._reasons]
            if len(rows) < 2 or not self._may_close(places[end:], len(rows)):
                continue
            body, verdicts = self._body(rows), dict[int, _Verdict | None]()
            for place in places[end:]:
                follows = any(verdict and verdict.is_certain for verdict in verdicts.values())
                verdicts[place] = self._verdict(place, body, side, follows_summary=follows)
                if is_next_to_summary and place == places[-1] and side == "above":
                    verdicts[place] = verdicts[place] or self._suspicion(place, body)
            if all(verdict and verdict.is_certain for verdict in verdicts.values()):
                self._reasons |= {place: verdict.reason for place, verdict in verdicts.items() if verdict}
                self._find_closing_block(places[:end], side, is_next_to_summary=True)
                return
            doubt = doubt or self._doubtful_row(
                verdicts, body if len(rows) > len(verdicts) and side == "above" else None
            )
        if doubt:
            raise self._refusal(*doubt)

    def _may_close(self, block: list[int], count: int) -> bool:
        """Spares a large table the statistics of rows that nothing points to."""
        if count < _ROWS_IN_A_LARGE_TABLE or len(block) == 1:
            return True
        return block[0] in self._labels.called_summaries or not self._has_usual_decimals(block[0])

    def _has_usual_decimals(self, place: int) -> bool:
        """Whether its numbers are written to the same places as those of the row before it."""
        return place not in self._reasons and bool(np.all(self._units[place] == self._units[place - 1]))

    def _doubtful_row(self, verdicts: dict[int, _Verdict | None], body: Body | None) -> tuple[int, str] | None:
        """The row to ask about, and why, in a block that is not all summaries.

        With no `body` to trust, only a row's own verdict counts.
        """
        if all(verdicts.values()):
            return next((place, v.reason) for place, v in verdicts.items() if v and not v.is_certain)
        skipped = next(place for place, verdict in verdicts.items() if not verdict)
        for place in verdicts:
            match = None if body is None or place in self._reasons else self._best_match(place, body)
            if match and match.is_whole and match.is_telling and match.chance < _PROOF**2 and match.counts_every_row:
                summary = f"the {match.statistic} on {self._table.place(self._table.rows[place])}"
                return skipped, f"{'is not counted in' if skipped < place else 'comes after'} {summary}"
        return None

    def _suspicion(self, place: int, body: Body) -> _Verdict | None:
        """Less evidence is needed against the row just above a summary."""
        if (match := self._best_match(place, body)) and match.chance < _SUSPICION:
            return _Verdict(f"holds the {match.statistic} of the rows above", is_certain=False)
        if not self._are_models and self._labels.is_odd(place) and body.is_outside(self._values[place], widths=0):
            return _Verdict(_UNLIKE, is_certain=False)
        return None

    def _verdict(self, place: int, body: Body, side: str, *, follows_summary: bool) -> _Verdict | None:
        if place in self._reasons:
            return _Verdict(self._reasons[place])
        match = self._best_match(place, body)
        is_named, is_short = self._labels.has_summary_word(place), self._labels.has_short_word(place)
        is_odd = self._labels.is_odd(place)
        # Nobody counts models or takes their variance unannounced, and small round numbers often seem to.
        is_usual = (
            match is not None and side == "above" and match.statistic.startswith(("sum", "mean", "large", "small"))
        )
        if match is not None and (is_usual or not self._are_models or is_named or is_short or follows_summary):
            reason = f"holds the {match.statistic} of the rows {side}"
            stands_out = is_short or (is_odd and body.count > 2 and np.sum(~np.isnan(self._values[place])) > 1)
            is_backed = is_named or follows_summary or (stands_out and match.chance < 10 * _SUSPICION)
            # A designed or sorted data set often starts or ends on its extremes, so other statistics need more proof.
            proof = _PROOF if match.is_whole and match.statistic in ("sum", "mean") else _PROOF**2
            if is_backed or (match.is_telling and match.chance < proof):
                return _Verdict(reason)
            limit = _SUSPICION if match.is_telling or match.statistic == "median" else _PROOF / 10
            if side == "above" and ((is_odd and match.is_whole) or match.chance < limit):
                return _Verdict(reason, is_certain=False)
        if (is_named and np.isnan(self._values[place]).any()) or (follows_summary and (is_named or is_short)):
            return _Verdict("is labelled as a summary")
        if is_named and side == "above":
            return _Verdict(
                "is labelled as a summary, but its numbers are not those of the rows above", is_certain=False
            )
        if side == "above" and not self._are_models and (is_odd or is_short):
            row = self._values[place]
            if body.is_outside(row, widths=1) or body.is_only_one_with_fractions(row):
                return _Verdict(_UNLIKE, is_certain=False)
        return None

    def _require_none_after_totals(self, places: list[int]) -> None:
        """A few rows under the last total are more likely to be further statistics than observations."""
        runs = [(is_summary, list(run)) for is_summary, run in groupby(places, self._reasons.__contains__)]
        for (_, before), (is_summary, run) in pairwise(runs[1:]):
            total = self._reasons.get(before[0], "")
            is_last = run is runs[-1][1] or (len(runs) == 4 and run is runs[2][1] and len(run) == 1)
            if not is_summary and is_last and len(run) <= _MOST_CLOSING_ROWS and "other rows" not in total:
                raise self._refusal(
                    run[0], f"comes after the summary on {self._table.place(self._table.rows[before[0]])}"
                )

    def _refusal(self, place: int, reason: str) -> QuizgenError:
        row = self._table.rows[place]
        return QuizgenError(
            f"{self._table.where(row)}: {quoted(caption(row))} {reason}. If it is a summary, delete it. "
            "If it belongs in the table, delete any rows that do not, and give --all-rows."
        )

    def _body(self, places: list[int]) -> Body:
        return Body(self._values[places], self._units[places])

    def _best_match(self, place: int, body: Body) -> Match | None:
        is_a_model = self._are_models and self._labels.lists_predictors(place)
        return None if is_a_model else body.match(self._values[place], self._units[place])
