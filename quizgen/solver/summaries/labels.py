"""What the words in a table's rows suggest about which of them are summaries."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property

from quizgen.tabular.cells import MISSING_NUMBER, Row
from quizgen.tabular.numbers import Numbers

_SUMMARY_WORD = re.compile(
    r"\b((sub|grand)?totale?s?|sums?|means?|averages?|avg|median|std|stdev|deviation|variance|skew(ness)?|kurtosis"
    r"|m(in|ax)imum|summe|gesamt|mittelwert|somme|moyenne|suma|promedio)\b|^[Σ∑]|合计|总计|合計|平均|итого",
    re.IGNORECASE,
)
# These also name people and places, so only the numbers can show that they mean a statistic.
_SHORT_WORD = re.compile(r"(min|max|s\.?[de]\.?|var|n|count|range|cv|iqr|q[13]|mode|all|overall|\d\d%):?", re.I)
_LISTS_PREDICTORS = re.compile(r"[+~]|[^\W\d]\d+\W*[^\W\d]\d")
_ROWS_SAMPLED = 200


def caption(row: Row) -> str:
    """What a message calls the row."""
    return row.cells[0] if row.cells[0][:1].isalpha() else " ".join(row.filled)


def shape_of(label: str) -> str:
    """`M1` and `M12` have one shape, and so have `Leeds` and `York`."""
    shape = re.sub(r"[^\W\d_]{2,}", "word", label)
    return re.sub(r"\d+", "0", re.sub(r"(?<![^\W\d_])[^\W\d_](?![^\W\d_])", "a", shape))


def _names_a_summary(label: str) -> bool:
    """A model's list of predictors may hold any word."""
    return bool(_SUMMARY_WORD.search(label)) and "+" not in label and "~" not in label


class Labels:
    """A row is given by its place among the table's rows."""

    def __init__(self, rows: Sequence[Row], numeric: Collection[int], numbers: Numbers) -> None:
        self._rows, self._numeric = rows, set(numeric)
        columns = zip(*(row.cells for row in rows), strict=True)
        self._uses = {column: Counter(cells) for column, cells in enumerate(columns)}
        """How often each column holds each text. A column of numbers counts only what is not a number."""
        for column in numeric:
            uses = self._uses[column]
            texts = (cell for cell in uses if cell.lower() not in MISSING_NUMBER and not numbers.parse(cell))
            self._uses[column] = Counter({text: uses[text] for text in texts})

    @cached_property
    def called_summaries(self) -> set[int]:
        """The rows that a word calls a summary. One that many rows share is a value, such as a "Total" cover."""
        most_uses = max(len(self._rows) // 3, 1)
        words = {
            column: {cell for cell, count in uses.items() if count <= most_uses and _names_a_summary(cell)}
            for column, uses in self._uses.items()
        }
        return {
            place
            for column, found in words.items()
            if found
            for place, row in enumerate(self._rows)
            if row.cells[column] in found
        }

    def has_summary_word(self, place: int) -> bool:
        return any(map(_names_a_summary, self._unique_texts(place)))

    def has_short_word(self, place: int) -> bool:
        """Whether it has a label such as `Max` or `SD`, which may or may not mean a statistic."""
        return any(map(_SHORT_WORD.fullmatch, self._unique_texts(place)))

    def lists_predictors(self, place: int) -> bool:
        return any(map(_LISTS_PREDICTORS.search, self._unique_texts(place)))

    def is_odd(self, place: int) -> bool:
        """Whether it has text where the others have numbers, or a label of another form than theirs."""
        for column, cell in enumerate(self._rows[place].cells):
            if column in self._numeric:
                if cell in self._uses[column] or (not column and not cell):
                    return True
            elif self._usual_shapes[column] not in (None, shape_of(cell)):
                return True
        return False

    def _unique_texts(self, place: int) -> list[str]:
        return [cell for column, cell in enumerate(self._rows[place].cells) if cell and self._uses[column][cell] == 1]

    @cached_property
    def _usual_shapes(self) -> dict[int, str | None]:
        """The form that most of a column's labels have near the top of the table, if there is one."""
        rows = self._rows[: min(max(len(self._rows) // 2, 3), _ROWS_SAMPLED)]
        shapes = {column: Counter(shape_of(row.cells[column]) for row in rows) for column in self._uses}
        commonest = {column: counts.most_common(1)[0] for column, counts in shapes.items()}
        return {column: shape if 3 * uses >= 2 * len(rows) else None for column, (shape, uses) in commonest.items()}
