"""A part's right and wrong answers, in the forms that Moodle, Canvas and the practice page look up."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from quizgen.checker.diagnosis import joined_feedback, wrong_values
from quizgen.errors import QuizgenError
from quizgen.maths.prose import plain
from quizgen.maths.tolerance import accepted_units
from quizgen.model.blocks import Text
from quizgen.model.problem import ChoicePart, NumberPart, OptionPart, Problem, WrongChoice, WrongValue
from quizgen.render.lms.text import prose_html, words_html

_TIE, _NONE = "a tie", "none of these"
_TIE_MISSED = "Compare the values again, and look for a tie."
_MOST_DIGITS = 13
"""Both systems store a number as a float, and Moodle keeps 14 digits of it. A range's centre takes the last."""


class Option(NamedTuple):
    """Both texts are HTML."""

    text: str
    is_right: bool
    feedback: str


Causes = Sequence[WrongValue | WrongChoice]
"""The mistakes that lead to one answer."""
FeedbackWriter = Callable[[Causes], str]
WrongNumber = tuple[float, float, list[WrongValue]]
"""A wrong number, its tolerance, and each mistake that leads to it."""


def trusted_decimals(part: NumberPart, system: str, power: int = 0) -> int:
    """How many decimals the system keeps of the answer times this power of ten. Refuses a part that asks for more."""
    places = _MOST_DIGITS - len(str(int(abs(part.value) * 10**power)))
    if places < part.decimals - power:
        raise QuizgenError(
            f"{system} cannot mark part {part.label}: {part.answer} to {part.decimals} decimals needs more than "
            f"{_MOST_DIGITS} digits. Change the units of the response, or choose another format."
        )
    return places


def accepted_range(part: NumberPart, places: int) -> tuple[int, int]:
    """The least and the greatest answer that the checker accepts, in units of the last of these decimal places."""
    if part.decimals:
        return accepted_units(part.value, part.tolerance, places)
    count = round(part.value) * 10**places
    return count, count


def decimal_text(units: int, places: int) -> str:
    """`decimal_text(-4750, 3)` is -4.75."""
    digits = str(abs(units)).zfill(places + 1)
    return f"{'-' * (units < 0)}{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".")


def wrong_numbers(problem: Problem, part: NumberPart) -> Iterable[WrongNumber]:
    """Each is rounded to few digits and its tolerance is widened to match, so the key must be looked up first.

    Mistakes that lead to one value share an entry, since only the first match is shown.
    """
    found: dict[int, WrongNumber] = {}
    scale = 10.0 ** ((part.decimals or problem.decimals) + 1)
    for wrong in wrong_values(problem, part):
        units, margin = round(wrong.value * scale), round(wrong.tolerance * scale + 1) / scale
        if units in found:
            value, earlier_margin, causes = found[units]
            found[units] = value, max(earlier_margin, margin), [*causes, wrong]
        else:
            found[units] = units / scale, margin, [wrong]
    return found.values()


def full_feedback(causes: Causes) -> str:
    """The checker's own message, as HTML. It has no LaTeX, because Moodle shows it in a pop-up."""
    return _explanation_html(tuple([cause.feedback for cause in causes]))


@lru_cache(maxsize=8192)
def _explanation_html(feedbacks: tuple[Text, ...]) -> str:
    return words_html(plain(feedbacks[0] if len(feedbacks) == 1 else joined_feedback(feedbacks)))


def offered_options(part: ChoicePart | OptionPart, feedback: FeedbackWriter = full_feedback) -> list[Option]:
    """What is offered never depends on the key: a ranking always has "a tie", and a set "none of these"."""
    if isinstance(part, ChoicePart) and part.several:
        ticks = [Option(words_html(choice), choice in part.key, "") for choice in part.choices]
        return [*ticks, Option(_NONE, not part.key, "")]
    why = {picked: feedback(causes) for picked, causes in _causes_by_pick(part).items()}
    if isinstance(part, OptionPart):
        return [
            Option(prose_html(text), letter == part.answer, why.get((letter,), ""))
            for letter, text in part.options.items()
        ]
    is_tie = len(part.key) > 1
    why |= {(choice,): _TIE_MISSED if is_tie else "" for choice in part.key}
    offered = [Option(words_html(choice), (choice,) == part.key, why.get((choice,), "")) for choice in part.choices]
    if is_tie or (part.rule and part.rule.is_plain_ranking):
        offered.append(Option(_TIE, is_tie, ""))
    return offered


def wrong_sets(part: ChoicePart) -> dict[tuple[str, ...], str]:
    """Each mistaken set, in the order of the choices, and its feedback as HTML."""
    return {picked: full_feedback(causes) for picked, causes in _causes_by_pick(part).items()}


def wrong_sets_html(part: ChoicePart) -> list[tuple[str, str]]:
    """The mistaken sets to read, since neither Moodle nor Canvas can tie feedback to a whole set of ticks."""
    return [(words_html(", ".join(picked) or _NONE), feedback) for picked, feedback in wrong_sets(part).items()]


def _causes_by_pick(part: ChoicePart | OptionPart) -> dict[tuple[str, ...], list[WrongChoice]]:
    order = part.choices if isinstance(part, ChoicePart) else part.options
    found: dict[tuple[str, ...], list[WrongChoice]] = {}
    for wrong in part.mistakes:
        found.setdefault(tuple([choice for choice in order if choice in wrong.picked]), []).append(wrong)
    return found
