"""The spelling of mathematics in plain text, MathML, LaTeX, typst and Word's equations (OMML)."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from quizgen.maths.symbols import LETTERS, Symbol

RELATIONS = ("=", "≈", "≠", "<", ">", "≤", "≥")


class Syntax(NamedTuple):
    """Each pattern takes its operands at `%s`."""

    name: str
    token: Callable[[str], str]
    """Prints a letter, a word or some digits."""
    signs: dict[str, str]
    patterns: dict[str, str]
    """Without a "fraction", every quotient is written on one line."""

    def __hash__(self) -> int:
        return hash(self.name)

    def symbol(self, symbol: Symbol) -> str:
        text, patterns = self.token(symbol.base), self.patterns
        if symbol.accent:
            text = unicodedata.normalize("NFC", patterns[symbol.accent] % text)
        if self is TEXT:
            text = "_".join([text + "²" * symbol.is_squared + symbol.attached, *symbol.subscripts])
        else:
            below = (
                self.signs[","].strip().join(self.token(word) for word in (symbol.attached, *symbol.subscripts) if word)
            )
            two = self.token("2")
            if below:
                text = patterns["both"] % (text, below, two) if symbol.is_squared else patterns["[]"] % (text, below)
            elif symbol.is_squared:
                text = patterns["**"] % (text, two)
        return patterns[symbol.prefix] % text if symbol.prefix else text


def _is_word(text: str) -> bool:
    """Words and abbreviations are set upright, and single letters in italics."""
    return len(text) > 1 and not text.isdigit()


TEXT = Syntax(
    name="text",
    token=str,
    signs={relation: f" {relation} " for relation in RELATIONS}
    | {"+": " + ", "-": " − ", "negate": "−", "×": " × ", "/": "/", ",": ", ", "touch": "", "space": " "}
    | {"log10": "log₁₀", "sum": "Σ"},
    patterns={"number": "%s", "()": "(%s)", "**": "%s^%s", "[]": "%s_%s", "sqrt": "√(%s)", "abs": "|%s|"}
    | {"hat": "%s\u0302", "bar": "%s\u0304", "Delta": "Δ%s", "Expected": "E[%s]"},
)


def _mathml_token(text: str) -> str:
    if text.isdigit():
        return f"<mn>{text}</mn>"
    return f"<mtext>{text}</mtext>" if _is_word(text) else f"<mi>{text}</mi>"


MATHML = Syntax(
    name="mathml",
    token=_mathml_token,
    signs={sign: f'<mo form="infix">{sign.replace("<", "&lt;").replace(">", "&gt;")}</mo>' for sign in RELATIONS}
    | {"+": '<mo form="infix">+</mo>', "-": "<mo>−</mo>", "negate": "<mtext>−</mtext>", "×": "<mo>×</mo>"}
    | {"/": "<mtext>/</mtext>", ",": "<mo>,</mo>", "touch": "", "space": '<mspace width=".17em"></mspace>'}
    | {"log10": "<mtext>log₁₀</mtext>", "sum": "<mtext>Σ</mtext>"},
    patterns={
        "number": "<mn>%s</mn>",
        "()": "<mtext>(</mtext>%s<mtext>)</mtext>",
        "fraction": "<mfrac><mrow>%s</mrow><mrow>%s</mrow></mfrac>",
        "**": "<msup><mrow>%s</mrow><mrow>%s</mrow></msup>",
        "[]": "<msub><mrow>%s</mrow><mrow>%s</mrow></msub>",
        "both": "<msubsup>%s<mrow>%s</mrow>%s</msubsup>",
        "sqrt": "<msqrt>%s</msqrt>",
        "abs": "<mtext>|</mtext>%s<mtext>|</mtext>",
        "hat": '<mover accent="true">%s<mo stretchy="false">ˆ</mo></mover>',
        "bar": '<mover accent="true">%s<mo stretchy="false">¯</mo></mover>',
        "Delta": "<mtext>Δ</mtext>%s",
        "Expected": "<mtext>E[</mtext>%s<mtext>]</mtext>",
    },
)

_LATEX_LETTERS = {letter: rf"\{name} " for name, letter in LETTERS.items()} | {"ε": r"\varepsilon "}


def _latex_token(text: str) -> str:
    return r"\mathrm{%s}" % text.replace("_", r"\_") if _is_word(text) else _LATEX_LETTERS.get(text, text)  # noqa: UP031


LATEX = Syntax(
    name="latex",
    token=_latex_token,
    signs={"=": " = ", "≈": r" \approx ", "≠": r" \ne ", "<": " < ", ">": " > ", "≤": r" \le ", "≥": r" \ge "}
    | {"+": " + ", "-": " - ", "negate": "-", "×": r" \times ", "/": "/", ",": ", ", "touch": "", "space": r"\,"}
    | {"log10": r"\log_{10}", "sum": r"\Sigma "},
    patterns={"number": "%s", "()": "(%s)", "fraction": r"\dfrac{%s}{%s}", "**": "{%s}^{%s}", "[]": "{%s}_{%s}"}
    | {"both": "%s_{%s}^{%s}", "sqrt": r"\sqrt{%s}", "abs": "|{%s}|", "hat": r"\hat{%s}", "bar": r"\bar{%s}"}
    | {"Delta": r"\Delta %s", "Expected": r"\mathrm{E}[%s]"},
)


def _typst_token(text: str) -> str:
    return f'upright("{text}")' if _is_word(text) else text


TYPST = Syntax(
    name="typst",
    token=_typst_token,
    signs={relation: f" {relation} " for relation in RELATIONS}
    | {"+": " + ", "-": " - ", "negate": "-", "×": " × ", "/": r"\/", ",": r"\, ", "touch": " ", "space": " thin "}
    | {"log10": 'upright("log")_(10)', "sum": "upright(Σ) "},
    patterns={"number": "%s", "()": r"\(%s\)", "fraction": "frac(%s, %s)", "**": "attach(%s, t: %s)"}
    | {"[]": "attach(%s, b: %s)", "both": "attach(%s, b: %s, t: %s)", "sqrt": "sqrt(%s)", "abs": "abs(%s)"}
    | {"hat": "hat(%s)", "bar": "macron(%s)", "Delta": "upright(Δ)%s", "Expected": r"upright(E)\[%s\]"},
)


def _italic_token(text: str) -> str:
    """Unicode has an italic form of each small letter. That of h is named after Planck's constant."""
    if len(text) > 1 or not text.islower() or text == "ℓ":
        return text
    name = unicodedata.name(text).replace("LATIN", "").replace("GREEK", "").replace("LETTER ", "")
    return unicodedata.lookup("PLANCK CONSTANT" if text == "h" else f"MATHEMATICAL ITALIC{name}")


