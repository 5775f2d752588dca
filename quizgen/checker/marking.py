"""Gives each typed answer its verdict, and says why."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

import msgspec

from quizgen.checker.diagnosis import explanation, wrong_values
from quizgen.checker.follow_through import EarlierAnswer, EarlierAnswers, OwnWorking
from quizgen.checker.numbers import Reading, read_number
from quizgen.checker.precision import imprecision, shortening
from quizgen.checker.typed import UnreadableError
from quizgen.errors import QuizgenError
from quizgen.maths.prose import listed
from quizgen.maths.tolerance import within
from quizgen.model.general_mistakes import GENERAL_MISTAKES, TIE_MISSED
from quizgen.model.problem import (
    ChoicePart,
    NumberPart,
    OptionPart,
    Part,
    Problem,
    WrongChoice,
    WrongValue,
)
from quizgen.model.verdict import Verdict

_RIGHT = "That is right."
_FEWEST_DIGITS_TO_NAME_A_MISTAKE = 3


class Mark(msgspec.Struct, frozen=True, gc=False):
    """The verdict on one answer. It never holds the key."""

    part: str
    verdict: Verdict
    read_as: str
    mistakes: tuple[str, ...]
    message: str

    @property
    def earns_mark(self) -> bool:
        return self.verdict.earns_mark

    @property
    def costs_attempt(self) -> bool:
        return self.verdict.costs_attempt

    @property
    def text(self) -> str:
        """The verdict, the reading and the message, for a terminal."""
        return f"{self.verdict.capitalize()}{self.read_as and f' (read as {self.read_as})'}. {self.message}"


def problem_number(label: str) -> int:
    number = _plain_label(label).rstrip("abcdefghijklmnopqrstuvwxyz")
    if not (number.isascii() and number.isdigit() and len(number) < 10):
        raise QuizgenError(f"'{label}' is not a part's label. Give the one printed beside the blank, such as 3 or 3a.")
    return int(number)


def _plain_label(label: str) -> str:
    return label.lower().strip("(). ")


def mark_part(problem: Problem, label: str, typed: str) -> Mark:
    """Mark one answer on its own."""
    return mark_problem(problem, {label: typed})[label]


def mark_problem(problem: Problem, answers: Mapping[str, str]) -> dict[str, Mark]:
    """Mark the answers given, in the problem's order, each in the light of those that it is built on."""
    places = {part.label: place for place, part in enumerate(problem.parts)}
    marks: dict[str, Mark] = {}
    earlier: dict[int, EarlierAnswer] = {}
    as_printed = sorted((_place_of(label, places, problem), label) for label in answers)
    order = problem.working_order() if len(as_printed) > 1 else range(len(places))
    for place, label in sorted(as_printed, key=lambda answer: order.index(answer[0])):
        part = problem.parts[place]
        try:
            if isinstance(part, NumberPart):
                marks[label], earlier[place] = _mark_number(problem, part, answers[label], earlier)
            elif isinstance(part, ChoicePart):
                marks[label], earlier[place] = _mark_choice(problem, part, answers[label], earlier)
            elif isinstance(part, OptionPart):
                marks[label] = _mark_option(problem, part, answers[label])
            else:
                marks[label] = Mark(part.label, Verdict.REVIEW, "", (), "This answer is marked by hand.")
        except UnreadableError as error:
            marks[label] = Mark(part.label, Verdict.UNREADABLE, "", (), str(error))
    return {label: marks[label] for _, label in as_printed}


def _place_of(label: str, places: dict[str, int], problem: Problem) -> int:
    if (place := places.get(_plain_label(label))) is None:
        first, last = problem.parts[0].label, problem.parts[-1].label
        parts = f"one part, {first}" if first == last else f"parts {first} to {last}"
        raise QuizgenError(f"There is no part '{label}': problem {problem.number} has {parts}.")
    return place


def _merit(mark: Mark) -> tuple[bool, ...]:
    """Ranks the marks of an answer that can be read in two ways, since the student gets the better."""
    return mark.verdict == Verdict.CORRECT, mark.earns_mark, mark.verdict == Verdict.IMPRECISE, bool(mark.mistakes)


def _shows_work(mark: Mark) -> bool:
    return mark.earns_mark or mark.verdict is Verdict.IMPRECISE or bool(mark.mistakes)


def _mark_number(problem: Problem, part: NumberPart, typed: str, earlier: EarlierAnswers) -> tuple[Mark, EarlierAnswer]:
    readings = read_number(typed, in_percent=part.in_percent)
    readings.sort(key=lambda reading: abs(reading.value - part.value))  # The nearer to the key wins a tie.
    judged = ((*_judge_number(problem, part, reading, earlier), reading) for reading in readings)
    mark, meant, reading = max(judged, key=lambda found: _merit(found[0]))
    if reading.note:
        mark = msgspec.structs.replace(mark, message=f"{reading.note} {mark.message}")
    return mark, EarlierAnswer(mark.verdict is Verdict.CORRECT, _shows_work(mark), reading, meant)


