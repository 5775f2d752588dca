"""Openings for questions on how well a method predicts."""

from quizgen.authoring import Stream, Text
from quizgen.subjects.scenarios import SETTINGS

_OPENINGS = (
    "{Who} predicts {response} with {method}.",
    "To predict {response}, {who} uses {method}.",
    "You are assessing {method} for predicting {response}.",
)


def opening(draw: Stream, method: Text) -> Text:
    setting = draw.pick(SETTINGS)
    who = setting.analyst[0].lower() + setting.analyst[1:]
    return draw.pick(_OPENINGS).format(Who=setting.analyst, who=who, response=setting.response, method=method)
