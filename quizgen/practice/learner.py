"""What the engine believes about a student: each kind's level, skill and due date, and the mistakes still owed."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import get_args

import fsrs
import msgspec

from quizgen.model.problem import Level
from quizgen.practice.blame import invited_mistakes, likeliest_mistakes
from quizgen.practice.rounds import Blame, Reason, Round, Setup

_LEVELS: tuple[Level, ...] = get_args(Level)
MASTERED = 0.7
# Each problem counts for half of the skill. It then takes three clean ones, at easy, medium and hard, to pass
# MASTERED, and they hold it until about the day that the kind is due.
_WEIGHT_OF_THE_LATEST = 0.5
_CREDIT = {"easy": 0.7, "medium": 0.9, "hard": 1.0}
_PASSES_TO_CLEAR_A_SLIP, _PASSES_TO_CLEAR_A_HABIT = 2, 3

_RATINGS = {"clean": fsrs.Rating.Good, "close": fsrs.Rating.Hard, "missed": fsrs.Rating.Again}
# FSRS's own steps suit flash cards. A problem takes minutes, and an exam is months away at most.
_SAME_SITTING = (timedelta(minutes=20),)
_SCHEDULER = fsrs.Scheduler(
    learning_steps=_SAME_SITTING, relearning_steps=_SAME_SITTING, maximum_interval=90, enable_fuzzing=False
)


class Memory(msgspec.Struct, frozen=True):
    """When a kind is due. It copies an FSRS card's fields, so that the history outlives that package's versions."""

    state: int
    step: int | None
    stability: float | None
    difficulty: float | None
    due: float
    reviewed_at: float

    def card(self) -> fsrs.Card:
        state, due, reviewed = fsrs.State(self.state), _as_datetime(self.due), _as_datetime(self.reviewed_at)
        return fsrs.Card(0, state, self.step, self.stability, self.difficulty, due, reviewed)


class KindStats(msgspec.Struct):
    """How the student stands with one kind."""

    level: Level = "easy"
    skill: float = 0.0
    problems: int = 0
    clean: int = 0
    last_turn: int = 0
    """The learner's turn when a problem of this kind was last set."""
    memory: Memory | None = None

    def mastery(self, now: float) -> float:
        """Recent unaided success, faded by the chance of having forgotten since."""
        if self.memory is None:
            return 0.0
        return self.skill * _SCHEDULER.get_card_retrievability(self.memory.card(), _as_datetime(now))

    def is_due(self, now: float) -> bool:
        return self.memory is not None and self.memory.due <= now


class MistakeStats(msgspec.Struct):
    """How the student stands with one mistake."""

    times: int = 0
    """The number of problems in which it was made."""
    owed: int = 0
    """How many more problems that invite it must be passed without it."""
    last_turn: int = 0
    """The learner's turn when a problem that invites it was last looked for."""
    tries: int = 0
    """How many kinds have been tried for such a problem, which decides whose turn is next."""
    title: str = ""
    made_in: dict[str, Level] = {}
    """Each kind in which it was made, with the latest level."""


