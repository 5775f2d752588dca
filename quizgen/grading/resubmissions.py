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

_DAYS = ("%Y %m %d", "%m %d %Y", "%d %m %Y", "%m %d %y", "%d %m %y", "%d %B %Y", "%B %d %Y", "%d %b %Y", "%b %d %Y")
_HOURS = (" %H:%M:%S", " %H:%M", " %I:%M:%S %p", " %I:%M %p", "")
_ZONE = re.compile(r"(?<=:\d\d)\.\d+| ?(?:(?:GMT|UTC)?[+-]\d\d?(?::?\d\d)?|Z|(?![AP]M)\b[A-Z]{2,5})$")


def one_each(responses: Responses, groups: Sequence[list[Entry]], keep: Keep | None) -> tuple[list[Entry], list[str]]:
    """One row of each group. A row with no answers is no submission, and gives way to one that has some."""
    groups = [[entry for entry in group if entry.answers] or group[:1] for group in groups]
    repeated = [group for group in groups if len(group) > 1]
    if repeated and not keep:
        repeats = first_few([f"{_who(group)} is on {_places(group)}" for group in repeated])
        raise QuizgenError(
            f"{responses.source} repeats a student: {'; '.join(repeats)}. Give --keep first or --keep last to mark one "
            "submission of each. If they are different people, give each their own ID in a column headed 'id'."
        )
    orders = _day_orders(responses.entries) if repeated else []
    kept, notes = [], []
    for group in groups:
        kept.append(group[0] if len(group) == 1 else _chosen(responses.source, group, orders, keep))
        if len(group) > 1:
            basis = "by its time" if orders and all(entry.time for entry in group) else "in the file"
            notes.append(f"{_who(group)} is on {_places(group)}. The {keep} {basis} is marked: {kept[-1].place}.")
    return kept, notes


def _who(group: list[Entry]) -> str:
    return quoted(group[0].person.student.name or str(group[0].person.student))


def _places(group: list[Entry]) -> str:
    return listed(first_few([entry.place for entry in group]))


def _chosen(source: str, group: list[Entry], orders: list[str], keep: Keep | None) -> Entry:
    """A file may be sorted by name, so its times decide if it has any."""
    end, timed = 0 if keep == "first" else -1, orders if all(entry.time for entry in group) else []
    choices = [sorted(group, key=lambda entry: _time(entry.time, order) or datetime.min)[end] for order in timed]
    if all(choice is choices[0] for choice in choices):
        return choices[0] if choices else group[end]
    raise QuizgenError(
        f"{source}: the dates on {_places(group)} could have the day or the month first, so it is not clear which is "
        f"{keep}. Delete the row that you do not want."
    )


def _day_orders(entries: list[Entry]) -> list[str]:
    """The ways of writing a day that fit every time in the file. One that puts the rows in order is preferred."""
    times = [entry.time for entry in entries if entry.time and entry.answers]
    fitting = [order for order in _DAYS if times and all(_time(time, order) for time in times)]
    read = {order: [_time(time, order) or datetime.min for time in times] for order in fitting}
    return [order for order in fitting if read[order] == sorted(read[order])] or fitting


def _time(text: str, day_order: str) -> datetime | None:
    plain = " ".join(re.sub(r"[/.,-]|(?<=\d)T", " ", _ZONE.sub("", text) if ":" in text else text).split())
    for hours in _HOURS:
        with suppress(ValueError):
            return datetime.strptime(plain, day_order + hours)
    return None
