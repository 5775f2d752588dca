"""Encodes booklets as typst reads them, and divides them into batches that fit in memory."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple, TypeVar

import msgspec

from quizgen.render.elements import Booklet

BATCH_WEIGHT = 3000
"""A weight counts pieces of text. typst needs about 12 KB for each, and keeps its last ten batches."""
_MOST_BATCHES_SET_AS_ONE = 8
_MOST_BATCHES_IN_A_BOOKLET = 3


class EncodedElement(NamedTuple):
    json: msgspec.Raw
    weight: int


class EncodedBooklet(NamedTuple):
    mark: str
    elements: list[EncodedElement]
    weight: int


_Weighed = TypeVar("_Weighed", EncodedElement, EncodedBooklet)


def encoded(booklet: Booklet) -> EncodedBooklet:
    elements = []
    for element in booklet.elements:
        json = msgspec.json.encode(element)
        # A heading weighs nothing, so that it never ends a batch.
        elements.append(EncodedElement(msgspec.Raw(json), 0 if element.type == "section" else json.count(b'",')))
    return EncodedBooklet(booklet.mark, elements, total_weight(elements))


def total_weight(items: Sequence[_Weighed]) -> int:
    return sum(item.weight for item in items)


def file_batches(booklets: Iterable[Booklet]) -> Iterable[list[EncodedBooklet]]:
    """A file of only a few batches is set as one, since joining them would cost more than it saves."""
    batches = _batches(map(encoded, booklets))
    first = list(islice(batches, _MOST_BATCHES_SET_AS_ONE + 1))
    return chain(first, batches) if len(first) > _MOST_BATCHES_SET_AS_ONE else [list(chain(*first))]


def pieces_of(booklet: EncodedBooklet) -> list[EncodedBooklet]:
    """The booklet alone, or its pieces if it is too long to set at once."""
    if booklet.weight <= _MOST_BATCHES_IN_A_BOOKLET * BATCH_WEIGHT:
        return [booklet]
    return [EncodedBooklet(booklet.mark, piece, total_weight(piece)) for piece in _batches(booklet.elements)]


def _batches(items: Iterable[_Weighed]) -> Iterator[list[_Weighed]]:
    batch: list[_Weighed] = []
    weight = 0
    for item in items:
        if weight >= BATCH_WEIGHT:
            yield batch
            batch, weight = [], 0
        batch.append(item)
        weight += item.weight
    yield batch
