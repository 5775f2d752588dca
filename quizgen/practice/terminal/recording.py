"""Keeps what is done in the terminal in the history."""

from collections.abc import Callable

from quizgen.practice import actions
from quizgen.practice.history import History, HistoryTransaction
from quizgen.practice.rounds import Round


class RoundRecorder:
    """Takes each action in a transaction of its own, on the round that `find` gives."""

    def __init__(self, history: History, find: Callable[[HistoryTransaction], Round]) -> None:
        self._history, self._find = history, find

    def answer(self, label: str, typed: str) -> None:
        with self._history.writing() as transaction:
            actions.answer(transaction, self._find(transaction), {label: typed})

    def note_help(self, label: str, step: int) -> None:
        with self._history.writing() as transaction:
            actions.note_help(transaction, self._find(transaction), label, step)

    def reveal(self) -> None:
        with self._history.writing() as transaction:
            actions.reveal(transaction, self._find(transaction))

    def move_on(self) -> None:
        with self._history.writing() as transaction:
            actions.move_on(transaction, self._find(transaction))
