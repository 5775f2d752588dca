"""Mends a table of models that was pasted from R, SAS or Minitab, so that each row has a cell for each heading."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import count

from quizgen.errors import QuizgenError
from quizgen.solver.measures import MEASURES
from quizgen.solver.model_table.headings import SIZES, role_of
from quizgen.tabular.cells import Row, quoted
from quizgen.tabular.delimited import delimited_rows
from quizgen.tabular.notes import is_marked_note
from quizgen.tabular.numbers import count_numbers, parse_number
from quizgen.tabular.reader import Reading, Table

_MOST_WORDS_IN_A_HEADING = 6
# A heading that takes two lines has one of these on the upper line.
_UPPER_WORDS = {
    *("number", "in", "adjusted", "adj", "root", "partial", "model", "variable", "mallows", "residual", "r-sq"),
}
_FORMULA = re.compile(r"Model (\d+): (.*~.*)")
# knitr and reprex put a mark before each line of R's output.
_KNITTED = re.compile(r"^(##|#>)")
_STARS = re.compile(r"\*+|\.|<")
_TEXT_ROLES = ("predictors", "model", "entered")


def with_whole_headings(reading: Reading) -> Reading:
    """A heading may take two rows, with "Adjusted" above "R-Square"."""
    return reading._replace(rows=lambda: _with_upper_lines_joined(reading.rows()))


def is_header(cells: Sequence[str]) -> bool:
    roles = set(map(role_of, cells))
    return bool(roles.intersection(MEASURES)) and bool(roles.intersection((*SIZES, "model")))


def _is_upper_line(row: Row) -> bool:
    words = " ".join(row.cells).lower().split()
    return set(words) <= _UPPER_WORDS and words != ["model"]


def _with_upper_lines_joined(rows: Iterable[Row]) -> Iterator[Row]:
    upper = None
    for row in rows:
        if upper and is_header(row.cells):
            above = upper.cells + ("",) * len(row.cells)
            row = Row(row.number, tuple(f"{top} {cell}".strip() for top, cell in zip(above, row.cells, strict=False)))
        upper = row if _is_upper_line(row) else None
        yield row


def spaced_anova(source: str, reading: Reading) -> Reading | None:
    """Replaces the tabs in R's anova() with spaces. Its row numbers have no heading, so tabs misplace the others."""
    rows = [row.cells for row in reading.opening()] if reading.separator == "\t" else []
    for header, first, second in zip(rows, rows[1:], rows[2:], strict=False):
        if role_of(header[0]) == "freedom" and (first[0], second[0]) == ("1", "2") and len(second) > len(header):
            text = reading.text.replace("\t", "  ")
            return reading._replace(separator=" ", rows=partial(delimited_rows, source, text, " "), text=text)
    return None


def aligned_table(source: str, reading: Reading) -> Table | None:
    """The table, if spaces part its columns."""
    lines = [_KNITTED.sub("", line) for line in re.split(r"\r\n?|\n", reading.text)]
    rows = list(_without_empty_cells(reading.opening()))
    for place, row in enumerate(rows):
        is_plain = not any(map(parse_number, row.cells)) and not re.search(r"[,;|\t]", lines[row.number - 1])
        below = rows[place + 1 : place + 2]
        if not (is_plain and below and any(map(parse_number, below[0].cells))):
            continue
        upper = lines[rows[place - 1].number - 1] if place and _is_upper_line(rows[place - 1]) else ""
        headings = _headings(f"{source}, line {row.number}", row, lines[row.number - 1], upper)
        if is_header(headings):
            body = _without_empty_cells(below for below in reading.rows() if below.number > row.number)
            header, *rows = _aligned_rows(
                source, Row(row.number, headings), list(body), _formulas(lines[: row.number - 1])
            )
            return reading.table(source, header, rows)
    return None


