"""Leaves out the rows that summarise or annotate a table. Their numbers are the evidence, and their labels back it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import dropwhile, groupby, pairwise
from typing import NamedTuple

import numpy as np

from quizgen.errors import QuizgenError
from quizgen.maths.prose import listed
from quizgen.solver.inputs import MISSING_NUMBER
from quizgen.solver.summary_statistics import Body, Match
from quizgen.tabular.cells import Row, quoted
from quizgen.tabular.notes import is_marked_note
from quizgen.tabular.numbers import Numbers
from quizgen.tabular.reader import Table

_MOST_COLUMNS, _MOST_CLOSING_ROWS, _MOST_NAMED = 12, 16, 6
# An agreement that is rarer by accident than the first settles the matter. One commoner than the second is ignored.
_PROOF, _SUSPICION = 0.002, 0.01
_UNLIKE = "is unlike the rows above, in its label and in its numbers"
_SUMMARY_WORD = re.compile(
    r"\b((sub|grand)?totale?s?|sums?|means?|averages?|avg|median|std|stdev|deviation|variance|skew(ness)?|kurtosis"
    r"|m(in|ax)imum|summe|gesamt|mittelwert|somme|moyenne|suma|promedio)\b|^[Σ∑]|合计|总计|合計|平均|итого",
    re.IGNORECASE,
)
# These also name people and places, so only the numbers can show that they mean a statistic.
_SHORT_WORD = re.compile(r"(min|max|s\.?[de]\.?|var|n|count|range|cv|iqr|q[13]|mode|all|overall|\d\d%):?", re.I)
_LISTS_PREDICTORS = re.compile(r"[+~]|[^\W\d]\d+\W*[^\W\d]\d")


class _Verdict(NamedTuple):
    reason: str
    """Completes "it …"."""
    is_certain: bool = True


def without_summaries(
    table: Table, columns: Sequence[int], numbers: Numbers, *, all_rows: bool, are_models: bool = False
) -> tuple[Table, list[str]]:
    """`columns` are those of numbers. Also gives sentences that name the rows left out."""
    left_out = dict(_notes(table, columns, numbers))
    if are_models:
        left_out |= {row.number: "is empty" for row in table.rows if {c.lower() for c in row.cells} <= MISSING_NUMBER}
    rows = [row for row in table.rows if row.number not in left_out]
    if not all_rows and rows:
        left_out |= _Rows(table._replace(rows=rows), columns, numbers, are_models=are_models).summaries()
    named = [
        f"{table.place(row)}, {quoted(_caption(row))}, which {left_out[row.number]}"
        for row in table.rows
        if row.number in left_out
    ]
    if len(named) > _MOST_NAMED:
        others = [str(number) for number in sorted(left_out)[_MOST_NAMED - 1 :]]
        named[_MOST_NAMED - 1 :] = [f"and likewise {listed(others) if len(others) < 20 else f'{len(others)} more'}"]
    kept = table._replace(rows=[row for row in rows if row.number not in left_out])
    return kept, [f"Left out: {'; '.join(named)}."] if named else []


def _caption(row: Row) -> str:
    return row.cells[0] if row.cells[0][:1].isalpha() else " ".join(row.filled)


def _notes(table: Table, columns: Sequence[int], numbers: Numbers) -> Iterator[tuple[int, str]]:
    """A note is text with no number beside it. A bare label like the others is a row whose numbers are missing."""
    shapes = Counter(_shape(row.filled[0]) for row in table.rows[:200])
    for row in table.rows:
        if row.cells == table.header.cells or (row is table.rows[0] and _is_units(row, columns)):
            yield row.number, "repeats the header" if row.cells == table.header.cells else "gives units"
            continue
        if len(row.cells) - row.cells.count("") > 1 or len(row.cells) == 1:
            continue
        text = row.filled[0]
        if text.lower() in MISSING_NUMBER or numbers.parse(text):
            continue
        if is_marked_note(text) or row.cells.index(text) in columns or 2 * shapes[_shape(text)] <= shapes.total():
            yield row.number, "is a note"


def _is_units(row: Row, columns: Sequence[int]) -> bool:
    """Words under every column of numbers, and under nothing else."""
    cells = [row.cells[column] for column in columns]
    is_labelled = any(cell for column, cell in enumerate(row.cells) if column not in columns)
    has_words = any(cell.lower() not in MISSING_NUMBER for cell in cells)
    return has_words and not is_labelled and not any(character.isdecimal() for character in "".join(cells))


def _names_a_summary(label: str) -> bool:
    """A model's list of predictors may hold any word."""
    return bool(_SUMMARY_WORD.search(label)) and "+" not in label and "~" not in label


