"""Reads which of a part's choices were named: a model, a word, a tie or a set."""

import re
from collections.abc import Iterator
from functools import lru_cache

from quizgen.checker.typed import MAX_LENGTH, UnreadableError, require_length
from quizgen.checker.words import (
    JOINERS,
    ROMAN_NUMERALS,
    Vocabulary,
    Words,
    names_in,
    terms_of,
    with_terms_sorted,
    words_of,
)
from quizgen.maths.prose import listed
from quizgen.model.problem import ChoicePart

Picked = tuple[str, ...]

_MOST_CHOICES_LISTED = 12
_FILLER_TEXT = (
    "the model models statement statements answer choice only is are it its they them of true best preferred prefers "
    "choose chooses pick picks use than size : ="
)
_FILLERS = JOINERS.union(_FILLER_TEXT.split())
_TIE_WORDS = frozenset(("both", "tie", "ties", "tied", "either", "same", "equal"))
_ALL_WORDS = ("all", "all three", "all four", "all tie", "all tied")
_NONE_WORDS = ("none", "neither", "nothing", "no", "empty", "∅")
_SYNONYMS = (
    "yes|y|true",
    "no|n|false",
    "above|higher|greater|larger|bigger|more|over|>",
    "below|lower|less|smaller|under|<",
    "equal|equals|equal to|same|tie|=",
    "rises|rise|increases|increase|up|goes up|higher",
    "falls|fall|decreases|decrease|down|goes down|drops|lower",
    "unchanged|no change|same|stays|stays the same|equal|tie|ties",
    "tie|tied|both|either|neither",
)


def read_choice(part: ChoicePart, typed: str) -> list[Picked]:
    """One reading, or two where `x1, x2` could be one model or a tie between two."""
    if typed.strip() in part.choices:
        return [(typed.strip(),)]
    if typed.strip() == part.answer:
        return [part.key]
    # A user's own model names may be long.
    require_length(typed, max(MAX_LENGTH, 3 * max(map(len, part.choices), default=0)))
    words = words_of(typed)
    if not typed.strip():
        raise UnreadableError("Nothing was typed.")
    readings = [tuple(choice for choice in part.choices if choice in names) for names in _readings(part, words)]
    # A rule with no scores has no ties, so "above and below" is not one answer.
    if part.rule and not part.several and not any(contender.score for contender in part.rule.contenders):
        readings = [picked for picked in readings if len(picked) == 1]
    if not readings:
        raise UnreadableError(f"That could not be read as {_what_to_give(part)}")
    return list(dict.fromkeys(readings))


def _what_to_give(part: ChoicePart) -> str:
    if len(part.choices) > _MOST_CHOICES_LISTED:
        return f"one of the choices. Give a name as it is printed, such as {part.choices[len(part.choices) // 2]}."
    if part.several:
        return f"a set of choices. Give any of {listed(part.choices)}, or none."
    return f"one of the choices: {listed(part.choices, 'or')}."


def _readings(part: ChoicePart, words: Words) -> Iterator[set[str]]:
    vocabulary, symbols = _vocabulary(part.choices, tuple(part.aliases.items())), _symbols_in(part.prompt)
    if _would_be_misread(words, vocabulary, symbols):
        return
    if _starts_with_label(words, vocabulary):
        words = words[2:]
    if words[-2:] == ("a", "tie"):
        words = (*words[:-2], "tie")  # Here "a" is the article, and not model A.
    fillers = _FILLERS.union(symbols)
    if not part.several:
        yield from _model_with_terms(part, words, fillers)
    if names := names_in(words, vocabulary, fillers | _TIE_WORDS | ({"+"} if part.several else set())):
        # Where a tie is itself a choice, naming all the others is naming it.
        yield {"tie"} if "tie" in part.choices and len(names) > 1 and names | {"tie"} == set(part.choices) else names
    else:
        yield from _all_or_none(part, " ".join(word for word in words if word not in fillers))


