"""Believable studies for generalized linear models: of counts, of amounts and of events."""

from typing import NamedTuple

from quizgen.authoring import Stream, Text
from quizgen.subjects.scenarios import fill_opening

_OPENINGS = (
    "{Who} models {response} with {model}.",
    "To predict {response}, {who} fits {model}.",
    "You are reviewing a study of {response}, which uses {model}.",
    "{Who} is studying {response}, and has fitted {model}.",
)


class Predictor(NamedTuple):
    name: str
    meaning: str
    plain_unit: str = ""
    """A smaller unit than the model's, in which a value may be asked for."""
    scale: int = 1
    """How many of those make one of the model's units."""


class Study(NamedTuple):
    analyst: str
    response: str
    case: str
    """What one observation is."""
    rising: Predictor
    """The response rises with it."""
    falling: Predictor
    """The response falls with it."""
    indicator: Predictor
    factor: str
    levels: tuple[str, str, str]
    event: str = ""
    """In a study of events, what a case does when the event happens."""

    def of_event(self, event: str) -> "Study":
        return self._replace(response=f"whether a {self.case} {event}", event=event)

    def opening(self, draw: Stream, model: Text) -> Text:
        return fill_opening(draw.pick(_OPENINGS), self.analyst, response=self.response, model=model)


_FLEET = Study(
    "An actuary",
    "a delivery fleet’s number of claims",
    "fleet",
    Predictor("size", "the fleet’s carrying capacity, in tens of tonnes", "tonnes", 10),
    Predictor("experience", "the drivers’ mean experience, in years"),
    Predictor("nights", "the fleet works at night"),
    "territory",
    ("rural", "suburban", "urban"),
)
_MEMBER = Study(
    "A health insurer",
    "a member’s number of visits to a doctor",
    "member",
    Predictor("age", "the member’s age, in decades", "years", 10),
    Predictor("exercise", "the weekly hours of exercise"),
    Predictor("smoker", "the member smokes"),
    "plan",
    ("bronze", "silver", "gold"),
)
_FACTORY = Study(
    "A risk manager",
    "a factory’s number of injuries",
    "factory",
    Predictor("overtime", "the weekly overtime, in hundreds of hours", "hours", 100),
    Predictor("training", "the days of safety training for each worker"),
    Predictor("nights", "the factory runs a night shift"),
    "industry",
    ("textiles", "food", "metals"),
)
_BUILDING = Study(
    "An underwriter",
    "a building’s number of water leaks",
    "building",
    Predictor("age", "the building’s age, in decades", "years", 10),
    Predictor("inspections", "the number of inspections in a year"),
    Predictor("basement", "the building has a basement"),
    "use",
    ("offices", "shops", "housing"),
)

COUNTS = (_FLEET, _MEMBER, _FACTORY, _BUILDING)
AMOUNTS = (
    _FLEET._replace(analyst="A pricing analyst", response="a delivery fleet’s repair bill (in thousands)"),
    _MEMBER._replace(response="a member’s medical costs (in thousands)"),
    _FACTORY._replace(analyst="A reserving actuary", response="a factory’s injury costs (in thousands)"),
    _BUILDING._replace(response="a building’s water damage (in thousands)"),
)
EVENTS_WITH_INDICATOR = (
    _FLEET.of_event("has an accident during the year"),
    _MEMBER.of_event("needs a prescription during the year"),
    _FACTORY.of_event("fails its safety audit"),
    _BUILDING.of_event("has a leak during the year"),
)
"""The studies of events whose indicator suits their case, so that it can split the data into two groups."""
EVENTS = (
    *EVENTS_WITH_INDICATOR,
    _BUILDING._replace(
        analyst="A life insurer",
        case="policy",
        rising=Predictor("increase", "the latest rise in premium, in percent"),
        falling=Predictor("duration", "the number of years in force"),
    ).of_event("lapses"),
)
