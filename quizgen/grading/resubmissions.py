"""Chooses among the rows of a student who answered more than once."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Literal

from quizgen.errors import QuizgenError
from quizgen.grading.responses import Entry, Responses
from quizgen.maths.prose import first_few, listed
from quizgen.tabular.cells import quoted

Keep = Literal["first", "last"]

_DATE_FORMATS = (
    "%Y %m %d",
    "%m %d %Y",
    "%d %m %Y",
    "%m %d %y",
    "%d %m %y",
    "%d %B %Y",
    "%B %d %Y",
    "%d %b %Y",
    "%b %d %Y",
)
_CLOCK_FORMATS = (" %H:%M:%S", " %H:%M", " %I:%M:%S %p", " %I:%M %p", "")
# Fractions of a second and the time zone are dropped.
_ZONE = re.compile(r"(?<=:\d\d)\.\d+| ?(?:(?:GMT|UTC)?[+-]\d\d?(?::?\d\d)?|Z|(?![AP]M)\b[A-Z]{2,5})$")


def one_row_each(
    responses: Responses, groups: Sequence[list[Entry]], keep: Keep | None
) -> tuple[list[Entry], list[str]]:
    """One row of each group. A row with no answers is no submission, and gives way to one that has some."""
    groups = [[entry for entry in group if entry.answers] or group[:1] for group in groups]
    repeated = [group for group in groups if len(group) > 1]
    if repeated and not keep:
        repeats = first_few([f"{_name_of(group)} is on {_places_of(group)}" for group in repeated])
        raise QuizgenError(
            f"{responses.source} repeats a student: {'; '.join(repeats)}. Give --keep first or --keep last to mark one "
            "submission of each. If they are different people, give each their own ID in a column headed 'id'."
        )
    formats = _date_formats(responses.entries) if repeated else []
    kept, notes = [], []
    for group in groups:
        kept.append(group[0] if len(group) == 1 else _row_to_keep(responses.source, group, formats, keep))
        if len(group) > 1:
            basis = "by its time" if formats and all(entry.time for entry in group) else "in the file"
            notes.append(
                f"{_name_of(group)} is on {_places_of(group)}. The {keep} {basis} is marked: {kept[-1].place}."
            )
    return kept, notes


def _name_of(group: list[Entry]) -> str:
    return quoted(group[0].person.student.name or str(group[0].person.student))


def _places_of(group: list[Entry]) -> str:
    return listed(first_few([entry.place for entry in group]))


def _row_to_keep(source: str, group: list[Entry], formats: list[str], keep: Keep | None) -> Entry:
    """A file may be sorted by name, so its times decide if it has any."""
    end = 0 if keep == "first" else -1
    if not (formats and all(entry.time for entry in group)):
        return group[end]
    choices = [sorted(group, key=lambda row: _parsed_time(row.time, each) or datetime.min)[end] for each in formats]
    if all(choice is choices[0] for choice in choices):
        return choices[0]
    raise QuizgenError(
        f"{source}: the dates on {_places_of(group)} could have the day or the month first, "
        f"so it is not clear which is {keep}. Delete the row that you do not want."
    )


def _date_formats(entries: list[Entry]) -> list[str]:
    """The ways of writing a date that fit every time in the file. One that puts the rows in order is preferred."""
    times = [entry.time for entry in entries if entry.time and entry.answers]
    fitting = [each for each in _DATE_FORMATS if times and all(_parsed_time(time, each) for time in times)]
    parsed = {each: [_parsed_time(time, each) or datetime.min for time in times] for each in fitting}
    return [each for each in fitting if parsed[each] == sorted(parsed[each])] or fitting


def _parsed_time(text: str, date_format: str) -> datetime | None:
    plain = " ".join(re.sub(r"[/.,-]|(?<=\d)T", " ", _ZONE.sub("", text) if ":" in text else text).split())
    for clock_format in _CLOCK_FORMATS:
        with suppress(ValueError):
            return datetime.strptime(plain, date_format + clock_format)
    return None
