"""The moves that a stepwise search can make, the words that students have for them, and how they go wrong."""

from collections.abc import Iterable, Sequence

from quizgen.authoring import ChoiceRule, Chosen, Draft, Mistake, Quantity, Text, WrongPick

STOP = "stop here"

STOPPED_EARLY = Mistake(
    "stopped-early", "The search stopped too soon", "That stops while a move would still improve the model."
)
NOT_BEST_MOVE = Mistake(
    "not-best-move", "A better move overlooked", "Another move is better, and each step makes only the best one."
)
MOVE_FORCED = Mistake(
    "move-forced",
    "A move made where the search stops",
    "That is the best of the moves, but it is not good enough to be made.",
)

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
