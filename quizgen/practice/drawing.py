"""Draws the next problem: one that tests a mistake still owed, or else the schedule's choice."""

import random
from collections.abc import Collection, Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from msgspec.structs import replace

from quizgen import catalogue
from quizgen.factory.problems import Slot, UsedProblems, draw_for_slot
from quizgen.maths.tolerance import ANSWER_DECIMALS
from quizgen.model.problem import Level, Problem, Style
from quizgen.practice.blame import invited_mistakes
from quizgen.practice.goal import Goal, default_goal, kind_weights
from quizgen.practice.learner import Learner
from quizgen.practice.rounds import Round, Setup
from quizgen.practice.schedule import inviting_kinds, mistakes_to_aim_at, scheduled_kind

# Whether a problem invites a mistake shows only once it is drawn, so a search for one is limited in kinds and draws.
_KINDS_IN_TURN, _MOST_DRAWS = 3, 8
# A student who asks to practise a mistake can wait for several searches.
_SEARCHES_ON_REQUEST = 8

Drawn = tuple[Setup, Problem]


class PracticeOptions(NamedTuple):
    style: Style
    convention: str
    kinds: Sequence[str] = ()
    """Kinds asked for by name, in place of the goal's."""
    level: Level | None = None
    goal: Goal | None = None

    def weights(self) -> dict[str, float]:
        return dict.fromkeys(self.kinds, 1.0) or kind_weights(self.goal or default_goal(), self.convention)


def kinds_in_topics(topics: Sequence[str], convention: str) -> list[str]:
    return [kind.name for topic in topics for kind in catalogue.kinds_of(topic) if catalogue.suits(kind, convention)]


def fresh_seed(randomness: random.Random) -> int:
    return randomness.getrandbits(63)


def draw_next(learner: Learner, options: PracticeOptions, now: float, randomness: random.Random) -> Drawn:
    weights = options.weights()
    setups = (setup for owed in mistakes_to_aim_at(learner) for setup in _aimed_setups(learner, owed, options, weights))
    aimed = _first_inviting(islice(setups, _MOST_DRAWS), options, randomness)
    return aimed or draw_scheduled(learner, options, now, randomness)


def draw_scheduled(learner: Learner, options: PracticeOptions, now: float, randomness: random.Random) -> Drawn:
    kind, reason = scheduled_kind(learner, options.weights(), now)
    level = options.level or learner.kind_stats(kind).level
    setup = Setup(kind, level, options.style, options.convention, "chosen" if len(options.kinds) == 1 else reason)
    return setup, _draw(setup, options, randomness)


def draw_aimed(learner: Learner, mistake: str, options: PracticeOptions, randomness: random.Random) -> Drawn | None:
    """A problem that invites the mistake, in the other style if none does in the student's own."""
    for style in dict.fromkeys((options.style, "open", "choice")):
        for _ in range(_SEARCHES_ON_REQUEST):
            setups = _aimed_setups(learner, mistake, options._replace(style=style), options.weights())
            if drawn := _first_inviting(setups, options, randomness):
                return drawn
    return None


def draw_again(missed: Round, options: PracticeOptions, randomness: random.Random) -> Drawn:
    """Another problem of the same kind and level, inviting the same mistake if it can."""
    setup = Setup(missed.setup.kind, missed.setup.level, options.style, options.convention, "retry", retry_of=missed.id)
    setups = (replace(setup, aim=mistake) for mistake in cycle(missed.mistakes))
    aimed = _first_inviting(islice(setups, _MOST_DRAWS), options, randomness)
    return aimed or (setup, _draw(setup, options, randomness))


def _aimed_setups(learner: Learner, mistake: str, options: PracticeOptions, kinds: Collection[str]) -> Iterator[Setup]:
    stats = learner.mistakes[mistake]
    # The mistake goes to the back of the queue even if no draw invites it, or it would hold up the others for ever.
    stats.last_turn = learner.turn + 1
    for kind in _kinds_to_try(learner, mistake, kinds):
        # An easy problem spells out its inputs, which may be the very step at which the student slips.
        first: Level = "hard" if learner.kind_stats(kind).level == "hard" else "medium"
        second = stats.made_in.get(kind, "medium" if first == "hard" else "hard")
        for level in (first, second):
            yield Setup(kind, options.level or level, options.style, options.convention, "mistake", mistake)


def _kinds_to_try(learner: Learner, mistake: str, kinds: Collection[str]) -> Iterator[str]:
    """The kinds that may invite the mistake take turns, so that the student meets it in each of its forms.

    The last to be tried is one in which the student has made it, since that is sure to be able to invite it.
    """
    stats, inviting = learner.mistakes[mistake], inviting_kinds(learner, mistake, kinds)
    for _ in range(_KINDS_IN_TURN if inviting else 0):
        stats.tries += 1
        yield inviting[stats.tries % len(inviting)]
    if known := [kind for kind in inviting if kind in stats.made_in]:
        yield min(known, key=lambda kind: learner.kind_stats(kind).last_turn)


def _first_inviting(setups: Iterator[Setup], options: PracticeOptions, randomness: random.Random) -> Drawn | None:
    for setup in setups:
        problem = _draw(setup, options, randomness)
        if setup.aim in invited_mistakes(problem, problem.parts):
            return setup, problem
    return None


def _draw(setup: Setup, options: PracticeOptions, randomness: random.Random) -> Problem:
    exam = options.goal and options.goal.exam
    decimals = catalogue.exam_named(exam).decimals if exam and setup.style == "choice" else ANSWER_DECIMALS
    slot = Slot(1, catalogue.kind_named(setup.kind), setup.level, setup.style, setup.convention, decimals=decimals)
    return draw_for_slot(slot, fresh_seed(randomness), 0, (), UsedProblems())
