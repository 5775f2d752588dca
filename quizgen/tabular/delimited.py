"""Splits a text file into rows, as CSV, TSV and their like do."""

import csv
import io
import re
from collections.abc import Iterator

from quizgen.errors import QuizgenError
from quizgen.tabular.cells import Row, require_size

# A tab comes first: where the header has one column, it leaves "Lee, Ann" in one piece.
SEPARATORS = {"\t": "tab", ",": "comma", ";": "semicolon", "|": "bar", " ": "space"}
_MARKUP = re.compile(r"```\w*|:?-{3,}:?|sep=.?")


def delimited_rows(source: str, text: str, separator: str) -> Iterator[Row]:
    """The rows that hold anything."""
    # The added empty line comes out as an empty row, unless an open quotation mark has swallowed it.
    reader = csv.reader(io.StringIO(f"{text}\n\n", newline=None), delimiter=separator, skipinitialspace=True)
    line, last, cells = 1, 1, []
    try:
        for cells in reader:
            require_size(source, line, len(cells))
            row = Row(line, tuple(map(str.strip, cells)))
            last, line = line, reader.line_num + 1
            if any(row.cells) and not _is_markup(row):
                yield row
    except csv.Error:
        raise QuizgenError(f"{source}, line {line}: a cell is too long. Is a quotation mark left open?") from None
    if cells:
        raise QuizgenError(f'{source}, line {last}: a quotation mark (") is never closed. Close it or remove it.')


def _is_markup(row: Row) -> bool:
    """A table pasted from Markdown brings its fences, and a rule under its header. Excel reads `sep=;`."""
    return all(_MARKUP.fullmatch(cell) for cell in row.cells if cell)
