"""The names of the files in a quiz's folder, including those made from a student's name and ID."""

import re
import sys
import unicodedata

from quizgen.model.students import Student

RESPONSES_FILE = "responses.csv"
SPARE_RESPONSES_FILE = "responses-blank.csv"
OVERRIDES_FILE = "overrides.csv"
MARKS_FILE = "marks.csv"
REPORT_FILE = "report.html"
GRADEBOOK_FILE = "gradebook.csv"
FEEDBACK_FOLDER = "feedback"
PAPERS_FOLDER = "papers"

_LONGEST_FILE_NAME = 60
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def file_stem(student: Student) -> str:
    """A name that any system accepts."""
    parts = [_hyphenated(student.name)[: _LONGEST_FILE_NAME // 2], _hyphenated(student.id)]
    stem = "-".join(filter(None, parts))[:_LONGEST_FILE_NAME]
    if _WINDOWS_DEVICES.fullmatch(stem):
        return f"student-{stem}"
    return stem or "student"


def _hyphenated(text: str) -> str:
    """The text's words, without any letter that this system cannot put in a file's name."""
    encoding = sys.getfilesystemencoding()
    letters = unicodedata.normalize("NFC", text).encode(encoding, errors="ignore").decode(encoding)
    return "-".join(re.findall(r"\w+", letters))
