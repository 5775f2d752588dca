"""Multiple-choice options that hold two things: both ends of an interval, or a statistic and its decision."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from quizgen.authoring import (
    Asked,
    Chosen,
    Draft,
    Draw,
    ListedOptions,
    Mistake,
    Quantity,
    Text,
    double_slips,
    fixed,
    require,
)
from quizgen.subjects.linear_models.least_squares.decisions import DO_NOT_REJECT, REJECT, is_rejected

_LAST_PLACE = 4
_LEAST_MARGIN_GAP = 0.04
_LEAST_STATISTIC_GAP = 0.2
# A value this many times larger or smaller than the key is ruled out at a glance.
_MOST_TIMES_THE_KEY = 8
_CONCLUSION = Quantity("conclusion", "Find the statistic first, and then the table’s value that it must pass.")


class _OptionValue(NamedTuple):
    value: float
    mistake: Mistake
    feedback: Text


def interval_options(draft: Draft, draw: Draw, interval: str, margin: Asked, ends: Sequence[Asked]) -> ListedOptions:
    """Five intervals about one centre, from the narrowest to the widest."""
    lower, upper = ends
    centre, place = (lower.value + upper.value) / 2, draw.outcome.integer(0, _LAST_PLACE)

    def is_possible(half_width: float) -> bool:
        return half_width > _LEAST_MARGIN_GAP and lower.part.is_possible(centre - half_width)

    def format_interval(half_width: float) -> Text:
        # Clearing the float's last digits lets an exact half round away from zero.
        return f"({', '.join(fixed(round(centre + side * half_width, 9), 2) for side in (-1, 1))})".replace("-", "−")

    margins = _key_among_slips(draft, margin, place, _LAST_PLACE - place, _LEAST_MARGIN_GAP, is_possible)
    options = [(format_interval(half_width), mistake, feedback) for half_width, mistake, feedback in margins]
    quantity = Quantity("interval", lower.quantity.hint)
    return _ask_listed(draft, quantity, f"Determine the {interval}.", options, place, ends)


def decision_options(
    draft: Draft, draw: Draw, statistic: Asked, decision: Chosen, rejects: Callable[[float], bool]
) -> ListedOptions:
    """Three values in ascending order. Two come with both decisions, and the key is any of the five options."""
    # The five options fall into three groups, one for each value, and the group `single` has only one.
    single, place = draw.outcome.integer(0, 2), draw.outcome.integer(0, _LAST_PLACE)
    groups = [group for group in range(3) for _ in range(1 if group == single else 2)]
    key_group = groups[place]
    values = _key_among_slips(
        draft, statistic, key_group, 2 - key_group, _LEAST_STATISTIC_GAP, statistic.part.is_possible
    )
    right, wrong = (REJECT, DO_NOT_REJECT) if is_rejected(decision) else (DO_NOT_REJECT, REJECT)
    both = (right, wrong) if groups.index(key_group) == place else (wrong, right)
    _, misjudged = decision.slips[0]
    options = []
    for group, (value, mistake, feedback) in enumerate(values):
        number = fixed(value, 1)
        follows = REJECT if rejects(float(number)) else DO_NOT_REJECT
        for verdict in [follows] if group == single else both:
            text = f"‹{statistic.formula.symbol} = {number}›; {verdict}"
            if group == key_group:
                options.append((text, misjudged.mistake, f"The statistic is right. {misjudged.feedback}"))
            else:
                options.append((text, mistake, feedback + " Nor does the decision follow." * (verdict != follows)))
    question = "Determine the test statistic, and the decision on the null hypothesis."
    return _ask_listed(draft, _CONCLUSION, question, options, place, [statistic, decision])


def _key_among_slips(
    draft: Draft, asked: Asked, below: int, above: int, gap: float, is_possible: Callable[[float], bool]
) -> list[_OptionValue]:
    """The answer in ascending order among that many wrong values on each side, all at least `gap` apart."""
    key, wanted = asked.value, {-1: below, 1: above}
    taken: list[_OptionValue] = []
    for slip in _wrong_values(draft, asked):
        side = 1 if slip.value > key else -1
        is_apart = all(abs(slip.value - other) >= gap for other in (key, *(item.value for item in taken)))
        is_near = 1 / _MOST_TIMES_THE_KEY <= abs(slip.value / key) <= _MOST_TIMES_THE_KEY
        if wanted[side] and is_apart and is_near and is_possible(slip.value):
            wanted[side] -= 1
            taken.append(slip)
            if not any(wanted.values()):
                break
    require(not any(wanted.values()), "too few mistakes led to believable options on one side of the answer")
    return sorted([*taken, taken[0]._replace(value=key)], key=lambda item: item.value)


def _wrong_values(draft: Draft, asked: Asked) -> Iterator[_OptionValue]:
    """Slips in the earlier steps come first, as they are the commonest. Pairs are worked out only if needed."""
    for slip, wrong, _ in sorted(asked.outcomes, key=lambda outcome: not outcome.is_inherited):
        yield _OptionValue(wrong.value, slip.mistake, wrong.feedback)
    for slip, wrong, _ in double_slips(asked, draft.decimals, draft.working_decimals):
        yield _OptionValue(wrong.value, slip.mistake, wrong.feedback)


def _ask_listed(
    draft: Draft,
    quantity: Quantity,
    question: Text,
    options: Sequence[tuple[Text, Mistake, Text]],
    place: int,
    about: Sequence[Asked | Chosen],
) -> ListedOptions:
    texts = [text for text, _, _ in options]
    chosen = draft.ask_choice(quantity, question, texts[place], choices=texts)
    return ListedOptions(question, options, place, quantity.hint, [chosen, *about])
