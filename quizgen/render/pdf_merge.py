"""Joins the batches of a long PDF."""

from io import BytesIO

import pikepdf


def page_count(pdf: bytes) -> int:
    with pikepdf.open(BytesIO(pdf)) as document:
        return len(document.pages)


def merged(pdfs: list[bytes]) -> bytes:
    """Keeps the first one's title, and every one's bookmarks."""
    whole, *others = (pikepdf.open(BytesIO(pdf)) for pdf in pdfs)
    with whole.open_outline() as outline:
        for other in others:
            whole.pages.extend(other.pages)
            for bookmark in other.open_outline().root:
                assert isinstance(bookmark.destination, pikepdf.Array)
                destination = pikepdf.Array([whole.copy_foreign(bookmark.destination[0]), pikepdf.Name.Fit])
                outline.root.append(pikepdf.OutlineItem(bookmark.title, destination))
    saved = BytesIO()
    whole.save(
        saved, deterministic_id=True, fix_metadata_version=False, stream_decode_level=pikepdf.StreamDecodeLevel.none
    )
    return saved.getvalue()
