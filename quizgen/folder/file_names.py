"""Turns a student's name and ID into a file name that any system accepts."""

import re
import unicodedata

from quizgen.model.students import Student

_LONGEST_FILE_NAME = 60
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def file_stem(student: Student) -> str:
    words = re.sub(r"[^\w]+", "-", unicodedata.normalize("NFC", student.name)).strip("-")[: _LONGEST_FILE_NAME // 2]
    stem = "-".join(filter(None, [words, re.sub(r"[^\w]+", "-", student.id).strip("-")]))[:_LONGEST_FILE_NAME]
    return stem if stem and not _WINDOWS_DEVICES.fullmatch(stem) else f"student{stem and '-'}{stem}"
