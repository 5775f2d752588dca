"""Keeps the later papers of a large quiz compressed, so that only the paper in use takes its full room in memory."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import msgspec

from quizgen.model.problem import Problem

MOST_UNPACKED = 3_000
"""These many problems take about 100 MB."""
_QUICKEST = 1


class _Packed(Sequence[Problem]):
    def __init__(self, problems: Sequence[Problem]) -> None:
        self._count = len(problems)
        self.compressed = zlib.compress(b"\n".join(as_json(problems)), _QUICKEST)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, place: Any) -> Any:
        return _unpacked(self.compressed)[place]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _Packed) and self.compressed == other.compressed:
            return True
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    __hash__ = None  # type: ignore[assignment]


@lru_cache(maxsize=2)
def _unpacked(compressed: bytes) -> tuple[Problem, ...]:
    return tuple(msgspec.json.Decoder(Problem).decode_lines(zlib.decompress(compressed)))


def packed_if_large(problems: Iterable[Problem], variant: int) -> Sequence[Problem]:
    """The problems of the paper with this number. They are compressed if many problems come before them."""
    paper = tuple(problems)
    return paper if (variant - 1) * len(paper) < MOST_UNPACKED else _Packed(paper)


def as_json(problems: Sequence[Problem]) -> Iterator[bytes]:
    if isinstance(problems, _Packed):
        return iter(zlib.decompress(problems.compressed).split(b"\n"))
    return map(msgspec.json.encode, problems)
