"""What only the page's script reads: pieces of HTML, and the tables that answers are looked up in."""

import zlib
from base64 import b64encode

import msgspec

from quizgen.model.problem import ChoicePart, NumberPart, Part, Problem
from quizgen.render.lms.answers import accepted_range, decimal_text, full_feedback, wrong_numbers, wrong_sets

_EXTRA_PLACES = 6
"""Enough that the ends of a range hold for an answer copied whole from a calculator."""


class ScriptData:
    """It is filled as the page is written. Each piece is stored once, and referred to by its place."""

    def __init__(self) -> None:
        self._places: dict[str, int] = {}

    def place_of(self, piece: str) -> int:
        return self._places.setdefault(f"{piece}", len(self._places))

    def pieces(self) -> dict[int, str]:
        """Sorting puts similar pieces side by side, where they compress far better."""
        return {place: piece for piece, place in sorted(self._places.items())}

    def compressed_pieces(self) -> str:
        return b64encode(zlib.compress(msgspec.json.encode(self.pieces()))).decode()

    def lookup_table(self, problem: Problem, part: Part) -> str:
        """As JSON. A single choice needs none, because its feedback stands beside each option."""
        if isinstance(part, NumberPart):
            return _json(self._number_table(problem, part))
        if isinstance(part, ChoicePart) and part.several:
            sets = [(_ticks(part, picked), self.place_of(feedback)) for picked, feedback in wrong_sets(part).items()]
            return _json((_ticks(part, part.key), sets))
        return ""

    def _number_table(self, problem: Problem, part: NumberPart) -> object:
        """The accepted range, and then a column each for the wrong numbers, their tolerances and their feedback."""
        places = part.decimals + _EXTRA_PLACES
        right = [float(decimal_text(end, places)) for end in accepted_range(part, places)]
        wrong = wrong_numbers(problem, part)
        feedback = [self.place_of(full_feedback(causes)) for _, _, causes in wrong]
        return right, [value for value, _, _ in wrong], [margin for _, margin, _ in wrong], feedback


def _json(table: object) -> str:
    return msgspec.json.encode(table).decode()


def _ticks(part: ChoicePart, picked: tuple[str, ...]) -> list[int]:
    """The places of the boxes to tick. The last box is "none of these"."""
    return [place for place, choice in enumerate(part.choices) if choice in picked] or [len(part.choices)]
