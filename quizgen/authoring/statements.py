"""The records that a bank of conceptual questions is written in."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from quizgen.authoring.draws import Draw
from quizgen.authoring.mistakes import Mistake
from quizgen.maths.prose import plain, split_prose
from quizgen.model.blocks import Block, Text
from quizgen.model.problem import Level

_FORK = re.compile(r"\{([^|]*)\|([^}]*)\}")


class Theme(NamedTuple):
    """What several ideas have in common. Ideas that share one never meet in a problem, lest one answer the other."""

    name: str
    title: Text
    """What a student who misjudges one of its ideas has misunderstood."""
    hint: Text
    """Where to look, without the answer."""

    @property
    def mistake(self) -> Mistake:
        return Mistake(f"{self.name}-misjudged", plain(self.title), self.hint)


class Statement(NamedTuple):
    """One idea, written once for both its true and its false wording."""

    name: str
    level: Level
    themes: tuple[Theme, ...]
    """A misjudgment is filed under the first."""
    template: Text
    """Each `{true|false}` holds the words in which the two wordings differ."""
    reason: Text
    """It must fit both wordings."""
    source: str
    """A section of a book, such as "ISLR 8.2.2"."""
    assumes: Text = ""
    """A sentence that is printed with either wording."""
    given_away_by: tuple[str, ...] = ()
    """What would answer it from anywhere on the paper: a kind's name, a formula's left-hand symbol, or another
    idea's name, theme or assumption."""
    conventions: Collection[str] = ()
    """Those under which the true wording is true and the false one false. None named means all."""
    hint: Text = ""
    """For when its first theme's hint would mislead."""

    def wording(self, truth: bool, question: Text = "") -> Text:
        """The statement as it is printed, after its assumption and any question about it."""
        claim = _FORK.sub(lambda fork: fork[1 if truth else 2], self.template)
        return " ".join(filter(None, (self.assumes, question, claim)))

    def crux(self, truth: bool) -> Text:
        """The first words that tell this wording from the other."""
        return str(_FORK.findall(self.template)[0][0 if truth else 1])

    def holds_under(self, convention: str) -> bool:
        return not self.conventions or convention in self.conventions


class Situation(NamedTuple):
    """A described case to which an idea is applied, with one right option."""

    name: str
    level: Level
    themes: tuple[Theme, ...]
    question: Text
    right: Text
    wrong: tuple[tuple[Text, Text], ...]
    """At least four options, each with why it tempts and is wrong."""
    reason: Text
    source: str
    given_away_by: tuple[str, ...] = ()


class Reading(NamedTuple):
    """A drawn figure, and what is to be read from it."""

    setting: Text
    figure: Block
    question: Text
    options: Mapping[Text, Text]
    """Five, in the order printed, each with the feedback for a student who picks it wrongly."""
    right: Text
    reason: Text


class PlotQuestion(NamedTuple):
    """An idea that is tested on a freshly drawn figure, so that the right option differs between students."""

    name: str
    level: Level
    themes: tuple[Theme, ...]
    draw: Callable[[Draw], Reading]
    source: str
    given_away_by: tuple[str, ...] = ()


Idea = Statement | Situation | PlotQuestion


class Bank(NamedTuple):
    """A topic's ideas."""

    statements: Sequence[Statement]
    situations: Sequence[Situation] = ()
    plots: Sequence[PlotQuestion] = ()
    terms: Text = ""
    """What all the statements take for granted. It is printed above them, so it must answer none."""
    symbols: Sequence[tuple[str, Text]] = ()
    """Names, each with the sentence that explains it. That is printed only above statements that use the name."""

    def preamble(self, statements: Sequence[Statement]) -> Text:
        """It is the same whichever of their wordings are printed."""
        formulas = " ".join(
            formula for each in statements for formula in split_prose(each.assumes + each.template)[1::2]
        )
        used = set(re.findall(r"\w+", formulas))
        return " ".join([self.terms, *(meaning for name, meaning in self.symbols if name in used)]).strip()

    @property
    def ideas(self) -> tuple[Idea, ...]:
        return (*self.statements, *self.situations, *self.plots)

    @property
    def mistakes(self) -> list[Mistake]:
        return [theme.mistake for theme in dict.fromkeys(idea.themes[0] for idea in self.ideas)]