def _judge_number(
    problem: Problem, part: NumberPart, reading: Reading, earlier: EarlierAnswers
) -> tuple[Mark, float | None]:
    """The mark, with the key or the mistake's value that the number was rounded from, if that is known."""
    value, echo = reading.value, reading.echo
    if within(value, part.value, part.tolerance) if part.decimals else value == round(part.value):
        return Mark(part.label, Verdict.CORRECT, echo, (), _RIGHT), part.value
    own, known = OwnWorking(problem, part, earlier), wrong_values(problem, part)
    causes = [wrong for wrong in known if within(value, wrong.value, wrong.tolerance)]
    if own.leads_to(value):
        return _follow_through_mark(problem, part, echo, own), causes[0].value if causes else None
    if not causes:
        if advice := imprecision(part, reading, problem.working_decimals):
            return Mark(part.label, Verdict.IMPRECISE, echo, (), advice), part.value
        if further := own.further_mistakes_giving(value):
            return _incorrect_mark(part, echo, further, _further_mistake_opening(problem, own)), None
        causes = _mistakes_shortened_to(reading, known, part.decimals)
    if not (causes or part.decimals or value.is_integer()):
        return Mark(part.label, Verdict.INCORRECT, echo, (), "The answer is a count, so it is a whole number."), None
    return _incorrect_mark(part, echo, causes), causes[0].value if causes else None


def _mistakes_shortened_to(reading: Reading, known: Sequence[WrongValue], asked: int) -> list[WrongValue]:
    """The mistakes whose values were typed to too few decimals. With too few digits, a match could be chance."""
    if not reading.decimals or abs(reading.value) < 10.0 ** (_FEWEST_DIGITS_TO_NAME_A_MISTAKE - 1 - reading.decimals):
        return []
    return [wrong for wrong in known if shortening(reading, wrong.value, asked)]


def _mark_choice(problem: Problem, part: ChoicePart, typed: str, earlier: EarlierAnswers) -> tuple[Mark, EarlierAnswer]:
    from quizgen.checker.choices import read_choice  # Checking one answer loads only the reader that it needs.

    judged = ((_judge_choice(problem, part, picked, earlier), picked) for picked in read_choice(part, typed))
    mark, picked = max(judged, key=lambda found: _merit(found[0]))
    return mark, EarlierAnswer(mark.verdict is Verdict.CORRECT, _shows_work(mark), picked=picked)


def _judge_choice(problem: Problem, part: ChoicePart, picked: tuple[str, ...], earlier: EarlierAnswers) -> Mark:
    named, echo = set(picked), ", ".join(picked) or "none"
    if named == set(part.key):
        return Mark(part.label, Verdict.CORRECT, echo, (), _RIGHT)
    own = OwnWorking(problem, part, earlier)
    own_pick = own.picked_by(part.rule)
    if own_pick == named:
        return _follow_through_mark(problem, part, echo, own)
    if further := own.further_mistakes_picking(named):
        return _incorrect_mark(part, echo, further, _further_mistake_opening(problem, own))
    # A mistaken rule's stored pick comes from the true values, so it explains nothing once the student's replace them.
    is_replayed = own_pick is not None
    causes = [wrong for wrong in part.mistakes if set(wrong.picked) == named and not (is_replayed and wrong.rule)]
    if named < set(part.key) and not part.several and not causes:
        causes.append(WrongChoice(TIE_MISSED, picked, GENERAL_MISTAKES[TIE_MISSED][1]))
    return _incorrect_mark(part, echo, causes)


def _mark_option(problem: Problem, part: OptionPart, typed: str) -> Mark:
    from quizgen.checker.options import read_option

    letter = read_option(part, typed)
    if letter == part.answer:
        return Mark(part.label, Verdict.CORRECT, letter, (), _RIGHT)
    as_open = None if typed.strip().upper() == letter else _mark_without_options(problem, part, typed)
    if letter is None and as_open and as_open.verdict is Verdict.CORRECT:
        return Mark(part.label, Verdict.CORRECT, part.answer, (), _RIGHT)
    causes = [wrong for wrong in part.mistakes if wrong.picked == (letter,)]
    if letter and (causes or not (as_open and as_open.mistakes)):
        return _incorrect_mark(part, letter, causes)
    if as_open:
        return msgspec.structs.replace(as_open, part=part.label, read_as=letter or as_open.read_as)
    raise UnreadableError(f"That could not be read as one option. Give one letter: {listed(list(part.options), 'or')}.")


def _mark_without_options(problem: Problem, part: OptionPart, typed: str) -> Mark | None:
    """A value or a name, marked as it would be in a blank. A bare whole number may mean an option's place instead."""
    with suppress(UnreadableError):
        if isinstance(part.open_part, ChoicePart):
            return _mark_choice(problem, part.open_part, typed, {})[0]
        if part.open_part is not None:
            mark = _mark_number(problem, part.open_part, typed, {})[0]
            return mark if _shows_work(mark) or not typed.strip().isdigit() else None
    return None


def _incorrect_mark(part: Part, echo: str, causes: Sequence[WrongValue | WrongChoice], lead: str = "") -> Mark:
    message = (
        explanation(causes)
        or "That is not right, and it matches none of the mistakes listed for this part. Check each step."
    )
    return Mark(
        part.label, Verdict.INCORRECT, echo, tuple(dict.fromkeys(cause.mistake for cause in causes)), lead + message
    )


def _further_mistake_opening(problem: Problem, own: OwnWorking) -> str:
    return f"That builds on your {_answers_in_words(problem, own.slipped)}, and has a mistake of its own. "


def _follow_through_mark(problem: Problem, part: Part, echo: str, own: OwnWorking) -> Mark:
    source = (
        _answers_in_words(problem, own.slipped)
        if own.slipped
        else f"rounded {_answers_in_words(problem, own.answered)}"
    )
    message = f"That is not the true answer, but it follows from your {source}, so it earns the mark."
    return Mark(part.label, Verdict.FOLLOW_THROUGH, echo, (), message)


def _answers_in_words(problem: Problem, places: list[int]) -> str:
    labels = [problem.parts[place].label for place in places]
    return f"answer{'s' if len(labels) > 1 else ''} to {listed(labels)}"
