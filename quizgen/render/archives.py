"""Zip archives, such as a Word file or a Canvas package, whose bytes depend only on their contents."""

from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from jinja2 import Template

_UNIX = 3
_PIECES_AT_ONCE = 50


def add_rendered(archive: ZipFile, path: str, template: Template, context: Mapping[str, object]) -> None:
    """A large file is never held whole as text."""
    stream = template.stream(context)
    stream.enable_buffering(_PIECES_AT_ONCE)
    with archive.open(_entry(path, ZIP_DEFLATED), "w") as file:
        stream.dump(file, "utf-8")


def add_png(archive: ZipFile, path: str, png: bytes) -> None:
    """A PNG file is compressed already."""
    archive.writestr(_entry(path, ZIP_STORED), png)


def _entry(path: str, compression: int) -> ZipInfo:
    """It is dated 1980 and marked as made on Unix, whenever and wherever it is written."""
    entry = ZipInfo(path)
    entry.compress_type, entry.create_system, entry.external_attr = compression, _UNIX, 0o644 << 16
    return entry
