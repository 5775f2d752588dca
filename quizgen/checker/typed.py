"""Turns typed text into plain ASCII where it can, and holds the limits on it.

Patterns in this package are compiled on first use, since most answers need none.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate

MAX_LENGTH = 200
MAX_NESTING = 30

_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "0123456789+-")
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_SPELLINGS = {"-": "−˗➖", "*": "×⋅∙·∗✕✖⨯", "/": "÷⁄∕", "=": "≈≃≅∼", "'": "‘’", '"': "“”„", ".": "。٫", ",": "、٬"}
_LATEX_WORDS = {
    "times": "*", "cdot": "*", "div": "/", "approx": "=", "simeq": "=", "sim": "=", "dfrac": "frac", "tfrac": "frac",
    "ldots": "...", "dots": "...", "quad": " ", "qquad": " ", "left": "", "right": "", "displaystyle": "", "boxed": "",
    "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "lt": "<", "gt": ">", "pm": "±",
}  # fmt: skip


class UnreadableError(Exception):
    """The text is not one answer. The message says what stopped the reading."""


def nesting(text: str) -> int:
    """How deep the brackets go."""
    return max(accumulate((character in "([{") - (character in ")]}") for character in text), default=0)


def require_length(typed: str, limit: int = MAX_LENGTH) -> None:
    if len(typed.strip()) > limit:
        raise UnreadableError(f"That is longer than the limit of {limit} characters.")


def plain_text(typed: str) -> str:
    """Unicode and LaTeX as their ASCII equivalents, on one line, without quotes or emphasis around it."""
    text = typed if typed.isascii() else _without_unicode(typed)
    if "\\" in text:
        text = _without_latex(text)
    text = " ".join(text.replace("{,}", ",").split())
    for wrapper in ("**", "$$", "$", '"', "'", "`"):
        if len(text) > 2 * len(wrapper) and text.startswith(wrapper) and text.endswith(wrapper):
            text = text[len(wrapper) : -len(wrapper)].strip()
    return text


def _without_unicode(text: str) -> str:
    # NFKC alone would make 10² into 102 and 4¾ into 43/4.
    text = re.sub("[⁰¹²³⁴-⁹⁺⁻]+", lambda run: f"^({run[0].translate(_SUPERSCRIPTS)})", text)
    text = re.sub("[₀-₉]+", lambda run: f"_{run[0].translate(_SUBSCRIPTS)}", text)
    text = re.sub(r"^(\W*\d+)·(\d+\s*)$", r"\1.\2", text)  # Alone, a raised dot is a decimal point.
    text = re.sub(r"(?:(?<![\d.,])(\d+)\s*)?([¼-¾⅐-⅞])", _vulgar_fraction, text)
    return "".join(map(_plain_character, unicodedata.normalize("NFC", text)))


def _vulgar_fraction(found: re.Match[str]) -> str:
    fraction = unicodedata.normalize("NFKC", found[2])
    return f"({found[1]}+{fraction})" if found[1] else f"({fraction})"


@lru_cache(maxsize=1024)
def _plain_character(character: str) -> str:
    for spelling, characters in _SPELLINGS.items():
        if character in characters:
            return spelling
    match unicodedata.category(character):
        case "Cf":
            return ""
        case "Pd":
            return "-"
        case "Nd":
            return str(unicodedata.decimal(character))
        case "No":
            return character
    return unicodedata.normalize("NFKC", character)


def _without_latex(text: str) -> str:
    text = re.sub(r"\\(?:text\w*|math\w+|operatorname)\s*\{([^{}]*)\}", r" \1 ", text)
    text = re.sub(r"\\[][()!]|\$", "", text)
    text = re.sub(r"\\[,;: ]", " ", text)
    text = re.sub(r"\\([%{}])", r"\1", text)
    text = re.sub(r"\\([A-Za-z]+)", lambda command: f" {_LATEX_WORDS.get(command[1], command[1])}", text)
    return re.sub(r"frac ?(\d) ?(\d)", r"frac{\1}{\2}", text)
