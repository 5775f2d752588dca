"""The question that tests plotted autocorrelations against white noise."""

from quizgen.authoring import (
    Asked,
    Axis,
    Compare,
    Draft,
    Draw,
    Formula,
    Plot,
    Point,
    Quantity,
    Series,
    fixed,
    in_full,
    listed,
    require,
    solve,
    where,
)
from quizgen.subjects.time_series import mistakes
from quizgen.subjects.time_series.ar1_model import SLOPES
from quizgen.subjects.time_series.scenarios import STEADY

NOISE_ERROR = Formula("se_r", "1/sqrt(T)")
RATIO = Formula("z", "r/se_r")
_OTHER_SPIKE = "That tests the spike at another lag."


def ask_correlogram(draft: Draft, draw: Draw) -> Asked:
    root_length, slope, lag = draw.pick((8, 10, 20)), draw.pick(SLOPES), draw.integer(2, 3)
    heights = [round(slope**j, 2) + draw.decimal(-0.06, 0.06, 0.01) for j in range(1, 6)]
    require(all(height and abs(height) * root_length != 2 for height in heights))
    points = [Point(j, float(height), f"‹{fixed(height, 2)}›") for j, height in enumerate(heights, 1)]
    draft.tell(
        f"{draw.pick(STEADY)} The plot shows the sample autocorrelations of {root_length**2} values.",
        Plot(Axis("Lag"), Axis("Autocorrelation"), [Series(points, style="spikes")]),
    )
    draft.show_formulas(NOISE_ERROR)
    draft.givens = {"length": root_length**2, "autocorrelations": [in_full(height) for height in heights], "lag": lag}
    error = draft.ask_number(
        Quantity("noise-error", "It depends only on how long the series is.", positive=True, maximum=1),
        "Calculate the standard error of an autocorrelation, if the series is white noise.",
        solve(NOISE_ERROR, T=root_length**2),
        [
            mistakes.LENGTH_UNROOTED.uses(NOISE_ERROR.altered("sqrt(T)", "T")),
            mistakes.LIMIT_FOR_ERROR.uses(
                NOISE_ERROR.altered("1/", "2/"), "That is the limit for significance, which is two standard errors."
            ),
        ],
    )
    ratio = draft.ask_number(
        Quantity("test-statistic", "Count how many standard errors the spike lies above zero."),
        f"Calculate the test statistic, with its sign, for the hypothesis of no autocorrelation at lag {lag}.",
        solve(RATIO, r=heights[lag - 1], se_r=error),
        [
            mistakes.OTHER_LAG.changes(_OTHER_SPIKE, r=heights[lag - 2]),
            mistakes.OTHER_LAG.changes(_OTHER_SPIKE, r=heights[lag]),
            mistakes.OTHER_LAG.changes(_OTHER_SPIKE, r=heights[lag + 1]).optional(),
        ],
    )
    limit = solve(Formula("limit", "2*se_r"), se_r=error)
    named = {str(j): height for j, height in enumerate(heights, 1)}
    lags = draft.ask_choice(
        Quantity("significant-lags", "Picture a band around zero, and see which spikes leave it."),
        "At which lags does the autocorrelation lie more than two standard errors from zero?",
        where({j: Compare(abs(height), ">", limit) for j, height in named.items()}),
        [
            mistakes.LIMIT_FOR_ERROR.picks(where({j: Compare(abs(height), ">", error) for j, height in named.items()})),
            mistakes.NEGATIVE_LAGS_MISSED.picks(where({j: Compare(height, ">", limit) for j, height in named.items()})),
        ],
        several=True,
        aliases={f"{word} {j}": j for j in named for word in ("lag", "lags")},
    )
    require(lags.key)
    draft.explain(
        "White noise gives autocorrelations that scatter around zero, less so in a long series.",
        error,
        lead="The standard error.",
    )
    draft.explain(f"Measure the spike at lag {lag} in standard errors.", ratio, lead="The test statistic.")
    draft.explain(
        f"Two standard errors make {limit}. The autocorrelation is further than that from zero at "
        f"{'lags' if lags.key[1:] else 'lag'} {listed(lags.key)}.",
        lead="The significant lags.",
        about=lags,
    )
    draft.warn_of(lags, mistakes.NEGATIVE_LAGS_MISSED, mistakes.LIMIT_FOR_ERROR)
    return ratio
