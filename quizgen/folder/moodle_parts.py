"""Cuts a Moodle file that is too large for a stock site into files that can each be uploaded."""

from collections.abc import Iterator

from quizgen.render.formats import FORMATS, MOODLE_UPLOAD_LIMIT

(MOODLE_FILE,) = FORMATS["moodle"]
PARTS_FOLDER = "moodle-parts"
PARTS_NOTE = (
    f"{MOODLE_FILE} is over 2 MB, which is all that some sites accept. "
    f"If yours refuses it, import each file in {PARTS_FOLDER}/ instead."
)
_QUESTION, _CATEGORY, _END = b"<question ", b'type="category"', b"</quiz>"


def moodle_parts(whole: bytes) -> dict[str, bytes]:
    """None are needed for a file within the limit."""
    parts = list(_split_by_size(whole)) if len(whole) > MOODLE_UPLOAD_LIMIT else []
    return {f"{PARTS_FOLDER}/{number}-of-{len(parts)}.xml": part for number, part in enumerate(parts, 1)}


def _split_by_size(whole: bytes) -> Iterator[bytes]:
    """Each part repeats the category that it starts in. Every < in a text is escaped, so the tag marks a question."""
    opening, *questions = whole.rpartition(_END)[0].split(_QUESTION)
    part, category = bytearray(opening), b""
    for question in questions:
        if len(part) + len(_QUESTION + question + _END) > MOODLE_UPLOAD_LIMIT:
            yield bytes(part + _END)
            part = bytearray(opening + category)
        part += _QUESTION + question
        if question.startswith(_CATEGORY):
            category = _QUESTION + question
    yield bytes(part + _END)
