"""A problem's page and its form, for a fresh problem and for one from a set."""

from collections.abc import Callable

from flask import request
from werkzeug.wrappers import Response

from quizgen.practice import actions
from quizgen.practice.history import HistoryTransaction
from quizgen.practice.rounds import Round
from quizgen.web.pages import go_to, one_of, page, reply_to_save
from quizgen.web.rendering import blank_id
from quizgen.web.save_order import is_overtaken

_ACTIONS = ("save", "check", "hint", "solution", "next", "leave")

Address = Callable[..., str]
"""Gives the page's own address, with any query and `_anchor`."""


def changed_answers(round_: Round) -> dict[str, str]:
    """Only what the student changed on this page, so that a page left behind cannot undo what was saved since."""
    form = request.form
    sent = {label: form[f"part-{label}"] for label in round_.blanks if f"part-{label}" in form}
    return {label: typed for label, typed in sent.items() if typed != form.get(f"was-part-{label}", "")}


def problem_page(name: str, round_: Round, **values: object) -> str:
    unsolved, wanted = [part.label for part in round_.unsolved], request.args.get("part")
    focus = wanted if wanted in unsolved else next(iter(_labels_to_correct(round_) or unsolved), None)
    is_leaving = "leaving" in request.args and bool(round_.unmarked) and not round_.result
    return page(name, round=round_, focus=focus, is_leaving=is_leaving, **values)


def handle_form(transaction: HistoryTransaction, round_: Round, here: Address, move_on: Callable[[], str]) -> Response:
    """`move_on` leaves the round, and gives the address that follows."""
    if is_overtaken():
        return reply_to_save()
    label = one_of("hint", round_.blanks) if "hint" in request.form else None
    action = "hint" if label else one_of("action", _ACTIONS)
    is_refused = actions.save_typing(transaction, round_, changed_answers(round_))
    notice = ("finished" if round_.result else "marked") if is_refused else None
    if action == "save":
        return reply_to_save(notice)
    if notice:
        return go_to(here(notice=notice))
    if action == "next" and round_.unmarked and not round_.result:
        return go_to(here(leaving=1, _anchor="leaving"))
    if action in ("next", "leave"):
        return go_to(move_on())
    if action == "hint":
        label = label or one_of("hint-for", round_.blanks)
        actions.hint(transaction, round_, label, request.form.get("hints-seen", 0, type=int))
        return go_to(here(part=label, _anchor="solution" if round_.revealed else f"{blank_id(round_, label)}-hint"))
    actions.answer(transaction, round_, {})
    if action == "solution":
        actions.reveal(transaction, round_)
        return go_to(here(_anchor="solution"))
    to_correct = _labels_to_correct(round_)
    return go_to(here(_anchor=f"{blank_id(round_, to_correct[0])}-notes" if to_correct else None))


def _labels_to_correct(round_: Round) -> list[str]:
    return [part.label for part in round_.unsolved if round_.blanks[part.label].message]
