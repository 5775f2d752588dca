"""Begins and finishes the problems of one run of `quizgen practice`."""

import random

from msgspec.structs import replace

from quizgen.practice import actions
from quizgen.practice.drawing import PracticeOptions, draw_next
from quizgen.practice.history import History
from quizgen.practice.learner import Learner
from quizgen.practice.rounds import Round

# A terminal round that is open after this long belonged to a process that was killed.
_SECONDS_UNTIL_ABANDONED = 24 * 3600


class TerminalRun:
    """With a seed, problems are chosen as for a new student, from this run's answers alone and with the clock stopped.

    The same answers then always bring the same problems. They still go into the history.
    """

    def __init__(self, history: History, options: PracticeOptions, seed: int | None = None) -> None:
        self.history = history
        self._options = options
        self._randomness = random.Random(seed)
        self._seeded_learner = None if seed is None else Learner()

    def begin(self) -> Round:
        with self.history.writing() as transaction:
            for abandoned in transaction.open_rounds("terminal", transaction.now - _SECONDS_UNTIL_ABANDONED):
                actions.finish(transaction, abandoned)
            if self._seeded_learner is None:
                setup, problem = draw_next(transaction.learner, self._options, transaction.now, self._randomness)
            else:
                setup, problem = draw_next(self._seeded_learner, self._options, 0, self._randomness)
                self._seeded_learner.note_problem_set(setup)
            return actions.begin(transaction, "terminal", setup, problem)

    def finish(self, round_id: int) -> Round:
        with self.history.writing() as transaction:
            round_ = transaction.round(round_id)
            actions.finish(transaction, round_)
        if self._seeded_learner is not None:
            # The round's blame was counted by the stored learner, so this one must count it afresh.
            self._seeded_learner.blame(replace(round_, blamed={}))
            self._seeded_learner.finish(round_, 0)
        return round_
