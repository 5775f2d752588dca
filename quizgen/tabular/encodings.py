"""Turns the bytes of a user's file into text."""

import locale
import re
from typing import NamedTuple

import chardet

from quizgen.errors import QuizgenError
from quizgen.tabular.cells import MAX_FILE_BYTES, quoted

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_CODE_PAGES = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("gb18030", "big5hkscs", "cp932", "cp949"),
)
# A few names are thin evidence, so a close call goes to the commonest page. Otherwise Muñoz is often read as Muńoz.
_WEIGHTS: dict[str | None, float] = {"cp1252": 1.1}
# Excel writes the code page of the computer that it runs on. Windows-1252 is no evidence, since computers that are set
# up in English have it in every country.
_LOCAL_CODE_PAGE = re.compile(r"cp(874|9\d\d|125[^2])")


class Encoding(NamedTuple):
    name: str = "utf-8"
    is_guess: bool = False


def decode(source: str, data: bytes, given: str | None = None) -> tuple[str, Encoding]:
    """A file in UTF-8 or UTF-16 is read as such whatever is `given`, since one --encoding serves several files."""
    local = locale.getencoding()
    pages = (given,) if given else (local,) if _LOCAL_CODE_PAGE.fullmatch(local) else _CODE_PAGES
    try:
        candidates = chardet.detect_all(
            data,
            ignore_threshold=True,
            max_bytes=MAX_FILE_BYTES,
            include_encodings=_UNICODE + pages,
            no_match_encoding=pages[0],
            compat_names=False,
        )
    except ValueError:
        raise QuizgenError(f"Unknown encoding {quoted(pages[0])}. Give one such as utf-8 or cp1250.") from None
    name = max(candidates, key=lambda found: found["confidence"] * _WEIGHTS.get(found["encoding"], 1))["encoding"]
    if name is None:
        raise QuizgenError(f"{source} is neither text nor a workbook. Save it as CSV or .xlsx.")
    encoding = Encoding() if name == "ascii" else Encoding(name, is_guess=not given and name not in _UNICODE)
    return data.decode(encoding.name, errors="replace").removeprefix("\ufeff"), encoding
