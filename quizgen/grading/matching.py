"""Finds students in a class list: by ID, then by email, then by name."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from quizgen.model.students import Student, name_key
from quizgen.tabular.people import Person, loose_id
from quizgen.tabular.words import words_in

Way = Literal["ID", "email", "name", "spelling"]
"""What a student was found by."""

# These scripts put no space between the halves of a name, so each character counts as a word.
_UNSPACED = re.compile("[\u3040-\u9fff\uac00-\ud7af]")


class Match(NamedTuple):
    places: list[int]
    """In the class list. There are several for namesakes, and none for a stranger."""
    way: Way | None = None
    doubt: str = ""
    """What the match has against it: another "ID", "email" or "name", or a "rival" who has the name given."""


def person_of(student: Student) -> Person:
    return Person(student, (student.id,) if student.id else ())


def _spelling(name: str) -> str:
    """A form of the name that is the same in either order, and with or without accents."""
    return " ".join(sorted(words_in(_UNSPACED.sub(r" \g<0> ", name))))


class ClassList:
    def __init__(self, people: Iterable[Person] = ()) -> None:
        self.people: list[Person] = []
        self._places: dict[tuple[Way, str], list[int]] = {}
        for person in people:
            self.add(person)

    def add(self, person: Person) -> int:
        for key in dict.fromkeys(_keys(person)):
            self._places.setdefault(key, []).append(len(self.people))
        self.people.append(person)
        return len(self.people) - 1

    def find(self, person: Person) -> Match:
        student = person.student
        # A column of names may hold an ID or an email in a name's place.
        keys = [*_keys(person), *_keys(Person(Student("", email=student.name), (student.name,)))]
        for way, key in keys:
            places = self._places.get((way, key), [])
            if way == "ID":
                # A gradebook's own numbering, beside the students' IDs, can match by chance.
                main = [place for place in places if loose_id(self.people[place].ids[0]) == key]
                places = main or [place for place in places if not self._doubt(person, place, way)]
            if len(places) > 1:
                places = [place for place in places if not self._doubt(person, place, "name")] or places
            if places:
                return Match(places, way, self._doubt(person, places[0], way))
        return Match([])

    def find_all(self, people: Sequence[Person]) -> list[Match]:
        """A name gives way to an ID or an email: a namesake does not take the place of someone who gave theirs."""
        matches = [self.find(person) for person in people]
        sure = [match for match in matches if match.way in ("ID", "email")]
        claimed, shares_ids = {match.places[0] for match in sure}, any(match.way == "ID" for match in sure)
        for place, match in enumerate(matches):
            if match.doubt in ("ID", "email") and claimed.issuperset(match.places):
                matches[place] = Match([])
            elif match.doubt == "ID" and not shares_ids:
                matches[place] = match._replace(doubt="")  # The two files number their students differently.
        return matches

    def _doubt(self, person: Person, place: int, way: Way) -> str:
        given, listed = person.student, self.people[place]
        if way in ("ID", "email"):
            if place not in self._places.get(("spelling", _spelling(given.name)), [place]):
                return "rival"
            words, known = set(_spelling(given.name).split()), set(_spelling(listed.student.name).split())
            is_name = words and not re.search(r"[\d@]", given.name)
            return "name" if is_name and known and not words & known else ""
        if person.ids and listed.ids and not set(map(loose_id, person.ids)) & set(map(loose_id, listed.ids)):
            return "ID"
        is_other = given.email and listed.student.email and name_key(given.email) != name_key(listed.student.email)
        return "email" if is_other else ""


def _keys(person: Person) -> list[tuple[Way, str]]:
    student = person.student
    keys: list[tuple[Way, str]] = [("ID", loose_id(text)) for text in person.ids]
    keys += [
        ("email", name_key(student.email)),
        ("name", name_key(student.name)),
        ("spelling", _spelling(student.name)),
    ]
    return [(way, key) for way, key in keys if key]
