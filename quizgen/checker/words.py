"""Splits answers into words, and finds known names among them."""

import re
from collections.abc import Container, Mapping
from functools import lru_cache

from quizgen.checker.typed import plain_text

Words = tuple[str, ...]
Vocabulary = Mapping[Words, set[str]]
"""Each way of writing a name, and the names that it could mean."""

JOINERS = frozenset((",", ";", "&", "/", "and"))
ROMAN_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi")


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """Letter case, spacing, brackets and full stops make no difference: `(M_3).` is m, 3."""
    text = re.sub(r"(?<=[^\W\d])-(?=[^\W\d]{2})|(?<=\bm)-|(?<=\bmodel)-", " ", plain_text(text).casefold())
    text = re.sub(r"(?<![\w.)\]])\.(?=\d)", "0.", text)  # The point in .5 is no full stop.
    return tuple(re.findall(r"[^\W\d_]+|\d+(?:\.\d+)?|[^][\s(){}_^.\"'`$#!]", text))


def terms_of(words: Words) -> list[Words]:
    return [tuple(term.split()) for term in " ".join(words).split("+")]


def with_terms_sorted(words: Words) -> Words:
    """The same words for x2 + x1 as for x1 + x2."""
    return tuple(" + ".join(sorted(map(" ".join, terms_of(words)))).split()) if "+" in words[1:] else words


def names_in(words: Words, vocabulary: Vocabulary, ignored: Container[str]) -> set[str] | None:
    """The names that the words spell out, longest first. None if any word is left over or a name is ambiguous."""
    longest = max(map(len, vocabulary), default=0)
    found: set[str] = set()
    place = 0
    while place < len(words):
        for end in range(min(place + longest, len(words)), place, -1):
            if names := vocabulary.get(with_terms_sorted(words[place:end])):
                if len(names) > 1:
                    return None
                found |= names
                place = end
                break
        else:
            if words[place] not in ignored:
                return None
            place += 1
    return found
