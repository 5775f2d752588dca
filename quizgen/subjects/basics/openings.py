"""Openings for questions on how well a method predicts."""

from quizgen.authoring import Stream, Text
from quizgen.subjects.scenarios import SETTINGS, fill_opening

_OPENINGS = (
    "{Who} predicts {response} with {method}.",
    "To predict {response}, {who} uses {method}.",
    "You are assessing {method} for predicting {response}.",
)


def opening(draw: Stream, method: Text) -> Text:
    setting = draw.pick(SETTINGS)
    return fill_opening(draw.pick(_OPENINGS), setting.analyst, response=setting.response, method=method)
