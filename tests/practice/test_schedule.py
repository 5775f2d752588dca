from collections import Counter
from itertools import product

import pytest

from quizgen.catalogue import kind_named, kinds_of
from quizgen.factory.problems import draw_problem
from quizgen.maths.prose import plain
from quizgen.practice import actions
from quizgen.practice.drawing import PracticeOptions
from quizgen.practice.terminal.run import TerminalRun
from tests.support.practising import DAY, answers_of, begin, make, play, progress_in, report_of

KINDS = [kind.name for kind in kinds_of("model-selection")]
OPEN = PracticeOptions("open", "gaussian")


def practise(terminal_run, clock, problems, mistake=None):
    """Ten problems a day, six minutes apart."""
    rounds = []
    for number in range(1, problems + 1):
        round_ = terminal_run.begin()
        make(terminal_run.history, round_, actions.answer, answers_of(round_.problem, mistake))
        rounds.append(terminal_run.finish(round_.id))
        clock.now += 360 if number % 10 else DAY
    return rounds


def share_inviting(problems, mistake):
    return sum(answers_of(problem, mistake) != answers_of(problem) for problem in problems) / len(problems)


@pytest.mark.parametrize(
    ("mistake", "style"),
    [("base-10-log", "open"), ("intercept-not-counted", "choice")],
)
def test_a_persistent_mistake_is_met_twice_as_often_and_every_kind_is_still_met(history, clock, mistake, style):
    rounds = practise(TerminalRun(history, PracticeOptions(style, "gaussian")), clock, 130, mistake)
    slots = product(KINDS, ("easy", "medium", "hard"), range(3))
    at_random = [draw_problem(kind, level, style, "gaussian", seed) for seed, (kind, level, _) in enumerate(slots)]
    met = share_inviting([round_.problem for round_ in rounds], mistake)
    assert met >= 2 * share_inviting(at_random, mistake)
    assert {round_.setup.kind for round_ in rounds} == set(KINDS)


def test_a_mistake_brings_a_fresh_problem_that_invites_it_until_it_stops(history, clock):
    missed = play(history, begin(history), "plain-r2")
    rounds = practise(TerminalRun(history, OPEN), clock, 12)
    aimed = [round_.problem for round_ in rounds if round_.setup.aim]
    assert rounds[0].setup.aim == "plain-r2"
    assert share_inviting(aimed, "plain-r2") == 1
    assert all(problem.givens != missed.problem.givens for problem in aimed)
    assert not any(round_.setup.aim for round_ in rounds[4:])
    assert {mistake.owed for mistake in report_of(history).mistakes} == {0}


def test_a_mistake_is_remedied_with_varied_problems_that_are_not_easy(history, clock):
    play(history, begin(history), "intercept-not-counted")
    rounds = practise(TerminalRun(history, OPEN), clock, 20, "intercept-not-counted")
    aimed = [round_.setup for round_ in rounds if round_.setup.aim][:15]
    assert len(aimed) >= 12
    assert max(Counter(setup.kind for setup in aimed).values()) <= 4
    assert sum(setup.level == "easy" for setup in aimed) <= 2


def test_an_answer_that_two_mistakes_explain_is_put_down_to_the_one_seen_elsewhere(history):
    # With one predictor, leaving the intercept out of k also gives plain R².
    first = play(history, begin(history), "plain-r2").attempts[0]
    assert set(first.mistakes) >= {"plain-r2", "intercept-not-counted"}
    assert [mistake.id for mistake in report_of(history).mistakes] == ["plain-r2"]


def test_a_slip_typed_blank_by_blank_is_one_mistake_whatever_else_would_give_its_values(history):
    round_ = begin(history)
    for label, typed in answers_of(round_.problem, "intercept-not-counted").items():
        after = make(history, round_, actions.answer, {label: typed})
        assert len(report_of(history).mistakes) == 1
    assert len({mistake for attempt in after.attempts for mistake in attempt.mistakes}) > 1
    assert [(found.id, found.times, found.owed) for found in report_of(history).mistakes] == [
        ("intercept-not-counted", 1, 2)
    ]