class Learner(msgspec.Struct):
    kinds: dict[str, KindStats] = {}
    mistakes: dict[str, MistakeStats] = {}
    turn: int = 0
    """The number of problems set so far."""
    aimed_in_a_row: int = 0
    """How many of the latest problems were aimed at a mistake."""
    last_scheduled: Reason | None = None
    """Why the latest problem that was not aimed at a mistake was set."""

    @property
    def problems_finished(self) -> int:
        return sum(stats.problems for stats in self.kinds.values())

    def kind_stats(self, kind: str) -> KindStats:
        return self.kinds.get(kind) or KindStats()

    def mastery(self, weights: Mapping[str, float], now: float) -> float:
        total = sum(weight * self.kind_stats(kind).mastery(now) for kind, weight in weights.items())
        return total / sum(weights.values()) if weights else 0.0

    def note_problem_set(self, setup: Setup) -> None:
        self.turn += 1
        self.kinds.setdefault(setup.kind, KindStats()).last_turn = self.turn
        if setup.reason == "mistake":
            self.aimed_in_a_row += 1
        elif setup.reason not in ("retry", "exam", "set"):
            self.aimed_in_a_row, self.last_scheduled = 0, setup.reason

    def blame(self, round_: Round) -> Blame:
        """Count a round's mistakes, each once. A later answer may show that an earlier one had another cause."""
        # Only mistakes that were still owed before this round weigh in the choice of a cause.
        times_made = {mistake: stats.times for mistake, stats in self.mistakes.items() if stats.owed}
        times_made |= {mistake: times if owed else 0 for mistake, (times, owed) in round_.blamed.items()}
        causes = likeliest_mistakes(round_, times_made)
        for mistake, before in round_.blamed.items():
            if mistake not in causes and mistake in self.mistakes:
                self._uncount_mistake(mistake, *before)
        blamed = {mistake: round_.blamed.get(mistake) or self.count_mistake(mistake) for mistake in causes}
        for mistake in blamed.keys() & self.mistakes.keys():
            self.mistakes[mistake].title = round_.problem.title_of(mistake)
            self.mistakes[mistake].made_in[round_.setup.kind] = round_.setup.level
        return blamed

    def count_mistake(self, mistake: str) -> tuple[int, int]:
        """Count it once more, and give the times made and the passes owed before this."""
        stats = self.mistakes.setdefault(mistake, MistakeStats())
        before = stats.times, stats.owed
        stats.times += 1
        stats.owed = _PASSES_TO_CLEAR_A_SLIP if stats.times == 1 else _PASSES_TO_CLEAR_A_HABIT
        return before

    def _uncount_mistake(self, mistake: str, times_before: int, owed_before: int) -> None:
        stats = self.mistakes[mistake]
        stats.times -= 1
        if not stats.times:
            del self.mistakes[mistake]
        elif stats.times == times_before:
            stats.owed = owed_before

    def finish(self, round_: Round, now: float) -> None:
        result = round_.result_so_far()
        if result == "left":
            return
        for mistake in _avoided_mistakes(round_).intersection(self.mistakes):
            self.mistakes[mistake].owed = max(self.mistakes[mistake].owed - 1, 0)
        stats, level = self.kinds.setdefault(round_.setup.kind, KindStats()), round_.setup.level
        stats.problems += 1
        stats.clean += result == "clean"
        stats.skill += _WEIGHT_OF_THE_LATEST * (_CREDIT[level] * round_.clean_share - stats.skill)
        stats.level = _next_level(stats.level, level, result)
        stats.memory = _memory_after_review(stats.memory, _RATINGS[result], now)


def _avoided_mistakes(round_: Round) -> set[str]:
    """The mistakes that were invited and never made, in a problem that was passed with no help at all.

    An easy problem may do the very step at which the student slips, so it counts only if it was set as the test.
    """
    if round_.hints_taken or round_.result_so_far() == "missed":
        return set()
    problem, clean = round_.problem, round_.clean_parts
    others = [part for part in problem.parts if part not in clean]
    avoided = invited_mistakes(problem, clean) - invited_mistakes(problem, others)
    return {mistake for mistake in avoided if round_.setup.level != "easy" or mistake == round_.setup.aim}


def _next_level(current: Level, played: Level, result: str) -> Level:
    """The level moves one step at most. Passing an easier problem, or missing a harder one, says nothing new."""
    at, tried = _LEVELS.index(current), _LEVELS.index(played)
    step = (result == "clean" and tried >= at) - (result == "missed" and tried <= at)
    return _LEVELS[min(max(at + step, 0), len(_LEVELS) - 1)]


def _memory_after_review(memory: Memory | None, rating: fsrs.Rating, now: float) -> Memory:
    now = max(now, memory.reviewed_at) if memory else now  # An exam is dated when its time ran out.
    card, _ = _SCHEDULER.review_card(memory.card() if memory else fsrs.Card(0), rating, _as_datetime(now))
    return Memory(card.state.value, card.step, card.stability, card.difficulty, card.due.timestamp(), now)


def _as_datetime(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