def _without_empty_cells(rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        if cells := tuple(cell for cell in row.cells if cell and not _KNITTED.fullmatch(cell)):
            yield Row(row.number, cells)


def _headings(where: str, row: Row, line: str, upper: str) -> tuple[str, ...]:
    """Each is the longest run of words that is known as a heading, with any words that stand above it."""
    words = list(re.finditer(r'"[^"]*"|\S+', line))
    spans, start = [], 0
    while start < len(words):
        ends = range(min(start + _MOST_WORDS_IN_A_HEADING, len(words)), start + 1, -1)
        runs = (line[words[start].start() : words[end - 1].end()] for end in ends)
        known = (end for end, run in zip(ends, runs, strict=True) if _is_one_heading(run))
        end = next(known, start + 1)
        spans.append((words[start].start(), words[end - 1].end()))
        start = end
    tops: list[list[str]] = [[] for _ in spans]
    for top in re.finditer(r"Number in|\S+", upper):
        shared = [min(end, top.end()) - max(start, top.start()) for start, end in spans]
        tops[shared.index(max(shared))].append(top[0])
    headings = tuple(" ".join([*top, line[a:b].strip('"')]) for top, (a, b) in zip(tops, spans, strict=True))
    if any(top and not role_of(heading) for top, heading in zip(tops, headings, strict=True)):
        raise QuizgenError(
            f"{where}: the words {quoted(' '.join(upper.split()))} on the line above do not line up with the headings "
            f"{quoted(' '.join(row.cells))}. Put each heading on one line, with commas between the columns."
        )
    return headings


def _is_one_heading(words: str) -> bool:
    """`model parameters` and `RSS p` are two headings, though each would be known as one."""
    pieces = words.split()
    is_pair = len(pieces) == 2 and all(map(role_of, pieces)) and pieces[0].lower() != "scaled"
    return "  " not in words and not is_pair and bool(role_of(words))


def _formulas(lines: Sequence[str]) -> dict[str, str]:
    """R's anova() lists the models above its table, and wraps a long one."""
    text = re.sub(r"(?<=[+*:~])\s*\n\s*(?!Model \d)", " ", "\n".join(line.strip() for line in lines))
    return dict(_FORMULA.findall(text))


def _aligned_rows(source: str, header: Row, body: list[Row], formulas: dict[str, str]) -> Iterator[Row]:
    """The header and then each row, all of one width. The formulas of R's anova() become a last column."""
    headings = list(header.cells)
    rows = [row for row in body if not _is_note(row, len(headings))]
    if _has_row_names(headings, rows):
        headings.insert(0, "")
    roles = [role_of(heading) for heading in headings]
    yield Row(header.number, (*headings, *(["formula"] if formulas else [])))
    for row in body:
        if _is_note(row, len(headings)):
            yield Row(row.number, (" ".join(row.cells), *[""] * (len(headings) - 1 + bool(formulas))))
            continue
        cells = _cell_for_each_heading(f"{source}, line {row.number}", list(row.cells), roles)
        yield Row(row.number, (*cells, *([formulas.get(cells[0], "…")] if formulas else [])))


def _is_note(row: Row, width: int) -> bool:
    numbers = count_numbers(row.cells)
    is_prose = len(row.cells) > width + 2 and not parse_number(row.cells[-1]) and row.cells[0].istitle() and numbers < 2
    return not numbers or is_prose or is_marked_note(" ".join(row.cells))


def _has_row_names(headings: Sequence[str], rows: Sequence[Row]) -> bool:
    if not rows or role_of(headings[0]) in _TEXT_ROLES:
        return False
    names = [row.cells[0] for row in rows]
    if not any(map(parse_number, names)):
        return bool(role_of(headings[0]))
    is_counted = any(all(name == str(n) for name, n in zip(names, count(first))) for first in (0, 1))
    # A list of predictors may take any number of words, so only the numbers in a row can be counted.
    most = max(count_numbers(row.cells) for row in rows)
    has_text = any(not parse_number(cell) and cell != "X" and not _STARS.fullmatch(cell) for cell in rows[-1].cells)
    return is_counted and most > len(headings) - has_text


def _cell_for_each_heading(where: str, cells: list[str], roles: Sequence[str | None]) -> list[str]:
    """The row's words as one cell for each heading. Spare words belong to the column of text."""
    if cells[0] == "NULL" and "freedom" in roles:
        # R's table of deviances leaves the first row blank up to the residual columns.
        cells[1:1] = [""] * (roles.index("freedom") - 1)
    if "removed" in roles and len(cells) < len(roles):
        cells.insert(roles.index("removed"), "")
    text = next(
        (roles.index(role) for role in _TEXT_ROLES if role in roles and not _holds_count(cells, roles, role)), None
    )
    if text is None:
        cells = [cell for cell in cells if not _STARS.fullmatch(cell) and cell != "X"]
    spare = len(cells) - len(roles)
    if spare > 0 and text is not None:
        cells[text : text + spare + 1] = [" ".join(cells[text : text + spare + 1])]
    elif spare > 0 or any(
        role in (*MEASURES, *SIZES) for role in roles[len(cells) :] if not _is_test_column(role, roles)
    ):
        raise QuizgenError(
            f"{where}: {quoted(' '.join(cells))} has {len(cells)} values under {len(roles)} headings, so it is not "
            "clear which is which. Put commas between the columns."
        )
    return cells + [""] * -spare


def _holds_count(cells: Sequence[str], roles: Sequence[str | None], role: str) -> bool:
    """Minitab heads a count `Vars`, and ends its rows with marks."""
    return role == "predictors" and "".join(cells[roles.index(role) : roles.index(role) + 1]).isdecimal()


def _is_test_column(role: str | None, roles: Sequence[str | None]) -> bool:
    """R's anova() follows each model's figures with a test, which the first model lacks."""
    if role == "size":
        return "freedom" in roles or "parameters" in roles
    return "freedom" in roles and role in ("F", "D") and ("RSS" in roles or roles.count("D") > 1)
