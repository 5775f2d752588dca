"""Options that are the key and four other choices of one part."""

from collections import Counter

from quizgen.authoring import ChoiceOptions, Draw
from quizgen.authoring.fairness import require
from quizgen.errors import AuthorError
from quizgen.factory.options.guessing import BY_TEXT, Appearance, ClueCounter
from quizgen.factory.options.option import LETTERS, WRONG_OPTIONS, Option, OptionSet, causes_of

_SETS_COMPARED = 8
_SHARE_ALLOWED = 0.15


def choice_options(asks: ChoiceOptions, draw: Draw, rank: int) -> OptionSet:
    chosen, part = asks.chosen, asks.chosen.part
    if len(part.choices) < len(LETTERS):
        raise AuthorError(
            f"“{part.quantity}” has {len(part.choices)} choices, and multiple choice needs five. "
            "Return a number instead, or pair the choice with one in PairOptions."
        )
    require(len(part.key) == 1, "a tie cannot be one option")
    others = [Option(choice, causes_of(choice, chosen)) for choice in part.choices if choice != part.key[0]]
    # A mistake that leads to just one choice is a real trap. One that leads to many only describes them.
    spread = Counter(slip.mistake for _, slip in chosen.slips)
    counter, sets = ClueCounter(draw, BY_TEXT, _SHARE_ALLOWED), []
    for attempt in range(_SETS_COMPARED):
        pool = draw.shuffled(others)
        if attempt < _SETS_COMPARED // 2:
            pool.sort(key=lambda option: min((min(spread[mistake], 2) for mistake, _ in option.causes), default=3))
        options = draw.shuffled(pool[:WRONG_OPTIONS])
        options.insert(rank, Option(part.key[0]))
        sets.append((counter.clue_weight(Appearance([option.text for option in options]), rank), options))
        if not sets[-1][0]:
            break
    _, best = min(sets, key=lambda scored: scored[0])
    return OptionSet(asks.question or part.prompt, best, rank, [chosen], part)
