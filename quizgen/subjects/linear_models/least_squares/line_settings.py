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


class LineSetting(NamedTuple):
    analyst: str
    units: str
    response: str
    predictor: str
    direction: int = 1
    """The sign that the slope must have to be believable."""

    def opening(self, draw: Stream, n: int) -> Text:
        first = fill_opening(draw.pick(_OPENINGS), self.analyst, sample=f"{n} {self.units}")
        return f"{first} The response ‹y› is {self.response}, and the predictor ‹x› is {self.predictor}."


COST_SETTINGS = (
    LineSetting("An auditor", "audits", "the hours that an audit takes", "the number of files examined"),
    LineSetting("A claims manager", "site visits", "the cost of a visit in tens of dollars", "the distance in miles"),
    LineSetting("A fleet insurer", "fleets", "the yearly repair bill in thousands", "the number of vehicles"),
    LineSetting("A hospital analyst", "stays", "the cost of a stay in thousands", "its length in days"),
    LineSetting("A pension administrator", "transfers", "the fee in hundreds", "the number of members moved"),
)
"""Each response is a cost, so that predictions can be added."""
LINE_SETTINGS = (
    *COST_SETTINGS,
    LineSetting("An underwriter", "house fires", "the damage in thousands", "the miles to a fire station"),
    LineSetting("A crop insurer", "farms", "the yield in bushels an acre", "the season’s rainfall in inches"),
    LineSetting("A valuer", "boats", "the resale price in thousands", "the boat’s age in years", -1),
    LineSetting("A risk manager", "factories", "the injury costs in thousands", "the hours of safety training", -1),
    LineSetting("An actuary", "claims", "the hours spent on a claim", "the handler’s years of experience", -1),
    LineSetting("A life insurer", "agencies", "the lapsed premium in thousands", "the agency’s years in business", -1),
)
