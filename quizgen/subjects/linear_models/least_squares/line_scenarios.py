"""Believable studies for a simple linear regression."""

from typing import NamedTuple

from quizgen.authoring import Stream, Text
from quizgen.subjects.scenarios import fill_opening

_OPENINGS = (
    "{Who} fits a straight line by least squares to data on {sample}.",
    "{Who} studies {sample} with a simple linear regression.",
    "A simple linear regression is fitted to {sample}.",
    "From records of {sample}, {who} estimates a least-squares line.",
    "You are checking a simple linear regression that {who} fitted to {sample}.",
)


class LineScenario(NamedTuple):
    analyst: str
    units: str
    response: str
    predictor: str
    direction: int = 1
    """The sign that the slope must have to be believable."""

    def opening(self, draw: Stream, n: int) -> Text:
        first = fill_opening(draw.pick(_OPENINGS), self.analyst, sample=f"{n} {self.units}")
        return f"{first} The response ‹y› is {self.response}, and the predictor ‹x› is {self.predictor}."


COST_SCENARIOS = (
    LineScenario("An auditor", "audits", "the hours that an audit takes", "the number of files examined"),
    LineScenario("A claims manager", "site visits", "the cost of a visit in tens of dollars", "the distance in miles"),
    LineScenario("A fleet insurer", "fleets", "the yearly repair bill in thousands", "the number of vehicles"),
    LineScenario("A hospital analyst", "stays", "the cost of a stay in thousands", "its length in days"),
    LineScenario("A pension administrator", "transfers", "the fee in hundreds", "the number of members moved"),
)
"""Each response is a cost, so that predictions can be added."""
LINE_SCENARIOS = (
    *COST_SCENARIOS,
    LineScenario("An underwriter", "house fires", "the damage in thousands", "the miles to a fire station"),
    LineScenario("A crop insurer", "farms", "the yield in bushels an acre", "the season’s rainfall in inches"),
    LineScenario("A valuer", "boats", "the resale price in thousands", "the boat’s age in years", -1),
    LineScenario("A risk manager", "factories", "the injury costs in thousands", "the hours of safety training", -1),
    LineScenario("An actuary", "claims", "the hours spent on a claim", "the handler’s years of experience", -1),
    LineScenario("A life insurer", "agencies", "the lapsed premium in thousands", "the agency’s years in business", -1),
)
