"""A student, as a roster gives one, and what makes two entries the same student."""

import unicodedata

from quizgen.model.records import Record


class Student(Record, frozen=True):
    """Every field is the user's own text, and is empty where the roster lacks it."""

    name: str
    id: str = ""
    email: str = ""
    section: str = ""

    def __str__(self) -> str:
        detail = self.id or self.email
        return f"{self.name} ({detail})" if self.name and detail else self.name or detail


NAMELESS = Student("")


def name_key(name: str) -> str:
    """Names match whatever their letter case, spacing, apostrophes and Unicode composition."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().replace("’", "'").split())


def id_key(student_id: str) -> str:
    """A spreadsheet drops an ID's leading zeros."""
    key = name_key(student_id)
    return key.lstrip("0") or key[:1]
