"""Takes the summaries and notes out of a table, and says which rows they were."""

from collections import Counter
from collections.abc import Iterator, Sequence

from quizgen.maths.prose import first_few, listed
from quizgen.solver.summaries.finding import SummaryFinder
from quizgen.solver.summaries.labels import caption, shape_of
from quizgen.tabular.cells import MISSING_NUMBER, Row, quoted
from quizgen.tabular.notes import is_marked_note
from quizgen.tabular.numbers import Numbers
from quizgen.tabular.reader import Table

_MOST_NAMED = 6
_ROWS_SAMPLED = 200


def without_summaries(
    table: Table, columns: Sequence[int], numbers: Numbers, *, all_rows: bool, are_models: bool = False
) -> tuple[Table, list[str]]:
    """The table, and a sentence that names any rows left out. `columns` are those that hold numbers."""
    left_out = dict(_notes(table, columns, numbers))
    if are_models:
        left_out |= {row.number: "is empty" for row in table.rows if {c.lower() for c in row.cells} <= MISSING_NUMBER}
    rows = [row for row in table.rows if row.number not in left_out]
    if not all_rows and rows:
        left_out |= SummaryFinder(table._replace(rows=rows), columns, numbers, are_models=are_models).summaries()
    named = [
        f"{table.place(row)}, {quoted(caption(row))}, which {left_out[row.number]}"
        for row in table.rows
        if row.number in left_out
    ]
    if len(named) > _MOST_NAMED:
        others = [str(number) for number in sorted(left_out)[_MOST_NAMED - 1 :]]
        named[_MOST_NAMED - 1 :] = [f"and likewise {listed(first_few(others, 20))}"]
    kept = table._replace(rows=[row for row in rows if row.number not in left_out])
    return kept, [f"Left out: {'; '.join(named)}."] if named else []


def _notes(table: Table, columns: Sequence[int], numbers: Numbers) -> Iterator[tuple[int, str]]:
    """A note is text with no number beside it. A bare label like the others is a row whose numbers are missing."""
    shapes = Counter(shape_of(row.filled[0]) for row in table.rows[:_ROWS_SAMPLED])
    for row in table.rows:
        if row.cells == table.header.cells or (row is table.rows[0] and _is_units(row, columns)):
            yield row.number, "repeats the header" if row.cells == table.header.cells else "gives units"
            continue
        if len(row.filled) > 1 or len(row.cells) == 1:
            continue
        text = row.filled[0]
        if text.lower() in MISSING_NUMBER or numbers.parse(text):
            continue
        if is_marked_note(text) or row.cells.index(text) in columns or 2 * shapes[shape_of(text)] <= shapes.total():
            yield row.number, "is a note"


def _is_units(row: Row, columns: Sequence[int]) -> bool:
    """Whether the row has words under the columns of numbers, and under nothing else."""
    cells = [row.cells[column] for column in columns]
    is_labelled = any(cell for column, cell in enumerate(row.cells) if column not in columns)
    has_words = any(cell.lower() not in MISSING_NUMBER for cell in cells)
    return has_words and not is_labelled and not any(character.isdecimal() for character in "".join(cells))
