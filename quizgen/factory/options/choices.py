"""Options that are the key and four other choices of one part, in the order of its choices."""

from collections import Counter

from quizgen.authoring import ChoiceOptions, Draw
from quizgen.authoring.fairness import require
from quizgen.errors import AuthorError
from quizgen.factory.options.guessing import BY_TEXT, Appearance, ClueCounter
from quizgen.factory.options.option import LETTERS, WRONG_OPTIONS, Option, OptionSet, causes_of

_SETS_COMPARED = 8
_SHARE_ALLOWED = 0.15


def choice_options(asks: ChoiceOptions, draw: Draw, rank: int) -> OptionSet:
    """The key takes the place nearest to `rank` that the choices on each side of it allow.

    If every choice is the key equally often, that leaves every place equally likely.
    """
    chosen, part = asks.chosen, asks.chosen.part
    if len(part.choices) < len(LETTERS):
        raise AuthorError(
            f"“{part.quantity}” has {len(part.choices)} choices, and multiple choice needs five. "
            "Return a number instead, or pair the choice with one in PairOptions."
        )
    require(len(part.key) == 1, "a tie cannot be one option")
    offers = [Option(choice, causes_of(choice, chosen)) for choice in part.choices]
    key = part.choices.index(part.key[0])
    before, after = offers[:key], offers[key + 1 :]
    rank = min(max(rank, WRONG_OPTIONS - len(after)), len(before))
    spread = Counter(slip.mistake for _, slip in chosen.slips)

    def vagueness(option: Option) -> int:
        """A mistake that leads to just one choice is a real trap. One that leads to many only describes them."""
        return min((min(spread[mistake], 2) for mistake, _ in option.causes), default=3)

    def some_of(side: list[Option], count: int, traps_first: bool) -> list[Option]:
        pool = draw.shuffled(side)
        if traps_first:
            pool.sort(key=vagueness)
        return sorted(pool[:count], key=side.index)

    counter, sets = ClueCounter(draw, BY_TEXT, _SHARE_ALLOWED), []
    for attempt in range(_SETS_COMPARED):
        traps_first = attempt < _SETS_COMPARED // 2
        options = [*some_of(before, rank, traps_first), offers[key], *some_of(after, WRONG_OPTIONS - rank, traps_first)]
        clue_weight = counter.clue_weight(Appearance([option.text for option in options]), rank)
        sets.append((clue_weight, options))
        if not clue_weight:
            break
    _, best = min(sets, key=lambda scored: scored[0])
    return OptionSet(asks.question or part.prompt, best, rank, [chosen], part)
