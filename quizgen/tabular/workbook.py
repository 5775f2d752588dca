"""Excel and OpenDocument workbooks."""

import io
import zipfile
from collections.abc import Sequence
from datetime import date, time, timedelta

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from quizgen.errors import QuizgenError
from quizgen.tabular.cells import MAX_UNPACKED_BYTES, DateCell, NumberCell, Row, require_size

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def worksheets(source: str, data: bytes) -> dict[str, list[Row]]:
    """The rows that hold anything, on each visible sheet."""
    sheets = {}
    try:
        if data.startswith(_ZIP):
            _require_unpacked_size(source, data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
                require_size(source, sheet.height, sheet.width)
                top = sheet.start[0] + 1 if sheet.start else 1
                values: Sequence[Sequence[object]] = sheet.to_python(preserve_errors=True)
                rows = (Row(number, tuple(map(_text, cells))) for number, cells in enumerate(values, top))
                sheets[about.name] = [row for row in rows if any(row.cells)]
    except (CalamineError, zipfile.BadZipFile) as error:
        raise QuizgenError(
            f"{source} cannot be opened as a workbook ({error}). Save it again as CSV or .xlsx, with no password."
        ) from error
    return sheets


def _require_unpacked_size(source: str, data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise QuizgenError(f"{source} unpacks to over the limit of {MAX_UNPACKED_BYTES // 10**6} MB.")


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        # Spreadsheets show 15 digits. Any more are binary noise, as in 0.30000000000000004.
        return NumberCell(f"{value:.15g}")
    if isinstance(value, date | time | timedelta):
        return DateCell(value)
    return value.value if isinstance(value, CellError) else str(value).strip()
