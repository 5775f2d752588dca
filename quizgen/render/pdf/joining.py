"""Joins the batches of a long PDF."""

from collections.abc import Iterable
from io import BytesIO

from pypdf import PdfReader, PdfWriter


def page_count(pdf: bytes) -> int:
    return len(PdfReader(BytesIO(pdf)).pages)


def joined(first: bytes, others: Iterable[bytes]) -> bytes:
    """The result has the first one's title, and every one's bookmarks."""
    whole = PdfWriter(clone_from=BytesIO(first))
    for pdf in others:
        whole.append(BytesIO(pdf))
    saved = BytesIO()
    whole.write(saved)
    return saved.getvalue()
