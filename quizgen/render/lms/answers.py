"""A part's right and wrong answers, in the forms that Moodle, Canvas and the practice page look up."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from quizgen.checker.diagnosis import explanation, wrong_values
from quizgen.errors import QuizgenError
from quizgen.maths.prose import plain
from quizgen.maths.tolerance import within
from quizgen.model.blocks import Text
from quizgen.model.problem import ChoicePart, NumberPart, OptionPart, Problem, WrongChoice, WrongValue
from quizgen.render.lms.text import prose, words

TIE, NONE = "a tie", "none of these"
_TIE_MISSED = "Compare the values again, and look for a tie."
_MOST_DIGITS = 13
"""Both systems store a number as a float, and Moodle keeps 14 digits of it. A band's centre takes the last."""


class Option(NamedTuple):
    """Both texts are HTML."""

    text: str
    is_right: bool
    feedback: str


Causes = Sequence[WrongValue | WrongChoice]
Describe = Callable[[Causes], str]
"""Gives the feedback, as HTML, on an answer that these mistakes lead to."""
Trap = tuple[float, float, list[WrongValue]]
"""A wrong number, its tolerance, and each mistake that leads to it."""


def most_places(part: NumberPart, system: str, power: int = 0) -> int:
    """How many decimals can be trusted in the answer times this power of ten. Refuses a part that asks for more."""
    places = _MOST_DIGITS - len(str(int(abs(part.value) * 10**power)))
    if places < part.decimals - power:
        raise QuizgenError(
            f"{system} cannot mark part {part.label}: {part.answer} to {part.decimals} decimals needs more than "
            f"{_MOST_DIGITS} digits. Change the units of the response, or choose another format."
        )
    return places


def accepted(part: NumberPart, places: int) -> tuple[int, int]:
    """The least and the greatest answer that the checker accepts, in units of the last of these decimal places."""
    scale = 10**places
    if not part.decimals:
        return round(part.value) * scale, round(part.value) * scale
    low, high = round((part.value - part.tolerance) * scale), round((part.value + part.tolerance) * scale)
    return (
        low + (not within(low / scale, part.value, part.tolerance)),
        high - (not within(high / scale, part.value, part.tolerance)),
    )


def decimal(units: int, places: int) -> str:
    """`decimal(-4750, 3)` is -4.75."""
    whole, tail = divmod(abs(units), 10**places)
    return f"{'-' * (units < 0)}{whole}.{tail:0{places}}".rstrip("0").rstrip(".")


def traps(problem: Problem, part: NumberPart) -> Iterable[Trap]:
    """Each is in few digits, rounded outwards, so the key must be matched first.

    Mistakes that lead to one value share one trap, since only the first match is shown.
    """
    found: dict[int, Trap] = {}
    scale = 10.0 ** ((part.decimals or problem.decimals) + 1)
    for wrong in wrong_values(problem, part):
        units, margin = round(wrong.value * scale), round(wrong.tolerance * scale + 1) / scale
        if alike := found.get(units):
            found[units] = alike[0], max(alike[1], margin), [*alike[2], wrong]
        else:
            found[units] = units / scale, margin, [wrong]
    return found.values()


def explained(causes: Causes) -> str:
    """The checker's own message, as HTML. It has no LaTeX, because Moodle shows it in a pop-up."""
    return _explained(tuple([cause.feedback for cause in causes]))


@lru_cache(maxsize=8192)
def _explained(feedbacks: tuple[Text, ...]) -> str:
    if len(feedbacks) == 1:
        return words(plain(feedbacks[0]))
    return words(explanation([WrongChoice("", (), feedback) for feedback in feedbacks]))


def named(problem: Problem) -> Describe:
    """What gives only the titles of a problem's mistakes."""
    titles = {name: _either((title,)) for name, title in problem.mistake_titles.items()}

    def name(causes: Causes) -> str:
        alone = titles.get(causes[0].mistake) if len(causes) == 1 else None
        return alone or _either(tuple([problem.title_of(cause.mistake) for cause in causes]))

    return name


@lru_cache(maxsize=1024)
def _either(titles: tuple[str, ...]) -> str:
    return words(" Or: ".join(f"{title}." for title in dict.fromkeys(titles)))


def options(part: ChoicePart | OptionPart, describe: Describe = explained) -> list[Option]:
    """What is offered never depends on the key: any ranking offers a tie, and any set offers none."""
    if isinstance(part, OptionPart):
        return [
            Option(prose(text), letter == part.answer, _feedback_on(part, letter, describe))
            for letter, text in part.options.items()
        ]
    if part.several:
        ticks = [Option(words(choice), choice in part.key, "") for choice in part.choices]
        return [*ticks, Option(NONE, not part.key, "")]
    offered = [Option(words(each), (each,) == part.key, _feedback_on(part, each, describe)) for each in part.choices]
    if (part.rule and part.rule.is_plain_ranking) or len(part.key) > 1:
        offered.append(Option(TIE, len(part.key) > 1, ""))
    return offered


def wrong_sets(part: ChoicePart) -> dict[tuple[str, ...], str]:
    """Each mistaken set, in the order of the choices, and its feedback as HTML."""
    alike: dict[tuple[str, ...], list[WrongChoice]] = {}
    for wrong in part.mistakes:
        alike.setdefault(tuple(choice for choice in part.choices if choice in wrong.picked), []).append(wrong)
    return {picked: explained(causes) for picked, causes in alike.items()}


def listed_sets(part: ChoicePart) -> list[tuple[str, str]]:
    """The mistaken sets to read, since neither Moodle nor Canvas can tie feedback to a whole set of ticks."""
    return [(words(", ".join(picked) or NONE), feedback) for picked, feedback in wrong_sets(part).items()]


def _feedback_on(part: ChoicePart | OptionPart, choice: str, describe: Describe) -> str:
    if isinstance(part, ChoicePart) and choice in part.key:
        return _TIE_MISSED if len(part.key) > 1 else ""
    return describe([wrong for wrong in part.mistakes if wrong.picked == (choice,)])
