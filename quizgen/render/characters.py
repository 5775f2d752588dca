"""Words for a character that a sheet's fonts lack."""

import unicodedata

_EAST_ASIAN = ("CJK", "HANGUL", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC", "FULLWIDTH")


def described(character: str) -> str:
    return f"'{character}' (U+{ord(character):04X})"


def font_for(character: str) -> str:
    """Most characters' names begin with their script, as the names of the Noto fonts end with it."""
    script = unicodedata.name(character, "").partition(" ")[0]
    if script.startswith(_EAST_ASIAN):
        return "a font such as Noto Serif CJK"
    if script and unicodedata.category(character) in ("Lo", "Mn", "Mc"):
        return f"a font such as Noto Sans {script.title()}"
    return "a font that has it"
