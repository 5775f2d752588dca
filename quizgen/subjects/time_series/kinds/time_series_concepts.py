"""Conceptual questions about time series."""

from quizgen.authoring import Draft, Draw, Lesson, MultipleChoice, ask_concepts
from quizgen.subjects.concept_kinds import concept_kind
from quizgen.subjects.time_series.statements.bank import BANK


@concept_kind(
    "time-series",
    BANK,
    title="Time series: concepts",
    summary="Stationarity, random walks, autocorrelation, smoothing and volatility",
    lesson=Lesson(
        "A series is stationary if its mean, variance and autocorrelations do not change with time. White noise is "
        "stationary and has no memory. A random walk adds up white noise, so its variance grows and its differences "
        "are stationary. An AR(1) process lies between them: it is stationary when its slope is strictly between ‹-1› "
        "and 1, and its autocorrelations then die away geometrically.",
        "Follow one shock forward. It vanishes at once in white noise or around a linear trend, fades in a stationary "
        "AR(1) process, and stays for ever in a random walk. That settles what the forecasts approach and how quickly "
        "their intervals widen.",
        "Frees 7 to 9",
    ),
)
def write(draft: Draft, draw: Draw) -> MultipleChoice:
    return ask_concepts(draft, draw, BANK)
