"""Reads a multiple-choice answer: a letter, however it is written, or an option's own text or value."""

import re
from contextlib import suppress

from quizgen.checker.numbers import read_number
from quizgen.checker.typed import MAX_LENGTH, UnreadableError, plain_text, require_length
from quizgen.checker.words import JOINERS, ROMAN_NUMERALS, Words, words_of
from quizgen.maths.prose import plain
from quizgen.model.problem import NumberPart, OptionPart

_LETTER_AND_REST = (
    r"(?:(?:the|my|answer|ans|option|choice|letter|is|it's|it)\b\W*)*[(\[{]? ?([a-z])(?:[ )\]}.:,!=]+(?:- )?(.*))?"
)
_IGNORED_WORDS = JOINERS | {"only", "statement", "statements", "are", "is", "true", ":", "="}


def read_option(part: OptionPart, typed: str) -> str | None:
    """None if the text is no option's letter, wording or value."""
    if typed.strip().upper() in part.options:
        return typed.strip().upper()
    texts = {letter: plain(text) for letter, text in part.options.items()}
    require_length(typed, MAX_LENGTH + max(map(len, texts.values())))
    if not (text := plain_text(typed)):
        raise UnreadableError("Nothing was typed.")
    lettered = re.fullmatch(_LETTER_AND_REST, text.lower())
    letter, rest = (lettered[1].upper(), lettered[2] or "") if lettered else ("", "")
    # Anything after the letter must be that option's own text.
    if letter in texts and (not words_of(rest) or letter in _letters_described_by(part, texts, rest)):
        return letter
    letters = _letters_described_by(part, texts, text)
    return letters[0] if len(letters) == 1 else None


def _letters_described_by(part: OptionPart, texts: dict[str, str], typed: str) -> list[str]:
    words = _essential_words(typed)
    worded = [letter for letter, text in texts.items() if words and _essential_words(text) == words]
    return worded or _letters_holding_value(part, typed)


def _essential_words(text: str) -> Words:
    """`III, I` is `I and III only`, and `model 2 4.750` is `M2, 4.75`."""
    words = tuple(
        "m" if word == "model" else word.rstrip("0").rstrip(".") if "." in word else word
        for word in words_of(re.sub(r"(?<![\w.])\.(?=\d)", "0.", text))
        if word not in _IGNORED_WORDS or word == "/"
    )
    return tuple(sorted(words)) if set(words) <= set(ROMAN_NUMERALS) else words


def _letters_holding_value(part: OptionPart, typed: str) -> list[str]:
    """The options that the typed value rounds to, or whose range it lies in."""
    with suppress(UnreadableError):
        in_percent = isinstance(part.open_part, NumberPart) and part.open_part.in_percent
        values = [reading.value for reading in read_number(typed, in_percent=in_percent)]
        return [letter for letter, (low, high) in part.spans.items() if any(low <= value < high for value in values)]
    return []
