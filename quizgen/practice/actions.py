"""What a student can do with a round. Repeating an action changes nothing, and none changes a finished round."""

from collections.abc import Mapping

from msgspec.structs import replace

from quizgen.checker.marking import Mark, mark_problem
from quizgen.model.problem import Problem
from quizgen.model.verdict import Verdict
from quizgen.practice.assistance import HINTS, KEY_SHOWN
from quizgen.practice.history import HistoryTransaction
from quizgen.practice.rounds import Attempt, Blank, Place, Round, Setup

# Longer than any answer that the checker reads, so that cutting one here cannot make it readable.
_LONGEST_KEPT = 500
_OUTDATED = "This followed from an answer that you have since changed. Work it out again."


def begin(
    transaction: HistoryTransaction,
    place: Place,
    setup: Setup,
    problem: Problem,
    exam: int | None = None,
    source: str | None = None,
) -> Round:
    transaction.learner.note_problem_set(setup)
    transaction.save_learner()
    return transaction.add_round(place, setup, problem, exam, source)


def save_typing(transaction: HistoryTransaction, round_: Round, answers: Mapping[str, str]) -> list[str]:
    """Keep what has been typed, without marking it. Gives the labels that it is too late to change."""
    refused = []
    for label, blank in round_.blanks.items():
        # SQLite cannot store the lone surrogates that a terminal's stray bytes become.
        typed = answers.get(label, blank.typed).strip()[:_LONGEST_KEPT].encode(errors="replace").decode()
        if typed == blank.typed:
            continue
        if round_.result or blank.verdict is Verdict.CORRECT:
            refused.append(label)
        else:
            transaction.set_blank(round_, label, Blank(typed, hints=blank.hints, helped=round_.is_helped(label)))
    return refused


def answer(transaction: HistoryTransaction, round_: Round, answers: Mapping[str, str]) -> None:
    """Mark all that is not yet marked. The round finishes when every part is right."""
    save_typing(transaction, round_, answers)
    unmarked = round_.unmarked
    if round_.result or not unmarked:
        return
    # Later parts may follow through from a wrong answer that has since been rubbed out or garbled.
    readable = {
        label: blank.typed
        for label, blank in round_.blanks.items()
        if blank.typed and blank.verdict is not Verdict.UNREADABLE
    }
    marks = mark_problem(round_.problem, {attempt.part: attempt.typed for attempt in round_.attempts} | readable)
    for label, blank in round_.blanks.items():
        if label in unmarked:
            _record_mark(transaction, round_, marks[label])
        elif blank.verdict is Verdict.FOLLOW_THROUGH or blank.is_outdated:
            _recheck_follow_through(transaction, round_, marks[label])
    if any(attempt.mistakes for attempt in round_.attempts):
        transaction.set_blame(round_, transaction.learner.blame(round_))
    if not round_.unsolved:
        finish(transaction, round_)


def _record_mark(transaction: HistoryTransaction, round_: Round, mark: Mark) -> None:
    blank = replace(round_.blanks[mark.part], verdict=mark.verdict, read_as=mark.read_as, message=mark.message)
    transaction.set_blank(round_, mark.part, blank)
    if mark.earns_mark or mark.costs_attempt:
        transaction.add_attempt(round_, Attempt(mark.part, blank.typed, mark.verdict, blank.helped, mark.mistakes))


def _recheck_follow_through(transaction: HistoryTransaction, round_: Round, mark: Mark) -> None:
    """An answer that no longer follows is opened again. It costs no attempt, since it was right when it was given."""
    if mark.earns_mark:
        _record_mark(transaction, round_, mark)
    else:
        transaction.set_blank(round_, mark.part, replace(round_.blanks[mark.part], verdict=None, message=_OUTDATED))


def hint(transaction: HistoryTransaction, round_: Round, label: str, hints_seen: int) -> None:
    """Take a part's next hint. `hints_seen` tells a request that was sent twice from a request for another."""
    if hints_seen != round_.hints_taken:
        return
    if (taken := round_.blanks[label].hints_seen) < HINTS:
        note_help(transaction, round_, label, taken + 1)
    else:
        reveal(transaction, round_)


def note_help(transaction: HistoryTransaction, round_: Round, label: str, step: int) -> None:
    """The student has seen a part's hints up to `step`, or its key.

    A hint also helps with other parts and a key does not, so the record of a key never replaces that of a hint.
    """
    blank = round_.blanks[label]
    is_news = not blank.hints if step == KEY_SHOWN else step > blank.hints_seen
    if is_news and not round_.result:
        transaction.set_blank(round_, label, replace(blank, hints=step))


def reveal(transaction: HistoryTransaction, round_: Round) -> None:
    if not round_.result:
        transaction.reveal(round_)


def finish(transaction: HistoryTransaction, round_: Round) -> None:
    if not round_.result:
        transaction.learner.finish(round_, transaction.now)
        transaction.save_learner()
        transaction.close_round(round_)


def move_on(transaction: HistoryTransaction, round_: Round) -> None:
    """A set's problem that was left with nothing wrong stays open, since the student may come back to it."""
    if round_.place != "set" or round_.result_so_far() != "left":
        finish(transaction, round_)
