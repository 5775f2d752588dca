"""The moves that a stepwise search can make, and the words that students have for them."""

from collections.abc import Iterable, Sequence

from quizgen.authoring import ChoiceRule, Chosen, Draft, Quantity, Text, WrongPick

STOP = "stop here"
STOP_WORDS = ("stop", "stops", "<none>", "none", "nothing", "do nothing", "no change", "M", "keep M", "current")
_VERBS = {
    "drop": ("", "-", "M -", "drops", "remove", "removes", "delete", "eliminate", "eliminates", "exclude"),
    "add": ("", "+", "M +", "adds", "enter", "include"),
}


def ask_move(
    draft: Draft,
    quantity: Quantity,
    question: Text,
    moves: Sequence[str],
    key: str | ChoiceRule,
    wrong: Iterable[WrongPick],
) -> Chosen:
    """A move is "drop age", "add age" or "stop here". The term alone names it too, since a term is either in or out."""
    aliases = dict.fromkeys(STOP_WORDS, STOP)
    for move in moves:
        verb, _, term = move.partition(" ")
        aliases |= {f"{word} {term}".strip(): move for word in _VERBS.get(verb, ())}
    forms = " or ".join(f"“{verb}”" for verb in _VERBS if any(move.startswith(verb) for move in moves))
    prompt = f"{question} Answer {forms} with a term, or “stop”."
    return draft.ask_choice(quantity, prompt, key, wrong, choices=moves, aliases=aliases)
