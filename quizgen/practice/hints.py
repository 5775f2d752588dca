"""The hints of a round, which may use only the answers that the student has found."""

from quizgen.checker import hints
from quizgen.model.blocks import Block
from quizgen.model.problem import Part
from quizgen.model.verdict import Verdict
from quizgen.practice.rounds import Round


def hints_shown(round_: Round, part: Part) -> list[list[Block]]:
    """The hints that the student has asked for."""
    taken = round_.blanks[part.label].hints_seen
    return list(hints_for(round_, part)[:taken]) if taken else []


def hints_for(round_: Round, part: Part) -> tuple[list[Block], list[Block]]:
    found = [label for label, blank in round_.blanks.items() if blank.verdict == Verdict.CORRECT]
    return hints.hints_for(round_.problem, part, found)
