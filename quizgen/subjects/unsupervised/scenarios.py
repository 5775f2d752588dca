"""Opening sentences for questions on components and clusters."""

from quizgen.authoring import Stream

NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven")
_OF_COMPONENTS = (
    "An actuary finds the principal components of {} measures of driving behaviour.",
    "An analyst finds the principal components of {} financial ratios for a sample of insurers.",
    "A health insurer finds the principal components of {} measures of its members’ fitness.",
    "A bank finds the principal components of {} measures of its customers’ spending.",
    "A reinsurer finds the principal components of {} measures of regional weather.",
)
_OF_POINTS = (
    "An insurer groups its sales agents by their scores for new business and for retention.",
    "An actuary groups rating territories by indices of claim frequency and claim size.",
    "A bank groups its branches by their scores for lending and for deposits.",
    "A health plan groups clinics by their scores for cost and for waiting time.",
    "A retailer groups its stores by their scores for sales and for service.",
    "An ecologist groups woodland sites by indices of moisture and shade.",
)
_OF_HIERARCHIES = (
    "An insurer clusters {} rating territories by their claims experience.",
    "An analyst clusters {} investment funds by their holdings.",
    "A health plan clusters {} hospitals by their mix of treatments.",
    "A bank clusters {} branches by the products that they sell.",
    "A botanist clusters {} meadows by the plants that grow there.",
)


def component_opening(draw: Stream, variables: int) -> str:
    return draw.pick(_OF_COMPONENTS).format(NUMBER_WORDS[variables - 1])


def points_opening(draw: Stream) -> str:
    return draw.pick(_OF_POINTS)


def hierarchy_opening(draw: Stream, observations: int) -> str:
    return draw.pick(_OF_HIERARCHIES).format(observations)
