"""Upgrades a problem of format 1. It keeps its keys, its verdicts and its named mistakes."""

from typing import Any

from quizgen.catalogue import KINDS
from quizgen.migrations.format_1.parts import upgraded_part
from quizgen.migrations.format_1.plots import upgraded_plot
from quizgen.model.general_mistakes import GENERAL_MISTAKES
from quizgen.model.renaming import Renaming
from quizgen.subjects.model_selection.conventions import CONVENTIONS, CRITERIA
from quizgen.subjects.model_selection.mistakes import CHOICE_MISTAKES, SCORE_MISTAKES
from quizgen.subjects.symbols import SYMBOLS

# Format 1 looked these names up in a table. Today a name's spelling says how it is printed.
_NAMES = {"sigma2": "sigmahat2", "true_sigma2": "sigma2", "loglik": "ell", "ECp": "ExpectedCp", "muT": "mu**T"} | {
    f"d{name}": f"Delta{name}" for name in ("Cp", "RSS", "AIC", "BIC", "k")
}
_TITLES = {mistake.name: mistake.title for mistake in (*SCORE_MISTAKES, *CHOICE_MISTAKES)}
_CAPITALS = {word.lower(): word for word in ("RSS", "TSS", "AIC", "BIC", "Cp", "SE", "CV", "F", "MSE", "LR", "SS")}
_HINTS = {quantity.name: quantity.hint for one in CRITERIA.values() for quantity in (one.score, one.choice)}


def upgraded_problem(stored: dict[str, Any]) -> dict[str, Any]:
    problem: dict[str, Any] = Renaming(_NAMES).of(stored)
    parts = [upgraded_part(part, problem) for part in problem["parts"]]
    mistakes = {wrong[0] for part in parts for wrong in part.get("mistakes", ())} - set(GENERAL_MISTAKES)
    kind = KINDS.get(problem["kind"])
    return problem | {
        "parts": parts,
        "stem": _upgraded_blocks(problem["stem"]),
        "solution": _upgraded_blocks(problem["solution"]),
        "topic": "model-selection",
        "title": kind.title if kind else "",
        "minutes": kind.minutes if kind else 0,
        "formula_source": CONVENTIONS[problem["convention"]].source if problem["formulas"] else "",
        "symbols": SYMBOLS,
        "hints": {name: [{"text": _HINTS[name]}] for part in parts if (name := part["quantity"]) in _HINTS},
        "mistake_titles": {mistake: _mistake_title(mistake) for mistake in sorted(mistakes)},
    }


def _upgraded_blocks(blocks: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [upgraded_plot(block) if block["type"] == "plot" else block for block in blocks]


def _mistake_title(mistake: str) -> str:
    """Format 1 stored no titles, and most of its names read well as they stand."""
    words = " ".join(_CAPITALS.get(word, word) for word in mistake.split("-"))
    return _TITLES.get(mistake, words[:1].upper() + words[1:])
