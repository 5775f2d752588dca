"""Finds fonts for a text. Left alone, typst draws a character that no font has as a box, and says nothing."""

from functools import cache, lru_cache

import typst

from quizgen.errors import QuizgenError
from quizgen.render.characters import font_for


def fonts_for(text: str) -> typst.Fonts:
    """The fonts inside typst if they will do: they load at once, and give the same file on every computer."""
    characters = "".join(sorted(character for character in set(text) if not character.isascii()))
    for with_system in (False, True):
        if _can_show(characters, with_system):
            return _fonts(with_system)
    missing = next(character for character in characters if not _can_show(character, True))
    raise QuizgenError(
        f"No font on this computer has '{missing}' (U+{ord(missing):04X}), so the PDF cannot show it. "
        f"Install one that does, such as {font_for(missing)}, or use --format html."
    )


@cache
def _fonts(with_system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=with_system)


@lru_cache(maxsize=256)
def _can_show(characters: str, with_system: bool) -> bool:
    try:
        # PDF/A forbids the box, so it fails where ordinary output would not.
        typst.compile(
            b"#sys.inputs.text",
            sys_inputs={"text": " ".join(characters)},
            font_paths=_fonts(with_system),
            pdf_standards="a-2b",
            timestamp=0,
        )
    except typst.TypstError:
        return False
    return True
