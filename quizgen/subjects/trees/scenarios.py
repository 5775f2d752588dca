"""The studies that tree problems are set in."""

from typing import NamedTuple

from quizgen.authoring import Stream
from quizgen.subjects.trees.cases import Domains


class Scenario(NamedTuple):
    analyst: str
    unit: str
    units: str
    amount: str
    """A response that is believable in the hundreds."""
    measure: str
    """A response that is believable in the tens."""
    classes: tuple[str, str]
    grades: tuple[str, str, str]
    numeric: dict[str, range]
    categorical: dict[str, tuple[str, ...]]
    """The first has two levels, and the second has three."""

    def domains(self) -> Domains:
        return {name: list(values) for name, values in (self.numeric | self.categorical).items()}

    @property
    def purpose(self) -> str:
        """It completes the words "a tree to"."""
        return f"classify {self.units} as {self.classes[0]} or {self.classes[1]}"


_SCENARIOS = (
    Scenario(
        "An auto insurer",
        "driver",
        "drivers",
        "annual claim cost",
        "repair time in days",
        ("Claim", "Safe"),
        ("Low", "Medium", "High"),
        {"Age": range(20, 75, 5), "Power": range(80, 300, 20), "Tenure": range(1, 12)},
        {"Use": ("Work", "Leisure"), "Area": ("City", "Town", "Rural")},
    ),
    Scenario(
        "A health actuary",
        "member",
        "members",
        "monthly medical cost",
        "recovery time in days",
        ("Admitted", "Discharged"),
        ("Mild", "Moderate", "Severe"),
        {"Age": range(25, 80, 5), "BMI": range(18, 40, 2), "Visits": range(11)},
        {"Sex": ("Female", "Male"), "Plan": ("Basic", "Plus", "Gold")},
    ),
    Scenario(
        "A life insurer",
        "policyholder",
        "policyholders",
        "annual premium",
        "underwriting time in days",
        ("Lapse", "Renew"),
        ("Preferred", "Standard", "Rated"),
        {"Age": range(20, 75, 5), "Term": range(10, 32, 2), "BMI": range(18, 40, 2)},
        {"Sex": ("Female", "Male"), "Channel": ("Agent", "Bank", "Web")},
    ),
    Scenario(
        "A property insurer",
        "home",
        "homes",
        "annual loss",
        "settlement time in days",
        ("Loss", "Clear"),
        ("Low", "Medium", "High"),
        {"Age": range(5, 60, 5), "Rooms": range(2, 13), "Elevation": range(10, 120, 10)},
        {"Walls": ("Brick", "Wood"), "Zone": ("Coast", "Plain", "Hill")},
    ),
    Scenario(
        "A bank’s analyst",
        "borrower",
        "borrowers",
        "monthly card spending",
        "repayment time in months",
        ("Default", "Repay"),
        ("Current", "Late", "Default"),
        {"Score": range(580, 800, 20), "Age": range(20, 75, 5), "Tenure": range(1, 12)},
        {"Home": ("Own", "Rent"), "Region": ("North", "South", "West")},
    ),
    Scenario(
        "A pet insurer",
        "dog",
        "dogs",
        "annual veterinary cost",
        "treatment time in days",
        ("Claim", "Healthy"),
        ("Mild", "Moderate", "Severe"),
        {"Age": range(1, 12), "Weight": range(10, 120, 10), "Visits": range(11)},
        {"Breed": ("Pure", "Mixed"), "Area": ("City", "Town", "Rural")},
    ),
)


def draw_scenario(draw: Stream) -> Scenario:
    return draw.pick(_SCENARIOS)
