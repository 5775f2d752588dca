import pytest

from quizgen.practice import actions
from quizgen.practice.assistance import KEY_SHOWN
from quizgen.practice.hints import hints_shown
from quizgen.render.terminal.blocks import blocks_text
from tests.support.practising import (
    answers_of,
    begin,
    carried_from,
    make,
    mistaken_answer,
    part_for,
    play,
    progress_in,
    report_of,
)


def test_a_round_is_read_back_whole(history):
    round_ = begin(history, level="hard")
    with history.reading() as transaction:
        assert transaction.round(round_.id).problem.parts == round_.problem.parts
        assert transaction.round(round_.id).problem.solution == round_.problem.solution


def test_right_answers_finish_the_round_clean(history):
    round_ = begin(history)
    assert make(history, round_, actions.answer, answers_of(round_.problem)).result == "clean"
    assert report_of(history).attempts == len(round_.problem.parts)


def test_unreadable_and_imprecise_answers_cost_no_attempt(history):
    round_ = begin(history)
    aic = next(part for part in round_.problem.parts if part.quantity == "aic" and 0.02 < part.value % 0.1 < 0.08)
    for typed, verdict in (("six or so", "unreadable"), (f"{aic.value:.1f}", "imprecise")):
        assert make(history, round_, actions.answer, {aic.label: typed}).blanks[aic.label].verdict == verdict
    assert report_of(history).attempts == 0
    assert play(history, round_).result == "clean"


def test_an_answer_sent_twice_counts_once(history):
    round_ = begin(history)
    cp = part_for(round_.problem, "cp")
    wrong = mistaken_answer(round_.problem, cp, "intercept-not-counted")
    for typed in (wrong, wrong, "9999", f" {wrong} "):
        after = make(history, round_, actions.answer, {cp.label: typed})
    assert [attempt.typed for attempt in after.attempts] == [wrong, "9999"]
    assert after.blanks[cp.label].typed == wrong
    assert {mistake.id: mistake.times for mistake in report_of(history).mistakes}["intercept-not-counted"] == 1


def test_only_the_first_attempt_counts_for_mastery(history):
    round_ = begin(history, style="choice")
    (part,) = round_.problem.parts
    make(history, round_, actions.answer, {"1": next(letter for letter in part.options if letter != part.answer)})
    assert make(history, round_, actions.answer, {"1": part.answer}).result == "missed"
    assert progress_in(history, "four-criteria").mastery == 0


def test_a_helped_answer_is_not_mastered(history):
    round_ = begin(history, style="choice")
    make(history, round_, actions.hint, "1", 0)
    assert play(history, round_).result == "missed"
    standing = progress_in(history, "four-criteria")
    assert (standing.mastery, standing.level, standing.clean) == (0, "easy", 0)


def test_a_hint_helps_every_part_that_asks_the_same_thing(history):
    round_ = begin(history)
    cps = [part.label for part in round_.problem.parts if part.quantity == "cp"]
    make(history, round_, actions.hint, cps[0], 0)
    assert [attempt.part for attempt in play(history, round_).attempts if attempt.helped] == cps


@pytest.mark.parametrize(
    ("steps", "helped", "counted"), [([KEY_SHOWN], 1, 1), ([1, 2, KEY_SHOWN], 3, 2), ([KEY_SHOWN, 1], 3, 1)]
)
def test_a_key_helps_its_own_part_and_does_not_undo_a_hints_help_with_the_others(history, steps, helped, counted):
    round_ = begin(history)
    cps = [part.label for part in round_.parts if part.quantity == "cp"]
    for step in steps:
        make(history, round_, actions.note_help, cps[0], step)
    played = play(history, round_)
    assert ([attempt.part for attempt in played.attempts if attempt.helped], played.hints_taken) == (
        cps[:helped],
        counted,
    )


def test_a_choices_hints_work_no_other_part(history):
    round_ = begin(history)
    choices = [part for part in round_.problem.parts if part.type == "choice"]
    for part in choices * 2:
        round_ = make(history, round_, actions.hint, part.label, round_.hints_taken)
    shown = " ".join(blocks_text(hint) for part in choices for hint in hints_shown(round_, part))
    sums = {str(part.working.inputs["RSS"]) for part in round_.problem.parts if part.type == "number"}
    assert (round_.hints_taken, len(sums), [number for number in sums if number in shown]) == (8, 3, [])
    assert [attempt.part for attempt in play(history, round_).attempts if attempt.helped] == [p.label for p in choices]


def test_an_answer_typed_before_a_hint_counts_and_one_typed_after_it_does_not(history):
    round_ = begin(history)
    first, second, *_ = (part for part in round_.problem.parts if part.quantity == "cp")
    make(history, round_, actions.save_typing, {first.label: first.answer})
    make(history, round_, actions.hint, second.label, 0)
    clean = play(history, round_).clean_parts
    assert (first in clean, second in clean) == (True, False)


def test_an_answer_that_followed_from_a_slip_is_opened_again_when_the_slip_is_mended(history):
    round_ = begin(history, level="medium")
    variance, cp = part_for(round_.problem, "sigma2"), part_for(round_.problem, "cp")
    wrong = {variance.label: str(variance.value + 3), cp.label: carried_from(variance.value + 3, cp)}
    attempts = make(history, round_, actions.answer, answers_of(round_.problem) | wrong).attempts
    mended = make(history, round_, actions.answer, {variance.label: variance.answer})
    assert (mended.result, mended.unsolved, len(mended.attempts)) == (None, [cp], len(attempts) + 1)
    assert make(history, round_, actions.answer, {cp.label: cp.answer}).result == "close"


def test_the_third_hint_is_the_solution_and_a_repeated_request_is_not_another(history):
    round_ = begin(history)
    states = [make(history, round_, actions.hint, "1a", seen) for seen in (0, 0, 1, 1, 2)]
    assert [(state.blanks["1a"].hints, state.revealed) for state in states] == [
        (1, False), (1, False), (2, False), (2, False), (2, True)
    ]  # fmt: skip


def test_a_slip_carried_forward_across_actions_costs_one_mark(history):
    round_ = begin(history, level="medium")
    variance, cp = part_for(round_.problem, "sigma2"), part_for(round_.problem, "cp")
    wrong = variance.value + 3
    make(history, round_, actions.answer, {variance.label: str(wrong)})
    make(history, round_, actions.answer, {variance.label: "no idea"})
    after = make(history, round_, actions.answer, {cp.label: carried_from(wrong, cp)})
    assert after.blanks[cp.label].verdict == "follow-through"
    assert after.clean_parts == [cp]


def test_a_finished_round_does_not_change(history):
    finished = make(history, begin(history), actions.finish)
    for action, *arguments in (
        (actions.answer, {"1a": "3"}),
        (actions.hint, "1a", 0),
        (actions.reveal,),
        (actions.finish,),
    ):
        assert make(history, finished, action, *arguments) == finished


def test_leaving_early_with_nothing_wrong_is_not_a_miss(history):
    round_ = begin(history)
    make(history, round_, actions.answer, {"1a": round_.problem.parts[0].answer})
    assert make(history, round_, actions.finish).result == "left"
    assert (report_of(history).problems, report_of(history).misses) == (0, [])
