"""Words that the terminal and the browser share."""

from datetime import date

from quizgen.practice.report import KindProgress, MistakeProgress
from quizgen.practice.rounds import Round, Setup

_REASONS = {
    "new": "A new kind for you.",
    "due": "Due for review.",
    "weak": "One of your weaker kinds.",
    "mistake": "Aimed at a mistake that you have made.",
    "retry": "Like one that you missed.",
}


def reason(setup: Setup) -> str:
    """Why this problem was set. It does not name the mistake, which would be a hint."""
    return _REASONS.get(setup.reason, "")


def outcome(round_: Round) -> str:
    clean, parts = len(round_.clean_parts), len(round_.parts)
    if round_.result == "clean":
        words = "Right first time, unaided." if parts == 1 else f"All {parts} right first time, unaided."
    elif round_.is_untouched:
        words = "Not answered."
    elif parts > 1:
        words = f"{clean} of {parts} right first time, unaided."
    elif round_.unsolved:
        words = "Not solved this time."
    else:
        words = "Right, with help." if round_.hints_taken else "Right, after another try."
    aim = round_.setup.aim
    if aim and round_.result == "clean":
        words += f" You avoided the trap: {round_.problem.title_of(aim)}."
    return words


def due(kind: KindProgress) -> str:
    if kind.due is None:
        return ""
    return "now" if kind.is_due else "today" if kind.due == date.today() else day_and_month(kind.due)


def day_and_month(day: date) -> str:
    return f"{day.day} {day:%b}"


def mistake_status(mistake: MistakeProgress) -> str:
    return f"{mistake.owed} to pass" if mistake.owed else "cleared"
