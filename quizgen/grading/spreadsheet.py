"""Recognises answers that a spreadsheet has changed, so that no student loses a mark for it unseen."""

import re

from quizgen.maths.tolerance import within
from quizgen.model.problem import ChoicePart, NumberPart, Part
from quizgen.tabular.cells import DateCell, FormulaCell, NumberCell

_DATE_ADVICE = "This looks like a date, which a spreadsheet makes of a fraction such as 3/4."
_FORMULA_ADVICE = "This is a formula that the workbook holds no value for."

_DAY, _MONTH = r"(?:0?[1-9]|[12]\d|3[01])", r"(?:0?[1-9]|1[0-2])"
_YEAR = r"(?:19|20)\d\d"
_MONTH_NAME = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    rf"(?:(?:{_DAY}[/.-]{_MONTH}|{_MONTH}[/.-]{_DAY})[/.-](?:{_YEAR}|\d\d)|{_YEAR}[/-]{_MONTH}[/-]{_DAY}"
    rf"|\d\d?[ ./-]+{_MONTH_NAME}(?:[ ,/-]+\d+)?|{_MONTH_NAME}[ /-]+\d+(?:[ ,/-]+\d+)?)(?:[ T][\d:]+(?: ?[ap]m)?)?",
    re.IGNORECASE,
)
# Spreadsheets number days from 1900. These are the years 2020 to 2049.
_DAY_NUMBERS = range(43_831, 54_789)


def why_unreadable(part: Part, cell: str) -> str:
    """Why the cell cannot be taken for the student's answer, if it cannot."""
    if isinstance(cell, FormulaCell):
        return _FORMULA_ADVICE
    if part.type == "written":
        return ""
    is_date = isinstance(cell, DateCell) or _DATE.fullmatch(cell)
    return _DATE_ADVICE if is_date and not (isinstance(part, ChoicePart) and cell in part.choices) else ""


def why_doubtful(part: Part, cell: str) -> str | None:
    """Why a wrong answer may not be what the student typed."""
    if not isinstance(part, NumberPart):
        return None
    if part.in_percent and isinstance(cell, NumberCell) and within(100 * float(cell), part.value, part.tolerance):
        return "A workbook holds a percentage such as 22% as 0.22, so this may have been typed with its % sign."
    if not re.fullmatch(r"-?[0-9]{4,12}", cell):
        return None
    if part.decimals and within(int(cell) / 1000, part.value, part.tolerance):
        return "A spreadsheet may have taken the decimal mark for a thousands separator, and dropped it."
    if int(cell) in _DAY_NUMBERS and abs(part.value) < _DAY_NUMBERS.start / 10:
        return "This may be the number of a date, which a spreadsheet makes of a fraction such as 3/4."
    return None
