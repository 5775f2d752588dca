"""What a kind's problem asks when it is set as one five-option question."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from quizgen.authoring.answers import Asked, Chosen
from quizgen.authoring.mistakes import Mistake
from quizgen.model.blocks import Text


class ValueOptions(NamedTuple):
    """The options are five values of one answer. Returning the answer itself asks for the same."""

    asked: Asked
    question: Text = ""
    """If it differs from the part's prompt."""


class ChoiceOptions(NamedTuple):
    """The options are the key and four other choices of one part, in their order.

    Returning the answer itself asks for the same.
    """

    chosen: Chosen
    question: Text = ""


class PairOptions(NamedTuple):
    """Each option is a choice with a value: "M2, 134.6"."""

    question: Text
    chosen: Chosen
    values: Mapping[str, Asked]
    """The value that goes with each choice. It may be one and the same for all of them."""


class Claim(NamedTuple):
    """One fact in two wordings that look alike, so that phrasing gives no clue."""

    true: Text
    false: Text
    reason: Text
    """For the answer sheet. It must fit both wordings, and say why."""
    mistake: Mistake
    hint: Text
    """For a student who misjudged it: where to look, without the answer."""
    about: Sequence[Asked | Chosen] = ()
    """The answers whose working the solution must show."""


class StatementOptions(NamedTuple):
    """Which of statements I, II and III are true. Three of the claims are used."""

    claims: Callable[[], Sequence[Claim]]


class ListedOptions(NamedTuple):
    """Five options in words, which the kind has put in order itself. It must give the key every place equally often."""

    question: Text
    options: Sequence[tuple[Text, Mistake, Text]]
    """Each option's text, with the mistake and the feedback for a student who picks it wrongly."""
    key: int
    hint: Text
    about: Sequence[Asked | Chosen] = ()
    """The answer that the options stand for, and then any others whose working the solution must show."""


MultipleChoice = Asked | Chosen | ValueOptions | ChoiceOptions | PairOptions | StatementOptions | ListedOptions
