"""Believable studies for regression problems to be set in."""

from typing import NamedTuple

from quizgen.authoring import Stream

_OPENINGS = (
    "{Who} models {response} by least squares, using {sample}.",
    "{Who} has data on {sample}, and uses linear regression to explain {response}.",
    "To predict {response}, {who} fits linear regressions to {sample}.",
    "You are reviewing a regression study of {response}, based on {sample}.",
    "Ordinary least squares is used to model {response} for {sample}.",
    "From records of {units}, {who} builds a linear model for {response}.",
    "{Who} wants to know what drives {response}, and runs a linear regression on {sample}.",
    "A study of {units} takes {response} as the response in a linear regression.",
)


def fill_opening(template: str, analyst: str, **fields: str) -> str:
    """The template names the analyst as {Who} at the start of a sentence, and as {who} inside one."""
    return template.format(Who=analyst, who=analyst[0].lower() + analyst[1:], **fields)


class RegressionScenario(NamedTuple):
    analyst: str
    response: str
    units: str
    predictors: tuple[str, ...]
    """Numeric, and one word each so that they suit tables and software output."""
    factors: tuple[str, ...]
    column: str
    """The response as software would name it."""
    opening_index: int = 0

    def opening(self, n: int | None = None) -> str:
        """The first sentence of a question. Leave `n` out where it is not given."""
        units = self.units if n is None else f"‹n = {n}› {self.units}"
        sample = f"a sample of {units}" if n is None else units
        template = _OPENINGS[self.opening_index]
        return fill_opening(template, self.analyst, response=self.response, sample=sample, units=units)


def _scenario(
    analyst: str, response: str, units: str, predictors: str, factors: str, column: str
) -> RegressionScenario:
    return RegressionScenario(analyst, response, units, tuple(predictors.split()), tuple(factors.split()), column)


SCENARIOS = (
    _scenario("An actuary", "claim severity", "motor claims",
              "age mileage speed value power weight tenure deductible", "region make cover", "severity"),
    _scenario("A life insurer", "lapse rates", "blocks of policies",
              "duration premium age commission yield charge income bonus", "channel product region", "lapse"),
    _scenario("A valuer", "house prices", "recent sales",
              "area bedrooms age lot distance baths floors frontage", "district style heating", "price"),
    _scenario("A health insurer", "annual medical cost", "members",
              "age BMI visits prescriptions income copay dependants exercise", "plan region occupation", "cost"),
    _scenario("A pension consultant", "contribution rates", "employers",
              "salary tenure match age staff fees turnover assets", "industry region scheme", "rate"),
    _scenario("A reserving actuary", "the time to settle a claim", "liability claims",
              "amount delay parties age reserve experts hearings documents", "court injury state", "months"),
    _scenario("A crop insurer", "wheat yield", "farms",
              "rainfall nitrogen sunshine acreage altitude frost drainage density", "soil variety county", "harvest"),
    _scenario("A credit analyst", "bond spreads", "corporate bonds",
              "leverage maturity coupon size coverage volatility margin volume", "sector rating currency", "spread"),
    _scenario("An underwriter", "fire losses", "commercial buildings",
              "area age height distance value occupants alarms stock", "construction usage zone", "loss"),
    _scenario("A risk manager", "days lost to injury", "factories",
              "payroll overtime training tenure shifts staff inspections noise", "industry state ownership", "days"),
    _scenario("A demographer", "life expectancy", "countries",
              "income schooling doctors smoking fertility obesity sanitation pollution", "region climate system",
              "lifespan"),
    _scenario("A pricing analyst", "hail damage", "storms",
              "diameter duration wind exposure width density humidity altitude", "season terrain state", "damage"),
    _scenario("A fleet insurer", "repair costs", "delivery fleets",
              "vehicles mileage age load drivers deliveries experience turnover", "cargo depot fuel", "repairs"),
    _scenario("A hospital analyst", "length of stay", "admissions",
              "age severity procedures pulse weight diagnoses glucose distance", "ward payer season", "stay"),
)  # fmt: skip


def draw_scenario(draw: Stream) -> RegressionScenario:
    return draw.pick(SCENARIOS)._replace(opening_index=draw.integer(0, len(_OPENINGS) - 1))
