"""Options that are numbers in ascending order, alone or paired with a choice."""

import math
from collections.abc import Callable, Sequence

from quizgen.authoring import Draft, Draw, PairOptions, ValueOptions
from quizgen.authoring.fairness import UnfairError, require
from quizgen.factory.options.distractors import Distractor, DistractorPool
from quizgen.factory.options.guessing import BY_NUMBER, BY_TEXT, Appearance, ClueCounter
from quizgen.factory.options.option import LETTERS, WRONG_OPTIONS, Option, OptionSet, causes_of

_MOST_SWAPS = 18
_SHARE_ALLOWED = 0.02
# These are in units of one clue that leads to the key.
_COST_OF_A_DECOY = 0.25
_COST_OF_LOSING_THE_COMMONEST = 0.7
_TOLERATED = 0.35

_Label = Callable[[Sequence[Distractor]], list[Option]]


def value_options(draft: Draft, asks: ValueOptions, draw: Draw, rank: int) -> OptionSet:
    pool = DistractorPool(draft, asks.asked)

    def label(five: Sequence[Distractor]) -> list[Option]:
        return [Option(number, item.causes, number) for number, item in zip(pool.printed(five), five, strict=True)]

    options = _best_options(pool, label, draw, rank)
    half = 0.5 * 10.0**-pool.decimals
    values = (float(option.number) for option in options)
    spans = {letter: (value - half, value + half) for letter, value in zip(LETTERS, values, strict=True)}
    return OptionSet(asks.question or asks.asked.part.prompt, options, rank, [asks.asked], asks.asked.part, spans)


def pair_options(draft: Draft, asks: PairOptions, draw: Draw, rank: int) -> OptionSet:
    chosen = asks.chosen
    require(len(chosen.key) == 1, "a tie cannot be one option")
    winner = chosen.key[0]
    pool = DistractorPool(draft, asks.values[winner], rows_first=True)
    choices = _choices_of_wrong_options(asks, winner, draw)
    owners = {pool.units(asked.value): choice for choice, asked in asks.values.items() if choice != winner}

    def label(five: Sequence[Distractor]) -> list[Option]:
        """A rival takes its own value, and then any value that no mistake explains."""
        left, given = sorted(choices, key=lambda choice: choice == winner), {pool.key: winner}
        for item in sorted(
            draw.shuffled(five), key=lambda item: (item.units not in owners, bool(item.causes), item == pool.commonest)
        ):
            if item.units not in given:
                given[item.units] = left.pop(left.index(owner) if (owner := owners.get(item.units)) in left else 0)
        options = []
        for number, item in zip(pool.printed(five), five, strict=True):
            choice = given[item.units]
            why = causes_of(choice, chosen)
            # A mistake in the winner's value says nothing about the number that stands beside a rival.
            causes = why if why and choice != winner else item.causes
            options.append(Option(f"{choice}, ‹{number}›", causes, number, choice))
        return options

    return OptionSet(asks.question, _best_options(pool, label, draw, rank), rank, [chosen, asks.values[winner]])


def _choices_of_wrong_options(asks: PairOptions, winner: str, draw: Draw) -> list[str]:
    """The choices are shared out 3 and 2, or 2, 2 and 1, and the key is any of the five with equal chance.
    So the commonest choice is no clue."""
    tempting = {picked for picked, _ in asks.chosen.slips}
    rivals = sorted(draw.shuffled([c for c in asks.values if c != winner]), key=lambda c: (c,) not in tempting)
    groups = [0, 0, 0, 1, 1] if len(rivals) == 1 else [0, 0, 1, 1, 2]
    winning_group = groups.pop(draw.outcome.integer(0, len(groups) - 1))
    rivals.insert(winning_group, winner)
    return [rivals[group] for group in groups]


def _best_options(pool: DistractorPool, label: _Label, draw: Draw, rank: int) -> list[Option]:
    """Starts from the likeliest mistakes, and swaps one option at a time while that leaves fewer clues."""
    counter = ClueCounter(draw, (*BY_NUMBER, *BY_TEXT), _SHARE_ALLOWED)
    five, best, least, clues = pool.likeliest(rank, draw), None, math.inf, math.inf
    for swaps in range(_MOST_SWAPS):
        trial = pool.with_a_swap(five, draw) if swaps else five
        options = label(trial)
        named = sum(bool(option.causes) for option in options)
        cost = _COST_OF_A_DECOY * (WRONG_OPTIONS - named)
        cost += _COST_OF_LOSING_THE_COMMONEST * (pool.commonest not in trial)
        if named and cost < least:
            numbers = [option.number for option in options]
            texts = [f"{option.choice}, {option.number}" for option in options] if options[0].choice else numbers
            clue_weight = counter.clue_weight(Appearance(texts, numbers), rank, least - cost)
            if cost + clue_weight < least:
                five, best, least, clues = trial, options, cost + clue_weight, clue_weight
        if clues <= _TOLERATED:
            break
    if best is None:
        raise UnfairError("no mistake led to a possible value that could be an option")
    return best
