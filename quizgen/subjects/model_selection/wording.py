"""Words that several kinds print, and the words that they accept for an answer."""

from quizgen.authoring import Text

USE_MALLOWS = "In this problem, ‹Cp› is Mallows’ statistic as Frees gives it, in units of the error variance."
"""It names the formula without stating it, so that it suits a closed-book paper."""
ONE_SCORE_ALONE = "One score says little alone: it is for ranking models that are fitted to the same observations."

_CHANGES = {
    "falls": ("fall", "down", "decrease", "decreases", "lower", "drops"),
    "unchanged": ("same", "tie", "ties", "equal", "no change", "stay", "stays", "stays the same", "stay the same"),
    "rises": ("rise", "up", "increase", "increases", "higher"),
}
CHANGE_WORDS = {word: change for change, words in _CHANGES.items() for word in words}


def factor_in_words(name: str, levels: int) -> Text:
    return f"the factor “{name}”, which has {levels} levels"


def only_factor_note(name: str, levels: int) -> Text:
    return f"The predictor “{name}” is a factor with {levels} levels; the others are numeric."


def intercept_note(symbol: str) -> Text:
    """Follows "Each model has an intercept"."""
    return "which ‹k› includes" if symbol == "k" else "which ‹d› leaves out"
