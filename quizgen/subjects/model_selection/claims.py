"""Multiple-choice statements and options about the choices that a problem has worked out."""

from collections.abc import Iterator, Mapping

from quizgen.authoring import Chosen, Claim, PairOptions, Stream, Text
from quizgen.subjects.model_selection.conventions import Criterion
from quizgen.subjects.model_selection.scoreboard import Scoreboard, Scores


def choice_claim(chosen: Chosen, wording: str, reason: Text, draw: Stream) -> Claim:
    """`wording` has `{}` where the choice goes. The false one names a choice that a mistake leads to."""
    tempting = {picked[0]: slip.mistake for picked, slip in reversed(chosen.slips) if picked[0] not in chosen.key}
    rival = draw.pick(sorted(tempting))
    true, false = wording.format(chosen.key[0]), wording.format(rival)
    return Claim(true, false, reason, tempting[rival], chosen.quantity.hint, [chosen])


def winner_claims(scores: Scores, choices: Mapping[Criterion, Chosen], draw: Stream) -> Iterator[Claim]:
    for criterion, chosen in choices.items():
        winner = chosen.key[0]
        reason = f"The {criterion.best} {criterion.title} is {winner}’s, ‹{scores[criterion][winner]}›."
        yield choice_claim(chosen, f"{criterion.heading} prefers {{}}.", reason, draw)


def winner_with_score(board: Scoreboard, criterion: Criterion) -> PairOptions:
    question = f"Determine the candidate that {criterion.title} prefers, and its {criterion.title}."
    return PairOptions(question, board.choices[criterion], board.scores[criterion])