TYPST_TEXT = Syntax(
    name="typst-text",
    token=_italic_token,
    signs={sign: f"\u00a0{sign} " for sign in (*RELATIONS, "+", "×")}
    | {"-": "\u00a0− ", "negate": "−", "/": "/", ",": ",\u00a0", "touch": "", "space": "\u202f", "sum": "Σ"},
    patterns={"number": "%s", "()": "(%s)", "Delta": "Δ%s", "Expected": "E[%s]"},
)
"""Mathematics as typst's ordinary text. It can spell no fraction, root, script or accent."""


def _word_run(text: str, style: str = "p") -> str:
    return f'<m:r><m:rPr><m:sty m:val="{style}"/></m:rPr><m:t xml:space="preserve">{text}</m:t></m:r>'


def _word_text(text: str) -> str:
    """Marked as text, a word is not taken apart into variables, or read as a command by LibreOffice."""
    return f'<m:r><m:rPr><m:nor/></m:rPr><m:t xml:space="preserve">{text}</m:t></m:r>'


def _word_token(text: str) -> str:
    return _word_text(text) if _is_word(text) else _word_run(text, "p" if text.isdigit() else "i")


def _word_brackets(opening: str, closing: str) -> str:
    return f'<m:d><m:dPr><m:begChr m:val="{opening}"/><m:endChr m:val="{closing}"/></m:dPr><m:e>%s</m:e></m:d>'


_WORD_SUBSCRIPT = "<m:sSub><m:e>%s</m:e><m:sub>%s</m:sub></m:sSub>"

OMML = Syntax(
    name="omml",
    token=_word_token,
    signs={sign: _word_run(sign.replace("<", "&lt;").replace(">", "&gt;")) for sign in (*RELATIONS, "+", "×", ",")}
    | {"-": _word_run("-"), "negate": _word_run("-"), "/": _word_run("/"), "touch": "", "space": _word_text("\u2009")}
    | {"log10": _WORD_SUBSCRIPT % (_word_text("log"), _word_run("10")), "sum": _word_text("Σ")},
    patterns={
        "number": _word_run("%s"),
        # A long sum may be cut into several equations inside its brackets, so they are plain signs.
        "()": _word_text("(") + "%s" + _word_text(")"),
        "fraction": "<m:f><m:num>%s</m:num><m:den>%s</m:den></m:f>",
        "**": "<m:sSup><m:e>%s</m:e><m:sup>%s</m:sup></m:sSup>",
        "[]": _WORD_SUBSCRIPT,
        "both": "<m:sSubSup><m:e>%s</m:e><m:sub>%s</m:sub><m:sup>%s</m:sup></m:sSubSup>",
        "sqrt": '<m:rad><m:radPr><m:degHide m:val="1"/></m:radPr><m:deg/><m:e>%s</m:e></m:rad>',
        "abs": _word_brackets("|", "|"),
        "hat": '<m:acc><m:accPr><m:chr m:val="\u0302"/></m:accPr><m:e>%s</m:e></m:acc>',
        "bar": '<m:acc><m:accPr><m:chr m:val="\u0305"/></m:accPr><m:e>%s</m:e></m:acc>',
        "Delta": _word_text("Δ") + "%s",
        "Expected": _word_text("E") + _word_brackets("[", "]"),
    },
)
