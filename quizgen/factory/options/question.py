"""Replaces a draft's parts with one multiple-choice part, and explains its wrong options."""

from msgspec.structs import replace

from quizgen.authoring import (
    Asked,
    ChoiceOptions,
    Chosen,
    Draft,
    Draw,
    ListedOptions,
    MultipleChoice,
    PairOptions,
    StatementOptions,
    ValueOptions,
)
from quizgen.authoring.answers import steps_to
from quizgen.checker.diagnosis import joined_feedback
from quizgen.errors import AuthorError
from quizgen.factory.options.choices import choice_options
from quizgen.factory.options.hints import option_hints
from quizgen.factory.options.option import LETTERS, Option, OptionSet
from quizgen.factory.options.ranges import range_options
from quizgen.factory.options.statements import statement_options
from quizgen.factory.options.values import pair_options, value_options
from quizgen.maths.prose import listed
from quizgen.maths.tolerance import ANSWER_DECIMALS
from quizgen.model.blocks import Item, Items
from quizgen.model.problem import ChoicePart, NumberPart, OptionPart, WrongChoice
from quizgen.model.working import Working

_SHARE_OF_RANGES = 0.2
_MOST_CAUSES_PRINTED = 2


def set_as_multiple_choice(draft: Draft, asks: MultipleChoice, draw: Draw, rank: int) -> None:
    """`rank` is the place drawn for the key among the options."""
    found = _options(draft, asks, draw, rank)
    main = None if isinstance(asks, StatementOptions) or not found.about else found.about[0].part
    key, lettered = LETTERS[found.key], dict(zip(LETTERS, found.options, strict=True))
    wrong = {letter: option for letter, option in lettered.items() if letter != key}
    part = OptionPart(
        label=str(draft.number),
        quantity=main.quantity if main else "statements",
        prompt=found.question,
        answer=key,
        model=main.model if main else None,
        exact=main.exact if isinstance(main, NumberPart) else None,
        options={letter: option.text for letter, option in lettered.items()},
        mistakes=tuple(
            WrongChoice(mistake.name, (letter,), feedback)
            for letter, option in wrong.items()
            for mistake, feedback in option.causes
        ),
        open_part=_standing_alone(found.open_part),
        spans=dict(found.spans),
        double_slips={
            letter: mistake.made_of
            for letter, option in wrong.items()
            for mistake, _ in option.causes
            if mistake.made_of
        },
    )
    draft.mistakes |= {mistake.name: mistake for option in wrong.values() for mistake, _ in option.causes}
    draft.hints = {part.quantity: option_hints(draft, found, draw)}
    draft.ask_only(part, set(steps_to(*found.about)))
    _explain_options(draft, key, wrong)


def _options(draft: Draft, asks: MultipleChoice, draw: Draw, rank: int) -> OptionSet:
    match asks:
        case Asked():
            return _options(draft, ValueOptions(asks), draw, rank)
        case Chosen():
            return choice_options(ChoiceOptions(asks), draw, rank)
        case ValueOptions():
            # Ranges stand in for long decimals, so a paper that asks for few has none.
            decimals = min(asks.asked.part.decimals, draft.paper_decimals)
            as_ranges = draw.shape.chance(_SHARE_OF_RANGES) and decimals >= ANSWER_DECIMALS
            return (range_options(asks, rank) if as_ranges else None) or value_options(draft, asks, draw, rank)
        case PairOptions():
            return pair_options(draft, asks, draw, rank)
        case ChoiceOptions():
            return choice_options(asks, draw, rank)
        case StatementOptions():
            return statement_options(draft, asks, draw, rank)
        case ListedOptions():
            options = [Option(text, ((mistake, feedback),)) for text, mistake, feedback in asks.options]
            return OptionSet(asks.question, options, asks.key, asks.about, hint=asks.hint)
    raise AuthorError("The kind's function must return the answer that its multiple-choice question asks for.")


def _standing_alone(part: NumberPart | ChoicePart | None) -> NumberPart | ChoicePart | None:
    """The part with no tie to the parts that multiple choice leaves out."""
    if isinstance(part, NumberPart):
        mistakes = tuple(replace(wrong, changes=None, routes=()) for wrong in part.mistakes)
        return replace(part, working=Working(part.working.routes, part.working.inputs), mistakes=mistakes)
    return part and replace(part, rule=None, mistakes=tuple(replace(wrong, rule=None) for wrong in part.mistakes))


def _explain_options(draft: Draft, key: str, wrong: dict[str, Option]) -> None:
    notes = tuple(
        Item(f"({letter})", joined_feedback((text for _, text in option.causes), _MOST_CAUSES_PRINTED))
        for letter, option in wrong.items()
        if option.causes
    )
    unnamed = [f"({letter})" for letter, option in wrong.items() if not option.causes]
    rest = f" No common mistake leads to {listed(unnamed, 'or')}." if unnamed else ""
    draft.explain(f"The answer is ({key}).{rest}", *([Items(notes)] if notes else []), lead="The options.")
    offered = {letter: [mistake for mistake, _ in option.causes] for letter, option in wrong.items()}
    traps = [mistake for _, mistakes in draft.solution.traps for mistake in mistakes]
    traps = [mistake for mistake in traps if any(mistake in causes for causes in offered.values())]
    if traps:
        letters = [f"({letter})" for letter, causes in offered.items() if traps[0] in causes]
        draft.explain(f"{traps[0].title}. That leads to {listed(letters)}.", lead="The trap.")