def _shape(label: str) -> str:
    """`M1` and `M12` have one shape, and so have `Leeds` and `York`."""
    shape = re.sub(r"[^\W\d_]{2,}", "word", label)
    return re.sub(r"\d+", "0", re.sub(r"(?<![^\W\d_])[^\W\d_](?![^\W\d_])", "a", shape))


class _Rows:
    def __init__(self, table: Table, columns: Sequence[int], numbers: Numbers, *, are_models: bool) -> None:
        """Observations resemble each other. Models need not, and the label of one may list its predictors."""
        self._are_models = are_models
        self._table, self._numbers, self._numeric = table, numbers, set(columns)
        cells = [[numbers.estimate(row.cells[column]) for row in table.rows] for column in columns[:_MOST_COLUMNS]]
        # Numbers too large to square are refused later, by name.
        self._values, self._units = np.clip(np.array(cells, dtype=float).T, -1e100, 1e100)
        self._found: dict[int, str] = {}

    def summaries(self) -> dict[int, str]:
        """Why each summary is one, by its line."""
        gaps = np.isnan(self._values)
        places = np.flatnonzero(~gaps.all(axis=1)).tolist()
        self._subtotals(places)
        self._closing(places, "above")
        # A stray row with gaps in it must not hide the summaries above it.
        whole = list(dropwhile(lambda place: place in self._found or gaps[place].any(), reversed(places)))[::-1]
        if any(place not in self._found for place in places[len(whole) :]):
            self._closing(whole, "above")
        self._require_none_after_totals([place for place in places if place in self._found or not gaps[place].any()])
        places = [place for place in reversed(places) if place not in self._found]
        self._subtotals(places, "below")
        self._closing(places, "below")
        return {self._table.rows[place].number: reason for place, reason in self._found.items()}

    def _subtotals(self, places: list[int], side: str = "above") -> None:
        """Rows anywhere that sum up their group, or all the other rows."""
        first, slack = np.nan_to_num(self._values[:, 0]), np.nan_to_num(self._units[:, 0])
        suspects = self._labelled | set(np.flatnonzero(np.abs(2 * first - first.sum()) <= slack).tolist())
        kept: list[int] = []
        start, running = 0, 0.0
        for index, (place, value, unit) in enumerate(zip(places, first[places], slack[places], strict=True)):
            if place in suspects or (value and abs(running - value) <= unit):
                groups = {f"the rows {side}": kept[start:], f"all the rows {side}": kept if start else []}
                if 0 < index < len(places) - 1 and side == "above":
                    groups["the other rows"] = kept + places[index + 1 :]
                if reason := self._sums_up(place, groups):
                    self._found[place], start, running = reason, len(kept), 0.0
                    continue
            kept.append(place)
            running += value

    def _sums_up(self, place: int, groups: dict[str, list[int]]) -> str:
        for whose, group in groups.items():
            match = self._match(place, self._body(group)) if len(group) > 1 else None
            if match is None or not match.statistic.startswith(("sum", "mean")):
                continue
            # Every row has been tried, so an accident is that much likelier.
            is_rare = match.statistic == "sum" and match.is_whole and match.chance * len(self._values) < _PROOF
            if (place in self._labelled and match.is_whole) or (is_rare and match.is_telling):
                return f"holds the {match.statistic} of {whose}"
        return ""

    def _closing(self, places: list[int], side: str, *, is_next_to_summary: bool = False) -> None:
        """The block of statistics that ends the table or, read upwards, opens it."""
        doubt: tuple[int, str] | None = None
        for end in range(max(len(places) - _MOST_CLOSING_ROWS, 2), len(places)):
            rows = [place for place in places[:end] if place not in self._found]
            if len(rows) < 2 or not self._may_close(places[end:], len(rows)):
                continue
            body, verdicts = self._body(rows), dict[int, _Verdict | None]()
            for place in places[end:]:
                follows = any(verdict and verdict.is_certain for verdict in verdicts.values())
                verdicts[place] = self._verdict(place, body, side, follows_summary=follows)
                if is_next_to_summary and place == places[-1] and side == "above":
                    verdicts[place] = verdicts[place] or self._suspicion(place, body)
            if all(verdict and verdict.is_certain for verdict in verdicts.values()):
                self._found |= {place: verdict.reason for place, verdict in verdicts.items() if verdict}
                self._closing(places[:end], side, is_next_to_summary=True)
                return
            doubt = doubt or self._doubt(verdicts, body if len(rows) > len(verdicts) and side == "above" else None)
        if doubt:
            raise self._refusal(*doubt)

    def _may_close(self, block: list[int], count: int) -> bool:
        """Spares a large table the statistics of rows that nothing points to."""
        return count < 500 or len(block) == 1 or block[0] in self._labelled or not self._is_like_others(block[0])

    def _is_like_others(self, place: int) -> bool:
        """Whether its numbers are written to the same places as those of the row before it."""
        return place not in self._found and bool(np.all(self._units[place] == self._units[place - 1]))

    def _doubt(self, verdicts: dict[int, _Verdict | None], body: Body | None) -> tuple[int, str] | None:
        """About a block that is not all summaries. With no `body` to trust, only a row's own verdict counts."""
        if all(verdicts.values()):
            return next((place, v.reason) for place, v in verdicts.items() if v and not v.is_certain)
        skipped = next(place for place, verdict in verdicts.items() if not verdict)
        for place in verdicts:
            match = None if body is None or place in self._found else self._match(place, body)
            if match and match.is_whole and match.is_telling and match.chance < _PROOF**2 and match.counts_every_row:
                summary = f"the {match.statistic} on {self._table.place(self._table.rows[place])}"
                return skipped, f"{'is not counted in' if skipped < place else 'comes after'} {summary}"
        return None

    def _suspicion(self, place: int, body: Body) -> _Verdict | None:
        """Less evidence is needed against the row just above a summary."""
        if (match := self._match(place, body)) and match.chance < _SUSPICION:
            return _Verdict(f"holds the {match.statistic} of the rows above", is_certain=False)
        if not self._are_models and self._is_odd(place) and body.is_outside(self._values[place], widths=0):
            return _Verdict(_UNLIKE, is_certain=False)
        return None

    def _verdict(self, place: int, body: Body, side: str, *, follows_summary: bool) -> _Verdict | None:
        if place in self._found:
            return _Verdict(self._found[place])
        match, words = self._match(place, body), self._words(place)
        is_named = any(map(_names_a_summary, words))
        is_short = any(map(_SHORT_WORD.fullmatch, words))
        is_odd = self._is_odd(place)
        # Nobody counts models or takes their variance unannounced, and small round numbers often seem to.
        is_usual = (
            match is not None and side == "above" and match.statistic.startswith(("sum", "mean", "large", "small"))
        )
        if match is not None and (is_usual or not self._are_models or is_named or is_short or follows_summary):
            reason = f"holds the {match.statistic} of the rows {side}"
            stands_out = is_short or (is_odd and body.count > 2 and np.sum(~np.isnan(self._values[place])) > 1)
            is_backed = is_named or follows_summary or (stands_out and match.chance < 10 * _SUSPICION)
            if is_backed or (match.is_telling and match.chance < (_PROOF if match.is_whole else _PROOF**2)):
                return _Verdict(reason)
            limit = _SUSPICION if match.is_telling or match.statistic == "median" else _PROOF / 10
            if side == "above" and ((is_odd and match.is_whole) or match.chance < limit):
                return _Verdict(reason, is_certain=False)
        if (is_named and np.isnan(self._values[place]).any()) or (follows_summary and (is_named or is_short)):
            return _Verdict("is labelled as a summary")
        if is_named and side == "above":
            return _Verdict("is labelled as a summary, but its numbers are not those of the rows above", False)
        if side == "above" and not self._are_models and (is_odd or is_short):
            row = self._values[place]
            if body.is_outside(row, widths=1) or body.is_only_one_with_fractions(row):
                return _Verdict(_UNLIKE, is_certain=False)
        return None

    def _require_none_after_totals(self, places: list[int]) -> None:
        """A few rows under the last total are more likely to be further statistics than observations."""
        runs = [(is_summary, list(run)) for is_summary, run in groupby(places, self._found.__contains__)]
        for (_, before), (is_summary, run) in pairwise(runs[1:]):
            total = self._found.get(before[0], "")
            is_last = run is runs[-1][1] or (len(runs) == 4 and run is runs[2][1] and len(run) == 1)
            if not is_summary and is_last and len(run) <= _MOST_CLOSING_ROWS and "other rows" not in total:
                raise self._refusal(
                    run[0], f"comes after the summary on {self._table.place(self._table.rows[before[0]])}"
                )

    def _refusal(self, place: int, reason: str) -> QuizgenError:
        row = self._table.rows[place]
        return QuizgenError(
            f"{self._table.where(row)}: {quoted(_caption(row))} {reason}. If it is a summary, delete it. "
            "If it belongs in the table, delete any rows that do not, and give --all-rows."
        )

    def _body(self, places: list[int]) -> Body:
        return Body(self._values[places], self._units[places])

    def _match(self, place: int, body: Body) -> Match | None:
        is_a_model = self._are_models and any(map(_LISTS_PREDICTORS.search, self._words(place)))
        return None if is_a_model else body.match(self._values[place], self._units[place])

    @cached_property
    def _labels(self) -> dict[int, Counter[str]]:
        """What each column holds besides numbers."""
        columns = dict(enumerate(zip(*(row.cells for row in self._table.rows), strict=True)))
        labels = {column: Counter(cells) for column, cells in columns.items()}
        for column in self._numeric:
            texts = (cell for cell in labels[column] if cell.lower() not in MISSING_NUMBER)
            labels[column] = Counter({c: labels[column][c] for c in texts if not self._numbers.parse(c)})
        return labels

    @cached_property
    def _labelled(self) -> set[int]:
        """The rows that a word calls a summary. One that many rows share is a value, such as a "Total" cover."""
        count = len(self._table.rows)
        words = {
            column: {cell for cell, uses in labels.items() if uses <= max(count // 3, 1) and _names_a_summary(cell)}
            for column, labels in self._labels.items()
        }
        return {
            place
            for column, found in words.items()
            if found
            for place, row in enumerate(self._table.rows)
            if row.cells[column] in found
        }

    def _words(self, place: int) -> list[str]:
        """The row's text that no other row has."""
        cells = self._table.rows[place].cells
        return [cell for column, cell in enumerate(cells) if cell and self._labels[column][cell] == 1]

    def _is_odd(self, place: int) -> bool:
        """Whether it has text where the others have numbers, or a label of another form than theirs."""
        for column, cell in enumerate(self._table.rows[place].cells):
            if column in self._numeric:
                if cell in self._labels[column] or (not column and not cell):
                    return True
            elif self._usual_shapes[column] not in (None, _shape(cell)):
                return True
        return False

    @cached_property
    def _usual_shapes(self) -> dict[int, str | None]:
        """The form that nearly all of a column's labels have near the top of the table, if there is one."""
        rows = self._table.rows[: min(max(len(self._table.rows) // 2, 3), 200)]
        shapes = {column: Counter(_shape(row.cells[column]) for row in rows) for column in self._labels}
        commonest = {column: counts.most_common(1)[0] for column, counts in shapes.items()}
        return {column: shape if 3 * uses >= 2 * len(rows) else None for column, (shape, uses) in commonest.items()}
