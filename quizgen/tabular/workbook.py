"""Reads the rows of Excel and OpenDocument workbooks."""

import io
import zipfile
import zlib
from collections.abc import Sequence
from datetime import date, time, timedelta
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from quizgen.errors import QuizgenError
from quizgen.tabular.cells import MAX_UNPACKED_BYTES, DateCell, FormulaCell, NumberCell, Row, require_size
from quizgen.tabular.unsaved_formulas import Formulas, unsaved_formulas

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def worksheets(source: str, data: bytes) -> dict[str, list[Row]]:
    """The rows that hold anything, on each visible sheet."""
    sheets, formulas = {}, {}
    try:
        if data.startswith(_ZIP):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _require_unpacked_size(source, archive)
                formulas = unsaved_formulas(archive)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for metadata in workbook.sheets_metadata:
            if metadata.typ == SheetTypeEnum.WorkSheet and metadata.visible == SheetVisibleEnum.Visible:
                sheet = workbook.get_sheet_by_name(metadata.name, load_merged_cells=False)
                sheets[metadata.name] = _rows(source, sheet, formulas.get(metadata.name, {}))
    except (CalamineError, zipfile.BadZipFile, zlib.error, ParseError, KeyError) as error:
        raise QuizgenError(
            f"{source} cannot be opened as a workbook ({error}). Save it again as CSV or .xlsx, with no password."
        ) from error
    return sheets


def _require_unpacked_size(source: str, archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise QuizgenError(f"{source} unpacks to over the limit of {MAX_UNPACKED_BYTES // 10**6} MB.")


def _rows(source: str, sheet: CalamineSheet, formulas: Formulas) -> list[Row]:
    corners = [corner for corner in (sheet.start, sheet.end, *formulas) if corner]
    if not corners:
        return []
    (top, bottom), (left, right) = ((min(places), max(places)) for places in zip(*corners, strict=True))
    require_size(source, bottom - top + 1, right - left + 1)
    grid = [[""] * (right - left + 1) for _ in range(top, bottom + 1)]
    first_row, first_column = sheet.start or (top, left)
    values: Sequence[Sequence[object]] = sheet.to_python(preserve_errors=True)
    for cells, found in zip(grid[first_row - top :], values, strict=False):
        cells[first_column - left : first_column - left + len(found)] = map(_text, found)
    for (row, column), formula in formulas.items():
        grid[row - top][column - left] = FormulaCell(formula)
    return [Row(number, tuple(cells)) for number, cells in enumerate(grid, top + 1) if any(cells)]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        # Spreadsheets show 15 digits. Any more are binary noise, as in 0.30000000000000004.
        return NumberCell(f"{value:.15g}")
    if isinstance(value, date | time | timedelta):
        return DateCell(value)
    return value.value if isinstance(value, CellError) else str(value).strip()
