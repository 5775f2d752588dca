"""Options that are the choices of one part keep their order, and the key takes every place equally often."""

from collections import Counter
from itertools import product

import pytest

from quizgen.authoring import ChoiceOptions, Draft, Draw, Mistake, Quantity
from quizgen.factory.options.choices import choice_options

TRAP = Mistake("trap", "A trap", "That is the trap.")


def options_for(count, key, rank, trap=None):
    names = [f"M{number}" for number in range(1, count + 1)]
    wrong = [TRAP.picks(trap)] if trap else []
    chosen = Draft(1, "islr").ask_choice(Quantity("best", "Compare them."), "Which?", names[key], wrong, choices=names)
    found = choice_options(ChoiceOptions(chosen), Draw(count, key, rank), rank)
    texts = [option.text for option in found.options]
    assert texts[found.key] == names[key]
    return texts, found.key


@pytest.mark.parametrize("count", range(5, 10))
def test_the_options_ascend_and_every_place_is_the_keys_equally_often(count):
    sets = [options_for(count, key, rank) for key, rank in product(range(count), range(5))]
    assert all(texts == sorted(set(texts)) and len(texts) == 5 for texts, _ in sets)
    assert Counter(place for _, place in sets) == dict.fromkeys(range(5), count)


@pytest.mark.parametrize("rank", range(4))
def test_a_trap_is_offered_if_there_is_a_place_on_its_side_of_the_key(rank):
    texts, place = options_for(9, 4, rank, trap="M8")
    assert "M8" in texts
    assert place == rank
