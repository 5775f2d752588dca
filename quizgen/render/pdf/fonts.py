"""Finds fonts for a text. Left alone, typst draws a character that no font has as a box, and says nothing."""

import re
from functools import cache

import typst

from quizgen.errors import QuizgenError
from quizgen.render.characters import font_for

_NOT_ASCII = re.compile(r"[^\0-\x7f]")


def fonts_for(text: str) -> typst.Fonts:
    """The fonts inside typst if they will do: they load at once, and give the same file on every computer."""
    characters = set(_NOT_ASCII.findall(text))
    for with_system in (False, True):
        if _font_set(with_system).can_show(characters):
            return _font_set(with_system).fonts
    missing = next(character for character in sorted(characters) if not _font_set(True).can_show({character}))
    raise QuizgenError(
        f"No font on this computer has '{missing}' (U+{ord(missing):04X}), so the PDF cannot show it. "
        f"Install one that does, such as {font_for(missing)}, or use --format html."
    )


class _FontSet:
    def __init__(self, with_system: bool) -> None:
        self.fonts = typst.Fonts(include_system_fonts=with_system)
        self._shown: frozenset[str] = frozenset()

    def can_show(self, characters: set[str]) -> bool:
        """Only the characters that are new to it are tried."""
        if untried := characters - self._shown:
            inputs = {"text": " ".join(sorted(untried))}
            try:
                # PDF/A forbids the box, so it fails where ordinary output would not.
                typst.compile(
                    b"#sys.inputs.text", sys_inputs=inputs, font_paths=self.fonts, pdf_standards="a-2b", timestamp=0
                )
            except typst.TypstError:
                return False
            self._shown |= untried
        return True


_font_set = cache(_FontSet)
