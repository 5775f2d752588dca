"""How wide text is, in ems of Computer Modern, and where it may break."""

import math
import re
import unicodedata
from functools import lru_cache

from quizgen.maths.prose import plain, split_prose
from quizgen.model.blocks import Text

_LONGEST_WHOLE_MATH = 32
_RAGGED_END = 2.0
"""What the end of a line leaves unused, on average."""
_LETTER_WIDTHS = {
    letter: width
    for letters, width in (
        (" .,:;'’!il|/[]fj", 0.33),
        ("()Irst-", 0.4),
        ("0123456789acegoz", 0.5),
        ("bdhknpquvxyS", 0.56),
        ("mMW%@—", 1.0),
    )
    for letter in letters
}
UNMEASURED = re.compile(r"[^\0-\t\v-\u017f\u2000-\u22ff]")
"""Text whose width is little better than a guess."""
_LONG_WORD = re.compile(r"(\S{17,})")
_ORDINARY_WORD = r"[“‘(]?[A-Za-z][a-z’]{0,19}(?:[-–]|[.,:;?!”’)]*$)"
"""Small letters are narrow, so even a long word fits wherever 15 other characters do."""
_WORD_PIECE = re.compile(rf"[-−]?[0-9.]{{1,24}}$|{_ORDINARY_WORD}|[^+_,:/]{{1,15}}[+_,:/]?|.")


def unbroken_runs(words: str) -> list[str]:
    """Literal text, cut wherever a very long word, such as a+b+c+…, may break across lines."""
    runs = [""]
    for place, text in enumerate(_LONG_WORD.split(words.replace("\t", " "))):
        first, *others = _WORD_PIECE.findall(text) if place % 2 else [text]
        runs[-1] += first
        for piece in others:
            if unicodedata.category(piece[0]).startswith("M"):  # An accent stays with its letter.
                runs[-1] += piece
            else:
                runs.append(piece)
    return runs


def is_kept_whole(math_line: str) -> bool:
    """Whether mathematics in prose could break at a sign, but is so short that it should not."""
    return len(math_line) <= _LONGEST_WHOLE_MATH and any(sign in math_line for sign in " /*")


def _letters_width(letters: str) -> float:
    return sum(_LETTER_WIDTHS.get(letter, 0.8 if letter < "⺀" else 1.0) for letter in letters)


@lru_cache(maxsize=16384)
def width(text: Text) -> float:
    return _letters_width(plain(text)) + 0.3 * (text.count("‹") + text.startswith("-"))


def least_width(text: Text) -> float:
    """The width of the widest piece that cannot be broken."""
    pieces = split_prose(text)
    words = [word for words in pieces[::2] for run in unbroken_runs(words) for word in run.split()]
    return max(map(width, [*words, *(f"‹{line}›" for line in pieces[1::2])]), default=0)


def line_count(text: Text, room: float) -> int:
    count = 0
    for line in text.split("\n"):
        length = width(line)
        count += 1 if length <= room else math.ceil(length / max(room - _RAGGED_END, room / 2))
    return count
