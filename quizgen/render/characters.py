"""Which font to look for when a sheet's own fonts lack a character."""

import unicodedata

_EAST_ASIAN = ("Cjk", "Hangul", "Hiragana", "Katakana", "Ideographic", "Fullwidth", "Halfwidth")
_EUROPEAN = ("Latin", "Greek", "Cyrillic", "Combining", "Modifier")


def script_of(character: str) -> str:
    """A letter's name begins with its script."""
    script = unicodedata.name(character, "").partition(" ")[0].title()
    if script.startswith(_EAST_ASIAN):
        return "CJK"
    return script if script and unicodedata.category(character)[0] in "LM" else "Symbols"


def font_for(character: str) -> str:
    """The Noto fonts are free, and are named after their scripts."""
    script = script_of(character)
    if script == "CJK":
        return "Noto Serif CJK SC"
    return "Noto Serif" if script in _EUROPEAN else f"Noto Sans {script}"
