"""Practice in the terminal: fresh problems, one after another, and a summary."""

from collections import Counter
from contextlib import suppress
from itertools import count, islice

import click

from quizgen.maths.prose import counted
from quizgen.practice import wording
from quizgen.practice.advice import advice
from quizgen.practice.rounds import Round
from quizgen.practice.terminal.console import Console
from quizgen.practice.terminal.recording import RoundRecorder
from quizgen.practice.terminal.run import TerminalRun
from quizgen.practice.terminal.walkthrough import HELP, Rules, Walkthrough, command_in, show_solution

_RULES = Rules(wrong_answers_to_move_on=3, solution_ends_the_problem=False)


def practise(terminal_run: TerminalRun, problems: int | None, *, formulas: bool) -> None:
    """Set problems until there have been enough, the student quits or the input ends. Then sum up."""
    console = Console()
    finished: list[Round] = []
    console.say(HELP)
    with suppress(EOFError, KeyboardInterrupt):
        for number in islice(count(1), problems):
            round_ = terminal_run.begin()
            try:
                _introduce(console, round_, f"Problem {number}" + (f" of {problems}" if problems else ""))
                _work_through(console, terminal_run, round_, formulas=formulas)
            finally:
                finished.append(terminal_run.finish(round_.id))
            _conclude(console, finished[-1])
            if number != problems and console.is_at_a_keyboard and not finished[-1].is_untouched:
                _pause(console, finished[-1])
    _sum_up(console, terminal_run, [round_ for round_ in finished if not round_.is_untouched])


def _introduce(console: Console, round_: Round, title: str) -> None:
    console.heading(f"\n{title} · {round_.problem.title} · {round_.setup.level}")
    if reason := wording.reason(round_.setup):
        console.show(click.style(reason, dim=True))


def _work_through(console: Console, terminal_run: TerminalRun, round_: Round, *, formulas: bool) -> None:
    recorder = RoundRecorder(terminal_run.history, lambda transaction: transaction.round(round_.id))
    Walkthrough(round_.problem if formulas else round_.problem.closed_book(), console, recorder, _RULES).run()


def _pause(console: Console, round_: Round) -> None:
    """Wait, so that the next problem does not scroll this one's ending away."""
    while command_in(console.read("Enter for the next problem, or 'solution' or 'quit'> ")) == "solution":
        show_solution(console, round_.problem)


def _conclude(console: Console, round_: Round) -> None:
    if round_.is_untouched:
        console.show("\nSkipped.")
        return
    if round_.unsolved and not round_.revealed:
        show_solution(console, round_.problem)
    else:
        console.show()
    console.say(wording.outcome(round_))


def _sum_up(console: Console, terminal_run: TerminalRun, rounds: list[Round]) -> None:
    console.heading("\nSummary")
    if not rounds:
        console.show("Nothing was answered.")
        return
    answered = sum(len(round_.first_attempts) for round_ in rounds)
    clean = sum(len(round_.clean_parts) for round_ in rounds)
    hints = counted(sum(round_.hints_taken for round_ in rounds), "hint")
    score = f"{clean} of {counted(answered, 'answer')} right first time, unaided" if answered else "no answers"
    console.say(f"{counted(len(rounds), 'problem')}, {hints}: {score}.")
    made = [(round_.problem.title_of(mistake), round_.setup.kind) for round_ in rounds for mistake in round_.mistakes]
    lessons = dict(made)
    for title, times in Counter(title for title, _ in made).most_common():
        console.show(f"  {title} ({counted(times, 'problem')}): see `quizgen learn {lessons[title]}`")
    with terminal_run.history.reading() as transaction:
        console.say(f"Next: {advice(transaction)[0].text}")
