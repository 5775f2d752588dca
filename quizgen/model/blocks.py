"""What questions and solutions are made of. Kinds return these, and every format can draw them all."""

from typing import Annotated

import msgspec

from quizgen.model.figures import Figure
from quizgen.model.records import Record, Tagged
from quizgen.model.records import Text as Text

PartIndex = Annotated[int, msgspec.Meta(ge=0)]
"""A place in the problem's `parts`."""


class Paragraph(Tagged, frozen=True):
    text: Text
    lead: Text = ""
    """A bold run-in heading."""
    is_formulas: bool = False
    """It lists formulas, so a closed-book paper leaves it out."""
    is_extract: bool = False
    """It introduces an extract from a statistical table, and is left out with it."""


class Table(Tagged, frozen=True):
    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    align: Annotated[str, msgspec.Meta(pattern="^[lr]+$")]
    """`l` or `r` for each column."""
    winners: tuple[tuple[int, int], ...] = ()
    """The (row, column) of each cell to mark as preferred."""
    is_extract: bool = False
    """It is part of the normal, t or chi-square table, so a paper that has those whole leaves it out."""

    def __post_init__(self) -> None:
        if any(len(row) != len(self.align) for row in (self.header, *self.rows)):
            raise ValueError("a table's rows differ in length")


class Step(Record, frozen=True):
    label: Text
    math: str


class Steps(Tagged, frozen=True):
    """Displayed lines of mathematics, each with an optional label at its left."""

    lines: tuple[Step, ...]


class Item(Record, frozen=True):
    marker: str
    text: Text


class Items(Tagged, frozen=True):
    """A marked list, such as statements I, II and III."""

    items: tuple[Item, ...]


class Listing(Tagged, frozen=True):
    """Software output: ASCII, at most 72 columns, in a fixed-width font."""

    text: str


Block = Paragraph | Table | Steps | Items | Listing | Figure


class Ask(Tagged, frozen=True):
    """One part on a line of its own: its label, its prompt, and a blank or its options."""

    part: PartIndex


class GridRow(Record, frozen=True):
    caption: Text
    parts: tuple[PartIndex | None, ...]


class Grid(Tagged, frozen=True):
    """A table of labelled blanks. The header includes the captions' column."""

    instruction: Text
    header: tuple[Text, ...]
    rows: tuple[GridRow, ...]


Task = Ask | Grid
