"""Literal text as LaTeX, such that pdflatex and lualatex both print it as typed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from quizgen.render.characters import font_for, script_of
from quizgen.render.widths import unbroken_runs

FOREIGN = r"\foreign"
"""Sets text that is beyond pdflatex, in whichever of the computer's fonts has it."""

_GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau phi chi psi omega"
_MATH_SIGNS = (
    dict(zip("αβγδεζηθικλμνξπρστφχψω", _GREEK.split(), strict=True))
    | {"Δ": "Delta", "Σ": "Sigma", "ℓ": "ell", "≈": "approx", "≠": "ne", "≤": "le", "≥": "ge", "√": "surd"}
    | {"→": "to", "∞": "infty"}
)
_SPELLINGS = (
    {sign: rf"\{sign}" for sign in "#$%&_{}"}
    | {sign: f"{{{sign}}}" for sign in "[]*"}  # After \\ they would be read as its options.
    | {sign: rf"\ensuremath{{\{name}}}" for sign, name in _MATH_SIGNS.items()}
    | {digit: rf"\textsubscript{{{value}}}" for value, digit in enumerate("₀₁₂₃₄₅₆₇₈₉")}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "`": r"\textasciigrave{}"}
    | {"'": r"\textquotesingle{}", '"': r"\textquotedbl{}", "\n": r"\leavevmode\newline{}", "\u00a0": "~"}
    | {"−": r"\ensuremath{-}", "ᵀ": r"\textsuperscript{T}", "σ̂": r"\ensuremath{\hat\sigma}"}
)
# With the T1 encoding, pdflatex has Latin-1, most of Latin Extended-A, and the usual punctuation.
_NATIVE = re.compile(r"[ -~¡-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-žȘ-ț–—‘’‚“”„†‡•…‰‹›€™]+")
# The scripts whose letters join or reorder, with their OpenType tags.
_SHAPED_SCRIPTS = {
    "Arabic": "arab", "Bengali": "beng", "Devanagari": "deva", "Gujarati": "gujr", "Gurmukhi": "guru",
    "Hebrew": "hebr", "Kannada": "knda", "Khmer": "khmr", "Lao": "lao", "Malayalam": "mlym", "Myanmar": "mymr",
    "Oriya": "orya", "Sinhala": "sinh", "Syriac": "syrc", "Tamil": "taml", "Telugu": "telu", "Thaana": "thaa",
    "Thai": "thai", "Tibetan": "tibt",
}  # fmt: skip
_GREEK_WORD = re.compile(r"[Ͱ-Ͽἀ-῿]{3}")
_LIGATURE = re.compile(r"(?<=[-–,<>!?‘’])(?=[-,<>‘’])")
_LETTER = re.compile(r"σ̂|.", re.DOTALL)
_BREAK = r"\allowbreak{}"


@lru_cache(maxsize=16384)
def escaped(text: str) -> str:
    runs = unbroken_runs(unicodedata.normalize("NFC", text.replace("\r", " ")))
    spelled = _BREAK.join(map(_run_as_latex, runs))
    return _LIGATURE.sub(r"\\kern0pt", spelled).replace("  ", " \\ ").replace("\\  ", "\\ \\ ")


def _run_as_latex(text: str) -> str:
    if _NATIVE.fullmatch(text):
        return _as_commands(text)
    letters: list[str] = _LETTER.findall(text)
    runs = groupby(zip(_foreign_scripts(letters), letters, strict=True), key=lambda pair: pair[0])
    return "".join(
        _foreign_command("".join(letter for _, letter in run)) if script else _as_commands(letter for _, letter in run)
        for script, run in runs
    )


def _foreign_scripts(letters: list[str]) -> list[str]:
    """Each letter's script, which is empty if pdflatex can print the letter."""
    # A lone β is a symbol, but in a Greek name it is a letter like the rest.
    has_greek_word = bool(_GREEK_WORD.search("".join(letters)))
    scripts = [""]
    for place, letter in enumerate(letters):
        is_known = _NATIVE.match(letter) or (letter in _SPELLINGS and not (has_greek_word and _is_greek(letter)))
        joins_words = letter == " " and scripts[-1] and _is_right_to_left("".join(letters[place + 1 : place + 2]))
        is_mark = unicodedata.category(letter[0]) in ("Mn", "Mc", "Cf") and scripts[-1]
        scripts.append(scripts[-1] if joins_words or is_mark else "" if is_known else script_of(letter[0]))
    return scripts[1:]


def _as_commands(letters: Iterable[str]) -> str:
    return "".join([_SPELLINGS.get(letter, letter) for letter in letters])


def _is_greek(letter: str) -> bool:
    return script_of(letter[0]) == "Greek"


def _is_right_to_left(letter: str) -> bool:
    return bool(letter) and unicodedata.bidirectional(letter) in ("R", "AL")


def _foreign_command(text: str) -> str:
    direction = "TRT" if _is_right_to_left(text[0]) else "TLT"
    needed = dict.fromkeys(letter for letter in text if unicodedata.category(letter) != "Cf")
    codes = ",".join(f"{ord(letter):04X}" for letter in needed)
    script = _SHAPED_SCRIPTS.get(script_of(text[0]), "dflt")
    return FOREIGN + "".join(f"{{{field}}}" for field in (text, codes, font_for(text[0]), direction, script))
