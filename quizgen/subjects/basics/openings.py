"""Openings for questions on how well a method predicts."""

from quizgen.authoring import Stream, Text
from quizgen.subjects.scenarios import SCENARIOS, fill_opening

_OPENINGS = (
    "{Who} predicts {response} with {method}.",
    "To predict {response}, {who} uses {method}.",
    "You are assessing {method} for predicting {response}.",
)


def opening(draw: Stream, method: Text) -> Text:
    scenario = draw.pick(SCENARIOS)
    return fill_opening(draw.pick(_OPENINGS), scenario.analyst, response=scenario.response, method=method)
