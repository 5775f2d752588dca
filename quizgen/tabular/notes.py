"""Recognises the notes under a table, which are no part of it."""

import re
from collections.abc import Iterable, Iterator

from quizgen.tabular.cells import Row
from quizgen.tabular.numbers import count_numbers, parse_number
from quizgen.tabular.reader import Reading

_NOTE = re.compile(r"[#*†](\s|\w\w\w+\s)|(notes?|sources?|n\.?b\.?)\s*:|signif\. codes|\[\d+ rows x", re.IGNORECASE)
_WORD = re.compile(r"(?!(?:na|nan|null)$)[^\W\d_]{2}", re.IGNORECASE)


def is_marked_note(text: str) -> bool:
    return bool(_NOTE.match(text))


def with_whole_notes(reading: Reading) -> Reading:
    """A note under a table is one cell, however many separators its sentence holds."""
    if not reading.separator:
        return reading
    return reading._replace(rows=lambda: _with_notes_joined(reading.rows(), reading.separator))


def _with_notes_joined(rows: Iterable[Row], separator: str) -> Iterator[Row]:
    first_data_row: Row | None = None
    for row in rows:
        if first_data_row is not None and _is_sentence(row, first_data_row, separator):
            yield Row(row.number, ((separator.strip() + " ").join(row.filled),))
            continue
        if first_data_row is None and 3 * count_numbers(row.cells) >= len(row.cells) > 1:
            first_data_row = row
        yield row


def _is_sentence(row: Row, first: Row, separator: str) -> bool:
    """Whether a row is words where the table's first row has numbers."""
    if not row.cells[0][:1].isalpha() and row.cells[0][:1] not in ("#", "*", "†", "["):
        return False
    if is_marked_note(" ".join(row.cells[:3])) and not is_marked_note(" ".join(first.cells[:3])):
        return True
    if len(row.cells) <= len(first.cells) and (separator != " " or len(row.cells) == len(first.cells)):
        return False
    numbers, usual_numbers = count_numbers(row.cells), count_numbers(first.cells)
    words, usual_words = (sum(bool(_WORD.match(cell)) for cell in each.cells) for each in (row, first))
    is_prose = len(" ".join(row.cells).split()) > 2 * len(row.cells) - 1 and not any(map(parse_number, row.cells[-2:]))
    return words > usual_words and (numbers < usual_numbers or (is_prose and bool(parse_number(first.cells[-1]))))