@pytest.mark.parametrize("is_typed_as_its_value", [False, True])
def test_an_option_made_of_two_slips_counts_as_each_of_them(history, is_typed_as_its_value):
    rounds = (begin(history, "cp-single", style="choice", seed=seed) for seed in range(50))
    round_ = next(one for one in rounds if one.parts[0].double_slips)
    (part,) = round_.parts
    letter, pair = next(iter(part.double_slips.items()))
    make(history, round_, actions.answer, {"1": plain(part.options[letter]) if is_typed_as_its_value else letter})
    titles = {mistake.name: mistake.title for mistake in kind_named("cp-single").mistakes}
    assert len(set(pair)) == 2
    assert {(found.id, found.title, found.owed, found.lesson) for found in report_of(history).mistakes} == {
        (name, titles[name], 2, "cp-single") for name in pair
    }
    assert TerminalRun(history, OPEN).begin().setup.aim in pair


@pytest.mark.parametrize("actions_after", [(), (actions.reveal,)])
def test_one_right_blank_does_not_clear_a_mistake(history, actions_after):
    play(history, begin(history), "plain-r2")
    for seed in (2, 3):
        round_ = begin(history, seed=seed)
        make(history, round_, actions.answer, {"1a": round_.problem.parts[0].answer, "1b": "9999"})
        for action in (*actions_after, actions.finish):
            make(history, round_, action)
    assert [(found.id, found.owed) for found in report_of(history).mistakes] == [("plain-r2", 2)]


def test_passing_with_a_hint_does_not_clear_a_mistake(history):
    play(history, begin(history), "plain-r2")
    helped = begin(history, seed=2)
    make(history, helped, actions.reveal)
    play(history, helped)
    assert {mistake.id: mistake.owed for mistake in report_of(history).mistakes}["plain-r2"] == 2


def test_the_level_follows_success(history, clock):
    terminal_run = TerminalRun(history, OPEN._replace(kinds=["cp-single"]))
    assert [round_.setup.level for round_ in practise(terminal_run, clock, 4)] == ["easy", "medium", "hard", "hard"]
    assert progress_in(history, "cp-single").status == "mastered"
    make(history, make(history, terminal_run.begin(), actions.reveal), actions.finish)
    assert terminal_run.begin().setup.level == "medium"


def test_a_kind_comes_back_at_growing_intervals_and_sooner_after_a_miss(history, clock):
    gaps = []
    for seed in range(3):
        play(history, begin(history, "cp-single", seed=seed))
        gaps.append(0)
        while not progress_in(history, "cp-single").is_due:
            clock.now, gaps[-1] = clock.now + DAY, gaps[-1] + 1
    assert 0 < gaps[0] < gaps[1] < gaps[2]
    make(history, make(history, begin(history, "cp-single"), actions.reveal), actions.finish)
    clock.now += 3600
    assert progress_in(history, "cp-single").is_due


def test_mastery_fades_with_time(history, clock):
    practise(TerminalRun(history, OPEN._replace(kinds=["cp-single"])), clock, 3)
    clock.now += 60 * DAY
    assert progress_in(history, "cp-single").status == "learning"


def test_due_kinds_take_turns_with_new_ones(history, clock):
    terminal_run = TerminalRun(history, OPEN)
    assert [round_.setup.kind for round_ in practise(terminal_run, clock, 8)] == KINDS[:8]
    clock.now += 30 * DAY
    assert [round_.setup.reason for round_ in practise(terminal_run, clock, 4)] == ["due", "new", "due", "new"]


def test_a_skipped_kind_does_not_come_straight_back(history):
    terminal_run = TerminalRun(history, OPEN)
    assert len({terminal_run.finish(terminal_run.begin().id).setup.kind for _ in KINDS}) == len(KINDS)


def test_a_round_that_a_killed_terminal_left_open_is_judged_later(history, clock):
    make(history, begin(history), actions.answer, {"1a": "9999"})
    clock.now += 2 * DAY
    TerminalRun(history, OPEN).begin()
    assert progress_in(history, "four-criteria").problems == 1