@lru_cache(maxsize=256)
def _symbols_in(prompt: str) -> Words:
    """The prompt's own symbols and abbreviations, which the answer may repeat, as in "above k"."""
    words = words_of(" ".join(re.findall(r"(?<=‹)\w+(?=›)|\b[A-Z]{3,}\b", prompt)))
    return tuple(word for word in words if word.isalpha())


def _would_be_misread(words: Words, vocabulary: Vocabulary, symbols: Words) -> bool:
    """Whether the words that are usually skipped change the meaning.

    "k = 3" gives a size, which need not be that of model 3. "y > x" is the reverse of "x is above y".
    """
    if size := re.search(r"(?:\bsize|^[a-ln-z] =)(?: =| :| is)? (\d+)$", " ".join(words)):
        return any(_is_numbered_model(words_of(name)) for name in vocabulary.get((size[1],), ()))
    return ("above",) in vocabulary and len(words) > 1 and words[-1:] == symbols[:1]


def _starts_with_label(words: Words, vocabulary: Vocabulary) -> bool:
    """True of "d = 2", but not of "A = B" where A is a choice."""
    is_equation = len(words) > 2 and words[1] == "="
    return is_equation and len(words[0]) == 1 and words[0].isalpha() and words[:1] not in vocabulary


def _all_or_none(part: ChoicePart, text: str) -> Iterator[set[str]]:
    could_be_all = part.several or len(part.choices) <= _MOST_CHOICES_LISTED
    if (could_be_all and text in _ALL_WORDS) or (len(part.choices) == 2 and text in _TIE_WORDS):
        yield set(part.choices)
    elif part.several and text in _NONE_WORDS:
        yield set()


def _model_with_terms(part: ChoicePart, words: Words, fillers: frozenset[str]) -> Iterator[set[str]]:
    """`x2, x1`, `x1 x2` and `y ~ x1 + x2` all name the model x1+x2. An alias with + in it is read alike."""
    spellings = dict(part.aliases) | {choice: choice for choice in part.choices}
    # A leading + joins nothing. It is a sign with a meaning of its own.
    if words[:1] == ("+",) or not any("+" in spelling for spelling in spellings):
        return
    models = {spelling: {" ".join(term) for term in terms_of(words_of(spelling))} for spelling in spellings}
    vocabulary = {tuple(term.split()): {term} for terms in models.values() for term in terms if term}
    named = names_in(words[words.index("~") + 1 :] if "~" in words else words, vocabulary, fillers | {"+"})
    found = {spellings[spelling] for spelling, terms in models.items() if named and terms == named - {"intercept"}}
    if len(found) == 1:
        yield found


@lru_cache(maxsize=256)
def _vocabulary(choices: Picked, aliases: tuple[tuple[str, str], ...]) -> Vocabulary:
    """A choice's own name outranks an alias, which outranks any other way of writing it."""
    vocabulary: dict[Words, set[str]] = {}
    for spellings in (
        [(spelling, choice) for choice in choices for spelling in _other_spellings(words_of(choice))],
        [(words_of(alias), choice) for alias, choice in aliases],
        [(words_of(choice), choice) for choice in choices],
    ):
        rank: dict[Words, set[str]] = {}
        for words, choice in spellings:
            rank.setdefault(with_terms_sorted(words), set()).add(choice)
        vocabulary |= rank
    return vocabulary


def _is_numbered_model(words: Words) -> bool:
    return len(words) == 2 and words[0] in ("m", "model")


def _other_spellings(words: Words) -> Iterator[Words]:
    name = " ".join(words)
    if _is_numbered_model(words):
        yield from (words[1:], ("m", words[1]))
    elif len(words) == 2 and words[0].isdigit():
        yield words[:1]
    elif name.isdigit():
        yield from (("m", name), (name, "predictors"), (name, "predictor"))
    elif name in ROMAN_NUMERALS:
        yield (str(ROMAN_NUMERALS.index(name) + 1),)
    for group in _SYNONYMS:
        if name in (synonyms := group.split("|")):
            yield from (tuple(synonym.split()) for synonym in synonyms)
